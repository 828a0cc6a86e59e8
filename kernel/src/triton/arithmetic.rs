//! Arithmetic that says how it rounds, and what becomes of a NaN.

use smalti_dialects::triton::{self as tt, RoundingMode};
use smalti_dialects::{arith, math};
use smalti_ir::{Builder, Result, Value, ensure};

use super::{Expr, Triton};
use crate::emitter::{Emitter, Input, Term};
use crate::math::check_float;
use crate::operand::ToInput;
use crate::{BF16, DType, F8E5M2, F16, F32, F64, Operand};

impl<'k> Expr<'k> {
    /// `self * factor + addend`, rounded once.
    #[track_caller]
    #[must_use]
    pub fn fma(self, factor: impl Operand<'k, Triton>, addend: impl Operand<'k, Triton>) -> Self {
        self.k.make(|e| {
            let ([x, y, z], dtype) = e.unify([self.input(), factor.input(), addend.input()])?;
            check_float("fma", dtype)?;
            Ok(Term { value: math::fma(x, y, z).build(e)?, dtype })
        })
    }

    /// The upper half of the double-width product of integers of 32 or 64 bits, taken as unsigned.
    #[track_caller]
    #[must_use]
    pub fn umulhi(self, other: impl Operand<'k, Triton>) -> Self {
        self.k.make(|e| {
            let ([x, y], dtype) = e.unify([self.input(), other.input()])?;
            ensure!(
                dtype.is_integer() && dtype.width() >= 32,
                "`umulhi` needs integers of 32 or 64 bits, not `{dtype}`"
            );
            Ok(Term { value: tt::mulhiui(x, y).build(e)?, dtype })
        })
    }

    /// The quotient, correctly rounded. On NVIDIA's GPUs, `/` can be off by two units in the last
    /// place of an `f32`.
    #[track_caller]
    #[must_use]
    pub fn div_rn(self, divisor: impl Operand<'k, Triton>) -> Self {
        self.k.make(|e| {
            widened(e, "div_rn", [self.input(), divisor.input()], |e, [x, y], dtype| match dtype {
                F64 => arith::divf(x, y).build(e),
                _ => tt::precise_divf(x, y).build(e),
            })
        })
    }

    /// The quotient, by the GPU's fastest instruction. There is none for `f64`.
    #[track_caller]
    #[must_use]
    pub fn div_approx(self, divisor: impl Operand<'k, Triton>) -> Self {
        self.k.make(|e| {
            widened(e, "div_approx", [self.input(), divisor.input()], |e, [x, y], dtype| {
                ensure!(dtype == F32, "`div_approx` does not apply to `{dtype}`");
                tt::approx_divf(x, y).build(e)
            })
        })
    }

    /// The square root, correctly rounded, which [`sqrt`](Self::sqrt) of an `f32` need not be.
    #[track_caller]
    #[must_use]
    pub fn sqrt_rn(self) -> Self {
        self.k.make(|e| {
            widened(e, "sqrt_rn", [self.input()], |e, [x], dtype| match dtype {
                F64 => math::sqrt(x).build(e),
                _ => tt::precise_sqrt(x).build(e),
            })
        })
    }

    /// As [`maximum`](Self::maximum) of floats, but NaN if either is.
    #[track_caller]
    #[must_use]
    pub fn maximum_or_nan(self, other: impl Operand<'k, Triton>) -> Self {
        self.extreme("maximum_or_nan", other.input(), |b, x, y| arith::maximumf(x, y).build(b))
    }

    /// As [`minimum`](Self::minimum) of floats, but NaN if either is.
    #[track_caller]
    #[must_use]
    pub fn minimum_or_nan(self, other: impl Operand<'k, Triton>) -> Self {
        self.extreme("minimum_or_nan", other.input(), |b, x, y| arith::minimumf(x, y).build(b))
    }

    #[track_caller]
    fn extreme(
        self,
        name: &str,
        other: Input,
        build: fn(&mut Builder<'_>, Value, Value) -> Result<Value>,
    ) -> Self {
        self.k.make(|e| widened(e, name, [self.input(), other], |e, [x, y], _| build(e, x, y)))
    }

    /// Each `f32` as `f16`, `bf16` or `F8E5M2`, rounded toward zero and not to the nearest.
    #[track_caller]
    #[must_use]
    pub fn to_toward_zero(self, dtype: DType) -> Self {
        self.k.make(|e| {
            let from = self.dtype();
            ensure!(
                from == F32 && [F16, BF16, F8E5M2].contains(&dtype),
                "Triton cannot round `{from}` toward zero into `{dtype}`"
            );
            let ty = e.make_type(&e.shape(self.term)?, dtype)?;
            let value = tt::fp_to_fp(self.value(), ty).rounding(RoundingMode::Rtz).build(e)?;
            Ok(Term { value, dtype })
        })
    }
}

/// Has `build` compute the function `name` of floats in `f32` or `f64`, which it is told. The result
/// has the type of the inputs again.
pub(super) fn widened<const N: usize>(
    e: &mut Emitter<'_, '_>,
    name: &str,
    inputs: [Input; N],
    build: impl FnOnce(&mut Emitter<'_, '_>, [Value; N], DType) -> Result<Value>,
) -> Result<Term> {
    let dtype = e.common_dtype(&inputs)?;
    check_float(name, dtype)?;
    let wide = dtype.at_least_32_bits();
    let values = e.unify_as(inputs, wide)?;
    let value = build(e, values, wide)?;
    e.cast(Term { value, dtype: wide }, dtype)
}
