//! Accesses to global memory at one pointer plus a tensor of offsets, which count elements.
//!
//! They need no tensor of pointers, and so fewer registers than those of tt.

use smalti_ir::dialect::*;

use super::buffer_syntax::{access_types, pointer_type};
use super::target::Target;
use crate::triton::constraints::{POINTER, TT_TENSOR};
use crate::triton::{MemSemantic, MemSyncScope, PointerType, PtrAddrSpace, RMWOp, cache_hints};
use crate::ttg::ops::memory_rules::{ASYNC_TOKEN, MEMDESC, async_token, memdesc_of};
use crate::ttg::ops::unnamed_memdesc;

const OFFSETS: TypeConstraint = tensor_of(&I32);
const MASK: TypeConstraint = ranked_tensor_of(&I1);

ops! {
    shape Plain {
        attributes {
            /// How the access uses the caches, such as a [`CachePolicyAttr`](crate::triton::CachePolicyAttr).
            cachePolicy?: Attr,
            /// How many neighbouring elements one instruction may move, even where the compiler cannot
            /// prove that they are aligned.
            contiguity: i32 = 1,
        }
    }

    /// Reads the value at each offset.
    op BufferLoadOp = "amdg.buffer_load": Plain {
        operands {
            ptr: POINTER,
            offsets: OFFSETS = i32_like(result),
            /// The bytes from one row to the next, as a hint to the caches.
            stride?: I32,
            /// Which offsets are read. Without it, all are.
            mask?: MASK = i1_like(result),
            /// The result where the mask is false.
            other?: TT_TENSOR = result,
        }
        results { result: TT_TENSOR }
        effects { read(ptr) }
        format "$ptr `[` $offsets `]` (`,` $mask^)? (`,` $other^)? \
                `` custom<cache_hints::hints>(ref($cachePolicy)) (`stride` `=` $stride^)? \
                `` custom<cache_hints::dictionary>(ref($cachePolicy), attr-dict) \
                `:` custom<access_types>(type($ptr), type($result))"
        generic_if has_other_without_mask
        verify_signature verify_load
        builder_results loaded_type
    }

    /// Starts to copy the value at each offset into `dest`, past the registers. It ends as a
    /// `ttg.async_copy_global_to_local` does. Only gfx942 and gfx950 have it.
    op BufferLoadToLocalOp = "amdg.buffer_load_to_local": Plain {
        operands {
            dest: MEMDESC,
            ptr: POINTER,
            offsets: OFFSETS,
            /// Which offsets are read. Without it, all are.
            mask?: MASK = i1_like(offsets),
            /// What is written where the mask is false.
            other?: TT_TENSOR,
            /// The bytes from one row to the next, as a hint to the caches.
            stride?: I32,
        }
        results { token: ASYNC_TOKEN = async_token() }
        effects { read(ptr), write(dest) }
        format "$ptr `[` $offsets `]` (`mask` `=` $mask^)? (`other` `=` $other^)? \
                (`stride` `=` $stride^)? `` custom<cache_hints::clause>($cachePolicy) \
                `into` $dest attr-dict \
                `:` custom<pointer_type>(type($ptr)) `[` type($offsets) `]` type($other) \
                `->` custom<unnamed_memdesc>(type($dest))"
        verify_signature verify_load_to_local
        verify verify_target
    }

    /// Writes a value at each offset.
    op BufferStoreOp = "amdg.buffer_store": Plain {
        operands {
            value: TT_TENSOR,
            ptr: POINTER,
            offsets: OFFSETS = i32_like(value),
            /// The bytes from one row to the next, as a hint to the caches.
            stride?: I32,
            /// Which offsets are written. Without it, all are.
            mask?: MASK = i1_like(value),
        }
        effects { write(ptr) }
        format "$value `,` $ptr `[` $offsets `]` (`,` $mask^)? \
                `` custom<cache_hints::hints>(ref($cachePolicy)) (`stride` `=` $stride^)? \
                `` custom<cache_hints::dictionary>(ref($cachePolicy), attr-dict) \
                `:` custom<access_types>(type($ptr), type($value))"
        verify_signature verify_store
    }

    shape Atomic {
        attributes {
            /// How the access orders those around it.
            sem: MemSemantic,
            /// The threads for which that order holds.
            scope: MemSyncScope,
        }
    }

    /// Combines `value` atomically into what is at each offset, and gives the old values.
    op BufferAtomicRMWOp = "amdg.buffer_atomic_rmw": Atomic {
        operands {
            ptr: POINTER,
            offsets: OFFSETS = i32_like(value),
            value: TT_TENSOR,
            /// The bytes from one row to the next, as a hint to the caches.
            stride?: I32,
            /// Which offsets are updated. Without it, all are.
            mask?: MASK = i1_like(value),
        }
        results { result: TT_TENSOR = value }
        attributes { atomic_rmw_op: RMWOp }
        effects { read(ptr), write(ptr) }
        format "$atomic_rmw_op `,` $sem `,` $scope `,` $value `,` $ptr `[` $offsets `]` (`,` $mask^)? \
                (`stride` `=` $stride^)? attr-dict \
                `:` custom<access_types>(type($ptr), type($value))"
        verify_signature verify_rmw
    }

    /// Writes `val` atomically at each offset that holds `cmp`, and gives the old values either way.
    op BufferAtomicCASOp = "amdg.buffer_atomic_cas": Atomic {
        operands {
            ptr: POINTER,
            offsets: OFFSETS = i32_like(val),
            cmp: TT_TENSOR = val,
            val: TT_TENSOR,
            /// The bytes from one row to the next, as a hint to the caches.
            stride?: I32,
        }
        results { result: TT_TENSOR = val }
        effects { read(ptr), write(ptr) }
        format "$sem `,` $scope `,` $cmp `,` $val `,` $ptr `[` $offsets `]` (`stride` `=` $stride^)? \
                attr-dict `:` custom<access_types>(type($ptr), type($val))"
        verify_signature verify_cas
    }
}

