//! Other views of the memory behind a memdesc. None of these ops reads or writes it.

use smalti_ir::dialect::*;

use super::memory_rules::MEMDESC;
use super::reinterpret_rules::verify_reinterpret;
use super::view_inference::{transposed_type, verify_reshape, verify_trans};
use super::view_rules::{indexed_type, verify_index, verify_subslice};
use crate::shaped::is_identity;

ops! {
    shape View {
        operands { src: MEMDESC }
        results { result: MEMDESC }
        traits { Pure }
        format "$src attr-dict `:` type($src) `->` type($result)"
    }

    /// `src[index]`, which lacks the first dimension. It usually picks one of a pipeline's buffers.
    op MemDescIndexOp = "ttg.memdesc_index": View {
        operands { index: I32 }
        format "$src `[` $index `]` attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_index
        builder_results indexed_type
    }

    /// The part of `src` that starts at `offsets` and has the result's shape.
    op MemDescSubsliceOp = "ttg.memdesc_subslice": View {
        attributes {
            /// For each dimension that the layout covers, a multiple of the result's size.
            offsets: &[i32],
        }
        format "$src `[` custom<offsets>($offsets) `]` attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_subslice
    }

    /// `src` with its dimensions in another order. Only the layout changes.
    op MemDescTransOp = "ttg.memdesc_trans": View {
        attributes {
            /// For each dimension of the result, which of `src` it is.
            order: &[i32],
        }
        verify_signature verify_trans
        builder_results transposed_type
        fold fold_trans
    }

    /// The elements of `src` in row-major order, in another shape. Only the layout changes, and
    /// [`MemDescType::reshaped`](crate::ttg::MemDescType::reshaped) gives the result's type.
    op MemDescReshapeOp = "ttg.memdesc_reshape": View {
        verify_signature verify_reshape
    }

    /// The bytes of `src`, or the first of them, as elements of another type, shape or layout.
    op MemDescReinterpretOp = "ttg.memdesc_reinterpret": View {
        verify_signature verify_reinterpret
        fold fold_reinterpret
    }
}

fn fold_trans(cx: &mut Context, op: MemDescTransOp) -> Option<Value> {
    // The result may spell the same layout in another way, and its users need that type.
    let is_same_type = op.src(cx).ty(cx) == op.result(cx).ty(cx);
    (is_same_type && is_identity(op.order(cx))).then(|| op.src(cx))
}

fn fold_reinterpret(cx: &mut Context, op: MemDescReinterpretOp) -> Option<Value> {
    (op.src(cx).ty(cx) == op.result(cx).ty(cx)).then(|| op.src(cx))
}

/// `0, 32`
mod offsets {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, field: AttrField) -> Result<()> {
        let offsets: Vec<i32> = p.parse_separated(|p| p.parse_integer_as())?;
        p.set_property(field, offsets.as_slice())
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: AttrField) {
        let offsets: &[i32] = op.property_as(cx, field).unwrap_or_default();
        out.write_list(offsets, |out, &offset| out.write_integer(offset.into()));
    }
}
