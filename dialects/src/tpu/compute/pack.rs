//! Ops of the `pack` family.

use smalti_ir::dialect::*;

ops! {}
