//! Inputs, and the plain loops that several examples are held against.

pub use smalti::Result;
pub use smalti::run::{self, Argument, Tolerance, bf16, compare, f16};
use smalti::run::{Array, Element};

/// Seeded values between -1 and 1, or for integers from 0 to 7.
pub fn random<T: Element>(count: usize, seed: u64) -> Vec<T> {
    Array::random(T::TYPE, &[count], seed).unwrap().to_vec().unwrap()
}

pub fn widened<T: Copy + Into<f64>>(values: &[T]) -> Vec<f64> {
    values.iter().map(|&value| value.into()).collect()
}

/// A row times a row-major matrix.
pub fn row_times_matrix(row: &[f64], matrix: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; matrix.len() / row.len()];
    for (factor, other) in row.iter().zip(matrix.chunks(sums.len())) {
        for (sum, element) in sums.iter_mut().zip(other) {
            *sum += factor * element;
        }
    }
    sums
}

pub fn softmax(scores: &[f64]) -> Vec<f64> {
    let peak = scores.iter().copied().fold(f64::MIN, f64::max);
    let total: f64 = scores.iter().map(|score| (score - peak).exp()).sum();
    scores.iter().map(|score| (score - peak).exp() / total).collect()
}

/// What one query makes of some keys and values, which are rows as long as it is.
pub fn attend(query: &[f64], keys: &[f64], values: &[f64], scale: f64) -> Vec<f64> {
    let score = |key: &[f64]| scale * query.iter().zip(key).map(|(a, b)| a * b).sum::<f64>();
    let scores: Vec<_> = keys.chunks(query.len()).map(score).collect();
    row_times_matrix(&softmax(&scores), values)
}
