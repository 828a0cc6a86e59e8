//! Functions of floats in any format.
//!
//! Each is written once, for `f64`. Rounding that result to a narrower format gives the correctly
//! rounded sum, product, quotient or root, since `f64` has more than twice the digits.

use std::array;

use num_traits::Float;

use crate::support::*;

/// Applies a function to each lane of operands that have `format`, and rounds to it.
#[inline]
pub fn apply<const N: usize>(
    format: FloatFormat,
    operands: [&Datum; N],
    function: impl Fn([f64; N]) -> f64,
) -> Datum {
    let in_f32 =
        |operands| Datum::map(operands, 32, |x: [f32; N]| function(x.map(f64::from)) as f32);
    match format.kind() {
        FloatKind::F64 => Datum::map(operands, 64, &function),
        FloatKind::F32 => in_f32(operands),
        _ => {
            let widened = operands.map(|operand| format.widen(operand));
            format.narrow(&in_f32(array::from_fn(|n| &widened[n])))
        }
    }
}

/// Like [`apply`], for a function that gives an integer of `width` bits.
#[inline]
pub fn test<const N: usize>(
    format: FloatFormat,
    operands: [&Datum; N],
    width: u32,
    function: impl Fn([f64; N]) -> u64,
) -> Datum {
    if format.kind() == FloatKind::F64 {
        return Datum::map(operands, width, function);
    }
    let widened = operands.map(|operand| format.widen(operand));
    Datum::map(widened.each_ref(), width, |x: [f32; N]| function(x.map(f64::from)))
}

/// The meaning of an op whose operands and result are floats of one type.
pub fn op<const N: usize>(
    p: &mut Preparer<'_>,
    op: impl Into<Op> + Copy,
    function: impl Fn([f64; N]) -> f64 + 'static,
) -> Result<()> {
    let result = result_of(p, op)?;
    for &operand in op.into().operands(p) {
        ensure!(p.shaped(operand)? == result, "its operands must have the type of its result");
    }
    let (format, count) = (format_of(result.element)?, result.count());
    p.compute(op, move |m, operands| {
        let result = apply(format, operands, &function);
        m.count_flops(result.count().unwrap_or(count));
        Ok(result)
    })
}

/// Like [`op`], for a function that is slow anyway, so that one loop serves them all.
pub fn unary(p: &mut Preparer<'_>, op: impl Into<Op>, function: fn(f64) -> f64) -> Result<()> {
    self::op(p, op.into(), move |[x]| function(x))
}

/// See [`unary`].
pub fn binary(
    p: &mut Preparer<'_>,
    op: impl Into<Op>,
    function: fn(f64, f64) -> f64,
) -> Result<()> {
    self::op(p, op.into(), move |[x, y]| function(x, y))
}

/// The meaning of an op that asks something about floats, and answers with an integer.
pub fn predicate<const N: usize>(
    p: &mut Preparer<'_>,
    op: impl Into<Op> + Copy,
    function: impl Fn([f64; N]) -> bool + 'static,
) -> Result<()> {
    let (format, width) = (format_of(operand_of(p, op)?.element)?, result_of(p, op)?.width());
    p.compute(op, move |_, operands| Ok(test(format, operands, width, |x| function(x).into())))
}

/// The meaning of an op that changes only the sign bit, and so keeps the rest of a NaN. `sign` makes
/// the result's from those of the operands.
pub fn with_sign<const N: usize>(
    p: &mut Preparer<'_>,
    op: impl Into<Op> + Copy,
    sign: impl Fn([u64; N]) -> u64 + 'static,
) -> Result<()> {
    let element = result_of(p, op)?.element;
    let (format, sign_bit) = (format_of(element)?, 1 << (element.width() - 1));
    if format.encode(-0.0) == sign_bit {
        return p.elementwise(op, move |x: [u64; N]| x[0] & !sign_bit | sign(x) & sign_bit);
    }
    // The format has no sign, or uses the bits of -0 for NaN.
    self::op(p, op, move |x: [f64; N]| x[0].copysign(f64::from_bits(sign(x.map(f64::to_bits)))))
}

/// The greater, where +0 is above -0, or NaN if either is.
#[inline]
pub fn maximum<T: Float>(a: T, b: T) -> T {
    if a.is_nan() || b.is_nan() { a + b } else { max_number(a, b) }
}

/// The lesser, where -0 is below +0, or NaN if either is.
#[inline]
pub fn minimum<T: Float>(a: T, b: T) -> T {
    if a.is_nan() || b.is_nan() { a + b } else { min_number(a, b) }
}

/// Like [`maximum`], but it passes over a NaN.
#[inline]
pub fn max_number<T: Float>(a: T, b: T) -> T {
    if (a > b) | b.is_nan() | ((a == b) & b.is_sign_negative()) { a } else { b }
}

/// Like [`minimum`], but it passes over a NaN.
#[inline]
pub fn min_number<T: Float>(a: T, b: T) -> T {
    if (a < b) | b.is_nan() | ((a == b) & a.is_sign_negative()) { a } else { b }
}
