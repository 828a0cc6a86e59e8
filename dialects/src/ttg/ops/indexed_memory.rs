//! Reading and writing shared memory at indices that are computed.
//!
//! Each element of `indices` picks the element of the memdesc that has the same position, except that
//! along `axis` it has that index.

use smalti_ir::dialect::*;

use super::memory_rules::*;
use crate::triton::RMWOp;
use crate::triton::constraints::{TT_INTEGER, TT_TENSOR};
use crate::ttg::MemDescType;

const INDICES: TypeConstraint = ranked_tensor_of(&TT_INTEGER);

ops! {
    /// Reads the elements of `src` that `indices` picks along `axis`. In two dimensions and along the
    /// first, `result[i, j]` is `src[indices[i, j], j]`.
    op LocalGatherOp = "ttg.local_gather" {
        operands {
            src: MEMDESC,
            indices: INDICES,
            /// The wait after which the data is there.
            token?: ASYNC_TOKEN = async_token(),
        }
        results { result: TT_TENSOR }
        attributes { axis: i32 }
        effects { read(src) }
        format "$src `[` $indices `]` (`token` $token^)? attr-dict \
                `:` type($src) `,` type($indices) `->` type($result)"
        verify_signature verify_gather
        builder_results gathered_type
    }

    /// Writes `values` to the elements of `dst` that a [`LocalGatherOp`] would read.
    op LocalScatterOp = "ttg.local_scatter" {
        operands {
            dst: MEMDESC,
            values: TT_TENSOR,
            indices: INDICES,
            /// The wait after which the memory may be written.
            token?: ASYNC_TOKEN = async_token(),
        }
        attributes { axis: i32 }
        effects { write(dst) }
        format "$dst `[` $indices `]` `,` $values (`token` $token^)? attr-dict \
                `:` type($dst) `,` type($indices) `,` type($values)"
        verify_signature verify_scatter
    }

    /// Atomically combines `values` into the elements of `dst` that a [`LocalGatherOp`] would read, and
    /// gives what they held before.
    op LocalAtomicScatterRMWOp = "ttg.local_atomic_scatter_rmw" {
        operands {
            dst: MEMDESC,
            values: TT_TENSOR,
            indices: INDICES,
            /// Which elements take part. For the others, the result is undefined.
            mask?: tensor_of(I1) = i1_like(values),
        }
        results { result: TT_TENSOR = values }
        attributes { atomic_rmw_op: RMWOp, axis: i32 }
        effects { read(dst), write(dst) }
        format "$atomic_rmw_op `,` $dst `[` $indices `]` `,` $values (`,` $mask^)? attr-dict \
                `:` functional-type(operands, results)"
        verify_signature verify_atomic_scatter
    }
}

fn gathered_type(cx: &mut dyn TypeInterner, op: LocalGatherOp) -> Result<Vec<Type>> {
    let (element, indices) = (memdesc_of(cx, op.src(cx))?.element, op.indices(cx).ty(cx));
    Ok(vec![indices.with_element(cx, element)?])
}

fn verify_gather(cx: &Context, op: LocalGatherOp) -> Result<()> {
    let memdesc = memdesc_of(cx, op.src(cx))?;
    check_access(cx, &memdesc, op.indices(cx), op.axis(cx), op.result(cx))
}

/// Triton lets this op write to memory that is not mutable.
fn verify_scatter(cx: &Context, op: LocalScatterOp) -> Result<()> {
    let memdesc = memdesc_of(cx, op.dst(cx))?;
    check_access(cx, &memdesc, op.indices(cx), op.axis(cx), op.values(cx))
}

fn verify_atomic_scatter(cx: &Context, op: LocalAtomicScatterRMWOp) -> Result<()> {
    let (memdesc, values) = (memdesc_of(cx, op.dst(cx))?, op.values(cx));
    check_mutable(&memdesc)?;
    let element = values.ty(cx).element_or_self(cx);
    ensure!(
        element.is_integer(cx) || element.is_float(cx),
        "the values must be integers or floats, but are `{}`",
        element.display(cx)
    );
    check_layout_rank(cx, &memdesc, values.ty(cx))?;
    check_access(cx, &memdesc, op.indices(cx), op.axis(cx), values)
}

/// `values` are those that are read or written.
fn check_access(
    cx: &Context,
    memdesc: &MemDescType,
    indices: Value,
    axis: i32,
    values: Value,
) -> Result<()> {
    check_shared(cx, memdesc)?;
    let (indices, values) = (indices.ty(cx), values.ty(cx));
    ensure!(
        indices.shape(cx) == values.shape(cx) && indices.encoding(cx) == values.encoding(cx),
        "the indices and the values must have one shape and one layout, but `{}` and `{}` differ",
        indices.display(cx),
        values.display(cx)
    );
    let (rank, found) = (memdesc.shape.len(), indices.shape_or_empty(cx).len());
    ensure!(found == rank, "the indices must have the memdesc's rank, {rank}, but have {found}");
    ensure!(
        usize::try_from(axis).is_ok_and(|axis| axis < rank),
        "the axis must be one of the memdesc's {}, but is {axis}",
        counted(rank, "dimension")
    );
    check_same_element(cx, memdesc, values)
}
