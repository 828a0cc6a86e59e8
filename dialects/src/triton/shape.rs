//! Making tensors, and rearranging their elements.

use smalti_ir::dialect::*;

use super::constraints::*;
use super::layout_rules::{common_rules, layout_of};
use super::rules::*;
use super::shape_folds::*;

ops! {
    /// The integers from `start` up to, but without, `end`.
    op MakeRangeOp = "tt.make_range" {
        results { result: ranked_tensor_of(I32) }
        attributes { start: i32, end: i32 }
        traits { Pure }
        format "attr-dict `:` type($result)"
        verify_signature verify_sizes
        verify_signature verify_make_range
        builder_results range_type
        fold fold_make_range
    }

    /// A tensor whose every element is `src`.
    op SplatOp = "tt.splat" {
        operands { src: TT_VALUE }
        results { result: TT_TENSOR }
        traits { Pure, SameOperandsAndResultElementType }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_sizes
        verify_signature verify_same_encoding
        fold fold_splat
    }

    /// The only element of `src`.
    op UnsplatOp = "tt.unsplat" {
        operands { src: TT_TENSOR }
        results { result: TT_VALUE = element_of(src) }
        traits { Pure }
        format "$src attr-dict `:` type($src)"
        verify_signature verify_unsplat
    }

    shape Unary {
        operands { src: TT_TENSOR }
        results { result: TT_TENSOR }
        traits { Pure, SameOperandsAndResultElementType }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_sizes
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
        verify_signature verify_broadcast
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
        verify_signature verify_element_count
        verify_signature verify_reshape
        fold fold_reshape
        canonicalize { simplify_reshape }
    }

    /// `src` with its dimensions permuted.
    op TransOp = "tt.trans": Unary {
        attributes {
            /// For each dimension of the result, the dimension of `src` that it is.
            order: &[i32],
        }
        verify_signature verify_trans
        builder_results transposed_type
        fold fold_trans
    }

    shape Binary {
        operands { lhs: TT_TENSOR, rhs: TT_TENSOR }
        results { result: TT_TENSOR }
        traits { SameTypeOperands, SameOperandsAndResultElementType }
        format "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)"
        verify_signature verify_sizes
    }

    /// The elements of both operands, in any order. Triton 3.9 has this op; jaxlib does not.
    op CatOp = "tt.cat": Binary {
        traits { NoMemoryEffect }
        verify_signature verify_element_count
        verify_signature verify_cat
    }

    /// Pairs the elements of `lhs` and `rhs` along a new last dimension, of size 2.
    op JoinOp = "tt.join": Binary {
        traits { Pure }
        verify_signature verify_join
        builder_results joined_type
        fold fold_join
    }

    /// Takes apart the pairs in the last dimension of `src`, which undoes [`JoinOp`].
    op SplitOp = "tt.split" {
        operands { src: TT_TENSOR }
        results { outLHS: TT_TENSOR, outRHS: TT_TENSOR = outLHS }
        traits { Pure, NamedResults }
        format "$src attr-dict `:` type($src) `->` type($outLHS)"
        verify_signature verify_sizes
        verify_signature verify_split
        builder_results split_types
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
        verify_signature verify_sizes
        verify_signature verify_gather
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
    let sizes = src.shape_or_empty(cx);
    let halves = usize::try_from(axis).ok().and_then(|axis| sizes.split_at_checked(axis));
    let Some((before, after)) = halves else {
        bail!("the axis must be from 0 to {}, but is {axis}", sizes.len());
    };
    let shape = [before, &[1], after].concat();
    let layout = match layout_of(cx, src)? {
        Some((layout, rules)) => Some(rules.expanded(cx, layout, before.len())?),
        None => None,
    };
    Ok(vec![tensor_like(cx, src, &shape, layout)?])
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
    if src.encoding(cx).is_none() || result.encoding(cx).is_none() {
        return Ok(());
    }
    match common_rules(cx, src, result)? {
        Some(rules) => rules.check_broadcast(cx, src, result),
        None => Ok(()),
    }
}

/// The result has the elements of all the operands.
fn verify_element_count(cx: &Context, op: Op) -> Result<()> {
    let count = |value: Value| count_elements(value.ty(cx).shape_or_empty(cx));
    let taken = op.operands(cx).iter().copied().map(count).fold(0, i64::wrapping_add);
    let given = op.results(cx).map(count).fold(0, i64::wrapping_add);
    ensure!(taken == given, "it must give the {taken} elements that it takes, but gives {given}");
    Ok(())
}

fn verify_reshape(cx: &Context, op: ReshapeOp) -> Result<()> {
    let (src, result) = (op.src(cx).ty(cx), op.result(cx).ty(cx));
    let Some(rules) = common_rules(cx, src, result)? else { return Ok(()) };
    rules.check_reshape(cx, src, result, op.allow_reorder(cx))
}

fn verify_cat(cx: &Context, op: CatOp) -> Result<()> {
    let (half, result) = (op.lhs(cx).ty(cx), op.result(cx).ty(cx));
    let Some(rules) = common_rules(cx, half, result)? else { return Ok(()) };
    rules.check_cat(cx, half, result)
}

/// The order as indices, and the shape that it gives.
fn permutation(cx: &Context, op: TransOp) -> Result<(Vec<usize>, Vec<i64>)> {
    let (src, written) = (op.src(cx).ty(cx), op.order(cx));
    let sizes = src.shape_or_empty(cx);
    let mut sorted = written.to_vec();
    sorted.sort_unstable();
    ensure!(
        sorted.into_iter().eq(0..sizes.len() as i32),
        "the order must name each dimension of `{}` once, but is {written:?}",
        src.display(cx)
    );
    let order: Vec<usize> = written.iter().map(|&axis| axis as usize).collect();
    let shape = order.iter().map(|&axis| sizes[axis]).collect();
    Ok((order, shape))
}

fn transposed_type(cx: &mut dyn TypeInterner, op: TransOp) -> Result<Vec<Type>> {
    let src = op.src(cx).ty(cx);
    let (order, shape) = permutation(cx, op)?;
    let layout = match layout_of(cx, src)? {
        Some((_, rules)) => Some(rules.transposed(cx, src, &order)?),
        None => None,
    };
    Ok(vec![tensor_like(cx, src, &shape, layout)?])
}

fn verify_trans(cx: &Context, op: TransOp) -> Result<()> {
    let (src, result) = (op.src(cx).ty(cx), op.result(cx).ty(cx));
    let (order, shape) = permutation(cx, op)?;
    check_result_shape(cx, result, &shape)?;
    let Some(rules) = common_rules(cx, src, result)? else { return Ok(()) };
    rules.check_trans(cx, src, &order, result)
}

fn joined_shape(cx: &Context, half: Type) -> Vec<i64> {
    [half.shape_or_empty(cx), &[2]].concat()
}

fn joined_type(cx: &mut dyn TypeInterner, op: JoinOp) -> Result<Vec<Type>> {
    let half = op.lhs(cx).ty(cx);
    let layout = match layout_of(cx, half)? {
        Some((_, rules)) => Some(rules.joined(cx, half)?),
        None => None,
    };
    let shape = joined_shape(cx, half);
    Ok(vec![tensor_like(cx, half, &shape, layout)?])
}

fn verify_join(cx: &Context, op: JoinOp) -> Result<()> {
    let (half, pairs) = (op.lhs(cx).ty(cx), op.result(cx).ty(cx));
    check_result_shape(cx, pairs, &joined_shape(cx, half))?;
    let Some(rules) = common_rules(cx, half, pairs)? else { return Ok(()) };
    rules.check_pairs(cx, half, pairs)
}

fn halved_shape(cx: &Context, pairs: Type) -> Result<Vec<i64>> {
    match pairs.shape_or_empty(cx).strip_suffix(&[2]) {
        Some(shape) => Ok(shape.to_vec()),
        None => {
            bail!("the last size of the operand must be 2, but it is a `{}`", pairs.display(cx))
        }
    }
}

fn split_types(cx: &mut dyn TypeInterner, op: SplitOp) -> Result<Vec<Type>> {
    let pairs = op.src(cx).ty(cx);
    let shape = halved_shape(cx, pairs)?;
    let layout = match layout_of(cx, pairs)? {
        Some((_, rules)) => Some(rules.halved(cx, pairs)?),
        None => None,
    };
    Ok(vec![tensor_like(cx, pairs, &shape, layout)?; 2])
}

fn verify_split(cx: &Context, op: SplitOp) -> Result<()> {
    let (pairs, half) = (op.src(cx).ty(cx), op.out_lhs(cx).ty(cx));
    check_result_shape(cx, half, &halved_shape(cx, pairs)?)?;
    ensure!(
        half.element(cx) == pairs.element(cx),
        "the results must have the elements of `{}`, but are `{}`",
        pairs.display(cx),
        half.display(cx)
    );
    let Some(rules) = common_rules(cx, pairs, half)? else { return Ok(()) };
    rules.check_pairs(cx, half, pairs)
}

fn check_result_shape(cx: &Context, result: Type, shape: &[i64]) -> Result<()> {
    ensure!(
        result.shape_or_empty(cx) == shape,
        "the result must have the shape {shape:?}, but is `{}`",
        result.display(cx)
    );
    Ok(())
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
