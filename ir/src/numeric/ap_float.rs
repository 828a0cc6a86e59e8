//! Floats of every format, and rounding into them.

use std::cmp::Ordering;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::float_kind::Specials;
use super::{FloatKind, Rounding};

/// A float of any [`FloatKind`], held as its bits. Equality is bitwise: a NaN equals itself, and
/// the two zeros differ. It displays as MLIR prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ApFloat {
    kind: FloatKind,
    /// Not a `u128`, whose alignment would grow every attribute.
    halves: [u64; 2],
}

/// A value without its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Magnitude {
    /// `significand * 2^exponent`
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    Nan,
}

const fn ones(count: u32) -> u128 {
    if count == 0 { 0 } else { u128::MAX >> (128 - count) }
}

/// The significand bit that f80 stores and the other formats imply.
const F80_LEADING_BIT: u128 = 1 << 63;

impl ApFloat {
    /// The float whose encoding is the low bits of `bits`.
    #[inline]
    pub fn from_bits(kind: FloatKind, bits: u128) -> Self {
        let mut bits = bits & ones(kind.width());
        if kind == FloatKind::F80 {
            // MLIR keeps the value, not the encoding, of the two redundant kinds of f80.
            match (bits >> 64 & 0x7FFF, bits & F80_LEADING_BIT != 0) {
                (0, true) => bits |= 1 << 64,
                (1.., false) => bits |= 0x7FFF << 64,
                _ => {}
            }
        }
        Self { kind, halves: [bits as u64, (bits >> 64) as u64] }
    }

    /// The format.
    #[inline]
    pub fn kind(self) -> FloatKind {
        self.kind
    }

    /// The encoding.
    #[inline]
    pub fn to_bits(self) -> u128 {
        u128::from(self.halves[1]) << 64 | u128::from(self.halves[0])
    }

    /// Whether the sign bit is set.
    pub fn is_negative(self) -> bool {
        self.kind.is_signed() && self.to_bits() >> (self.kind.width() - 1) == 1
    }

    /// Whether this is a NaN.
    pub fn is_nan(self) -> bool {
        self.magnitude() == Magnitude::Nan
    }

    /// Whether this is either infinity.
    pub fn is_infinite(self) -> bool {
        self.magnitude() == Magnitude::Infinite
    }

