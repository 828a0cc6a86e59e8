//! The math dialect: functions of numbers beyond arithmetic.
//!
//! Each op takes scalars, or applies to each element of vectors or tensors.

mod float;
mod fold;
mod integer;

pub use float::*;
pub use integer::*;
use smalti_ir::dialect::*;

/// The math dialect.
pub static DIALECT: Dialect = Dialect::new("math")
    .with_ops(&[float::OPS, integer::OPS])
    .with_constants(crate::arith::materialize_constant);
