//! The math dialect.

use smalti_ir::dialect::*;

/// The math dialect.
pub static DIALECT: Dialect = Dialect::new("math");
