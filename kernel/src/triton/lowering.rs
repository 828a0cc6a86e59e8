//! The tt ops for what every kernel does.

use smalti_dialects::triton::{self as tt, InputPrecision, PointerType, RoundingMode};
use smalti_ir::{Builder, Context, FloatKind, Result, Type, Value, ensure};

use super::Triton;
use super::dot::dot;
use super::hints::{Hint, annotate};
use crate::dtype::Class;
use crate::elementwise::{Binary, binary};
use crate::emitter::{Emitter, Term};
use crate::target::Lowering;
use crate::{BF16, BOOL, DType, F8E4M3FN, F8E5M2, F16, F32, F64};

/// The floats that some backend of Triton has. The last two are AMD's alone.
const FLOATS: [DType; 8] = [
    F64,
    F32,
    F16,
    BF16,
    F8E5M2,
    F8E4M3FN,
    DType::float(FloatKind::F8E5M2FNUZ),
    DType::float(FloatKind::F8E4M3FNUZ),
];

impl Lowering for Triton {
    fn element_type(&self, cx: &mut Context, dtype: DType) -> Result<Type> {
        if dtype.class() != Class::Pointer {
            let is_known = dtype.class() != Class::Float || FLOATS.contains(&dtype);
            ensure!(is_known && !dtype.is_sub_byte_integer(), "Triton has no `{dtype}`");
            return Ok(dtype.scalar_type());
        }
        let pointee = dtype.pointee()?;
        ensure!(pointee != BOOL, "booleans are stored as bytes: use `ptr(I8)`");
        ensure!(
            pointee.class() != Class::Pointer,
            "Triton has no pointers to pointers, such as `{dtype}`"
        );
        PointerType::new(self.element_type(cx, pointee)?).intern(cx)
    }

    fn dtype_of(&self, cx: &Context, element: Type) -> Result<DType> {
        match element.cast::<PointerType>(cx) {
            Some(pointer) => DType::of_scalar(cx, pointer.pointee).map(DType::pointer),
            None => DType::of_scalar(cx, element),
        }
    }

    fn shaped_type(&self, cx: &mut Context, shape: &[i64], element: Type) -> Result<Type> {
        ensure!(
            shape.iter().all(|size| size.cast_unsigned().is_power_of_two()),
            "in Triton each size must be a power of two, but the shape is {shape:?}"
        );
        Type::tensor(cx, shape, element)
    }

    fn propagates_nan(&self) -> bool {
        false
    }

    fn math_dtype(&self, dtype: DType) -> DType {
        if dtype.class() == Class::Float { dtype.at_least_32_bits() } else { dtype }
    }

    fn reduction_dtype(&self, dtype: DType, by: Binary) -> DType {
        if by == Binary::Add { dtype } else { dtype.at_least_32_bits() }
    }

    fn conversion_step(&self, from: DType, to: DType) -> Option<DType> {
        // The backends lack some direct conversions: the one for AMD aborts on `bf16` to `f64`.
        let is_direct = to == F32 || to.is_tiny_float();
        ([F16, BF16].contains(&from) && !is_direct).then_some(F32)
    }

    fn has_tanh(&self) -> bool {
        false
    }

    fn broadcast(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value> {
        if source.ty(b).is_tensor(b) {
            tt::broadcast(source, ty).build(b)
        } else {
            tt::splat(source, ty).build(b)
        }
    }

    fn expand_dims(
        &self,
        b: &mut Builder<'_>,
        source: Value,
        axis: usize,
        _: Type,
    ) -> Result<Value> {
        tt::expand_dims(source, axis as i32).build(b)
    }

    fn reshape(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value> {
        tt::reshape(source, ty).build(b)
    }

    fn transpose(&self, b: &mut Builder<'_>, source: Value, order: &[usize]) -> Result<Value> {
        let order: Vec<_> = order.iter().map(|&axis| axis as i32).collect();
        tt::trans(source, &order).build(b)
    }

    fn bitcast(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value> {
        tt::bitcast(source, ty).build(b)
    }

    fn convert_float(
        &self,
        e: &mut Emitter<'_, '_>,
        source: Term,
        to: DType,
    ) -> Result<Option<Value>> {
        // Only a conversion between an 8-bit float and a wider one needs `tt.fp_to_fp`.
        if (source.dtype.width() == 8) == (to.width() == 8) {
            return Ok(None);
        }
        let ty = e.make_type(&e.shape(source)?, to)?;
        let cast = tt::fp_to_fp(source.value, ty);
        let cast = if to.width() == 8 { cast.rounding(RoundingMode::Rtne) } else { cast };
        cast.build(e).map(Some)
    }

    fn convert_pointer(&self, e: &mut Emitter<'_, '_>, source: Term, to: DType) -> Result<Term> {
        super::memory::convert_pointer(e, source, to)
    }

    fn offset_pointer(&self, e: &mut Emitter<'_, '_>, pointer: Term, count: Term) -> Result<Value> {
        tt::addptr(pointer.value, count.value).build(e)
    }

    fn reduce(
        &self,
        e: &mut Emitter<'_, '_>,
        source: Term,
        axis: usize,
        by: Binary,
    ) -> Result<Value> {
        let op = tt::reduce(&[source.value], axis as i32, |b, pair| combine(b, by, source, pair))
            .build(e)?;
        Ok(op.required(e, op.results(e).next()))
    }

    fn dot(&self, b: &mut Builder<'_>, lhs: Term, rhs: Term, sum: Term) -> Result<Value> {
        dot(b, lhs, rhs, sum, InputPrecision::Ieee)
    }

    fn multiple_of(&self, b: &mut Builder<'_>, value: Value, divisor: i32) -> Result<Value> {
        let rank = value.ty(b).shape_or_empty(b).len();
        annotate(b, value, Hint::Divisibility, &vec![divisor; rank.max(1)])
    }
}

/// The body of a reduction or a scan of `source`.
pub(super) fn combine(
    b: &mut Builder<'_>,
    by: Binary,
    source: Term,
    pair: &[Value],
) -> Result<Vec<Value>> {
    let [x, y] = [0, 1].map(|index| Term { value: pair[index], ..source }.into());
    Ok(vec![binary(&mut Emitter { b, target: &Triton }, by, x, y)?.value])
}
