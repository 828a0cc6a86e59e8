//! Ops that move elements about without changing them.

use smalti_ir::Signed;
use smalti_ir::dialect::*;

use super::vectors::{
    VALUES, check_dimensions, check_result, dimension_of, element_type, shape_of,
};

ops! {
    /// The same elements in row-major order, under another shape.
    op ReshapeOp = "tpu.reshape" {
        operands { source: VALUES }
        results { result: VALUES }
        traits { Pure }
        format "$source attr-dict `:` type($source) `->` type($result)"
        verify verify_reshape
    }

    /// Reorders the dimensions of a vector.
    op TransposeOp = "tpu.transpose" {
        operands { vector: VECTOR }
        results { result: VECTOR }
        attributes {
            /// For each dimension of the result, the one of `vector` that it is.
            permutation: &[i64],
        }
        traits { Pure, InferredResultsAreDefaults }
        format "$vector `,` $permutation attr-dict `:` type($vector) `->` type($result)"
        infer infer_transpose
        verify verify_transpose
    }

    /// Joins two or more vectors end to end along `dimension`.
    op ConcatenateOp = "tpu.concatenate" {
        operands { sources*: VALUES }
        results { output: VALUES }
        attributes { dimension: i32 }
        traits { Pure }
        format "$sources `in` $dimension attr-dict `:` type($sources) `->` type($output)"
        infer infer_concatenate
    }

    /// Picks the slices at constant `indices` along `dimension`.
    op GatherOp = "tpu.gather" {
        operands { source: VALUES }
        results { output: VALUES }
        attributes { indices: &[i32], dimension: i32 }
        traits { Pure }
        format "$source `[` $indices `]` `in` $dimension attr-dict \
                `:` type($source) `->` type($output)"
    }

    /// Picks one element of `source` for each of `indices`. An index runs over `dimensions` as if
    /// they were one, and wraps around; in the other dimensions, an element stays where it is.
    op DynamicGatherOp = "tpu.dynamic_gather" {
        operands { source: VALUES, indices: nonzero_rank_vector_of(INTEGER) }
        results { output: VALUES }
        attributes { dimensions: &[i32] }
        traits { Pure }
        format "$source `[` $indices `]` `in` $dimensions attr-dict \
                `:` type($source) `,` type($indices) `->` type($output)"
        infer infer_dynamic_gather
        verify verify_dynamic_gather
    }

    /// Moves the elements `amount` places up along `dimension`. Those that fall off the end come
    /// back at the start.
    op DynamicRotateOp = "tpu.dynamic_rotate" {
        operands { value: VALUES, amount: I32 }
        results { result: VALUES = value }
        attributes {
            dimension: Signed<i32>,
            /// How much further each slice along `stride_dimension` moves than the one before it.
            stride?: Signed<i32>,
            stride_dimension?: Signed<i32>,
        }
        traits { Pure }
        format "$value `by` $amount `dim` $dimension prop-dict attr-dict \
                `:` type($value) `,` type($amount) `->` type($result)"
        verify verify_dynamic_rotate
    }

    /// Puts a vreg together from the sublanes of two.
    op SublaneShuffleOp = "tpu.sublane_shuffle" {
        operands { lhs: VALUES, rhs: VALUES }
        results { result: VALUES = lhs }
        attributes {
            /// Where each sublane comes from. Those of `rhs` are numbered after those of `lhs`.
            pattern: &[i32],
        }
        traits { Pure, SameOperandsAndResultType }
        format "$lhs `,` $rhs `,` $pattern attr-dict \
                `:` type($lhs) `,` type($rhs) `->` type($result)"
        verify verify_sublane_shuffle
    }

    /// Turns a run of lanes into sublanes: row `i` of the result is filled with the element in lane
    /// `lane + i` of `source`, whose sublanes must all be alike.
    op BroadcastInSublanesOp = "tpu.broadcast_in_sublanes" {
        operands { source: VALUES }
        results { output: VALUES }
        attributes { lane: i32 }
        traits { Pure }
        format "$source `,` $lane attr-dict `:` type($source) `->` type($output)"
    }

    shape Relabel {
        traits { Pure }
        format "$input attr-dict `:` type($input) `->` type($output)"
    }

    /// The vector that a list of vregs holds.
    op RollVectorsOp = "tpu.roll_vectors": Relabel {
        operands { input*: VECTOR }
        results { output: VECTOR }
    }

    /// The vregs that hold a vector.
    op UnrollVectorsOp = "tpu.unroll_vectors": Relabel {
        operands { input: VECTOR }
        results { output*: VECTOR }
    }

    /// Its operand, which the compiler then takes to be laid out as this op says.
    op AssumeLayoutOp = "tpu.assume_layout": Relabel {
        operands { input: ANY }
        results { output: ANY }
    }
}

fn verify_reshape(cx: &Context, op: ReshapeOp) -> Result<()> {
    let (source, result) = (op.source(cx).ty(cx), op.result(cx).ty(cx));
    ensure!(
        source.element(cx) == result.element(cx)
            && source.element_count(cx) == result.element_count(cx),
        "the elements must keep their type and their number, but `{}` becomes `{}`",
        source.display(cx),
        result.display(cx)
    );
    Ok(())
}

