//! Comparisons.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::float_cast::FromInteger;
use super::int_cast::Extension;
use super::*;

pub fn cmpi(cx: &mut Context, op: CmpIOp) -> Option<Folded> {
    let ([lhs, rhs], predicate) = (operands(cx, *op), op.predicate(cx));
    let ty = result_type(cx, *op);
    if lhs == rhs {
        return integer_result(cx, *op, predicate.holds(Equal).into());
    }
    // Asking whether a boolean is true, perhaps after extending it.
    let boolean = match predicate {
        CmpIPredicate::Eq if integer_matches(cx, rhs, ApInt::is_one) => Some(lhs),
        CmpIPredicate::Ne if integer_matches(cx, rhs, ApInt::is_zero) => {
            Some(Extension::of(cx, lhs).map_or(lhs, |extension| extension.input))
        }
        _ => None,
    };
    if let Some(boolean) = boolean.filter(|boolean| boolean.ty(cx) == ty) {
        return Some(boolean.into());
    }
    // A constant goes on the right, where the other folds look for it.
    if lhs.constant(cx).is_some() && rhs.constant(cx).is_none() {
        op.set_operands(cx, &[rhs, lhs]).ok()?;
        op.set_predicate(cx, predicate.swapped()).ok()?;
        return None;
    }
    let holds = |[a, b]: [ApInt; 2]| Some(predicate.holds(a.compare(&b, predicate.signedness())));
    map_constants(cx, [lhs, rhs], ty, holds).map(Folded::from)
}

pub fn cmpf(cx: &mut Context, op: CmpFOp) -> Option<Folded> {
    let (operands, predicate) = (operands(cx, *op), op.predicate(cx));
    if operands.iter().any(|&operand| uniform(cx, operand).is_some_and(ApFloat::is_nan)) {
        return integer_result(cx, *op, predicate.holds(None).into());
    }
    let holds = |[a, b]: [ApFloat; 2]| Some(predicate.holds(a.compare(b)));
    map_constants(cx, operands, result_type(cx, *op), holds).map(Folded::from)
}

/// Integers that are extended alike are equal if they were before.
pub fn skip_extensions(r: &mut Rewriter, op: CmpIOp) -> Result<()> {
    match (op.predicate(r), Extension::of_both(r, operands(r, *op))) {
        (CmpIPredicate::Eq | CmpIPredicate::Ne, Some([a, b])) => {
            op.set_operands(r, &[a.input, b.input])
        }
        _ => Ok(()),
    }
}

/// What a comparison of a converted integer with a constant comes to.
enum IntegerTest {
    Known(bool),
    Against(CmpIPredicate, ApInt),
}

/// Conversion keeps the order of integers, so if only the integer nearest to `bound` can convert
/// to it, all those below compare as less and all those above as greater.
fn integer_test(
    cast: &FromInteger,
    predicate: CmpFPredicate,
    bound: ApFloat,
) -> Option<IntegerTest> {
    let order = |integer: &ApInt| cast.convert(integer)?.compare(bound);
    let holds = |order| predicate.holds(Some(order));
    let [least, greatest] = cast.ends();
    // The bound lies outside the range of the integers, so all of them compare alike.
    if let (Less, Less) | (Greater, Greater) = (order(&least)?, order(&greatest)?) {
        return order(&least).map(holds).map(IntegerTest::Known);
    }
    let pivot = bound.to_integer(cast.width, cast.signedness)?;
    let one = ApInt::wrapping(cast.width, 1);
    // If a neighbor of the pivot rounds to the bound too, no single comparison has the same outcome.
    let neighbors_differ = (pivot == least || order(&(&pivot - &one))? == Less)
        && (pivot == greatest || order(&(&pivot + &one))? == Greater);
    if !neighbors_differ {
        return None;
    }
    let outcomes = [Less, order(&pivot)?, Greater].map(holds);
    Some(match CmpIPredicate::from_outcomes(outcomes, cast.signedness) {
        Some(predicate) => IntegerTest::Against(predicate, pivot),
        None => IntegerTest::Known(outcomes[0]),
    })
}

/// A scalar integer need not become a float to be compared with a constant.
pub fn compare_as_integer(r: &mut Rewriter, op: CmpFOp) -> Result<()> {
    if op.result(r).ty(r) == Type::I1
        && let Some(bound) = uniform(r, op.rhs(r))
        && let Some(cast) = op.lhs(r).defining_op(r).and_then(|cast| FromInteger::of(r, cast))
        && let Some(test) = integer_test(&cast, op.predicate(r), bound)
    {
        let result = match test {
            IntegerTest::Known(holds) => arith::constant(holds).build(r)?,
            IntegerTest::Against(predicate, pivot) => {
                let pivot = build_integer(r, cast.input.ty(r), pivot)?;
                arith::cmpi(cast.input, pivot, predicate).build(r)?
            }
        };
        r.replace(op, &[result])?;
    }
    Ok(())
}
