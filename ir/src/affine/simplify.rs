//! The local rewrites that MLIR applies as an expression is built. They decide what is printed, so
//! neither more nor fewer may be applied.

use super::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineExprKind};
use crate::{Context, Result};

pub(super) fn join(
    cx: &mut Context,
    operator: AffineOperator,
    lhs: AffineExpr,
    rhs: AffineExpr,
) -> Result<AffineExpr> {
    if let (Some(a), Some(b)) = (lhs.as_constant(cx), rhs.as_constant(cx)) {
        return match evaluate(operator, a, b) {
            Some(value) => Ok(AffineExpr::constant(cx, value)),
            None => AffineExpr::verbatim(cx, operator, lhs, rhs),
        };
    }
    let commutes = matches!(operator, Add | Mul);
    if commutes && (lhs.as_constant(cx).is_some() || lhs.is_symbolic(cx) && !rhs.is_symbolic(cx)) {
        return join(cx, operator, rhs, lhs);
    }
    let simplified = match (operator, rhs.as_constant(cx)) {
        (Add, _) => sum(cx, lhs, rhs)?,
        (FloorDiv | CeilDiv | Mod, _) if lhs == rhs => {
            Some(AffineExpr::constant(cx, (operator != Mod).into()))
        }
        (Mul, Some(0)) => Some(rhs),
        (Mul, Some(1)) => Some(lhs),
        (Mul, _) => with_constant_last(cx, Mul, lhs, rhs)?,
        (FloorDiv | CeilDiv, Some(by)) if by != 0 => quotient(cx, operator, lhs, by)?,
        (Mod, Some(by @ 1..)) => remainder(cx, lhs, by)?,
        _ => None,
    };
    if let Some(simplified) = simplified {
        return Ok(simplified);
    }
    match (lhs.kind(cx), rhs.kind(cx)) {
        (AffineExprKind::Dimension(a), AffineExprKind::Dimension(b))
        | (AffineExprKind::Symbol(a), AffineExprKind::Symbol(b))
            if commutes && a > b =>
        {
            AffineExpr::verbatim(cx, operator, rhs, lhs)
        }
        _ => AffineExpr::verbatim(cx, operator, lhs, rhs),
    }
}

fn join_constant(
    cx: &mut Context,
    operator: AffineOperator,
    lhs: AffineExpr,
    rhs: i64,
) -> Result<AffineExpr> {
    let rhs = AffineExpr::constant(cx, rhs);
    join(cx, operator, lhs, rhs)
}

fn evaluate(operator: AffineOperator, a: i64, b: i64) -> Option<i64> {
    let inexact = || a % b != 0;
    match operator {
        Add => a.checked_add(b),
        Mul => a.checked_mul(b),
        FloorDiv => a.checked_div(b).map(|q| q - i64::from(inexact() && (a < 0) != (b < 0))),
        CeilDiv => a.checked_div(b).map(|q| q + i64::from(inexact() && (a < 0) == (b < 0))),
        Mod => (b > 0).then(|| a.rem_euclid(b)),
    }
}

/// `(x ∘ 2) ∘ 3` is `x ∘ (2 ∘ 3)`, and `(x ∘ 2) ∘ y` is `(x ∘ y) ∘ 2`.
fn with_constant_last(
    cx: &mut Context,
    operator: AffineOperator,
    lhs: AffineExpr,
    rhs: AffineExpr,
) -> Result<Option<AffineExpr>> {
    let Some((term, constant)) = lhs.with_constant(cx, operator) else { return Ok(None) };
    let (term, constant) = match rhs.as_constant(cx) {
        Some(other) if operator == Add => (term, constant.wrapping_add(other)),
        Some(other) => (term, constant.wrapping_mul(other)),
        None => (join(cx, operator, term, rhs)?, constant),
    };
    // Two integers stay apart only when joining them overflows; trying again would never end.
    if term.as_binary(cx, operator).is_some_and(|(a, _)| a.as_constant(cx).is_some()) {
        return Ok(None);
    }
    join_constant(cx, operator, term, constant).map(Some)
}

