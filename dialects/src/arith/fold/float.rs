//! Arithmetic on floats.

use super::*;

fn rounding(mode: Option<RoundingMode>) -> Rounding {
    match mode {
        None | Some(RoundingMode::ToNearestEven) => Rounding::NearestEven,
        Some(RoundingMode::ToNearestAway) => Rounding::NearestAway,
        Some(RoundingMode::Downward) => Rounding::Down,
        Some(RoundingMode::Upward) => Rounding::Up,
        Some(RoundingMode::TowardZero) => Rounding::TowardZero,
    }
}

/// Whether a value is a zero, and if so whether it is the negative one.
fn zero_sign(cx: &Context, value: Value) -> Option<bool> {
    uniform::<ApFloat>(cx, value).filter(|each| each.is_zero()).map(ApFloat::is_negative)
}

/// Whether adding this zero keeps the sign of either zero. Opposite zeros sum to +0, except that
/// rounding down gives -0.
fn is_neutral_zero(negative: bool, rounding: Rounding) -> bool {
    negative != (rounding == Rounding::Down)
}

fn is_one(cx: &Context, value: Value) -> bool {
    uniform::<ApFloat>(cx, value)
        .is_some_and(|each| each.compare(1f32.into()).is_some_and(|order| order.is_eq()))
}

pub fn negf(cx: &mut Context, op: Op) -> Option<Folded> {
    evaluate(cx, op, |[x]: [ApFloat; 1]| x.with_negative(!x.is_negative()))
}

pub fn flush_denormals(cx: &mut Context, op: Op) -> Option<Folded> {
    evaluate(cx, op, |[x]: [ApFloat; 1]| {
        if !x.is_subnormal() {
            return Some(x);
        }
        ApFloat::from_bits(x.kind(), 0).with_negative(x.is_negative())
    })
}

pub fn addf(cx: &mut Context, op: AddFOp) -> Option<Folded> {
    let rounding = rounding(op.roundingmode(cx));
    if let Some(negative) = zero_sign(cx, op.rhs(cx))
        && (is_neutral_zero(negative, rounding) || op.fastmath(cx).contains(FastMathFlags::NSZ))
    {
        return Some(op.lhs(cx).into());
    }
    evaluate(cx, *op, |[a, b]: [ApFloat; 2]| a.checked_add(b, rounding))
}

pub fn subf(cx: &mut Context, op: SubFOp) -> Option<Folded> {
    let rounding = rounding(op.roundingmode(cx));
    if let Some(negative) = zero_sign(cx, op.rhs(cx))
        && (is_neutral_zero(!negative, rounding) || op.fastmath(cx).contains(FastMathFlags::NSZ))
    {
        return Some(op.lhs(cx).into());
    }
    evaluate(cx, *op, |[a, b]: [ApFloat; 2]| a.checked_sub(b, rounding))
}

pub fn mulf(cx: &mut Context, op: MulFOp) -> Option<Folded> {
    let [lhs, rhs] = operands(cx, *op);
    if is_one(cx, rhs) {
        return Some(lhs.into());
    }
    if op.fastmath(cx).contains(FastMathFlags::NNAN | FastMathFlags::NSZ)
        && zero_sign(cx, rhs).is_some()
    {
        return Some(rhs.into());
    }
    let rounding = rounding(op.roundingmode(cx));
    evaluate(cx, *op, |[a, b]: [ApFloat; 2]| a.checked_mul(b, rounding))
}

pub fn divf(cx: &mut Context, op: DivFOp) -> Option<Folded> {
    if is_one(cx, op.rhs(cx)) {
        return Some(op.lhs(cx).into());
    }
    let rounding = rounding(op.roundingmode(cx));
    evaluate(cx, *op, |[a, b]: [ApFloat; 2]| a.checked_div(b, rounding))
}

pub fn remf(cx: &mut Context, op: Op) -> Option<Folded> {
    evaluate(cx, op, |[a, b]: [ApFloat; 2]| a.checked_rem(b))
}

/// `a + -b` is `a - b`.
pub fn subtract_negated(r: &mut Rewriter, op: AddFOp) -> Result<()> {
    if op.mixes_compatible_types(r) {
        return Ok(());
    }
    let negated = |[a, b]: [Value; 2]| Some((a, definition_as::<NegFOp>(r, b)?.operand(r)));
    let Some((a, b)) = either_order(operands(r, *op)).find_map(negated) else { return Ok(()) };
    let mut difference = arith::subf(a, b).fastmath(op.fastmath(r));
    if let Some(mode) = op.roundingmode(r) {
        difference = difference.roundingmode(mode);
    }
    let difference = difference.build(r)?;
    r.replace(op, &[difference])
}

/// `-0 - x` is `-x`.
pub fn negate(r: &mut Rewriter, op: SubFOp) -> Result<()> {
    if zero_sign(r, op.lhs(r)) == Some(true)
        && rounding(op.roundingmode(r)) != Rounding::Down
        && !op.mixes_compatible_types(r)
    {
        let negated = arith::negf(op.rhs(r)).fastmath(op.fastmath(r)).build(r)?;
        r.replace(op, &[negated])?;
    }
    Ok(())
}

/// `-a * -b` is `a * b`, and likewise for a quotient.
pub fn cancel_negations(r: &mut Rewriter, op: Op) -> Result<()> {
    match operands(r, op).map(|operand| operands_of::<NegFOp, 1>(r, operand)) {
        [Some([a]), Some([b])] => op.set_operands(r, &[a, b]),
        _ => Ok(()),
    }
}
