//! The sizes of an expression, as a user asks for them.

use std::fmt;
use std::ops::Index;

use smalti_ir::{Result, ensure};

use crate::kernel::FirstError;

/// The size of each axis. A scalar has none. It can be passed wherever a shape is taken.
///
/// Indexing never panics. Asking for an axis that is not there is a mistake in the kernel like any
/// other, and gives 1. Once a mistake was made the sizes mean nothing: every shape is then `[1, 1]`.
///
/// ```
/// # use smalti::triton::{self, *};
/// # triton::kernel(&mut smalti::context(), "k", [], |k, []| {
/// let x = k.zeros([8, 128], F32);
/// assert_eq!(x.shape(), [8, 128]);
/// let mean = x.sum(1) / x.shape()[1];
/// let ones = k.full(x.shape(), 1.0, F32);
/// # })?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone)]
pub struct Shape<'k> {
    sizes: Vec<i64>,
    error: &'k FirstError,
}

impl<'k> Shape<'k> {
    pub(crate) fn new(sizes: Option<Vec<i64>>, error: &'k FirstError) -> Self {
        // Two axes, so that counting back from the rank to a row or a column does not overflow.
        Self { sizes: sizes.unwrap_or_else(|| vec![1, 1]), error }
    }

    /// The number of axes.
    pub fn rank(&self) -> usize {
        self.sizes.len()
    }
}

impl Index<usize> for Shape<'_> {
    type Output = i64;

    #[track_caller]
    fn index(&self, axis: usize) -> &i64 {
        match self.error.keep(check_axis(&self.sizes, axis)) {
            Some(()) => &self.sizes[axis],
            None => &1,
        }
    }
}

impl AsRef<[i64]> for Shape<'_> {
    fn as_ref(&self) -> &[i64] {
        &self.sizes
    }
}

impl PartialEq for Shape<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.sizes == other.sizes
    }
}

impl Eq for Shape<'_> {}

impl<const N: usize> PartialEq<[i64; N]> for Shape<'_> {
    fn eq(&self, other: &[i64; N]) -> bool {
        self.sizes == other
    }
}

impl fmt::Debug for Shape<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sizes.fmt(f)
    }
}

pub(crate) fn check_axis(shape: &[i64], axis: usize) -> Result<()> {
    ensure!(axis < shape.len(), "the shape {shape:?} has no axis {axis}");
    Ok(())
}

pub(crate) fn check_shape(shape: &[i64]) -> Result<()> {
    ensure!(shape.iter().all(|&size| size > 0), "sizes must be positive, but are {shape:?}");
    let count = shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size));
    ensure!(count.is_some(), "the shape {shape:?} has too many elements to count");
    Ok(())
}
