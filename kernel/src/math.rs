//! Math functions. Triton has them only for `f32` and `f64`, so narrower floats go through `f32`.

use smalti_dialects::math;
use smalti_ir::{Builder, Result, Value, bail, ensure};

use crate::dtype::Class;
use crate::emitter::Term;
use crate::operand::ToInput;
use crate::{DType, Expr, F64, Operand, Target};

pub(crate) fn check_float(function: &str, dtype: DType) -> Result<()> {
    dtype.check_is_loaded()?;
    ensure!(
        dtype.class() == Class::Float,
        "`{function}` needs floats, but got `{dtype}`; convert it with `.to(…)`"
    );
    dtype.check_has_arithmetic()
}

macro_rules! functions {
    ($($name:ident $doc:literal,)*) => {$(
        #[doc = $doc]
        #[track_caller]
        #[must_use]
        pub fn $name(self) -> Self {
            self.apply(stringify!($name), |b, x| math::$name(x).build(b))
        }
    )*};
}

impl<'k, T: Target> Expr<'k, T> {
    functions! {
        exp "e to the power of each element.",
        exp2 "2 to the power of each element.",
        log "The natural logarithm.",
        log2 "The logarithm to base 2.",
        sqrt "The square root.",
        rsqrt "One over the square root.",
        sin "The sine.",
        cos "The cosine.",
        erf "The error function.",
        floor "Each element rounded down.",
        ceil "Each element rounded up.",
    }

    #[track_caller]
    pub(crate) fn apply(
        self,
        name: &str,
        build: fn(&mut Builder<'_>, Value) -> Result<Value>,
    ) -> Self {
        self.k.make(|e| {
            check_float(name, self.dtype())?;
            let x = e.cast(self.term, e.target.math_dtype(self.dtype()))?;
            let value = build(e, x.value)?;
            e.cast(Term { value, ..x }, self.dtype())
        })
    }

    /// The hyperbolic tangent. Triton has none, so there it is made from `exp`, which may cost its
    /// last digit or two.
    #[track_caller]
    #[must_use]
    pub fn tanh(self) -> Self {
        let target = self.k.target();
        if target.has_tanh() {
            return self.apply("tanh", |b, x| math::tanh(x).build(b));
        }
        self.k.step(|_| check_float("tanh", self.dtype()));
        let x = self.to(target.math_dtype(self.dtype()));
        let far = 1.0 - 2.0 / ((x + x).exp() + 1.0);
        // Near zero that difference cancels, and the Taylor series takes over.
        let square = x * x;
        let near =
            x * (((square * (-17.0 / 315.0) + 2.0 / 15.0) * square - 1.0 / 3.0) * square + 1.0);
        let limit = if x.dtype() == F64 { 0.02 } else { 0.25 };
        self.k.select(x.abs().lt(limit), near, far).to(self.dtype())
    }

    /// The magnitude.
    #[track_caller]
    #[must_use]
    pub fn abs(self) -> Self {
        self.k.make(|e| {
            let x = e.lift(self.input())?;
            x.dtype.check_has_arithmetic()?;
            let value = match x.dtype.class() {
                Class::Float => math::absf(x.value).build(e)?,
                Class::Signed => math::absi(x.value).build(e)?,
                Class::Unsigned => x.value,
                _ => bail!("`abs` does not apply to `{}`", x.dtype),
            };
            Ok(Term { value, ..x })
        })
    }

    /// The logistic function, `1 / (1 + exp(-x))`. That of a narrower float is computed in `f32`,
    /// and rounded once.
    #[track_caller]
    #[must_use]
    pub fn sigmoid(self) -> Self {
        self.k.step(|_| check_float("sigmoid", self.dtype()));
        let x = self.to(self.dtype().at_least_32_bits());
        (1.0 / ((-x).exp() + 1.0)).to(self.dtype())
    }

    /// Each element, held between `min` and `max`.
    #[track_caller]
    #[must_use]
    pub fn clamp(self, min: impl Operand<'k, T>, max: impl Operand<'k, T>) -> Self {
        // All three decide the type first, so that a literal `min` is not rounded to a narrower one.
        let x = self.k.make(|e| {
            let dtype = e.common_dtype(&[self.input(), min.input(), max.input()])?;
            e.cast(self.term, dtype)
        });
        x.maximum(min).minimum(max)
    }
}
