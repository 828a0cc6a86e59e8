//! The tpu dialect.

use smalti_ir::dialect::*;

/// The tpu dialect.
pub static DIALECT: Dialect = Dialect::new("tpu");
