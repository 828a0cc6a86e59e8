//! The ops that compute on vectors.

mod convert;
mod convolution;
mod elementwise;
mod matmul;
mod pack;
mod reduce;
mod shape;

pub use convert::with_saturating_casts;

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    let parts = [
        convert::meanings,
        elementwise::meanings,
        pack::meanings,
        reduce::meanings,
        shape::meanings,
    ];
    parts
        .iter()
        .fold(meanings, |meanings, add| add(meanings))
        .with(matmul::matmul)
        .with(convolution::conv)
}
