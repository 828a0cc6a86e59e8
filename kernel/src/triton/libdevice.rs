//! The functions that both NVIDIA's and AMD's device libraries have.
//!
//! Triton's Python names one vendor's symbol, and so must know the GPU. But each backend turns a
//! `math` op on scalars into a call of its own library, though it refuses the same op on tensors.
//! So the op goes into a `tt.map_elementwise`, and one module compiles for both.

use smalti_dialects::math;
use smalti_dialects::triton as tt;
use smalti_ir::{Builder, Result, Value, ensure};

use super::arithmetic::widened;
use super::{Expr, Triton};
use crate::Operand;
use crate::emitter::Term;
use crate::math::check_float;
use crate::operand::ToInput;

macro_rules! unary {
    ($($name:ident $op:ident $doc:literal,)*) => {$(
        #[doc = $doc]
        #[track_caller]
        #[must_use]
        pub fn $name(self) -> Self {
            self.k.make(|e| {
                widened(e, stringify!($name), [self.input()], |e, values, _| {
                    on_scalars(e, &values, |b, x| math::$op(x[0]).build(b))
                })
            })
        }
    )*};
}

macro_rules! binary {
    ($($name:ident $op:ident $other:ident $doc:literal,)*) => {$(
        #[doc = $doc]
        #[track_caller]
        #[must_use]
        pub fn $name(self, $other: impl Operand<'k, Triton>) -> Self {
            self.k.make(|e| {
                widened(e, stringify!($name), [self.input(), $other.input()], |e, values, _| {
                    on_scalars(e, &values, |b, x| math::$op(x[0], x[1]).build(b))
                })
            })
        }
    )*};
}

impl<'k> Expr<'k> {
    unary! {
        tan tan "The tangent.",
        asin asin "The inverse of the sine.",
        acos acos "The inverse of the cosine.",
        atan atan "The inverse of the tangent.",
        sinh sinh "The hyperbolic sine.",
        cosh cosh "The hyperbolic cosine.",
        asinh asinh "The inverse of the hyperbolic sine.",
        acosh acosh "The inverse of the hyperbolic cosine.",
        atanh atanh "The inverse of the hyperbolic tangent.",
        expm1 expm1 "`exp(x) - 1`, accurate near zero too.",
        log1p log1p "`log(1 + x)`, accurate near zero too.",
        log10 log10 "The logarithm to base 10.",
        cbrt cbrt "The cube root.",
        erfc erfc "`1 - erf(x)`, accurate for a large `x` too.",
        trunc trunc "Each element rounded toward zero.",
        round round "The nearest whole number, and on a tie the one further from zero.",
        rint roundeven "The nearest whole number, and on a tie the even one.",
    }

    binary! {
        pow powf exponent "Each element to the power of a float.",
        atan2 atan2 x "The angle of the point `(x, self)`, from -π to π.",
        copysign copysign sign "The magnitude of each element, with the sign of `sign`.",
    }

    /// Whether each float is a NaN.
    #[track_caller]
    #[must_use]
    pub fn is_nan(self) -> Self {
        self.k.step(|_| check_float("is_nan", self.dtype()));
        self.ne(self)
    }

    /// Whether each float is one of the two infinities.
    #[track_caller]
    #[must_use]
    pub fn is_infinite(self) -> Self {
        self.k.step(|_| check_float("is_infinite", self.dtype()));
        self.abs().eq(f64::INFINITY)
    }

    /// Whether each float is neither infinite nor a NaN.
    #[track_caller]
    #[must_use]
    pub fn is_finite(self) -> Self {
        self.k.step(|_| check_float("is_finite", self.dtype()));
        self.abs().lt(f64::INFINITY)
    }

    /// How many bits of each integer are set, in its own type.
    #[track_caller]
    #[must_use]
    pub fn count_ones(self) -> Self {
        self.count_bits("count_ones", |b, x| math::ctpop(x[0]).build(b))
    }

    /// How many zeros stand above the highest set bit of each integer, in its own type.
    #[track_caller]
    #[must_use]
    pub fn leading_zeros(self) -> Self {
        self.count_bits("leading_zeros", |b, x| math::ctlz(x[0]).build(b))
    }

    /// How many zeros stand below the lowest set bit of each integer, in its own type.
    #[track_caller]
    #[must_use]
    pub fn trailing_zeros(self) -> Self {
        self.count_bits("trailing_zeros", |b, x| math::cttz(x[0]).build(b))
    }

    #[track_caller]
    fn count_bits(self, name: &str, build: ScalarOp) -> Self {
        self.k.make(|e| {
            e.type_of(self.value())?;
            ensure!(self.dtype().is_integer(), "`{name}` needs integers, not `{}`", self.dtype());
            Ok(Term { value: on_scalars(e, &[self.value()], build)?, ..self.term })
        })
    }
}

type ScalarOp = fn(&mut Builder<'_>, &[Value]) -> Result<Value>;

/// Applies `build` at each element of `values`, which have the type of the result.
fn on_scalars(b: &mut Builder<'_>, values: &[Value], build: ScalarOp) -> Result<Value> {
    let ty = values[0].ty(b);
    if !ty.is_tensor(b) {
        return build(b, values);
    }
    let op = tt::map_elementwise(values, 1, &[ty], |b, x| Ok(vec![build(b, x)?])).build(b)?;
    Ok(op.required(b, op.results(b).next()))
}
