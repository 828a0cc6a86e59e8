//! What the tensor data mover can copy, and which warps can share a copy.

use smalti_ir::dialect::*;

use super::tdm::*;
use crate::triton::TensorDescType;
use crate::ttg::launch::num_warps;
use crate::ttg::ops::memory_rules::memdesc_of;
use crate::ttg::{
    Dim, Layout, LinearLayout, MemDescType, PaddedSharedAttr, PartitionedSharedAttr,
    SwizzledSharedAttr,
};

pub fn descriptor_of(cx: &Context, desc: Value) -> Result<TensorDescType> {
    match desc.ty(cx).cast(cx) {
        Some(descriptor) => Ok(descriptor),
        None => bail!("`{}` is not a tensor descriptor", desc.ty(cx).display(cx)),
    }
}

pub fn verify_update(cx: &Context, op: UpdateTensorDescriptorOp) -> Result<()> {
    let rank = descriptor_of(cx, op.desc(cx))?.shape.len();
    let (offsets, bounds) = (op.add_offsets(cx).len(), op.set_bounds(cx).len());
    for (name, count) in [("add_offsets", offsets), ("set_bounds", bounds)] {
        ensure!(
            count == 0 || count == rank,
            "`{name}` must have a value for each of {}, but has {count}",
            counted(rank, "dimension")
        );
    }
    ensure!(
        offsets + bounds > 0 || op.pred(cx).is_some(),
        "it changes nothing without `add_offsets`, `set_bounds` or `pred`"
    );
    ensure!(
        !op.clamp_bounds(cx) || offsets > 0 && bounds == 0,
        "`clamp_bounds` goes only with `add_offsets`, and without `set_bounds`"
    );
    Ok(())
}

pub fn verify_load(cx: &Context, op: AsyncTdmCopyGlobalToLocalOp) -> Result<()> {
    Transfer::new(cx, op.desc(cx), op.dst(cx))?.check_load(cx, op.warp_used_hint(cx))
}

pub fn verify_load_warps(cx: &Context, op: AsyncTdmCopyGlobalToLocalOp) -> Result<()> {
    check_warps_exist(cx, *op, op.warp_used_hint(cx).as_slice())
}

pub fn verify_fused_load(cx: &Context, op: AsyncTdmFusedCopyGlobalToLocalOp) -> Result<()> {
    let (descs, dests, hints) = (op.descs(cx), op.dests(cx), op.warp_used_hints(cx));
    ensure!((2..=4).contains(&descs.len()), "it takes 2 to 4 copies, but has {}", descs.len());
    ensure!(
        hints.len() == descs.len(),
        "each of the {} copies needs its warps, but there are hints for {}",
        descs.len(),
        hints.len()
    );
    let rank = descriptor_of(cx, descs[0])?.shape.len();
    let mut busy = 0;
    for ((&desc, &dest), &warps) in descs.iter().zip(dests).zip(hints) {
        let transfer = Transfer::new(cx, desc, dest)?;
        transfer.check_load(cx, Some(warps))?;
        ensure!(transfer.block.len() == rank, "the descriptors must have one rank");
        ensure!(busy & warps == 0, "warp {} is given two copies", (busy & warps).trailing_zeros());
        busy |= warps;
    }
    Ok(())
}

pub fn verify_fused_load_warps(cx: &Context, op: AsyncTdmFusedCopyGlobalToLocalOp) -> Result<()> {
    check_warps_exist(cx, *op, op.warp_used_hints(cx))
}

pub fn verify_store(cx: &Context, op: AsyncTdmCopyLocalToGlobalOp) -> Result<()> {
    Transfer::new(cx, op.desc(cx), op.src(cx))?.check_store(cx)
}

pub fn verify_scatter(cx: &Context, op: AsyncTdmScatterOp) -> Result<()> {
    let transfer = Transfer::new(cx, op.desc(cx), op.src(cx))?;
    transfer.check_rows(cx, op.dst_row_indices(cx).ty(cx))?;
    transfer.check_store(cx)
}

