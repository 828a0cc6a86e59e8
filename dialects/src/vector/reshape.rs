//! Ops that give the data of a vector another shape.

use smalti_ir::dialect::*;

use super::reshape_folds::*;
use super::shape::{Dimension, NOT_I0, check_distinct_dimensions, check_same_element, dimensions};

ops! {
    shape Cast {
        traits { Pure }
        format "$source attr-dict `:` type($source) `to` type($result)"
    }

    /// The elements of `source` in another shape, in the same row-major order.
    op ShapeCastOp = "vector.shape_cast": Cast {
        operands { source: VECTOR }
        results { result: VECTOR }
        verify_signature verify_shape_cast
        fold fold_shape_cast
        canonicalize { cast_of_broadcast }
    }

    /// The bits of `source` as another element type. The last dimension grows or shrinks to hold
    /// as many bits as before.
    op BitCastOp = "vector.bitcast": Cast {
        operands { source: vector_of(NOT_I0) }
        results { result: vector_of(NOT_I0) }
        verify_signature verify_bitcast
        fold fold_bitcast
    }

    /// Repeats a scalar or a vector along new leading dimensions, and along its own of size 1.
    op BroadcastOp = "vector.broadcast" {
        operands { source: ANY }
        results { result: VECTOR }
        traits { Pure }
        format "$source attr-dict `:` type($source) `to` type($result)"
        verify_signature verify_broadcast
        fold fold_broadcast
        canonicalize { merge_broadcasts, broadcast_as_cast }
    }

    /// Reorders the dimensions of a vector.
    op TransposeOp = "vector.transpose" {
        operands { vector: VECTOR }
        results { result: VECTOR }
        attributes {
            /// For each dimension of the result, the dimension of the operand that it is.
            permutation: &[i64],
        }
        traits { Pure }
        format "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)"
        verify_signature verify_transpose
        builder_results transposed_type
        fold fold_transpose
        canonicalize { transpose_of_splat, transpose_of_cast }
    }
}

fn verify_shape_cast(cx: &Context, op: ShapeCastOp) -> Result<()> {
    let (source, result) = (op.source(cx).ty(cx), op.result(cx).ty(cx));
    check_same_element(cx, ("result", result), ("source", source))?;
    let scalable = |ty| dimensions(cx, ty).filter(|dimension| dimension.scalable).count();
    let differing = if source.element_count(cx) != result.element_count(cx) {
        "elements"
    } else if scalable(source) != scalable(result) {
        "scalable dimensions"
    } else {
        return Ok(());
    };
    bail!(
        "the result must have as many {differing} as the source, `{}`, but is `{}`",
        source.display(cx),
        result.display(cx)
    )
}

/// The sizes of all dimensions but the last, and how many bits the last holds.
fn rows(cx: &Context, vector: Type) -> Result<(&[i64], i128)> {
    let element = vector.element_or_self(cx);
    let Some(width) = element.width(cx).or((element == Type::INDEX).then_some(64)) else {
        bail!("the elements must be numbers, but are `{}`", element.display(cx))
    };
    let (&last, leading) = vector.shape_or_empty(cx).split_last().unwrap_or((&1, &[]));
    Ok((leading, i128::from(last) * i128::from(width)))
}

fn verify_bitcast(cx: &Context, op: BitCastOp) -> Result<()> {
    let (source, result) = (op.source(cx).ty(cx), op.result(cx).ty(cx));
    let ((source_leading, wanted), (leading, found)) = (rows(cx, source)?, rows(cx, result)?);
    ensure!(
        source.shape_or_empty(cx).len() == result.shape_or_empty(cx).len()
            && source_leading == leading,
        "only the size of the last dimension can change, but `{}` becomes `{}`",
        source.display(cx),
        result.display(cx)
    );
    ensure!(
        found == wanted,
        "a row of the result must have the {wanted} bits of a row of the source, but has {found}"
    );
    Ok(())
}

fn verify_broadcast(cx: &Context, op: BroadcastOp) -> Result<()> {
    let (source, result) = (op.source(cx).ty(cx), op.result(cx).ty(cx));
    check_same_element(cx, ("source", source), ("result", result))?;
    ensure!(
        source.is_vector(cx) || source.element(cx).is_none(),
        "the source must be a scalar or a vector, but is `{}`",
        source.display(cx)
    );
    ensure!(
        source.shape_or_empty(cx).len() <= result.shape_or_empty(cx).len(),
        "`{}` has more dimensions than the result, `{}`",
        source.display(cx),
        result.display(cx)
    );
    for (from, to) in dimensions(cx, source).rev().zip(dimensions(cx, result).rev()) {
        ensure!(
            from == to || from == Dimension { size: 1, scalable: false },
            "only a dimension of size 1 can be repeated, but {from} in `{}` becomes {to} in `{}`",
            source.display(cx),
            result.display(cx)
        );
    }
    Ok(())
}

/// As in MLIR, only the sizes must follow the permutation, not which of them are scalable.
fn transposed_type(cx: &mut dyn TypeInterner, op: TransposeOp) -> Result<Vec<Type>> {
    let source = op.vector(cx).ty(cx);
    let size = |&dimension: &i64| source.shape_or_empty(cx).get(dimension as usize).copied();
    let shape: Vec<_> = op.permutation(cx).iter().filter_map(size).collect();
    Ok(vec![source.with_shape(cx, &shape)?])
}

fn verify_transpose(cx: &Context, op: TransposeOp) -> Result<()> {
    let (source, result) = (op.vector(cx).ty(cx), op.result(cx).ty(cx));
    let (shape, permutation) = (source.shape_or_empty(cx), op.permutation(cx));
    check_same_element(cx, ("result", result), ("operand", source))?;
    check_distinct_dimensions(cx, "permutation", permutation, source)?;
    ensure!(
        permutation.len() == shape.len(),
        "`permutation` must hold every dimension of `{}`, but is {permutation:?}",
        source.display(cx)
    );
    let permuted = permutation.iter().filter_map(|&dimension| shape.get(dimension as usize));
    ensure!(
        permuted.clone().eq(result.shape_or_empty(cx)),
        "the result must have the shape {:?}, but is `{}`",
        permuted.collect::<Vec<_>>(),
        result.display(cx)
    );
    Ok(())
}
