//! The ub dialect.

use smalti_ir::dialect::*;

/// The ub dialect.
pub static DIALECT: Dialect = Dialect::new("ub");
