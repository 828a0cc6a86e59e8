//! The llvm dialect.

use smalti_ir::dialect::*;

/// The llvm dialect.
pub static DIALECT: Dialect = Dialect::new("llvm");
