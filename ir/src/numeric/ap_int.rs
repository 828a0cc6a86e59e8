//! Integers of any width.

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, ToPrimitive};

use crate::{Result, Signedness, bail, limits};

/// A two's complement bit pattern of any width. Like MLIR's integers it has no sign of its own:
/// each way of reading it says whether it is signed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ApInt {
    width: u32,
    value: Signed,
}

/// The value read as signed, so that small values of any width, negative ones too, stay inline.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Signed {
    Small(i64),
    Big(Box<BigInt>),
}

impl ApInt {
    /// The low `width` bits of `value`, sign-extended if `width` is above 128.
    #[inline]
    pub fn wrapping(width: u32, value: i128) -> Self {
        let value = match width {
            0 => 0,
            1..128 => value << (128 - width) >> (128 - width),
            _ => value,
        };
        match i64::try_from(value) {
            Ok(small) => Self { width, value: Signed::Small(small) },
            Err(_) => Self { width, value: Signed::Big(Box::new(value.into())) },
        }
    }

    /// `value` in `width` bits, or `None` if it does not fit. A signless integer holds both the
    /// signed and the unsigned range.
    #[inline]
    pub fn checked(width: u32, signedness: Signedness, value: i128) -> Option<Self> {
        let significant = 128 - (if value < 0 { !value } else { value }).leading_zeros();
        fits(width, signedness, value < 0, significant.into()).then(|| Self::wrapping(width, value))
    }

    /// Reads decimal digits, or hexadecimal ones after `0x`. `None` means that the value does not
    /// fit, as for [`ApInt::checked`].
    pub(crate) fn from_literal(
        width: u32,
        signedness: Signedness,
        negative: bool,
        literal: &[u8],
    ) -> Result<Option<Self>> {
        if literal.len() <= 18 && !literal.is_empty() && literal.iter().all(u8::is_ascii_digit) {
            let value = literal.iter().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
            return Ok(Self::checked(
                width,
                signedness,
                (if negative { -value } else { value }).into(),
            ));
        }
        let (digits, radix) = literal.strip_prefix(b"0x").map_or((literal, 10), |hex| (hex, 16));
        crate::ensure_limit!(
            radix == 16 || digits.len() <= limits::LITERAL_DIGITS,
            "this literal is too long: the limit is {} decimal digits",
            limits::LITERAL_DIGITS,
        );
        let Some(magnitude) = BigUint::parse_bytes(digits, radix) else {
            bail!("`{}` is not an integer", literal.escape_ascii());
        };
        let value =
            BigInt::from_biguint(if negative { Sign::Minus } else { Sign::Plus }, magnitude);
        let negative = value.sign() == Sign::Minus;
        let significant = if negative { (!&value).bits() } else { value.bits() };
        Ok(fits(width, signedness, negative, significant).then(|| Self::from_big(width, value)))
    }

    /// The low `width` bits of `value`.
    pub(crate) fn from_big(width: u32, mut value: BigInt) -> Self {
        if value.bits() >= width.into() {
            let modulus = BigInt::one() << width;
            value &= &modulus - 1;
            if width > 0 && value.bit(u64::from(width) - 1) {
                value -= modulus;
            }
        }
        let value = value.to_i64().map_or_else(|| Signed::Big(Box::new(value)), Signed::Small);
        Self { width, value }
    }

    /// The low `width` bits of little-endian `bytes`.
    #[inline]
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        if bytes.len() > 8 {
            return Self::from_big(width, BigInt::from_bytes_le(Sign::Plus, bytes));
        }
        Self::wrapping(
            width,
            bytes.iter().rev().fold(0u64, |sum, &b| sum << 8 | u64::from(b)).into(),
        )
    }

    /// Appends the bits in little-endian order, padded with zeros to whole bytes.
    pub fn append_le_bytes(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.width.div_ceil(8) as usize;
        match &self.value {
            Signed::Small(value) => out.extend(value.to_le_bytes()),
            Signed::Big(value) => out.extend(value.to_signed_bytes_le()),
        }
        out.resize(end, if self.is_negative() { 0xFF } else { 0 });
        if let spare @ 1.. = self.width % 8 {
            out[end - 1] &= (1 << spare) - 1;
        }
    }

    /// The number of bits.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Whether no bit is set.
    pub fn is_zero(&self) -> bool {
        self.value == Signed::Small(0)
    }

    /// Whether the highest bit is set.
    pub fn is_negative(&self) -> bool {
        match &self.value {
            Signed::Small(value) => *value < 0,
            Signed::Big(value) => value.sign() == Sign::Minus,
        }
    }

    /// The value read as signed, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.value {
            Signed::Small(value) => Some(value),
            Signed::Big(_) => None,
        }
    }

    /// The value read as unsigned, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match self.value {
            Signed::Small(value) if value >= 0 => Some(value as u64),
            Signed::Small(value) => {
                (self.width <= 64).then(|| value as u64 & u64::MAX >> (64 - self.width))
            }
            Signed::Big(ref value) => value.to_u64(),
        }
    }

    pub(crate) fn to_i128(&self, unsigned: bool) -> Option<i128> {
        match self.value {
            Signed::Small(value) if value >= 0 || !unsigned => Some(value.into()),
            _ if unsigned => self.to_big_unsigned().to_i128(),
            _ => self.to_big_signed().to_i128(),
        }
    }

    pub(crate) fn to_big_signed(&self) -> BigInt {
        match &self.value {
            Signed::Small(value) => (*value).into(),
            Signed::Big(value) => (**value).clone(),
        }
    }

    pub(crate) fn to_big_unsigned(&self) -> BigInt {
        let signed = self.to_big_signed();
        if self.is_negative() { signed + (BigInt::one() << self.width) } else { signed }
    }

    /// The value as a literal: unsigned for [`Signedness::Unsigned`], and otherwise signed. It is in
    /// decimal, unless that could exceed [`limits::LITERAL_DIGITS`].
    pub fn to_literal(&self, signedness: Signedness) -> String {
        let value = if signedness == Signedness::Unsigned {
            self.to_big_unsigned()
        } else {
            self.to_big_signed()
        };
        // A decimal digit holds a little over 3.32 bits.
        if value.bits() <= limits::LITERAL_DIGITS as u64 * 332 / 100 {
            value.to_string()
        } else {
            format!("{value:#X}")
        }
    }
}

/// `significant` counts the bits that differ from the sign.
fn fits(width: u32, signedness: Signedness, negative: bool, significant: u64) -> bool {
    let as_signed = significant < width.into() || significant == 0 && !negative;
    let as_unsigned = !negative && significant <= width.into();
    match signedness {
        Signedness::Signed => as_signed,
        Signedness::Unsigned => as_unsigned,
        Signedness::Signless => as_signed || as_unsigned,
    }
}
