//! The engine that runs IR on the CPU. It knows values, frames, memory and scheduling, and no
//! dialect but builtin.
//!
//! A run has two phases. First a [`Preparer`] turns each function into a flat list of steps, by
//! asking [`Meanings`] about each op. Then a [`Run`] takes [`Task`]s through those steps, one task
//! at a time. A step sees the run through a [`Machine`], whose every access to memory is checked.

mod fault;
mod host;
mod limits;
mod memory;
mod prepare;
mod run;
mod value;

/// What the launchers need of types that users see, and users must not touch.
#[doc(hidden)]
pub mod __private {
    pub use crate::host::{ArgumentInternals, ArrayInternals};
    pub use crate::memory::{FinalChecks, MemoryInternals};
    pub use crate::run::MachineInternals;
}

pub use fault::{Fault, FaultKind, OtherAccess, ProgramId};
pub use host::{Argument, Arguments, Array, Closure, Foreign, Given, Mismatch, Tolerance, compare};
pub use limits::Limits;
pub use memory::{ArrayId, Clock, Memory, Order, Origin, Program, Sharing, Span};
pub use prepare::{Code, Label, Meanings, Next, Preparer, Slot};
pub use run::{Hooks, Machine, Run, Stats, Stop, Task};
pub use value::{
    Axis, Datum, Element, ElementType, FloatFormat, Progression, Selection, Shaped, coordinates,
    for_each_row, row_major_strides, sign_extend,
};
