//! Working along one axis of a value.

use std::iter;

use crate::support::*;

/// A shape seen as three dimensions: all before an axis, the axis, and all after it.
#[derive(Clone, Copy, Debug)]
pub struct Along {
    pub outer: usize,
    pub size: usize,
    pub inner: usize,
}

impl Along {
    pub fn new(shape: &[usize], axis: usize) -> Result<Self> {
        let size = *fitting(shape.get(axis))?;
        Ok(Self {
            outer: shape[..axis].iter().product(),
            size,
            inner: shape[axis + 1..].iter().product(),
        })
    }

    /// The lane at `index` along the axis, for the `line`th position in the other dimensions.
    #[cfg(any(feature = "tpu", feature = "triton"))]
    pub fn lane(self, line: usize, index: usize) -> usize {
        (line / self.inner * self.size + index) * self.inner + line % self.inner
    }

    /// The levels of a tree that combines neighbours until one element is left of the axis. A tree
    /// keeps the order of the elements, and its rounding errors grow slowly.
    pub fn levels(self) -> impl Iterator<Item = Level> {
        let sizes = iter::successors(Some(self.size), |size| Some(size.div_ceil(2)));
        sizes.take_while(|&size| size > 1).map(move |size| Level(Self { size, ..self }))
    }

    /// Joins values end to end along an axis. Each comes with its size there.
    pub fn concatenate(outer: usize, inner: usize, parts: &[(&Datum, usize)]) -> Datum {
        let whole =
            Datum::concatenate(parts.iter().map(|&(part, size)| (part, outer * size * inner)));
        if outer == 1 {
            return whole;
        }
        let mut positions = Vec::new();
        for line in 0..outer {
            let mut start = 0;
            for &(_, size) in parts {
                positions.extend(start + line * size * inner..start + (line + 1) * size * inner);
                start += outer * size * inner;
            }
        }
        whole.gather(positions.iter().copied())
    }
}

/// One level of a reduction, with the shape that it starts from.
#[derive(Clone, Copy)]
pub struct Level(Along);

impl Level {
    #[cfg(feature = "triton")]
    pub fn pair_count(self) -> usize {
        self.0.outer * (self.0.size / 2) * self.0.inner
    }

    /// The first and the second element of each pair.
    pub fn pairs(self, value: &Datum) -> [Datum; 2] {
        let Along { outer, size, inner } = self.0;
        let even = if size % 2 == 0 { value } else { &self.part(value, 0, size - 1) };
        let pairs = Self(Along { outer: outer * (size / 2), size: 2, inner });
        [pairs.part(even, 0, 1), pairs.part(even, 1, 1)]
    }

    /// What the next level starts from: the combined pairs, and the element that had no partner.
    pub fn next(self, value: &Datum, combined: Datum) -> Datum {
        let Along { outer, size, inner } = self.0;
        if size % 2 == 0 {
            return combined;
        }
        Along::concatenate(
            outer,
            inner,
            &[(&combined, size / 2), (&self.part(value, size - 1, 1), 1)],
        )
    }

    fn part(self, value: &Datum, start: usize, length: usize) -> Datum {
        let Along { outer, size, inner } = self.0;
        let slice =
            Selection::slice(&[outer, size, inner], &[0, start, 0], &[outer, length, inner]);
        slice.expect("the part lies within the axis").apply(value)
    }
}
