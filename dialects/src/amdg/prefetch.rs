//! Fetching a descriptor's block into the cache.

use smalti_ir::dialect::*;

use super::target::module_around;
use super::tdm_rules::descriptor_of;
use crate::triton::constraints::{DESCRIPTOR, TT_TENSOR};
use crate::ttg::launch::{num_ctas, num_warps, threads_per_warp};
use crate::ttg::{BlockedAttr, CgaLayout};

/// The bits that one instruction fetches.
const LINE: u64 = 256 * 8;

ops! {
    /// If `pred` is true, starts to fetch the block at `indices` into the L2 cache.
    op TdmPrefetchOp = "amdg.tdm_prefetch" {
        operands { desc: DESCRIPTOR, indices*: I32, pred: I1 }
        results {
            /// Where each line of 256 bytes starts in the tensor. Triton has this for its own tests.
            offsets?: TT_TENSOR,
        }
        attributes {
            /// Whether the bounds go unchecked. The hardware then skips addresses that it has not
            /// translated lately.
            speculative: bool,
            /// Whether there is a result.
            returnOffsets?: (),
        }
        effects { read(desc), write }
        format "$desc `[` $indices `]` `,` $pred `,` `speculative` `=` $speculative \
                (`returnOffsets` $returnOffsets^)? attr-dict `:` type($desc) (`->` type($offsets)^)?"
        verify verify_offsets
    }
}

fn verify_offsets(cx: &Context, op: TdmPrefetchOp) -> Result<()> {
    ensure!(
        op.offsets(cx).is_some() == op.return_offsets(cx),
        "it must have a result with `returnOffsets`, and none without"
    );
    let Some(offsets) = op.offsets(cx).map(|offsets| offsets.ty(cx)) else { return Ok(()) };

    let descriptor = descriptor_of(cx, op.desc(cx))?;
    let width = descriptor.element.width(cx).map(u64::from);
    let mut shape = descriptor.shape;
    let (Some(row), Some(width @ 1..=LINE)) = (shape.last_mut(), width) else {
        bail!("with `returnOffsets`, the block must be rows of numbers");
    };
    *row = row.unsigned_abs().div_ceil(LINE / width).cast_signed();
    ensure!(
        offsets.shape_or_empty(cx) == shape && offsets.element_or_self(cx) == Type::I64,
        "the result must have an `i64` for each line, in the shape {shape:?}, but is `{}`",
        offsets.display(cx)
    );

    let wanted = default_layout(cx, *op, &shape)?;
    ensure!(
        offsets.encoding(cx).and_then(|layout| layout.cast(cx)).as_ref() == Some(&wanted),
        "the result must have the blocked layout that a tensor of its shape starts with, \
         which has {:?} lanes and {:?} warps",
        wanted.threads_per_warp,
        wanted.warps_per_cta
    );
    Ok(())
}

/// The layout that Triton gives a tensor before it optimizes. The CTAs split the first dimensions, and
/// the threads then cover the last. `shape` is not empty.
fn default_layout(cx: &Context, op: Op, shape: &[i64]) -> Result<BlockedAttr> {
    // Triton takes the warps of the whole module, even inside a partition.
    let warps = module_around(cx, op).and_then(|module| num_warps(cx, module)).unwrap_or(0);
    let counts = [num_ctas(cx, op), warps, threads_per_warp(cx, op)];
    let [mut ctas, mut warps, mut lanes] = counts.map(|count| u32::try_from(count).unwrap_or(0));
    ensure!(
        [ctas, warps, lanes].iter().all(|count| count.is_power_of_two())
            && shape.iter().all(|size| size.count_ones() == 1 && *size > 0),
        "with `returnOffsets`, the numbers of CTAs, warps, lanes and lines must be powers of two"
    );
    let rank = shape.len();
    // Takes as many as `left` has, up to `most`.
    let take = |left: &mut u32, most: u32| {
        let taken = (*left).min(most);
        *left /= taken;
        taken
    };
    let sizes: Vec<_> = shape.iter().map(|&size| size.min(1 << 30) as u32).collect();
    let splits: Vec<_> = sizes.iter().map(|&size| take(&mut ctas, size)).collect();

    let (mut lanes_per_warp, mut warps_per_cta) = (vec![1; rank], vec![1; rank]);
    for axis in (1..rank).rev() {
        let size = sizes[axis] / splits[axis];
        lanes_per_warp[axis] = take(&mut lanes, size);
        warps_per_cta[axis] = take(&mut warps, size / lanes_per_warp[axis]);
    }
    (lanes_per_warp[0], warps_per_cta[0]) = (lanes, warps);

    let mut bases = Vec::new();
    for axis in (0..rank).rev() {
        for bit in 0..splits[axis].ilog2() {
            let mut basis = vec![0; rank];
            basis[axis] = 1 << bit;
            bases.push(basis);
        }
        // The CTAs that are left over hold copies.
        if axis + 1 == rank {
            bases.extend((0..ctas.ilog2()).map(|_| vec![0; rank]));
        }
    }
    Ok(BlockedAttr {
        size_per_thread: vec![1; rank],
        threads_per_warp: lanes_per_warp,
        warps_per_cta,
        order: (0..rank as u32).rev().collect(),
        cga: CgaLayout::new(bases, rank)?,
    })
}
