//! The tiled layout that a view must have to describe the same bytes as its input.

use std::iter::{self, Peekable};

use smalti_ir::dialect::*;

use super::TiledLayoutAttr;

/// The layout that is left when the dimensions flagged in `dropped` are taken out.
pub(super) fn squeezed(layout: &TiledLayoutAttr, dropped: &[bool]) -> Result<TiledLayoutAttr> {
    let strides = layout.tile_strides.iter().zip(dropped);
    let strides: Vec<_> = strides.filter(|(_, gone)| !**gone).map(|(stride, _)| *stride).collect();

    // A tile of one row stays two-dimensional, for as long as some dimension can be the rows.
    if let ([tile], [.., true, false]) = (layout.tiles.as_slice(), dropped)
        && matches!(tile[..], [1, _])
        && strides.len() >= 2
    {
        return Ok(TiledLayoutAttr::new(layout.tiles.clone(), strides));
    }

    // Each level cuts up the last dimensions so far, and adds its own after them.
    let mut dropped = dropped.to_vec();
    let mut tiles = Vec::new();
    for tile in &layout.tiles {
        let mut flags: Vec<_> =
            dropped.iter().rev().copied().chain(iter::repeat(false)).take(tile.len()).collect();
        flags.reverse();
        let mut kept = Vec::new();
        for (&size, &gone) in tile.iter().zip(&flags) {
            ensure!(!gone || size == 1, "a dimension that a tile pads to {size} cannot be dropped");
            if !gone {
                kept.push(size);
            }
        }
        if !kept.is_empty() {
            tiles.push(kept);
        }
        dropped.extend(flags);
    }
    Ok(TiledLayoutAttr::new(tiles, strides))
}

/// How many elements of `to` bits hold what `count` elements of `from` bits do, if that is whole.
pub(super) fn rescale(count: i64, from: i64, to: i64) -> Option<i64> {
    let bits = count.checked_mul(from)?;
    (bits.checked_rem(to)? == 0).then(|| bits / to)
}

/// The layout once elements of `from` bits are read as elements of `to` bits. Narrow elements share
/// a word with those in the rows below them, which a last tile of `(packing,1)` expresses.
pub(super) fn bitcast(layout: &TiledLayoutAttr, from: i64, to: i64) -> Result<TiledLayoutAttr> {
    let is_trivial = |tile: &[i64]| tile.iter().all(|&size| size == 1);
    let levels = layout.tiles.iter().rposition(|tile| !is_trivial(tile)).map_or(0, |last| last + 1);
    let old_tiles = &layout.tiles[..levels];
    ensure!(
        old_tiles.is_sorted_by(|outer, inner| outer.len() >= inner.len()),
        "no tile may have more dimensions than the tile before it"
    );

    let packing = match old_tiles.last().map(Vec::as_slice) {
        Some(&[.., packing, 1]) => Some(packing),
        _ => None,
    };
    let rescale_rows = |rows: i64| {
        rescale(rows, from, to).ok_or_else(|| {
            Diagnostic::new(format_args!(
                "the layout keeps {rows} x {from} bits together, which is no multiple of {to}"
            ))
        })
    };
    let new_packing = rescale_rows(packing.unwrap_or(1))?;

    let mut tiles = Vec::new();
    for old in old_tiles {
        let mut tile = if old.len() == 1 { vec![1, old[0]] } else { old.clone() };
        if let [.., rows, _] = &mut tile[..] {
            *rows = rescale_rows(*rows)?;
        }
        if !is_trivial(&tile) {
            tiles.push(tile);
        }
    }
    if packing.is_none() {
        tiles.push(vec![new_packing, 1]);
    }
    Ok(TiledLayoutAttr::new(tiles, layout.tile_strides.clone()))
}

/// The layout once a memref of shape `from` is given the shape `to`, of as many elements.
pub(super) fn reshaped(
    layout: &TiledLayoutAttr,
    from: &[i64],
    to: &[i64],
) -> Result<TiledLayoutAttr> {
    ensure!(layout.is_contiguous(from)?, "the input's tiles must be known to be contiguous");
    let Some(tiles) = kept_tiles(layout, from, to).or_else(|| recut_tile(layout, from, to)) else {
        bail!("the input's tiles do not fit the new shape, so its elements would have to move");
    };
    TiledLayoutAttr::contiguous(tiles, to)
}

