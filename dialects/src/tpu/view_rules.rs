//! How the type of a view must relate to the type of its input.

use smalti_ir::dialect::*;

use super::memory_space::lies_in;
use super::semaphore::ANY_SEMAPHORE;
use super::types::storage_width;
use super::{
    EraseLayoutOp, MemRefBitcastOp, MemRefPadOp, MemRefReshapeOp, MemRefSliceOp, MemRefSqueezeOp,
    MemorySpace, MemorySpaceAttr, ReinterpretCastOp, SharedMemRefSliceOp, TiledLayoutAttr, retile,
};

pub(super) fn same_space(cx: &Context, view: Op) -> Result<()> {
    let input = view.required(cx, view.operands(cx).first()).ty(cx);
    let result = view.required(cx, view.results(cx).get(0)).ty(cx);
    ensure!(
        input.memory_space(cx) == result.memory_space(cx),
        "the result must be in the memory space of `{}`, but is `{}`",
        input.display(cx),
        result.display(cx)
    );
    Ok(())
}

pub(super) fn slice(cx: &Context, op: MemRefSliceOp) -> Result<()> {
    let (input, result) = (op.input(cx).ty(cx), op.result(cx).ty(cx));
    check_same_rank(cx, input, result)?;
    let (rank, offsets) = (input.shape_or_empty(cx).len(), op.offsets(cx).len());
    ensure!(offsets == rank, "a memref of rank {rank} needs as many offsets, but has {offsets}");
    check_dynamic_count(result.shape_or_empty(cx), op.dynamic_sizes(cx), "dynamic size")?;
    ensure!(
        !lies_in(cx, input, MemorySpace::SemaphoreMem)
            || ANY_SEMAPHORE.accepts(cx, input.element_or_self(cx)),
        "a memref in `semaphore_mem` must hold semaphores, but the input is `{}`",
        input.display(cx)
    );
    match (TiledLayoutAttr::of(cx, input), TiledLayoutAttr::of(cx, result)) {
        (None, None) => {}
        (Some(layout), Some(_)) => ensure!(
            layout.first_tile().len() <= rank,
            "the input's tile has more dimensions than the input, `{}`",
            input.display(cx)
        ),
        _ => bail!("the result must have a tiled layout exactly if the input has one"),
    }
    Ok(())
}

pub(super) fn shared_slice(cx: &Context, op: SharedMemRefSliceOp) -> Result<()> {
    let (input, result) = (op.input(cx).ty(cx), op.result(cx).ty(cx));
    ensure!(
        lies_in(cx, input, MemorySpace::VmemShared),
        "the input must be in `vmem_shared`, but is `{}`",
        input.display(cx)
    );
    ensure!(
        MemorySpaceAttr::of(cx, result).is_some_and(|attr| attr.space == MemorySpace::Vmem
            && attr.core_type.is_none_or(|core| core.is_sparse_core())),
        "the result must be in the subcore's `vmem`, but is `{}`",
        result.display(cx)
    );
    let is_stripe = match (input.shape_or_empty(cx), result.shape_or_empty(cx)) {
        ([outer @ .., whole @ (1..)], [same @ .., part @ (1..)]) => {
            outer == same && whole % part == 0
        }
        _ => false,
    };
    ensure!(
        is_stripe,
        "the result must be `{}` with the last size evenly divided, but is `{}`",
        input.display(cx),
        result.display(cx)
    );
    Ok(())
}

