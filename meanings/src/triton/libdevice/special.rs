//! The special functions that the `libm` crate lacks.

use std::f64::consts::{FRAC_2_SQRT_PI, PI};

/// `sin(πx)`, which is exactly zero at the whole numbers.
pub fn sin_pi(x: f64) -> f64 {
    let whole = libm::roundeven(x);
    if x == whole && x.is_finite() {
        return 0f64.copysign(x);
    }
    let sine = libm::sin(PI * (x - whole));
    if whole % 2.0 == 0.0 { sine } else { -sine }
}

/// `cos(πx)`, which is exactly zero halfway between the whole numbers.
pub fn cos_pi(x: f64) -> f64 {
    sin_pi(0.5 - libm::remainder(x, 2.0).abs())
}

/// The modified Bessel function of the first kind, of order 0 or 1. All terms of its power series
/// have one sign, so summing them loses nothing.
pub fn bessel_i(order: u32, x: f64) -> f64 {
    let mut term = if order == 0 { 1.0 } else { x / 2.0 };
    let (mut sum, mut k) = (term, 0.0);
    while sum.is_finite() && term.abs() > sum.abs() * f64::EPSILON / 4.0 {
        k += 1.0;
        term *= (x / 2.0) * (x / 2.0) / (k * (k + f64::from(order)));
        sum += term;
    }
    sum
}

/// `exp(x²) erfc(x)`
pub fn erfc_scaled(x: f64) -> f64 {
    if x < 25.0 {
        // The rounding error of the square would be magnified by the exponential.
        let square = x * x;
        let correction = if square.is_finite() { libm::fma(x, x, -square) } else { 0.0 };
        return libm::exp(square) * (1.0 + correction.clamp(-0.5, 0.5)) * libm::erfc(x);
    }
    // The two factors leave the range of `f64`, but the asymptotic series now converges quickly.
    let (mut term, mut sum) = (1.0, 1.0);
    for k in 1..10 {
        term *= -f64::from(2 * k - 1) / (2.0 * x * x);
        sum += term;
    }
    sum * FRAC_2_SQRT_PI / 2.0 / x
}

pub fn erf_inverse(y: f64) -> f64 {
    if y.abs() > 0.5 {
        return erfc_inverse(1.0 - y.abs()).copysign(y);
    }
    // Newton's method, from the tangent at zero.
    let mut x = y / FRAC_2_SQRT_PI;
    for _ in 0..5 {
        x -= (libm::erf(x) - y) * libm::exp(x * x) / FRAC_2_SQRT_PI;
    }
    x
}

pub fn erfc_inverse(y: f64) -> f64 {
    if y >= 1.5 {
        return -erfc_inverse(2.0 - y);
    }
    if y >= 0.5 {
        return erf_inverse(1.0 - y);
    }
    if y == 0.0 {
        return f64::INFINITY;
    }
    // Newton's method on the logarithm, which is nearly a parabola.
    let mut x = (-libm::log(y)).sqrt();
    for _ in 0..7 {
        let scaled = erfc_scaled(x);
        x += (libm::log(scaled) - x * x - libm::log(y)) * scaled / FRAC_2_SQRT_PI;
    }
    x
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(found: f64, expected: f64) {
        assert!(
            (found - expected).abs() <= 1e-12 * expected.abs(),
            "{found:e} is not {expected:e}"
        );
    }

    #[test]
    fn inverses_undo_their_functions() {
        for x in [1e-20, 0.01, 0.3, 0.47, 0.48, 1.0, 2.0, -0.2, -1.5] {
            assert_near(erf_inverse(libm::erf(x)), x);
        }
        for x in [-1.0, 0.2, 0.5, 3.0, 10.0, 26.0] {
            assert_near(erfc_inverse(libm::erfc(x)), x);
        }
        assert_eq!([erf_inverse(1.0), erf_inverse(-1.0)], [f64::INFINITY, f64::NEG_INFINITY]);
        assert!(
            erf_inverse(1.5).is_nan() && erfc_inverse(-0.1).is_nan() && erfc_inverse(2.5).is_nan()
        );
    }

    #[test]
    fn series_meet_known_values() {
        assert_near(bessel_i(0, 1.0), 1.266_065_877_752_008_4);
        assert_near(bessel_i(1, -10.0), -2_670.988_303_701_255);
        assert_near(erfc_scaled(25.0), erfc_scaled(25f64.next_down()));
        assert_eq!([sin_pi(3.0), sin_pi(2.5), cos_pi(7.5), cos_pi(3.0)], [0.0, 1.0, 0.0, -1.0]);
    }
}
