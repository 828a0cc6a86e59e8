//! What differs between the compilers that a kernel is written for.

use smalti_ir::{Builder, Context, Result, Type, Value};

use crate::DType;
use crate::elementwise::Binary;
use crate::emitter::{Emitter, Term};

/// The compiler that a kernel is written for: `Triton` or `Tpu`. This trait is sealed.
///
/// A function that is generic over it works in both kinds of kernel:
///
/// ```
/// use smalti::kernel::{Expr, Target};
///
/// fn silu<T: Target>(x: Expr<T>) -> Expr<T> {
///     x * x.sigmoid()
/// }
/// ```
#[expect(private_bounds)]
pub trait Target: Lowering + 'static {}

/// The ops that a target has for what every kernel does. Shapes are checked before these are called.
pub(crate) trait Lowering {
    fn element_type(&self, _: &mut Context, dtype: DType) -> Result<Type> {
        Ok(dtype.scalar_type())
    }

    fn dtype_of(&self, cx: &Context, element: Type) -> Result<DType> {
        DType::of_scalar(cx, element)
    }

    fn shaped_type(&self, cx: &mut Context, shape: &[i64], element: Type) -> Result<Type>;

    /// Whether the factors of a matrix product can have different types.
    fn multiplies_mixed_types(&self) -> bool {
        false
    }

    /// Whether the larger or smaller of a number and NaN is NaN.
    fn propagates_nan(&self) -> bool;

    /// The type in which floats of `dtype` are divided, and go through math functions.
    fn math_dtype(&self, dtype: DType) -> DType {
        dtype
    }

    /// The type in which numbers of `dtype` are reduced. The result is converted back.
    fn reduction_dtype(&self, dtype: DType, by: Binary) -> DType;

    /// The type that a conversion must go through, if the compiler cannot make it directly.
    fn conversion_step(&self, from: DType, to: DType) -> Option<DType>;

    /// Whether the compiler takes `math.tanh`.
    fn has_tanh(&self) -> bool {
        true
    }

    /// From a scalar, or from the same rank.
    fn broadcast(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value>;

    fn expand_dims(
        &self,
        b: &mut Builder<'_>,
        source: Value,
        axis: usize,
        ty: Type,
    ) -> Result<Value>;

    fn reshape(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value>;

    fn transpose(&self, b: &mut Builder<'_>, source: Value, order: &[usize]) -> Result<Value>;

    fn bitcast(&self, b: &mut Builder<'_>, source: Value, ty: Type) -> Result<Value>;

    /// A conversion between floats, if it takes an op of the target's own.
    fn convert_float(&self, _: &mut Emitter<'_, '_>, _: Term, _: DType) -> Result<Option<Value>> {
        Ok(None)
    }

    /// A conversion from a pointer or to one.
    fn convert_pointer(&self, _: &mut Emitter<'_, '_>, source: Term, to: DType) -> Result<Term> {
        smalti_ir::bail!("`{}` cannot be converted to `{to}`", source.dtype)
    }

    fn offset_pointer(&self, _: &mut Emitter<'_, '_>, pointer: Term, _: Term) -> Result<Value> {
        smalti_ir::bail!("this target has no `{}`", pointer.dtype)
    }

    fn reduce(
        &self,
        e: &mut Emitter<'_, '_>,
        source: Term,
        axis: usize,
        by: Binary,
    ) -> Result<Value>;

    /// At the operands' full precision.
    fn dot(&self, b: &mut Builder<'_>, lhs: Term, rhs: Term, sum: Term) -> Result<Value>;

    /// Promises that `value` is a multiple of `divisor`, and returns what to use in its place.
    fn multiple_of(&self, b: &mut Builder<'_>, value: Value, divisor: i32) -> Result<Value>;
}
