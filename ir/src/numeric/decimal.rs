//! Floats to and from decimal text.

use std::fmt;

use num_bigint::BigUint;
use num_traits::{One, Zero};
use smallvec::SmallVec;

use super::Rounding::NearestEven;
use super::ap_float::Magnitude;
use super::{ApFloat, FloatKind};
use crate::{Diagnostic, Result, ensure, limits};

/// The text of a float, which is at most 36 digits and a few marks.
type Text = SmallVec<[u8; 48]>;

/// The first powers of `base`.
const fn powers_of<const N: usize>(base: u128) -> [u128; N] {
    let (mut powers, mut exponent) = ([1; N], 1);
    while exponent < N {
        powers[exponent] = powers[exponent - 1] * base;
        exponent += 1;
    }
    powers
}

static FIVES: [u128; 56] = powers_of(5);
static TENS: [u128; 39] = powers_of(10);

/// `digits * 10^exponent`, where `digits` does not end in zero.
#[derive(Clone, Copy)]
struct Decimal {
    digits: u128,
    exponent: i32,
}

impl ApFloat {
    /// The value nearest to a literal such as `1.5e-3`, rounded once.
    pub(crate) fn from_decimal(kind: FloatKind, negative: bool, literal: &str) -> Result<Self> {
        ensure!(!negative || kind.is_signed(), "`{kind}` has no negative values");
        crate::ensure_limit!(
            literal.len() <= limits::LITERAL_DIGITS,
            "this literal is too long: the limit is {} decimal digits",
            limits::LITERAL_DIGITS,
        );
        let parsed = match kind {
            _ if !literal.starts_with(|c: char| c.is_ascii_digit()) => None,
            FloatKind::F32 => {
                literal.parse().ok().map(|x: f32| Self::from(if negative { -x } else { x }))
            }
            FloatKind::F64 => {
                literal.parse().ok().map(|x: f64| Self::from(if negative { -x } else { x }))
            }
            _ => Self::from_decimal_exactly(kind, negative, literal),
        };
        parsed.ok_or_else(|| Diagnostic::new(format_args!("`{literal}` is not a decimal number")))
    }

    fn from_decimal_exactly(kind: FloatKind, negative: bool, literal: &str) -> Option<Self> {
        let (mantissa, exponent) = literal.split_once(['e', 'E']).unwrap_or((literal, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits = BigUint::parse_bytes([whole, fraction].concat().as_bytes(), 10)?;
        // Through `f64`, so that an exponent of any length saturates.
        let exponent =
            exponent.parse::<f64>().ok()?.clamp(-1e6, 1e6) as i64 - fraction.len() as i64;
        Some(Self::from_scaled(kind, negative, digits, exponent))
    }

    /// The value nearest to `digits * 10^exponent`.
    fn from_scaled(kind: FloatKind, negative: bool, digits: BigUint, exponent: i64) -> Self {
        // Far outside every format's range, the power of ten is not worth computing.
        let magnitude = digits.bits() as i64 * 3 / 10 + exponent;
        if digits.is_zero() || magnitude < -5200 {
            return Self::rounded(kind, negative, 0, 0, false, NearestEven);
        }
        if magnitude > 5200 {
            return Self::overflowed(kind, negative);
        }
        let fives = BigUint::from(5u8).pow(exponent.unsigned_abs() as u32);
        match exponent {
            0.. => Self::from_ratio(
                kind,
                negative,
                digits * fives,
                BigUint::one(),
                exponent,
                NearestEven,
            ),
            _ => Self::from_ratio(kind, negative, digits, fives, exponent, NearestEven),
        }
    }

    /// MLIR's spelling: six digits if they read back, else as many as the format needs, else hex.
    pub(crate) fn to_text(self) -> Text {
        let mut text = Text::new();
        if let Magnitude::Finite { significand, exponent } = self.magnitude() {
            if self.is_negative() {
                text.push(b'-');
            }
            let exact = Expansion::new(significand, exponent);
            let short = exact.to_digits(6);
            if self.is_read_from(short) {
                short.write_padded(&mut text);
                return text;
            }
            let precision = 2 + self.kind().precision() * 59 / 196;
            if exact.to_digits(precision).write_with_point(precision, &mut text) {
                return text;
            }
        }
        format!("0x{:X}", self.to_bits()).into_bytes().into()
    }

    fn is_read_from(self, decimal: Decimal) -> bool {
        const POWERS_OF_TEN: [f32; 11] = [1., 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10];
        let Decimal { digits, exponent } = decimal;
        // Both operands are exact here, so one hardware operation rounds correctly.
        if let (FloatKind::F32, Some(scale)) =
            (self.kind(), POWERS_OF_TEN.get(exponent.unsigned_abs() as usize))
        {
            let digits = digits as u32 as f32;
            let value = if exponent < 0 { digits / scale } else { digits * scale };
            return value == f32::from_bits(self.to_bits() as u32).abs();
        }
        self == Self::from_scaled(self.kind(), self.is_negative(), digits.into(), exponent.into())
    }
}

impl fmt::Display for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_text()))
    }
}

