use crate::support::*;

#[test]
fn fma_rounds_once_and_division_and_roots_round_correctly() {
    let input = [1.0 + f32::EPSILON, 3.0, 1e-20, 7.5];
    let [fused, quotient, rough, root] = results::<_, f32, 4>("rounded", &input, |_, x| {
        let x = take(x, &[4]);
        [x.fma(x, -(x * x)), x.div_rn(3.0), x.div_approx(4.0), x.sqrt_rn()]
    });
    assert_eq!(fused, input.map(|x| x.mul_add(x, -(x * x))));
    assert_ne!(fused[0], 0.0);
    assert_eq!(quotient, input.map(|x| x / 3.0));
    assert_eq!(rough, input.map(|x| x / 4.0));
    assert_eq!(root, input.map(f32::sqrt));
}

#[test]
fn rounded_arithmetic_takes_the_other_floats_too() {
    let found = results::<_, f64, 6>("rounded_others", &[2.0f64, 9.0], |_, x| {
        let (x, half) = (take(x, &[2]), take(x, &[2]).to(F16));
        let brain = half.to(BF16).fma(2.0, 1.0);
        [
            x.div_rn(3.0),
            x.sqrt_rn(),
            x.fma(x, 0.5),
            half.div_rn(4.0),
            (half * half).sqrt_rn(),
            brain,
        ]
    });
    assert_eq!(found[..3], [[2.0 / 3.0, 3.0], [2f64.sqrt(), 3.0], [4.5, 81.5]]);
    assert_eq!(found[3..], [[0.5, 2.25], [2.0, 9.0], [5.0, 19.0]]);
}

#[test]
fn umulhi_takes_its_factors_as_unsigned() {
    let input = [u64::MAX, 3 << 62, 12345, 0xdead_beef_cafe_f00d];
    let [wide, narrow] = results::<_, u64, 2>("umulhi", &input, |_, x| {
        let (x, low) = (take(x, &[4]), take(x, &[4]).to(I32));
        [x.umulhi(x), low.umulhi(low).bitcast(U32)]
    });
    assert_eq!(wide, input.map(|x| (u128::from(x).pow(2) >> 64) as u64));
    assert_eq!(narrow, input.map(|x| (x & 0xffff_ffff).pow(2) >> 32));
}

#[test]
fn a_nan_can_be_kept_and_a_conversion_can_round_toward_zero() {
    let input = [f32::NAN, 1.9999, -1.9999, 0.25];
    let [larger, smaller, half, brain] = results::<_, f32, 4>("nans_and_zero", &input, |_, x| {
        let x = take(x, &[4]);
        [
            x.maximum_or_nan(1.0),
            x.minimum_or_nan(1.0),
            x.to_toward_zero(F16),
            x.to_toward_zero(BF16),
        ]
    });
    assert!(larger[0].is_nan() && smaller[0].is_nan());
    assert_eq!([&larger[1..], &smaller[1..]], [[1.9999, 1.0, 1.0], [1.0, -1.9999, 0.25]]);
    let (under_half, under_brain) = (2.0 - 1.0 / 1024.0, 2.0 - 1.0 / 128.0);
    assert_eq!(half[1..], [under_half, -under_half, 0.25]);
    assert_eq!(brain[1..], [under_brain, -under_brain, 0.25]);
}

fn library_functions<T: Number + Into<f64>>(name: &str, input: [T; 4], tolerance: f64) {
    let found = results::<_, T, 19>(name, &input, |_, x| {
        let x = take(x, &[4]);
        let above_one = x + 2.0;
        [
            x.tan(),
            x.asin(),
            x.acos(),
            x.atan(),
            x.sinh(),
            x.cosh(),
            x.asinh(),
            above_one.acosh(),
            x.atanh(),
            x.expm1(),
            x.log1p(),
            above_one.log10(),
            x.cbrt(),
            (x * 5.0).trunc(),
            (x * 5.0).round(),
            (x * 5.0).rint(),
            above_one.pow(x),
            x.atan2(-2.0),
            above_one.copysign(x),
        ]
    });
    let expected: [fn(f64) -> f64; 19] = [
        f64::tan,
        f64::asin,
        f64::acos,
        f64::atan,
        f64::sinh,
        f64::cosh,
        f64::asinh,
        |x| (x + 2.0).acosh(),
        f64::atanh,
        f64::exp_m1,
        f64::ln_1p,
        |x| (x + 2.0).log10(),
        f64::cbrt,
        |x| (x * 5.0).trunc(),
        |x| (x * 5.0).round(),
        |x| (x * 5.0).round_ties_even(),
        |x| (x + 2.0).powf(x),
        |x| x.atan2(-2.0),
        |x| (x + 2.0).copysign(x),
    ];
    for (index, (found, function)) in found.iter().zip(expected).enumerate() {
        let expected = input.map(|x| function(x.into()));
        let outcome = compare(found, &expected, Tolerance::new(tolerance, 0.0));
        assert!(outcome.is_ok(), "function {index} of {name}: {outcome:?}");
    }
}

#[test]
fn the_functions_of_the_device_libraries_agree_with_rust() {
    let input = [0.5, -0.5, 0.75, -0.125];
    library_functions("library_f32", input, 1e-6);
    library_functions("library_f64", input.map(f64::from), 1e-14);
    library_functions("library_f16", input.map(f16::from_f32), 1e-3);
}

#[test]
fn floats_are_classified() {
    let input = [f32::NAN, f32::NEG_INFINITY, f32::MAX, 1.0];
    let [nan, infinite, finite, tail] = results::<_, f32, 4>("classify", &input, |_, x| {
        let (last, x) = ((x + 3).load(), take(x, &[4]));
        [x.is_nan(), x.is_infinite(), x.is_finite(), last.erfc()]
    });
    assert_eq!([nan, infinite], [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0]]);
    assert_eq!(finite, [0.0, 0.0, 1.0, 1.0]);
    compare(&tail, &[0.157_299_207], Tolerance::new(1e-6, 0.0)).unwrap();
}

#[test]
fn bits_are_counted_in_the_width_of_their_type() {
    let input = [0, -1, 40, 1i64 << 40];
    let found = results::<_, u32, 7>("count_bits", &input, |_, x| {
        let x = take(x, &[4]);
        let (word, byte) = (x.to(I32), x.to(U8));
        [
            x.count_ones(),
            x.leading_zeros(),
            x.trailing_zeros(),
            word.count_ones(),
            word.leading_zeros(),
            word.trailing_zeros(),
            byte.leading_zeros(),
        ]
    });
    let wide = [i64::count_ones, i64::leading_zeros, i64::trailing_zeros];
    let narrow = [i32::count_ones, i32::leading_zeros, i32::trailing_zeros];
    assert_eq!(found[..3], wide.map(|count| input.map(count)));
    assert_eq!(found[3..6], narrow.map(|count| input.map(|x| count(x as i32))));
    assert_eq!(found[6], [8, 0, 2, 8]);
}