pub(super) fn squeeze(cx: &Context, op: MemRefSqueezeOp) -> Result<()> {
    let (input, result) = (op.input(cx).ty(cx), op.result(cx).ty(cx));
    let (from, to) = (input.shape_or_empty(cx), result.shape_or_empty(cx));
    let kept = dropped_from_the_end(from, to).filter(|gone| !gone).count();
    let only_ones_go = dropped_from_the_end(from, to)
        .zip(from.iter().rev())
        .all(|(gone, &size)| !gone || size == 1);
    ensure!(
        kept == to.len() && only_ones_go,
        "the result must be `{}` without some dimensions of size 1, but is `{}`",
        input.display(cx),
        result.display(cx)
    );
    // Older releases gave their views strided layouts, which nothing relies on.
    if is_strided(cx, input) || is_strided(cx, result) {
        return Ok(());
    }
    check_layout(cx, input, result, |layout| {
        let mut dropped: Vec<_> = dropped_from_the_end(from, to).collect();
        dropped.reverse();
        retile::squeezed(layout, &dropped)
    })
}

/// For each dimension of `from`, last first, whether `to` lacks it. Of several 1s, the last stay.
fn dropped_from_the_end(from: &[i64], to: &[i64]) -> impl Iterator<Item = bool> {
    let mut kept = to.iter().rev().peekable();
    from.iter().rev().map(move |size| kept.next_if_eq(&size).is_none())
}

fn is_strided(cx: &Context, ty: Type) -> bool {
    ty.layout(cx).is_some_and(|layout| matches!(layout.kind(cx), AttrKind::StridedLayout { .. }))
}

pub(super) fn reshape(cx: &Context, op: MemRefReshapeOp) -> Result<()> {
    let (input, result) = (op.input(cx).ty(cx), op.result(cx).ty(cx));
    let (from, to) = (input.shape_or_empty(cx), result.shape_or_empty(cx));
    let dynamic = (dynamic_count(from), dynamic_count(to));
    ensure!(
        matches!(dynamic, (0, 0) | (1, 1)),
        "the input and the result must have no dynamic size or one each, but have {} and {}",
        dynamic.0,
        dynamic.1
    );
    ensure!(
        static_product(from).is_some_and(|count| static_product(to) == Some(count)),
        "the result must have as many elements as `{}`, but is `{}`",
        input.display(cx),
        result.display(cx)
    );
    check_layout(cx, input, result, |layout| retile::reshaped(layout, from, to))
}

/// The product of the static sizes, unless it overflows.
fn static_product(shape: &[i64]) -> Option<i128> {
    let mut known = shape.iter().filter(|&&size| size != DYNAMIC);
    known.try_fold(1i128, |product, &size| product.checked_mul(size.into()))
}

pub(super) fn pad(cx: &Context, op: MemRefPadOp) -> Result<()> {
    let (input, result) = (op.input(cx).ty(cx), op.result(cx).ty(cx));
    check_same_rank(cx, input, result)?;
    ensure!(
        input.layout(cx) == result.layout(cx),
        "the result must have the layout of `{}`, but is `{}`",
        input.display(cx),
        result.display(cx)
    );
    let (from, to, layout) =
        (input.shape_or_empty(cx), result.shape_or_empty(cx), tiling(cx, input)?);
    for (dimension, (&old, &new)) in from.iter().zip(to).enumerate().filter(|(_, (a, b))| a != b) {
        ensure!(
            old != DYNAMIC && new != DYNAMIC,
            "dimension {dimension} must be dynamic in both the input and the result, or in neither"
        );
        ensure!(old < new, "dimension {dimension} cannot shrink, but goes from {old} to {new}");
        // Without a layout, how much padding there will be is not yet known.
        if let Some(layout) = &layout {
            ensure!(
                layout.tile_count(from, dimension)? == layout.tile_count(to, dimension)?,
                "dimension {dimension} can only fill its last tile, but goes from {old} to {new}"
            );
        }
    }
    Ok(())
}

