//! The cf dialect.

use smalti_ir::dialect::*;

/// The cf dialect.
pub static DIALECT: Dialect = Dialect::new("cf");
