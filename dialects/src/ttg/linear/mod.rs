//! Linear maps over GF(2), which every layout comes down to.

mod cost;
mod dim;
mod product;
mod reshape;
mod solve;
mod text;

use smalti_ir::{Result, ensure};

pub use cost::{ConversionCost, SharedAccess};
pub use dim::Dim;
use dim::Space;

/// A map from places in the hardware to elements of a tensor, which is linear under exclusive or.
///
/// Each bit of each input has a *basis*: the element that this bit alone leads to. Any other place
/// holds the exclusive or of the bases of its bits. A basis of zeros *broadcasts*: the places that
/// differ in that bit hold the same element.
///
/// ```
/// # use smalti::dialects::ttg::{Dim, LinearLayout};
/// // Each of four lanes holds two neighbours of a row of eight.
/// let row = LinearLayout::identity(Dim::Register, 2, Dim::Axis(0))?.then(Dim::Lane, 4, Dim::Axis(0))?;
/// assert_eq!(row.bases(Dim::Lane), [[2], [4]]);
/// assert_eq!(row.apply(&[(Dim::Register, 1), (Dim::Lane, 3)])?, [7]);
/// assert_eq!(row.invert()?.apply(&[(Dim::Axis(0), 4)])?, [0, 2]);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
///
/// A basis is one word, so the cost of an operation depends on the number of bits, and not on the
/// number of elements. Two layouts are equal if their dimensions, in order, and their bases are.
/// A dimension that a layout lacks reads as one of size 1. The default has no dimensions.
///
/// There can be 64 inputs, with 62 bits together, and as many outputs. More is an error.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct LinearLayout {
    ins: Space,
    outs: Space,
    /// A point of `outs` for each bit of `ins`.
    columns: Vec<u64>,
}

impl LinearLayout {
    /// How many bits the inputs can have together, and the outputs too.
    pub(crate) const MAX_BITS: u32 = 62;

    /// How many inputs a layout can have, and how many outputs.
    pub(crate) const MAX_DIMS: usize = 64;

    /// The layout with these bases for each input, and these sizes of outputs.
    pub fn new(bases: &[(Dim, Vec<Vec<u64>>)], outs: &[(Dim, u64)]) -> Result<Self> {
        let width = |bases: &[_]| u32::try_from(bases.len()).unwrap_or(u32::MAX);
        let ins = Space::new(bases.iter().map(|(dim, bases)| (*dim, width(bases))).collect())?;
        let outs = Space::of_sizes(outs)?;
        let all = bases.iter().flat_map(|(_, bases)| bases);
        let columns = all.map(|basis| outs.checked_point(basis)).collect::<Result<_>>()?;
        Ok(Self { ins, outs, columns })
    }

    /// The layout with these bases, onto the smallest tensor of this rank that holds them.
    pub fn from_bases(bases: &[(Dim, Vec<Vec<u64>>)], rank: usize) -> Result<Self> {
        Self::check_rank(rank)?;
        let mut outs: Vec<_> = (0..rank).map(|axis| (Dim::Axis(axis), 1)).collect();
        for basis in bases.iter().flat_map(|(_, bases)| bases) {
            for ((_, size), &value) in outs.iter_mut().zip(basis) {
                ensure!(value >> Self::MAX_BITS == 0, "{value} is too large for a basis");
                *size = (value + 1).next_power_of_two().max(*size);
            }
        }
        Self::new(bases, &outs)
    }

    fn check_rank(rank: usize) -> Result<()> {
        let most = Self::MAX_DIMS;
        ensure!(rank <= most, "a layout can have at most {most} dimensions");
        Ok(())
    }

    /// Fails unless a layout can map onto a tensor of `shape`.
    pub(super) fn check_shape(shape: &[i64]) -> Result<()> {
        Space::of_shape(shape).map(drop)
    }

    /// The inputs, from the one that varies fastest.
    pub fn in_dims(&self) -> Vec<Dim> {
        self.ins.dims().collect()
    }

    /// The outputs, in the order of a basis's coordinates.
    pub fn out_dims(&self) -> Vec<Dim> {
        self.outs.dims().collect()
    }

    /// How many values an input takes.
    pub fn in_size(&self, input: Dim) -> u64 {
        1 << self.ins.bits(input)
    }

    /// How many values an output takes.
    pub fn out_size(&self, output: Dim) -> u64 {
        1 << self.outs.bits(output)
    }

    /// How many outputs there are.
    pub fn rank(&self) -> usize {
        self.outs.widths().len()
    }

    /// The sizes of the outputs.
    pub fn shape(&self) -> Vec<i64> {
        self.outs.widths().iter().map(|&(_, bits)| 1 << bits).collect()
    }

    /// The basis of each bit of an input, from the lowest.
    pub fn bases(&self, input: Dim) -> Vec<Vec<u64>> {
        self.flat_bases(input).iter().map(|&column| self.outs.coordinates(column)).collect()
    }