fn i32_like(cx: &mut dyn TypeInterner, ty: Type) -> Result<Type> {
    ty.with_element(cx, Type::I32)
}

/// The custom form would read `other` back as a mask.
fn has_other_without_mask(cx: &Context, op: BufferLoadOp) -> bool {
    op.other(cx).is_some() && op.mask(cx).is_none()
}

fn loaded_type(cx: &mut dyn TypeInterner, op: BufferLoadOp) -> Result<Vec<Type>> {
    let pointee = pointer_of(cx, op.ptr(cx))?.pointee;
    Ok(vec![op.offsets(cx).ty(cx).with_element(cx, pointee)?])
}

fn verify_load(cx: &Context, op: BufferLoadOp) -> Result<()> {
    check_pointee(cx, op.ptr(cx), op.result(cx).ty(cx).element_or_self(cx))
}

fn verify_load_to_local(cx: &Context, op: BufferLoadToLocalOp) -> Result<()> {
    check_pointee(cx, op.ptr(cx), memdesc_of(cx, op.dest(cx))?.element)?;
    let Some(other) = op.other(cx) else { return Ok(()) };
    let (other, offsets) = (other.ty(cx), op.offsets(cx).ty(cx));
    ensure!(
        other.shape(cx) == offsets.shape(cx) && other.encoding(cx) == offsets.encoding(cx),
        "`other` must have the shape and the layout of the offsets, but is `{}`",
        other.display(cx)
    );
    check_pointee(cx, op.ptr(cx), other.element_or_self(cx))
}

fn verify_target(cx: &Context, op: BufferLoadToLocalOp) -> Result<()> {
    let Some(target) = Target::of(cx, *op) else { return Ok(()) };
    ensure!(
        target.loads_buffers_to_local(),
        "only gfx942 and gfx950 have this op, but the target is `{target}`"
    );
    Ok(())
}

fn verify_store(cx: &Context, op: BufferStoreOp) -> Result<()> {
    check_write(cx, op.ptr(cx), op.value(cx))
}

fn verify_rmw(cx: &Context, op: BufferAtomicRMWOp) -> Result<()> {
    check_write(cx, op.ptr(cx), op.value(cx))
}

fn verify_cas(cx: &Context, op: BufferAtomicCASOp) -> Result<()> {
    check_write(cx, op.ptr(cx), op.val(cx))
}

fn pointer_of(cx: &Context, ptr: Value) -> Result<PointerType> {
    match ptr.ty(cx).cast(cx) {
        Some(pointer) => Ok(pointer),
        None => bail!("`{}` is not a pointer", ptr.ty(cx).display(cx)),
    }
}

fn check_pointee(cx: &Context, ptr: Value, element: Type) -> Result<()> {
    ensure!(
        pointer_of(cx, ptr)?.pointee == element,
        "the elements are `{}`, but the pointer is `{}`",
        element.display(cx),
        ptr.ty(cx).display(cx)
    );
    Ok(())
}

fn check_write(cx: &Context, ptr: Value, value: Value) -> Result<()> {
    check_pointee(cx, ptr, value.ty(cx).element_or_self(cx))?;
    let space = pointer_of(cx, ptr)?.address_space;
    ensure!(space == PtrAddrSpace::Global, "it can write only to global memory, not to `{space}`");
    Ok(())
}
