//! Simplifying the ops that make tensors and rearrange them.

use smalti_ir::dialect::*;

use super::shape::*;
use crate::shaped::{compose, is_identity, reshaped_constant, splat_constant};

pub fn fold_make_range(cx: &mut Context, op: MakeRangeOp) -> Option<Attr> {
    let (start, ty) = (op.start(cx), op.result(cx).ty(cx));
    if ty.element_count(cx) != Some(1) {
        return None;
    }
    smalti_ir::Typed(start, ty).into_attr(cx).ok()
}

pub fn fold_splat(cx: &mut Context, op: SplatOp) -> Option<Attr> {
    splat_constant(cx, op.src(cx), op.result(cx).ty(cx))
}

pub fn fold_expand_dims(cx: &mut Context, op: ExpandDimsOp) -> Option<Attr> {
    reshaped_constant(cx, op.src(cx), op.result(cx).ty(cx))
}

pub fn fold_broadcast(cx: &mut Context, op: BroadcastOp) -> Option<Folded> {
    let (src, ty) = (op.src(cx), op.result(cx).ty(cx));
    if src.ty(cx) == ty {
        return Some(src.into());
    }
    splat_constant(cx, src, ty).map(Folded::from)
}

pub fn fold_reshape(cx: &mut Context, op: ReshapeOp) -> Option<Folded> {
    let (src, ty) = (op.src(cx), op.result(cx).ty(cx));
    // The freedom to reorder is of use to the compiler even where the shape stays.
    if src.ty(cx) == ty && !op.allow_reorder(cx) {
        return Some(src.into());
    }
    reshaped_constant(cx, src, ty).map(Folded::from)
}

pub fn fold_trans(cx: &mut Context, op: TransOp) -> Option<Folded> {
    if let Some(first) = op.src(cx).defined_by::<TransOp>(cx) {
        let order = compose(first.order(cx), op.order(cx));
        op.set_order(cx, &order).ok()?;
        op.set_src(cx, first.src(cx)).ok()?;
    }
    // Even then the result may spell its layout in another way.
    if is_identity(op.order(cx)) && op.src(cx).ty(cx) == op.result(cx).ty(cx) {
        return Some(op.src(cx).into());
    }
    splat_constant(cx, op.src(cx), op.result(cx).ty(cx)).map(Folded::from)
}

pub fn fold_join(cx: &mut Context, op: JoinOp) -> Option<Value> {
    let split = op.lhs(cx).defined_by::<SplitOp>(cx)?;
    let undoes_it = split.results(cx).eq([op.lhs(cx), op.rhs(cx)]);
    // The pairs may come back in another layout than they had.
    (undoes_it && split.src(cx).ty(cx) == op.result(cx).ty(cx)).then(|| split.src(cx))
}

pub fn fold_split(cx: &mut Context, op: SplitOp) -> Option<[Folded; 2]> {
    let join = op.src(cx).defined_by::<JoinOp>(cx)?;
    if join.lhs(cx).ty(cx) != op.out_lhs(cx).ty(cx) {
        return None;
    }
    Some([join.lhs(cx).into(), join.rhs(cx).into()])
}

/// A splat in another shape is a splat of that shape.
pub fn absorb_splat(r: &mut Rewriter, op: Op) -> Result<()> {
    let (&[src], Some(result)) = (op.operands(r), op.results(r).next()) else { return Ok(()) };
    let Some(first) = src.defined_by::<SplatOp>(r) else { return Ok(()) };
    let direct = splat(first.src(r), result.ty(r)).build(r)?;
    r.replace(op, &[direct])
}

/// What `value` is a broadcast of, unless an encoding makes the op more than a broadcast.
fn broadcast_source(cx: &Context, value: Value) -> Option<Value> {
    let src = value.defined_by::<BroadcastOp>(cx)?.src(cx);
    src.ty(cx).encoding(cx).is_none().then_some(src)
}

pub fn merge_broadcasts(r: &mut Rewriter, op: BroadcastOp) -> Result<()> {
    let Some(src) = broadcast_source(r, op.src(r)) else { return Ok(()) };
    let direct = broadcast(src, op.result(r).ty(r)).build(r)?;
    r.replace(op, &[direct])
}

/// Broadcasts come last, where they can merge with each other.
pub fn expand_before_broadcast(r: &mut Rewriter, op: ExpandDimsOp) -> Result<()> {
    let Some(src) = broadcast_source(r, op.src(r)) else { return Ok(()) };
    let expanded = expand_dims(src, op.axis(r)).build(r)?;
    let repeated = broadcast(expanded, op.result(r).ty(r)).build(r)?;
    r.replace(op, &[repeated])
}

pub fn simplify_reshape(r: &mut Rewriter, op: ReshapeOp) -> Result<()> {
    if op.efficient_layout(r) {
        return Ok(());
    }
    let unexpanded = op.src(r).defined_by::<ExpandDimsOp>(r).map(|first| first.src(r));
    if let Some(src) = unexpanded.filter(|src| src.ty(r) == op.result(r).ty(r)) {
        return r.replace(op, &[src]);
    }
    let Some(first) = op.src(r).defined_by::<ReshapeOp>(r) else { return absorb_splat(r, *op) };
    let reorders = first.allow_reorder(r) || op.allow_reorder(r);
    let direct = reshape(first.src(r), op.result(r).ty(r)).allow_reorder(reorders).build(r)?;
    r.replace(op, &[direct])
}
