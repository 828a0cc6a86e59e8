//! Ordering the work of programs, and reporting the accesses that are not ordered.

use super::history::{Access, AccessKind, EntryId, Viewpoint};
use super::shadow::Shadow;
use super::{Clock, Memory, Program, Sharing, Span, Thread};
use crate::{Fault, FaultKind, Machine, OtherAccess};

/// A cache of one entry: the history that the last run of cells had before the current access, and
/// after it. The rows of a block mostly share their history, so only the first needs a check.
pub(super) type LastChange = Option<(Sharing, EntryId, EntryId)>;

impl Memory {
    pub(crate) fn start_thread(&mut self, program: Program) -> Thread {
        Thread {
            program,
            epoch: self.next_epoch(program, false),
            clock: Clock::default(),
            has_accessed: false,
        }
    }

    fn next_epoch(&mut self, program: Program, is_asynchronous: bool) -> super::clock::Epoch {
        if !self.checks_races {
            self.history.epochs.clear();
        }
        self.history.new_epoch(program, is_asynchronous)
    }

    /// Ends a thread's epoch, and gives a clock that holds all it has done and seen.
    pub(crate) fn end_epoch(&mut self, thread: &mut Thread) -> Clock {
        // Signals with no access between them get one clock, so that either proves the other.
        if std::mem::take(&mut thread.has_accessed) {
            thread.clock.insert(thread.epoch);
            thread.epoch = self.next_epoch(thread.program, false);
        }
        self.history.epochs[thread.epoch.0 as usize].program = thread.program;
        thread.clock.clone()
    }

    pub(crate) fn end_thread(&mut self, thread: &Thread) {
        self.history.epochs[thread.epoch.0 as usize].is_abandoned = true;
    }
}

impl Machine<'_> {
    /// A clock that holds all that this program has done and seen. Whoever
    /// [acquires](Machine::acquire) it is ordered after that.
    pub fn release(&mut self) -> Clock {
        self.memory.end_epoch(self.thread)
    }

    /// Orders what this program does from now on after all that `clock` holds.
    pub fn acquire(&mut self, clock: &Clock) {
        self.thread.clock.join(clock);
    }

    /// Does `work` now, but checks its accesses as if they might happen at any later time, until
    /// somebody acquires the clock that is returned. That is how a DMA behaves. `work` must not
    /// release.
    pub fn asynchronously<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<(T, Clock), Fault> {
        let mut done = self.release();
        let own = self.thread.epoch;
        self.thread.epoch = self.memory.next_epoch(self.thread.program, true);
        let outcome = work(self);
        self.thread.has_accessed = false;
        done.insert(std::mem::replace(&mut self.thread.epoch, own));
        Ok((outcome?, done))
    }

    /// Checks an access against the history of its cells, and adds it. The span must lie within its
    /// array. `new_bits` gives each lane of a plain write.
    #[inline]
    pub(super) fn record_access(
        &mut self,
        span: &Span,
        size: usize,
        kind: AccessKind,
        new_bits: Option<&dyn Fn(usize) -> u64>,
        last: &mut LastChange,
    ) -> Result<(), Fault> {
        let memory = &mut *self.memory;
        let buffer = &mut memory.buffers[span.array.0 as usize];
        if !memory.checks_races || buffer.sharing == Sharing::ReadOnly {
            return Ok(());
        }
        let (start, shift, sharing) = (span.offset as usize, buffer.cell_shift, buffer.sharing);
        let (cells, cell_count) =
            (buffer.cells(&(start..start + span.count * size)), buffer.cell_count());
        self.thread.has_accessed = true;
        let view = Viewpoint { thread: self.thread, heeds_strands: sharing == Sharing::Shared };
        let access = Access { epoch: self.thread.epoch, op: self.op, kind };
        let (history, contents) = (&mut memory.history, &buffer.bytes);

        let shadow = buffer.history.get_or_insert_with(|| Shadow::new(cell_count, 0));
        let outcome = shadow.update(cells, |run, list| {
            if let Some((for_sharing, before, after)) = *last
                && (for_sharing, before) == (sharing, list)
            {
                return Ok(after);
            }
            let Some(earlier) = history.conflict(list, kind, view) else {
                let after = history.record(list, access, view);
                *last = Some((sharing, list, after));
                return Ok(after);
            };

            // The order of two writes does not matter if their bits are the same.
            let mut bytes = run.start << shift..run.end << shift;
            let (Some(new_bits), Some(_)) = (new_bits, history.last_write(list)) else {
                return Err((bytes.start, earlier));
            };
            let first = bytes.start;
            let new_byte =
                |byte: usize| new_bits(span.lane_at(byte, size)).to_le_bytes()[byte % size];
            if let Some(byte) = bytes.find(|&byte| contents[byte] != new_byte(byte)) {
                return Err((byte, earlier));
            }
            match history.conflict(list, AccessKind::EqualWrite, view) {
                Some(earlier) => Err((first, earlier)),
                None => Ok(history.record(
                    list,
                    Access { kind: AccessKind::EqualWrite, ..access },
                    view,
                )),
            }
        });
        outcome.map_err(|(byte, earlier)| self.race(span, size, byte, kind, earlier))
    }

    #[cold]
    fn race(
        &self,
        span: &Span,
        size: usize,
        byte: usize,
        kind: AccessKind,
        earlier: Access,
    ) -> Fault {
        let info = self.memory.history.info(earlier.epoch);
        let other = OtherAccess {
            op: earlier.op,
            position: earlier.op.location(self.cx).position(self.cx),
            program: (self.identify)(info.program),
            is_write: earlier.kind.is_write(),
        };
        let (verb, who) = (if kind.is_write() { "writes" } else { "reads" }, &other.program);
        let (present, past) =
            if other.is_write { ("writing", "wrote") } else { ("reading", "read") };
        let (problem, note) = if self.thread.clock.contains(earlier.epoch) {
            let problem = format!("{who} {past}, and the two differ along a parallel axis");
            (problem, format!("{who} {past} it here"))
        } else if info.is_asynchronous {
            let note = format!("{who} started that copy here, and no wait proves it done");
            (format!("a copy may still be {present}"), note)
        } else {
            (format!("{who} {past}, and nothing orders the two"), format!("{who} {past} it here"))
        };
        let message = |element| format!("it {verb} {element}, which {problem}");
        self.memory.buffers[span.array.0 as usize]
            .fault(FaultKind::Race, byte as i64, message)
            .in_lane(span.lane_at(byte, size))
            .with_note_at(other.position.clone(), note)
            .against(other)
    }
}
