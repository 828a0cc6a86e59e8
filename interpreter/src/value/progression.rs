//! Evenly spaced integers, kept as a formula.

use std::ops::RangeInclusive;

use smallvec::{SmallVec, smallvec};

use super::shape::{Axes, simplified};
use super::{Axis, ElementType, Word, for_each_row, sign_extend};

/// The lanes `start + Σ index * stride`, which wrap around at their width.
///
/// Offsets and pointers nearly always have this form. Keeping it makes arithmetic on them free, and
/// tells a load that its rows are contiguous.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progression {
    width: u32,
    start: u64,
    /// Invariant: these are simplified, so they need not be the dimensions of the value's type, and
    /// a reshape changes nothing. Strides are sign-extended from `width`.
    axes: Axes,
}

impl Progression {
    /// Lanes of `width` bits, of which the first is `start`.
    pub fn new(width: u32, start: u64, axes: impl IntoIterator<Item = Axis>) -> Self {
        let wrap = |axis: Axis| Axis { stride: sign_extend(axis.stride as u64, width), ..axis };
        let start = start & ElementType::Integer(width).ones();
        Self { width, start, axes: simplified(axes.into_iter().map(wrap)) }
    }

    /// The first lane.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The axes, outermost first.
    pub fn axes(&self) -> impl Iterator<Item = Axis> {
        self.axes.iter().copied()
    }

    pub(super) fn width(&self) -> u32 {
        self.width
    }

    pub(super) fn count(&self) -> usize {
        self.axes.iter().map(|axis| axis.size).product()
    }

    pub(super) fn is_uniform(&self) -> bool {
        self.axes.iter().all(|axis| axis.stride == 0 || axis.size == 0)
    }

    /// The stride along each dimension of `shape`, if the lanes are evenly spaced along each.
    pub(super) fn strides(&self, shape: &[usize]) -> Option<SmallVec<[i64; 4]>> {
        let mut strides = smallvec![0; shape.len()];
        if self.is_uniform() {
            return Some(strides);
        }
        let mut axes = self.axes.iter().rev();
        let mut rest = Axis { size: 1, stride: 0 };
        for (stride, &size) in strides.iter_mut().zip(shape).rev() {
            if size == 1 {
                continue;
            }
            if rest.size == 1 {
                rest = *axes.next()?;
            }
            if size == 0 || !rest.size.is_multiple_of(size) {
                return None;
            }
            *stride = rest.stride;
            rest = Axis { size: rest.size / size, stride: rest.stride.wrapping_mul(size as i64) };
        }
        (rest.size == 1 && axes.next().is_none()).then_some(strides)
    }

    /// `self + other * factor`, for values of `shape`.
    pub fn plus(&self, other: &Self, factor: i64, shape: &[usize]) -> Option<Self> {
        let sum = |own: i64, other: i64| own.wrapping_add(other.wrapping_mul(factor));
        let start = sum(self.start as i64, other.start as i64) as u64;
        if other.is_uniform() {
            return Some(Self::new(self.width, start, self.axes()));
        }
        let (own, others) = (self.strides(shape)?, other.strides(shape)?);
        let axes =
            (0..shape.len()).map(|d| Axis { size: shape[d], stride: sum(own[d], others[d]) });
        Some(Self::new(self.width, start, axes))
    }

    /// `self * factor`
    pub fn times(&self, factor: u64) -> Self {
        let scale = |axis: Axis| Axis { stride: axis.stride.wrapping_mul(factor as i64), ..axis };
        Self::new(self.width, self.start.wrapping_mul(factor), self.axes().map(scale))
    }

    /// The least and the greatest lane, unless the lanes wrap around when they are read so.
    pub fn range(&self, is_signed: bool) -> Option<RangeInclusive<i128>> {
        let half = 1i128 << (self.width - 1);
        let (start, representable) = if is_signed {
            (sign_extend(self.start, self.width).into(), -half..half)
        } else {
            (self.start.into(), 0..2 * half)
        };
        let (mut least, mut greatest): (i128, i128) = (start, start);
        for axis in &self.axes {
            let reach = i128::from(axis.stride) * axis.size.saturating_sub(1) as i128;
            least += reach.min(0);
            greatest += reach.max(0);
        }
        let fits = representable.contains(&least) && representable.contains(&greatest);
        fits.then_some(least..=greatest)
    }

    /// The lanes extended or truncated to `width` bits, if they are still evenly spaced then.
    pub fn resized(&self, width: u32, is_signed: bool) -> Option<Self> {
        let mut start = self.start;
        if width > self.width {
            self.range(is_signed)?;
            if is_signed {
                start = sign_extend(start, self.width) as u64;
            }
        }
        Some(Self::new(width, start, self.axes()))
    }

    pub(super) fn lane(&self, mut lane: usize) -> u64 {
        let mut bits = self.start;
        for axis in self.axes.iter().rev() {
            bits = bits.wrapping_add((axis.stride as u64).wrapping_mul((lane % axis.size) as u64));
            lane /= axis.size;
        }
        bits & ElementType::Integer(self.width).ones()
    }

    pub(super) fn to_words<W: Word>(&self) -> Vec<W> {
        let ones = ElementType::Integer(self.width).ones();
        let mut words = Vec::with_capacity(self.count());
        for_each_row(self.start as i64, self.axes(), |first, row| {
            let at = |index: usize| first.wrapping_add(row.stride.wrapping_mul(index as i64));
            words.extend((0..row.size).map(|index| W::from_lane(at(index) as u64 & ones)));
        });
        words
    }
}
