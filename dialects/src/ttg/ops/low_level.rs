//! Ops that show the machine: assembly, the number of a warp, and scratch memory.

use smalti_ir::dialect::*;

use super::memory_rules::MEMDESC;
use crate::triton::constraints::{POINTER, TT_VALUE};
use crate::triton::rules::value_types;
use crate::ttg::{Layout, LayoutKind};

const ASM_OPERAND: TypeConstraint = TypeConstraint::any_of(&[TT_VALUE, MEMDESC]);

ops! {
    /// Runs a piece of the target's assembly once in each thread. A tensor stands for all the registers
    /// that the thread has of it, and a memdesc for its address.
    op InlineAsmOp = "ttg.inline_asm" {
        operands { args*: ASM_OPERAND }
        results { result*: TT_VALUE }
        attributes {
            asm_string: &str,
            /// The registers of the results and the operands, in LLVM's notation.
            constraints: &str,
            /// Whether the code does nothing but compute its results.
            pure: bool,
        }
        builder_defaults { pure = false }
        interfaces { MemoryEffects::Depending(asm_effects), Speculatable::new(is_pure) }
        format "$asm_string attr-dict ($args^)? `:` functional-type($args, $result)"
        verify_signature verify_inline_asm
    }

    /// The number of the warp that runs it, within its thread block.
    op WarpIdOp = "ttg.warp_id" {
        results { result: I32 }
        attributes {
            /// Whether to leave out the instruction that tells NVIDIA's assembler that all lanes get the
            /// same number.
            omitUniformHint?: (),
        }
        traits { Pure }
        format "attr-dict"
    }

    /// Reserves global memory for this program alone, and gives its address.
    op GlobalScratchAllocOp = "ttg.global_scratch_alloc" {
        results { result: POINTER }
        attributes {
            nbytes: i32,
            /// In bytes.
            alignment: i32,
            /// Whether the memory is for a tool, such as a profiler, and comes from that tool's allocator.
            third_party_allocation?: (),
            /// Whether the memory holds a sanitizer's state for all thread blocks of the program.
            shared_cluster_state?: (),
        }
        effects { allocate(result) }
        format "attr-dict `:` type($result)"
    }
}

fn is_pure(cx: &Context, op: Op) -> bool {
    op.property(cx, InlineAsmOp::PURE) == Some(Attr::TRUE)
}

fn asm_effects(cx: &Context, op: Op) -> &'static [Effect] {
    if is_pure(cx, op) { &[] } else { &[Effect::Read(None), Effect::Write(None)] }
}

fn verify_inline_asm(cx: &Context, op: InlineAsmOp) -> Result<()> {
    for ty in value_types(cx, *op) {
        ensure!(
            !(op.pure(cx) && MEMDESC.accepts(cx, ty)),
            "code that takes a memdesc cannot be `pure`"
        );
        let kind = Layout::of_type(cx, ty).map(Layout::kind);
        ensure!(
            !ty.is_tensor(cx) || kind == Some(LayoutKind::Distributed),
            "each tensor needs a layout that says which thread has which element, but `{}` has none",
            ty.display(cx)
        );
    }
    Ok(())
}
