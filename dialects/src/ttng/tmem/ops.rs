//! The ops on tensor memory. Their tokens only tell the compiler in which order the accesses to a buffer come.

use smalti_ir::dialect::*;

use super::op_rules::*;
use super::subslice::{subslice_dict, verify_subslice};
use crate::ttg::MemDescType;
use crate::ttng::rules::*;
use crate::ttng::syntax::{takes_token_only, token};
use crate::ttng::{TMEMLoadReduceModifier, TMEMWaitKind};

ops! {
    /// Allocates tensor memory, which lasts until its last use or a `ttg.local_dealloc`.
    op TMEMAllocOp = "ttng.tmem_alloc" {
        operands {
            /// What it holds at first. Without this, it must be mutable.
            src?: TT_TENSOR,
        }
        results {
            result: MEMDESC,
            /// Stands for the allocation, as the first access.
            token?: ASYNC_TOKEN,
        }
        traits { NamedResults }
        interfaces { MemoryEffects::Depending(alloc_effects) }
        format "($src^)? attr-dict `:` functional-type(operands, results)"
        verify_signature verify_alloc
        verify verify_has_tensor_memory
        verify verify_register_limit
    }

    /// Reads all of `src` into registers. Only a few layouts of the result can be had.
    op TMEMLoadOp = "ttng.tmem_load" {
        operands {
            src: MEMDESC,
            /// The token of the access to `src` that comes before this one.
            dep?: ASYNC_TOKEN = async_token(),
        }
        results {
            result: TT_TENSOR,
            /// Stands for this access.
            token?: ASYNC_TOKEN,
            /// The least or the greatest element of each row, as `redOp` says.
            red?: TT_TENSOR,
        }
        attributes {
            redOp?: TMEMLoadReduceModifier,
            /// Whether `red` is of the absolute values.
            abs?: bool,
            /// Whether a NaN in a row makes its element of `red` NaN. If not, it is passed over.
            NaN?: bool,
        }
        traits { NamedResults }
        effects { read(src) }
        format "$src `` custom<token>($dep, type($token)) attr-dict `:` type($src) `->` type($result) (`,` type($red)^)?"
        generic_if takes_token_only
        verify_signature verify_load
        verify verify_has_tensor_memory
        verify verify_register_limit
    }

    /// Writes `src` to all of `dst`. Only a few layouts of `src` will do.
    op TMEMStoreOp = "ttng.tmem_store" {
        operands {
            dst: MEMDESC,
            /// The token of the access to `dst` that comes before this one.
            dep?: ASYNC_TOKEN = async_token(),
            src: TT_TENSOR,
            /// Whether it happens at all.
            pred: I1,
        }
        results {
            /// Stands for this access.
            token?: ASYNC_TOKEN,
        }
        effects { write(dst) }
        format "$src `,` $dst `` custom<token>($dep, type($token)) `,` $pred attr-dict `:` type($src) `->` type($dst)"
        generic_if takes_token_only
        verify_signature verify_store
        verify verify_has_tensor_memory
        verify verify_register_limit
        canonicalize { erase_if_disabled }
    }

    /// Waits until the warp's own loads from tensor memory, or its stores to it, are done.
    op TMEMWaitOp = "ttng.tmem_wait" {
        attributes { kind: TMEMWaitKind }
        format "$kind attr-dict"
        verify verify_has_tensor_memory
    }

    /// Starts to copy from shared memory to tensor memory. A `ttng.tc_gen5_commit` tells when it is done, and
    /// later products wait for it by themselves.
    op TMEMCopyOp = "ttng.tmem_copy" {
        operands { src: MEMDESC, dst: MEMDESC }
        effects { read(src), write(dst) }
        format "$src `,` $dst attr-dict `:` type(operands)"
        verify_signature verify_copy
        verify verify_has_tensor_memory
    }

    /// A view of the part of `src` that starts at `offset` along the axis `dim`. Its type gives its length.
    op TMEMSubSliceOp = "ttng.tmem_subslice" {
        operands { src: MEMDESC }
        results { result: MEMDESC }
        attributes { offset: i32, dim: i32 = 1 }
        traits { Pure }
        format "$src `` custom<subslice_dict>(ref($offset), attr-dict) `:` type($src) `->` type($result)"
        verify_signature verify_subslice
        verify verify_has_tensor_memory
    }
}

/// Memory that never changes is as good as a value, until it has been given an address.
fn alloc_effects(cx: &Context, op: Op) -> &'static [Effect] {
    const EFFECTS: &[Effect] =
        &[Effect::Allocate(TMEMAllocOp::RESULT), Effect::Initialize(TMEMAllocOp::RESULT)];
    let memdesc = op.results(cx).next().and_then(|result| result.ty(cx).cast::<MemDescType>(cx));
    if memdesc.is_some_and(|memdesc| !memdesc.mutable)
        && op.attr(cx, "tensor_memory_col_offset").is_none()
    {
        return &[];
    }
    if op.operands(cx).is_empty() { &EFFECTS[..1] } else { EFFECTS }
}
