//! The tpu and vector ops for what every kernel does.

use smalti_dialects::arith;
use smalti_dialects::tpu::{self as mosaic, ContractPrecision};
use smalti_dialects::vector::{self, CombiningKind};
use smalti_ir::{Builder, Context, Result, Type, Value, ensure};

use super::matmul::matmul;
use super::{Core, Tpu, sparse_core};
use crate::dtype::Class::{Float, Pointer, Unsigned};
use crate::elementwise::{Binary, binary};
use crate::emitter::{Emitter, Input, Term};
use crate::target::Lowering;
use crate::{BOOL, DType, I32};

impl Lowering for Tpu {
    fn element_type(&self, cx: &mut Context, dtype: DType) -> Result<Type> {
        ensure!(dtype.class() != Pointer, "the TPU has no pointers");
        ensure!(dtype.width() <= 32, "the TPU has no `{dtype}`: its widest types have 32 bits");
        if dtype.is_sub_byte_integer() {
            return Type::integer(cx, dtype.width());
        }
        Ok(dtype.scalar_type())
    }

    fn dtype_of(&self, cx: &Context, element: Type) -> Result<DType> {
        match element.width(cx) {
            Some(2) if element.is_signless_integer(cx) => Ok(DType::I2),
            Some(4) if element.is_signless_integer(cx) => Ok(DType::I4),
            _ => DType::of_scalar(cx, element),
        }
    }

    fn shaped_type(&self, cx: &mut Context, shape: &[i64], element: Type) -> Result<Type> {
        ensure!(self.core != Core::Scalar, "a SparseCore's scalar subcore has no vectors");
        Type::vector(cx, shape, element)
    }

    fn multiplies_mixed_types(&self) -> bool {
        true
    }

    fn propagates_nan(&self) -> bool {
        true
    }

    fn reduction_dtype(&self, dtype: DType, by: Binary) -> DType {
        // Mosaic reduces no narrow integers, and would round a narrow sum at each step.
        if dtype.is_integer() || by == Binary::Add { dtype.at_least_32_bits() } else { dtype }
    }

    fn conversion_step(&self, from: DType, to: DType) -> Option<DType> {
        // Not every chip compares narrow numbers, so they are compared with zero in 32 bits.
        let wide = from.at_least_32_bits();
        (to == BOOL && wide != from).then_some(wide)
    }

    fn broadcast(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value> {
        vector::broadcast(source, ty).build(b)
    }

    fn expand_dims(&self, b: &mut Builder<'_>, source: Value, _: usize, ty: Type) -> Result<Value> {
        self.reshape(b, source, ty)
    }

    fn reshape(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value> {
        vector::shape_cast(source, ty).build(b)
    }

    fn transpose(&self, b: &mut Builder<'_>, source: Value, order: &[usize]) -> Result<Value> {
        let order: Vec<_> = order.iter().map(|&axis| axis as i64).collect();
        mosaic::transpose(source, &order).build(b)
    }

    fn bitcast(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value> {
        if ty.is_vector(b) {
            mosaic::bitcast(source, ty).build(b)
        } else {
            arith::bitcast(source, ty).build(b)
        }
    }

    fn reduce(
        &self,
        e: &mut Emitter<'_, '_>,
        source: Term,
        axis: usize,
        by: Binary,
    ) -> Result<Value> {
        if self.core != Core::Tensor {
            return sparse_core::reduce(e, source, by);
        }
        if by != Binary::Add && source.dtype.class() == Unsigned {
            return reduce_unsigned(e, source, axis, by);
        }
        let (least, greatest) = source.dtype.bounds();
        let (kind, neutral) = match (by, source.dtype.class()) {
            (Binary::Max, Float) => (CombiningKind::MaximumF, least),
            (Binary::Max, _) => (CombiningKind::MaxSI, least),
            (Binary::Min, Float) => (CombiningKind::MinimumF, greatest),
            (Binary::Min, _) => (CombiningKind::MinSI, greatest),
            _ => (CombiningKind::Add, 0.into()),
        };
        let mut shape = e.shape(source)?;
        shape.remove(axis);
        let start = e.coerce(Input::Literal(neutral, source.dtype), source.dtype, &shape)?;
        vector::multi_reduction(source.value, start.value, kind, &[axis as i64]).build(e)
    }

    fn dot(&self, b: &mut Builder<'_>, lhs: Term, rhs: Term, sum: Term) -> Result<Value> {
        matmul(b, lhs, rhs, sum, ContractPrecision::Fp32)
    }

    fn multiple_of(&self, b: &mut Builder<'_>, value: Value, divisor: i32) -> Result<Value> {
        mosaic::assume_multiple(value, divisor).build(b)
    }
}

/// Mosaic finds the extremes of signed integers only. With the top bit flipped, the order is the same.
fn reduce_unsigned(
    e: &mut Emitter<'_, '_>,
    source: Term,
    axis: usize,
    by: Binary,
) -> Result<Value> {
    let top_bit = Input::Literal(i32::MIN.into(), I32);
    let wide = e.cast(source, I32)?;
    let flipped = binary(e, Binary::BitXor, wide.into(), top_bit)?;
    let extreme = Term { value: e.target.reduce(e, flipped, axis, by)?, dtype: I32 };
    let restored = binary(e, Binary::BitXor, extreme.into(), top_bit)?;
    Ok(e.cast(restored, source.dtype)?.value)
}
