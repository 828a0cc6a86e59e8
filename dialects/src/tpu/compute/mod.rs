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