    /// The same, each as one number in which the first output varies fastest.
    pub(crate) fn flat_bases(&self, input: Dim) -> &[u64] {
        let (start, bits) = self.ins.field(input);
        &self.columns[start as usize..][..bits as usize]
    }

    /// The same layout with other bases for `input`, which comes last if it is new.
    pub(crate) fn with_bases(&self, input: Dim, bases: &[Vec<u64>]) -> Result<Self> {
        let columns = bases.iter().map(|basis| self.outs.checked_point(basis));
        self.with_columns(input, &columns.collect::<Result<Vec<_>>>()?)
    }

    fn with_columns(&self, input: Dim, replacement: &[u64]) -> Result<Self> {
        let (start, bits) = self.ins.field(input);
        let width = u32::try_from(replacement.len()).unwrap_or(u32::MAX);
        let mut ins = self.ins.clone();
        ins.set_bits(input, width)?;
        let mut columns = self.columns.clone();
        columns.splice(start as usize..(start + bits) as usize, replacement.iter().copied());
        Ok(Self { ins, outs: self.outs.clone(), columns })
    }

    /// The same layout without the bits of `input` that broadcast.
    pub(crate) fn without_broadcast(&self, input: Dim) -> Self {
        let mut kept = self.flat_bases(input).to_vec();
        kept.retain(|&column| column != 0);
        if kept.len() == self.flat_bases(input).len() {
            return self.clone();
        }
        self.with_columns(input, &kept).expect("fewer bits are within the limits")
    }

    /// The coordinates that a place leads to. An input that is left out is 0, and none may repeat.
    pub fn apply(&self, place: &[(Dim, u64)]) -> Result<Vec<u64>> {
        let mut point = 0;
        for (position, &(dim, value)) in place.iter().enumerate() {
            let repeats = place[..position].iter().any(|&(earlier, _)| earlier == dim);
            ensure!(!repeats, "the dimension `{dim}` is named twice");
            let size = self.in_size(dim);
            ensure!(value < size, "{value} is outside `{dim}`, whose size is {size}");
            point ^= value << self.ins.field(dim).0;
        }
        Ok(self.outs.coordinates(self.image(point)))
    }

    /// Where a point of the inputs goes.
    fn image(&self, point: u64) -> u64 {
        let mut image = 0;
        for (bit, column) in self.columns.iter().enumerate() {
            if point >> bit & 1 == 1 {
                image ^= column;
            }
        }
        image
    }

    /// The layout with the same inputs, whose bases `convert` turns into points of `outs`.
    fn map_columns(&self, outs: Space, convert: impl Fn(&Space, u64) -> u64) -> Self {
        let columns = self.columns.iter().map(|&column| convert(&outs, column)).collect();
        Self { ins: self.ins.clone(), outs, columns }
    }

    /// Whether the layout only reorders bits, apart from broadcasting, and reaches every element.
    pub(crate) fn is_permutation(&self) -> bool {
        let moving = self.columns.iter().filter(|&&column| column != 0);
        moving.clone().all(|column| column.is_power_of_two())
            && moving.count() == self.outs.total_bits() as usize
            && self.is_surjective()
    }

    /// Whether `dim`, as an input, goes unchanged to the output of that name and to no other, and
    /// no other input moves that output.
    pub fn is_trivial_over(&self, dim: Dim) -> bool {
        let ((in_start, bits), (out_start, out_bits)) = (self.ins.field(dim), self.outs.field(dim));
        let mask = self.outs.mask(dim);
        let is_right = |(bit, &column): (u32, &u64)| match bit.checked_sub(in_start) {
            Some(own) if own < bits => column == 1 << (out_start + own),
            _ => column & mask == 0,
        };
        bits == out_bits && (0..).zip(&self.columns).all(is_right)
    }

    /// The position of the first output that each basis of `input` moves, unless it broadcasts.
    fn moved_outputs(&self, input: Dim) -> impl Iterator<Item = usize> {
        self.flat_bases(input).iter().filter_map(|&column| {
            self.outs.dims().position(|dim| self.outs.coordinate(column, dim) != 0)
        })
    }

    /// For each output, how many different places of `input` lie along it.
    pub(crate) fn counts(&self, input: Dim) -> Vec<u64> {
        let mut counts = vec![1; self.rank()];
        for position in self.moved_outputs(input) {
            counts[position] *= 2;
        }
        counts
    }

    /// The positions of the outputs in the order that `input` first moves them. Those that it does
    /// not move follow, from the last.
    pub fn order(&self, input: Dim) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.rank());
        for position in self.moved_outputs(input).chain((0..self.rank()).rev()) {
            if !order.contains(&position) {
                order.push(position);
            }
        }
        order
    }
}
