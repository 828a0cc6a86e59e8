//! Composing and inverting layouts, by Gaussian elimination.

use smalti_ir::{Result, bail, ensure};

use super::{Dim, LinearLayout};

/// The span of some columns, which can say how any of its points is made from them.
pub(super) struct Span {
    /// For each bit, a point whose highest bit it is, or 0; and the input that leads to the point.
    rows: [(u64, u64); 64],
}

impl Span {
    fn new() -> Self {
        Self { rows: [(0, 0); 64] }
    }

    /// Cancels the high bits of `point` as far as the span can, and tracks that in `input`.
    fn reduce(&self, mut point: u64, mut input: u64) -> (u64, u64) {
        while let Some(bit) = point.checked_ilog2() {
            let (row, source) = self.rows[bit as usize];
            if row == 0 {
                break;
            }
            point ^= row;
            input ^= source;
        }
        (point, input)
    }

    /// Adds the column of an input bit, and says whether the span grew.
    fn insert(&mut self, column: u64, bit: u32) -> bool {
        let (point, input) = self.reduce(column, 1 << bit);
        if point != 0 {
            self.rows[point.ilog2() as usize] = (point, input);
        }
        point != 0
    }

    /// The input that leads to `point` with only those bits that made the span grow.
    pub fn solve(&self, point: u64) -> Option<u64> {
        let (rest, input) = self.reduce(point, 0);
        (rest == 0).then_some(input)
    }
}

impl LinearLayout {
    /// The span of all the columns, and the input bits that add nothing to those before them.
    pub(super) fn span(&self) -> (Span, u64) {
        let (mut span, mut free) = (Span::new(), 0);
        for (bit, &column) in (0..).zip(&self.columns) {
            if !span.insert(column, bit) {
                free |= 1 << bit;
            }
        }
        (span, free)
    }

    /// The bits of `input` that lead to no element that earlier bits and inputs do not reach.
    pub fn free_variables(&self, input: Dim) -> u64 {
        self.ins.coordinate(self.span().1, input)
    }

    /// In how many places each element is, if it is in any.
    pub fn copies(&self) -> u64 {
        1 << self.span().1.count_ones()
    }

    /// Whether no element is in two places.
    pub fn is_injective(&self) -> bool {
        self.copies() == 1
    }

    /// Whether every element is somewhere.
    pub fn is_surjective(&self) -> bool {
        self.ins.total_bits() - self.span().1.count_ones() == self.outs.total_bits()
    }

    /// Whether every element is in exactly one place.
    pub fn is_invertible(&self) -> bool {
        self.ins.total_bits() == self.outs.total_bits() && self.is_injective()
    }

    /// The layout that applies this one, and then `next`, whose inputs must hold these outputs.
    pub fn compose(&self, next: &Self) -> Result<Self> {
        let (outs, ins) = (&self.outs, &next.ins);
        ensure!(outs.fits_in(ins), "the outputs {outs} do not fit the inputs {ins}");
        Ok(self.map_columns(next.outs.clone(), |_, column| next.image(ins.import(outs, column))))
    }

    /// The map from each element to its only place.
    pub fn invert(&self) -> Result<Self> {
        ensure!(self.is_injective(), "the layout has no inverse, since it repeats elements");
        self.pseudo_invert()
    }

    /// The map from each element to that of its places in which all free variables are 0.
    pub fn pseudo_invert(&self) -> Result<Self> {
        let (span, _) = self.span();
        let places = (0..self.outs.total_bits()).map(|bit| span.solve(1 << bit));
        let Some(columns) = places.collect() else {
            bail!("the layout has no inverse, since it leaves elements out")
        };
        Ok(Self { ins: self.outs.clone(), outs: self.ins.clone(), columns })
    }

    /// The map from each place of this layout to a place of `other` that holds the same element.
    ///
    /// An input whose bases are the same in both maps to itself, even where it broadcasts. Any other
    /// choice falls on the place in which the free variables are 0.
    pub fn invert_and_compose(&self, other: &Self) -> Result<Self> {
        let (own, theirs) = (&self.outs, &other.outs);
        ensure!(own.fits_in(theirs), "the elements {own} are not among {theirs}");
        let wanted = self.map_columns(theirs.clone(), |outs, column| outs.import(own, column));
        let is_shared = |dim| wanted.flat_bases(dim) == other.flat_bases(dim);

        // The shared inputs come last, so that the others move them only if they must.
        let mut span = Span::new();
        for shared in [false, true] {
            for dim in other.ins.dims().filter(|&dim| is_shared(dim) == shared) {
                for (bit, &column) in (other.ins.field(dim).0..).zip(other.flat_bases(dim)) {
                    span.insert(column, bit);
                }
            }
        }

        let mut columns = Vec::with_capacity(self.columns.len());
        for dim in self.ins.dims() {
            let shared = is_shared(dim);
            for (bit, &column) in (other.ins.field(dim).0..).zip(wanted.flat_bases(dim)) {
                let Some(place) = (if shared { Some(1 << bit) } else { span.solve(column) }) else {
                    bail!("the other layout lacks the element {:?}", theirs.coordinates(column))
                };
                columns.push(place);
            }
        }
        Ok(Self { ins: self.ins.clone(), outs: other.ins.clone(), columns })
    }

    /// Every place that holds `element`, as a value for each input. There are [`Self::copies`] of
    /// them, or none, and the first is the one that [`Self::pseudo_invert`] gives.
    pub fn holders(&self, element: &[u64]) -> Result<impl Iterator<Item = Vec<(Dim, u64)>>> {
        let (span, free) = self.span();
        let first = span.solve(self.outs.checked_point(element)?);
        // A free bit, together with the bits that undo it, leads from one holder to another.
        let free_bits = (0..self.columns.len()).filter(|bit| free >> bit & 1 == 1);
        let steps: Vec<_> =
            free_bits.map(|bit| span.reduce(self.columns[bit], 1 << bit).1).collect();
        let count = if first.is_some() { 1u64 << steps.len() } else { 0 };
        Ok((0..count).map(move |choice| {
            let mut place = first.unwrap_or(0);
            for (bit, step) in steps.iter().enumerate() {
                if choice >> bit & 1 == 1 {
                    place ^= step;
                }
            }
            self.ins.dims().map(|dim| (dim, self.ins.coordinate(place, dim))).collect()
        }))
    }
}
