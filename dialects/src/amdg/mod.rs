//! Triton's ops for AMD GPUs.

use smalti_ir::dialect::*;

/// The amdg dialect.
pub static DIALECT: Dialect = Dialect::new("amdg").partial();
