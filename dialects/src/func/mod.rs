//! The func dialect.

use smalti_ir::dialect::*;

/// The func dialect.
pub static DIALECT: Dialect = Dialect::new("func");
