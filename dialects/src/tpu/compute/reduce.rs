//! Ops of the `reduce` family.

use smalti_ir::dialect::*;

ops! {}
