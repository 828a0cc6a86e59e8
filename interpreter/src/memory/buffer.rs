//! One array of a run.

use std::ops::Range;

use super::clock::Clock;
use super::shadow::Shadow;
use crate::value::Word;
use crate::{Fault, FaultKind, Shaped, coordinates};

/// Who may touch an array, and so which checks it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sharing {
    /// Nobody may write to it.
    ReadOnly,
    /// Every program reaches the same memory.
    Shared,
    /// Programs that are independent, such as the steps of a `parallel` axis, might as well each have
    /// a copy. They cannot disturb one another, but what one wrote is undefined to the others.
    Private,
}

pub(super) struct Buffer {
    pub name: String,
    pub argument: Option<usize>,
    pub shaped: Shaped,
    pub bytes: Vec<u8>,
    pub sharing: Sharing,
    /// Whether to store an undefined lane is a fault already.
    pub must_be_defined: bool,
    pub is_written: bool,
    pub is_freed: bool,
    /// The shadows have a number for each `1 << cell_shift` bytes: the narrowest access so far.
    pub cell_shift: u32,
    /// The origin of each undefined cell, or 0. Absent while all are defined.
    pub origins: Option<Shadow>,
    /// The newest entry of each cell's history. Absent until there is one.
    pub history: Option<Shadow>,
    /// What an atomic that acquires each cell learns. Empty until one releases.
    pub released: Vec<Clock>,
}

impl Buffer {
    pub fn cell_count(&self) -> usize {
        self.bytes.len().div_ceil(1 << self.cell_shift)
    }

    pub fn cells(&self, bytes: &Range<usize>) -> Range<usize> {
        bytes.start >> self.cell_shift..bytes.end >> self.cell_shift
    }

    /// Makes the cells no larger than an access of `size` bytes.
    #[inline]
    pub fn resolve(&mut self, size: usize) {
        if size >> self.cell_shift != 0 {
            return;
        }
        let (cells, factor) = (self.cell_count(), (1 << self.cell_shift) / size);
        for shadow in [&mut self.origins, &mut self.history].into_iter().flatten() {
            shadow.split(cells, factor);
        }
        let repeat = |clock: &Clock| std::iter::repeat_n(clock.clone(), factor);
        self.released = self.released.iter().flat_map(repeat).collect();
        self.cell_shift = size.ilog2();
    }

    /// The element that holds a byte.
    pub fn index_of(&self, byte: i64) -> i64 {
        byte.div_euclid(self.shaped.element.size() as i64)
    }

    /// `element 130 of argument 2`, with the position in each dimension where that helps.
    pub fn describe(&self, index: i64) -> String {
        let (shape, name) = (&self.shaped.shape, &self.name);
        match usize::try_from(index) {
            Ok(flat) if shape.len() > 1 && flat < self.shaped.count() => {
                format!("element {:?} of {name}", coordinates(shape, flat))
            }
            _ => format!("element {index} of {name}"),
        }
    }

    /// A fault about the element that holds `byte`. `message` is given its description.
    #[cold]
    pub fn fault(
        &self,
        kind: FaultKind,
        byte: i64,
        message: impl FnOnce(String) -> String,
    ) -> Fault {
        let index = self.index_of(byte);
        Fault::new(kind, message(self.describe(index))).at_element(self.argument, Some(index))
    }
}

/// Reads little-endian elements of `size` bytes into lanes.
#[inline]
pub(crate) fn decode<W: Word>(bytes: &[u8], size: usize, lanes: &mut [W]) {
    fn of_size<W: Word, const SIZE: usize>(bytes: &[u8], lanes: &mut [W]) {
        for (lane, element) in lanes.iter_mut().zip(bytes.as_chunks::<SIZE>().0) {
            let mut all = [0; 8];
            all[..SIZE].copy_from_slice(element);
            *lane = W::from_lane(u64::from_le_bytes(all));
        }
    }
    match size {
        1 => of_size::<W, 1>(bytes, lanes),
        2 => of_size::<W, 2>(bytes, lanes),
        4 => of_size::<W, 4>(bytes, lanes),
        _ => of_size::<W, 8>(bytes, lanes),
    }
}

/// Writes lanes as little-endian elements of `size` bytes.
#[inline]
pub(crate) fn encode<T: crate::Element>(lanes: &[T], size: usize, bytes: &mut [u8]) {
    fn of_size<T: crate::Element, const SIZE: usize>(lanes: &[T], bytes: &mut [u8]) {
        for (lane, element) in lanes.iter().zip(bytes.as_chunks_mut::<SIZE>().0) {
            element.copy_from_slice(&lane.to_lane().to_le_bytes()[..SIZE]);
        }
    }
    match size {
        1 => of_size::<T, 1>(lanes, bytes),
        2 => of_size::<T, 2>(lanes, bytes),
        4 => of_size::<T, 4>(lanes, bytes),
        _ => of_size::<T, 8>(lanes, bytes),
    }
}
