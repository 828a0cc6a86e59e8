//! Broadcasts, transposes and slices.

use std::iter;

use super::{Axis, Datum, Lanes, Progression, Word, for_each_row, row_major_strides};

/// A regular way to pick lanes: a broadcast, a transpose or a slice. It is worked out once, when an
/// op is prepared. Splats and progressions stay what they are.
#[derive(Clone, Debug)]
pub struct Selection {
    source_shape: Vec<usize>,
    /// The position in the source of the first lane.
    start: Vec<usize>,
    /// For each dimension of the result, its size, and the dimension of the source that it runs
    /// along, if any.
    dimensions: Vec<(usize, Option<usize>)>,
    /// The same in terms of the source's lanes in row-major order.
    first_lane: i64,
    axes: Vec<Axis>,
}

impl Selection {
    /// `None` unless every lane that is picked lies in the source.
    fn new(
        shape: &[usize],
        start: &[usize],
        dimensions: Vec<(usize, Option<usize>)>,
    ) -> Option<Self> {
        let strides = row_major_strides(shape);
        let mut axes = Vec::new();
        for &(size, along) in &dimensions {
            let mut stride = 0;
            if let Some(along) = along {
                if start.get(along)?.checked_add(size)? > *shape.get(along)? {
                    return None;
                }
                stride = strides[along];
            }
            axes.push(Axis { size, stride });
        }
        let first_lane =
            iter::zip(start, &strides).map(|(&index, stride)| index as i64 * stride).sum();
        let source_shape = shape.to_vec();
        Some(Self { source_shape, start: start.to_vec(), dimensions, first_lane, axes })
    }

    /// Repeats lanes of the shape `from` along new leading dimensions and along those of size 1.
    pub fn broadcast(from: &[usize], to: &[usize]) -> Option<Self> {
        let added = to.len().checked_sub(from.len())?;
        let mut dimensions = Vec::new();
        for (dimension, &size) in to.iter().enumerate() {
            dimensions.push(match dimension.checked_sub(added) {
                Some(along) if from[along] == size => (size, Some(along)),
                Some(along) if from[along] != 1 => return None,
                _ => (size, None),
            });
        }
        Self::new(from, &vec![0; from.len()], dimensions)
    }

    /// Makes dimension `order[n]` of `shape` the dimension `n`.
    pub fn transpose(shape: &[usize], order: &[usize]) -> Option<Self> {
        if order.len() != shape.len() || !(0..shape.len()).all(|along| order.contains(&along)) {
            return None;
        }
        let dimensions = order.iter().map(|&along| (shape[along], Some(along))).collect();
        Self::new(shape, &vec![0; shape.len()], dimensions)
    }

    /// The box of `shape` that begins at `start` and has `sizes`.
    pub fn slice(shape: &[usize], start: &[usize], sizes: &[usize]) -> Option<Self> {
        if start.len() != shape.len() || sizes.len() != shape.len() {
            return None;
        }
        let dimensions = sizes.iter().enumerate().map(|(along, &size)| (size, Some(along)));
        Self::new(shape, start, dimensions.collect())
    }

    /// The shape of the result.
    pub fn shape(&self) -> Vec<usize> {
        self.axes.iter().map(|axis| axis.size).collect()
    }

    /// Picks the lanes from `source`.
    pub fn apply(&self, source: &Datum) -> Datum {
        source.rearranged(|lanes| {
            if lanes.splat().is_some() {
                return lanes.clone();
            }
            // One lane may be used as a scalar, which must be a splat.
            if self.axes.iter().all(|axis| axis.size == 1) {
                return Lanes::Splat(lanes.get(self.first_lane as usize));
            }
            if let Lanes::Progression(progression) = lanes
                && let Some(picked) = self.of_progression(progression)
            {
                return picked.into();
            }
            if lanes.is_narrow() { self.copy::<u32>(lanes) } else { self.copy::<u64>(lanes) }
        })
    }

    /// The position in the source of each lane that is picked.
    pub fn positions(&self) -> Vec<usize> {
        let mut positions = Vec::new();
        for_each_row(self.first_lane, self.axes.iter().copied(), |first, row| {
            positions.extend((0..row.size as i64).map(|n| (first + n * row.stride) as usize));
        });
        positions
    }

    fn of_progression(&self, source: &Progression) -> Option<Progression> {
        let strides = source.strides(&self.source_shape)?;
        let mut start = source.start();
        for (&index, &stride) in iter::zip(&self.start, &strides) {
            start = start.wrapping_add((stride as u64).wrapping_mul(index as u64));
        }
        let axis = |&(size, along): &(usize, Option<usize>)| Axis {
            size,
            stride: along.map_or(0, |along| strides[along]),
        };
        Some(Progression::new(source.width(), start, self.dimensions.iter().map(axis)))
    }

    fn copy<W: Word>(&self, lanes: &Lanes) -> Lanes {
        let source = lanes.words::<W>(0);
        let mut words = Vec::with_capacity(self.axes.iter().map(|axis| axis.size).product());
        for_each_row(self.first_lane, self.axes.iter().copied(), |first, row| {
            let rest = &source[first as usize..];
            match row.stride as usize {
                0 => words.resize(words.len() + row.size, rest[0]),
                1 => words.extend_from_slice(&rest[..row.size]),
                stride => words.extend((0..row.size).map(|index| rest[index * stride])),
            }
        });
        W::store(words)
    }
}
