//! The formats that `rustc_apfloat` lacks are small enough to list every value, and look for the
//! right one. Results are computed in `f64`, which has bits enough to tell the neighbors apart.

use std::sync::LazyLock;

use proptest::prelude::*;
use smalti::{ApFloat, FloatKind, Rounding};

/// Each format of 8 bits or fewer, with its finite values in ascending order.
static FORMATS: LazyLock<Vec<Vec<ApFloat>>> = LazyLock::new(|| {
    let values = |&kind: &FloatKind| {
        let all = (0..1 << kind.width()).map(|bits| ApFloat::from_bits(kind, bits));
        let mut finite: Vec<_> = all.filter(|each| each.to_f64().is_finite()).collect();
        finite.sort_by(|a, b| a.to_f64().total_cmp(&b.to_f64()));
        finite
    };
    FloatKind::ALL.iter().filter(|kind| kind.width() <= 8).map(values).collect()
});

/// `None` if the result is beyond the values.
fn expected(values: &[ApFloat], exact: f64, rounding: Rounding) -> Option<f64> {
    let below = values.iter().rfind(|each| each.to_f64() <= exact)?;
    let (low, high) = (below.to_f64(), values.iter().find(|each| each.to_f64() >= exact)?.to_f64());
    // A power of two has the significand 1 whatever its last bit.
    let is_odd = below.to_bits() & 1 == 1 || below.kind().precision() == 1;
    let is_tie = exact - low == high - exact;
    let goes_up = match rounding {
        Rounding::Up => true,
        Rounding::Down => false,
        Rounding::TowardZero => exact < 0.0,
        Rounding::NearestAway if is_tie => exact > 0.0,
        Rounding::NearestEven if is_tie => is_odd,
        _ => high - exact < exact - low,
    };
    Some(if goes_up { high } else { low })
}

fn roundings() -> impl Strategy<Value = Rounding> {
    use Rounding::*;
    prop::sample::select(&[NearestEven, NearestAway, Down, Up, TowardZero])
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn results_are_rounded_once([format, a, b]: [prop::sample::Index; 3], rounding in roundings()) {
        let values = format.get(&FORMATS);
        let (a, b) = (*a.get(values), *b.get(values));
        let (x, y) = (a.to_f64(), b.to_f64());
        // Two values of `f8E8M0FNU` can be too far apart for `f64` to hold their sum.
        let is_held = |sum: f64| sum != x && sum.abs() != y.abs() || x * y == 0.0 || x.abs() * 2.0 == y.abs();
        for (name, exact, found) in [
            ("sum", Some(x + y).filter(|&sum| is_held(sum)), a.checked_add(b, rounding)),
            ("difference", Some(x - y).filter(|&sum| is_held(sum)), a.checked_sub(b, rounding)),
            ("product", Some(x * y), a.checked_mul(b, rounding)),
            ("quotient", Some(x / y), a.checked_div(b, rounding)),
            ("remainder", Some(x % y), a.checked_rem(b)),
        ] {
            let Some(exact) = exact else { continue };
            let found = found.map(ApFloat::to_f64);
            let largest = values[values.len() - 1].to_f64();
            let wanted = match expected(values, exact, rounding) {
                None if exact < 0.0 && exact.is_finite() && !a.kind().is_signed() => None,
                None if rounding == Rounding::TowardZero && exact.is_finite() && exact > largest => Some(largest),
                None => continue,
                wanted => wanted,
            };
            prop_assert_eq!(found, wanted, "the {} of {} and {} in {}", name, x, y, a.kind());
        }
    }
}
