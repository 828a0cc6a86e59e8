//! How the CTAs of a cluster share a tensor.

use std::fmt;

use smalti_ir::dialect::*;

use crate::ttg::{Dim, LinearLayout};

/// Which piece of a tensor each CTA of a cluster (a CGA) holds, as in `CGALayout = [[1, 0], [0, 0]]`.
///
/// Each bit of a CTA's number either halves the tensor along one axis, or broadcasts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CgaLayout(LinearLayout);

impl CgaLayout {
    /// The layout with a basis, counted in pieces, for each bit of a CTA's number.
    pub fn new(bases: Vec<Vec<u64>>, rank: usize) -> Result<Self> {
        let linear = LinearLayout::from_bases(&[(Dim::Block, bases)], rank)?;
        ensure!(
            linear.is_permutation(),
            "the bases of a `CGALayout` must be zero or take the steps 1, 2, 4, … along each axis"
        );
        Ok(Self(linear))
    }

    /// One CTA holds the whole tensor.
    pub fn single(rank: usize) -> Result<Self> {
        Self::new(Vec::new(), rank)
    }

    /// The CTAs of `layout`, if each holds one whole piece of the tensor, laid out as the others.
    pub fn factor(layout: &LinearLayout) -> Option<Self> {
        let cga = Self::approximate(layout);
        let mut within = layout.in_dims();
        within.retain(|&dim| dim != Dim::Block);
        let piece = layout.sublayout(&within, &layout.out_dims());
        let piece = piece.shrunk_to(&cga.shape_per_cta(&layout.shape())).ok()?;
        let whole = piece.product(&cga.0).ok()?.transpose_ins(&layout.in_dims()).ok()?;
        (whole == *layout).then_some(cga)
    }

    /// The CTAs of `layout`, as if each held one piece: only the order of their steps is kept.
    pub(super) fn approximate(layout: &LinearLayout) -> Self {
        let mut bases = layout.bases(Dim::Block);
        let first_step = |basis: &Vec<u64>| basis.iter().copied().enumerate().find(|s| s.1 != 0);
        let mut steps: Vec<_> = bases.iter().map(first_step).zip(0..).collect();
        steps.sort_unstable();
        let mut pieces = vec![1; layout.rank()];
        for (step, bit) in steps {
            if let Some((axis, _)) = step {
                bases[bit].fill(0);
                bases[bit][axis] = pieces[axis];
                pieces[axis] *= 2;
            }
        }
        Self::new(bases, layout.rank()).expect("the steps double along each axis")
    }

    /// The rank of the tensor.
    pub fn rank(&self) -> usize {
        self.0.rank()
    }

    /// How many CTAs there are.
    pub fn cta_count(&self) -> u64 {
        self.0.in_size(Dim::Block)
    }

    /// The basis of each bit of a CTA's number.
    pub fn bases(&self) -> Vec<Vec<u64>> {
        self.0.bases(Dim::Block)
    }

    /// Into how many pieces each axis is cut.
    pub fn splits(&self) -> Vec<i64> {
        self.0.shape()
    }

    /// The map from `block` to the pieces.
    pub(crate) fn as_linear(&self) -> &LinearLayout {
        &self.0
    }

    /// The part of `shape` that one CTA holds. If the ranks differ, the last axes correspond.
    pub fn shape_per_cta(&self, shape: &[i64]) -> Vec<i64> {
        let mut piece = shape.to_vec();
        for (size, split) in piece.iter_mut().rev().zip(self.splits().into_iter().rev()) {
            *size /= split.min(*size).max(1);
        }
        piece
    }

    /// The layout of the tensor after `tt.trans`.
    pub(crate) fn permute(&self, order: &[usize]) -> Result<Self> {
        self.0.permute(order).map(Self)
    }

    /// The layout of the tensor without `axis`. An axis past the rank changes nothing.
    pub(crate) fn without_axis(&self, axis: usize) -> Self {
        Self(self.0.without_axis(axis))
    }

    /// The layout in which the CTAs along `axis` all hold the whole of it.
    pub(crate) fn collapse_axis(&self, axis: usize) -> Self {
        Self(self.0.collapse_axis(axis))
    }

    /// Reads the bases of a layout whose rank is known.
    pub(crate) fn parse_of_rank(p: &mut dyn AsmParser, rank: usize) -> Result<Self> {
        Self::new(ParameterValue::parse(p)?, rank)
    }

    /// Writes `, CGALayout = …`, unless there is only one CTA.
    pub(crate) fn print_field(&self, out: &mut dyn AsmWriter) {
        if self.cta_count() > 1 {
            out.write(&format!(", CGALayout = {self}"));
        }
    }
}

impl fmt::Display for CgaLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.bases())
    }
}

/// Written as its bases. Without any, it reads as having rank 0.
impl ParameterValue for CgaLayout {
    fn to_parameter(&self) -> Parameter {
        self.0.to_parameter()
    }

    fn from_parameter(parameter: &Parameter) -> Option<Self> {
        LinearLayout::from_parameter(parameter).map(Self)
    }

    fn parse(p: &mut dyn AsmParser) -> Result<Self> {
        let bases = Vec::<Vec<u64>>::parse(p)?;
        let rank = bases.first().map_or(0, Vec::len);
        Self::new(bases, rank)
    }

    fn print(&self, _: &Context, out: &mut dyn AsmWriter) {
        out.write(&self.to_string());
    }
}
