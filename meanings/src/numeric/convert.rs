//! Conversions between element types.

use super::{exact, float};
use crate::support::*;

/// Floats in another format.
pub fn between_floats(x: &Datum, from: FloatFormat, to: FloatFormat, rounding: Rounding) -> Datum {
    let width = to.kind().width();
    if from.kind() == FloatKind::F64 {
        return Datum::map([x], width, |[x]| to.encode_rounding(x, rounding));
    }
    let widened = from.widen(x);
    if rounding == Rounding::NearestEven {
        return to.narrow(&widened);
    }
    Datum::map([&widened], width, |[x]: [f32; 1]| to.encode_rounding(x.into(), rounding))
}

/// Integers of another width.
pub fn between_integers(x: &Datum, from: u32, to: u32, is_signed: bool) -> Datum {
    let resized = x.progression(from).and_then(|progression| progression.resized(to, is_signed));
    match resized {
        Some(progression) => progression.into(),
        None if is_signed => Datum::map([x], to, |[bits]| sign_extend(bits, from)),
        None => Datum::map([x], to, |[bits]: [u64; 1]| bits),
    }
}

/// The value of a lane of `width` bits.
#[inline]
pub fn integer(bits: u64, width: u32, is_signed: bool) -> i128 {
    if is_signed { sign_extend(bits, width).into() } else { bits.into() }
}

/// The meaning of a conversion from one float type to another.
pub fn float_to_float(p: &mut Preparer<'_>, op: Op, rounding: Rounding) -> Result<()> {
    let (from, to) = ends(p, op)?;
    let (from, to) = (format_of(from)?, format_of(to)?);
    p.compute(op, move |_, [x]| Ok(between_floats(x, from, to, rounding)))
}

/// The meaning of a conversion from integers to floats.
pub fn integer_to_float(
    p: &mut Preparer<'_>,
    op: Op,
    is_signed: bool,
    rounding: Rounding,
) -> Result<()> {
    let (from, to) = ends(p, op)?;
    let (width, format) = (from.width(), format_of(to)?);
    if to == F32 && rounding == Rounding::NearestEven && (is_signed || width < 64) {
        let width = width + u32::from(!is_signed);
        return p.elementwise(op, move |[bits]| sign_extend(bits, width) as f32);
    }
    p.elementwise(op, move |[bits]| {
        exact::from_integer(format, integer(bits, width, is_signed), rounding)
    })
}

/// What becomes of a float that the integer type cannot hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overflow {
    Undefined,
    /// It becomes the nearest integer that the type has, and NaN becomes zero.
    Saturates,
}

/// The meaning of a conversion from floats to integers. `round` makes each float whole.
pub fn float_to_integer(
    p: &mut Preparer<'_>,
    op: Op,
    is_signed: bool,
    round: impl Fn(f64) -> f64 + Copy + 'static,
    overflow: Overflow,
) -> Result<()> {
    let (from, to) = ends(p, op)?;
    let (format, width) = (format_of(from)?, to.width());
    let end = 1i128 << (width - u32::from(is_signed));
    let least = if is_signed { -end } else { 0 };
    p.compute(op, move |m, [x]| {
        let saturated = float::test(format, [x], width, |[x]| match round(x) {
            whole if is_signed => (whole as i64).clamp(least as i64, (end - 1) as i64) as u64,
            whole => (whole as u64).min((end - 1) as u64),
        });
        if overflow == Overflow::Saturates {
            return Ok(saturated);
        }
        let fitting = least as f64..end as f64;
        let is_beyond = float::test(format, [x], 1, |[x]| (!fitting.contains(&round(x))).into());
        Ok(poisoned(m, saturated, &is_beyond, "where a float does not fit the integer type"))
    })
}

/// The element types that an op converts from and to.
fn ends(p: &Preparer<'_>, op: Op) -> Result<(ElementType, ElementType)> {
    let (from, to) = (operand_of(p, op)?, result_of(p, op)?);
    ensure!(from.count() == to.count(), "its result must have as many lanes as its operand");
    Ok((from.element, to.element))
}
