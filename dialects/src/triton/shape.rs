//! Making tensors, and rearranging their elements.

use smalti_ir::dialect::*;

use super::constraints::*;
use super::rules::*;
use super::shape_folds::*;

ops! {
    /// The integers from `start` up to, but without, `end`.
    op MakeRangeOp = "tt.make_range" {
        results { result: ranked_tensor_of(I32) }
        attributes { start: i32, end: i32 }
        traits { Pure }
        format "attr-dict `:` type($result)"
        verify verify_sizes
        verify verify_make_range
        builder_results range_type
        fold fold_make_range
    }

    /// A tensor whose every element is `src`.
    op SplatOp = "tt.splat" {
        operands { src: TT_VALUE }
        results { result: TT_TENSOR }
        traits { Pure, SameOperandsAndResultElementType }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify verify_sizes
        verify verify_same_encoding
        fold fold_splat
    }

    /// The only element of `src`.
    op UnsplatOp = "tt.unsplat" {
        operands { src: TT_TENSOR }
        results { result: TT_VALUE = element_of(src) }
        traits { Pure }
        format "$src attr-dict `:` type($src)"
        verify verify_unsplat
    }

    shape Unary {
        operands { src: TT_TENSOR }
        results { result: TT_TENSOR }
        traits { Pure, SameOperandsAndResultElementType }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify verify_sizes
    }

    /// `src` with one more dimension, of size 1.
    op ExpandDimsOp = "tt.expand_dims": Unary {
        attributes {
            /// The index of the new dimension in the result.
            axis: i32,
        }
        infer infer_expand_dims
        fold fold_expand_dims
        canonicalize { absorb_splat, expand_before_broadcast }
    }

    /// `src`, repeated along its dimensions of size 1.
    op BroadcastOp = "tt.broadcast": Unary {
        verify verify_broadcast
        fold fold_broadcast
        canonicalize { absorb_splat, merge_broadcasts }
    }

    /// The elements of `src` in another shape.
    op ReshapeOp = "tt.reshape": Unary {
        attributes {
            /// Whether the elements may come in any order. Triton 3.9 has this; jaxlib does not.
            allow_reorder?: (),
            /// Whether the result's layout was chosen for speed, and so should be kept.
            efficient_layout?: (),
        }
        interfaces { StoredAsAttributes::new(&[ReshapeOp::ALLOW_REORDER]) }
        format "$src (`allow_reorder` $allow_reorder^)? (`efficient_layout` $efficient_layout^)? \
                attr-dict `:` type($src) `->` type($result)"
        verify verify_no_encodings
        verify verify_element_count
        fold fold_reshape
        canonicalize { simplify_reshape }
    }

    /// `src` with its dimensions permuted.
    op TransOp = "tt.trans": Unary {
        attributes {
            /// For each dimension of the result, the dimension of `src` that it is.
            order: &[i32],
        }
        infer infer_trans
        fold fold_trans
    }

    shape Binary {
        operands { lhs: TT_TENSOR, rhs: TT_TENSOR }
        results { result: TT_TENSOR }
        traits { SameTypeOperands, SameOperandsAndResultElementType }
        format "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)"
        verify verify_sizes
        verify verify_no_encodings
    }

    /// The elements of both operands, in any order. Triton 3.9 has this op; jaxlib does not.
    op CatOp = "tt.cat": Binary {
        traits { NoMemoryEffect }
        verify verify_element_count
    }

    /// Pairs the elements of `lhs` and `rhs` along a new last dimension, of size 2.
    op JoinOp = "tt.join": Binary {
        traits { Pure }
        infer infer_join
        fold fold_join
    }

    /// Takes apart the pairs in the last dimension of `src`, which undoes [`JoinOp`].
    op SplitOp = "tt.split" {
        operands { src: TT_TENSOR }
        results { outLHS: TT_TENSOR, outRHS: TT_TENSOR = outLHS }
        traits { Pure, NamedResults }
        format "$src attr-dict `:` type($src) `->` type($outLHS)"
        verify verify_sizes
        infer infer_split
        fold fold_split
    }

    /// Picks elements of `src`: each of `indices` takes the place of its own coordinate on `axis`.
    op GatherOp = "tt.gather" {
        operands { src: TT_TENSOR, indices: ranked_tensor_of(TT_INTEGER) }
        results { result: TT_TENSOR }
        attributes {
            axis: i32,
            /// Whether the layouts were chosen for speed, and so should be kept.
            efficient_layout?: (),
        }
        traits { Pure }
        format "$src `[` $indices `]` attr-dict `:` functional-type(operands, results)"
        verify verify_sizes
        verify verify_gather
        infer infer_gather
    }
}

fn range_type(cx: &mut dyn TypeInterner, op: MakeRangeOp) -> Result<Vec<Type>> {
    let length = i64::from(op.end(cx)) - i64::from(op.start(cx));
    Ok(vec![Type::tensor(cx, &[length.max(1)], Type::I32)?])
}

