//! Who has touched each cell, and whether a new access races with them.

use smalti_ir::Op;

use super::clock::{Clock, Epoch};

/// A program as the engine tells it from others. Whoever launches it gives the numbers a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// What runs it. Programs that one worker runs in turn share its private arrays.
    pub worker: u32,
    /// Its position in the grid.
    pub position: u64,
    /// Programs of one worker in different strands are run in order here, but they have promised
    /// not to depend on that.
    pub strand: u64,
}

/// One line of work, and what it knows of the others.
pub(crate) struct Thread {
    pub program: Program,
    pub epoch: Epoch,
    pub clock: Clock,
    /// Whether any access has been recorded in the epoch.
    pub has_accessed: bool,
}

pub(super) struct EpochInfo {
    pub program: Program,
    /// Whether it is a copy that runs beside its program.
    pub is_asynchronous: bool,
    /// Whether its program ended with it, so that nothing can ever be ordered after it.
    pub is_abandoned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AccessKind {
    Read,
    Write,
    /// A write that nothing orders after the last one, but that has the same bits.
    EqualWrite,
    AtomicRead,
    AtomicWrite,
}

impl AccessKind {
    pub fn is_write(self) -> bool {
        !matches!(self, Self::Read | Self::AtomicRead)
    }

    fn is_plain_write(self) -> bool {
        matches!(self, Self::Write | Self::EqualWrite)
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The kinds of access since the last plain write that must be ordered before this one.
    fn conflicts(self) -> u8 {
        match self {
            Self::Read | Self::EqualWrite => Self::AtomicWrite.bit(),
            Self::AtomicRead => 0,
            Self::AtomicWrite => Self::Read.bit() | Self::EqualWrite.bit(),
            Self::Write => u8::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Access {
    pub epoch: Epoch,
    pub op: Op,
    pub kind: AccessKind,
}

/// The newest entry of a list that goes back to the last plain write. 0 is the empty list. Cells
/// with the same past share their entries, and an entry never changes.
pub(super) type EntryId = u32;

#[derive(Clone, Copy)]
struct Entry {
    access: Access,
    earlier: EntryId,
    /// The plain write at the end of the list, if there is one.
    write: EntryId,
    /// For a plain write, the list that it replaced, if that had more than writes.
    replaced: EntryId,
    /// The kinds of all accesses in the list.
    kinds: u8,
}

/// The accesses that later ones may race with.
#[derive(Default)]
pub(super) struct History {
    pub epochs: Vec<EpochInfo>,
    entries: Vec<Entry>,
}

/// The point of view of one access.
#[derive(Clone, Copy)]
pub(super) struct Viewpoint<'a> {
    pub thread: &'a Thread,
    /// Whether being in another strand of the same worker undoes an order.
    pub heeds_strands: bool,
}

impl History {
    /// The bytes in use, or more than any limit allows once a `u32` can hardly count the records.
    pub fn footprint(&self) -> usize {
        /// A guess at the nodes of the clock that an epoch leaves behind.
        const CLOCK_BYTES: usize = 64;
        if self.entries.len().max(self.epochs.len()) > i32::MAX as usize {
            return usize::MAX;
        }
        size_of_val(&*self.entries) + self.epochs.len() * (size_of::<EpochInfo>() + CLOCK_BYTES)
    }

    pub fn new_epoch(&mut self, program: Program, is_asynchronous: bool) -> Epoch {
        self.epochs.push(EpochInfo { program, is_asynchronous, is_abandoned: false });
        Epoch(self.epochs.len() as u32 - 1)
    }

    pub fn info(&self, epoch: Epoch) -> &EpochInfo {
        &self.epochs[epoch.0 as usize]
    }

    fn entry(&self, id: EntryId) -> Option<&Entry> {
        self.entries.get((id as usize).checked_sub(1)?)
    }

    fn accesses(&self, newest: EntryId) -> impl Iterator<Item = Access> {
        let entries = std::iter::successors(self.entry(newest), |entry| self.entry(entry.earlier));
        entries.map(|entry| entry.access)
    }

    pub fn is_in_another_strand(&self, access: Access, thread: &Thread) -> bool {
        let theirs = self.info(access.epoch).program;
        theirs.worker == thread.program.worker && theirs.strand != thread.program.strand
    }

    fn precedes(&self, access: Access, view: Viewpoint<'_>) -> bool {
        if access.epoch == view.thread.epoch {
            return true;
        }
        view.thread.clock.contains(access.epoch)
            && !(view.heeds_strands && self.is_in_another_strand(access, view.thread))
    }

    /// The last plain write in a list.
    pub fn last_write(&self, list: EntryId) -> Option<Access> {
        Some(self.entry(self.entry(list)?.write)?.access)
    }

    /// An access in `list` that races with a new one of `kind`.
    pub fn conflict(&self, list: EntryId, kind: AccessKind, view: Viewpoint<'_>) -> Option<Access> {
        let newest = self.entry(list)?;
        if newest.kinds & kind.conflicts() != 0 {
            let is_conflict = |earlier: &Access| {
                earlier.kind.bit() & kind.conflicts() != 0 && !self.precedes(*earlier, view)
            };
            if let Some(earlier) = self.accesses(list).find(is_conflict) {
                return Some(earlier);
            }
        }
        match kind {
            AccessKind::Write => return None,
            AccessKind::EqualWrite => {
                // The two writes could run in either order, so this one also races with any unordered
                // access that came before the other.
                let mut before = self.accesses(self.entry(newest.write)?.replaced);
                return before
                    .find(|&before| !before.kind.is_plain_write() && !self.precedes(before, view));
            }
            _ => {}
        }
        // A read sees the right bits if it follows any one of the writes that gave them.
        let write = self.last_write(list).filter(|&write| !self.precedes(write, view))?;
        let is_seen =
            |equal: Access| equal.kind == AccessKind::EqualWrite && self.precedes(equal, view);
        if newest.kinds & AccessKind::EqualWrite.bit() != 0 && self.accesses(list).any(is_seen) {
            return None;
        }
        Some(write)
    }

    /// The list after an access that races with nothing in it.
    pub fn record(&mut self, list: EntryId, access: Access, view: Viewpoint<'_>) -> EntryId {
        let (mut earlier, mut replaced) = (list, 0);
        if let Some(newest) = self.entry(list) {
            let last = newest.access;
            let is_same_kind = last.kind == access.kind;
            // Whatever would race with the new access races with the last one too.
            let is_covered = if last.epoch == access.epoch {
                is_same_kind
                    || (last.kind == AccessKind::Write && access.kind != AccessKind::AtomicWrite)
            } else {
                is_same_kind && !access.kind.is_plain_write() && self.info(last.epoch).is_abandoned
            };
            if is_covered {
                return list;
            }
            // If the new access covers earlier ones instead, they are dropped, to keep the list short.
            if access.kind == AccessKind::Write {
                earlier = 0;
                if newest.kinds != AccessKind::Write.bit() {
                    replaced = list;
                }
            } else if is_same_kind
                && access.kind != AccessKind::EqualWrite
                && self.precedes(last, view)
            {
                earlier = newest.earlier;
            }
        }

        let id = self.entries.len() as EntryId + 1;
        if self.entries.last().is_some_and(|last| {
            (last.access, last.earlier, last.replaced) == (access, earlier, replaced)
        }) {
            return id - 1;
        }
        let (write, kinds) = match self.entry(earlier) {
            Some(entry) => (entry.write, entry.kinds),
            None if access.kind == AccessKind::Write => (id, 0),
            None => (0, 0),
        };
        self.entries.push(Entry {
            access,
            earlier,
            write,
            replaced,
            kinds: kinds | access.kind.bit(),
        });
        id
    }
}
