//! What a step works with.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use smalti_ir::{Context, Op, Value};

use super::{Hooks, Stats, Watch};
use crate::limits::LANES_IN_A_STEP;
use crate::memory::{Cause, Thread};
use crate::{
    ArrayId, Datum, Element, ElementType, Fault, FaultKind, Memory, Next, Origin, Program,
    ProgramId, Shaped, Slot,
};

/// How many steps a printed line counts as, beside one for each byte.
const STEPS_IN_A_LINE: u64 = 256;

/// The run as a step sees it: the frame of its function, the program that takes it, and memory.
pub struct Machine<'a> {
    pub(crate) cx: &'a Context,
    pub(crate) op: Op,
    pub(crate) slots: &'a mut [Datum],
    pub(crate) memory: &'a mut Memory,
    pub(crate) stats: &'a mut Stats,
    pub(super) hooks: &'a mut dyn Hooks,
    pub(crate) identify: &'a dyn Fn(Program) -> ProgramId,
    pub(super) launch: &'a Rc<dyn Any>,
    pub(crate) thread: &'a mut Thread,
    pub(crate) watch: &'a mut Watch,
    /// The values on their way into a call, or out of one. Empty at all other times.
    pub(crate) passed: &'a mut Vec<Datum>,
    pub(super) stack_arrays: &'a mut Vec<ArrayId>,
    pub(super) steps: &'a mut u64,
    pub(super) step_limit: u64,
    pub(super) is_traced: bool,
}

