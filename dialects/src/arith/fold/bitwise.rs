//! And, or and exclusive or.

use super::int_cast::Extension;
use super::*;

#[derive(Clone, Copy)]
enum Logic {
    And,
    Or,
    Xor,
}

impl Logic {
    fn of(cx: &Context, op: Op) -> Self {
        if op.is::<AndIOp>(cx) {
            Self::And
        } else if op.is::<OrIOp>(cx) {
            Self::Or
        } else {
            Self::Xor
        }
    }

    fn apply(self, a: &ApInt, b: &ApInt) -> ApInt {
        match self {
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        }
    }

    fn build(self, r: &mut Rewriter, a: Value, b: Value) -> Result<Value> {
        match self {
            Self::And => arith::andi(a, b).build(r),
            Self::Or => arith::ori(a, b).build(r),
            Self::Xor => arith::xori(a, b).build(r),
        }
    }
}

/// The `x` of `x ^ -1`.
pub(super) fn complemented(cx: &Context, value: Value) -> Option<Value> {
    let [x, mask] = operands_of::<XOrIOp, 2>(cx, value)?;
    integer_matches(cx, mask, ApInt::is_all_ones).then_some(x)
}

pub fn andi(cx: &mut Context, op: Op) -> Option<Folded> {
    and_or::<AndIOp>(cx, op, 0)
}

pub fn ori(cx: &mut Context, op: Op) -> Option<Folded> {
    and_or::<OrIOp>(cx, op, -1)
}

/// Folds `arith.andi` or `arith.ori`. `absorber` is the operand that decides the result alone: 0 for
/// the one, and all ones for the other. Its complement leaves the other operand unchanged.
fn and_or<T: OpView>(cx: &mut Context, op: Op, absorber: i64) -> Option<Folded> {
    let [lhs, rhs] = operands(cx, op);
    match uniform::<ApInt>(cx, rhs).and_then(|mask| mask.to_i64()) {
        Some(mask) if mask == absorber => return Some(rhs.into()),
        Some(mask) if mask == !absorber => return Some(lhs.into()),
        _ => {}
    }
    for [a, b] in either_order([lhs, rhs]) {
        // a & !a
        if complemented(cx, b) == Some(a) {
            return integer_result(cx, op, absorber.into());
        }
        // a & (a & c)
        if operands_of::<T, 2>(cx, b).is_some_and(|inner| inner.contains(&a)) {
            return Some(b.into());
        }
    }
    let logic = Logic::of(cx, op);
    evaluate(cx, op, |[a, b]| Some(logic.apply(&a, &b)))
}

pub fn xori(cx: &mut Context, op: Op) -> Option<Folded> {
    let [lhs, rhs] = operands(cx, op);
    if integer_matches(cx, rhs, ApInt::is_zero) {
        return Some(lhs.into());
    }
    if lhs == rhs {
        return integer_result(cx, op, 0);
    }
    // a ^ (a ^ c)
    for [a, b] in either_order([lhs, rhs]) {
        if let Some(inner) = operands_of::<XOrIOp, 2>(cx, b)
            && let Some(c) = other_than(a, inner)
        {
            return Some(c.into());
        }
    }
    evaluate(cx, op, |[a, b]: [ApInt; 2]| Some(&a ^ &b))
}

/// `(x & 12) & 10` is `x & 8`.
pub fn merge_masks(r: &mut Rewriter, op: Op) -> Result<()> {
    let [lhs, outer] = operands(r, op);
    if let Some(outer) = scalar_integer(r, outer)
        && let Some(first) = definition(r, lhs).filter(|first| first.name(r) == op.name(r))
        && let [x, inner] = operands(r, first)
        && let Some(inner) = scalar_integer(r, inner)
    {
        let logic = Logic::of(r, op);
        let mask = build_integer(r, x.ty(r), logic.apply(&inner, &outer))?;
        let merged = logic.build(r, x, mask)?;
        r.replace(op, &[merged])?;
    }
    Ok(())
}

/// Two operands that are extended alike are combined first, and extended once.
pub fn extend_last(r: &mut Rewriter, op: Op) -> Result<()> {
    let Some([a, b]) = Extension::of_both(r, operands(r, op)) else { return Ok(()) };
    let logic = Logic::of(r, op);
    let non_negative = match logic {
        Logic::And => a.non_negative || b.non_negative,
        Logic::Or | Logic::Xor => a.non_negative && b.non_negative,
    };
    let input = logic.build(r, a.input, b.input)?;
    let extended = Extension { input, non_negative, ..a }.build(r, result_type(r, op))?;
    r.replace(op, &[extended])
}

/// The complement of a scalar comparison is the opposite comparison.
pub fn invert_comparison(r: &mut Rewriter, op: XOrIOp) -> Result<()> {
    if op.result(r).ty(r) == Type::I1
        && let Some(test) =
            complemented(r, op.result(r)).and_then(|x| definition_as::<CmpIOp>(r, x))
    {
        let opposite =
            arith::cmpi(test.lhs(r), test.rhs(r), test.predicate(r).inverse()).build(r)?;
        r.replace(op, &[opposite])?;
    }
    Ok(())
}
