//! The tt dialect.

use smalti_ir::dialect::*;

/// The tt dialect.
pub static DIALECT: Dialect = Dialect::new("tt");
