//! Shifts. A constant one by the width or more stays.

use super::*;

pub fn shli(cx: &mut Context, op: Op) -> Option<Folded> {
    unchanged(cx, op).or_else(|| evaluate(cx, op, |[a, b]: [ApInt; 2]| a.checked_shl(b.to_u64()?)))
}

pub fn shrui(cx: &mut Context, op: Op) -> Option<Folded> {
    right(cx, op, Unsigned)
}

pub fn shrsi(cx: &mut Context, op: ShRSIOp) -> Option<Folded> {
    if is(cx, op.lhs(cx), ApInt::is_all_ones) {
        return Some(op.lhs(cx).into());
    }
    right(cx, *op, Signed)
}

/// Shifting zero, or by zero.
fn unchanged(cx: &Context, op: Op) -> Option<Folded> {
    let [bits, count] = operands(cx, op);
    (is(cx, bits, ApInt::is_zero) || is(cx, count, ApInt::is_zero)).then(|| bits.into())
}

fn right(cx: &mut Context, op: Op, reading: Signedness) -> Option<Folded> {
    let [bits, count] = operands(cx, op);
    // No number has more bits than it counts.
    if bits == count {
        return always(cx, op, 0);
    }
    unchanged(cx, op)
        .or_else(|| evaluate(cx, op, |[a, b]: [ApInt; 2]| a.checked_shr(b.to_u64()?, reading)))
}
