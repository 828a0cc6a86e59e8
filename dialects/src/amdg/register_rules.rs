//! The rules of the ops that move no element out of its thread.

use smalti_ir::dialect::*;

use super::{ConcatOp, ExtractSliceOp, InThreadTransposeOp};
use crate::ttg::{BlockedAttr, Dim, LinearLayout};

/// How many bits of a register's number may interact with the offsets of a slice. Each combination of
/// them is tried, and real threads have far fewer registers.
const MOST_TRIED_BITS: usize = 16;

pub fn verify_extract_slice(cx: &Context, op: ExtractSliceOp) -> Result<()> {
    let (source, result) = (op.source(cx).ty(cx), op.result(cx).ty(cx));
    check_element_and_rank(cx, source, result)?;
    let (from, to) =
        (LinearLayout::of_distributed(cx, source)?, LinearLayout::of_distributed(cx, result)?);
    let (sizes, slice_sizes) = (source.shape_or_empty(cx), result.shape_or_empty(cx));
    // Triton ignores any offsets beyond the rank.
    let Some(offsets) = op.static_offsets(cx).get(..sizes.len()) else {
        bail!("it needs {}, one for each dimension", counted(sizes.len(), "offset"));
    };
    for (axis, &offset) in offsets.iter().enumerate() {
        let (size, slice_size) = (sizes[axis], slice_sizes[axis]);
        ensure!(
            (0..=size - slice_size).contains(&offset),
            "{slice_size} elements from offset {offset} do not fit in the {size} of dimension {axis}"
        );
    }
    check_same_threads(&from, &to)?;

    // Adding the offsets is not linear. But it cannot carry out of the bits below their lowest, so a
    // register that moves only those bits can be checked alone.
    let offsets: Vec<_> = offsets.iter().map(|offset| offset.unsigned_abs()).collect();
    let is_below =
        |(&step, &offset): (&u64, &u64)| offset == 0 || step >> offset.trailing_zeros() == 0;
    let (alone, mixed): (Vec<_>, Vec<_>) = to
        .bases(Dim::Register)
        .into_iter()
        .partition(|basis| basis.iter().zip(&offsets).all(is_below));
    ensure!(mixed.len() <= MOST_TRIED_BITS, "a thread would hold too many elements of the slice");
    let held = Registers::of(&from);
    for combination in 0..1u32 << mixed.len() {
        let mut element = vec![0; offsets.len()];
        for (bit, basis) in mixed.iter().enumerate() {
            if combination >> bit & 1 == 1 {
                element = element.iter().zip(basis).map(|(index, step)| index ^ step).collect();
            }
        }
        let element: Vec<_> =
            element.iter().zip(&offsets).map(|(index, offset)| index + offset).collect();
        held.check(&element)?;
    }
    for basis in alone {
        let element: Vec<_> =
            basis.iter().zip(&offsets).map(|(step, offset)| step + offset).collect();
        held.check(&element)?;
    }
    Ok(())
}

pub fn verify_concat(cx: &Context, op: ConcatOp) -> Result<()> {
    let (sources, result) = (op.sources(cx), op.result(cx).ty(cx));
    let Some(tile) = sources.first().map(|source| source.ty(cx)) else {
        bail!("it needs 1 source or more");
    };
    if let Some(other) = sources.iter().map(|source| source.ty(cx)).find(|&ty| ty != tile) {
        bail!(
            "the sources must have one type, but `{}` and `{}` differ",
            tile.display(cx),
            other.display(cx)
        );
    }
    check_element_and_rank(cx, tile, result)?;
    let (from, to) =
        (LinearLayout::of_distributed(cx, tile)?, LinearLayout::of_distributed(cx, result)?);

    // Both have layouts, so the sizes are powers of two and their product fits.
    let tile_sizes = tile.shape_or_empty(cx);
    let mut tiles = 1;
    for (&size, &tile_size) in result.shape_or_empty(cx).iter().zip(tile_sizes) {
        tiles *= size / tile_size;
    }
    ensure!(tiles != 0, "a source is larger than the result in some dimension");
    ensure!(
        usize::try_from(tiles) == Ok(sources.len()),
        "the result has room for {tiles} such tiles, but it is given {}",
        sources.len()
    );
    check_same_threads(&from, &to)?;

    let held = Registers::of(&from);
    for basis in to.bases(Dim::Register) {
        let in_tile: Vec<_> =
            basis.iter().zip(tile_sizes).map(|(index, size)| index % size.unsigned_abs()).collect();
        held.check(&in_tile)?;
    }
    Ok(())
}

pub fn verify_in_thread_transpose(cx: &Context, op: InThreadTransposeOp) -> Result<()> {
    let (source, result) = (op.src(cx).ty(cx), op.result(cx).ty(cx));
    check_element_and_rank(cx, source, result)?;
    let shape = source.shape_or_empty(cx);
    ensure!(shape == result.shape_or_empty(cx), "the source and the result must have one shape");
    ensure!(shape.len() == 2, "the source must be a matrix, but is `{}`", source.display(cx));
    let Some(blocked) = source.encoding(cx).and_then(|layout| layout.cast::<BlockedAttr>(cx))
    else {
        bail!("the source must have a blocked layout, but is `{}`", source.display(cx));
    };
    let from = LinearLayout::of_distributed(cx, source)?;

    // The first registers count through a thread's tile. They now start along its slower axis.
    let mut tile = Vec::new();
    for axis in blocked.order.iter().rev().map(|&axis| axis as usize) {
        let size = u64::from(blocked.size_per_thread[axis]).min(shape[axis].unsigned_abs());
        for bit in 0..size.ilog2() {
            let mut basis = vec![0; 2];
            basis[axis] = 1 << bit;
            tile.push(basis);
        }
    }
    let mut registers = from.bases(Dim::Register);
    for (register, basis) in registers.iter_mut().zip(tile) {
        *register = basis;
    }
    ensure!(
        LinearLayout::of_distributed(cx, result)? == from.with_bases(Dim::Register, &registers)?,
        "the result must have the layout of the source, but with the registers {registers:?}"
    );
    Ok(())
}

fn check_element_and_rank(cx: &Context, source: Type, result: Type) -> Result<()> {
    ensure!(
        source.element_or_self(cx) == result.element_or_self(cx)
            && source.shape_or_empty(cx).len() == result.shape_or_empty(cx).len(),
        "the source and the result must have one element type and one rank, but are `{}` and `{}`",
        source.display(cx),
        result.display(cx)
    );
    Ok(())
}

fn check_same_threads(source: &LinearLayout, result: &LinearLayout) -> Result<()> {
    for input in [Dim::Lane, Dim::Warp] {
        let (from, to) = (source.bases(input), result.bases(input));
        ensure!(
            from == to,
            "elements would change threads, since `{input}` has the bases {from:?} in the source, \
             but {to:?} in the result"
        );
    }
    Ok(())
}

/// What the first thread holds. Where the lanes and warps agree, what is true of it is true of all.
struct Registers(LinearLayout);

impl Registers {
    fn of(layout: &LinearLayout) -> Self {
        Self(layout.sublayout(&[Dim::Register], &layout.out_dims()))
    }

    fn check(&self, element: &[u64]) -> Result<()> {
        ensure!(
            self.0.holders(element)?.next().is_some(),
            "the first thread needs element {element:?} of a source, but does not hold it"
        );
        Ok(())
    }
}
