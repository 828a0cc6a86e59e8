//! What the Rust program around a run gives to it, and gets back.

mod argument;
mod array;
mod closure;
mod compare;

pub use argument::{Argument, ArgumentInternals, Arguments, Given};
pub use array::{Array, ArrayInternals};
pub use closure::{Closure, Foreign};
pub use compare::{Mismatch, Tolerance, compare};