/// A float's exact value as an integer times a power of ten.
enum Expansion {
    Small(u128, i32),
    Big(BigUint, i32),
}

impl Expansion {
    fn new(significand: u128, exponent: i32) -> Self {
        if significand == 0 {
            return Self::Small(0, 0);
        }
        let zeros = significand.trailing_zeros();
        let (odd, exponent) = (significand >> zeros, exponent + zeros as i32);
        let (base, tens) = if exponent < 0 { (5u128, exponent) } else { (2, 0) };
        let scale = match exponent {
            ..0 => FIVES.get(exponent.unsigned_abs() as usize).copied(),
            0.. => 1u128.checked_shl(exponent.unsigned_abs()),
        };
        match scale.and_then(|scale| odd.checked_mul(scale)) {
            Some(integer) => Self::Small(integer, tens),
            None => Self::Big(odd * BigUint::from(base).pow(exponent.unsigned_abs()), tens),
        }
    }

    /// Rounds as MLIR does, which is not to nearest: it first cuts the integer down to about the
    /// bits that `precision` digits need (196/59 is just above log2 10), and rounds what is left.
    fn to_digits(&self, precision: u32) -> Decimal {
        let surplus = |bits: u32| bits.saturating_sub((precision * 196).div_ceil(59)) * 59 / 196;
        let (mut digits, mut exponent) = match self {
            Self::Small(0, _) => return Decimal { digits: 0, exponent: 0 },
            Self::Small(integer, tens) => {
                let cut = surplus(integer.ilog2() + 1);
                (integer / TENS[cut as usize], tens + cut as i32)
            }
            Self::Big(integer, tens) => {
                let cut = surplus(integer.bits() as u32);
                let kept = integer / BigUint::from(10u8).pow(cut);
                (kept.try_into().expect("36 digits and a few bits fit"), tens + cut as i32)
            }
        };
        let extra = TENS[precision as usize..].iter().take_while(|&&power| power <= digits).count();
        if extra > 0 {
            digits = (digits / TENS[extra - 1] + 5) / 10;
            exponent += extra as i32;
        }
        // An odd number does not end in zero, and that is far quicker to see.
        while digits.is_multiple_of(2) && digits.is_multiple_of(10) {
            (digits, exponent) = (digits / 10, exponent + 1);
        }
        Decimal { digits, exponent }
    }
}

impl Decimal {
    /// `1.500000e+00`
    fn write_padded(self, text: &mut Text) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.digits).as_bytes();
        text.extend_from_slice(&[digits[0], b'.']);
        text.extend_from_slice(&digits[1..]);
        text.extend_from_slice(&b"0000000"[digits.len()..]);
        write_exponent(b'e', self.exponent + digits.len() as i32 - 1, 2, text);
    }

    /// `123456.703`, `0.00123456703` or `1.23456703E-4`. Returns false for a whole number that
    /// would be written without a point.
    fn write_with_point(self, precision: u32, text: &mut Text) -> bool {
        const MOST_PADDING: i32 = 3;
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.digits).as_bytes();
        let whole = self.exponent + digits.len() as i32;
        if (0..=MOST_PADDING).contains(&self.exponent) && whole <= precision as i32 {
            return false;
        }
        if self.exponent >= 0 || 1 - whole > MOST_PADDING {
            text.extend_from_slice(&[digits[0], b'.']);
            text.extend_from_slice(if digits.len() > 1 { &digits[1..] } else { b"0" });
            write_exponent(b'E', whole - 1, 1, text);
        } else if whole > 0 {
            text.extend_from_slice(&digits[..whole as usize]);
            text.push(b'.');
            text.extend_from_slice(&digits[whole as usize..]);
        } else {
            text.extend_from_slice(&b"0.00"[..(2 - whole) as usize]);
            text.extend_from_slice(digits);
        }
        true
    }
}

fn write_exponent(mark: u8, exponent: i32, least_digits: usize, text: &mut Text) {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(exponent.unsigned_abs()).as_bytes();
    text.extend_from_slice(&[mark, if exponent < 0 { b'-' } else { b'+' }]);
    if digits.len() < least_digits {
        text.push(b'0');
    }
    text.extend_from_slice(digits);
}
