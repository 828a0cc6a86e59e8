//! The attributes of the compute ops.

use smalti_ir::dialect::*;

attributes! {}
