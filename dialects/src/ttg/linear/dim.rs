//! The named dimensions of a linear layout, and how coordinates along them share one word.

use std::fmt;

use smallvec::SmallVec;
use smalti_ir::{Result, ensure};

use super::LinearLayout;

/// An input or an output of a [`LinearLayout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dim {
    /// An element's place among those of one thread.
    Register,
    /// A thread's place in its warp.
    Lane,
    /// A warp's place in its CTA.
    Warp,
    /// A CTA's place in its cluster.
    Block,
    /// A place in shared memory, in elements.
    Offset,
    /// One of the buffers of a partitioned allocation.
    Partition,
    /// A row of tensor memory.
    Row,
    /// A column of tensor memory.
    Col,
    /// A dimension of the tensor, written `dim0`, `dim1` and so on.
    Axis(usize),
}

impl Dim {
    /// All but the axes. Interned layouts refer to these by position.
    pub(super) const HARDWARE: [(Self, &str); 8] = [
        (Self::Register, "register"),
        (Self::Lane, "lane"),
        (Self::Warp, "warp"),
        (Self::Block, "block"),
        (Self::Offset, "offset"),
        (Self::Partition, "partition"),
        (Self::Row, "row"),
        (Self::Col, "col"),
    ];

    /// The dimensions of a tensor of this rank.
    pub fn axes(rank: usize) -> impl ExactSizeIterator<Item = Self> {
        (0..rank).map(Self::Axis)
    }
}

impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Axis(axis) = self {
            return write!(f, "dim{axis}");
        }
        let named = Self::HARDWARE.iter().find(|(dim, _)| dim == self);
        f.pad(named.map_or("", |(_, name)| name))
    }
}

/// How many bits it takes to count up to `size`, which must be a power of two.
pub(super) fn bits_of(dim: Dim, size: u64) -> Result<u32> {
    ensure!(size.is_power_of_two(), "the size of `{dim}` must be a power of two, not {size}");
    Ok(size.trailing_zeros())
}

fn check_limits(widths: &[(Dim, u32)]) -> Result<()> {
    let most = LinearLayout::MAX_DIMS;
    ensure!(widths.len() <= most, "a layout can have at most {most} dimensions");
    let most = LinearLayout::MAX_BITS;
    ensure!(
        widths.iter().map(|&(_, bits)| u64::from(bits)).sum::<u64>() <= most.into(),
        "a layout can have at most 2^{most} elements, and as many places for them"
    );
    Ok(())
}

/// Dimensions with their widths in bits. A point is one word, with the first coordinate lowest.
///
/// Invariant: no name repeats, and the limits of [`LinearLayout`] hold, so no shift overflows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Space(Widths);

pub(super) type Widths = SmallVec<[(Dim, u32); 4]>;

impl Space {
    pub fn new(widths: Widths) -> Result<Self> {
        check_limits(&widths)?;
        for (position, &(dim, _)) in widths.iter().enumerate() {
            let repeats = widths[..position].iter().any(|&(earlier, _)| earlier == dim);
            ensure!(!repeats, "the dimension `{dim}` is named twice");
        }
        Ok(Self(widths))
    }

    pub fn of_sizes(sizes: &[(Dim, u64)]) -> Result<Self> {
        let widths = sizes.iter().map(|&(dim, size)| Ok((dim, bits_of(dim, size)?)));
        Self::new(widths.collect::<Result<_>>()?)
    }

    /// The elements of a tensor.
    pub fn of_shape(shape: &[i64]) -> Result<Self> {
        let mut widths = Widths::new();
        for (axis, &size) in shape.iter().enumerate() {
            ensure!(
                size > 0 && size.count_ones() == 1,
                "a layout needs sizes that are powers of two, but dimension {axis} is {}",
                if size == smalti_ir::DYNAMIC { "dynamic".to_owned() } else { size.to_string() }
            );
            widths.push((Dim::Axis(axis), size.trailing_zeros()));
        }
        check_limits(&widths)?;
        Ok(Self(widths))
    }

    pub fn widths(&self) -> &[(Dim, u32)] {
        &self.0
    }

    pub fn dims(&self) -> impl ExactSizeIterator<Item = Dim> + Clone {
        self.0.iter().map(|&(dim, _)| dim)
    }

    pub fn has(&self, dim: Dim) -> bool {
        self.dims().any(|own| own == dim)
    }

