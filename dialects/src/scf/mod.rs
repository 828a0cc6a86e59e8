//! The scf dialect.

use smalti_ir::dialect::*;

/// The scf dialect.
pub static DIALECT: Dialect = Dialect::new("scf");