pub(super) fn bitcast(cx: &Context, op: MemRefBitcastOp) -> Result<()> {
    let (input, result) = (op.input(cx).ty(cx), op.result(cx).ty(cx));
    let width = |element: Type| match storage_width(cx, element) {
        Some(width) => Ok(i64::from(width)),
        None => bail!("elements must be integers or floats, but are `{}`", element.display(cx)),
    };
    // The input's elements may themselves be vectors.
    let from = width(input.element_or_self(cx).element_or_self(cx))?;
    let to = width(result.element_or_self(cx))?;
    if from == to {
        ensure!(
            input.shape(cx) == result.shape(cx) && input.layout(cx) == result.layout(cx),
            "the width stays, so the result must have the shape and layout of `{}`, but is `{}`",
            input.display(cx),
            result.display(cx)
        );
        return Ok(());
    }
    let [outer @ .., rows @ (0..), columns] = input.shape_or_empty(cx) else {
        bail!(
            "a change of width needs a static second to last dimension, but the input is `{}`",
            input.display(cx)
        );
    };
    let Some(new_rows) = retile::rescale(*rows, from, to) else {
        bail!("{rows} x {from} bits do not divide into rows of {to} bits");
    };
    ensure!(
        result.shape_or_empty(cx).strip_suffix(&[new_rows, *columns]) == Some(outer),
        "the result must have the shape of `{}` with {new_rows} rows, but is `{}`",
        input.display(cx),
        result.display(cx)
    );
    check_layout(cx, input, result, |layout| retile::bitcast(layout, from, to))
}

pub(super) fn reinterpret_cast(cx: &Context, op: ReinterpretCastOp) -> Result<()> {
    let result = op.result(cx).ty(cx);
    check_dynamic_count(result.shape_or_empty(cx), op.dynamic_sizes(cx), "dynamic size")?;
    if let Some(layout) = TiledLayoutAttr::of(cx, result) {
        check_dynamic_count(&layout.tile_strides, op.dynamic_strides(cx), "dynamic stride")?;
    }
    Ok(())
}

pub(super) fn erase_layout(cx: &Context, op: EraseLayoutOp) -> Result<()> {
    check_no_layout(cx, op.result(cx).ty(cx))
}

fn check_same_rank(cx: &Context, input: Type, result: Type) -> Result<()> {
    let (wanted, found) = (input.shape_or_empty(cx).len(), result.shape_or_empty(cx).len());
    ensure!(found == wanted, "the result must have the input's rank, {wanted}, but has {found}");
    Ok(())
}

fn dynamic_count(numbers: &[i64]) -> usize {
    numbers.iter().filter(|&&number| number == DYNAMIC).count()
}

fn check_dynamic_count(numbers: &[i64], given: &[Value], noun: &str) -> Result<()> {
    let wanted = dynamic_count(numbers);
    ensure!(
        given.len() == wanted,
        "the result's type calls for {}, but the op has {}",
        counted(wanted, noun),
        given.len()
    );
    Ok(())
}

fn check_no_layout(cx: &Context, result: Type) -> Result<()> {
    ensure!(
        result.layout(cx).is_none(),
        "the result must have no layout, but is `{}`",
        result.display(cx)
    );
    Ok(())
}

/// The tiled layout of `input`, or `None` for the identity. Any other layout is an error.
fn tiling(cx: &Context, input: Type) -> Result<Option<TiledLayoutAttr>> {
    let Some(layout) = input.layout(cx) else { return Ok(None) };
    match (layout.cast(cx), layout.kind(cx)) {
        (Some(tiled), _) => Ok(Some(tiled)),
        (None, AttrKind::StridedLayout { strides, offset: 0 }) if **strides == [1] => Ok(None),
        _ => bail!("the input's layout must be tiled or absent, but is `{}`", layout.display(cx)),
    }
}

/// A view has no layout if its input has none, and otherwise the one that `derive` gives.
fn check_layout(
    cx: &Context,
    input: Type,
    result: Type,
    derive: impl FnOnce(&TiledLayoutAttr) -> Result<TiledLayoutAttr>,
) -> Result<()> {
    let Some(layout) = tiling(cx, input)? else { return check_no_layout(cx, result) };
    let wanted = derive(&layout)?;
    ensure!(
        TiledLayoutAttr::of(cx, result).as_ref() == Some(&wanted),
        "the result must have the layout `{wanted}`, but is `{}`",
        result.display(cx)
    );
    Ok(())
}
