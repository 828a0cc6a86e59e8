//! The part of the vector dialect that kernels use: ops on values of several dimensions.

mod elements;
mod extract_folds;
pub(crate) mod index_list;
mod masks;
mod memory;
mod reduction_folds;
mod reductions;
mod reshape;
mod reshape_folds;
mod shape;
mod slice_folds;
mod slices;

pub use elements::*;
pub use masks::*;
pub use memory::*;
pub use reductions::*;
pub use reshape::*;
pub use slices::*;

use smalti_ir::dialect::*;

/// The vector dialect.
pub static DIALECT: Dialect = Dialect::new("vector")
    .with_ops(&[elements::OPS, masks::OPS, memory::OPS, reductions::OPS, reshape::OPS, slices::OPS])
    .with_attributes(&[reductions::ENUMS])
    .with_constants(crate::arith::materialize_constant)
    .partial();
