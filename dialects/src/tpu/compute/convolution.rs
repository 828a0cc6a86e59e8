//! Ops of the `convolution` family.

use smalti_ir::dialect::*;

ops! {}