impl Machine<'_> {
    /// What a slot holds.
    #[inline]
    pub fn get(&self, slot: Slot) -> &Datum {
        &self.slots[slot.0 as usize]
    }

    /// Changes what a slot holds.
    #[inline]
    pub fn set(&mut self, slot: Slot, datum: Datum) {
        self.slots[slot.0 as usize] = datum;
    }

    /// Gives each slot of `to` what its partner in `from` holds, all at once.
    pub fn copy(&mut self, from: &[Slot], to: &[Slot]) {
        self.passed.extend(from.iter().map(|slot| self.slots[slot.0 as usize].clone()));
        for (slot, datum) in to.iter().zip(self.passed.drain(..)) {
            self.slots[slot.0 as usize] = datum;
        }
    }

    /// The scalar in a slot. If it is undefined, that is a fault about `what`, as in "the condition".
    #[inline]
    pub fn scalar<T: Element>(&self, slot: Slot, what: &str) -> Result<T, Fault> {
        let datum = self.get(slot);
        self.require_defined(datum, None, what)?;
        Ok(datum.lane(0))
    }

    /// The [object](Datum::of_object) in a slot.
    pub fn object<T: Any>(&self, slot: Slot) -> Result<Rc<T>, Fault> {
        self.object_in(self.get(slot))
    }

    /// The [object](Datum::of_object) that an operand is.
    pub fn object_in<T: Any>(&self, datum: &Datum) -> Result<Rc<T>, Fault> {
        self.require_defined(datum, None, "an operand")?;
        datum
            .object()
            .ok_or_else(|| Fault::new(FaultKind::UndefinedValue, "an operand refers to nothing"))
    }

    /// A fault about `what`, as in "the address", if a lane is undefined where `mask` is true.
    #[inline]
    pub fn require_defined(
        &self,
        datum: &Datum,
        mask: Option<&Datum>,
        what: &str,
    ) -> Result<(), Fault> {
        if datum.is_defined() {
            return Ok(());
        }
        self.require_defined_lanes(datum, mask, what)
    }

    fn require_defined_lanes(
        &self,
        datum: &Datum,
        mask: Option<&Datum>,
        what: &str,
    ) -> Result<(), Fault> {
        let counted = match mask {
            Some(mask) => &Datum::select(mask, datum, &Datum::default(), 64),
            None => datum,
        };
        let Some((lane, origin)) = counted.first_undefined() else { return Ok(()) };
        let kind = self.memory.origins.kind(Some(origin));
        let fault = Fault::new(kind, format_args!("{what} is undefined")).in_lane(lane);
        Err(self.explain(fault, Some(origin)))
    }

    /// Adds a note on where an undefined value came from.
    #[cold]
    pub(crate) fn explain(&self, fault: Fault, origin: Option<Origin>) -> Fault {
        let Some(cause) = origin.and_then(|origin| self.memory.origins.cause(origin)) else {
            return fault;
        };
        let (position, reason) =
            (cause.op.and_then(|op| op.location(self.cx).position(self.cx)), cause.reason);
        let note = match (cause.array.map(|array| self.memory.name(array)), cause.op) {
            (Some(array), Some(_)) => {
                format!("the value was read here from a part of {array} {reason}")
            }
            (Some(array), None) => format!("the value comes from a part of {array} {reason}"),
            (None, _) => format!("the value comes from here, {reason}"),
        };
        fault.with_note_at(position, note)
    }

    /// Lanes that this op leaves undefined, or zeros if that check is off. `reason` ends the note
    /// "the value comes from here, …" in a report.
    pub fn undefined(&mut self, reason: &'static str) -> Datum {
        self.undefined_for(Cause {
            op: Some(self.op),
            array: None,
            reason,
            kind: FaultKind::UndefinedValue,
        })
    }

    /// Like [`Machine::undefined`], for lanes that stand for a part of `array`. `reason` follows the
    /// array's name.
    pub fn undefined_in(&mut self, array: ArrayId, reason: &'static str) -> Datum {
        self.undefined_for(Cause {
            op: None,
            array: Some(array),
            reason,
            kind: FaultKind::UndefinedValue,
        })
    }

    fn undefined_for(&mut self, cause: Cause) -> Datum {
        if !self.memory.is_checked(cause.kind) {
            return Datum::default();
        }
        Datum::undefined(self.memory.origins.intern(cause))
    }

    /// The arrays of the run.
    pub fn memory(&mut self) -> &mut Memory {
        self.memory
    }

    /// Frees an array when the current function returns.
    pub fn free_on_return(&mut self, array: ArrayId) {
        self.stack_arrays.push(array);
    }

    /// The op whose step this is.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The context of the IR that runs.
    pub fn cx(&self) -> &Context {
        self.cx
    }

    /// The program that takes this step.
    pub fn program_id(&self) -> ProgramId {
        (self.identify)(self.thread.program)
    }

    /// What a step returns to be tried again once something has changed. If nothing does, the
    /// report says that the program "waits …" with these words.
    pub fn wait(&mut self, words: impl fmt::Display) -> Next {
        (self.watch.waits, self.watch.may_time_out) = (words.to_string(), false);
        Next::Wait
    }

    /// Like [`Machine::wait`], but gives `None` once no other program can go on.
    pub fn wait_with_timeout(&mut self) -> Option<Next> {
        if std::mem::take(&mut self.watch.has_timed_out) {
            return None;
        }
        self.watch.may_time_out = true;
        Some(Next::Wait)
    }

    /// Says that this step has looked at something outside memory that another program can change,
    /// so a loop around it may be waiting.
    pub fn note_poll(&mut self) {
        (self.watch.has_read, self.watch.has_polled) = (true, true);
    }

    /// Says that this step has changed something outside memory. Waiting programs try again.
    pub fn note_change(&mut self) {
        self.memory.version += 1;
    }

    /// Counts floating-point operations for [`Stats`].
    pub fn count_flops(&mut self, flops: usize) {
        self.stats.flops = self.stats.flops.saturating_add(flops as u64);
    }

    /// Counts work on `lanes` lanes against the limit on steps, where the op's types do not show it.
    pub fn count_work(&mut self, lanes: usize) -> Result<(), Fault> {
        self.count_steps((lanes / LANES_IN_A_STEP) as u64)
    }

    #[inline]
    pub(super) fn count_steps(&mut self, steps: u64) -> Result<(), Fault> {
        *self.steps = self.steps.saturating_add(steps);
        if *self.steps > self.step_limit {
            let message =
                format!("the program does not end within the limit of {} steps", self.step_limit);
            return Err(Fault::new(FaultKind::Limit, message));
        }
        Ok(())
    }

    /// Prints a line for the kernel.
    pub fn print(&mut self, line: &str) -> Result<(), Fault> {
        // Printing is slow, and an endless loop that prints must end in good time too.
        self.count_steps(STEPS_IN_A_LINE + line.len() as u64)?;
        self.hooks.print(line);
        Ok(())
    }

    pub(crate) fn trace(&mut self, result: Value, slot: Slot, shaped: Option<&Shaped>) {
        if !self.is_traced {
            return;
        }
        let (cx, ty) = (self.cx, result.ty(self.cx));
        let mut line = String::new();
        if let Some(position) = self.op.location(cx).position(cx) {
            line += &format!("{position}: ");
        }
        line += &format!("{} : {}", self.op.name(cx).display(cx), ty.display(cx));
        if let Some(shaped) = shaped {
            // A type of some dialect with 64 bits is most likely a pointer.
            let may_be_address =
                shaped.element == ElementType::INDEX && !ty.element_or_self(cx).is_scalar(cx);
            let show_lane = |bits| match self.memory.locate(bits) {
                Some((array, offset)) if may_be_address => {
                    let size = self.memory.shaped(array).element.size() as i64;
                    format!("{}[{}]", self.memory.name(array), offset.div_euclid(size))
                }
                _ => shaped.element.show(bits),
            };
            let count = (!shaped.shape.is_empty()).then(|| shaped.count());
            line += &format!(" = {}", self.get(slot).show(count, show_lane));
        }
        self.hooks.trace(&line);
    }
}

/// How the ops of a kernel reach what their launcher knows.
pub trait MachineInternals {
    /// The program that takes this step, as the launcher has numbered it.
    fn program(&self) -> Program;

    /// What the launcher shares with its ops, such as the grid.
    ///
    /// # Errors
    ///
    /// If the run was launched in a way that has no `T`.
    fn launch<T: Any>(&self) -> Result<Rc<T>, Fault>;
}

impl MachineInternals for Machine<'_> {
    fn program(&self) -> Program {
        self.thread.program
    }

    fn launch<T: Any>(&self) -> Result<Rc<T>, Fault> {
        let message = "it has no meaning in this kind of launch";
        self.launch.clone().downcast().map_err(|_| Fault::new(FaultKind::Unsupported, message))
    }
}
