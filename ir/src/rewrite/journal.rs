//! A record of edits, from which a driver learns what a pattern did.
//!
//! Hazard: every function that edits the IR must note its change here. One that forgets makes a driver
//! stop before its patterns are done.

use crate::{Block, Context, Op, Value};

/// One edit. What it names may have been erased since.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// The op was inserted, moved or changed, or a block of its regions was.
    Touched(Op),
    /// The value lost a use.
    Released(Value),
    /// The block lost an op.
    Shrunk(Block),
}

/// It is kept only while a driver runs.
#[derive(Default)]
pub(crate) struct Journal(Option<Vec<Change>>);

impl Journal {
    #[inline]
    pub fn note(&mut self, change: Change) {
        if let Some(changes) = &mut self.0 {
            changes.push(change);
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, Vec::len)
    }

    /// Forgets edits that were undone.
    pub fn truncate(&mut self, len: usize) {
        if let Some(changes) = &mut self.0 {
            changes.truncate(len);
        }
    }
}

impl Context {
    /// Runs `edit`, and appends what it did to `changes`.
    #[inline]
    pub(crate) fn record<R>(
        &mut self,
        changes: &mut Vec<Change>,
        edit: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let start = changes.len();
        let outer = self.journal.0.replace(std::mem::take(changes));
        let result = edit(self);
        *changes = std::mem::replace(&mut self.journal.0, outer).unwrap_or_default();
        if let Some(outer) = &mut self.journal.0 {
            outer.extend_from_slice(&changes[start..]);
        }
        result
    }

    /// Whether anything was edited since the innermost [`Context::record`] began with no changes.
    #[inline]
    pub(crate) fn has_recorded(&self) -> bool {
        self.journal.len() > 0
    }

    /// How many edits the innermost [`Context::record`] holds.
    pub(crate) fn recorded_count(&self) -> usize {
        self.journal.len()
    }

    /// Forgets all edits but the first `keep`. The caller must have undone them.
    pub(crate) fn forget_recorded(&mut self, keep: usize) {
        self.journal.truncate(keep);
    }

    #[inline]
    pub(crate) fn note_block(&mut self, block: Block) {
        if self.journal.0.is_some()
            && let Some(op) = block.parent_op(self)
        {
            self.journal.note(Change::Touched(op));
        }
    }

    #[inline]
    pub(crate) fn note_operands_released(&mut self, op: Op) {
        let operands = self.operands.values(self.ops[op].operands(self));
        if let Some(changes) = &mut self.journal.0 {
            changes.extend(operands.iter().copied().map(Change::Released));
        }
    }
}
