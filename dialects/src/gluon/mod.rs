//! What Gluon, Triton's language with explicit layouts, adds to ttg.

use smalti_ir::dialect::*;

/// The gluon dialect.
pub static DIALECT: Dialect = Dialect::new("gluon").partial();
