//! Taking programs through their steps.

mod machine;
mod schedule;
mod task;
mod watch;

use std::any::Any;
use std::rc::Rc;

pub use machine::{Machine, MachineInternals};
use smalti_ir::{Context, Op};
pub use task::{Stop, Task};
pub(crate) use watch::Watch;

use crate::{Code, Fault, FaultKind, Limits, Memory, Program, ProgramId};

/// How much work a run did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The programs that ran.
    pub programs: u64,
    /// The floating-point operations: one for each lane of an arithmetic op or a math function, and
    /// two for each product in a matrix multiplication.
    pub flops: u64,
    /// The bytes read from memory.
    pub bytes_read: u64,
    /// The bytes written to memory.
    pub bytes_written: u64,
}

/// Where a run sends what it has to say while it goes on.
pub trait Hooks {
    /// Takes a line that the kernel prints.
    fn print(&mut self, line: &str);
    /// Whether to show the results of this program's ops.
    fn is_traced(&self, program: &dyn Fn() -> ProgramId) -> bool;
    /// Takes a line that shows the result of an op.
    fn trace(&mut self, line: &str);
    /// Learns how many programs have ended, of how many.
    fn progress(&mut self, done: u64, total: u64);
}

/// One run of prepared code: the memory that its programs share, and what they have done so far.
pub struct Run<'a> {
    cx: &'a Context,
    code: &'a Code,
    limits: Limits,
    hooks: &'a mut dyn Hooks,
    identify: Box<dyn Fn(Program) -> ProgramId>,
    launch: Rc<dyn Any>,
    /// The arrays.
    pub memory: Memory,
    /// The work so far.
    pub stats: Stats,
}

impl<'a> Run<'a> {
    /// A run with no arrays yet, and with every check on.
    pub fn new(cx: &'a Context, code: &'a Code, limits: Limits, hooks: &'a mut dyn Hooks) -> Self {
        Self {
            cx,
            code,
            limits,
            hooks,
            identify: Box::new(|_| ProgramId::new(Vec::new(), None)),
            launch: Rc::new(()),
            memory: Memory::new(limits.memory),
            stats: Stats::default(),
        }
    }

    /// Turns off the check for races, or that for undefined values. The others cannot be turned
    /// off, since a run could not go on past them.
    pub fn skip_check(&mut self, kind: FaultKind) {
        match kind {
            FaultKind::Race => self.memory.checks_races = false,
            FaultKind::UndefinedValue => self.memory.checks_undefined = false,
            _ => {}
        }
    }

    /// Says what reports call each program, and what [`Machine::launch`] gives to the steps.
    pub fn describe(
        &mut self,
        launch: Rc<dyn Any>,
        identify: impl Fn(Program) -> ProgramId + 'static,
    ) {
        (self.launch, self.identify) = (launch, Box::new(identify));
    }

    /// Counts a program that has ended, of `total`.
    pub fn count_program(&mut self, total: u64) {
        self.stats.programs += 1;
        self.hooks.progress(self.stats.programs, total);
    }

    /// Does work in the name of a task and of `op`, between the task's calls.
    pub fn act<T>(
        &mut self,
        task: &mut Task,
        op: Op,
        work: impl FnOnce(&mut Machine<'_>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let outcome = work(&mut self.machine(&mut task.state, &mut [], op));
        outcome.map_err(|fault| fault.located(self.cx, op, Some((self.identify)(task.program()))))
    }

    fn machine<'m>(
        &'m mut self,
        state: &'m mut task::State,
        slots: &'m mut [crate::Datum],
        op: Op,
    ) -> Machine<'m> {
        Machine {
            cx: self.cx,
            op,
            slots,
            memory: &mut self.memory,
            stats: &mut self.stats,
            hooks: self.hooks,
            identify: &*self.identify,
            launch: &self.launch,
            thread: &mut state.thread,
            watch: &mut state.watch,
            passed: &mut state.passed,
            stack_arrays: &mut state.stack_arrays,
            steps: &mut state.steps,
            step_limit: self.limits.steps,
            is_traced: state.is_traced,
        }
    }
}
