//! Moving vectors from and to memrefs.

use smalti_ir::dialect::*;

use super::shape::{NONZERO_RANK_VECTOR, check_same_element};
use crate::memref::access::{check_alignment, check_indices};
use crate::memref::folds::bypass_cast;
use crate::memref::strides::{Strides, check_layout};

ops! {
    /// Reads the block of `base` that starts at `indices` and has the shape of the result. If the
    /// elements of `base` are vectors, it reads one of them.
    op LoadOp = "vector.load" {
        operands { base: MEMREF, indices*: INDEX }
        results { result: VECTOR }
        attributes {
            /// Whether the data is unlikely to be used again soon.
            nontemporal?: bool = false,
            /// A power of two that divides the address, in bytes.
            alignment?: i64,
        }
        effects { read(base) }
        format "$base `[` $indices `]` \
                oilist(`alignment` `=` $alignment | `nontemporal` `=` $nontemporal) \
                attr-dict `:` type($base) `,` type($result)"
        verify_signature verify_load
        canonicalize { load_without_cast }
    }

    /// Writes a vector to the block of `base` that starts at `indices`. If the elements of `base`
    /// are vectors, it writes one of them.
    op StoreOp = "vector.store" {
        operands { value_to_store: VECTOR, base: MEMREF, indices*: INDEX }
        attributes {
            /// Whether the data is unlikely to be used again soon.
            nontemporal?: bool = false,
            /// A power of two that divides the address, in bytes.
            alignment?: i64,
        }
        effects { write(base) }
        format "$value_to_store `,` $base `[` $indices `]` \
                oilist(`alignment` `=` $alignment | `nontemporal` `=` $nontemporal) \
                attr-dict `:` type($base) `,` type($value_to_store)"
        verify_signature verify_store
        canonicalize { store_without_cast }
    }

    /// Reads from `base` where `mask` is set, and takes `pass_thru` elsewhere. Memory under an
    /// unset bit is not touched, and so may be out of bounds.
    op MaskedLoadOp = "vector.maskedload" {
        operands {
            base: MEMREF,
            indices*: INDEX,
            mask: nonzero_rank_vector_of(I1),
            pass_thru: NONZERO_RANK_VECTOR,
        }
        results { result: NONZERO_RANK_VECTOR = pass_thru }
        attributes {
            /// A power of two that divides the address, in bytes.
            alignment?: i64,
        }
        effects { read(base) }
        format "$base `[` $indices `]` `,` $mask `,` $pass_thru (`alignment` `=` $alignment^)? \
                attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)"
        verify_signature verify_masked_load
    }

    /// Writes to `base` where `mask` is set. Memory under an unset bit is not touched, and so may
    /// be out of bounds.
    op MaskedStoreOp = "vector.maskedstore" {
        operands {
            base: MEMREF,
            indices*: INDEX,
            mask: nonzero_rank_vector_of(I1),
            value_to_store: NONZERO_RANK_VECTOR,
        }
        attributes {
            /// A power of two that divides the address, in bytes.
            alignment?: i64,
        }
        effects { write(base) }
        format "$base `[` $indices `]` `,` $mask `,` $value_to_store \
                (`alignment` `=` $alignment^)? \
                attr-dict `:` type($base) `,` type($mask) `,` type($value_to_store)"
        verify_signature verify_masked_store
    }
}

fn verify_load(cx: &Context, op: LoadOp) -> Result<()> {
    check_alignment(op.alignment(cx))?;
    check_indices(cx, op.base(cx), op.indices(cx))?;
    check_block(cx, op.base(cx).ty(cx), op.result(cx).ty(cx))
}

fn verify_store(cx: &Context, op: StoreOp) -> Result<()> {
    check_alignment(op.alignment(cx))?;
    check_indices(cx, op.base(cx), op.indices(cx))?;
    check_block(cx, op.base(cx).ty(cx), op.value_to_store(cx).ty(cx))
}

fn verify_masked_load(cx: &Context, op: MaskedLoadOp) -> Result<()> {
    check_alignment(op.alignment(cx))?;
    check_indices(cx, op.base(cx), op.indices(cx))?;
    check_masked(cx, op.base(cx).ty(cx), op.mask(cx).ty(cx), op.result(cx).ty(cx))
}

fn verify_masked_store(cx: &Context, op: MaskedStoreOp) -> Result<()> {
    check_alignment(op.alignment(cx))?;
    check_indices(cx, op.base(cx), op.indices(cx))?;
    check_masked(cx, op.base(cx).ty(cx), op.mask(cx).ty(cx), op.value_to_store(cx).ty(cx))
}

/// Checks that `vector` can be a block of `memref`.
fn check_block(cx: &Context, memref: Type, vector: Type) -> Result<()> {
    check_strides(cx, memref, vector)?;
    ensure!(
        vector.shape_or_empty(cx).len() <= memref.shape_or_empty(cx).len(),
        "`{}` has more dimensions than `{}`",
        vector.display(cx),
        memref.display(cx)
    );
    let element = memref.element_or_self(cx);
    if !element.is_vector(cx) {
        return check_same_element(cx, ("vector", vector), ("memref", memref));
    }
    ensure!(
        vector == element,
        "the vector must be one element of the memref, `{}`, but is `{}`",
        element.display(cx),
        vector.display(cx)
    );
    Ok(())
}

fn check_masked(cx: &Context, memref: Type, mask: Type, vector: Type) -> Result<()> {
    check_strides(cx, memref, vector)?;
    check_same_element(cx, ("vector", vector), ("memref", memref))?;
    ensure!(
        mask.shape(cx) == vector.shape(cx),
        "the mask must have the shape of the vector, `{}`, but is `{}`",
        vector.display(cx),
        mask.display(cx)
    );
    Ok(())
}

/// Rows must be contiguous, unless only one element moves, and no dimension may run backwards.
fn check_strides(cx: &Context, memref: Type, vector: Type) -> Result<()> {
    if memref.layout(cx).is_none() {
        return Ok(());
    }
    check_layout(cx, memref)?;
    let strides = Strides::of(cx, memref).map(|layout| layout.strides);
    let strides = strides.as_deref();
    ensure!(
        !strides.unwrap_or_default().iter().any(|&stride| stride < 0 && stride != DYNAMIC),
        "the memref cannot have a negative stride, but is `{}`",
        memref.display(cx)
    );
    let is_single = !vector.is_scalable(cx) && vector.element_count(cx) == Some(1);
    ensure!(
        is_single || matches!(strides, Some([] | [.., 1])),
        "the last dimension of the memref must have the stride 1, but it is `{}`",
        memref.display(cx)
    );
    Ok(())
}

fn load_without_cast(r: &mut Rewriter, op: LoadOp) -> Result<()> {
    bypass_cast(r, *op, LoadOp::BASE)
}

fn store_without_cast(r: &mut Rewriter, op: StoreOp) -> Result<()> {
    bypass_cast(r, *op, StoreOp::BASE)
}
