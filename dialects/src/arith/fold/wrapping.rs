//! Sums, differences and products of integers.

use super::*;

pub fn addi(cx: &mut Context, op: AddIOp) -> Option<Folded> {
    let [lhs, rhs] = operands(cx, *op);
    if integer_matches(cx, rhs, ApInt::is_zero) {
        return Some(lhs.into());
    }
    // (a - b) + b
    for [difference, added] in either_order([lhs, rhs]) {
        if let Some([a, b]) = operands_of::<SubIOp, 2>(cx, difference)
            && b == added
        {
            return Some(a.into());
        }
    }
    evaluate(cx, *op, |[a, b]: [ApInt; 2]| Some(&a + &b))
}

pub fn subi(cx: &mut Context, op: SubIOp) -> Option<Folded> {
    let [lhs, rhs] = operands(cx, *op);
    if lhs == rhs {
        return integer_result(cx, *op, 0);
    }
    if integer_matches(cx, rhs, ApInt::is_zero) {
        return Some(lhs.into());
    }
    // (a + b) - b
    if let Some(a) = operands_of::<AddIOp, 2>(cx, lhs).and_then(|sum| other_than(rhs, sum)) {
        return Some(a.into());
    }
    // a - (a - b)
    if let Some([a, b]) = operands_of::<SubIOp, 2>(cx, rhs)
        && a == lhs
    {
        return Some(b.into());
    }
    evaluate(cx, *op, |[a, b]: [ApInt; 2]| Some(&a - &b))
}

pub fn muli(cx: &mut Context, op: MulIOp) -> Option<Folded> {
    let [lhs, rhs] = operands(cx, *op);
    match uniform::<ApInt>(cx, rhs) {
        Some(factor) if factor.is_zero() => Some(rhs.into()),
        Some(factor) if factor.is_one() => Some(lhs.into()),
        _ => evaluate(cx, *op, |[a, b]: [ApInt; 2]| Some(&a * &b)),
    }
}

/// A scalar `x + c`, `x - c` or `c - x`.
struct Offset {
    variable: Value,
    constant: ApInt,
    form: Form,
    flags: IntegerOverflowFlags,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plus,
    Minus,
    SubtractedFrom,
}

impl Offset {
    fn of(cx: &Context, op: Op) -> Option<Self> {
        let (form, flags) = match op.cast::<AddIOp>(cx) {
            Some(sum) => (Form::Plus, sum.overflow_flags(cx)),
            None => (Form::Minus, op.cast::<SubIOp>(cx)?.overflow_flags(cx)),
        };
        let [lhs, rhs] = operands(cx, op);
        let (variable, constant, form) = match scalar_integer(cx, rhs) {
            Some(constant) => (lhs, constant, form),
            None if form == Form::Minus => (rhs, scalar_integer(cx, lhs)?, Form::SubtractedFrom),
            None => return None,
        };
        Some(Self { variable, constant, form, flags })
    }

    /// The one offset that does this one, and then `outer`.
    fn then(self, outer: &Self) -> Self {
        use Form::*;
        // `c` is this offset's constant and `d` the outer one: `d - (x + c)` is `(d - c) - x`.
        let (form, combine): (_, Combine) = match (self.form, outer.form) {
            (Plus, Plus) | (Minus, Minus) | (SubtractedFrom, Plus) => (self.form, |c, d| c + d),
            (Plus | SubtractedFrom, Minus) => (self.form, |c, d| c - d),
            (Minus, Plus) | (SubtractedFrom, SubtractedFrom) => (Plus, |c, d| d - c),
            (Plus, SubtractedFrom) => (SubtractedFrom, |c, d| d - c),
            (Minus, SubtractedFrom) => (SubtractedFrom, |c, d| c + d),
        };
        let (constant, flags) =
            combined(&self.constant, &outer.constant, combine, self.flags & outer.flags);
        Self { variable: self.variable, constant, form, flags }
    }
}

