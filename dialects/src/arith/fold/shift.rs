//! Shifts. One of a constant by its width or more gives poison, and is not folded.

use super::*;

pub fn shli(cx: &mut Context, op: Op) -> Option<Folded> {
    unchanged(cx, op).or_else(|| evaluate(cx, op, |[a, b]: [ApInt; 2]| a.checked_shl(b.to_u64()?)))
}

pub fn shrui(cx: &mut Context, op: Op) -> Option<Folded> {
    right(cx, op, Unsigned)
}

pub fn shrsi(cx: &mut Context, op: ShRSIOp) -> Option<Folded> {
    if integer_matches(cx, op.lhs(cx), ApInt::is_all_ones) {
        return Some(op.lhs(cx).into());
    }
    right(cx, *op, Signed)
}

/// Shifting zero, or by zero.
fn unchanged(cx: &Context, op: Op) -> Option<Folded> {
    let [bits, count] = operands(cx, op);
    (integer_matches(cx, bits, ApInt::is_zero) || integer_matches(cx, count, ApInt::is_zero))
        .then(|| bits.into())
}

fn right(cx: &mut Context, op: Op, signedness: Signedness) -> Option<Folded> {
    let [bits, count] = operands(cx, op);
    // `x >> x` is 0, since any `x` is less than 2 to the power of `x`.
    if bits == count {
        return integer_result(cx, op, 0);
    }
    unchanged(cx, op)
        .or_else(|| evaluate(cx, op, |[a, b]: [ApInt; 2]| a.checked_shr(b.to_u64()?, signedness)))
}
