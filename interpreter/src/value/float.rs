//! Converting between `f64` and the bits of narrower floats.

use half::f16;
use half::slice::{HalfBitsSliceExt, HalfFloatSliceExt};
use smalti_ir::{ApFloat, FloatKind, Rounding};

use super::{Datum, Element, Lanes};

/// A float format of at most 64 bits, with what it takes to convert its values quickly.
///
/// Ordinary numbers take a few integer operations. Infinities, NaNs and the formats without a sign
/// are left to [`ApFloat`], which knows each format's peculiarities.
#[derive(Clone, Copy, Debug)]
pub struct FloatFormat {
    kind: FloatKind,
    fraction_bits: u32,
    /// The exponent of the smallest normal number.
    least_exponent: i32,
    /// The bits of the largest finite number.
    largest: u64,
    sign_bit: u64,
    /// The bits of -0, which are those of +0 in the formats that use the sign bit alone for NaN.
    negative_zero: u64,
}

const F64_FRACTION_BITS: u32 = 52;
const F64_BIAS: i32 = 1023;

impl FloatFormat {
    /// The format of `kind`, which must be at most 64 bits wide.
    pub fn of(kind: FloatKind) -> Self {
        let value = |bits: u64| ApFloat::from_bits(kind, bits.into()).to_f64();
        let fraction_bits = kind.precision() - 1;
        let sign_bit = u64::from(kind.is_signed()) << (kind.width() - 1);
        let overflowed = convert_slowly(f64::INFINITY, kind);
        Self {
            kind,
            fraction_bits,
            least_exponent: exponent_of(value(1 << fraction_bits)),
            largest: overflowed - u64::from(!value(overflowed).is_finite()),
            sign_bit,
            negative_zero: convert_slowly(-0.0, kind),
        }
    }

    /// The format's name in the IR.
    pub fn kind(self) -> FloatKind {
        self.kind
    }

    /// The largest finite value.
    pub fn largest(self) -> f64 {
        self.decode(self.largest)
    }

    /// The smallest positive value that is not subnormal.
    pub fn smallest_normal(self) -> f64 {
        power_of_two(self.least_exponent)
    }

    /// The value of a lane, which is always exact.
    #[inline]
    pub fn decode(self, bits: u64) -> f64 {
        if self.kind == FloatKind::F64 {
            return f64::from_bits(bits);
        }
        let magnitude = bits & !self.sign_bit;
        if magnitude > self.largest || bits == self.sign_bit || self.sign_bit == 0 {
            return ApFloat::from_bits(self.kind, bits.into()).to_f64();
        }
        // Subnormals have the exponent of the smallest normal number, and no leading one.
        let steps_up = (magnitude >> self.fraction_bits).max(1) - 1;
        let significand = magnitude - (steps_up << self.fraction_bits);
        let exponent = self.least_exponent + steps_up as i32 - self.fraction_bits as i32;
        let value = significand as i64 as f64 * power_of_two(exponent);
        if bits == magnitude { value } else { -value }
    }

    /// The lane that is nearest to `value`, and of two as near the even one.
    #[inline]
    pub fn encode(self, value: f64) -> u64 {
        self.encode_rounding(value, Rounding::NearestEven)
    }

    /// The lane that `value` rounds to. What is too large becomes infinity, or NaN where there is
    /// none, unless the rounding is toward zero from it.
    #[inline]
    pub fn encode_rounding(self, value: f64, rounding: Rounding) -> u64 {
        if self.kind == FloatKind::F64 {
            return value.to_bits();
        }
        if !value.is_finite() {
            return convert_slowly(value, self.kind);
        }
        if self.sign_bit == 0 {
            return self.encode_unsigned(value, rounding);
        }
        let is_negative = value.is_sign_negative();
        let exponent = exponent_of(value).max(self.least_exponent);
        // In these units the neighbours in the format are consecutive whole numbers.
        let units = value.abs() * power_of_two(self.fraction_bits as i32 - exponent);
        let (whole, rest) = (units as i64 as u64, units - units as i64 as f64);
        let is_toward_zero = match rounding {
            Rounding::TowardZero => true,
            Rounding::Down => !is_negative,
            Rounding::Up => is_negative,
            _ => false,
        };
        let grows = match rounding {
            Rounding::NearestEven => (rest > 0.5) | ((rest == 0.5) & (whole & 1 == 1)),
            Rounding::NearestAway => rest >= 0.5,
            _ => rest > 0.0 && !is_toward_zero,
        };
        let steps_up = (exponent - self.least_exponent) as u64;
        let mut magnitude = (steps_up << self.fraction_bits) + whole + u64::from(grows);
        if magnitude > self.largest {
            if !is_toward_zero {
                return convert_slowly(f64::INFINITY.copysign(value), self.kind);
            }
            magnitude = self.largest;
        }
        if is_negative && magnitude == 0 {
            return self.negative_zero;
        }
        magnitude | (u64::from(is_negative) * self.sign_bit)
    }

