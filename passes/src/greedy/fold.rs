//! Folding one op.

use smallvec::SmallVec;
use smalti_ir::__private::{ContextInternals, DialectInternals, FoldedResults};
use smalti_ir::spec::{OpSpec, Traits};
use smalti_ir::{Attr, Builder, Context, Folded, Op, Result, Rewriter, Type, Value};

/// Replaces the op with what it folds to, or changes it in place, or leaves it.
pub fn fold(cx: &mut Context, op: Op, spec: &OpSpec) -> Result<()> {
    if op.mixes_compatible_types(cx) {
        return Ok(());
    }
    if let Some(results) = try_folds(cx, op, spec)? {
        return replace(cx, op, spec, &results);
    }
    if let Some(value) = fold_by_traits(cx, op, spec.traits()) {
        return replace(cx, op, spec, &[value.into()]);
    }
    if spec.traits().contains(Traits::Commutative) { move_constants_right(cx, op) } else { Ok(()) }
}

/// What the first of the op's declared folds that applies gives for each result. One that changes the op in
/// place ends the search, if edits are being recorded.
#[inline]
pub fn try_folds(cx: &mut Context, op: Op, spec: &OpSpec) -> Result<Option<SmallVec<[Folded; 2]>>> {
    for fold in spec.folds {
        if let Some(FoldedResults(results)) = fold(cx, op) {
            if results.len() != op.results(cx).len() {
                return Err(op.error(cx, "its fold must give one thing for each result"));
            }
            return Ok(Some(results));
        }
        if cx.has_recorded() {
            break;
        }
    }
    Ok(None)
}

/// Builds the op for a constant that `op` folded to.
pub fn materialize(
    b: &mut Builder<'_>,
    op: Op,
    spec: &OpSpec,
    attr: Attr,
    ty: Type,
) -> Result<Value> {
    match b.dialect(spec.dialect_name()).and_then(|dialect| dialect.constants()) {
        Some(build) => build(b, attr, ty),
        None => Err(op.error(b, "it folds to a constant, but its dialect has no `with_constants`")),
    }
}

fn fold_by_traits(cx: &Context, op: Op, traits: Traits) -> Option<Value> {
    let same_kind =
        |value: Value| value.defining_op(cx).filter(|inner| inner.name(cx) == op.name(cx));
    match *op.operands(cx) {
        [a, b] if a == b && traits.contains(Traits::Idempotent) => Some(a),
        [only] if traits.contains(Traits::Idempotent) => same_kind(only).map(|_| only),
        [only] if traits.contains(Traits::Involution) => {
            same_kind(only)?.operands(cx).first().copied()
        }
        _ => None,
    }
}

fn move_constants_right(cx: &mut Context, op: Op) -> Result<()> {
    let is_constant = |value: &Value| value.constant(cx).is_some();
    if op.operands(cx).is_sorted_by_key(is_constant) {
        return Ok(());
    }
    let mut operands = SmallVec::<[_; 4]>::from_slice(op.operands(cx));
    operands.sort_by_key(is_constant);
    op.set_operands(cx, &operands)
}

fn replace(cx: &mut Context, op: Op, spec: &OpSpec, results: &[Folded]) -> Result<()> {
    // In a graph region an op can be its own operand, and so fold to itself.
    if results
        .iter()
        .any(|each| matches!(each, Folded::Value(value) if value.defining_op(cx) == Some(op)))
    {
        return Ok(());
    }
    let rewriter = &mut Rewriter::new(cx, op);
    let mut values = SmallVec::<[_; 2]>::new();
    for (&folded, result) in results.iter().zip(op.results(rewriter)) {
        values.push(match folded {
            Folded::Value(value) => value,
            Folded::Attr(attr) => {
                let ty = result.ty(rewriter);
                materialize(rewriter, op, spec, attr, ty)?
            }
        });
    }
    rewriter.replace(op, &values)
}
