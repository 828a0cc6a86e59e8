//! `ApInt`, against `i128`.

use proptest::prelude::*;
use smalti_ir::__private::ApIntInternals;
use smalti_ir::{ApInt, Signedness};

use crate::support::seeded;

/// Widths whose signed and unsigned ranges both fit in an `i128`.
fn widths() -> impl Strategy<Value = u32> {
    prop_oneof![1..=126u32, 1..=9u32, 63..=65u32]
}

/// A width, and a value of any size or one at the edge of a range.
fn cases() -> impl Strategy<Value = (u32, i128)> {
    widths().prop_flat_map(|width| {
        let any_size = (any::<i128>(), 0..128u32).prop_map(|(value, shift)| value >> shift);
        let edge = (-2..=2i128, -1..=1i128).prop_map(move |(n, off)| (n << (width - 1)) + off);
        (Just(width), prop_oneof![any_size, edge])
    })
}

fn signednesses() -> impl Strategy<Value = Signedness> {
    prop::sample::select(&[Signedness::Signless, Signedness::Signed, Signedness::Unsigned])
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn wrapping_keeps_the_low_bits((width, value) in cases()) {
        let unsigned = value.rem_euclid(1 << width);
        let signed = if unsigned >> (width - 1) == 1 { unsigned - (1 << width) } else { unsigned };
        let integer = ApInt::wrapping(width, value);
        prop_assert_eq!(integer.width(), width);
        prop_assert_eq!((integer.is_zero(), integer.is_negative()), (signed == 0, signed < 0));
        prop_assert_eq!(integer.to_i64(), signed.try_into().ok());
        prop_assert_eq!(integer.to_u64(), unsigned.try_into().ok());
        prop_assert_eq!(integer.to_literal(Signedness::Signed), signed.to_string());
        prop_assert_eq!(integer.to_literal(Signedness::Unsigned), unsigned.to_string());
    }

    #[test]
    fn bytes_are_little_endian_and_padded_with_zeros((width, value) in cases()) {
        let (integer, size) = (ApInt::wrapping(width, value), width.div_ceil(8) as usize);
        let mut bytes = vec![0xAA];
        integer.append_le_bytes(&mut bytes);
        prop_assert_eq!(bytes[0], 0xAA);
        prop_assert_eq!(&bytes[1..], &value.rem_euclid(1 << width).to_le_bytes()[..size]);
        prop_assert_eq!(ApInt::from_le_bytes(width, &value.to_le_bytes()[..size]), integer);
    }

    #[test]
    fn a_value_or_a_literal_must_fit((width, value) in cases(), signedness in signednesses()) {
        let half = 1i128 << (width - 1);
        let range = match signedness {
            Signedness::Signed => -half..half,
            Signedness::Unsigned => 0..2 * half,
            Signedness::Signless => -half..2 * half,
        };
        let expected = range.contains(&value).then(|| ApInt::wrapping(width, value));
        prop_assert_eq!(&ApInt::checked(width, signedness, value), &expected);
        let magnitude = value.unsigned_abs();
        for text in [format!("{magnitude}"), format!("{magnitude:040}"), format!("{magnitude:#x}")] {
            let read = ApInt::from_literal(width, signedness, value < 0, text.as_bytes());
            prop_assert_eq!(&read.unwrap(), &expected, "{}", text);
        }
    }

    #[test]
    fn wider_integers_extend_the_sign(width in 128..300u32, value: i128) {
        let integer = ApInt::wrapping(width, value);
        prop_assert_eq!(integer.to_literal(Signedness::Signed), value.to_string());
        let mut bytes = Vec::new();
        integer.append_le_bytes(&mut bytes);
        prop_assert_eq!(&ApInt::from_le_bytes(width, &bytes), &integer);
        let text = integer.to_literal(Signedness::Unsigned);
        let read = ApInt::from_literal(width, Signedness::Unsigned, false, text.as_bytes());
        prop_assert_eq!(read, Ok(Some(integer)));
    }
}

#[test]
fn no_bits_hold_only_zero() {
    for signedness in [Signedness::Signless, Signedness::Signed, Signedness::Unsigned] {
        let fits = [-1, 0, 1].map(|value| ApInt::checked(0, signedness, value).is_some());
        assert_eq!(fits, [false, true, false]);
    }
}
