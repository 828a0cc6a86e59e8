//! The enums of the compute ops.

use smalti_ir::dialect::*;

enums! {}
