//! Telling a program that waits from one that works.

use crate::{Datum, Label};

/// How many iterations that poll memory a program takes before others get a turn.
const POLLS_IN_A_TURN: u32 = 256;

/// After how many iterations a loop must be back where it was, to be seen as stuck.
const LONGEST_CYCLE: u32 = 16;

/// Watches the loops of one program. A GPU program waits by reading a flag again and again, which
/// looks like any other loop.
#[derive(Default)]
pub(crate) struct Watch {
    /// Whether the program has read memory since the last snapshot.
    pub has_read: bool,
    /// Whether it has made an atomic access in this iteration.
    pub has_polled: bool,
    /// What it waits for, in the words of a report.
    pub waits: String,
    pub may_time_out: bool,
    pub has_timed_out: bool,
    iterations: u64,
    polls: u32,
    snapshot: Option<Snapshot>,
}

/// All that decides what a loop does next. Calls further out cannot change while it runs.
struct Snapshot {
    label: Label,
    /// Which call of which function this is.
    frame: u64,
    memory_version: u64,
    slots: Vec<Datum>,
    comparisons: u32,
}

pub(super) enum Verdict {
    /// The loop gets somewhere, as far as anyone can tell.
    Working,
    /// It may be waiting for another program.
    Polling,
    /// It will repeat itself until another program changes memory.
    Stuck,
    /// It will repeat itself whatever happens.
    Endless,
}

impl Watch {
    /// Judges a loop that is about to go back to `label`.
    pub(super) fn judge(
        &mut self,
        label: Label,
        frame: u64,
        memory_version: u64,
        slots: &[Datum],
    ) -> Verdict {
        if let Some(then) = &mut self.snapshot
            && (then.label, then.frame) == (label, frame)
        {
            if then.memory_version == memory_version && then.slots == slots {
                (self.iterations, self.snapshot) = (0, None);
                return if self.has_read { Verdict::Stuck } else { Verdict::Endless };
            }
            then.comparisons += 1;
            if then.comparisons == LONGEST_CYCLE {
                self.snapshot = None;
            }
        }
        // Snapshots grow ever rarer, so a long loop pays next to nothing for them.
        self.iterations += 1;
        if self.iterations.is_power_of_two() {
            self.snapshot = Some(Snapshot {
                label,
                frame,
                memory_version,
                slots: slots.to_vec(),
                comparisons: 0,
            });
            self.has_read = false;
        }
        if std::mem::take(&mut self.has_polled) {
            self.polls += 1;
            if self.polls.is_multiple_of(POLLS_IN_A_TURN) {
                return Verdict::Polling;
            }
        }
        Verdict::Working
    }
}