pub fn verify_gather(cx: &Context, op: AsyncTdmGatherOp) -> Result<()> {
    let transfer = Transfer::new(cx, op.desc(cx), op.dst(cx))?;
    let (local, indices) = (&transfer.local, op.src_row_indices(cx).ty(cx));
    transfer.check_rows(cx, indices)?;
    if let Some(interval) = transfer.only_interval(cx)? {
        let row = transfer.row_per_cta(cx, &local.shape)?;
        ensure!(
            row % interval == 0,
            "the padding must come at an interval that divides the {row} elements of a row, \
             but comes every {interval}"
        );
    }
    let order = Layout::required(cx, local.encoding)?.order(cx, local.buffer_shape(cx))?;
    ensure!(
        order.first().is_some_and(|&fastest| fastest + 1 == order.len()),
        "the destination must be in row-major order, but has the order {order:?}"
    );
    if indices.encoding(cx).is_none() {
        return Ok(());
    }

    // The hardware reads the indices from registers that a whole warp shares.
    let indices = LinearLayout::of_distributed(cx, indices)?;
    ensure!(
        indices.free_variables(Dim::Lane) + 1 == indices.in_size(Dim::Lane),
        "all lanes of a warp must hold the same indices"
    );
    let rows = match local.encoding.cast::<PaddedSharedAttr>(cx) {
        Some(padded) => padded.layout,
        None => local.to_linear(cx)?,
    };
    let row_steps = |layout: &LinearLayout| -> Vec<u64> {
        layout.bases(Dim::Block).iter().filter_map(|basis| basis.first().copied()).collect()
    };
    let (of_indices, of_rows) = (row_steps(&indices), row_steps(&rows));
    ensure!(
        of_indices == of_rows,
        "the CTAs must share the indices as they share the rows, \
         but `block` steps through them by {of_indices:?} and {of_rows:?}"
    );
    Ok(())
}

/// The two ends of a copy.
struct Transfer {
    block: Vec<i64>,
    local: MemDescType,
}

impl Transfer {
    /// Checks what every kind of copy needs.
    fn new(cx: &Context, desc: Value, local: Value) -> Result<Self> {
        let (descriptor, local) = (descriptor_of(cx, desc)?, memdesc_of(cx, local)?);
        ensure!(
            descriptor.shape.iter().all(|&size| size <= u16::MAX.into()),
            "the sizes of a block must fit in 16 bits, but are {:?}",
            descriptor.shape
        );
        let transfer = Self { block: descriptor.shape, local };
        if let Some(promised) = descriptor.shared_layout {
            ensure!(
                transfer.has_layout(cx, promised)?,
                "the descriptor lays its block out as `{}`, but the memdesc has `{}`",
                promised.display(cx),
                transfer.local.encoding.display(cx)
            );
        }
        Ok(transfer)
    }

    /// Whether the memdesc lays the block out as `promised` does. It may lack leading dimensions.
    fn has_layout(&self, cx: &Context, promised: Attr) -> Result<bool> {
        let actual = self.local.encoding;
        if let [Some(a), Some(b)] = [promised, actual].map(|attr| attr.cast::<PaddedSharedAttr>(cx))
        {
            return Ok(a.intervals == b.intervals && a.paddings == b.paddings);
        }
        let dropped = self.block.len().saturating_sub(self.local.shape.len());
        let are_swizzled =
            [promised, actual].iter().all(|&attr| SwizzledSharedAttr::accepts(cx, attr));
        if dropped == 0 || !are_swizzled {
            return Ok(promised == actual);
        }
        let mut layout = LinearLayout::of(cx, promised, &self.block)?;
        for _ in 0..dropped {
            layout = layout.without_axis(0);
        }
        Ok(layout == self.local.to_linear(cx)?)
    }

