//! Picking, reordering and regrouping the dimensions of a layout.

use smalti_ir::{Result, ensure};

use super::{Dim, LinearLayout, Space};

impl LinearLayout {
    /// The layout with only those of its inputs and outputs that are named. Their order stays.
    pub fn sublayout(&self, inputs: &[Dim], outputs: &[Dim]) -> Self {
        let ins = self.ins.filter(|dim| inputs.contains(&dim));
        self.projected(ins, self.outs.filter(|dim| outputs.contains(&dim)))
    }

    /// The same map with its inputs in this order.
    pub(crate) fn transpose_ins(&self, order: &[Dim]) -> Result<Self> {
        Ok(self.projected(self.ins.reordered(order)?, self.outs.clone()))
    }

    /// The same map with its outputs in this order.
    pub(crate) fn transpose_outs(&self, order: &[Dim]) -> Result<Self> {
        Ok(self.projected(self.ins.clone(), self.outs.reordered(order)?))
    }

    /// The map between other spaces, which have some of these dimensions in any order.
    fn projected(&self, ins: Space, outs: Space) -> Self {
        let kept = ins.dims().flat_map(|input| self.flat_bases(input));
        let columns = kept.map(|&column| outs.import(&self.outs, column)).collect();
        Self { ins, outs, columns }
    }

    /// The layout of the tensor after `tt.reshape`, in which the last axis varies fastest.
    pub fn reshape(&self, shape: &[i64]) -> Result<Self> {
        let outs = regrouped(&self.outs, Space::of_shape(shape)?)?;
        let backwards = |space: &Space| Space::new(space.widths().iter().rev().copied().collect());
        let (before, after) = (backwards(&self.outs)?, backwards(&outs)?);
        let convert = |outs: &Space, column| outs.import(&after, before.import(&self.outs, column));
        Ok(self.map_columns(outs, convert))
    }

    /// The layout of the tensor after `tt.trans`: its axis `i` is this one's `order[i]`.
    pub fn permute(&self, order: &[usize]) -> Result<Self> {
        let order: Vec<_> = order.iter().map(|&axis| Dim::Axis(axis)).collect();
        Ok(self.transpose_outs(&order)?.with_axes_renumbered())
    }

    /// The layout of the tensor without `axis`. What moved only along that now broadcasts.
    /// An axis past the rank reads as one of size 1, so nothing goes.
    pub fn without_axis(&self, axis: usize) -> Self {
        let outs = self.outs.filter(|dim| dim != Dim::Axis(axis));
        self.projected(self.ins.clone(), outs).with_axes_renumbered()
    }

    /// The same with `axis` kept, at size 1. An axis past the rank changes nothing.
    pub(crate) fn collapse_axis(&self, axis: usize) -> Self {
        let collapsed = |&(dim, bits)| (dim, if dim == Dim::Axis(axis) { 0 } else { bits });
        let outs = Space::new(self.outs.widths().iter().map(collapsed).collect());
        self.projected(self.ins.clone(), outs.expect("fewer bits are within the limits"))
    }

    fn with_axes_renumbered(mut self) -> Self {
        let widths = self.outs.widths().iter().enumerate();
        let outs = Space::new(widths.map(|(axis, &(_, bits))| (Dim::Axis(axis), bits)).collect());
        self.outs = outs.expect("the widths are the same");
        self
    }
}

fn regrouped(before: &Space, after: Space) -> Result<Space> {
    ensure!(before.total_bits() == after.total_bits(), "{before} and {after} differ in size");
    Ok(after)
}
