//! `ApFloat`, against `rustc_apfloat` for the formats that it has, and by exhaustion for the rest.

use proptest::prelude::*;
use rustc_apfloat::ieee::{
    BFloat, Double, Float8E4M3FN, Float8E5M2, Half, Quad, Single, X87DoubleExtended,
};
use rustc_apfloat::{Float, FloatConvert};
use smalti_ir::__private::ApFloatInternals;
use smalti_ir::{ApFloat, FloatKind};

use crate::support::seeded;

/// Reads a float as it is displayed.
fn read(kind: FloatKind, text: &str) -> ApFloat {
    match (text.strip_prefix("0x"), text.strip_prefix('-')) {
        (Some(hex), _) => ApFloat::from_bits(kind, u128::from_str_radix(hex, 16).unwrap()),
        (_, Some(digits)) => ApFloat::from_decimal(kind, true, digits).unwrap(),
        _ => ApFloat::from_decimal(kind, false, text).unwrap(),
    }
}

/// Any encoding, often with a short fraction or an exponent near zero, or a short decimal.
fn values(kind: FloatKind) -> impl Strategy<Value = ApFloat> {
    let encoded = move |bits| ApFloat::from_bits(kind, bits);
    prop_oneof![
        any::<u128>().prop_map(encoded),
        (any::<u128>(), 0..kind.width()).prop_map(move |(bits, zeros)| encoded(bits << zeros)),
        (any::<u128>(), 0..128u32).prop_map(move |(bits, zeros)| encoded(bits >> zeros)),
        (-9_999_999..9_999_999, -14..8).prop_map(move |(n, e)| read(kind, &format!("{n}e{e}"))),
    ]
}

/// Decimal literals from somewhat below the format's range to somewhat above it.
fn literals<F: Float>() -> impl Strategy<Value = String> {
    let reach = (F::MAX_EXP + F::PRECISION as i32) / 3 + 4;
    (any::<bool>(), 0..100u8, any::<u128>(), 0..128u32, -reach..reach).prop_map(
        |(negative, whole, fraction, shift, exponent)| {
            format!("{}{whole}.{}e{exponent}", if negative { "-" } else { "" }, fraction >> shift)
        },
    )
}

/// MLIR's rule: six digits if they read back, else all of them if they have a point, else hex.
fn spelling<F: Float>(value: F) -> String {
    let (short, long) = (format!("{value:#width$.6}", width = 0), value.to_string());
    match value.is_finite() {
        true if short.parse::<F>().is_ok_and(|read| read.bitwise_eq(value)) => short,
        true if long.contains('.') => long,
        _ => format!("0x{:X}", value.to_bits()),
    }
}

fn is_in_range_of_f64(value: ApFloat) -> bool {
    value.checked_convert(FloatKind::F64).is_some_and(|near| near.is_zero() == value.is_zero())
}

fn check_conversion<F: FloatConvert<T>, T: Float>(value: ApFloat, kind: FloatKind) {
    let expected: T = F::from_bits(value.to_bits()).convert(&mut false).value;
    let converted = value.convert(kind);
    if expected.is_nan() {
        assert!(converted.is_nan(), "{value} as {kind}");
    } else {
        assert_eq!(converted.to_bits(), expected.to_bits(), "{value} as {kind}");
    }
}

macro_rules! against_apfloat {
    ($($module:ident: $kind:ident, $model:ty, $cases:literal;)*) => {
        fn check_conversions<F: Float $(+ FloatConvert<$model>)*>(value: ApFloat) {
            $(check_conversion::<F, $model>(value, FloatKind::$kind);)*
        }

        $(mod $module {
            use super::*;

            proptest! {
                #![proptest_config(seeded($cases))]

                #[test]
                fn literals_round_alike(text in literals::<$model>()) {
                    let expected = text.parse::<$model>().unwrap();
                    prop_assert_eq!(read(FloatKind::$kind, &text).to_bits(), expected.to_bits());
                }

                #[test]
                fn values_are_classed_and_converted_alike(value in values(FloatKind::$kind)) {
                    let model = <$model>::from_bits(value.to_bits());
                    prop_assert_eq!(
                        [value.is_nan(), value.is_infinite(), value.is_zero(), value.is_negative()],
                        [model.is_nan(), model.is_infinite(), model.is_zero(), model.is_negative()]
                    );
                    check_conversions::<$model>(value);
                }

                #[test]
                fn values_are_spelled_alike_and_read_back(value in values(FloatKind::$kind)) {
                    // The model takes long over the thousands of digits beyond this range.
                    prop_assume!(is_in_range_of_f64(value));
                    let text = value.to_string();
                    prop_assert_eq!(&text, &spelling(<$model>::from_bits(value.to_bits())));
                    prop_assert_eq!(read(FloatKind::$kind, &text), value);
                }
            }
        })*
    };
}

