//! The math functions that Pallas has beyond those of every target.

use smalti_dialects::{math, tpu as mosaic};
use smalti_ir::{Builder, Result, Value, ensure};

use super::{Expr, Tpu};
use crate::emitter::Term;
use crate::math::check_float;
use crate::operand::ToInput;
use crate::{BOOL, F32, Operand};

macro_rules! functions {
    ($($name:ident $op:ident $doc:literal,)*) => {$(
        #[doc = $doc]
        #[track_caller]
        #[must_use]
        pub fn $name(self) -> Self {
            self.apply(stringify!($name), |b, x| math::$op(x).build(b))
        }
    )*};
}

impl<'k> Expr<'k> {
    functions! {
        tan tan "The tangent.",
        log1p log1p "`log(1 + x)`, also exact near zero.",
        round round "Each element rounded to the nearest integer, a half away from zero.",
        rint roundeven "Each element rounded to the nearest integer, a half to the even one.",
    }

    /// Each element to the power of `exponent`.
    #[track_caller]
    #[must_use]
    pub fn pow(self, exponent: impl Operand<'k, Tpu>) -> Self {
        self.apply_with("pow", exponent, |b, x, y| math::powf(x, y).build(b))
    }

    /// The angle of the point `(x, self)`.
    #[track_caller]
    #[must_use]
    pub fn atan2(self, x: impl Operand<'k, Tpu>) -> Self {
        self.apply_with("atan2", x, |b, y, x| math::atan2(y, x).build(b))
    }

    /// Whether each element is neither infinite nor NaN.
    #[track_caller]
    #[must_use]
    pub fn is_finite(self) -> Self {
        !self.k.make(|e| {
            check_float("is_finite", self.dtype())?;
            let x = e.cast(self.term, F32)?;
            Ok(Term { value: mosaic::weird(x.value).build(e)?, dtype: BOOL })
        })
    }

    /// The number of ones among each integer's bits.
    #[track_caller]
    #[must_use]
    pub fn count_ones(self) -> Self {
        self.count_bits("count_ones", |b, x| math::ctpop(x).build(b))
    }

    /// The number of zeros above each integer's highest one.
    #[track_caller]
    #[must_use]
    pub fn leading_zeros(self) -> Self {
        self.count_bits("leading_zeros", |b, x| math::ctlz(x).build(b))
    }

    /// `1 / x` for a vector of `F32` or `BF16`.
    #[track_caller]
    #[must_use]
    pub fn reciprocal(self) -> Self {
        self.apply("reciprocal", |b, x| mosaic::reciprocal(x).build(b))
    }

    /// The hardware's quick estimate of [`reciprocal`](Self::reciprocal).
    #[track_caller]
    #[must_use]
    pub fn reciprocal_approx(self) -> Self {
        self.apply("reciprocal_approx", |b, x| mosaic::reciprocal(x).approx(true).build(b))
    }

    #[track_caller]
    fn apply_with(
        self,
        name: &str,
        other: impl Operand<'k, Tpu>,
        build: fn(&mut Builder<'_>, Value, Value) -> Result<Value>,
    ) -> Self {
        self.k.make(|e| {
            check_float(name, self.dtype())?;
            let ([x, y], dtype) = e.unify([self.input(), other.input()])?;
            Ok(Term { value: build(e, x, y)?, dtype })
        })
    }

    #[track_caller]
    fn count_bits(self, name: &str, build: fn(&mut Builder<'_>, Value) -> Result<Value>) -> Self {
        self.k.make(|e| {
            let x = e.lift(self.input())?;
            ensure!(x.dtype.is_integer(), "`{name}` needs integers, not `{}`", x.dtype);
            x.dtype.check_has_arithmetic()?;
            Ok(Term { value: build(e, x.value)?, ..x })
        })
    }
}
