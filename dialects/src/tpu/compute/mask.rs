//! Ops of the `mask` family.

use smalti_ir::dialect::*;

ops! {}
