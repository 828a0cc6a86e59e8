//! The gpu dialect.

use smalti_ir::dialect::*;

/// The gpu dialect.
pub static DIALECT: Dialect = Dialect::new("gpu");