    pub fn total_bits(&self) -> u32 {
        self.0.iter().map(|&(_, bits)| bits).sum()
    }

    /// The first bit of `dim` and its width. One that is absent has no bits, and lies at the end.
    pub fn field(&self, dim: Dim) -> (u32, u32) {
        let mut start = 0;
        for &(own, bits) in &self.0 {
            if own == dim {
                return (start, bits);
            }
            start += bits;
        }
        (start, 0)
    }

    pub fn bits(&self, dim: Dim) -> u32 {
        self.field(dim).1
    }

    /// The bits of a point that `dim` takes.
    pub fn mask(&self, dim: Dim) -> u64 {
        let (start, bits) = self.field(dim);
        ((1 << bits) - 1) << start
    }

    pub fn coordinate(&self, point: u64, dim: Dim) -> u64 {
        let (start, bits) = self.field(dim);
        (point >> start) & ((1 << bits) - 1)
    }

    pub fn coordinates(&self, point: u64) -> Vec<u64> {
        self.dims().map(|dim| self.coordinate(point, dim)).collect()
    }

    /// The point with these coordinates, each cut to its width.
    pub fn point(&self, mut coordinate: impl FnMut(Dim) -> u64) -> u64 {
        let (mut point, mut start) = (0, 0);
        for &(dim, bits) in &self.0 {
            point |= (coordinate(dim) & ((1 << bits) - 1)) << start;
            start += bits;
        }
        point
    }

    /// The point with these coordinates, which must lie inside.
    pub fn checked_point(&self, coordinates: &[u64]) -> Result<u64> {
        let (wanted, found) = (self.0.len(), coordinates.len());
        ensure!(wanted == found, "{coordinates:?} has {found} coordinates, but needs {wanted}");
        let (mut point, mut start) = (0, 0);
        for (&(dim, bits), &value) in self.0.iter().zip(coordinates) {
            let size = 1u64 << bits;
            ensure!(value < size, "{value} is outside `{dim}`, whose size is {size}");
            point |= value << start;
            start += bits;
        }
        Ok(point)
    }

    /// The point of this space whose coordinates are, name by name, those of a point of `source`.
    pub fn import(&self, source: &Self, point: u64) -> u64 {
        self.point(|dim| source.coordinate(point, dim))
    }

    /// The dimensions that `keep` picks, in their order.
    pub fn filter(&self, keep: impl Fn(Dim) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|&(dim, _)| keep(dim)).collect())
    }

    /// The same dimensions in another order.
    pub fn reordered(&self, order: &[Dim]) -> Result<Self> {
        ensure!(
            order.len() == self.0.len() && order.iter().all(|&dim| self.has(dim)),
            "a new order must name each of {self} once"
        );
        Self::new(order.iter().map(|&dim| (dim, self.bits(dim))).collect())
    }

    /// Gives `bits` to `dim`, which comes last if it is new. After an error the space is of no use.
    pub fn set_bits(&mut self, dim: Dim, bits: u32) -> Result<()> {
        match self.0.iter_mut().find(|(own, _)| *own == dim) {
            Some(entry) => entry.1 = bits,
            None => self.0.push((dim, bits)),
        }
        check_limits(&self.0)
    }

    /// The dimensions of both, with the widths added. A new one goes before the first shared one
    /// that follows it in `other`, so that both orders hold if they can.
    pub fn sum(&self, other: &Self) -> Result<Self> {
        let mut widths = self.0.clone();
        for (position, &(dim, bits)) in other.0.iter().enumerate() {
            if let Some(entry) = widths.iter_mut().find(|(own, _)| *own == dim) {
                entry.1 += bits;
                continue;
            }
            let mut later = other.dims().skip(position + 1);
            let before = later.find_map(|next| widths.iter().position(|&(own, _)| own == next));
            widths.insert(before.unwrap_or(widths.len()), (dim, bits));
        }
        Self::new(widths)
    }

    pub fn has_same_names(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.dims().all(|dim| other.has(dim))
    }

    /// Whether both have the same names, and each point of this space is one of `other`.
    pub fn fits_in(&self, other: &Self) -> bool {
        self.has_same_names(other) && self.0.iter().all(|&(dim, bits)| bits <= other.bits(dim))
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes = self.0.iter().map(|&(dim, bits)| format!("{dim}: {}", 1u64 << bits));
        write!(f, "({})", sizes.collect::<Vec<_>>().join(", "))
    }
}
