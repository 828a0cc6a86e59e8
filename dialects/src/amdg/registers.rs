//! Cutting, joining and transposing tensors so that no element leaves its thread.

use smalti_ir::dialect::*;

use super::register_rules::{verify_concat, verify_extract_slice, verify_in_thread_transpose};
use crate::triton::constraints::TT_TENSOR;

ops! {
    /// The part of `source` that starts at `static_offsets`, and has the shape of the result.
    ///
    /// It only picks registers, so both layouts must spread elements alike over lanes and warps.
    op ExtractSliceOp = "amdg.extract_slice" {
        operands { source: RANKED_TENSOR }
        results { result: RANKED_TENSOR }
        attributes { static_offsets: &[i64] }
        traits { Pure }
        format "$source $static_offsets attr-dict `:` type($source) `to` type($result)"
        verify_signature verify_extract_slice
        fold fold_slice_of_concat
    }

    /// The tensor whose tiles are `sources`, in row-major order.
    ///
    /// It only gathers registers, so both layouts must spread elements alike over lanes and warps.
    op ConcatOp = "amdg.concat" {
        operands { sources*: TT_TENSOR }
        results { result: RANKED_TENSOR }
        traits { Pure }
        format "$sources attr-dict `:` type($sources) `->` type($result)"
        verify_signature verify_concat
        fold fold_concat_of_one
    }

    /// The same matrix, with each thread's tile in the other order in its registers.
    ///
    /// This is a conversion of layouts that no pass removes. It lets wide reads along one dimension
    /// feed wide writes along the other.
    op InThreadTransposeOp = "amdg.in_thread_transpose" {
        operands { src: TT_TENSOR }
        results { result: TT_TENSOR }
        traits { Pure }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_in_thread_transpose
    }
}

/// A slice that is exactly one tile of a concatenation is that tile.
fn fold_slice_of_concat(cx: &mut Context, op: ExtractSliceOp) -> Option<Value> {
    let concat = op.source(cx).defining_op(cx)?.cast::<ConcatOp>(cx)?;
    let (whole, tile) = (op.source(cx).ty(cx), op.result(cx).ty(cx));
    let sizes = whole.shape_or_empty(cx).iter().zip(tile.shape_or_empty(cx));
    let mut position = 0;
    for ((&size, &tile_size), &offset) in sizes.zip(op.static_offsets(cx)) {
        if offset.checked_rem(tile_size)? != 0 {
            return None;
        }
        position = position * (size / tile_size) + offset / tile_size;
    }
    let source = *concat.sources(cx).get(usize::try_from(position).ok()?)?;
    (source.ty(cx) == tile).then_some(source)
}

fn fold_concat_of_one(cx: &mut Context, op: ConcatOp) -> Option<Value> {
    match *op.sources(cx) {
        [only] if only.ty(cx) == op.result(cx).ty(cx) => Some(only),
        _ => None,
    }
}
