//! A number beside each cell of an array.

use std::convert::Infallible;
use std::ops::Range;

const PAGE: usize = 256;

/// A `u32` for each cell of an array, made for visits to runs of cells that hold the same one.
///
/// A page that was only ever changed as a whole stores its number once, so a kernel that works on
/// long contiguous blocks pays almost nothing. At worst it costs four bytes a cell.
pub(super) struct Shadow {
    pages: Vec<Page>,
}

#[derive(Clone)]
enum Page {
    Uniform(u32),
    Mixed(Box<[u32; PAGE]>),
}

impl Shadow {
    pub fn new(cells: usize, number: u32) -> Self {
        Self { pages: vec![Page::Uniform(number); cells.div_ceil(PAGE)] }
    }

    /// Replaces the number of each run in `cells` with what `change` makes of it.
    #[inline]
    pub fn update<E>(
        &mut self,
        cells: Range<usize>,
        mut change: impl FnMut(Range<usize>, u32) -> Result<u32, E>,
    ) -> Result<(), E> {
        let mut start = cells.start;
        while start < cells.end {
            let (page, within) = (&mut self.pages[start / PAGE], start % PAGE);
            let mut length = (cells.end - start).min(PAGE - within);
            let old = match page {
                Page::Uniform(number) => *number,
                Page::Mixed(numbers) => {
                    length = run_length(&numbers[within..within + length]);
                    numbers[within]
                }
            };
            let new = change(start..start + length, old)?;
            if new != old {
                page.fill(within..within + length, new);
            }
            start += length;
        }
        Ok(())
    }

    /// Calls `visit` with each run in `cells` and its number.
    #[inline]
    pub fn visit(&mut self, cells: Range<usize>, mut visit: impl FnMut(Range<usize>, u32)) {
        let Ok(()) = self.update(cells, |run, number| {
            visit(run, number);
            Ok::<_, Infallible>(number)
        });
    }

    pub fn fill(&mut self, cells: Range<usize>, number: u32) {
        let Ok(()) = self.update(cells, |_, _| Ok::<_, Infallible>(number));
    }

    /// The same numbers for cells that are `factor` times as small.
    pub fn split(&mut self, cells: usize, factor: usize) {
        let mut finer = Self::new(cells * factor, 0);
        self.visit(0..cells, |run, number| {
            finer.fill(run.start * factor..run.end * factor, number)
        });
        *self = finer;
    }
}

impl Page {
    fn fill(&mut self, cells: Range<usize>, number: u32) {
        match self {
            _ if cells.len() == PAGE => *self = Self::Uniform(number),
            Self::Mixed(numbers) => numbers[cells].fill(number),
            Self::Uniform(old) => {
                let mut numbers = Box::new([*old; PAGE]);
                numbers[cells].fill(number);
                *self = Self::Mixed(numbers);
            }
        }
    }
}

/// How many numbers at the start equal the first.
#[inline]
fn run_length(numbers: &[u32]) -> usize {
    let first = numbers[0];
    // A loop that cannot stop early is vectorized, and most rows are one run.
    let looks_uniform = numbers[numbers.len() / 2] == first && numbers[numbers.len() - 1] == first;
    if looks_uniform
        && numbers.iter().fold(0, |differences, &next| differences | (next ^ first)) == 0
    {
        return numbers.len();
    }
    numbers.iter().take_while(|&&number| number == first).count()
}
