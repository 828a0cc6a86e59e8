//! MLIR's text form, both ways.
//!
//! What is printed is byte for byte what MLIR prints. This crate knows no dialect but builtin: the
//! custom form of every op comes from its declaration.

mod parse;
mod print;
mod source;

/// What the `smalti` crate needs from this one, and users must not touch.
#[doc(hidden)]
pub mod __private {
    pub use crate::parse::{Spelling, parse_with_spelling};
    pub use crate::source::{check_readable, numbered_lines};
}

pub use parse::{parse_attr, parse_module, parse_op, parse_type};
pub use print::{AsmState, OpDisplay, Print, PrintOptions, PrintValue};
pub use source::Source;
