//! The types of views that put all of a memdesc's elements at other coordinates.
//!
//! A builder makes the layout that Triton would. The verifier takes any that keeps each element in its
//! place in memory.

use smalti_ir::dialect::*;
use smalti_ir::spec::DialectAttr;

use super::memory_rules::{check_shared, is_part_of_buffer, memdesc_of, split_shape};
use super::view_rules::check_same_view_element;
use super::{MemDescReshapeOp, MemDescTransOp};
use crate::shaped::is_identity;
use crate::ttg::{
    CgaLayout, LayoutAttr, LinearLayout, MemDescType, NvmmaSharedAttr, PaddedSharedAttr,
    PartitionedSharedAttr, SharedLinearAttr, SwizzledSharedAttr,
};

pub fn transposed_type(cx: &mut dyn TypeInterner, op: MemDescTransOp) -> Result<Vec<Type>> {
    let src = memdesc_of(cx, op.src(cx))?;
    let order = checked_order(cx, &src, op.order(cx))?;
    let mut result = with_transposed_shape(&src, &order);
    if !is_identity(op.order(cx)) {
        let buffer = src.buffer_shape(cx).to_vec();
        result.encoding = transposed_layout(cx, src.encoding, &buffer, &order)?;
    }
    Ok(vec![result.intern(cx)?])
}

pub fn verify_trans(cx: &Context, op: MemDescTransOp) -> Result<()> {
    let (src, result) = (memdesc_of(cx, op.src(cx))?, memdesc_of(cx, op.result(cx))?);
    let order = checked_order(cx, &src, op.order(cx))?;
    check_all_but_layout(cx, &with_transposed_shape(&src, &order), &result)?;
    if is_identity(op.order(cx)) && src.encoding == result.encoding {
        return Ok(());
    }
    if is_plain_transpose(cx, src.encoding, &order, result.encoding)? {
        return Ok(());
    }
    check_same_places(cx, &src, &src.to_linear(cx)?.permute(&order)?, &result)
}

pub fn verify_reshape(cx: &Context, op: MemDescReshapeOp) -> Result<()> {
    let (src, result) = (memdesc_of(cx, op.src(cx))?, memdesc_of(cx, op.result(cx))?);
    check_all_but_layout(cx, &with_new_shape(cx, &src, &result.shape)?, &result)?;
    check_same_places(cx, &src, &src.to_linear(cx)?.reshape(&result.shape)?, &result)
}

impl MemDescType {
    /// The type of a [`MemDescReshapeOp`] of this memdesc to `shape`.
    pub fn reshaped(&self, cx: &mut Context, shape: &[i64]) -> Result<Type> {
        let mut result = with_new_shape(cx, self, shape)?;
        let map = self.to_linear(cx)?.reshape(shape)?;
        result.encoding = match reshaped_nvmma(cx, self, shape, &map) {
            Some(nvmma) => nvmma.intern(cx)?,
            None => layout_with_map(cx, self.encoding, map)?,
        };
        result.intern(cx)
    }
}

fn checked_order(cx: &Context, src: &MemDescType, order: &[i32]) -> Result<Vec<usize>> {
    let mut sorted = order.to_vec();
    sorted.sort_unstable();
    ensure!(
        order.len() == src.shape.len() && is_identity(&sorted),
        "`order` must name each of the source's {} once, but is {order:?}",
        counted(src.shape.len(), "dimension")
    );
    if !is_identity(order) {
        check_is_one_shared_buffer(cx, src)?;
    }
    Ok(order.iter().map(|&axis| axis as usize).collect())
}

fn check_is_one_shared_buffer(cx: &Context, src: &MemDescType) -> Result<()> {
    check_shared(cx, src)?;
    ensure!(
        split_shape(cx, src).0.is_empty(),
        "the source must be one buffer, but has a dimension more than its layout"
    );
    Ok(())
}

/// `src`, but for its layout, in another order of dimensions.
fn with_transposed_shape(src: &MemDescType, order: &[usize]) -> MemDescType {
    let mut result = src.clone();
    let first = src.alloc_shape.len() - order.len();
    for (to, &from) in order.iter().enumerate() {
        result.shape[to] = src.shape[from];
        result.alloc_shape[first + to] = src.alloc_shape[first + from];
    }
    result
}

/// `src`, but for its layout, in another shape.
fn with_new_shape(cx: &Context, src: &MemDescType, shape: &[i64]) -> Result<MemDescType> {
    let count = |shape: &[i64]| shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size));
    ensure!(
        count(shape) == count(&src.shape),
        "the number of elements must stay the same, but {:?} becomes {shape:?}",
        src.shape
    );
    check_is_one_shared_buffer(cx, src)?;
    ensure!(
        !is_part_of_buffer(cx, src),
        "the source must be a whole buffer; reshape first, and then take the subslice"
    );
    let mut result = src.clone();
    result.shape = shape.to_vec();
    result.alloc_shape.truncate(src.alloc_shape.len().saturating_sub(src.shape.len()));
    result.alloc_shape.extend(shape);
    Ok(result)
}

fn check_all_but_layout(cx: &Context, wanted: &MemDescType, result: &MemDescType) -> Result<()> {
    check_same_view_element(cx, wanted, result)?;
    ensure!(
        result.shape == wanted.shape && result.alloc_shape == wanted.alloc_shape,
        "the result must be {:?} of an allocation of {:?}, but is {:?} of {:?}",
        wanted.shape,
        wanted.alloc_shape,
        result.shape,
        result.alloc_shape
    );
    check_same_memory(cx, wanted, result)
}

