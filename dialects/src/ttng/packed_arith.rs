//! Arithmetic on two or four narrow floats at a time.

use smalti_ir::dialect::*;

use super::PackedArithOpKind;
use crate::ttg::ops::conversions::check_fp4_unpacking;
use crate::ttg::{Dim, Layout, LayoutKind, LinearLayout};

const OPERAND: TypeConstraint = TypeConstraint::new(
    "`i8`, `f8E8M0FNU`, `f8E4M3FN`, `f8E5M2`, `f16`, `bf16` or `f32`",
    |cx, ty| {
        ty == Type::I8 || ty.float_kind(cx) == Some(FloatKind::F8E8M0FNU) || RESULT.accepts(cx, ty)
    },
);
const RESULT: TypeConstraint =
    TypeConstraint::new("`f8E4M3FN`, `f8E5M2`, `f16`, `bf16` or `f32`", |cx, ty| {
        matches!(ty, Type::F16 | Type::BF16 | Type::F32)
            || matches!(ty.float_kind(cx), Some(FloatKind::F8E4M3FN | FloatKind::F8E5M2))
    });

ops! {
    /// Computes element by element, with instructions that each take two elements, or four of 8 bits.
    op PackedArithOp = "ttng.packed_arith" {
        operands {
            /// An `i8` holds two `f4E2M1FN` values, so a tensor of them is half as long along one axis.
            inputs*: ranked_tensor_of(OPERAND),
        }
        results { result: ranked_tensor_of(RESULT) }
        attributes { op_kind: PackedArithOpKind }
        traits { Pure }
        format "$op_kind $inputs attr-dict `:` functional-type($inputs, $result)"
        verify_signature verify_elements
        verify_signature verify_layouts
    }
}

fn verify_elements(cx: &Context, op: PackedArithOp) -> Result<()> {
    let kind = op.op_kind(cx);
    let inputs: Vec<_> =
        op.inputs(cx).iter().map(|input| input.ty(cx).element_or_self(cx)).collect();
    let count = if kind == PackedArithOpKind::Fma { 3 } else { 2 };
    ensure!(inputs.len() == count, "`{kind}` takes {count} operands, not {}", inputs.len());
    let result = op.result(cx).ty(cx).element_or_self(cx);
    ensure!(
        has_instruction(cx, kind, &inputs, result),
        "no packed `{kind}` makes `{}` from {}",
        result.display(cx),
        TypeList::new(cx, inputs.iter().copied())
    );
    Ok(())
}

fn has_instruction(cx: &Context, kind: PackedArithOpKind, inputs: &[Type], result: Type) -> bool {
    use PackedArithOpKind::{Add, Fma, Max, Min, Mul, Sub};
    let is_byte = |ty: Type| ty.width(cx) == Some(8);
    let is_half = |ty: Type| ty == Type::F16 || ty == Type::BF16;
    let all_are = |wanted: Type, types: &[Type]| types.iter().all(|&ty| ty == wanted);
    if is_byte(result) {
        // What is added to must be of the result's type. The rest may be of any narrow one.
        let keeps_type = kind == Mul || inputs.last() == Some(&result);
        return !matches!(kind, Min | Max) && keeps_type && inputs.iter().all(|&ty| is_byte(ty));
    }
    if all_are(result, inputs) {
        return is_half(result) || !matches!(kind, Min | Max);
    }
    if result == Type::F32 {
        return matches!(kind, Add | Sub | Fma)
            && is_half(inputs[0])
            && all_are(Type::F32, &inputs[1..]);
    }
    let narrows = matches!(kind, Add | Sub | Mul) && all_are(Type::F32, inputs);
    narrows || kind == Mul && inputs[0] == result && is_half(inputs[1])
}

fn verify_layouts(cx: &Context, op: PackedArithOp) -> Result<()> {
    let result = op.result(cx).ty(cx);
    ensure!(
        Layout::of_type(cx, result).is_some_and(|layout| layout.kind() == LayoutKind::Distributed),
        "the result needs a layout, which says what a thread can pack together"
    );
    let layout = LinearLayout::of_type(cx, result)?;
    let lanes = if result.element_or_self(cx).width(cx) == Some(8) { 4 } else { 2 };
    let held = layout.without_broadcast(Dim::Register).in_size(Dim::Register);
    ensure!(held >= lanes, "an instruction takes {lanes} elements, but a thread holds only {held}");

    let mut packed_axis = None;
    for (index, input) in op.inputs(cx).iter().map(|input| input.ty(cx)).enumerate() {
        let (shape, whole) = (input.shape_or_empty(cx), result.shape_or_empty(cx));
        if input.element_or_self(cx) == Type::I8 {
            // The first operand of pairs decides the axis for all.
            let shorter = shape.iter().zip(whole).position(|(own, whole)| own != whole);
            let axis = *packed_axis.get_or_insert(shorter.unwrap_or(0));
            check_fp4_unpacking(cx, input, result, axis as i32)?;
            continue;
        }
        ensure!(
            shape == whole,
            "operand #{index} must have the result's shape, {whole:?}, but has {shape:?}"
        );
        ensure!(
            LinearLayout::of_type(cx, input)? == layout,
            "operand #{index} must have each value in the register in which the result has it"
        );
    }
    Ok(())
}
