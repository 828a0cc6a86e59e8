//! The tt dialect, and launching Triton kernels.

mod atomic;
mod block_pointer;
mod descriptor;
mod dot;
mod elementwise;
mod hints;
mod launch;
mod libdevice;
mod memory;
mod program;
mod reduce;
mod regions;
mod shape;

pub(crate) use launch::complete_arguments;
pub use launch::{Triton, triton};
pub(crate) use libdevice::library_call;
use smalti_dialects::triton::{Fp4E2M1x2Type, PointerType};

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    let parts = [
        atomic::meanings,
        block_pointer::meanings,
        descriptor::meanings,
        dot::meanings,
        elementwise::meanings,
        memory::meanings,
        program::meanings,
        reduce::meanings,
        shape::meanings,
    ];
    let mut meanings = meanings
        .with_type(|_, _: PointerType| Shaped::new(ElementType::INDEX, []))
        .with_type(|_, _: Fp4E2M1x2Type| Shaped::new(ElementType::Integer(8), []))
        .after_each_op(hints::check_op);
    for dialect in ["amdg", "gluon", "rocdl", "ttg", "ttng"] {
        meanings = meanings.explain_missing(
            dialect,
            "it belongs to TTGIR, which the interpreter does not run; run the kernel's TTIR instead",
        );
    }
    parts.iter().fold(meanings, |meanings, add| add(meanings))
}

/// The size in bytes of what a pointer, or a tensor of them, points to. A block pointer has none.
fn pointee_size(cx: &smalti_ir::Context, ty: smalti_ir::Type) -> Option<usize> {
    let pointee = ty.element_or_self(cx).cast::<PointerType>(cx)?.pointee;
    if pointee.is_tensor(cx) {
        return None;
    }
    Some(ElementType::of(cx, pointee).map_or(1, ElementType::size))
}
