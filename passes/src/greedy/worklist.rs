//! The ops that are still to be visited.

use std::collections::VecDeque;

use smalti_ir::Op;

#[derive(Default)]
pub struct Worklist {
    stack: Vec<Op>,
    /// Wide ops, and those whose regions changed. They wait for the stack to empty, since looking at
    /// one takes time in its size, and so must not follow each change inside.
    deferred: VecDeque<Op>,
    /// A bit for each of the two lists that an op is in.
    marks: Marks,
}

const STACKED: u8 = 1;
const DEFERRED: u8 = 2;

/// Kept in pages, so that a small function in a large context costs little.
#[derive(Default)]
struct Marks(foldhash::HashMap<usize, [u8; 64]>);

impl Marks {
    #[inline]
    fn of(&mut self, op: Op) -> &mut u8 {
        &mut self.0.entry(op.id() / 64).or_insert([0; 64])[op.id() % 64]
    }

    /// Sets `bit`, and says whether it was clear.
    #[inline]
    fn set(&mut self, op: Op, bit: u8) -> bool {
        let marks = self.of(op);
        std::mem::replace(marks, *marks | bit) & bit == 0
    }
}

impl Worklist {
    /// Makes `ops` come in their order.
    pub fn restart(&mut self, ops: &[Op]) {
        ops.iter().rev().for_each(|&op| self.push(op));
    }

    #[inline]
    pub fn push(&mut self, op: Op) {
        if self.marks.set(op, STACKED) {
            self.stack.push(op);
        }
    }

    pub fn defer(&mut self, op: Op) {
        if self.marks.set(op, DEFERRED) {
            self.deferred.push_back(op);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Op> {
        let stacked = self.stack.pop().map(|op| (op, STACKED));
        let (op, bit) = stacked.or_else(|| self.deferred.pop_front().map(|op| (op, DEFERRED)))?;
        *self.marks.of(op) &= !bit;
        Some(op)
    }
}
