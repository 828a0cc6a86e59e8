//! Operations that round once, in any direction.

use std::cmp::Ordering;

use smalti_ir::{ApFloat, ApInt, Signedness};

use crate::support::*;

/// An operation whose exact result can be rounded in any direction.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Add,
    Sub,
    Mul,
    Div,
    Fma,
    #[cfg(feature = "triton")]
    Reciprocal,
    #[cfg(feature = "triton")]
    Sqrt,
}

/// The meaning of an op that does `operation` on its `N` operands. It is slow, and rarely needed.
pub fn op<const N: usize>(
    p: &mut Preparer<'_>,
    op: Op,
    operation: Operation,
    rounding: Rounding,
) -> Result<()> {
    let result = result_of(p, op)?;
    let (format, width, count) = (format_of(result.element)?, result.width(), result.count());
    p.compute(op, move |m, operands| {
        m.count_flops(count);
        m.count_work(count * 256)?;
        Ok(Datum::map(operands, width, |bits: [u64; N]| {
            let x = bits.map(|bits| widened(format.decode(bits)));
            round(format, rounding, |direction| {
                evaluate(operation, &x, direction).unwrap_or(widened(f64::NAN))
            })
        }))
    })
}

fn widened(value: f64) -> ApFloat {
    ApFloat::from(value).convert(FloatKind::F128)
}

fn evaluate(operation: Operation, x: &[ApFloat], direction: Rounding) -> Option<ApFloat> {
    match (operation, x) {
        (Operation::Add, &[a, b]) => a.checked_add(b, direction),
        (Operation::Sub, &[a, b]) => a.checked_sub(b, direction),
        (Operation::Mul, &[a, b]) => a.checked_mul(b, direction),
        (Operation::Div, &[a, b]) => a.checked_div(b, direction),
        // The product of two `f64`s is exact in 113 bits.
        (Operation::Fma, &[a, b, c]) => a.checked_mul(b, direction)?.checked_add(c, direction),
        #[cfg(feature = "triton")]
        (Operation::Reciprocal, &[a]) => widened(1.0).checked_div(a, direction),
        #[cfg(feature = "triton")]
        (Operation::Sqrt, &[a]) => {
            // It is enough to know on which side of the nearest `f64` the root lies.
            let root = widened(a.to_f64().sqrt());
            let bits = match root.checked_mul(root, direction)?.compare(a) {
                Some(Ordering::Less) => root.to_bits() + 1,
                Some(Ordering::Greater) => root.to_bits() - 1,
                _ => root.to_bits(),
            };
            Some(ApFloat::from_bits(FloatKind::F128, bits))
        }
        _ => None,
    }
}

/// An integer, rounded once.
pub fn from_integer(format: FloatFormat, value: i128, rounding: Rounding) -> u64 {
    if value.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS {
        return format.encode_rounding(value as i64 as f64, rounding);
    }
    let exact =
        ApFloat::from_integer(FloatKind::F128, &ApInt::wrapping(128, value), Signedness::Signed);
    round(format, rounding, |_| exact.unwrap_or(widened(f64::NAN)))
}

/// Rounds a result that `compute` can give as an `f128`, rounded in any direction.
///
/// Of an inexact result's two neighbours in a wider format, the odd one lies on the same side of
/// every value and every tie of a narrower format. So it can stand for the result.
fn round(format: FloatFormat, rounding: Rounding, compute: impl Fn(Rounding) -> ApFloat) -> u64 {
    let (down, up) = (compute(Rounding::Down), compute(Rounding::Up));
    let wide = match down.compare(up) {
        Some(Ordering::Less) if down.to_bits() & 1 == 1 => down,
        Some(Ordering::Less) => up,
        // The direction still decides the sign of a zero.
        _ => compute(rounding),
    };
    let nearest = wide.to_f64();
    let (below, above) = match wide.compare(widened(nearest)) {
        Some(Ordering::Less) => (nearest.next_down(), nearest),
        Some(Ordering::Greater) => (nearest, nearest.next_up()),
        _ => return format.encode_rounding(nearest, rounding),
    };
    if format.kind() != FloatKind::F64 {
        return format
            .encode_rounding(if below.to_bits() & 1 == 1 { below } else { above }, rounding);
    }
    let (inner, outer) = if wide.is_negative() { (above, below) } else { (below, above) };
    let twice = wide.checked_add(wide, rounding);
    let is_tie = twice == widened(below).checked_add(widened(above), rounding);
    f64::to_bits(match rounding {
        Rounding::Down => below,
        Rounding::Up => above,
        Rounding::TowardZero => inner,
        Rounding::NearestAway if is_tie => outer,
        _ => nearest,
    })
}

/// The meaning of `a * b + c`, rounded once to the nearest.
pub fn fma(p: &mut Preparer<'_>, op: Op) -> Result<()> {
    let result = result_of(p, op)?;
    let (format, width, count) = (format_of(result.element)?, result.width(), result.count());
    p.compute(op, move |m, operands| {
        m.count_flops(2 * count);
        Ok(Datum::map(operands, width, |bits: [u64; 3]| {
            let [a, b, c] = bits.map(|bits| format.decode(bits));
            format.encode(if width == 64 { libm::fma(a, b, c) } else { odd_sum(a * b, c) })
        }))
    })
}

/// `a + b`, or if that is inexact, its odd neighbour. See [`round`].
fn odd_sum(a: f64, b: f64) -> f64 {
    let sum = a + b;
    let part_of_b = sum - a;
    let error = (a - (sum - part_of_b)) + (b - part_of_b);
    if !sum.is_finite() || error == 0.0 || sum.to_bits() & 1 == 1 {
        return sum;
    }
    if error > 0.0 { sum.next_up() } else { sum.next_down() }
}
