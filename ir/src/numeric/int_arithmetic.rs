//! Arithmetic on integers of any width. Up to 64 bits it allocates nothing.
//!
//! A result has the width of the left operand. Where a method takes a [`Signedness`], it reads its
//! operands as unsigned for [`Signedness::Unsigned`], and otherwise as signed.

use std::cmp::Ordering;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Sub};

use num_bigint::BigInt;
use num_traits::Signed;

use super::{ApInt, Rounding};
use crate::Signedness;

macro_rules! wrapping_operators {
    ($($operator:ident $method:ident),*) => {$(
        /// The result wraps around at the width of the left operand.
        impl $operator for &ApInt {
            type Output = ApInt;

            fn $method(self, other: Self) -> ApInt {
                match (self.to_i64(), other.to_i64()) {
                    (Some(a), Some(b)) => {
                        ApInt::wrapping(self.width(), i128::from(a).$method(i128::from(b)))
                    }
                    _ => ApInt::from_big(
                        self.width(),
                        self.to_big_signed().$method(other.to_big_signed()),
                    ),
                }
            }
        }
    )*};
}
wrapping_operators!(Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Neg for &ApInt {
    type Output = ApInt;

    fn neg(self) -> ApInt {
        &ApInt::wrapping(self.width(), 0) - self
    }
}

impl Not for &ApInt {
    type Output = ApInt;

    fn not(self) -> ApInt {
        &ApInt::wrapping(self.width(), -1) - self
    }
}

impl ApInt {
    /// The least integer of this width: zero if unsigned, and otherwise the sign bit alone. Its
    /// complement is the greatest.
    pub fn least(width: u32, signedness: Signedness) -> Self {
        match (signedness, width) {
            (Signedness::Unsigned, _) | (_, 0) => Self::wrapping(width, 0),
            (_, ..128) => Self::wrapping(width, 1 << (width - 1)),
            _ => Self::from_big(width, BigInt::from(-1) << (width - 1)),
        }
    }

    /// Whether only the lowest bit is set.
    pub fn is_one(&self) -> bool {
        self.to_u64() == Some(1)
    }

    /// Whether every bit is set.
    pub fn is_all_ones(&self) -> bool {
        self.to_i64() == Some(-1)
    }

    /// How the two compare, read as unsigned for [`Signedness::Unsigned`] and otherwise as signed.
    pub fn compare(&self, other: &Self, signedness: Signedness) -> Ordering {
        match self.to_small(signedness).zip(other.to_small(signedness)) {
            Some((a, b)) => a.cmp(&b),
            None => self.to_big(signedness).cmp(&other.to_big(signedness)),
        }
    }

    /// The value in another width: truncated, or filled with zeros if unsigned and otherwise with
    /// its sign.
    pub fn resize(&self, width: u32, signedness: Signedness) -> Self {
        match self.to_small(signedness) {
            Some(value) => Self::wrapping(width, value),
            None => Self::from_big(width, self.to_big(signedness)),
        }
    }

    /// The quotient, or `None` if the divisor is zero or the quotient does not fit.
    pub fn checked_div(
        &self,
        divisor: &Self,
        signedness: Signedness,
        rounding: Rounding,
    ) -> Option<Self> {
        let overflows = signedness != Signedness::Unsigned
            && divisor.is_all_ones()
            && *self == Self::least(self.width(), signedness);
        if divisor.is_zero() || overflows {
            return None;
        }
        Some(match self.to_small(signedness).zip(divisor.to_small(signedness)) {
            Some((a, b)) => Self::wrapping(self.width(), quotient(a, b, rounding)),
            None => {
                let (a, b) = (self.to_big(signedness), divisor.to_big(signedness));
                Self::from_big(self.width(), quotient(a, b, rounding))
            }
        })
    }

    /// What a division toward zero leaves over, or `None` if the divisor is zero.
    pub fn checked_rem(&self, divisor: &Self, signedness: Signedness) -> Option<Self> {
        (!divisor.is_zero()).then(|| {
            match self.to_small(signedness).zip(divisor.to_small(signedness)) {
                Some((a, b)) => Self::wrapping(self.width(), a % b),
                None => Self::from_big(
                    self.width(),
                    self.to_big(signedness) % divisor.to_big(signedness),
                ),
            }
        })
    }

    /// The bits moved up, or `None` unless `count` is less than the width.
    pub fn checked_shl(&self, count: u64) -> Option<Self> {
        (count < self.width().into()).then(|| match self.to_i64() {
            Some(value) if count < 64 => Self::wrapping(self.width(), i128::from(value) << count),
            _ => Self::from_big(self.width(), self.to_big_signed() << count),
        })
    }

    /// The bits moved down and filled as by [`ApInt::resize`], or `None` unless `count` is less
    /// than the width.
    pub fn checked_shr(&self, count: u64, signedness: Signedness) -> Option<Self> {
        (count < self.width().into()).then(|| match self.to_small(signedness) {
            Some(value) => Self::wrapping(self.width(), value >> count.min(127)),
            None => Self::from_big(self.width(), self.to_big(signedness) >> count),
        })
    }

    /// How many zeros stand above the highest bit that is set.
    pub fn leading_zeros(&self) -> u32 {
        match self.to_i64() {
            _ if self.is_negative() => 0,
            Some(value) => self.width() - (64 - value.leading_zeros()),
            None => self.width() - self.to_big_signed().bits() as u32,
        }
    }

    /// How many zeros stand below the lowest bit that is set.
    pub fn trailing_zeros(&self) -> u32 {
        match self.to_i64() {
            Some(value) if value != 0 => value.trailing_zeros(),
            _ => self.to_big_signed().trailing_zeros().map_or(self.width(), |zeros| zeros as u32),
        }
    }

    /// How many bits are set.
    pub fn count_ones(&self) -> u32 {
        match self.to_u64() {
            Some(value) => value.count_ones(),
            None => self.to_big_unsigned().magnitude().count_ones() as u32,
        }
    }

    /// The value, if it takes at most 64 bits.
    fn to_small(&self, signedness: Signedness) -> Option<i128> {
        match signedness {
            Signedness::Unsigned => self.to_u64().map(i128::from),
            _ => self.to_i64().map(i128::from),
        }
    }

    pub(super) fn to_big(&self, signedness: Signedness) -> BigInt {
        match signedness {
            Signedness::Unsigned => self.to_big_unsigned(),
            _ => self.to_big_signed(),
        }
    }
}

fn quotient<T: Signed + Ord + Clone>(dividend: T, divisor: T, rounding: Rounding) -> T {
    let negative = dividend.is_negative() != divisor.is_negative();
    let (dividend, divisor, two) = (dividend.abs(), divisor.abs(), T::one() + T::one());
    let (whole, rest) = (dividend.clone() / divisor.clone(), dividend % divisor.clone());
    let odd = !(whole.clone() % two.clone()).is_zero();
    let grows = !rest.is_zero() && rounding.grows(negative, odd, (rest * two).cmp(&divisor));
    let magnitude = if grows { whole + T::one() } else { whole };
    if negative { -magnitude } else { magnitude }
}
