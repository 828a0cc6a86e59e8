//! Library functions of floats.

use std::f64::consts::SQRT_2;

use super::special;
use crate::numeric::convert::{self, Overflow};
use crate::numeric::{exact, float};
use crate::support::*;

pub fn lookup(p: &mut Preparer<'_>, op: Op, name: &str) -> Option<Result<()>> {
    if let Some(function) = unary(name) {
        return Some(float::unary(p, op, function));
    }
    if let Some(function) = binary(name) {
        return Some(float::binary(p, op, function));
    }
    let norm = |x: &[f64]| x.iter().copied().fold(0.0, libm::hypot);
    Some(match name {
        "fma" => same_types(p, op).and_then(|()| exact::fma(p, op)),
        "norm3d" => float::op(p, op, move |x: [f64; 3]| norm(&x)),
        "norm4d" => float::op(p, op, move |x: [f64; 4]| norm(&x)),
        "rnorm3d" => float::op(p, op, move |x: [f64; 3]| 1.0 / norm(&x)),
        "rnorm4d" => float::op(p, op, move |x: [f64; 4]| 1.0 / norm(&x)),
        "isnan" => float::predicate(p, op, |[x]| x.is_nan()),
        "isinf" => float::predicate(p, op, |[x]| x.is_infinite()),
        "isfinite" | "finite" => float::predicate(p, op, |[x]| x.is_finite()),
        "signbit" => float::predicate(p, op, |[x]| x.is_sign_negative()),
        "llrint" => convert::float_to_integer(p, op, true, libm::roundeven, Overflow::Saturates),
        "llround" => convert::float_to_integer(p, op, true, libm::round, Overflow::Saturates),
        "ilogb" => {
            convert::float_to_integer(p, op, true, |x| libm::ilogb(x).into(), Overflow::Saturates)
        }
        "ldexp" | "scalbn" => with_integer(p, op, 1, libm::scalbn),
        "powi" | "pown" => with_integer(p, op, 1, |x, n| libm::pow(x, n.into())),
        "jn" => with_integer(p, op, 0, |x, n| libm::jn(n, x)),
        "yn" => with_integer(p, op, 0, |x, n| libm::yn(n, x)),
        "nextafter" => next_after(p, op),
        _ => return None,
    })
}

fn unary(name: &str) -> Option<fn(f64) -> f64> {
    Some(match name {
        "acos" => libm::acos,
        "acosh" => libm::acosh,
        "asin" => libm::asin,
        "asinh" => libm::asinh,
        "atan" => libm::atan,
        "atanh" => libm::atanh,
        "cbrt" => libm::cbrt,
        "ceil" => libm::ceil,
        "cos" => libm::cos,
        "cosh" => libm::cosh,
        "cospi" => special::cos_pi,
        "cyl_bessel_i0" | "i0" => |x| special::bessel_i(0, x),
        "cyl_bessel_i1" | "i1" => |x| special::bessel_i(1, x),
        "erf" => libm::erf,
        "erfc" => libm::erfc,
        "erfcinv" => special::erfc_inverse,
        "erfcx" => special::erfc_scaled,
        "erfinv" => special::erf_inverse,
        "exp" => libm::exp,
        "exp10" => libm::exp10,
        "exp2" => libm::exp2,
        "expm1" => libm::expm1,
        "fabs" => f64::abs,
        "floor" => libm::floor,
        "j0" => libm::j0,
        "j1" => libm::j1,
        "lgamma" => libm::lgamma,
        "log" => libm::log,
        "log10" => libm::log10,
        "log1p" => libm::log1p,
        "log2" => libm::log2,
        "logb" => {
            |x| if x.is_finite() && x != 0.0 { libm::ilogb(x).into() } else { libm::log2(x.abs()) }
        }
        "nearbyint" | "rint" => libm::roundeven,
        "normcdf" => |x| libm::erfc(-x / SQRT_2) / 2.0,
        "normcdfinv" => |x| -SQRT_2 * special::erfc_inverse(2.0 * x),
        "rcbrt" => |x| 1.0 / libm::cbrt(x),
        "rcp64h" => |x| 1.0 / x,
        "round" => libm::round,
        "rsqrt" | "frsqrt_rn" => |x| 1.0 / x.sqrt(),
        "saturate" => |x| float::min_number(float::max_number(x, 0.0), 1.0),
        "sin" => libm::sin,
        "sinh" => libm::sinh,
        "sinpi" => special::sin_pi,
        "sqrt" => f64::sqrt,
        "tan" => libm::tan,
        "tanh" => libm::tanh,
        "tgamma" => libm::tgamma,
        "trunc" => libm::trunc,
        "y0" => libm::y0,
        "y1" => libm::y1,
        _ => return None,
    })
}

fn binary(name: &str) -> Option<fn(f64, f64) -> f64> {
    Some(match name {
        "atan2" => libm::atan2,
        "copysign" => f64::copysign,
        "fdim" => libm::fdim,
        "fdivide" => |x, y| x / y,
        "fmax" => float::max_number,
        "fmin" => float::min_number,
        "fmod" => libm::fmod,
        "hypot" => libm::hypot,
        "pow" => libm::pow,
        "remainder" => libm::remainder,
        "rhypot" => |x, y| 1.0 / libm::hypot(x, y),
        _ => return None,
    })
}

pub fn same_types(p: &Preparer<'_>, op: Op) -> Result<()> {
    for &operand in op.operands(p) {
        ensure!(
            p.shaped(operand)? == result_of(p, op)?,
            "its operands must have the type of its result"
        );
    }
    Ok(())
}

/// A function of a float and of an `i32`, which is the operand at `position`.
fn with_integer(
    p: &mut Preparer<'_>,
    op: Op,
    position: usize,
    function: fn(f64, i32) -> f64,
) -> Result<()> {
    let result = result_of(p, op)?;
    let elements = op
        .operands(p)
        .iter()
        .map(|&operand| Ok(p.shaped(operand)?.element))
        .collect::<Result<Vec<_>>>()?;
    let fits = elements.len() == 2
        && elements[position] == ElementType::Integer(32)
        && elements[1 - position] == result.element;
    ensure!(fits, "it must take an `i32` and a float of its result's type");
    let format = format_of(result.element)?;
    p.compute(op, move |m, operands: [&Datum; 2]| {
        // The time that a Bessel function takes grows with its order.
        if position == 0 {
            let orders = operands[0].to_vec::<i32>(result.count());
            m.count_work(orders.iter().map(|order| 16 * order.unsigned_abs() as usize).sum())?;
        }
        Ok(Datum::map(operands, result.width(), |x: [u64; 2]| {
            format.encode(function(format.decode(x[1 - position]), x[position] as i32))
        }))
    })
}

fn next_after(p: &mut Preparer<'_>, op: Op) -> Result<()> {
    same_types(p, op)?;
    match result_of(p, op)?.element {
        F32 => p.elementwise(op, |[x, toward]| libm::nextafterf(x, toward)),
        F64 => p.elementwise(op, |[x, toward]| libm::nextafter(x, toward)),
        element => bail!("it takes `f32` or `f64`, and not {element}"),
    }
}
