//! Choices between two values.

use std::cmp::Ordering;

use super::bitwise::complemented;
use super::*;

pub fn select(cx: &mut Context, op: SelectOp) -> Option<Folded> {
    let [condition, then, otherwise] = operands(cx, *op);
    if let Some(holds) = uniform(cx, condition) {
        return Some(if holds { then } else { otherwise }.into());
    }
    // Poison may be replaced by any value, so by the other arm too.
    if poison(cx, then).is_some() {
        return Some(otherwise.into());
    }
    if then == otherwise || poison(cx, otherwise).is_some() {
        return Some(then.into());
    }
    // `a == b ? a : b` is `b`, and `a != b ? a : b` is `a`.
    match choice_by_comparison(cx, op) {
        Some((CmpIPredicate::Eq, _)) => return Some(otherwise.into()),
        Some((CmpIPredicate::Ne, _)) => return Some(then.into()),
        _ => {}
    }
    let choose = |[condition, then, otherwise]: [Scalar; 3]| {
        Some(if condition == Scalar::Integer(ApInt::wrapping(1, 0)) { otherwise } else { then })
    };
    map_constants(cx, [condition, then, otherwise], then.ty(cx), choose).map(Folded::from)
}

/// The `p` of an op that is `a p b ? a : b`, and the two in the order that it compares them.
fn choice_by_comparison(cx: &Context, op: SelectOp) -> Option<(CmpIPredicate, [Value; 2])> {
    let test = definition_as::<CmpIOp>(cx, op.condition(cx))?;
    match (operands(cx, *test), [op.true_value(cx), op.false_value(cx)]) {
        (compared, chosen) if compared == chosen => Some((test.predicate(cx), compared)),
        ([a, b], chosen) if [b, a] == chosen => Some((test.predicate(cx).swapped(), [a, b])),
        _ => None,
    }
}

/// `a < b ? a : b` is the minimum, and likewise for the maximum.
pub fn to_extremum(r: &mut Rewriter, op: SelectOp) -> Result<()> {
    let Some((predicate, [a, b])) = choice_by_comparison(r, op) else { return Ok(()) };
    let extremum = match (predicate.signedness(), predicate.holds(Ordering::Less)) {
        (Signed, true) => arith::minsi(a, b).build(r)?,
        (Signed, false) => arith::maxsi(a, b).build(r)?,
        (Unsigned, true) => arith::minui(a, b).build(r)?,
        (Unsigned, false) => arith::maxui(a, b).build(r)?,
        (Signedness::Signless, _) => return Ok(()),
    };
    r.replace(op, &[extremum])
}

/// A choice of the scalars 1 and 0 is the condition or its complement, extended.
pub fn to_extension(r: &mut Rewriter, op: SelectOp) -> Result<()> {
    let ([mut bit, then, otherwise], ty) = (operands(r, *op), result_type(r, *op));
    let are_one_and_zero = |one, zero| {
        integer_matches(r, one, ApInt::is_one) && integer_matches(r, zero, ApInt::is_zero)
    };
    let inverted = are_one_and_zero(otherwise, then);
    if !ty.is_signless_integer(r) || !(inverted || are_one_and_zero(then, otherwise)) {
        return Ok(());
    }
    if inverted {
        let all_ones = arith::constant(true).build(r)?;
        bit = arith::xori(bit, all_ones).build(r)?;
    }
    let result = if ty == Type::I1 { bit } else { arith::extui(bit, ty).build(r)? };
    r.replace(op, &[result])
}

/// `!c ? a : b` is `c ? b : a`, for a scalar `c`.
pub fn swap_on_complement(r: &mut Rewriter, op: SelectOp) -> Result<()> {
    let [condition, then, otherwise] = operands(r, *op);
    match complemented(r, condition).filter(|plain| plain.ty(r) == Type::I1) {
        Some(plain) => op.set_operands(r, &[plain, otherwise, then]),
        None => Ok(()),
    }
}

/// `c ? (c ? a : b) : d` is `c ? a : d`, and likewise in the other arm.
pub fn skip_inner_choice(r: &mut Rewriter, op: SelectOp) -> Result<()> {
    let outer: [Value; 3] = operands(r, *op);
    for arm in [1, 2] {
        if let Some(inner) = operands_of::<SelectOp, 3>(r, outer[arm])
            && inner[0] == outer[0]
        {
            op.set_operand(r, arm, inner[arm])?;
        }
    }
    Ok(())
}