fn verify_make_range(cx: &Context, op: MakeRangeOp) -> Result<()> {
    let (start, end, ty) = (op.start(cx), op.end(cx), op.result(cx).ty(cx));
    ensure!(start < end, "the start, {start}, must be less than the end, {end}");
    let length = i64::from(end) - i64::from(start);
    ensure!(
        ty.shape_or_empty(cx) == [length],
        "the range from {start} to {end} must be a `tensor<{length}xi32>`, but is `{}`",
        ty.display(cx)
    );
    Ok(())
}

fn verify_unsplat(cx: &Context, op: UnsplatOp) -> Result<()> {
    let src = op.src(cx).ty(cx);
    ensure!(
        src.element_count(cx) == Some(1),
        "the operand must have exactly one element, but is `{}`",
        src.display(cx)
    );
    Ok(())
}

fn infer_expand_dims(cx: &mut dyn TypeInterner, op: ExpandDimsOp) -> Result<Vec<Type>> {
    let (src, axis) = (op.src(cx).ty(cx), op.axis(cx));
    check_no_encoding(cx, src)?;
    let sizes = src.shape_or_empty(cx);
    let halves = usize::try_from(axis).ok().and_then(|axis| sizes.split_at_checked(axis));
    let Some((before, after)) = halves else {
        bail!("the axis must be from 0 to {}, but is {axis}", sizes.len());
    };
    let shape = [before, &[1], after].concat();
    Ok(vec![src.with_shape(cx, &shape)?])
}

fn verify_broadcast(cx: &Context, op: BroadcastOp) -> Result<()> {
    let (src, result) = (op.src(cx).ty(cx), op.result(cx).ty(cx));
    let (from, to) = (src.shape_or_empty(cx), result.shape_or_empty(cx));
    ensure!(
        from.len() == to.len() && from.iter().zip(to).all(|(&from, &to)| from == 1 || from == to),
        "a broadcast keeps the rank and changes only sizes of 1, so `{}` cannot become `{}`",
        src.display(cx),
        result.display(cx)
    );
    // Whether two encodings agree is for their dialect to say.
    if src.encoding(cx).is_some() { check_no_encoding(cx, result) } else { Ok(()) }
}

/// The result has the elements of all the operands.
fn verify_element_count(cx: &Context, op: Op) -> Result<()> {
    let count = |value: Value| count_elements(value.ty(cx).shape_or_empty(cx));
    let taken = op.operands(cx).iter().copied().map(count).fold(0, i64::wrapping_add);
    let given = op.results(cx).map(count).fold(0, i64::wrapping_add);
    ensure!(taken == given, "it must give the {taken} elements that it takes, but gives {given}");
    Ok(())
}

fn infer_trans(cx: &mut dyn TypeInterner, op: TransOp) -> Result<Vec<Type>> {
    let (src, order) = (op.src(cx).ty(cx), op.order(cx));
    check_no_encoding(cx, src)?;
    // Each size is taken out as it is used, so an axis that is named twice gives `None`.
    let mut unused: Vec<_> = src.shape_or_empty(cx).iter().copied().map(Some).collect();
    let take_size = |&axis: &i32| unused.get_mut(usize::try_from(axis).ok()?)?.take();
    let shape: Option<Vec<i64>> = order.iter().map(take_size).collect();
    let Some(shape) = shape.filter(|shape| shape.len() == unused.len()) else {
        bail!("the order must name each dimension of `{}` once, but is {order:?}", src.display(cx));
    };
    Ok(vec![src.with_shape(cx, &shape)?])
}

fn infer_join(cx: &mut dyn TypeInterner, op: JoinOp) -> Result<Vec<Type>> {
    let lhs = op.lhs(cx).ty(cx);
    let shape = [lhs.shape_or_empty(cx), &[2]].concat();
    Ok(vec![lhs.with_shape(cx, &shape)?])
}

fn infer_split(cx: &mut dyn TypeInterner, op: SplitOp) -> Result<Vec<Type>> {
    let src = op.src(cx).ty(cx);
    check_no_encoding(cx, src)?;
    let Some(shape) = src.shape_or_empty(cx).strip_suffix(&[2]).map(<[i64]>::to_vec) else {
        bail!("the last size of the operand must be 2, but it is a `{}`", src.display(cx));
    };
    Ok(vec![src.with_shape(cx, &shape)?; 2])
}

fn verify_gather(cx: &Context, op: GatherOp) -> Result<()> {
    let (src, indices) = (op.src(cx).ty(cx), op.indices(cx).ty(cx));
    let axis = axis_of(cx, src, op.axis(cx))?;
    let (wanted, found) = (src.shape_or_empty(cx), indices.shape_or_empty(cx));
    ensure!(
        wanted.len() == found.len()
            && wanted.iter().zip(found).enumerate().all(|(at, (a, b))| at == axis || a == b),
        "the indices must have the shape of `{}` apart from dimension {axis}, but are `{}`",
        src.display(cx),
        indices.display(cx)
    );
    Ok(())
}

fn infer_gather(cx: &mut dyn TypeInterner, op: GatherOp) -> Result<Vec<Type>> {
    let element = op.src(cx).ty(cx).element_or_self(cx);
    Ok(vec![op.indices(cx).ty(cx).with_element(cx, element)?])
}
