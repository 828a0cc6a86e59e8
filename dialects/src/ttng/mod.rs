//! Triton's ops for NVIDIA GPUs.

use smalti_ir::dialect::*;

/// The ttng dialect.
pub static DIALECT: Dialect = Dialect::new("ttng").partial();
