//! Allocating shared memory, and moving whole tensors into it and out of it.

use smalti_ir::dialect::*;

use super::memory_rules::*;
use crate::triton::constraints::TT_TENSOR;

ops! {
    /// Allocates shared memory. It lives until a [`LocalDeallocOp`], or else until its last use.
    op LocalAllocOp = "ttg.local_alloc" {
        operands {
            /// What the memory holds at first. Without it, the result must be mutable.
            src?: TT_TENSOR,
        }
        results { result: MEMDESC }
        attributes {
            /// In bytes. Without it, the layout decides.
            alignment?: i32,
        }
        interfaces { MemoryEffects::Depending(alloc_effects) }
        format "($src^)? attr-dict `:` functional-type(operands, results)"
        verify_signature verify_alloc
    }

    /// Frees shared memory, which must not be used afterwards.
    op LocalDeallocOp = "ttg.local_dealloc" {
        operands { src: MEMDESC }
        effects { free(src) }
        format "$src attr-dict `:` type($src)"
    }

    /// Reads all of `src` into registers, in any layout.
    op LocalLoadOp = "ttg.local_load" {
        operands {
            src: MEMDESC,
            /// The wait after which the data is there.
            token?: ASYNC_TOKEN = async_token(),
        }
        results { result: TT_TENSOR }
        effects { read(src) }
        format "$src (`token` $token^)? attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_load
    }

    /// Writes a tensor over all of `dst`.
    op LocalStoreOp = "ttg.local_store" {
        operands { src: TT_TENSOR, dst: MEMDESC }
        effects { write(dst) }
        format "$src `,` $dst attr-dict `:` type($src) `->` type($dst)"
        verify_signature verify_store
    }
}

/// Memory that never changes is as good as a value, and may be merged or moved like one. That ends once
/// it has been given an address, which other allocations may use at other times.
fn alloc_effects(cx: &Context, op: Op) -> &'static [Effect] {
    const ALLOCATE: Effect = Effect::Allocate(LocalAllocOp::RESULT);
    let is_mutable = op.results(cx).any(|result| memdesc_of(cx, result).is_ok_and(|ty| ty.mutable));
    if !is_mutable && op.attr(cx, "allocation.offset").is_none() {
        &[]
    } else if op.operands(cx).is_empty() {
        &[ALLOCATE]
    } else {
        &[ALLOCATE, Effect::Initialize(LocalAllocOp::RESULT)]
    }
}

fn verify_alloc(cx: &Context, op: LocalAllocOp) -> Result<()> {
    let memdesc = memdesc_of(cx, op.result(cx))?;
    check_shared(cx, &memdesc)?;
    if let Some(src) = op.src(cx) {
        check_layout_rank(cx, &memdesc, src.ty(cx))?;
    }
    check_allocation(cx, &memdesc, op.src(cx))
}

fn verify_load(cx: &Context, op: LocalLoadOp) -> Result<()> {
    let (memdesc, tensor) = (memdesc_of(cx, op.src(cx))?, op.result(cx).ty(cx));
    check_layout_rank(cx, &memdesc, tensor)?;
    check_same_contents(cx, &memdesc, tensor)
}

fn verify_store(cx: &Context, op: LocalStoreOp) -> Result<()> {
    let (memdesc, tensor) = (memdesc_of(cx, op.dst(cx))?, op.src(cx).ty(cx));
    check_mutable(&memdesc)?;
    check_layout_rank(cx, &memdesc, tensor)?;
    check_same_contents(cx, &memdesc, tensor)
}
