//! Building a layout from tiles, and taking a tile out again.

use smalti_ir::Result;

use super::dim::{Space, bits_of};
use super::{Dim, LinearLayout};

impl LinearLayout {
    /// The layout in which `input` counts through `size` values of `output`.
    pub fn identity(input: Dim, size: u64, output: Dim) -> Result<Self> {
        Self::default().then(input, size, output)
    }

    /// The layout of a tensor with one element, in which all these inputs have size 1. It fixes the
    /// order of the dimensions for [`Self::then`].
    pub fn unit(inputs: &[Dim], rank: usize) -> Result<Self> {
        Self::check_rank(rank)?;
        let ins = Space::new(inputs.iter().map(|&input| (input, 0)).collect())?;
        let outs = Space::new(Dim::axes(rank).map(|axis| (axis, 0)).collect())?;
        Ok(Self { ins, outs, columns: Vec::new() })
    }

    /// Repeats the layout `count` times along `output`. New high bits of `input` tell the copies
    /// apart. A dimension that is new comes last.
    pub fn then(mut self, input: Dim, count: u64, output: Dim) -> Result<Self> {
        self.repeat(input, count, output)?;
        Ok(self)
    }

    /// [`Self::then`] in place, since a layout is large to move.
    pub(crate) fn repeat(&mut self, input: Dim, count: u64, output: Dim) -> Result<()> {
        let added = bits_of(input, count)?;
        let (in_start, in_bits) = self.ins.field(input);
        let (out_start, out_bits) = self.outs.field(output);
        self.ins.set_bits(input, in_bits + added)?;
        self.outs.set_bits(output, out_bits + added)?;
        if added == 0 {
            return Ok(());
        }
        // The outputs after this one move up to make room.
        let top = out_start + out_bits;
        for column in &mut self.columns {
            *column = (*column & ((1 << top) - 1)) | (*column >> top << (top + added));
        }
        let end = (in_start + in_bits) as usize;
        // Room for a usual layout at once, since it grows by a few bits at a time.
        self.columns.reserve(16usize.saturating_sub(self.columns.len()));
        self.columns.extend((0..added).map(|bit| 1 << (top + bit)));
        self.columns[end..].rotate_right(added as usize);
        Ok(())
    }

    /// Makes `input` `count` times as large, with new high bits that broadcast.
    pub fn then_broadcast(mut self, input: Dim, count: u64) -> Result<Self> {
        let added = bits_of(input, count)?;
        let (start, bits) = self.ins.field(input);
        self.ins.set_bits(input, bits + added)?;
        let end = (start + bits) as usize;
        self.columns.splice(end..end, (0..added).map(|_| 0));
        Ok(self)
    }

    /// The layout in which `outer` arranges copies of this one. In a dimension that both have, this
    /// layout takes the low bits.
    pub fn product(&self, outer: &Self) -> Result<Self> {
        let (ins, outs) = (self.ins.sum(&outer.ins)?, self.outs.sum(&outer.outs)?);
        let mut columns = Vec::with_capacity(self.columns.len() + outer.columns.len());
        for input in ins.dims() {
            for &column in self.flat_bases(input) {
                columns.push(outs.import(&self.outs, column));
            }
            for &column in outer.flat_bases(input) {
                let scaled = |dim| outer.outs.coordinate(column, dim) << self.outs.bits(dim);
                columns.push(outs.point(scaled));
            }
        }
        Ok(Self { ins, outs, columns })
    }

    /// The layout `outer` for which `tile.product(outer)` is this one, if there is one.
    pub fn divide_left(&self, tile: &Self) -> Option<Self> {
        let ins = remainder(&self.ins, &tile.ins)?;
        let outs = remainder(&self.outs, &tile.outs)?;
        let within_tile = self.outs.point(|dim| tile.out_size(dim) - 1);
        let mut columns = Vec::new();
        for input in self.ins.dims() {
            let (low, high) = self.flat_bases(input).split_at(tile.flat_bases(input).len());
            for (&own, &column) in low.iter().zip(tile.flat_bases(input)) {
                if own != self.outs.import(&tile.outs, column) {
                    return None;
                }
            }
            for &own in high {
                if own & within_tile != 0 {
                    return None;
                }
                let scaled = |dim| self.outs.coordinate(own, dim) >> tile.outs.bits(dim);
                columns.push(outs.point(scaled));
            }
        }
        Some(Self { ins, outs, columns })
    }

    /// Repeats the layout over `input` along each axis of `order` in turn, until it covers `shape`.
    pub(crate) fn grown_to(mut self, shape: &[i64], input: Dim, order: &[usize]) -> Result<Self> {
        let wanted = Space::of_shape(shape)?;
        for &axis in order {
            let dim = Dim::Axis(axis);
            let missing = wanted.bits(dim).saturating_sub(self.outs.bits(dim));
            if missing > 0 {
                self.repeat(input, 1 << missing, dim)?;
            }
        }
        Ok(self)
    }

    /// Cuts each axis down to its size in `shape`. A coordinate that falls outside becomes 0.
    pub(crate) fn shrunk_to(&self, shape: &[i64]) -> Result<Self> {
        let limit = Space::of_shape(shape)?;
        if self.outs.widths().iter().all(|&(dim, bits)| bits <= limit.bits(dim)) {
            return Ok(self.clone());
        }
        let narrowed = |&(dim, bits): &(Dim, u32)| {
            (dim, if limit.has(dim) { bits.min(limit.bits(dim)) } else { bits })
        };
        let outs = Space::new(self.outs.widths().iter().map(narrowed).collect())?;
        Ok(self.map_columns(outs, |outs, column| {
            outs.point(|dim| {
                let value = self.outs.coordinate(column, dim);
                if value >> outs.bits(dim) == 0 { value } else { 0 }
            })
        }))
    }
}

/// What is left of `whole` without the bits of `part`, if it has them all.
fn remainder(whole: &Space, part: &Space) -> Option<Space> {
    if !part.dims().all(|dim| whole.has(dim)) {
        return None;
    }
    let left = |&(dim, bits): &(Dim, u32)| Some((dim, bits.checked_sub(part.bits(dim))?));
    Space::new(whole.widths().iter().map(left).collect::<Option<_>>()?).ok()
}
