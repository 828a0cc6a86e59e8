//! One program, which can pause and go on.

use smalti_ir::Op;

use super::watch::Verdict;
use super::{Machine, Run, Watch};
use crate::memory::Thread;
use crate::prepare::{Function, FunctionId, Transfer};
use crate::{ArrayId, Datum, Fault, FaultKind, Next, Program};

/// A program in progress. Its calls are a stack of frames, not Rust's stack, so it can stop at any
/// step and let another run.
pub struct Task {
    frames: Vec<Frame>,
    calls_made: u64,
    /// The version of memory at which it began to wait.
    pub(super) waits_since: Option<u64>,
    /// The version of memory at which it last paused, and how often it has since that was new.
    pauses: (u64, u64),
    pub(super) state: State,
}

/// What a [`Machine`] borrows from a task, beside the frame.
pub(super) struct State {
    pub thread: Thread,
    pub watch: Watch,
    pub passed: Vec<Datum>,
    pub stack_arrays: Vec<ArrayId>,
    pub steps: u64,
    pub is_traced: bool,
}

struct Frame {
    function: FunctionId,
    /// Tells this call from all others of the task.
    serial: u64,
    /// The step to take next.
    position: usize,
    /// The op of the step that was taken last.
    op: Op,
    slots: Vec<Datum>,
    /// How many of the task's stack arrays belong to calls further out.
    outer_arrays: usize,
}

/// Why a task has stopped running.
#[derive(Debug)]
pub enum Stop {
    /// Its function has returned these values.
    Returned(Vec<Datum>),
    /// It can go on, but lets others run first.
    Paused,
    /// It cannot go on until another task does something.
    Waiting,
}

impl Task {
    /// The program that it runs.
    pub fn program(&self) -> Program {
        self.state.thread.program
    }
}

