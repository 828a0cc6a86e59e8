//! Shapes, and walking over them in row-major order.

use smallvec::{SmallVec, smallvec};

use super::ElementType;

/// What the values of a type are at run time: lanes of one element type, in row-major order.
/// A scalar has an empty shape, and one lane.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shaped {
    /// The type of each lane.
    pub element: ElementType,
    /// The size of each dimension.
    pub shape: Vec<usize>,
}

impl Shaped {
    /// Lanes of `element` in `shape`.
    pub fn new(element: ElementType, shape: impl Into<Vec<usize>>) -> Self {
        Self { element, shape: shape.into() }
    }

    /// The number of lanes.
    pub fn count(&self) -> usize {
        self.shape.iter().fold(1, |count, &size| count.saturating_mul(size))
    }

    /// The number of bits in a lane.
    pub fn width(&self) -> u32 {
        self.element.width()
    }
}

/// One dimension of something evenly spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// How many positions it has.
    pub size: usize,
    /// The distance from one position to the next.
    pub stride: i64,
}

pub(super) type Axes = SmallVec<[Axis; 4]>;

/// Drops the axes of size 1, and joins each axis with the next if it carries on where that ends.
pub(super) fn simplified(axes: impl IntoIterator<Item = Axis>) -> Axes {
    let mut simple = Axes::new();
    for axis in axes {
        match simple.last_mut() {
            _ if axis.size == 1 => {}
            Some(outer) if outer.stride == axis.stride.wrapping_mul(axis.size as i64) => {
                *outer = Axis { size: outer.size * axis.size, stride: axis.stride };
            }
            _ => simple.push(axis),
        }
    }
    simple
}

/// Goes over the positions `start + Σ index * stride` in row-major order, a row at a time. `visit`
/// gets the first position of a row, and the axis along it. Rows are as long as they can be.
#[inline]
pub fn for_each_row(
    start: i64,
    axes: impl IntoIterator<Item = Axis>,
    mut visit: impl FnMut(i64, Axis),
) {
    let mut outer = simplified(axes);
    if outer.iter().any(|axis| axis.size == 0) {
        return;
    }
    let row = outer.pop().unwrap_or(Axis { size: 1, stride: 0 });
    let mut indices: SmallVec<[usize; 4]> = smallvec![0; outer.len()];
    let mut position = start;
    'rows: loop {
        visit(position, row);
        for (index, axis) in indices.iter_mut().zip(&outer).rev() {
            *index += 1;
            position = position.wrapping_add(axis.stride);
            if *index < axis.size {
                continue 'rows;
            }
            *index = 0;
            position = position.wrapping_sub(axis.stride.wrapping_mul(axis.size as i64));
        }
        return;
    }
}

/// How far apart the neighbours in each dimension lie, when the last dimension is contiguous.
pub fn row_major_strides(shape: &[usize]) -> Vec<i64> {
    let mut strides = vec![0; shape.len()];
    let mut running = 1i64;
    for (stride, &size) in strides.iter_mut().zip(shape).rev() {
        *stride = running;
        running = running.wrapping_mul(size as i64);
    }
    strides
}

/// The position in each dimension of the element that is `flat` in row-major order.
pub fn coordinates(shape: &[usize], mut flat: usize) -> Vec<usize> {
    let mut position = vec![0; shape.len()];
    for (index, &size) in position.iter_mut().zip(shape).rev() {
        *index = flat % size.max(1);
        flat /= size.max(1);
    }
    position
}
