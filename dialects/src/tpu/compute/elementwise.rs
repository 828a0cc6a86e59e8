//! Ops of the `elementwise` family.

use smalti_ir::dialect::*;

ops! {}
