//! The math dialect. Like its folds, it computes in `f64` with the `libm` crate and rounds once, so
//! a result is the same on every host.

use smalti_dialects::math::*;

use crate::numeric::exact::{self, Operation};
use crate::numeric::float;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    of_integers(of_floats(meanings))
}

fn of_floats(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: AbsFOp| float::with_sign(p, op, |[_]| 0))
        .with(|p, op: CopySignOp| float::with_sign(p, op, |[_, sign]| sign))
        .with(|p, op: ClampFOp| {
            float::op(p, op, |[x, low, high]| float::minimum(float::maximum(x, low), high))
        })
        .with(|p, op: FmaOp| match crate::arith::rounding(op.roundingmode(p)) {
            Rounding::NearestEven => exact::fma(p, *op),
            rounding => exact::op::<3>(p, *op, Operation::Fma, rounding),
        })
        .with(|p, op: CeilOp| float::unary(p, op, libm::ceil))
        .with(|p, op: FloorOp| float::unary(p, op, libm::floor))
        .with(|p, op: TruncOp| float::unary(p, op, libm::trunc))
        .with(|p, op: RoundOp| float::unary(p, op, libm::round))
        .with(|p, op: RoundEvenOp| float::unary(p, op, libm::roundeven))
        .with(|p, op: SqrtOp| float::op(p, op, |[x]| x.sqrt()))
        .with(|p, op: RsqrtOp| float::op(p, op, |[x]| 1.0 / x.sqrt()))
        .with(|p, op: CbrtOp| float::unary(p, op, libm::cbrt))
        .with(|p, op: PowFOp| float::binary(p, op, libm::pow))
        .with(fpowi)
        .with(|p, op: ExpOp| float::unary(p, op, libm::exp))
        .with(|p, op: Exp2Op| float::unary(p, op, libm::exp2))
        .with(|p, op: ExpM1Op| float::unary(p, op, libm::expm1))
        .with(|p, op: LogOp| float::unary(p, op, libm::log))
        .with(|p, op: Log2Op| float::unary(p, op, libm::log2))
        .with(|p, op: Log10Op| float::unary(p, op, libm::log10))
        .with(|p, op: Log1pOp| float::unary(p, op, libm::log1p))
        .with(|p, op: ErfOp| float::unary(p, op, libm::erf))
        .with(|p, op: ErfcOp| float::unary(p, op, libm::erfc))
        .with(|p, op: SinOp| float::unary(p, op, libm::sin))
        .with(|p, op: CosOp| float::unary(p, op, libm::cos))
        .with(|p, op: TanOp| float::unary(p, op, libm::tan))
        .with(|p, op: AsinOp| float::unary(p, op, libm::asin))
        .with(|p, op: AcosOp| float::unary(p, op, libm::acos))
        .with(|p, op: AtanOp| float::unary(p, op, libm::atan))
        .with(|p, op: Atan2Op| float::binary(p, op, libm::atan2))
        .with(sincos)
        .with(|p, op: SinhOp| float::unary(p, op, libm::sinh))
        .with(|p, op: CoshOp| float::unary(p, op, libm::cosh))
        .with(|p, op: TanhOp| float::unary(p, op, libm::tanh))
        .with(|p, op: AsinhOp| float::unary(p, op, libm::asinh))
        .with(|p, op: AcoshOp| float::unary(p, op, libm::acosh))
        .with(|p, op: AtanhOp| float::unary(p, op, libm::atanh))
        .with(|p, op: IsFiniteOp| float::predicate(p, op, |[x]| x.is_finite()))
        .with(|p, op: IsInfOp| float::predicate(p, op, |[x]| x.is_infinite()))
        .with(|p, op: IsNaNOp| float::predicate(p, op, |[x]| x.is_nan()))
        .with(|p, op: IsNormalOp| {
            let smallest = format_of(operand_of(p, op)?.element)?.smallest_normal();
            float::predicate(p, op, move |[x]| x.is_finite() && x.abs() >= smallest)
        })
}

fn sincos(p: &mut Preparer<'_>, op: SincosOp) -> Result<()> {
    let (format, operand) = (format_of(operand_of(p, op)?.element)?, p.slot(op.operand(p)));
    let functions: [fn(f64) -> f64; 2] = [libm::sin, libm::cos];
    for (result, function) in result_slots(p, op).into_iter().zip(functions) {
        p.step(move |m| {
            m.set(result, float::apply(format, [m.get(operand)], |[x]| function(x)));
            Ok(())
        });
    }
    Ok(())
}

/// By squaring, with each product rounded, as compiled code does it.
fn fpowi(p: &mut Preparer<'_>, op: FPowIOp) -> Result<()> {
    let (format, width) = (format_of(result_of(p, op)?.element)?, p.shaped(op.rhs(p))?.width());
    let round = move |x| format.decode(format.encode(x));
    p.elementwise(op, move |[base, exponent]| {
        let exponent = sign_extend(exponent, width);
        let power =
            by_squaring(format.decode(base), exponent.unsigned_abs(), 1.0, |a, b| round(a * b));
        format.encode(if exponent < 0 { 1.0 / power } else { power })
    })
}

fn by_squaring<T: Copy>(mut base: T, mut exponent: u64, one: T, multiply: impl Fn(T, T) -> T) -> T {
    let mut power = one;
    while exponent != 0 {
        if exponent & 1 == 1 {
            power = multiply(power, base);
        }
        (base, exponent) = (multiply(base, base), exponent >> 1);
    }
    power
}

fn of_integers(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: AbsIOp| {
            integer_unary(p, *op, |x, width| sign_extend(x, width).unsigned_abs())
        })
        .with(|p, op: CountLeadingZerosOp| integer_unary(p, *op, leading_zeros))
        .with(|p, op: CountTrailingZerosOp| {
            integer_unary(p, *op, |x, width| x.trailing_zeros().min(width).into())
        })
        .with(|p, op: CtPopOp| integer_unary(p, *op, |x, _| x.count_ones().into()))
        .with(ipowi)
}

/// `compute` takes the bits and their width.
pub fn integer_unary(p: &mut Preparer<'_>, op: Op, compute: fn(u64, u32) -> u64) -> Result<()> {
    let width = operand_of(p, op)?.width();
    p.elementwise(op, move |[x]| compute(x, width))
}

pub fn leading_zeros(bits: u64, width: u32) -> u64 {
    (bits.leading_zeros() - (64 - width)).into()
}

/// A negative power is a quotient, which is rounded toward zero.
fn ipowi(p: &mut Preparer<'_>, op: IPowIOp) -> Result<()> {
    let width = result_of(p, op)?.width();
    p.compute(op, move |_, operands| {
        let divides_by_zero =
            |[base, exponent]: [u64; 2]| base == 0 && sign_extend(exponent, width) < 0;
        if let Some(lane) = first_true(&Datum::map(operands, 1, divides_by_zero)) {
            let message = "it raises zero to a negative power";
            return Err(Fault::new(FaultKind::DivisionByZero, message).in_lane(lane));
        }
        Ok(Datum::map(operands, width, |[base, exponent]| {
            let (base, exponent) = (sign_extend(base, width), sign_extend(exponent, width));
            if exponent < 0 && base.unsigned_abs() != 1 {
                return 0;
            }
            by_squaring(base, exponent.unsigned_abs(), 1, i64::wrapping_mul)
        }))
    })
}