against_apfloat! {
    f8e5m2: F8E5M2, Float8E5M2, 500;
    f8e4m3fn: F8E4M3FN, Float8E4M3FN, 500;
    half: F16, Half, 1000;
    bfloat: BF16, BFloat, 1000;
    single: F32, Single, 2000;
    double: F64, Double, 300;
    extended: F80, X87DoubleExtended, 200;
    quad: F128, Quad, 200;
}

#[test]
fn the_extremes_of_the_widest_format_read_back() {
    for (model, text) in [
        (Quad::largest(), "1.18973149535723176508575932662800702E+4932"),
        (Quad::SMALLEST, "6.475180e-4966"),
    ] {
        let value = ApFloat::from_bits(FloatKind::F128, model.to_bits());
        assert_eq!(value.to_string(), text);
        assert_eq!(read(FloatKind::F128, text), value);
    }
}

fn kinds_up_to(width: u32) -> impl Iterator<Item = FloatKind> {
    FloatKind::ALL.iter().copied().filter(move |kind| kind.width() <= width)
}

fn every_value(kind: FloatKind) -> impl Iterator<Item = ApFloat> {
    (0..1 << kind.width()).map(move |bits| ApFloat::from_bits(kind, bits))
}

#[test]
fn every_narrow_value_reads_back() {
    for value in kinds_up_to(16).flat_map(every_value) {
        assert_eq!(read(value.kind(), &value.to_string()), value, "{value}");
    }
}

#[test]
fn a_number_between_two_narrow_values_rounds_to_the_nearer() {
    for kind in kinds_up_to(8) {
        let ladder: Vec<_> = every_value(kind)
            .filter(|value| !(value.is_negative() || value.is_nan() || value.is_infinite()))
            .collect();
        for (&below, &above) in ladder.iter().zip(&ladder[1..]) {
            let middle = below.to_f64().midpoint(above.to_f64());
            // Without a fraction every significand is 1, which is odd, so a tie goes up.
            let even = if below.to_bits() % 2 == 0 && kind.precision() > 1 { below } else { above };
            for (number, expected) in [
                (below.to_f64(), below),
                (middle.next_down(), below),
                (middle, even),
                (middle.next_up(), above),
            ] {
                assert_eq!(ApFloat::from(number).convert(kind), expected, "{number} as {kind}");
                assert_eq!(read(kind, &format!("{number:.200e}")), expected, "{number} as {kind}");
            }
        }
    }
}

#[test]
fn each_narrow_format_has_its_published_range() {
    for (name, least, greatest) in [
        ("f4E2M1FN", -1, 6.0),
        ("f6E2M3FN", -3, 7.5),
        ("f6E3M2FN", -4, 28.0),
        ("f8E3M4", -6, 15.5),
        ("f8E4M3", -9, 240.0),
        ("f8E4M3FNUZ", -10, 240.0),
        ("f8E4M3B11FNUZ", -13, 30.0),
        ("f8E5M2FNUZ", -17, 57344.0),
        ("f8E8M0FNU", -127, 2f64.powi(127)),
    ] {
        let kind = FloatKind::from_name(name.as_bytes()).unwrap();
        let numbers = every_value(kind).map(ApFloat::to_f64);
        let positive: Vec<_> = numbers.filter(|x| x.is_finite() && *x > 0.0).collect();
        assert_eq!([positive[0], positive[positive.len() - 1]], [2f64.powi(least), greatest]);
        assert!(ApFloat::from(greatest).checked_convert(kind).is_some(), "{name}");
        assert_eq!(ApFloat::from(2.0 * greatest).checked_convert(kind), None, "{name}");
    }
}

#[test]
fn a_literal_is_rounded_once() {
    // As an `f64` this is exactly halfway between 1 and the next `f16`, and would round down.
    assert_eq!(read(FloatKind::F16, "1.000488281250000000000001").to_bits(), 0x3C01);
}

#[test]
fn an_exponent_of_any_length_saturates() {
    for kind in [FloatKind::BF16, FloatKind::F32, FloatKind::F128] {
        assert!(read(kind, "1.0e99999999999999999999999").is_infinite());
        assert!(read(kind, "1.0e-99999999999999999999999").is_zero());
    }
}
