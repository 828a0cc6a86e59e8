//! The ops that are still to be visited.
//!
//! Invariant: an op is in each of the two lists at most once.

use std::collections::VecDeque;

use smalti_ir::{Context, Op, WalkOrder};

/// An op is wide if it has more operands and results than this, and large if it is wide or holds
/// more ops than this.
const SMALL: usize = 64;
/// Each visit of a wide op may simplify just one of its values, and so call for another. To keep a
/// round linear, it revisits the wide ops this often on average, and a spare width on top of that.
const REVISITS_PER_WIDE_OP: usize = 4;
const SPARE_WIDTH: usize = 1 << 18;

#[derive(Default)]
pub struct Worklist {
    stack: Vec<Op>,
    /// Large ops, and those whose regions changed. They wait for the stack to empty, since looking at
    /// one takes time in its size, and so must not follow each change.
    deferred: VecDeque<Op>,
    /// A bit for each of the two lists that an op is in.
    marks: Marks,
    /// How many operands and results of wide ops this round may still revisit.
    width_left: usize,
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
        let was_clear = *marks & bit == 0;
        *marks |= bit;
        was_clear
    }
}

impl Worklist {
    /// Starts a round, in which `ops` come in their order.
    pub fn restart(&mut self, cx: &Context, ops: &[Op]) {
        self.width_left = SPARE_WIDTH;
        for &op in ops.iter().rev() {
            self.width_left += REVISITS_PER_WIDE_OP * width_if_wide(cx, op).unwrap_or(0);
            self.push(op);
        }
    }

    /// Makes `op` come next, unless it is large.
    #[inline]
    pub fn revisit(&mut self, cx: &Context, op: Op) {
        let holds_many =
            || !op.regions(cx).is_empty() && op.walk(cx, WalkOrder::Pre).nth(SMALL + 1).is_some();
        if width_if_wide(cx, op).is_some() || holds_many() {
            self.defer(op);
        } else {
            self.push(op);
        }
    }

    #[inline]
    fn push(&mut self, op: Op) {
        if self.marks.set(op, STACKED) {
            self.stack.push(op);
        }
    }

    pub fn defer(&mut self, op: Op) {
        if self.marks.set(op, DEFERRED) {
            self.deferred.push_back(op);
        }
    }

    /// The next op, which is not erased.
    #[inline]
    pub fn pop(&mut self, cx: &Context) -> Option<Op> {
        while let Some(op) = self.stack.pop() {
            *self.marks.of(op) &= !STACKED;
            if !op.is_erased(cx) {
                return Some(op);
            }
        }
        while let Some(op) = self.deferred.pop_front() {
            *self.marks.of(op) &= !DEFERRED;
            if op.is_erased(cx) {
                continue;
            }
            // An op is deferred only after a change, so one that is passed over gets another round.
            let width = width_if_wide(cx, op).unwrap_or(0);
            if width <= self.width_left {
                self.width_left -= width;
                return Some(op);
            }
        }
        None
    }
}

#[inline]
fn width_if_wide(cx: &Context, op: Op) -> Option<usize> {
    let width = op.operands(cx).len() + op.results(cx).len();
    (width > SMALL).then_some(width)
}
