//! The numbers that answer "is a before b" in constant time.
//!
//! They are kept up to date on insertion, so that asking needs no mutation. Appending leaves a wide
//! gap, and inserting halves one. When a gap runs out, the ops that follow are spread out, as far as
//! it takes to find room that is quadratic in their count (Dietz and Sleator's rule). Even repeated
//! insertion at one spot then renumbers only a logarithmic number of ops on average.

use super::OpData;
use crate::Op;
use crate::context::handle::Arena;

const STRIDE: u64 = 1 << 32;

/// Numbers an op that was just linked into a block.
#[inline]
pub(super) fn assign(ops: &mut Arena<Op, OpData>, op: Op) {
    let floor = ops[op].previous.map_or(0, |previous| ops[previous].order);
    let room = ops[op].next.map_or(u64::MAX, |next| ops[next].order) - floor;
    if room >= 2 {
        ops[op].order = floor + STRIDE.min(room / 2);
    } else {
        make_room(ops, op, floor);
    }
}

#[cold]
fn make_room(ops: &mut Arena<Op, OpData>, op: Op, floor: u64) {
    let (mut count, mut end) = (1u64, ops[op].next);
    while let Some(next) = end
        && ops[next].order - floor <= 4 * count * count
    {
        count += 1;
        end = ops[next].next;
    }
    let room = end.map_or(u64::MAX, |end| ops[end].order) - floor;
    if room > 2 * count {
        return spread(ops, op, end, floor, STRIDE.min(room / (count + 1)));
    }
    // The numbers have crept up to the very top, so the block starts afresh.
    let first = std::iter::successors(Some(op), |&op| ops[op].previous).last().unwrap_or(op);
    spread(ops, first, None, 0, STRIDE);
}

fn spread(ops: &mut Arena<Op, OpData>, first: Op, end: Option<Op>, mut order: u64, step: u64) {
    let mut cursor = Some(first);
    while let Some(op) = cursor
        && cursor != end
    {
        order += step;
        ops[op].order = order;
        cursor = ops[op].next;
    }
}