type Combine = fn(&ApInt, &ApInt) -> ApInt;

/// Two constants as one, and those of `flags` that still hold: an op on a constant that wrapped
/// can overflow where the two ops did not.
fn combined(
    a: &ApInt,
    b: &ApInt,
    combine: Combine,
    flags: IntegerOverflowFlags,
) -> (ApInt, IntegerOverflowFlags) {
    let constant = combine(a, b);
    let mut kept = IntegerOverflowFlags::NONE;
    for (flag, signedness) in
        [(IntegerOverflowFlags::NSW, Signed), (IntegerOverflowFlags::NUW, Unsigned)]
    {
        // No sum or product overflows at this width, so the two agree unless the constant wrapped.
        let wide = |value: &ApInt| value.resize(2 * value.width() + 1, signedness);
        if flags.contains(flag) && combine(&wide(a), &wide(b)) == wide(&constant) {
            kept = kept | flag;
        }
    }
    (constant, kept)
}

/// `(x + 1) + 2` is `x + 3`, and likewise for differences.
pub fn merge_offsets(r: &mut Rewriter, op: Op) -> Result<()> {
    let Some(outer) = Offset::of(r, op) else { return Ok(()) };
    let Some(inner) = definition(r, outer.variable).and_then(|inner| Offset::of(r, inner)) else {
        return Ok(());
    };
    let Offset { variable, constant, form, flags } = inner.then(&outer);
    let constant = build_integer(r, variable.ty(r), constant)?;
    let result = match form {
        Form::Plus => arith::addi(variable, constant).overflow_flags(flags).build(r)?,
        Form::Minus => arith::subi(variable, constant).overflow_flags(flags).build(r)?,
        Form::SubtractedFrom => arith::subi(constant, variable).overflow_flags(flags).build(r)?,
    };
    r.replace(op, &[result])
}

/// `(x * 2) * 3` is `x * 6`.
pub fn merge_factors(r: &mut Rewriter, op: MulIOp) -> Result<()> {
    let Some(inner) = definition_as::<MulIOp>(r, op.lhs(r)) else { return Ok(()) };
    let (Some(a), Some(b)) = (scalar_integer(r, inner.rhs(r)), scalar_integer(r, op.rhs(r))) else {
        return Ok(());
    };
    let (factor, flags) =
        combined(&a, &b, |a, b| a * b, inner.overflow_flags(r) & op.overflow_flags(r));
    let factor = build_integer(r, result_type(r, *op), factor)?;
    let product = arith::muli(inner.lhs(r), factor).overflow_flags(flags).build(r)?;
    r.replace(op, &[product])
}

/// `a + b * -1` is `a - b`.
pub fn subtract_negated(r: &mut Rewriter, op: AddIOp) -> Result<()> {
    for [a, product] in either_order(operands(r, *op)) {
        if let Some([b, factor]) = operands_of::<MulIOp, 2>(r, product)
            && integer_matches(r, factor, ApInt::is_all_ones)
            && !op.mixes_compatible_types(r)
        {
            let difference = arith::subi(a, b).build(r)?;
            return r.replace(op, &[difference]);
        }
    }
    Ok(())
}

/// `(a - b) - a` is `0 - b`.
pub fn cancel_minuend(r: &mut Rewriter, op: SubIOp) -> Result<()> {
    if let Some(inner) = definition_as::<SubIOp>(r, op.lhs(r))
        && inner.lhs(r) == op.rhs(r)
        && let (b, ty) = (inner.rhs(r), result_type(r, *op))
        && let Some(zero) = integer_attr(r, ty, 0)
    {
        let flags = inner.overflow_flags(r) & op.overflow_flags(r);
        let zero = arith::constant(zero).build(r)?;
        let negated = arith::subi(zero, b).overflow_flags(flags).build(r)?;
        r.replace(op, &[negated])?;
    }
    Ok(())
}
