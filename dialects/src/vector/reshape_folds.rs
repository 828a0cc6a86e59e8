//! Simplifying chains of casts, broadcasts and transpositions.

use smalti_ir::dialect::*;

use super::reshape::*;
use super::shape::{fixed_shape, is_broadcastable};
use crate::shaped::{compose, is_identity, reshaped_constant, uniform_constant};

fn source_of_type(cx: &Context, source: Value, result: Value) -> Option<Value> {
    (source.ty(cx) == result.ty(cx)).then_some(source)
}

pub fn fold_bitcast(cx: &mut Context, op: BitCastOp) -> Option<Value> {
    if let Some(first) = op.source(cx).defined_by::<BitCastOp>(cx) {
        op.set_source(cx, first.source(cx)).ok()?;
    }
    source_of_type(cx, op.source(cx), op.result(cx))
}

pub fn fold_shape_cast(cx: &mut Context, op: ShapeCastOp) -> Option<Folded> {
    if let Some(source) = source_of_type(cx, op.source(cx), op.result(cx)) {
        return Some(source.into());
    }
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    if let Some(earlier) = same_elements_in_order(cx, source) {
        op.set_source(cx, earlier).ok()?;
        return None;
    }
    uniform_constant(cx, source, ty).or_else(|| reshaped_constant(cx, source, ty)).map(Folded::from)
}

/// The vector that `value` is made from by no more than a change of shape.
fn same_elements_in_order(cx: &Context, value: Value) -> Option<Value> {
    if let Some(cast) = value.defined_by::<ShapeCastOp>(cx) {
        return Some(cast.source(cx));
    }
    let transpose = value.defined_by::<TransposeOp>(cx)?;
    keeps_order(cx, transpose).then(|| transpose.vector(cx))
}

/// Whether a transposition moves only dimensions of size 1.
fn keeps_order(cx: &Context, op: TransposeOp) -> bool {
    let (Some(_), Some(shape)) = (fixed_shape(cx, op.vector(cx)), fixed_shape(cx, op.result(cx)))
    else {
        return false;
    };
    let dimensions = op.permutation(cx).iter().zip(shape);
    dimensions.filter(|&(_, &size)| size != 1).is_sorted()
}

/// A broadcast goes straight to the shape that it is cast to, if each element lands where it did.
pub fn cast_of_broadcast(r: &mut Rewriter, op: ShapeCastOp) -> Result<()> {
    let Some(first) = op.source(r).defined_by::<BroadcastOp>(r) else { return Ok(()) };
    let (source, ty) = (first.source(r), op.result(r).ty(r));
    let strides = |target| strides_in_broadcast(r, source, target);
    let lands_alike =
        || strides(op.source(r)).is_some_and(|old| Some(old) == strides(op.result(r)));
    if source.ty(r).is_vector(r) && !(is_broadcastable(r, source.ty(r), ty) && lands_alike()) {
        return Ok(());
    }
    let direct = broadcast(source, ty).build(r)?;
    r.replace(op, &[direct])
}

/// How far apart in `target` the neighbours along each dimension of `source` lie, for the
/// dimensions that have any.
fn strides_in_broadcast(cx: &Context, source: Value, target: Value) -> Option<Vec<i64>> {
    let sizes = fixed_shape(cx, source)?.iter().rev().zip(fixed_shape(cx, target)?.iter().rev());
    let (mut strides, mut stride) = (Vec::new(), 1i64);
    for (&from, &to) in sizes {
        if from != 1 {
            strides.push(stride);
        }
        stride = stride.checked_mul(to)?;
    }
    Some(strides)
}

pub fn fold_broadcast(cx: &mut Context, op: BroadcastOp) -> Option<Folded> {
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    if source.ty(cx) == ty {
        return Some(source.into());
    }
    if let Some(earlier) = before_leading_ones(cx, source)
        && is_broadcastable(cx, earlier.ty(cx), ty)
    {
        op.set_source(cx, earlier).ok()?;
        return None;
    }
    uniform_constant(cx, source, ty).map(Folded::from)
}

/// The source of a shape cast that only adds or drops leading dimensions of size 1.
fn before_leading_ones(cx: &Context, value: Value) -> Option<Value> {
    let source = value.defined_by::<ShapeCastOp>(cx)?.source(cx);
    let (from, to) = (fixed_shape(cx, source)?, fixed_shape(cx, value)?);
    (from.ends_with(to) || to.ends_with(from)).then_some(source)
}

pub fn merge_broadcasts(r: &mut Rewriter, op: BroadcastOp) -> Result<()> {
    let Some(first) = op.source(r).defined_by::<BroadcastOp>(r) else { return Ok(()) };
    let direct = broadcast(first.source(r), op.result(r).ty(r)).build(r)?;
    r.replace(op, &[direct])
}

/// A broadcast that repeats nothing is a shape cast.
pub fn broadcast_as_cast(r: &mut Rewriter, op: BroadcastOp) -> Result<()> {
    cast_if_as_long(r, *op, op.source(r), op.result(r))
}

/// Replaces `op`, which keeps the order of elements, with a shape cast if it keeps their number.
pub fn cast_if_as_long(r: &mut Rewriter, op: Op, source: Value, result: Value) -> Result<()> {
    let count = |value: Value| fixed_shape(r, value).and_then(|_| value.ty(r).element_count(r));
    if count(source).is_none() || count(source) != count(result) {
        return Ok(());
    }
    let cast = shape_cast(source, result.ty(r)).build(r)?;
    r.replace(op, &[cast])
}

pub fn fold_transpose(cx: &mut Context, op: TransposeOp) -> Option<Folded> {
    if let Some(first) = op.vector(cx).defined_by::<TransposeOp>(cx) {
        let permutation = compose(first.permutation(cx), op.permutation(cx));
        op.set_permutation(cx, &permutation).ok()?;
        op.set_vector(cx, first.vector(cx)).ok()?;
    }
    if let Some(source) = source_of_type(cx, op.vector(cx), op.result(cx))
        && (is_identity(op.permutation(cx)) || keeps_order(cx, op))
    {
        return Some(source.into());
    }
    uniform_constant(cx, op.vector(cx), op.result(cx).ty(cx)).map(Folded::from)
}

/// The order of elements that are all alike does not matter.
pub fn transpose_of_splat(r: &mut Rewriter, op: TransposeOp) -> Result<()> {
    let source = op.vector(r).defined_by::<BroadcastOp>(r).map(|first| first.source(r));
    let Some(scalar) = source.filter(|source| !source.ty(r).is_vector(r)) else { return Ok(()) };
    let direct = broadcast(scalar, op.result(r).ty(r)).build(r)?;
    r.replace(op, &[direct])
}

pub fn transpose_of_cast(r: &mut Rewriter, op: TransposeOp) -> Result<()> {
    let Some(first) = op.vector(r).defined_by::<ShapeCastOp>(r) else { return Ok(()) };
    if !keeps_order(r, op) {
        return Ok(());
    }
    cast_if_as_long(r, *op, first.source(r), op.result(r))
}