impl Run<'_> {
    /// A task that is ordered after nothing, and has no function to run yet.
    pub fn task(&mut self, program: Program) -> Task {
        let state = State {
            thread: self.memory.start_thread(program),
            watch: Watch::default(),
            passed: Vec::new(),
            stack_arrays: Vec::new(),
            steps: 0,
            is_traced: self.hooks.is_traced(&|| (self.identify)(program)),
        };
        Task { frames: Vec::new(), calls_made: 0, waits_since: None, pauses: (0, 0), state }
    }

    /// Makes a task go on as another program, which is ordered after all that it has done.
    pub fn continue_as(&mut self, task: &mut Task, program: Program) {
        let state = &mut task.state;
        state.thread.program = program;
        self.memory.end_epoch(&mut state.thread);
        (state.steps, state.watch) = (0, Watch::default());
        state.is_traced = self.hooks.is_traced(&|| (self.identify)(program));
    }

    /// Ends a task that nothing will be ordered after.
    pub fn finish(&mut self, task: Task) {
        self.memory.end_thread(&task.state.thread);
    }

    /// Gives an idle task a function to run: the one at `entry` among those that were prepared.
    pub fn call(
        &mut self,
        task: &mut Task,
        entry: usize,
        arguments: &[Datum],
    ) -> Result<(), Fault> {
        task.state.passed.extend_from_slice(arguments);
        let function = self.code.entries[entry];
        let op = self.code.functions[function.0].op;
        self.push_frame(task, function).map_err(|fault| self.locate_fault(task, op, fault))
    }

    /// Whether it is worth resuming a task: it does not wait, or something has changed since.
    pub fn can_resume(&self, task: &Task) -> bool {
        task.waits_since != Some(self.memory.version)
    }

    /// How often a task has paused since anything last changed.
    pub fn idle_turns(&self, task: &Task) -> u64 {
        let (version, count) = task.pauses;
        if version == self.memory.version { count } else { 0 }
    }

    /// Runs a task until it returns, pauses or waits.
    pub fn resume(&mut self, task: &mut Task) -> Result<Stop, Fault> {
        task.waits_since = None;
        task.state.watch.may_time_out = false;
        let code = self.code;
        while let Some(frame) = task.frames.last_mut() {
            let function = &code.functions[frame.function.0];
            let mut machine = self.machine(&mut task.state, &mut frame.slots, frame.op);
            let outcome = take_steps(&mut machine, function, &mut frame.position, frame.serial);
            frame.op = machine.op;
            let op = frame.op;
            let outcome = match outcome {
                Ok(Next::Transfer(Transfer::Call(callee))) => self.push_frame(task, callee),
                Ok(Next::Transfer(Transfer::Return)) => self.pop_frame(task),
                Ok(Next::Wait) => {
                    task.waits_since = Some(self.memory.version);
                    return Ok(Stop::Waiting);
                }
                Ok(_) => {
                    task.pauses = (self.memory.version, self.idle_turns(task) + 1);
                    return Ok(Stop::Paused);
                }
                Err(fault) => Err(fault),
            };
            outcome.map_err(|fault| self.locate_fault(task, op, fault))?;
        }
        Ok(Stop::Returned(std::mem::take(&mut task.state.passed)))
    }

    fn push_frame(&mut self, task: &mut Task, id: FunctionId) -> Result<(), Fault> {
        if task.frames.len() >= self.limits.call_depth {
            let message = format!("calls nest deeper than the limit of {}", self.limits.call_depth);
            return Err(Fault::new(FaultKind::Limit, message));
        }
        let function = &self.code.functions[id.0];
        self.memory.reserve(function.peak_bytes)?;
        let mut slots = function.initial_slots.clone();
        for (slot, argument) in function.parameters.iter().zip(task.state.passed.drain(..)) {
            slots[slot.0 as usize] = argument;
        }
        task.state.steps += (slots.len() / crate::limits::LANES_IN_A_STEP) as u64;
        task.calls_made += 1;
        let (serial, outer_arrays) = (task.calls_made, task.state.stack_arrays.len());
        task.frames.push(Frame {
            function: id,
            serial,
            position: 0,
            op: function.op,
            slots,
            outer_arrays,
        });
        Ok(())
    }

    fn pop_frame(&mut self, task: &mut Task) -> Result<(), Fault> {
        if let Some(frame) = task.frames.pop() {
            self.memory.release(self.code.functions[frame.function.0].peak_bytes);
            for array in task.state.stack_arrays.drain(frame.outer_arrays..) {
                self.memory.free(array)?;
            }
        }
        Ok(())
    }

    #[cold]
    fn locate_fault(&self, task: &Task, op: Op, fault: Fault) -> Fault {
        const MOST_CALLERS: usize = 8;
        let mut fault = fault.located(self.cx, op, Some((self.identify)(task.program())));
        for caller in task.frames.iter().rev().skip(1).take(MOST_CALLERS) {
            fault = fault
                .with_note_at(caller.op.location(self.cx).position(self.cx), "called from here");
        }
        fault
    }

    /// The report for tasks that all wait, with what each waits for.
    pub fn deadlock(&self, waiting: &[&Task]) -> Fault {
        const MOST_SHOWN: usize = 16;
        let place = |task: &Task| task.frames.last().map(|frame| frame.op);
        let mut fault =
            Fault::new(FaultKind::Deadlock, "every program that has not ended is waiting");
        if let Some((first, op)) = waiting.first().and_then(|first| Some((first, place(first)?))) {
            fault = fault.located(self.cx, op, Some((self.identify)(first.program())));
        }
        for task in waiting.iter().take(MOST_SHOWN) {
            let position = place(task).and_then(|op| op.location(self.cx).position(self.cx));
            let (program, waits) = ((self.identify)(task.program()), &task.state.watch.waits);
            fault = fault.with_note_at(position, format_args!("{program} waits {waits}"));
        }
        if waiting.len() > MOST_SHOWN {
            fault = fault.with_note(format_args!("and so do {} more", waiting.len() - MOST_SHOWN));
        }
        fault
    }
}

const IN_A_LOOP: &str = "in this loop, for memory to change";

/// Takes the steps of one frame, up to one that leaves the frame or stops the task.
fn take_steps(
    m: &mut Machine<'_>,
    function: &Function,
    position: &mut usize,
    frame: u64,
) -> Result<Next, Fault> {
    while let Some(step) = function.steps.get(*position) {
        m.op = step.op;
        m.count_steps(step.weight)?;
        match (step.action)(m)? {
            Next::Continue => {
                for &slot in &step.dead {
                    m.set(slot, Datum::default());
                }
                *position += 1;
            }
            Next::Jump(label) => *position = function.labels[label.0 as usize],
            Next::Repeat(label) => {
                *position = function.labels[label.0 as usize];
                match m.watch.judge(label, frame, m.memory.version, m.slots) {
                    Verdict::Working => {}
                    Verdict::Polling => {
                        m.wait(IN_A_LOOP);
                        return Ok(Next::Pause);
                    }
                    Verdict::Stuck => return Ok(m.wait(IN_A_LOOP)),
                    Verdict::Endless => {
                        let message = "the loop never ends, since an iteration changes nothing";
                        return Err(Fault::new(FaultKind::Limit, message));
                    }
                }
            }
            Next::Wait => return Ok(Next::Wait),
            next => {
                *position += 1;
                return Ok(next);
            }
        }
    }
    Err(Fault::new(FaultKind::Unsupported, "its meaning does not say where control goes"))
}
