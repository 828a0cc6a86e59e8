//! Simplifying `vector.extract_strided_slice`.

use smalti_ir::dialect::*;

use super::shape::fixed_shape;
use super::{BroadcastOp, ExtractStridedSliceOp};
use super::{broadcast, extract, extract_strided_slice, shape_cast};
use crate::shaped::uniform_constant;

/// The offsets of a slice in its first `rank` dimensions, of which it may list only some.
fn padded_offsets(cx: &Context, op: ExtractStridedSliceOp, rank: usize) -> Vec<i64> {
    let mut offsets = op.offsets(cx);
    offsets.resize(rank, 0);
    offsets
}

pub fn fold_slice(cx: &mut Context, op: ExtractStridedSliceOp) -> Option<Folded> {
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    if source.ty(cx) == ty {
        return Some(source.into());
    }
    uniform_constant(cx, source, ty).map(Folded::from)
}

pub fn merge_slices(r: &mut Rewriter, op: ExtractStridedSliceOp) -> Result<()> {
    let Some(first) = op.source(r).defined_by::<ExtractStridedSliceOp>(r) else { return Ok(()) };
    let rank = first.offsets(r).len().max(op.offsets(r).len());
    let pairs = padded_offsets(r, first, rank).into_iter().zip(padded_offsets(r, op, rank));
    let offsets: Vec<_> = pairs.map(|(outer, inner)| outer + inner).collect();
    let sizes = op.result(r).ty(r).shape_or_empty(r)[..rank].to_vec();
    let direct =
        extract_strided_slice(first.source(r), &offsets, &sizes, &vec![1; rank]).build(r)?;
    r.replace(op, &[direct])
}

/// Slices first, so that less is repeated.
pub fn slice_before_broadcast(r: &mut Rewriter, op: ExtractStridedSliceOp) -> Result<()> {
    let Some(first) = op.source(r).defined_by::<BroadcastOp>(r) else { return Ok(()) };
    let Some(shape) = fixed_shape(r, op.result(r)) else { return Ok(()) };
    let mut source = first.source(r);
    let whole = source.ty(r).shape_or_empty(r);
    let boxes = padded_offsets(r, op, shape.len()).into_iter().zip(shape.iter().copied());
    let kept = boxes.skip(shape.len() - whole.len()).zip(whole);
    let (offsets, sizes): (Vec<_>, Vec<_>) =
        kept.map(|(range, &size)| if size == 1 { (0, 1) } else { range }).unzip();
    if sizes != whole {
        source = extract_strided_slice(source, &offsets, &sizes, &vec![1; sizes.len()]).build(r)?;
    }
    let repeated = broadcast(source, op.result(r).ty(r)).build(r)?;
    r.replace(op, &[repeated])
}

/// A slice that is one whole row, of whatever rank, is that row in another shape.
pub fn slice_as_extract(r: &mut Rewriter, op: ExtractStridedSliceOp) -> Result<()> {
    let Some(depth) = row_depth(r, op) else { return Ok(()) };
    let row = extract(op.source(r), &op.offsets(r)[..depth]).build(r)?;
    let cast = shape_cast(row, op.result(r).ty(r)).build(r)?;
    r.replace(op, &[cast])
}

/// How many leading dimensions the slice takes one index of, if it takes the others whole.
fn row_depth(cx: &Context, op: ExtractStridedSliceOp) -> Option<usize> {
    let (whole, part) = (fixed_shape(cx, op.source(cx))?, fixed_shape(cx, op.result(cx))?);
    let listed = op.offsets(cx).len().min(part.len() - 1);
    let depth = part[..listed].iter().take_while(|&&size| size == 1).count();
    (depth > 0 && whole[depth..] == part[depth..]).then_some(depth)
}
