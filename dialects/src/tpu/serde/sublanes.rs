//! The sublane mask of `tpu.load` and `tpu.store`, which version 23 made an operand.
//!
//! Here it stays an attribute wherever it is constant. Any other mask is an operand of
//! `tpu.load_sublanes` or `tpu.store_sublanes`, which have the operands of the newer form.

use smalti_ir::dialect::*;
use smalti_ir::{DenseElements, Scalar};

use super::serialized_op::SerializedOp;

const MASK: &str = "sublane_mask";

/// The place of the mask among the operand segments of a store.
const SEGMENT: usize = 3;

/// A splat of a few bytes could otherwise ask for an attribute of any size.
const MOST_SUBLANES: i64 = 1 << 10;

pub(super) fn has_mask_operand(cx: &Context, op: SerializedOp) -> bool {
    op.attr(cx, MASK).is_none() && op.operands(cx).iter().skip(1).any(|it| it.ty(cx).is_vector(cx))
}

/// Reads an op whose mask is an operand.
pub(super) fn read_mask_operand(cx: &mut Context, op: SerializedOp) -> Result<()> {
    if fold_mask(cx, op)? {
        return Ok(());
    }
    op.rename(cx, if is_store(cx, op) { "tpu.store_sublanes" } else { "tpu.load_sublanes" })
}

pub(super) fn require_constant_mask(cx: &mut Context, op: SerializedOp) -> Result<()> {
    ensure!(fold_mask(cx, op)?, "a sublane mask that is not a constant");
    Ok(())
}

/// Gives any of the four ops the form and the name that it has from version 23 on.
pub(super) fn write_mask_operand(cx: &mut Context, op: SerializedOp) -> Result<()> {
    if op.plain_name(cx).ends_with("_sublanes") {
        return op.rename(cx, short_name(cx, op));
    }
    let bits = op.required::<&[bool]>(cx, MASK)?.to_vec();
    ensure!(!bits.is_empty(), "an empty sublane mask");
    let ty = Type::vector(cx, &[bits.len() as i64], Type::I1)?;
    let value = DenseElements::from_bytes(cx, ty, bits.into_iter().map(u8::from).collect())?;
    let (constant, mask) = op.prepend(cx, "arith.constant", &[], ty)?;
    constant.set_attr(cx, "value", value)?;
    op.remove_attr(cx, MASK)?;
    if is_store(cx, op) {
        let mut segments = op.segments(cx, SEGMENT + 1)?;
        segments.insert(SEGMENT, vec![mask]);
        op.set_segments(cx, &segments)
    } else {
        let operands = [op.operands(cx), &[mask]].concat();
        op.set_operands(cx, &operands)
    }
}

/// Makes a mask operand the attribute if it is a constant, and says whether it is.
fn fold_mask(cx: &mut Context, op: SerializedOp) -> Result<bool> {
    let is_store = is_store(cx, op);
    let mut segments = if is_store {
        op.segments(cx, SEGMENT + 2)?
    } else {
        let (others, last) = op.operands(cx).split_at(op.operands(cx).len().saturating_sub(1));
        vec![others.to_vec(), last.to_vec()]
    };
    let [mask] = segments.remove(if is_store { SEGMENT } else { 1 })[..] else {
        bail!("the op must have one sublane mask")
    };
    let Some((constant, bits)) = constant_bits(cx, mask) else { return Ok(false) };
    op.rename(cx, short_name(cx, op))?;
    op.set_attr(cx, MASK, &bits[..])?;
    if is_store {
        op.set_segments(cx, &segments)?;
    } else {
        op.set_operands(cx, &segments[0])?;
    }
    if !mask.has_uses(cx) {
        constant.erase(cx)?;
    }
    Ok(true)
}

/// The constant that defines `mask`, and its elements.
fn constant_bits(cx: &Context, mask: Value) -> Option<(Op, Vec<bool>)> {
    let (constant, ty) = (mask.defining_op(cx)?, mask.ty(cx));
    let is_constant = SerializedOp(constant).plain_name(cx) == "arith.constant"
        && constant.results(cx).len() == 1
        && constant.regions(cx).is_empty();
    let is_mask = ty.is_vector(cx) && !ty.is_scalable(cx) && ty.element(cx) == Some(Type::I1);
    let &[count @ 1..=MOST_SUBLANES] = ty.shape_or_empty(cx) else { return None };
    let AttrKind::DenseElements(elements) = constant.attr(cx, "value")?.kind(cx) else {
        return None;
    };
    if !is_constant || !is_mask || elements.ty() != ty {
        return None;
    }
    let is_set = |at| matches!(elements.scalar(at), Some(Scalar::Integer(bit)) if !bit.is_zero());
    Some((constant, (0..count as usize).map(is_set).collect()))
}

fn is_store(cx: &Context, op: SerializedOp) -> bool {
    op.plain_name(cx).starts_with("tpu.store")
}

fn short_name(cx: &Context, op: SerializedOp) -> &'static str {
    if is_store(cx, op) { "tpu.store" } else { "tpu.load" }
}
