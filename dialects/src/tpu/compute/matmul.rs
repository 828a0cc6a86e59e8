//! Ops of the `matmul` family.

use smalti_ir::dialect::*;

ops! {}
