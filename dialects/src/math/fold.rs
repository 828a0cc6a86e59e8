//! The folds of math's ops on constants.
//!
//! Those that have an exact result fold in every format. The others fold in `f32` and `f64`, from
//! one implementation in `f64`, so the result is the same on every host.

use smalti_ir::dialect::*;
use smalti_ir::{ApFloat, ApInt, Rounding, Scalar};

use super::SincosOp;
use crate::folding::evaluate;

/// With wider integers, a few bytes of input could ask for minutes of squaring.
const WIDEST_POWER: u32 = 4096;

/// Defines a fold for each function of the elements of an op's operands.
macro_rules! folds {
    ($element:ty: $($name:ident($($operand:ident),+) = $result:expr;)*) => {$(
        pub fn $name(cx: &mut Context, op: Op) -> Option<Folded> {
            evaluate::<$element, _, { [$(stringify!($operand)),+].len() }>(cx, op, |[$($operand),+]| $result)
        }
    )*};
}

folds! { ApInt:
    absi(x) = Some(if x.is_negative() { -&x } else { x });
    ctlz(x) = Some(ApInt::wrapping(x.width(), x.leading_zeros().into()));
    cttz(x) = Some(ApInt::wrapping(x.width(), x.trailing_zeros().into()));
    ctpop(x) = Some(ApInt::wrapping(x.width(), x.count_ones().into()));
    ipowi(base, exponent) = integer_power(base, &exponent);
}

folds! { ApFloat:
    absf(x) = x.with_negative(false);
    copysign(x, sign) = x.with_negative(sign.is_negative());
    ceil(x) = x.to_whole(Rounding::Up);
    floor(x) = x.to_whole(Rounding::Down);
    trunc(x) = x.to_whole(Rounding::TowardZero);
    round(x) = x.to_whole(Rounding::NearestAway);
    roundeven(x) = x.to_whole(Rounding::NearestEven);
    isfinite(x) = Some(!x.is_nan() && !x.is_infinite());
    isinf(x) = Some(x.is_infinite());
    isnan(x) = Some(x.is_nan());
    isnormal(x) = Some(!(x.is_nan() || x.is_infinite() || x.is_zero() || x.is_subnormal()));

    sqrt(x) = approximate(x, libm::sqrt);
    rsqrt(x) = approximate(x, |x| 1.0 / libm::sqrt(x));
    cbrt(x) = approximate(x, libm::cbrt);
    powf(x, y) = approximate(x, |x| libm::pow(x, y.to_f64()));
    exp(x) = approximate(x, libm::exp);
    exp2(x) = approximate(x, libm::exp2);
    expm1(x) = approximate(x, libm::expm1);
    log(x) = approximate(x, libm::log);
    log2(x) = approximate(x, libm::log2);
    log10(x) = approximate(x, libm::log10);
    log1p(x) = approximate(x, libm::log1p);
    erf(x) = approximate(x, libm::erf);
    erfc(x) = approximate(x, libm::erfc);
    sin(x) = approximate(x, libm::sin);
    cos(x) = approximate(x, libm::cos);
    tan(x) = approximate(x, libm::tan);
    asin(x) = approximate(x, libm::asin);
    acos(x) = approximate(x, libm::acos);
    atan(x) = approximate(x, libm::atan);
    atan2(y, x) = approximate(y, |y| libm::atan2(y, x.to_f64()));
    sinh(x) = approximate(x, libm::sinh);
    cosh(x) = approximate(x, libm::cosh);
    tanh(x) = approximate(x, libm::tanh);
    asinh(x) = approximate(x, libm::asinh);
    acosh(x) = approximate(x, libm::acosh);
    atanh(x) = approximate(x, libm::atanh);
}

folds! { Scalar:
    fpowi(base, exponent) = match (base, exponent) {
        (Scalar::Float(base), Scalar::Integer(exponent)) => float_power(base, &exponent),
        _ => None,
    };
}

pub fn sincos(cx: &mut Context, op: SincosOp) -> Option<[Folded; 2]> {
    Some([sin(cx, *op)?, cos(cx, *op)?])
}

/// A function of a float. Outside its domain there is no fold.
fn approximate(x: ApFloat, function: impl FnOnce(f64) -> f64) -> Option<ApFloat> {
    if !matches!(x.kind(), FloatKind::F32 | FloatKind::F64) {
        return None;
    }
    let result = ApFloat::from(function(x.to_f64())).convert(x.kind());
    if result.is_nan() { None } else { Some(result) }
}

/// A power as `math.fpowi` computes it when it runs: by squaring and multiplying, where each step
/// rounds. A negative power is the reciprocal of the positive one.
fn float_power(base: ApFloat, exponent: &ApInt) -> Option<ApFloat> {
    if !matches!(base.kind(), FloatKind::F32 | FloatKind::F64) || exponent.width() > WIDEST_POWER {
        return None;
    }
    // Read as unsigned, this is right for the most negative exponent too.
    let magnitude = if exponent.is_negative() { -exponent } else { exponent.clone() };
    let mut bytes = Vec::new();
    magnitude.append_le_bytes(&mut bytes);

    let one = ApFloat::from(1.0f64).convert(base.kind());
    let (mut power, mut square) = (one, base);
    for bit in 0..(magnitude.width() - magnitude.leading_zeros()) as usize {
        if bytes[bit / 8] >> (bit % 8) & 1 == 1 {
            power = power.checked_mul(square, Rounding::NearestEven)?;
        }
        square = square.checked_mul(square, Rounding::NearestEven)?;
    }
    if exponent.is_negative() { one.checked_div(power, Rounding::NearestEven) } else { Some(power) }
}

/// A power that wraps around. A negative one is rounded toward zero, and zero has none.
fn integer_power(mut base: ApInt, exponent: &ApInt) -> Option<ApInt> {
    let width = base.width();
    if width > WIDEST_POWER || exponent.is_negative() && base.is_zero() {
        return None;
    }
    if exponent.is_negative() && !base.is_one() && !base.is_all_ones() {
        return Some(ApInt::wrapping(width, 0));
    }
    let (mut power, mut bits) = (ApInt::wrapping(width, 1), exponent.to_i64()?.unsigned_abs());
    while bits != 0 {
        if bits & 1 == 1 {
            power = &power * &base;
        }
        (base, bits) = (&base * &base, bits >> 1);
    }
    Some(power)
}
