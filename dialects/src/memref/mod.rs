//! The part of the memref dialect that kernels use: making buffers, and reading and writing them.

pub(crate) mod access;
mod allocation;
pub(crate) mod folds;
pub(crate) mod strides;
mod views;

pub use access::*;
pub use allocation::*;
pub use views::*;

use smalti_ir::dialect::*;

/// The memref dialect.
pub static DIALECT: Dialect = Dialect::new("memref")
    .with_ops(&[access::OPS, allocation::OPS, views::OPS])
    .with_constants(crate::arith::materialize_constant)
    .partial();

/// Any memref, ranked or not.
const ANY_RANK_MEMREF: TypeConstraint = any_rank_memref_of(&ANY);
