//! The ops on vectors and scalars.

pub(super) mod attributes;
pub(super) mod convert;
pub(super) mod convolution;
pub(super) mod elementwise;
pub(super) mod enums;
pub(super) mod mask;
pub(super) mod matmul;
pub(super) mod pack;
pub(super) mod reduce;
pub(super) mod shape;
pub(super) mod vector_layout;
mod vectors;

pub use attributes::*;
pub use convert::*;
pub use convolution::*;
pub use elementwise::*;
pub use enums::*;
pub use mask::*;
pub use matmul::*;
pub use pack::*;
pub use reduce::*;
pub use shape::*;
pub use vector_layout::*;
