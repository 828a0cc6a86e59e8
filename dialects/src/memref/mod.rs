//! The memref dialect.

use smalti_ir::dialect::*;

/// The memref dialect.
pub static DIALECT: Dialect = Dialect::new("memref");
