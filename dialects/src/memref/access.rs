//! Reading and writing memory.

use smalti_ir::dialect::*;

use super::ANY_RANK_MEMREF;
use super::folds::{load_without_cast, simplify_copy, store_without_cast};

ops! {
    /// Reads the element at `indices`, which must be in bounds.
    op LoadOp = "memref.load" {
        operands { memref: MEMREF, indices*: INDEX }
        results { result: ANY = element_of(memref) }
        attributes {
            /// Whether the data is unlikely to be used again soon.
            nontemporal?: bool = false,
            /// A power of two that divides the address, in bytes.
            alignment?: i64,
            /// Whether the element is the same whenever it can be read.
            invariant?: bool = false,
        }
        effects { read(memref) }
        format "$memref `[` $indices `]` \
                oilist(`alignment` `(` $alignment `)` | `nontemporal` `(` $nontemporal `)` \
                       | `invariant` `(` $invariant `)`) \
                attr-dict `:` type($memref)"
        verify_signature verify_load
        canonicalize { load_without_cast }
    }

    /// Writes the element at `indices`, which must be in bounds.
    op StoreOp = "memref.store" {
        operands { value: ANY = element_of(memref), memref: MEMREF, indices*: INDEX }
        attributes {
            /// Whether the data is unlikely to be used again soon.
            nontemporal?: bool = false,
            /// A power of two that divides the address, in bytes.
            alignment?: i64,
        }
        effects { write(memref) }
        format "$value `,` $memref `[` $indices `]` \
                oilist(`alignment` `(` $alignment `)` | `nontemporal` `(` $nontemporal `)`) \
                attr-dict `:` type($memref)"
        verify_signature verify_store
        canonicalize { store_without_cast }
    }

    /// Copies every element of `source` to `target`. Their layouts and memory spaces may differ.
    op CopyOp = "memref.copy" {
        operands { source: ANY_RANK_MEMREF, target: ANY_RANK_MEMREF }
        traits { SameOperandsElementType, SameOperandsShape }
        effects { read(source), write(target) }
        format "$source `,` $target attr-dict `:` type($source) `to` type($target)"
        canonicalize { simplify_copy }
    }
}

fn verify_load(cx: &Context, op: LoadOp) -> Result<()> {
    check_alignment(op.alignment(cx))?;
    check_indices(cx, op.memref(cx), op.indices(cx))
}

fn verify_store(cx: &Context, op: StoreOp) -> Result<()> {
    check_alignment(op.alignment(cx))?;
    check_indices(cx, op.memref(cx), op.indices(cx))
}

pub(crate) fn check_alignment(alignment: Option<i64>) -> Result<()> {
    let Some(bytes) = alignment else { return Ok(()) };
    ensure!(
        u64::try_from(bytes).is_ok_and(u64::is_power_of_two),
        "the alignment must be a power of two, but is {bytes}"
    );
    Ok(())
}

pub(crate) fn check_indices(cx: &Context, memref: Value, indices: &[Value]) -> Result<()> {
    let ty = memref.ty(cx);
    ensure!(
        indices.len() == ty.shape_or_empty(cx).len(),
        "it needs an index for each dimension of `{}`, but has {}",
        ty.display(cx),
        indices.len()
    );
    Ok(())
}
