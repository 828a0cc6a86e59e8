//! The ttg dialect.

use smalti_ir::dialect::*;

/// The ttg dialect.
pub static DIALECT: Dialect = Dialect::new("ttg");
