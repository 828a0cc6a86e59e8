//! Reading shared memory in ways that ttg has no op for.

use smalti_ir::dialect::*;

use crate::triton::cache_hints;
use crate::triton::constraints::{POINTER, TT_TENSOR};
use crate::ttg::ops::memory_rules::{ASYNC_TOKEN, MEMDESC, async_token, memdesc_of};
use crate::ttg::{DotOperandAttr, Layout};

ops! {
    /// Starts to copy each element of `src` to its pointer. It ends as a
    /// `ttg.async_copy_global_to_local` does.
    op AsyncCopyLocalToGlobalOp = "amdg.async_copy_local_to_global" {
        operands {
            src: MEMDESC,
            dst: ranked_tensor_of(POINTER),
            /// Which pointers are written. Without it, all are.
            mask?: tensor_of(I1) = i1_like(dst),
        }
        results { token: ASYNC_TOKEN = async_token() }
        attributes {
            /// How the writes use the caches, such as a [`CachePolicyAttr`](crate::triton::CachePolicyAttr).
            cachePolicy?: Attr,
            /// How many neighbouring elements one instruction may copy, even where the compiler cannot
            /// prove that they are aligned.
            contiguity: i32 = 1,
        }
        effects { read(src), write(dst) }
        format "$src `,` $dst (`mask` $mask^)? `` custom<cache_hints::clause>($cachePolicy) attr-dict \
                `:` type($src) `->` type($dst)"
        verify_signature verify_copy
    }

    /// Reads an operand of a product whose bytes each hold two floats of 4 bits, and pairs those up anew.
    ///
    /// In memory, the two are neighbours along M or N. In the result they are neighbours along K, so
    /// that dimension halves and the other doubles.
    op LocalLoadPackedTransposedOp = "amdg.local_load_packed_transposed" {
        operands {
            src: MEMDESC,
            /// Of the wait after which `src` holds the data.
            token?: ASYNC_TOKEN = async_token(),
        }
        results { result: TT_TENSOR }
        effects { read(src) }
        format "$src (`token` $token^)? attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_packed_load
    }
}

fn verify_copy(cx: &Context, op: AsyncCopyLocalToGlobalOp) -> Result<()> {
    let space = memdesc_of(cx, op.src(cx))?.memory_space;
    ensure!(
        crate::ttg::SharedMemoryAttr::accepts(cx, space),
        "the source must be in shared memory, but is in `{}`",
        space.display(cx)
    );
    Ok(())
}

fn verify_packed_load(cx: &Context, op: LocalLoadPackedTransposedOp) -> Result<()> {
    let (src, result) = (memdesc_of(cx, op.src(cx))?, op.result(cx).ty(cx));
    let operand = result.encoding(cx).and_then(|layout| layout.cast::<DotOperandAttr>(cx));
    let Some(DotOperandAttr { op_idx, .. }) = operand else {
        bail!("the result must have a `#ttg.dot_op` layout, but is `{}`", result.display(cx));
    };

    // A third dimension counts matrices, and comes first.
    let rows = usize::from(src.shape.len() == 3);
    let (outer, k) = if op_idx == 0 { (rows, rows + 1) } else { (rows + 1, rows) };
    let order = Layout::required(cx, src.encoding)?.order(cx, src.buffer_shape(cx))?;
    ensure!(
        order == [outer - rows, k - rows] || rows == 1 && order == [outer, k, 0],
        "in memory, dimension {outer} must vary fastest and then dimension {k}, but the order is {order:?}"
    );

    let mut packed = result.shape_or_empty(cx).to_vec();
    if packed.len() > rows + 1 {
        packed[outer] /= 2;
        packed[k] = packed[k].saturating_mul(2);
    }
    ensure!(
        packed == src.shape,
        "the result must have twice the source's size in dimension {outer} and half in dimension {k}, \
         but the two have the shapes {:?} and {:?}",
        result.shape_or_empty(cx),
        src.shape
    );
    Ok(())
}
