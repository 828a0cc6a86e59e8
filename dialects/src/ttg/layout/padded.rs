//! The layout of shared memory that leaves gaps.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::fields::{Fields, parse_entries};
use super::linear::verify_linear;
use super::tile::{MEMORY, as_axes, verify_order};
use super::{LayoutInterface, PartitionedSharedAttr};
use crate::ttg::{Dim, LinearLayout};

attributes! {
    /// Gaps at regular intervals spread a column over the banks. `[32:+4]` leaves room for 4 elements
    /// after each 32. It is for buffers of one shape.
    struct PaddedSharedAttr = "ttg.padded_shared" {
        fields {
            /// After how many elements each kind of gap comes.
            intervals: Vec<u32>,
            /// How many elements wide each kind of gap is.
            paddings: Vec<u32>,
            /// The map from `offset` and `block`, in which the gaps are not counted.
            layout: LinearLayout,
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<PaddedSharedAttr>(), AttrAlias::named("shared") }
    }
}

fn verify(_: &Context, padded: &PaddedSharedAttr) -> Result<()> {
    let PaddedSharedAttr { intervals, paddings, layout } = padded;
    ensure!(
        !intervals.is_empty() && intervals.len() == paddings.len(),
        "the layout needs at least one interval, and a padding for each"
    );
    let mut seen = 0;
    for (&interval, &padding) in intervals.iter().zip(paddings) {
        ensure!(
            interval.is_power_of_two() && padding.is_power_of_two(),
            "both numbers of `{interval}:+{padding}` must be powers of two"
        );
        ensure!(seen & interval == 0, "the interval {interval} is given twice");
        seen |= interval;
    }
    verify_linear(layout, &MEMORY)?;
    ensure!(layout.free_variables(Dim::Offset) == 0, "two offsets hold the same element");
    for input in MEMORY {
        ensure!(
            layout.flat_bases(input).iter().all(|basis| basis.count_ones() <= 1),
            "each basis of `{input}` must be zero, or a power of two along one axis"
        );
    }
    Ok(())
}

impl PaddedSharedAttr {
    /// `layout`, or what it partitions, if that is padded.
    pub fn within(cx: &Context, layout: Attr) -> Option<Self> {
        let partitioned = layout.cast::<PartitionedSharedAttr>(cx);
        partitioned.map_or(layout, |outer| outer.partition_layout).cast(cx)
    }

    /// Where the element at `offset` lies once the gaps are counted. It saturates.
    pub fn padded_offset(&self, offset: u64) -> u64 {
        let mut padded = offset;
        for (&interval, &padding) in self.intervals.iter().zip(&self.paddings) {
            let gaps = offset.checked_div(interval.into()).unwrap_or(0);
            padded = padded.saturating_add(gaps.saturating_mul(padding.into()));
        }
        padded
    }
}

/// `<[32:+4] {order = [1, 0], shape = [8, 32]}>`, or with the bases of `offset` and `block`.
mod syntax {
    use super::*;

    fn dense(shape: &[i64], order: &[usize]) -> Result<LinearLayout> {
        LinearLayout::unit(&MEMORY, shape.len())?.grown_to(shape, Dim::Offset, order)
    }

    pub fn parse(p: &mut dyn AsmParser) -> Result<PaddedSharedAttr> {
        p.expect("<")?;
        let gaps = p.parse_delimited("[", "]", |p| {
            let interval = p.parse_integer_as::<u32>()?;
            p.expect(":")?;
            p.expect("+")?;
            Ok((interval, p.parse_integer_as::<u32>()?))
        })?;
        let entries = parse_entries(p)?;
        p.expect(">")?;
        let fields = Fields::new(p.context(), entries);
        let layout = if fields.has("offset") || fields.has("block") {
            fields.required("offset")?;
            fields.required("block")?;
            fields.linear(&MEMORY, None)?
        } else {
            let order = fields.only(&["order", "shape"])?.numbers("order")?;
            let shape: Vec<_> = fields.numbers("shape")?.into_iter().map(i64::from).collect();
            verify_order(&order, shape.len())?;
            dense(&shape, &as_axes(&order))?
        };
        let (intervals, paddings) = gaps.into_iter().unzip();
        Ok(PaddedSharedAttr { intervals, paddings, layout })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, padded: &PaddedSharedAttr) {
        out.write("<[");
        out.write_list(
            padded.intervals.iter().zip(&padded.paddings),
            |out, (interval, padding)| out.write(&format!("{interval}:+{padding}")),
        );
        let layout = &padded.layout;
        let (shape, order) = (layout.shape(), layout.order(Dim::Offset));
        if dense(&shape, &order).is_ok_and(|dense| dense == *layout) {
            out.write(&format!("] {{order = {order:?}, shape = {shape:?}}}>"));
        } else {
            out.write(&format!("] {layout}>"));
        }
    }
}