pub fn check_same_memory(cx: &Context, src: &MemDescType, result: &MemDescType) -> Result<()> {
    ensure!(
        src.memory_space == result.memory_space,
        "the result must be in the source's memory, `{}`, but is in `{}`",
        src.memory_space.display(cx),
        result.memory_space.display(cx)
    );
    ensure!(
        src.mutable == result.mutable,
        "the source and the result must both be `mutable`, or neither"
    );
    Ok(())
}

/// Checks that `result` has the map `wanted` and the padding of `src`.
fn check_same_places(
    cx: &Context,
    src: &MemDescType,
    wanted: &LinearLayout,
    result: &MemDescType,
) -> Result<()> {
    let padding = |memdesc: &MemDescType| {
        let padded = PaddedSharedAttr::within(cx, memdesc.encoding)?;
        Some((padded.intervals, padded.paddings))
    };
    ensure!(padding(src) == padding(result), "the result must have the padding of the source");
    let found = result.to_linear(cx)?;
    ensure!(
        found == *wanted,
        "no element can move, so the result's layout must be {wanted}, but is {found}"
    );
    Ok(())
}

/// Where the dimension `axis` is after a transposition.
fn new_position(order: &[usize], axis: u32) -> u32 {
    order.iter().position(|&from| from == axis as usize).map_or(axis, |to| to as u32)
}

fn transposed_swizzled(
    cx: &Context,
    attr: Attr,
    order: &[usize],
) -> Result<Option<SwizzledSharedAttr>> {
    let Some(mut swizzled) = attr.cast::<SwizzledSharedAttr>(cx) else { return Ok(None) };
    for axis in &mut swizzled.order {
        *axis = new_position(order, *axis);
    }
    swizzled.cga = swizzled.cga.permute(order)?;
    Ok(Some(swizzled))
}

fn transposed_nvmma(cx: &Context, attr: Attr, order: &[usize]) -> Result<Option<NvmmaSharedAttr>> {
    let (Some(mut nvmma), [1, 0]) = (attr.cast::<NvmmaSharedAttr>(cx), order) else {
        return Ok(None);
    };
    nvmma.transposed = !nvmma.transposed;
    nvmma.cga = nvmma.cga.permute(order)?;
    Ok(Some(nvmma))
}

/// Whether `result` is `src` with its fields rearranged. That is the usual case, and needs no maps.
fn is_plain_transpose(cx: &Context, src: Attr, order: &[usize], result: Attr) -> Result<bool> {
    if let Some(swizzled) = transposed_swizzled(cx, src, order)? {
        return Ok(result.cast(cx) == Some(swizzled));
    }
    Ok(transposed_nvmma(cx, src, order)?.is_some_and(|nvmma| result.cast(cx) == Some(nvmma)))
}

fn transposed_layout(
    cx: &mut dyn TypeInterner,
    attr: Attr,
    shape: &[i64],
    order: &[usize],
) -> Result<Attr> {
    if let Some(swizzled) = transposed_swizzled(cx, attr, order)? {
        return swizzled.intern(cx);
    }
    if let Some(nvmma) = transposed_nvmma(cx, attr, order)? {
        return nvmma.intern(cx);
    }
    if let Some(mut partitioned) = attr.cast::<PartitionedSharedAttr>(cx) {
        let pieces = i64::from(partitioned.num_partitions) * i64::from(partitioned.num_groups);
        let mut piece = shape.to_vec();
        piece[partitioned.partition_dim as usize] /= pieces;
        partitioned.partition_layout =
            transposed_layout(cx, partitioned.partition_layout, &piece, order)?;
        partitioned.partition_dim = new_position(order, partitioned.partition_dim);
        return partitioned.intern(cx);
    }
    let map = LinearLayout::of(cx, attr, shape)?.permute(order)?;
    layout_with_map(cx, attr, map)
}

/// The source's kind of layout in the new rank, if that happens to have the right `map`.
fn reshaped_nvmma(
    cx: &Context,
    src: &MemDescType,
    shape: &[i64],
    map: &LinearLayout,
) -> Option<NvmmaSharedAttr> {
    let mut nvmma = src.encoding.cast::<NvmmaSharedAttr>(cx)?;
    let keeps_rows = if nvmma.transposed {
        src.shape.first() == shape.first()
    } else {
        src.shape.last() == shape.last()
    };
    if !keeps_rows || nvmma.cga.cta_count() != 1 {
        return None;
    }
    nvmma.cga = CgaLayout::single(shape.len()).ok()?;
    (nvmma.linear(cx, shape).ok()? == *map).then_some(nvmma)
}

/// The layout with this `map`, and with the padding or the alignment of the layout `old`.
fn layout_with_map(cx: &mut dyn TypeInterner, old: Attr, map: LinearLayout) -> Result<Attr> {
    if let Some(mut padded) = old.cast::<PaddedSharedAttr>(cx) {
        padded.layout = map;
        return padded.intern(cx);
    }
    let alignment = if let Some(linear) = old.cast::<SharedLinearAttr>(cx) {
        linear.alignment
    } else if let Some(nvmma) = old.cast::<NvmmaSharedAttr>(cx) {
        // The swizzle is of address bits, and repeats after eight rows.
        nvmma.swizzling_byte_width.max(16) * 8
    } else {
        16
    };
    SharedLinearAttr::new(map, alignment).intern(cx)
}
