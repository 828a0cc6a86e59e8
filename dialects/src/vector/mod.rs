//! The vector dialect.

use smalti_ir::dialect::*;

/// The vector dialect.
pub static DIALECT: Dialect = Dialect::new("vector");
