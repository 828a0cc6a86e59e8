//! The rules that many of Triton's ops share.

use smalti_ir::dialect::*;

use super::{Fp4E2M1x2Type, PointerType};

/// The most elements that a tensor may have. A program keeps its tensors in registers.
pub const MAX_ELEMENTS: i64 = 1 << 20;

/// The number of elements as Triton counts them. The product wraps, which lets every shape with a
/// dynamic size through [`verify_sizes`].
pub fn count_elements(shape: &[i64]) -> i64 {
    shape.iter().fold(1, |count, &size| count.wrapping_mul(size))
}

/// The number of bits in `ty` or in each of its elements.
pub fn element_width(cx: &Context, ty: Type) -> u32 {
    match ty.element_or_self(cx) {
        element if element.is::<Fp4E2M1x2Type>(cx) => 8,
        element if element.is::<PointerType>(cx) => 64,
        element => element.width(cx).unwrap_or_default(),
    }
}

/// `axis` as an index into the dimensions of the tensor `ty`.
pub fn axis_of(cx: &Context, ty: Type, axis: i32) -> Result<usize> {
    match usize::try_from(axis) {
        Ok(axis) if axis < ty.shape_or_empty(cx).len() => Ok(axis),
        _ => bail!("the axis must be a dimension of `{}`, but is {axis}", ty.display(cx)),
    }
}

/// The types of the operands, and then those of the results.
pub fn value_types(cx: &Context, op: Op) -> impl Iterator<Item = Type> {
    op.operands(cx).iter().map(|operand| operand.ty(cx)).chain(op.results(cx).types(cx))
}

/// The rule of every op of the dialect that can take or give a tensor.
pub fn verify_sizes(cx: &Context, op: Op) -> Result<()> {
    for ty in value_types(cx, op) {
        let TypeKind::Tensor { shape, .. } = ty.kind(cx) else { continue };
        let count = count_elements(shape);
        ensure!(
            count <= MAX_ELEMENTS,
            "a tensor can have at most {MAX_ELEMENTS} elements, but `{}` has {count}",
            ty.display(cx)
        );
        ensure!(
            count.count_ones() <= 1,
            "the number of elements must be a power of two, but `{}` has {count}",
            ty.display(cx)
        );
    }
    Ok(())
}

/// If the first operand has an encoding, no operand or result has a different one.
pub fn verify_same_encoding(cx: &Context, op: Op) -> Result<()> {
    if op.operands(cx).is_empty() {
        return Ok(());
    }
    ensure!(!op.results(cx).is_empty(), "needs 1 result or more, but has 0");
    check_same_encoding(cx, value_types(cx, op))
}

/// If the first of `types` has an encoding, none has a different one.
pub fn check_same_encoding(cx: &Context, mut types: impl Iterator<Item = Type>) -> Result<()> {
    let Some(first) = types.next() else { return Ok(()) };
    let Some(encoding) = first.encoding(cx) else { return Ok(()) };
    for ty in types {
        ensure!(
            ty.encoding(cx).is_none_or(|other| other == encoding),
            "its tensors must have one encoding, but `{}` and `{}` differ",
            first.display(cx),
            ty.display(cx)
        );
    }
    Ok(())
}

/// A tensor with the elements of `model`.
pub fn tensor_like(
    cx: &mut dyn TypeInterner,
    model: Type,
    shape: &[i64],
    layout: Option<Attr>,
) -> Result<Type> {
    let element = model.element_or_self(cx);
    Type::encoded_tensor(cx, shape, element, layout)
}
