//! The steps that the layouts share on their way to a linear one.

use smalti_ir::dialect::*;

use super::CgaLayout;
use crate::ttg::{Dim, LinearLayout};

/// The inputs of a distributed layout.
pub(super) const THREADS: [Dim; 4] = [Dim::Register, Dim::Lane, Dim::Warp, Dim::Block];

/// The inputs of a shared layout.
pub(super) const MEMORY: [Dim; 2] = [Dim::Offset, Dim::Block];

/// The axes from the last to the first.
pub(super) fn row_major(rank: usize) -> Vec<usize> {
    (0..rank).rev().collect()
}

/// The same, but with the last two exchanged.
pub(super) fn column_major(rank: usize) -> Vec<usize> {
    let mut order = row_major(rank);
    if rank >= 2 {
        order.swap(0, 1);
    }
    order
}

pub(super) fn as_axes(order: &[u32]) -> Vec<usize> {
    order.iter().map(|&axis| axis as usize).collect()
}

/// Fails unless `order` names each axis of this rank once.
pub(super) fn verify_order(order: &[u32], rank: usize) -> Result<()> {
    let mut sorted = as_axes(order);
    sorted.sort_unstable();
    ensure!(
        sorted.into_iter().eq(0..rank),
        "the order {order:?} must name each of the {rank} axes once"
    );
    Ok(())
}

pub(super) fn verify_cga_rank(cga: &CgaLayout, rank: usize) -> Result<()> {
    let found = cga.rank();
    ensure!(found == rank, "the layout has rank {rank}, but its `CGALayout` has rank {found}");
    Ok(())
}

/// Repeats `tile` `counts[axis]` times along each axis of `order`, over `input`. The copies along
/// `broadcast` hold the same elements.
pub(super) fn spread(
    mut tile: LinearLayout,
    input: Dim,
    counts: &[u32],
    order: &[usize],
    broadcast: Option<usize>,
) -> Result<LinearLayout> {
    for &axis in order {
        let count = u64::from(counts[axis]);
        // The other counts are checked with their attribute.
        ensure!(
            input != Dim::Warp || count.is_power_of_two(),
            "`warpsPerCTA` must hold powers of two, but is {counts:?}"
        );
        if broadcast == Some(axis) {
            tile = tile.then_broadcast(input, count)?;
        } else {
            tile.repeat(input, count, Dim::Axis(axis))?;
        }
    }
    Ok(tile)
}

/// Makes the tile of one CTA cover that CTA's piece of `shape`, and adds the CTAs. A tile that is
/// too small repeats over `input`, along the axes in `order`. One that is too large broadcasts.
pub(super) fn cover(
    tile: LinearLayout,
    input: Dim,
    order: &[usize],
    cga: &CgaLayout,
    shape: &[i64],
) -> Result<LinearLayout> {
    let piece = cga.shape_per_cta(shape);
    let tile = tile.grown_to(&piece, input, order)?.shrunk_to(&piece)?;
    if cga.cta_count() == 1 {
        return Ok(tile);
    }
    tile.product(&cga.as_linear().shrunk_to(shape)?)
}

/// Fails unless a layout that has a shape of its own is used with that shape.
pub(super) fn verify_own_shape(layout: &LinearLayout, shape: &[i64]) -> Result<()> {
    let own = layout.shape();
    ensure!(own == shape, "the layout is of a buffer of shape {own:?}, not {shape:?}");
    Ok(())
}
