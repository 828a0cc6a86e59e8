//! Simplifying casts, and pointer arithmetic that goes through them.

use smalti_ir::dialect::*;
use smalti_ir::{Number, Scalar, Typed};

use super::{
    AnnotateOp, BitcastOp, FpToFpOp, IntToPtrOp, PointerType, PtrToIntOp, addptr, bitcast,
};
use crate::arith;

pub fn fold_annotate(cx: &mut Context, op: AnnotateOp) -> Option<Value> {
    (op.discardable_attrs(cx) == Dictionary::EMPTY).then(|| op.src(cx))
}

pub fn fold_bitcast(cx: &mut Context, op: BitcastOp) -> Option<Value> {
    Some(op.src(cx)).filter(|src| src.ty(cx) == op.result(cx).ty(cx))
}

/// Of the constants only zero is converted, since the targets differ in how they saturate.
pub fn fold_fp_to_fp(cx: &mut Context, op: FpToFpOp) -> Option<Folded> {
    let (src, ty) = (op.src(cx), op.result(cx).ty(cx));
    if src.ty(cx) == ty {
        return Some(src.into());
    }
    let Scalar::Float(value) = src.constant(cx)?.cast(cx)? else { return None };
    if !value.is_zero() {
        return None;
    }
    let kind = ty.element_or_self(cx).float_kind(cx)?;
    Scalar::Float(value.checked_convert(kind)?).into_typed_attr(cx, ty).ok().map(Folded::from)
}

fn pointer_type(cx: &Context, value: Value) -> Option<PointerType> {
    value.ty(cx).element_or_self(cx).cast(cx)
}

/// A pointer that comes back from an integer is the pointer that it was, which the compiler knows
/// more about.
pub fn skip_address(r: &mut Rewriter, op: IntToPtrOp) -> Result<()> {
    let Some(address) = op.src(r).defined_by::<PtrToIntOp>(r) else { return Ok(()) };
    let (pointer, result) = (address.src(r), op.result(r));
    let space = |value| pointer_type(r, value).map(|ty| ty.address_space);
    if space(pointer) != space(result) {
        return Ok(());
    }
    let cast = bitcast(pointer, result.ty(r)).build(r)?;
    r.replace(op, &[cast])
}

/// Adding the size of some elements to an address moves the pointer by as many.
pub fn offset_pointer(r: &mut Rewriter, op: IntToPtrOp) -> Result<()> {
    let Some((pointer, elements)) = as_pointer_offset(r, op) else { return Ok(()) };
    let offset = arith::constant(Typed(elements, op.src(r).ty(r))).build(r)?;
    let moved = addptr(pointer, offset).build(r)?;
    r.replace(op, &[moved])
}

fn as_pointer_offset(cx: &Context, op: IntToPtrOp) -> Option<(Value, i128)> {
    let sum = op.src(cx).defined_by::<arith::AddIOp>(cx)?;
    let pointer = sum.lhs(cx).defined_by::<PtrToIntOp>(cx)?.src(cx);
    let Number::Integer(bytes) = sum.rhs(cx).constant(cx)?.cast(cx)? else { return None };
    // Elements of any other width may be padded in memory.
    let width @ (8 | 16 | 32 | 64) = pointer_type(cx, pointer)?.pointee.width(cx)? else {
        return None;
    };
    let size = i128::from(width / 8);
    (pointer.ty(cx) == op.result(cx).ty(cx) && bytes % size == 0).then_some((pointer, bytes / size))
}
