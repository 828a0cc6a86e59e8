//! How many CTAs, warps and threads run an op, and the rule that its layouts must be for as many.

use smalti_ir::builtin::ModuleOp;
use smalti_ir::dialect::*;

use super::inference::distributed;
use super::{Dim, Layout, MemDescType, WarpSpecializeOp, WarpSpecializePartitionsOp};

/// How many warps run `op`: those of its partition, or else what its function or its module says.
pub(crate) fn num_warps(cx: &Context, op: Op) -> Option<i64> {
    for outer in op.ancestors(cx) {
        if let Some(warps) = stated_warps(cx, outer).or_else(|| partition_warps(cx, outer)) {
            return Some(warps);
        }
    }
    None
}

/// What `op` says, if it is a function or a module.
fn stated_warps(cx: &Context, op: Op) -> Option<i64> {
    if !op.has_traits(cx, Traits::IsolatedFromAbove) {
        return None;
    }
    op.attr(cx, "ttg.num-warps")?.as_integer(cx)
}

/// The warps of the partition that `op` stands directly in.
fn partition_warps(cx: &Context, op: Op) -> Option<i64> {
    let partitions = op.parent_op(cx)?.cast::<WarpSpecializePartitionsOp>(cx)?;
    let index =
        partitions.regions(cx).iter().position(|&each| Some(each) == op.parent_region(cx))?;
    let warps = partitions.parent_op(cx)?.cast::<WarpSpecializeOp>(cx)?.partition_num_warps(cx);
    warps.get(index).map(|&warps| warps.into())
}

/// How many CTAs form a cluster.
pub(crate) fn num_ctas(cx: &Context, op: Op) -> i64 {
    module_number(cx, op, "ttg.num-ctas").unwrap_or(1)
}

/// How many threads form a warp.
pub(crate) fn threads_per_warp(cx: &Context, op: Op) -> i64 {
    module_number(cx, op, "ttg.threads-per-warp").unwrap_or(32)
}

fn module_number(cx: &Context, op: Op, name: &str) -> Option<i64> {
    let module = op.ancestors(cx).find(|outer| outer.is::<ModuleOp>(cx))?;
    module.attr(cx, name)?.as_integer(cx)
}

/// The type verifier of the dialects whose ops compute on tensors.
pub(crate) fn verify_tensor(cx: &Context, op: Op, ty: Type) -> Result<()> {
    let Some(encoding) = ty.encoding(cx) else { return Ok(()) };
    // Any other dialect's encoding is that dialect's affair.
    let is_of_ttg = matches!(encoding.kind(cx), AttrKind::Dialect(attr) if attr.spec().name().starts_with("ttg."));
    if !is_of_ttg && Layout::of(cx, encoding).is_none() {
        return Ok(());
    }
    let (_, linear) = distributed(cx, ty)?;
    let Some(warps) = num_warps(cx, op) else {
        bail!("a tensor with a layout needs `ttg.num-warps` on its function or its module");
    };
    check_count(linear.in_size(Dim::Block), num_ctas(cx, op), "CTA", "`ttg.num-ctas` is")?;
    let threads = threads_per_warp(cx, op);
    check_count(linear.in_size(Dim::Lane), threads, "lane", "`ttg.threads-per-warp` is")?;
    check_count(linear.in_size(Dim::Warp), warps, "warp", "the op runs on")
}

/// The type verifier of those that also take buffers.
pub(crate) fn verify_tensor_or_memdesc(cx: &Context, op: Op, ty: Type) -> Result<()> {
    if !ty.is::<MemDescType>(cx) {
        return verify_tensor(cx, op, ty);
    }
    let Some(layout) = Layout::of_type(cx, ty) else { return Ok(()) };
    check_count(layout.cta_count(cx), num_ctas(cx, op), "CTA", "`ttg.num-ctas` is")
}

fn check_count(in_layout: u64, stated: i64, noun: &str, source: &str) -> Result<()> {
    ensure!(
        u64::try_from(stated) == Ok(in_layout),
        "its layout is for {}, but {source} {stated}",
        counted(in_layout as usize, noun)
    );
    Ok(())
}
