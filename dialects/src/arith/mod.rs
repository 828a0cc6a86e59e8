//! The arith dialect.

use smalti_ir::dialect::*;

/// The arith dialect.
pub static DIALECT: Dialect = Dialect::new("arith");
