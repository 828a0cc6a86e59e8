//! Ops of the `shape` family.

use smalti_ir::dialect::*;

ops! {}
