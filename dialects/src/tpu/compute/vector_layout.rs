//! How a vector lies in registers.

use smalti_ir::dialect::*;

attributes! {}