    /// `warps` has a bit for each warp that takes part.
    fn check_load(&self, cx: &Context, warps: Option<i32>) -> Result<()> {
        let partitioned = self.local.encoding.cast::<PartitionedSharedAttr>(cx);
        if let Some(partitioned) = &partitioned {
            padding_of(cx, partitioned.partition_layout)?;
        } else if let Some(padded) = padding_of(cx, self.local.encoding)? {
            let width = u64::from(self.local.element_width(cx).unwrap_or_default());
            for (&interval, &padding) in padded.intervals.iter().zip(&padded.paddings) {
                let (interval, padding) = (u64::from(interval) * width, u64::from(padding) * width);
                ensure!(
                    interval >= 64 && padding >= 32,
                    "padding must have 32 bits or more, and come after 64 or more, \
                     but it has {padding} after {interval}"
                );
            }
        }

        let Some(warps) = warps else { return Ok(()) };
        check_warp_set(warps)?;
        if let Some(PartitionedSharedAttr { num_partitions, num_groups, .. }) = partitioned {
            let (count, pieces) =
                (warps.count_ones(), u64::from(num_partitions) * u64::from(num_groups));
            ensure!(
                u64::from(count).checked_rem(pieces) == Some(0),
                "{} cannot be dealt out evenly to the {pieces} pieces of the destination",
                counted(count as usize, "warp")
            );
        }
        Ok(())
    }

    /// A store can skip padding only at the end of each row.
    fn check_store(&self, cx: &Context) -> Result<()> {
        let Some(interval) = self.only_interval(cx)? else { return Ok(()) };
        let row = self.row_per_cta(cx, &self.block)?;
        ensure!(
            interval == row,
            "the padding must come after each row of {row} elements, but comes every {interval}"
        );
        Ok(())
    }

    /// For a copy that picks rows of a matrix.
    fn check_rows(&self, cx: &Context, indices: Type) -> Result<()> {
        ensure!(self.block.len() == 2, "the block must be a matrix, but is {:?}", self.block);
        ensure!(
            matches!(indices.shape_or_empty(cx), &[count] if count > 0 && count.count_ones() == 1),
            "the indices must have rank 1, and a power of two as their size, but are `{}`",
            indices.display(cx)
        );
        Ok(())
    }

    /// How many elements lie between paddings, if there are any. Only a load takes several intervals.
    fn only_interval(&self, cx: &Context) -> Result<Option<i64>> {
        let Some(padded) = padding_of(cx, self.local.encoding)? else { return Ok(None) };
        let [interval] = padded.intervals[..] else {
            bail!("the padding must have one interval, but has {:?}", padded.intervals);
        };
        Ok(Some(interval.into()))
    }

    /// How much of the last dimension of `shape` one CTA holds.
    fn row_per_cta(&self, cx: &Context, shape: &[i64]) -> Result<i64> {
        let part = Layout::required(cx, self.local.encoding)?.shape_per_cta(cx, shape);
        Ok(part.last().copied().unwrap_or(1))
    }
}

/// The hardware lays a block out in order, and can at most leave gaps. This gives those.
fn padding_of(cx: &Context, layout: Attr) -> Result<Option<PaddedSharedAttr>> {
    let padded = layout.cast::<PaddedSharedAttr>(cx);
    let is_plain =
        layout.cast::<SwizzledSharedAttr>(cx).is_some_and(|layout| layout.max_phase == 1);
    ensure!(
        padded.is_some() || is_plain,
        "the tensor data mover needs a padded layout, or a swizzled one whose `maxPhase` is 1, not `{}`",
        layout.display(cx)
    );
    Ok(padded)
}

/// A warp must be able to tell whether it takes part by comparing some bits of its number.
fn check_warp_set(warps: i32) -> Result<()> {
    ensure!(warps != 0, "a hint must name 1 warp or more");
    let first = warps.trailing_zeros();
    let mut varying = 0;
    for warp in (0..i32::BITS).filter(|warp| warps >> warp & 1 == 1) {
        varying |= warp ^ first;
    }
    ensure!(
        warps.count_ones() == 1 << varying.count_ones(),
        "a hint must name exactly the warps whose numbers agree in certain bits, but is {warps:#b}"
    );
    Ok(())
}

fn check_warps_exist(cx: &Context, op: Op, hints: &[i32]) -> Result<()> {
    if hints.is_empty() {
        return Ok(());
    }
    let Some(count) = num_warps(cx, op) else {
        bail!("a hint needs `ttg.num-warps` on the function or the module");
    };
    ensure!(
        matches!(count, 1 | 2 | 4 | 8 | 16),
        "with a hint, there must be 1, 2, 4, 8 or 16 warps, but there are {count}"
    );
    for warps in hints {
        ensure!(
            warps >> count == 0,
            "the hint {warps:#b} names a warp beyond the {count} that there are"
        );
    }
    Ok(())
}
