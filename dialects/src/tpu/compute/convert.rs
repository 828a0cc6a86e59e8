//! Ops of the `convert` family.

use smalti_ir::dialect::*;

ops! {}
