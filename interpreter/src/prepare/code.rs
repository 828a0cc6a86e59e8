//! Prepared functions.

use smalti_ir::{Context, Op};

use super::{Meanings, Preparer};
use crate::{Datum, Fault, Limits, Machine};

/// Where a value lies in the frame of a running function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(pub(crate) u32);

/// A place among the steps of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub(crate) u32);

/// What control does after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// It goes on with the next step.
    Continue,
    /// It goes on at a label.
    Jump(Label),
    /// It goes back to a label, in a loop that may never end. The engine lets other programs run if
    /// the loop polls memory, and notices when an iteration changes nothing.
    Repeat(Label),
    /// It lets other programs run, and then goes on with the next step.
    Pause,
    /// It tries this step again when something has changed. [`Machine::wait`] gives this.
    Wait,
    #[doc(hidden)]
    Transfer(Transfer),
}

/// A move to another frame. The values that go along are in [`Machine::passed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Call(FunctionId),
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FunctionId(pub(crate) usize);

pub(crate) type Action = Box<dyn Fn(&mut Machine<'_>) -> Result<Next, Fault>>;

pub(crate) struct Step {
    pub action: Action,
    pub op: Op,
    /// How much it counts against the limit on steps.
    pub weight: u64,
    /// The values that nothing uses after it.
    pub dead: Vec<Slot>,
}

pub(crate) struct Function {
    pub op: Op,
    pub steps: Vec<Step>,
    /// The step at each label.
    pub labels: Vec<usize>,
    pub parameters: Vec<Slot>,
    /// What a new frame holds. Constants are in it from the start, and take no step.
    pub initial_slots: Vec<Datum>,
    /// The most memory that the values of one frame take at a time.
    pub peak_bytes: usize,
}

/// Functions that are ready to run, with all that they call.
pub struct Code {
    pub(crate) functions: Vec<Function>,
    pub(crate) entries: Vec<FunctionId>,
}

impl Code {
    /// Prepares `entries`, which must verify, and the functions that they refer to. With `traces`,
    /// every op that has results is followed by a step that can show them.
    ///
    /// # Errors
    ///
    /// If an op or a type has no meaning, or if a value is larger than `limits` allow.
    pub fn prepare(
        cx: &Context,
        meanings: &Meanings,
        limits: Limits,
        traces: bool,
        entries: &[Op],
    ) -> Result<Self, Fault> {
        Preparer::new(cx, meanings, limits, traces).prepare_all(entries)
    }
}