fn transposed_shape(cx: &Context, op: TransposeOp) -> Result<Vec<i64>> {
    let (vector, permutation) = (op.vector(cx), op.permutation(cx));
    let (ty, sizes) = (vector.ty(cx), shape_of(cx, vector));
    check_dimensions(cx, vector, permutation)?;
    ensure!(
        permutation.len() == sizes.len(),
        "the permutation must name every dimension of `{}`, but is {permutation:?}",
        ty.display(cx)
    );
    Ok(permutation.iter().map(|&dimension| sizes[dimension as usize]).collect())
}

fn infer_transpose(cx: &mut dyn TypeInterner, op: TransposeOp) -> Result<Vec<Type>> {
    let (ty, shape) = (op.vector(cx).ty(cx), transposed_shape(cx, op)?);
    Ok(vec![ty.with_shape(cx, &shape)?])
}

fn verify_transpose(cx: &Context, op: TransposeOp) -> Result<()> {
    check_result(cx, op.result(cx), &transposed_shape(cx, op)?, element_type(cx, op.vector(cx)))
}

fn infer_concatenate(cx: &mut dyn TypeInterner, op: ConcatenateOp) -> Result<Vec<Type>> {
    let sources = op.sources(cx);
    let &[first, _, ..] = sources else {
        bail!("it joins two or more vectors, but has {}", sources.len());
    };
    let axis = dimension_of(cx, first, op.dimension(cx))?;
    let (ty, mut shape) = (first.ty(cx), shape_of(cx, first).to_vec());
    for &source in &sources[1..] {
        let sizes = shape_of(cx, source);
        ensure!(
            element_type(cx, source) == element_type(cx, first)
                && agree_outside(&shape, sizes, |dimension| dimension == axis),
            "the sources can differ only in the size of dimension {axis}, but are `{}` and `{}`",
            ty.display(cx),
            source.ty(cx).display(cx)
        );
        let Some(size) = shape[axis].checked_add(sizes[axis]) else {
            bail!("the size of dimension {axis} overflows");
        };
        shape[axis] = size;
    }
    Ok(vec![ty.with_shape(cx, &shape)?])
}

/// Whether two shapes have one rank, and differ only in dimensions that are `free`.
fn agree_outside(a: &[i64], b: &[i64], free: impl Fn(usize) -> bool) -> bool {
    a.len() == b.len() && (0..a.len()).all(|at| a[at] == b[at] || free(at))
}

fn infer_dynamic_gather(cx: &mut dyn TypeInterner, op: DynamicGatherOp) -> Result<Vec<Type>> {
    let (source, shape) = (op.source(cx).ty(cx), shape_of(cx, op.indices(cx)).to_vec());
    Ok(vec![source.with_shape(cx, &shape)?])
}

fn verify_dynamic_gather(cx: &Context, op: DynamicGatherOp) -> Result<()> {
    let (source, indices, dimensions) = (op.source(cx), op.indices(cx), op.dimensions(cx));
    check_dimensions(cx, source, dimensions)?;
    let gathered = |dimension| dimensions.iter().any(|&each| each as usize == dimension);
    ensure!(
        agree_outside(shape_of(cx, source), shape_of(cx, indices), gathered),
        "outside the dimensions {dimensions:?} the indices must have the shape of the source, \
         `{}`, but are `{}`",
        source.ty(cx).display(cx),
        indices.ty(cx).display(cx)
    );
    Ok(())
}

fn verify_dynamic_rotate(cx: &Context, op: DynamicRotateOp) -> Result<()> {
    let value = op.value(cx);
    dimension_of(cx, value, op.dimension(cx).0)?;
    match (op.stride(cx), op.stride_dimension(cx)) {
        (None, None) => Ok(()),
        (Some(Signed(stride)), Some(Signed(dimension))) => {
            ensure!(stride >= 0, "the stride cannot be negative, but is {stride}");
            dimension_of(cx, value, dimension).map(drop)
        }
        _ => bail!("`stride` and `stride_dimension` go together, but only one is given"),
    }
}

fn verify_sublane_shuffle(cx: &Context, op: SublaneShuffleOp) -> Result<()> {
    let (lhs, pattern) = (op.lhs(cx), op.pattern(cx));
    let &([sublanes, _] | [sublanes, _, _]) = shape_of(cx, lhs) else {
        bail!("a vreg has rank 2 or 3, but the operands are `{}`", lhs.ty(cx).display(cx));
    };
    ensure!(
        pattern.len() as i64 == sublanes,
        "the pattern needs an entry for each of the {sublanes} sublanes, but has {}",
        pattern.len()
    );
    match pattern.iter().find(|&&sublane| !(0..2 * sublanes).contains(&sublane.into())) {
        Some(sublane) => bail!("there is no sublane {sublane}: the operands have {}", 2 * sublanes),
        None => Ok(()),
    }
}
