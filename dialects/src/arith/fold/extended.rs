//! The `_extended` ops, whose second result is the carry, the borrow, or the high half of a product.

use super::*;

type Pair = Option<[Folded; 2]>;

fn second_result(cx: &Context, op: Op) -> Value {
    op.required(cx, op.results(cx).get(1))
}

/// The fold to `first` and zero.
fn with_zero_second_result(cx: &mut Context, op: Op, first: Folded) -> Pair {
    Some([first, integer_attr(cx, second_result(cx, op).ty(cx), 0)?.into()])
}

fn evaluate_pair(
    cx: &mut Context,
    op: Op,
    first: fn(&ApInt, &ApInt) -> ApInt,
    second: impl Fn(&ApInt, &ApInt) -> Option<ApInt>,
) -> Pair {
    let first = evaluate(cx, op, |[a, b]| Some(first(&a, &b)))?;
    Some([first, evaluate_as(cx, op, second_result(cx, op).ty(cx), |[a, b]| second(&a, &b))?])
}

fn is_below(a: &ApInt, b: &ApInt) -> ApInt {
    ApInt::wrapping(1, a.compare(b, Unsigned).is_lt().into())
}

pub fn addui(cx: &mut Context, op: AddUIExtendedOp) -> Pair {
    if integer_matches(cx, op.rhs(cx), ApInt::is_zero) {
        return with_zero_second_result(cx, *op, op.lhs(cx).into());
    }
    evaluate_pair(cx, *op, |a, b| a + b, |a, b| Some(is_below(&(a + b), a)))
}

pub fn subui(cx: &mut Context, op: SubUIExtendedOp) -> Pair {
    let [lhs, rhs] = operands(cx, *op);
    if lhs == rhs {
        let zero = integer_result(cx, *op, 0)?;
        return with_zero_second_result(cx, *op, zero);
    }
    if integer_matches(cx, rhs, ApInt::is_zero) {
        return with_zero_second_result(cx, *op, lhs.into());
    }
    evaluate_pair(cx, *op, |a, b| a - b, |a, b| Some(is_below(a, b)))
}

pub fn mulsi(cx: &mut Context, op: Op) -> Pair {
    product(cx, op, Signed)
}

pub fn mului(cx: &mut Context, op: MulUIExtendedOp) -> Pair {
    if integer_matches(cx, op.rhs(cx), ApInt::is_one) {
        return with_zero_second_result(cx, *op, op.lhs(cx).into());
    }
    product(cx, *op, Unsigned)
}

fn product(cx: &mut Context, op: Op, signedness: Signedness) -> Pair {
    let [_, rhs] = operands(cx, op);
    if integer_matches(cx, rhs, ApInt::is_zero) {
        return Some([rhs.into(); 2]);
    }
    let high = |a: &ApInt, b: &ApInt| {
        let width = a.width();
        let whole = &a.resize(2 * width, signedness) * &b.resize(2 * width, signedness);
        Some(whole.checked_shr(width.into(), signedness)?.resize(width, signedness))
    };
    evaluate_pair(cx, op, |a, b| a * b, high)
}

/// An op whose second result is unused is the plain sum, difference or product.
pub fn drop_second_result(r: &mut Rewriter, op: Op) -> Result<()> {
    if second_result(r, op).has_uses(r) {
        return Ok(());
    }
    let [lhs, rhs] = operands(r, op);
    let plain = if op.is::<AddUIExtendedOp>(r) {
        arith::addi(lhs, rhs).build(r)?
    } else if op.is::<SubUIExtendedOp>(r) {
        arith::subi(lhs, rhs).build(r)?
    } else {
        arith::muli(lhs, rhs).build(r)?
    };
    op.required(r, op.results(r).get(0)).replace_all_uses_with(r, plain)?;
    r.erase(op)
}

/// The signed product with 1 is the operand and its sign. In `i1` that constant is -1, and `index`
/// is not a type to extend to.
pub fn multiply_by_one(r: &mut Rewriter, op: MulSIExtendedOp) -> Result<()> {
    let (lhs, ty) = (op.lhs(r), result_type(r, *op));
    if integer_matches(r, op.rhs(r), ApInt::is_one)
        && ![Type::I1, Type::INDEX].contains(&ty.element_or_self(r))
        && let Some(zero) = integer_attr(r, ty, 0)
    {
        let zero = arith::constant(zero).build(r)?;
        let negative = arith::cmpi(lhs, zero, CmpIPredicate::Slt).build(r)?;
        let sign = arith::extsi(negative, ty).build(r)?;
        r.replace(op, &[lhs, sign])?;
    }
    Ok(())
}