/// The tiles, if the reshape leaves them alone: it may only regroup whole tiles along the outermost
/// dimension that is really tiled.
fn kept_tiles(layout: &TiledLayoutAttr, from: &[i64], to: &[i64]) -> Option<Vec<Vec<i64>>> {
    let tile = layout.first_tile();
    if to.len() < tile.len() {
        return None;
    }
    let Some(outermost) = tile.iter().position(|&size| size != 1) else { return Some(Vec::new()) };
    let tiled = tile.len() - outermost;
    let (old, old_rest) = from.get(from.len().checked_sub(tiled)?..)?.split_first()?;
    let (new, new_rest) = to[to.len() - tiled..].split_first()?;
    let is_whole = |size: i64| size != DYNAMIC && size.checked_rem(tile[outermost]) == Some(0);
    let regroups_whole_tiles = old == new || is_whole(*old) && is_whole(*new);
    (old_rest == new_rest && regroups_whole_tiles).then(|| layout.tiles.clone())
}

/// A run of adjacent dimensions of the input. A reshape must replace each run with whole dimensions of
/// the result.
enum Run {
    /// One dimension that is dynamic or padded, and so cannot change.
    Fixed { size: i64, tile: Option<i64> },
    /// Dimensions that together count `across` tiles, and then `within` elements inside a tile.
    Regroupable { across: i64, within: i64 },
}

/// The one tile under which the shape `to` orders its elements as `from` does, if there is one.
fn recut_tile(layout: &TiledLayoutAttr, from: &[i64], to: &[i64]) -> Option<Vec<Vec<i64>>> {
    if layout.tiles.len() != 1 {
        return None;
    }
    let (mut sizes, mut tile) = (to.iter().copied().peekable(), Vec::new());
    for run in runs(layout, from)? {
        match run {
            Run::Fixed { size, tile: kept } => {
                sizes.next_if_eq(&size)?;
                tile.extend(kept);
            }
            Run::Regroupable { across, within } => spread(across, within, &mut sizes, &mut tile)?,
        }
    }
    // Only dimensions of size 1 may be left over.
    spread(1, 1, &mut sizes, &mut tile)?;
    sizes.next().is_none().then(|| vec![tile])
}

fn runs(layout: &TiledLayoutAttr, shape: &[i64]) -> Option<Vec<Run>> {
    let mut runs = Vec::new();
    for (dimension, &size) in shape.iter().enumerate() {
        let tile = layout.tile_size(dimension);
        let step = tile.unwrap_or(1);
        if size == DYNAMIC || size.checked_rem(step)? != 0 {
            runs.push(Run::Fixed { size, tile });
            continue;
        }
        match runs.last_mut() {
            // A run cannot go back to counting tiles once it has entered one.
            Some(Run::Regroupable { across, within }) if *within == 1 || size == step => {
                *across = across.checked_mul(size / step)?;
                *within = within.checked_mul(step)?;
            }
            _ => runs.push(Run::Regroupable { across: size / step, within: step }),
        }
    }
    Some(runs)
}

/// Takes from `sizes` the dimensions that use up a regroupable run, and adds their part to `tile`.
fn spread(
    mut across: i64,
    mut within: i64,
    sizes: &mut Peekable<impl Iterator<Item = i64>>,
    tile: &mut Vec<i64>,
) -> Option<()> {
    while let Some(&size) = sizes.peek().filter(|&&size| size > 0) {
        let tiles = size.min(across);
        if size.checked_rem(tiles)? != 0 || across % tiles != 0 || within % (size / tiles) != 0 {
            break;
        }
        let part = size / tiles;
        (across, within) = (across / tiles, within / part);
        if part != 1 || !tile.is_empty() {
            tile.push(part);
        }
        sizes.next();
    }
    (across == 1 && within == 1).then_some(())
}
