//! Arithmetic on floats of every format: each result is computed exactly, and rounded once.

use std::cmp::Ordering;

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, Signed, Zero};

use super::ap_float::Magnitude::{Finite, Infinite, Nan};
use super::float_kind::Specials;
use super::{ApFloat, ApInt, FloatKind, Rounding};
use crate::Signedness;

/// The operations follow IEEE 754, and their results have the format of `self`. They give `None`
/// for a result that the format has nothing for: a NaN, an infinity, a zero or a negative value.
impl ApFloat {
    /// Whether this is not zero, but too small to have all the format's precision.
    pub fn is_subnormal(self) -> bool {
        let leading_bit = 1 << (self.kind().precision() - 1);
        matches!(self.magnitude(), Finite { significand, .. } if (1..leading_bit).contains(&significand))
    }

    /// Whether this is a NaN that arithmetic would turn into a quiet one.
    pub fn is_signaling(self) -> bool {
        self.is_nan() && self != self.quieted()
    }

    /// How the two compare, or `None` if either is NaN. The zeros are equal.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        let side = |x: Self| i8::from(x.is_infinite()) * if x.is_negative() { -1 } else { 1 };
        match (self.magnitude(), other.magnitude()) {
            (Nan, _) | (_, Nan) => None,
            _ => Some(match aligned(self, other) {
                Some((a, b, _)) => a.cmp(&b),
                None => side(self).cmp(&side(other)),
            }),
        }
    }

    /// The same magnitude with the given sign. A format with one zero keeps it, and its one NaN.
    pub fn with_negative(self, negative: bool) -> Option<Self> {
        let kind = self.kind();
        let has_no_sign = kind.layout().specials == Specials::NanIsNegativeZero
            && (self.is_zero() || self.is_nan());
        if has_no_sign || negative == self.is_negative() {
            return Some(self);
        }
        kind.is_signed().then(|| Self::from_bits(kind, self.to_bits() ^ 1 << (kind.width() - 1)))
    }

    /// The sum.
    pub fn checked_add(self, other: Self, rounding: Rounding) -> Option<Self> {
        self.sum(other, false, rounding)
    }

    /// The difference.
    pub fn checked_sub(self, other: Self, rounding: Rounding) -> Option<Self> {
        self.sum(other, true, rounding)
    }

    fn sum(self, other: Self, subtract: bool, rounding: Rounding) -> Option<Self> {
        let other_negative = other.is_negative() != subtract;
        let opposed = self.is_negative() != other_negative;
        match (self.magnitude(), other.magnitude()) {
            (Nan, _) | (_, Nan) => self.nan_with(other),
            (Infinite, Infinite) if opposed => self.nan_with(other),
            (Infinite, _) => Some(self),
            (_, Infinite) => self.infinity(other_negative),
            _ => {
                let (a, b, exponent) = aligned(self, other)?;
                let sum = if subtract { a - b } else { a + b };
                let negative = match sum.sign() {
                    Sign::NoSign if opposed => rounding == Rounding::Down,
                    Sign::NoSign => other_negative,
                    sign => sign == Sign::Minus,
                };
                self.scaled(negative, sum.into_parts().1, exponent, rounding)
            }
        }
    }

    /// The product.
    pub fn checked_mul(self, other: Self, rounding: Rounding) -> Option<Self> {
        let negative = self.is_negative() != other.is_negative();
        match (self.magnitude(), other.magnitude()) {
            (Finite { significand: a, exponent: m }, Finite { significand: b, exponent: n }) => {
                self.scaled(negative, BigUint::from(a) * b, m + n, rounding)
            }
            (Nan | Finite { significand: 0, .. }, _) | (_, Nan | Finite { significand: 0, .. }) => {
                self.nan_with(other)
            }
            _ => self.infinity(negative),
        }
    }

    /// The quotient.
    pub fn checked_div(self, other: Self, rounding: Rounding) -> Option<Self> {
        let negative = self.is_negative() != other.is_negative();
        match (self.magnitude(), other.magnitude()) {
            (Nan, _)
            | (_, Nan)
            | (Infinite, Infinite)
            | (Finite { significand: 0, .. }, Finite { significand: 0, .. }) => {
                self.nan_with(other)
            }
            (Infinite, _) | (_, Finite { significand: 0, .. }) => self.infinity(negative),
            (_, Infinite) => self.scaled(negative, BigUint::ZERO, 0, rounding),
            (Finite { significand: a, exponent: m }, Finite { significand: b, exponent: n }) => {
                checked_ratio(self.kind(), negative, (a.into(), b.into()), m - n, rounding)
            }
        }
    }

    /// What a division toward zero leaves over, with the sign of `self`. It is always exact.
    pub fn checked_rem(self, other: Self) -> Option<Self> {
        match (self.magnitude(), other.magnitude()) {
            (Nan | Infinite, _) | (_, Nan | Finite { significand: 0, .. }) => self.nan_with(other),
            (_, Infinite) => Some(self),
            _ => {
                let (a, b, exponent) = aligned(self, other)?;
                let rest = (a % b).into_parts().1;
                self.scaled(self.is_negative(), rest, exponent, Rounding::TowardZero)
            }
        }
    }

    /// The value rounded to a whole number.
    pub fn to_whole(self, rounding: Rounding) -> Option<Self> {
        let Finite { significand, exponent: exponent @ ..0 } = self.magnitude() else {
            return Some(self.quieted());
        };
        let negative = self.is_negative();
        let count = exponent.unsigned_abs().into();
        let whole = rounding.shift_right(negative, significand, count, false);
        self.scaled(negative, whole.into(), 0, rounding)
    }

    /// The same value in another format, if that has it. A NaN must be quiet and keep its payload.
    pub fn convert_exactly(self, kind: FloatKind) -> Option<Self> {
        let converted = self.convert(kind);
        let same = converted.convert(self.kind()) == self
            && converted.compare(self).map_or(converted.is_nan() && self.is_nan(), Ordering::is_eq);
        same.then_some(converted)
    }

    /// The float nearest to an integer, which is read as signed unless
    /// [`Unsigned`](Signedness::Unsigned).
    pub fn from_integer(kind: FloatKind, value: &ApInt, signedness: Signedness) -> Option<Self> {
        let (sign, magnitude) = value.to_big(signedness).into_parts();
        let ratio = (magnitude, BigUint::one());
        checked_ratio(kind, sign == Sign::Minus, ratio, 0, Rounding::NearestEven)
    }

    /// The value rounded toward zero, if an integer of this width holds that. The integer is signed
    /// unless [`Unsigned`](Signedness::Unsigned).
    pub fn to_integer(self, width: u32, signedness: Signedness) -> Option<ApInt> {
        let (significand, exponent) = self.to_scaled()?;
        let magnitude = significand.abs() << exponent.max(0) >> (-exponent).max(0);
        let whole = magnitude * significand.signum();
        let integer = ApInt::from_big(width, whole.clone());
        (integer.to_big(signedness) == whole).then_some(integer)
    }

    /// A finite value as `significand * 2^exponent`.
    fn to_scaled(self) -> Option<(BigInt, i32)> {
        let Finite { significand, exponent } = self.magnitude() else { return None };
        let sign = if self.is_negative() { Sign::Minus } else { Sign::Plus };
        Some((BigInt::from_biguint(sign, significand.into()), exponent))
    }

    fn quieted(self) -> Self {
        let kind = self.kind();
        match kind.layout().specials {
            Specials::Ieee if self.is_nan() => {
                Self::from_bits(kind, self.to_bits() | 1 << (kind.precision() - 2))
            }
            _ => self,
        }
    }

    /// The first operand that is NaN, or else a new one.
    fn nan_with(self, other: Self) -> Option<Self> {
        let candidates = [self, other.convert(self.kind()), Self::nan(self.kind(), false, 0)];
        candidates.into_iter().find(|each| each.is_nan()).map(Self::quieted)
    }

    fn infinity(self, negative: bool) -> Option<Self> {
        Some(Self::overflowed(self.kind(), negative)).filter(|each| each.is_infinite())
    }

    /// `magnitude * 2^exponent`, in the format of `self`.
    fn scaled(
        self,
        negative: bool,
        magnitude: BigUint,
        exponent: i32,
        rounding: Rounding,
    ) -> Option<Self> {
        checked_ratio(self.kind(), negative, (magnitude, BigUint::one()), exponent, rounding)
    }
}

/// Two finite values as multiples of one power of two, and its exponent.
fn aligned(a: ApFloat, b: ApFloat) -> Option<(BigInt, BigInt, i32)> {
    let ((a, m), (b, n)) = (a.to_scaled()?, b.to_scaled()?);
    let exponent = m.min(n);
    Some((a << (m - exponent), b << (n - exponent), exponent))
}

/// `numerator / denominator * 2^exponent`, unless the format lacks its sign or lacks zero.
fn checked_ratio(
    kind: FloatKind,
    negative: bool,
    (numerator, denominator): (BigUint, BigUint),
    exponent: i32,
    rounding: Rounding,
) -> Option<ApFloat> {
    let is_zero = numerator.is_zero();
    let value =
        ApFloat::from_ratio(kind, negative, numerator, denominator, exponent.into(), rounding);
    (if is_zero { value.is_zero() } else { kind.is_signed() || !negative }).then_some(value)
}