    /// Whether this is either zero.
    pub fn is_zero(self) -> bool {
        matches!(self.magnitude(), Magnitude::Finite { significand: 0, .. })
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.convert(FloatKind::F64).to_bits() as u64)
    }

    /// The nearest value of another format, with ties to even. A value too large for it becomes
    /// infinity, or NaN where there is none, or the largest value where there is neither.
    pub fn convert(self, kind: FloatKind) -> Self {
        let negative = self.is_negative();
        match self.magnitude() {
            _ if kind == self.kind => self,
            Magnitude::Finite { significand, exponent } => Self::rounded(
                kind,
                negative,
                significand,
                exponent.into(),
                false,
                Rounding::NearestEven,
            ),
            Magnitude::Infinite => Self::overflowed(kind, negative),
            Magnitude::Nan if self.kind.layout().specials == Specials::Ieee => {
                let (from, to) = (self.kind.precision() - 1, kind.precision() - 1);
                let payload = self.to_bits() & ones(from);
                let payload =
                    if to > from { payload << (to - from) } else { payload >> (from - to) };
                Self::nan(kind, negative, payload)
            }
            Magnitude::Nan => Self::nan(kind, false, 0),
        }
    }

    /// Like [`ApFloat::convert`], but `None` for a value that is beyond the format's range, and for
    /// a NaN, an infinity, a zero or a sign that the format lacks.
    pub fn checked_convert(self, kind: FloatKind) -> Option<Self> {
        let converted = self.convert(kind);
        let same_class =
            (converted.is_nan(), converted.is_infinite()) == (self.is_nan(), self.is_infinite());
        let signed = kind.is_signed() || !self.is_negative() || self.is_zero() || self.is_nan();
        // The formats that saturate are so narrow that `f64` compares them exactly.
        let saturated = kind.layout().specials == Specials::None && {
            let largest = Self::overflowed(kind, false);
            let below = Self::from_bits(kind, largest.to_bits() - 1);
            self.to_f64().abs() >= largest.to_f64() + (largest.to_f64() - below.to_f64()) / 2.0
        };
        (same_class && signed && !saturated && (converted.is_zero() || !self.is_zero()))
            .then_some(converted)
    }

    pub(super) fn magnitude(self) -> Magnitude {
        let layout = self.kind.layout();
        let unsigned_bits = layout.exponent_bits + layout.fraction_bits;
        let unsigned = self.to_bits() & ones(unsigned_bits);
        let (biased, fraction) =
            (unsigned >> layout.fraction_bits, unsigned & ones(layout.fraction_bits));
        match layout.specials {
            Specials::Ieee if biased == ones(layout.exponent_bits) => {
                let infinite = fraction == Self::stored_leading_bit(self.kind);
                return if infinite { Magnitude::Infinite } else { Magnitude::Nan };
            }
            Specials::NanIsAllOnes if unsigned == ones(unsigned_bits) => return Magnitude::Nan,
            Specials::NanIsNegativeZero if unsigned == 0 && self.is_negative() => {
                return Magnitude::Nan;
            }
            _ => {}
        }
        let point = self.kind.precision() - 1;
        let subnormal = biased == 0 && point > 0;
        Magnitude::Finite {
            significand: if subnormal { fraction } else { fraction | 1 << point },
            exponent: biased as i32 + i32::from(subnormal) - layout.bias - point as i32,
        }
    }

    fn stored_leading_bit(kind: FloatKind) -> u128 {
        if kind == FloatKind::F80 { F80_LEADING_BIT } else { 0 }
    }

    fn with_sign(kind: FloatKind, negative: bool, unsigned: u128) -> Self {
        let sign = u128::from(negative && kind.is_signed()) << (kind.width() - 1);
        Self::from_bits(kind, sign | unsigned)
    }

    /// A quiet NaN, or zero in a format that has no NaN.
    pub(super) fn nan(kind: FloatKind, negative: bool, payload: u128) -> Self {
        let layout = kind.layout();
        match layout.specials {
            Specials::Ieee => {
                let quiet = 1 << (kind.precision() - 2);
                let infinity = Self::overflowed(kind, negative).to_bits();
                Self::from_bits(kind, infinity | quiet | payload)
            }
            Specials::NanIsAllOnes => {
                Self::with_sign(kind, negative, ones(layout.exponent_bits + layout.fraction_bits))
            }
            Specials::NanIsNegativeZero => Self::with_sign(kind, true, 0),
            Specials::None => Self::from_bits(kind, 0),
        }
    }

    /// What a value too large for the format becomes.
    pub(super) fn overflowed(kind: FloatKind, negative: bool) -> Self {
        let layout = kind.layout();
        let top_exponent = ones(layout.exponent_bits) << layout.fraction_bits;
        match layout.specials {
            Specials::Ieee => {
                Self::with_sign(kind, negative, top_exponent | Self::stored_leading_bit(kind))
            }
            Specials::None => {
                Self::with_sign(kind, negative, top_exponent | ones(layout.fraction_bits))
            }
            Specials::NanIsAllOnes | Specials::NanIsNegativeZero => Self::nan(kind, negative, 0),
        }
    }

    /// `numerator / denominator * 2^exponent`, rounded.
    pub(super) fn from_ratio(
        kind: FloatKind,
        negative: bool,
        numerator: BigUint,
        denominator: BigUint,
        exponent: i64,
        rounding: Rounding,
    ) -> Self {
        // A quotient of 120 or 121 bits has room for any format and its rounding bit.
        let shift = 120 + denominator.bits() as i64 - numerator.bits() as i64;
        let (numerator, denominator) = (numerator << shift.max(0), denominator << (-shift).max(0));
        let quotient = &numerator / &denominator;
        let inexact = !(numerator - &quotient * denominator).is_zero();
        let quotient = quotient.to_u128().expect("the shift keeps the quotient under 122 bits");
        Self::rounded(kind, negative, quotient, exponent - shift, inexact, rounding)
    }

    /// `significand * 2^exponent`, or a hair more if `inexact`, rounded.
    pub(super) fn rounded(
        kind: FloatKind,
        negative: bool,
        significand: u128,
        exponent: i64,
        inexact: bool,
        rounding: Rounding,
    ) -> Self {
        let layout = kind.layout();
        let point = kind.precision() - 1;
        let has_subnormals = point > 0;
        let lowest = i64::from(has_subnormals) - i64::from(layout.bias) - i64::from(point);
        let highest_bit = exponent + 127 - i64::from(significand.leading_zeros());
        let mut unit = (highest_bit - i64::from(point)).max(lowest);
        let mut kept = match unit - exponent {
            _ if significand == 0 => 0,
            dropped @ ..=0 => significand << -dropped,
            dropped => rounding.shift_right(negative, significand, dropped as u64, inexact),
        };
        if kept >> point > 1 {
            (kept, unit) = (kept >> 1, unit + 1);
        }
        if kept >> point == 0 {
            let has_sign = kept != 0 || layout.specials != Specials::NanIsNegativeZero;
            return Self::with_sign(kind, negative && has_sign, kept);
        }
        let biased = (unit - lowest + i64::from(has_subnormals)) as u128;
        // The cap keeps a huge exponent from leaving the word.
        let unsigned = biased.min(ones(layout.exponent_bits) + 1) << layout.fraction_bits
            | kept & ones(layout.fraction_bits);
        let largest = match layout.specials {
            Specials::Ieee => (ones(layout.exponent_bits) << layout.fraction_bits) - 1,
            Specials::NanIsAllOnes => ones(layout.exponent_bits + layout.fraction_bits) - 1,
            _ => ones(layout.exponent_bits + layout.fraction_bits),
        };
        if unsigned > largest && rounding.grows(negative, true, Ordering::Greater) {
            return Self::overflowed(kind, negative);
        }
        Self::with_sign(kind, negative, unsigned.min(largest))
    }
}

impl From<f32> for ApFloat {
    #[inline]
    fn from(value: f32) -> Self {
        Self::from_bits(FloatKind::F32, value.to_bits().into())
    }
}

impl From<f64> for ApFloat {
    #[inline]
    fn from(value: f64) -> Self {
        Self::from_bits(FloatKind::F64, value.to_bits().into())
    }
}