    #[cold]
    fn encode_unsigned(self, value: f64, rounding: Rounding) -> u64 {
        let nearest = convert_slowly(value, self.kind);
        match rounding {
            Rounding::Down | Rounding::TowardZero if value > self.largest() => self.largest,
            Rounding::Down | Rounding::TowardZero if self.decode(nearest) > value => {
                nearest.saturating_sub(1)
            }
            Rounding::Up if self.decode(nearest) < value => nearest + 1,
            _ => nearest,
        }
    }

    /// Widens each lane to `f32`, which holds every value of the narrower formats.
    pub fn widen(self, datum: &Datum) -> Datum {
        match (self.kind, datum.lanes()) {
            (FloatKind::F32, _) => datum.clone(),
            (FloatKind::BF16, _) => Datum::map([datum], 32, |[bits]: [u32; 1]| bits << 16),
            (FloatKind::F16, Lanes::Narrow(lanes)) => {
                let halves: Vec<u16> = lanes.iter().map(|&bits| bits as u16).collect();
                let floats = halves.reinterpret_cast::<f16>().to_f32_vec();
                Datum::from(floats).undefined_like(datum)
            }
            _ => Datum::map([datum], 32, |[bits]| self.decode(bits) as f32),
        }
    }

    /// Rounds each `f32` lane to this format, to the nearest value.
    pub fn narrow(self, datum: &Datum) -> Datum {
        match (self.kind, datum.lanes()) {
            (FloatKind::F32, _) => datum.clone(),
            (FloatKind::BF16, _) => Datum::map([datum], 16, |[x]| half::bf16::from_f32(x)),
            (FloatKind::F16, Lanes::Narrow(lanes)) => {
                let mut halves = vec![f16::ZERO; lanes.len()];
                halves.convert_from_f32_slice(bytemuck::cast_slice(lanes));
                Datum::from(halves).undefined_like(datum)
            }
            _ => {
                Datum::map([datum], self.kind.width(), |[x]| self.encode(f32::from_lane(x).into()))
            }
        }
    }
}

#[cold]
fn convert_slowly(value: f64, kind: FloatKind) -> u64 {
    ApFloat::from(value).convert(kind).to_bits() as u64
}

/// The power of two at or below a normal number's magnitude.
fn exponent_of(value: f64) -> i32 {
    (value.abs().to_bits() >> F64_FRACTION_BITS) as i32 - F64_BIAS
}

/// Results below the normal range are raised into it, which no narrower format can tell.
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + F64_BIAS).max(1) as u64) << F64_FRACTION_BITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn narrow_kinds() -> impl Iterator<Item = FloatKind> {
        FloatKind::ALL.iter().copied().filter(|kind| kind.width() <= 32)
    }

    #[test]
    fn conversions_agree_with_the_exact_ones() {
        let mut random = fastrand::Rng::with_seed(1);
        for kind in narrow_kinds() {
            let format = FloatFormat::of(kind);
            for _ in 0..3000 {
                let bits = random.u64(..1 << kind.width());
                let value = ApFloat::from_bits(kind, bits.into()).to_f64();
                assert_eq!(format.decode(bits).to_bits(), value.to_bits(), "{kind} {bits:#x}");

                let halfway = (value + format.decode(bits ^ 1)) / 2.0;
                let anything = f64::from_bits(random.u64(..));
                for near in [value, halfway, halfway.next_up(), value * 1.3, anything] {
                    assert_eq!(format.encode(near), convert_slowly(near, kind), "{kind} {near:e}");
                }
            }
        }
    }

    #[test]
    fn directed_roundings_enclose_the_value() {
        let format = FloatFormat::of(FloatKind::F16);
        let round = |value, rounding| format.decode(format.encode_rounding(value, rounding));
        assert_eq!(round(2049.0, Rounding::Down), 2048.0);
        assert_eq!(round(2048.5, Rounding::Up), 2050.0);
        assert_eq!(round(-2049.0, Rounding::TowardZero), -2048.0);
        assert_eq!(round(2049.0, Rounding::NearestAway), 2050.0);
        assert_eq!(round(1e9, Rounding::TowardZero), 65504.0);
        assert_eq!(round(-1e9, Rounding::Down), f64::NEG_INFINITY);
        assert_eq!(round(1e-300, Rounding::Up), 2f64.powi(-24));
    }
}