fn sum(cx: &mut Context, lhs: AffineExpr, rhs: AffineExpr) -> Result<Option<AffineExpr>> {
    if rhs.as_constant(cx) == Some(0) {
        return Ok(Some(lhs));
    }
    let scaled = |expr: AffineExpr| expr.with_constant(cx, Mul).unwrap_or((expr, 1));
    let ((left, a), (right, b)) = (scaled(lhs), scaled(rhs));
    if left == right {
        return join_constant(cx, Mul, left, a.wrapping_add(b)).map(Some);
    }
    if let Some(reordered) = with_constant_last(cx, Add, lhs, rhs)? {
        return Ok(Some(reordered));
    }
    // `x - (x floordiv q) * q` is `x mod q`, also where `x` is the last term of a longer sum.
    let Some((dividend, divisor)) = subtracted_multiple(cx, rhs) else { return Ok(None) };
    if dividend == lhs {
        return join(cx, Mod, dividend, divisor).map(Some);
    }
    match lhs.as_binary(cx, Add) {
        Some((rest, last)) if last == dividend && divisor.as_constant(cx).is_some() => {
            let remainder = join(cx, Mod, dividend, divisor)?;
            join(cx, Add, rest, remainder).map(Some)
        }
        _ => Ok(None),
    }
}

/// `x` and `q`, if `expr` is `-(x floordiv q) * q`.
fn subtracted_multiple(cx: &Context, expr: AffineExpr) -> Option<(AffineExpr, AffineExpr)> {
    let (term, factor) = expr.with_constant(cx, Mul)?;
    if let (-1, Some((quotient, multiplier))) = (factor, term.as_binary(cx, Mul)) {
        return quotient.as_binary(cx, FloorDiv).filter(|&(_, divisor)| divisor == multiplier);
    }
    let (dividend, divisor) = term.as_binary(cx, FloorDiv)?;
    (divisor.as_constant(cx)? == factor.checked_neg()? && factor < 0).then_some((dividend, divisor))
}

fn is_multiple(cx: &Context, expr: AffineExpr, of: i64) -> bool {
    expr.facts(cx).divisor.wrapping_rem(of) == 0
}

fn quotient(
    cx: &mut Context,
    operator: AffineOperator,
    lhs: AffineExpr,
    by: i64,
) -> Result<Option<AffineExpr>> {
    if by == 1 {
        return Ok(Some(lhs));
    }
    if let Some((term, factor)) = lhs.with_constant(cx, Mul)
        && factor.checked_rem(by) == Some(0)
    {
        return join_constant(cx, Mul, term, factor / by).map(Some);
    }
    match lhs.as_binary(cx, Add) {
        Some((a, b))
            if operator == FloorDiv && (is_multiple(cx, a, by) || is_multiple(cx, b, by)) =>
        {
            let (a, b) = (join_constant(cx, FloorDiv, a, by)?, join_constant(cx, FloorDiv, b, by)?);
            join(cx, Add, a, b).map(Some)
        }
        _ => Ok(None),
    }
}

fn remainder(cx: &mut Context, lhs: AffineExpr, by: i64) -> Result<Option<AffineExpr>> {
    if is_multiple(cx, lhs, by) {
        return Ok(Some(AffineExpr::constant(cx, 0)));
    }
    let relevant = match (lhs.as_binary(cx, Add), lhs.with_constant(cx, Mod)) {
        (Some((a, b)), _) if is_multiple(cx, a, by) => b,
        (Some((a, b)), _) if is_multiple(cx, b, by) => a,
        (_, Some((inner, modulus @ 1..))) if modulus % by == 0 => inner,
        _ => return Ok(None),
    };
    join_constant(cx, Mod, relevant, by).map(Some)
}
