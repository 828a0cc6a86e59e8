//! Quotients and remainders of integers. Constants are not divided if the divisor is zero or the
//! quotient overflows, since that is undefined only if the op runs.

use super::*;

pub fn divui(cx: &mut Context, op: Op) -> Option<Folded> {
    cancel_factor(cx, op, IntegerOverflowFlags::NUW)
        .or_else(|| quotient(cx, op, Unsigned, Rounding::TowardZero))
}

pub fn divsi(cx: &mut Context, op: Op) -> Option<Folded> {
    cancel_factor(cx, op, IntegerOverflowFlags::NSW)
        .or_else(|| quotient(cx, op, Signed, Rounding::TowardZero))
}

pub fn ceildivui(cx: &mut Context, op: Op) -> Option<Folded> {
    quotient(cx, op, Unsigned, Rounding::Up)
}

pub fn ceildivsi(cx: &mut Context, op: Op) -> Option<Folded> {
    quotient(cx, op, Signed, Rounding::Up)
}

pub fn floordivsi(cx: &mut Context, op: Op) -> Option<Folded> {
    quotient(cx, op, Signed, Rounding::Down)
}

pub fn remui(cx: &mut Context, op: Op) -> Option<Folded> {
    remainder(cx, op, Unsigned)
}

pub fn remsi(cx: &mut Context, op: Op) -> Option<Folded> {
    remainder(cx, op, Signed)
}

/// `(a * b) / b` is `a`, if the product did not wrap.
fn cancel_factor(cx: &Context, op: Op, no_wrap: IntegerOverflowFlags) -> Option<Folded> {
    let [dividend, divisor] = operands(cx, op);
    let product = definition_as::<MulIOp>(cx, dividend)
        .filter(|op| op.overflow_flags(cx).contains(no_wrap))?;
    other_than(divisor, operands(cx, *product)).map(Folded::from)
}

fn quotient(
    cx: &mut Context,
    op: Op,
    signedness: Signedness,
    rounding: Rounding,
) -> Option<Folded> {
    let [dividend, divisor] = operands(cx, op);
    if integer_matches(cx, divisor, ApInt::is_one) || integer_matches(cx, dividend, ApInt::is_zero)
    {
        return Some(dividend.into());
    }
    if dividend == divisor {
        return integer_result(cx, op, 1);
    }
    evaluate(cx, op, |[a, b]: [ApInt; 2]| a.checked_div(&b, signedness, rounding))
}

fn remainder(cx: &mut Context, op: Op, signedness: Signedness) -> Option<Folded> {
    let [dividend, divisor] = operands(cx, op);
    if integer_matches(cx, divisor, ApInt::is_one)
        || integer_matches(cx, dividend, ApInt::is_zero)
        || dividend == divisor
    {
        return integer_result(cx, op, 0);
    }
    evaluate(cx, op, |[a, b]: [ApInt; 2]| a.checked_rem(&b, signedness))
}
