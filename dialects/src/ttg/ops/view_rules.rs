//! The rules for views of a part of a memdesc.

use smalti_ir::dialect::*;

use super::memory_rules::{check_shared, is_part_of_buffer, memdesc_of, split_shape};
use super::{MemDescIndexOp, MemDescSubsliceOp};
use crate::ttg::{Dim, MemDescType, PaddedSharedAttr};

pub fn indexed_type(cx: &mut dyn TypeInterner, op: MemDescIndexOp) -> Result<Vec<Type>> {
    let mut memdesc = memdesc_of(cx, op.src(cx))?;
    check_indexable(cx, &memdesc)?;
    memdesc.shape.remove(0);
    memdesc.alloc_shape.remove(0);
    Ok(vec![memdesc.intern(cx)?])
}

pub fn verify_index(cx: &Context, op: MemDescIndexOp) -> Result<()> {
    let (src, result) = (memdesc_of(cx, op.src(cx))?, memdesc_of(cx, op.result(cx))?);
    check_same_element_and_layout(cx, &src, &result)?;
    check_indexable(cx, &src)?;
    let wanted = &src.shape[1..];
    ensure!(
        result.shape == wanted,
        "the result must have the shape {wanted:?}, but has {:?}",
        result.shape
    );
    ensure!(
        result.alloc_shape == wanted,
        "the result is a whole buffer, so its allocation must have its shape, but has {:?}",
        result.alloc_shape
    );
    Ok(())
}

fn check_indexable(cx: &Context, src: &MemDescType) -> Result<()> {
    ensure!(
        !split_shape(cx, src).0.is_empty(),
        "the source needs a first dimension that counts buffers, but its layout covers all"
    );
    ensure!(
        src.alloc_shape.len() == src.shape.len(),
        "the source must have as many dimensions as its allocation"
    );
    ensure!(
        !is_part_of_buffer(cx, src),
        "the source must have whole buffers; index first, and then take the subslice"
    );
    Ok(())
}

fn check_same_element_and_layout(
    cx: &Context,
    src: &MemDescType,
    result: &MemDescType,
) -> Result<()> {
    check_same_view_element(cx, src, result)?;
    ensure!(
        src.encoding == result.encoding,
        "the result must have the source's layout, `{}`, but has `{}`",
        src.encoding.display(cx),
        result.encoding.display(cx)
    );
    Ok(())
}

pub fn check_same_view_element(
    cx: &Context,
    src: &MemDescType,
    result: &MemDescType,
) -> Result<()> {
    ensure!(
        src.element == result.element,
        "the result must have the source's element, `{}`, but has `{}`",
        src.element.display(cx),
        result.element.display(cx)
    );
    Ok(())
}

pub fn verify_subslice(cx: &Context, op: MemDescSubsliceOp) -> Result<()> {
    let (src, result) = (memdesc_of(cx, op.src(cx))?, memdesc_of(cx, op.result(cx))?);
    check_same_element_and_layout(cx, &src, &result)?;
    let (rank, offsets) = (src.shape.len(), op.offsets(cx));
    ensure!(
        offsets.len() == rank,
        "it needs {}, but has {}",
        counted(rank, "offset"),
        offsets.len()
    );
    ensure!(
        result.shape.len() == rank,
        "the result must have the source's rank, {rank}, but has {}",
        result.shape.len()
    );
    ensure!(
        src.alloc_shape == result.alloc_shape,
        "the result must have the source's allocation, {:?}, but has {:?}",
        src.alloc_shape,
        result.alloc_shape
    );
    check_shared(cx, &src)?;

    let buffer_counts = split_shape(cx, &src).0;
    for (axis, &offset) in offsets.iter().enumerate() {
        let (offset, size, whole) = (i64::from(offset), result.shape[axis], src.shape[axis]);
        ensure!(
            offset >= 0 && size <= whole - offset,
            "along dimension {axis}, a size of {size} at the offset {offset} does not fit in {whole}"
        );
        ensure!(
            axis < buffer_counts.len() || offset % size == 0,
            "along dimension {axis}, the offset must be a multiple of the size, {size}, but is {offset}"
        );
    }
    if result.shape == src.shape {
        return Ok(());
    }
    ensure!(
        buffer_counts.is_empty() || PaddedSharedAttr::within(cx, src.encoding).is_none(),
        "padded buffers can be cut only one at a time; index first, and then take the subslice"
    );
    check_cuts_avoid_swizzle(cx, &src, split_shape(cx, &result).1)
}

/// The parts of a buffer must differ by plain distances in memory. That holds if each bit of a coordinate
/// that picks the part moves one bit of the address.
fn check_cuts_avoid_swizzle(cx: &Context, src: &MemDescType, part: &[i64]) -> Result<()> {
    let (buffer_counts, buffer) = split_shape(cx, src);
    let places = src.to_linear(cx)?.pseudo_invert()?;
    let offsets = places.sublayout(&places.in_dims(), &[Dim::Offset]);
    for (axis, (&size, &whole)) in part.iter().zip(buffer).enumerate() {
        let steps = offsets.flat_bases(Dim::Axis(axis)).iter();
        let mut cut = steps.take(whole.ilog2() as usize).skip(size.ilog2() as usize);
        ensure!(
            cut.all(|step| step.count_ones() <= 1),
            "a size of {size} along dimension {} cuts through the layout's swizzle",
            buffer_counts.len() + axis
        );
    }
    Ok(())
}
