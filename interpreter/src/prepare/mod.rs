//! Turning functions into flat lists of steps, once, before anything runs.

mod code;
mod liveness;
mod meanings;
mod preparer;
mod regions;

pub use code::{Code, Label, Next, Slot};
pub(crate) use code::{Function, FunctionId, Transfer};
pub use meanings::Meanings;
pub use preparer::Preparer;
