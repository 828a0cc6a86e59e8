//! The rules of copies that pick each row by an index.

use smalti_ir::dialect::*;

use super::copy::{AsyncTMAGatherOp, AsyncTMAScatterOp};
use super::copy_rules::*;
use crate::triton::TensorDescType;
use crate::ttg::{Dim, Layout, MemDescType};
use crate::ttng::cache_policy::check_tma_policy;
use crate::ttng::rules::*;

pub fn verify_gather(cx: &Context, op: AsyncTMAGatherOp) -> Result<()> {
    check_tma_policy(cx, op.cache_policy(cx))?;
    let (block, dst) = (block_of(cx, op.desc(cx))?, memdesc_of(cx, op.result(cx))?);
    check_destination(cx, &block, &dst, op.barrier(cx), op.multicast(cx))?;
    ensure!(
        !shared_layout(cx, &block, &dst)?.fp4_padded,
        "the TMA cannot gather into an `fp4Padded` layout"
    );
    check_rows(cx, &block, &dst, op.x_offsets(cx).ty(cx))
}

pub fn verify_gather_in_module(cx: &Context, op: AsyncTMAGatherOp) -> Result<()> {
    check_barrier_suits_module(cx, *op, op.barrier(cx))
}

pub fn verify_scatter(cx: &Context, op: AsyncTMAScatterOp) -> Result<()> {
    check_tma_policy(cx, op.cache_policy(cx))?;
    let (block, src) = (block_of(cx, op.desc(cx))?, memdesc_of(cx, op.src(cx))?);
    check_source(cx, &block, &src)?;
    check_rows(cx, &block, &src, op.x_offsets(cx).ty(cx))
}

fn check_rows(
    cx: &Context,
    block: &TensorDescType,
    buffer: &MemDescType,
    offsets: Type,
) -> Result<()> {
    let [1, columns] = block.shape[..] else {
        bail!("the block must be a matrix of one row, but has the shape {:?}", block.shape);
    };
    let &[rows] = offsets.shape_or_empty(cx) else {
        bail!("the offsets must have rank 1, but are `{}`", offsets.display(cx));
    };
    ensure!(rows >= 8, "there must be 8 offsets or more, but they are `{}`", offsets.display(cx));
    ensure!(
        buffer.shape == [rows, columns],
        "the memdesc must have {rows} rows and {columns} columns, but has the shape {:?}",
        buffer.shape
    );
    check_element(cx, block, buffer)?;
    let width = i64::from(buffer.element_width(cx).unwrap_or(64));
    ensure!(width <= 32, "the elements can have at most 32 bits, but have {width}");
    let bits = columns.saturating_mul(width);
    ensure!(bits >= 256, "a row must have 256 bits or more, but has {bits}");
    match offsets.encoding(cx) {
        Some(layout) => check_offsets_layout(cx, Layout::required(cx, layout)?, rows, buffer),
        None => Ok(()),
    }
}

/// One thread of a warp issues an instruction, which copies four rows to or from the memory of its own CTA.
fn check_offsets_layout(
    cx: &Context,
    layout: Layout,
    rows: i64,
    buffer: &MemDescType,
) -> Result<()> {
    let linear = layout.to_linear(cx, &[rows])?;
    ensure!(
        linear.flat_bases(Dim::Register).starts_with(&[1, 2]),
        "a thread must hold the offsets in runs of 4 or more"
    );
    ensure!(
        linear.free_variables(Dim::Lane) == linear.in_size(Dim::Lane) - 1,
        "all the threads of a warp must hold the same offsets"
    );
    let (offsets_cga, rows_cga) = (layout.cga(cx), cga_of(cx, buffer)?.without_axis(1));
    ensure!(
        offsets_cga == rows_cga,
        "a CTA must hold the offsets of its own rows, so their `CGALayout` must be {rows_cga}, not {offsets_cga}"
    );
    Ok(())
}
