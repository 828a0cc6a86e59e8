//! Running a grid of independent programs on one thread.

use super::{Run, Stop, Task};
use crate::{Datum, Fault, Program};

/// Programs that poll and change nothing count as deadlocked once they have taken the limit on steps,
/// divided by this.
const IDLE_STEPS_DIVISOR: u64 = 8;

/// The programs of a grid that have started.
#[derive(Default)]
struct Progress {
    count: u64,
    started: u64,
    /// Those that have paused or wait.
    stopped: Vec<Task>,
    /// What the last to end returned.
    results: Vec<Datum>,
    /// The steps taken since anything last changed.
    idle_steps: u64,
}

impl Run<'_> {
    /// Runs `count` programs, which each call the first entry with `arguments`, and gives what the
    /// last to end returned.
    ///
    /// They start in order or in reverse, and each runs until it ends or waits for another. That
    /// does not order their accesses: only what they release and acquire does.
    pub fn run_grid(
        &mut self,
        count: u64,
        is_reversed: bool,
        arguments: &[Datum],
    ) -> Result<Vec<Datum>, Fault> {
        let mut grid = Progress { count, ..Progress::default() };
        while grid.started < count || !grid.stopped.is_empty() {
            let before = (self.memory.version, self.stats.programs);
            for task in std::mem::take(&mut grid.stopped) {
                if self.can_resume(&task) {
                    self.take_turn(task, &mut grid)?;
                } else {
                    grid.stopped.push(task);
                }
            }
            let is_idle = before == (self.memory.version, self.stats.programs);
            if !is_idle {
                grid.idle_steps = 0;
            }
            if is_idle && grid.started == count {
                self.let_time_pass(&mut grid)?;
            }

            // Each round lets one more program be stopped, so that those which only seem to wait do not
            // pile up. After an idle round the number doubles, so that few rounds are needed if all wait
            // for the last program.
            let room = grid.stopped.len() * if is_idle { 2 } else { 1 } + 1;
            while grid.started < count && grid.stopped.len() < room {
                let position = if is_reversed { count - 1 - grid.started } else { grid.started };
                let mut task = self.task(Program { position, ..Program::default() });
                self.call(&mut task, 0, arguments)?;
                grid.started += 1;
                self.take_turn(task, &mut grid)?;
            }
        }
        Ok(grid.results)
    }

    fn take_turn(&mut self, mut task: Task, grid: &mut Progress) -> Result<(), Fault> {
        let steps_before = task.state.steps;
        if let Stop::Returned(results) = self.resume(&mut task)? {
            grid.results = results;
            self.finish(task);
            self.count_program(grid.count);
        } else {
            grid.idle_steps += task.state.steps - steps_before;
            grid.stopped.push(task);
        }
        Ok(())
    }

    /// Nothing has happened in a whole round, so a wait times out, or else this is a deadlock.
    fn let_time_pass(&mut self, grid: &mut Progress) -> Result<(), Fault> {
        let may_still_go_on = grid.idle_steps <= self.limits.steps / IDLE_STEPS_DIVISOR;
        if may_still_go_on {
            if let Some(position) =
                grid.stopped.iter().position(|task| task.state.watch.may_time_out)
            {
                // It goes to the back, so that the next to time out is another.
                let mut task = grid.stopped.remove(position);
                (task.state.watch.has_timed_out, task.waits_since) = (true, None);
                grid.stopped.push(task);
            }
            if grid.stopped.iter().any(|task| self.can_resume(task)) {
                return Ok(());
            }
        }
        Err(self.deadlock(&grid.stopped.iter().collect::<Vec<_>>()))
    }
}
