//! Arrays of `i32`, which often hold the sizes of consecutive lists.

use std::ops::{Deref, Range};

/// How many values lie between two running sums. A shorter array stores none.
const STRIDE: usize = 64;

/// The values, and after them the running sum at each [`STRIDE`]. The sums wrap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SummedArray {
    len: usize,
    words: Box<[i32]>,
}

fn add_up(start: i32, values: &[i32]) -> i32 {
    values.iter().fold(start, |sum, &value| sum.wrapping_add(value))
}

impl SummedArray {
    pub fn segment(&self, index: usize) -> Option<Range<usize>> {
        let (values, sums) = self.words.split_at(self.len);
        let size = usize::try_from(*values.get(index)?).ok()?;
        let strides = index / STRIDE;
        let known = strides.checked_sub(1).map_or(0, |last| sums[last]);
        let start = usize::try_from(add_up(known, &values[strides * STRIDE..index])).ok()?;
        Some(start..start + size)
    }
}

impl From<&[i32]> for SummedArray {
    fn from(values: &[i32]) -> Self {
        let mut sum = 0;
        let sums = values.chunks_exact(STRIDE).map(|stride| {
            sum = add_up(sum, stride);
            sum
        });
        Self { len: values.len(), words: values.iter().copied().chain(sums).collect() }
    }
}

impl Deref for SummedArray {
    type Target = [i32];

    #[inline]
    fn deref(&self) -> &[i32] {
        &self.words[..self.len]
    }
}
