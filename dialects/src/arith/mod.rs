//! The arith dialect: constants and arithmetic, on scalars and on each element of a vector or tensor.

mod enums;

pub use enums::*;
use smalti_ir::dialect::*;

/// The arith dialect.
pub static DIALECT: Dialect = Dialect::new("arith").with_attributes(&[enums::ENUMS]);
