//! What a memref is at run time.

use std::rc::Rc;

use smalti_interpreter::{ArrayId, Axis, coordinates, for_each_row, row_major_strides};

use super::source::{Run, Source};
use crate::support::*;

/// A memref: evenly spaced elements of a [`Source`]. Layouts are left out, since they change where
/// an element lies but not which element an index means.
#[derive(Clone)]
pub struct View {
    pub source: Source,
    pub offset: i64,
    pub axes: Vec<Axis>,
    pub element: ElementType,
    /// Why it must not be accessed. Kernels make slices that they then do not use.
    pub fault: Option<Rc<Fault>>,
}

/// Some elements of a view, in the order of the lanes that they go with.
pub struct Places {
    pub runs: Vec<Run>,
    pub lanes: usize,
}

impl View {
    /// All of an array.
    pub fn of_array(m: &mut Machine<'_>, array: ArrayId) -> Self {
        Self::dense(Source::Array(array), m.memory().shaped(array))
    }

    pub fn dense(source: Source, shaped: &Shaped) -> Self {
        let strides = row_major_strides(&shaped.shape);
        let axes = shaped.shape.iter().zip(strides).map(|(&size, stride)| Axis { size, stride });
        Self { source, offset: 0, axes: axes.collect(), element: shaped.element, fault: None }
    }

    pub fn shape(&self) -> Vec<usize> {
        self.axes.iter().map(|axis| axis.size).collect()
    }

    pub fn count(&self) -> usize {
        self.axes.iter().map(|axis| axis.size).product()
    }

    /// The places of all its elements.
    pub fn everything(&self) -> Result<Places, Fault> {
        self.check()?;
        Ok(Self::places(self.offset, self.axes.iter().copied(), None))
    }

    /// The places of a block that begins at `start`. `block` has its size and its step in each of
    /// the last dimensions. Only the lanes in which `mask` is true need lie within the view.
    pub fn block(
        &self,
        m: &mut Machine<'_>,
        start: &[i64],
        block: &[Axis],
        mask: Option<&Datum>,
    ) -> Result<Places, Fault> {
        self.check()?;
        let rank = self.axes.len();
        let (Some(leading), true) = (rank.checked_sub(block.len()), start.len() <= rank) else {
            return Err(Fault::new(
                FaultKind::OutOfBounds,
                "the memref has another rank than its type says",
            ));
        };
        let start_at = |dimension: usize| start.get(dimension).copied().unwrap_or(0);
        let block_at = |dimension: usize| match dimension.checked_sub(leading) {
            Some(position) => block[position],
            None => Axis { size: 1, stride: 1 },
        };
        let is_inside = |dimension: usize| {
            let (first, axis) = (i128::from(start_at(dimension)), block_at(dimension));
            let last = first + (axis.size as i128 - 1) * i128::from(axis.stride);
            axis.size == 0
                || [first, last]
                    .iter()
                    .all(|index| (0..self.axes[dimension].size as i128).contains(index))
        };

        let lanes = block.iter().map(|axis| axis.size).product();
        if !(0..rank).all(is_inside) {
            let shape: Vec<_> = (0..rank).map(|dimension| block_at(dimension).size).collect();
            return self.points(m, lanes, mask, |lane| {
                let within = coordinates(&shape, lane);
                (0..rank)
                    .map(|d| start_at(d).saturating_add(within[d] as i64 * block_at(d).stride))
                    .collect()
            });
        }
        let mask = defined_mask(m, mask, lanes)?;
        let mut offset = self.offset;
        for (dimension, axis) in self.axes.iter().enumerate() {
            offset = offset.wrapping_add(start_at(dimension).wrapping_mul(axis.stride));
        }
        let spaced = |(own, axis): (&Axis, &Axis)| Axis {
            size: axis.size,
            stride: axis.stride.wrapping_mul(own.stride),
        };
        Ok(Self::places(
            offset,
            self.axes[leading..].iter().zip(block).map(spaced),
            mask.as_deref(),
        ))
    }

    fn places(offset: i64, axes: impl Iterator<Item = Axis>, mask: Option<&[u32]>) -> Places {
        let mut places = Places { runs: Vec::new(), lanes: 0 };
        for_each_row(offset, axes, |first, row| {
            if row.stride == 1 && mask.is_none() {
                places.runs.push(Run::new(first as usize, places.lanes, row.size));
            } else {
                for (index, lane) in (places.lanes..places.lanes + row.size).enumerate() {
                    if mask.is_none_or(|mask| mask[lane] != 0) {
                        Run::new((first + index as i64 * row.stride) as usize, lane, 1)
                            .append_to(&mut places.runs);
                    }
                }
            }
            places.lanes += row.size;
        });
        places
    }

    /// The places for lanes that each have an index in every dimension, which `position` gives.
    pub fn points(
        &self,
        m: &mut Machine<'_>,
        lanes: usize,
        mask: Option<&Datum>,
        position: impl Fn(usize) -> Vec<i64>,
    ) -> Result<Places, Fault> {
        self.check()?;
        m.count_work(lanes * 16)?;
        let (mask, mut runs) = (defined_mask(m, mask, lanes)?, Vec::new());
        for lane in (0..lanes).filter(|&lane| mask.as_ref().is_none_or(|mask| mask[lane] != 0)) {
            let (position, mut offset) = (position(lane), self.offset);
            for (&index, axis) in position.iter().zip(&self.axes) {
                if !(0..axis.size as i64).contains(&index) {
                    return Err(self.outside(m, format!("element {position:?}")).in_lane(lane));
                }
                offset += index * axis.stride;
            }
            Run::new(offset as usize, lane, 1).append_to(&mut runs);
        }
        Ok(Places { runs, lanes })
    }

    /// The fault of an access to `what`, which is not in the view.
    #[cold]
    pub fn outside(&self, m: &mut Machine<'_>, what: String) -> Fault {
        let (array, shape, memory) = (self.array(), self.shape(), m.memory());
        let is_whole =
            matches!(self.source, Source::Array(_)) && memory.shaped(array).shape == shape;
        let whose = if is_whole { "" } else { "a view of " };
        let message = format!(
            "{what} lies outside {whose}{}, which has the shape {shape:?}",
            memory.name(array)
        );
        memory.out_of_bounds(array, None, message)
    }
}

/// The lanes of a mask, unless it masks nothing.
fn defined_mask(
    m: &Machine<'_>,
    mask: Option<&Datum>,
    lanes: usize,
) -> Result<Option<Vec<u32>>, Fault> {
    let Some(mask) = mask.filter(|mask| mask.as_splat() != Some(true)) else { return Ok(None) };
    m.require_defined(mask, None, "the mask")?;
    Ok(Some(mask.to_vec(lanes)))
}

/// A contiguous block of a shape, as [`View::block`] takes it.
pub fn contiguous(shape: &[usize]) -> Vec<Axis> {
    shape.iter().map(|&size| Axis { size, stride: 1 }).collect()
}
