//! Holding results against the expected ones.

use std::fmt;

use smalti_ir::Diagnostic;

use crate::{Element, ElementType, FloatFormat, sign_extend};

/// How far a value may be from the expected one: by `absolute + relative * |expected|`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Tolerance {
    relative: f64,
    absolute: f64,
}

impl Tolerance {
    /// Only equal values pass.
    pub const EXACT: Self = Self { relative: 0.0, absolute: 0.0 };

    /// NumPy's `rtol` and `atol`.
    pub fn new(relative: f64, absolute: f64) -> Self {
        Self { relative, absolute }
    }
}

/// How two lists of numbers differ.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub enum Mismatch {
    /// They have different lengths.
    #[non_exhaustive]
    Length {
        /// That of the results.
        actual: usize,
        /// That of the expected values.
        expected: usize,
    },
    /// Some elements are too far apart.
    #[non_exhaustive]
    Elements {
        /// How many.
        count: usize,
        /// How many were compared.
        total: usize,
        /// The index of the one that is furthest beyond its tolerance.
        worst: usize,
        /// The result there.
        actual: f64,
        /// The expected value there.
        expected: f64,
    },
}

/// Holds each element of `actual` against that of `expected`, which may have a wider type. A NaN
/// matches a NaN, and an infinity only itself.
///
/// ```
/// use smalti::run::{Tolerance, compare};
///
/// let outcome = compare(&[1.0f32, 2.5, 3.25], &[1.0, 2.0, 3.0], Tolerance::new(1e-3, 0.0));
/// let message = "2 of 3 elements differ; the worst is element 1, which is 2.5 and should be 2.0";
/// assert_eq!(outcome.unwrap_err().to_string(), message);
/// ```
pub fn compare<A: Element, E: Element>(
    actual: &[A],
    expected: &[E],
    tolerance: Tolerance,
) -> Result<(), Mismatch> {
    if actual.len() != expected.len() {
        return Err(Mismatch::Length { actual: actual.len(), expected: expected.len() });
    }
    let mut count = 0;
    let mut worst: Option<(f64, usize, f64, f64)> = None;
    for (index, (a, e)) in numbers(actual).zip(numbers(expected)).enumerate() {
        let distance = match (a.integer, e.integer) {
            // An `f64` cannot tell large integers apart.
            (Some(a), Some(e)) => a.abs_diff(e) as f64,
            _ if a.value == e.value || (a.value.is_nan() && e.value.is_nan()) => continue,
            _ => (a.value - e.value).abs(),
        };
        let allowed = tolerance.absolute + tolerance.relative * e.value.abs();
        let excess = if distance.is_finite() { distance - allowed } else { f64::INFINITY };
        if excess > 0.0 {
            count += 1;
            if worst.is_none_or(|(greatest, ..)| excess > greatest) {
                worst = Some((excess, index, a.value, e.value));
            }
        }
    }
    let Some((_, worst, a, e)) = worst else { return Ok(()) };
    Err(Mismatch::Elements { count, total: actual.len(), worst, actual: a, expected: e })
}

struct Compared {
    value: f64,
    integer: Option<i128>,
}

fn numbers<T: Element>(elements: &[T]) -> impl Iterator<Item = Compared> {
    let format = T::TYPE.float_kind().map(FloatFormat::of);
    elements.iter().map(move |element| {
        let bits = element.to_lane();
        if let Some(format) = format {
            return Compared { value: format.decode(bits), integer: None };
        }
        let is_unsigned = T::IS_UNSIGNED || T::TYPE == ElementType::Integer(1);
        let integer =
            if is_unsigned { bits.into() } else { i128::from(sign_extend(bits, T::TYPE.width())) };
        Compared { value: integer as f64, integer: Some(integer) }
    })
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { actual, expected } => {
                write!(f, "there are {actual} elements, and there should be {expected}")
            }
            Self::Elements { count, total, worst, actual, expected } => write!(
                f,
                "{count} of {total} elements differ; \
                 the worst is element {worst}, which is {actual:?} and should be {expected:?}"
            ),
        }
    }
}

/// The same as `Display`, because this is what a test that returns the mismatch shows.
impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}

impl From<Mismatch> for Diagnostic {
    fn from(mismatch: Mismatch) -> Self {
        Self::new(mismatch)
    }
}
