//! Canonical forms of `scf.index_switch` and `scf.execute_region`.

use smalti_ir::dialect::*;

use super::edges::arguments;
use super::rewriting::{passed, run_once};
use super::{ExecuteRegionOp, IndexSwitchOp, YieldOp, constant_integer};
use crate::cf;

/// A switch on a constant, or without cases, leaves only the region that runs.
pub(super) fn take_known_case(r: &mut Rewriter, op: IndexSwitchOp) -> Result<()> {
    let arg = constant_integer(r, op.arg(r));
    if arg.is_none() && !op.cases(r).is_empty() {
        return Ok(());
    }
    let case = op.cases(r).iter().position(|&case| Some(case) == arg);
    let region = case.map_or(op.default_region(r), |index| op.case_regions(r)[index]);
    // As in MLIR, a case with arguments verifies, though nothing is passed to it.
    if !arguments(r, region).is_empty() {
        return Ok(());
    }
    run_once(r, *op, region, &[])
}

/// The region joins its parent: one block anywhere, and several where branches are known to be
/// allowed.
pub(super) fn inline_region(r: &mut Rewriter, op: ExecuteRegionOp) -> Result<()> {
    let region = op.region(r);
    if !op.no_inline(r) && region.single_block(r).is_some_and(|block| yields(r, block)) {
        return run_once(r, *op, region, &[]);
    }
    if !can_inline_blocks(r, op) {
        return Ok(());
    }
    // Inlining splits the block, which moves all the ops that follow. So the later `execute_region`s
    // of this block are inlined now too, the last first, and no op moves twice.
    let rest = std::iter::successors(Some(*op), |op| op.next(r)).filter_map(|op| op.cast(r));
    let all: Vec<_> = rest.filter(|&op| can_inline_blocks(r, op)).collect();
    for op in all.into_iter().rev() {
        inline_blocks(r, op)?;
    }
    Ok(())
}

fn yields(cx: &Context, block: Block) -> bool {
    block.last_op(cx).is_some_and(|last| last.is::<YieldOp>(cx))
}

fn can_inline_blocks(cx: &Context, op: ExecuteRegionOp) -> bool {
    let allows_branches = op.parent_op(cx).is_some_and(|parent| {
        let is_function = parent.interface::<Callable>(cx).is_some();
        parent.is::<ExecuteRegionOp>(cx)
            || (is_function && !parent.has_traits(cx, Traits::SingleBlock))
    });
    // Any other terminator, such as a return, would leave the parent once it is inlined.
    let ends_plainly = |block: Block| yields(cx, block) || !block.successors(cx).is_empty();
    !op.no_inline(cx)
        && op.region(cx).single_block(cx).is_none()
        && allows_branches
        && op.region(cx).blocks(cx).all(ends_plainly)
}

fn inline_blocks(r: &mut Rewriter, op: ExecuteRegionOp) -> Result<()> {
    let blocks: Vec<_> = op.region(r).blocks(r).collect();
    let (Some(head), Some(parent), Some(&entry)) =
        (op.parent_block(r), op.parent_region(r), blocks.first())
    else {
        return Ok(());
    };
    let tail = head.split_before(r, *op)?;
    let location = op.location(r);
    r.set_location(location);
    let types: Vec<_> = op.results(r).types(r).collect();
    let results: Vec<_> = types.into_iter().map(|ty| tail.add_argument(r, ty, location)).collect();
    for block in blocks {
        block.move_to(r, parent, Some(tail))?;
        if let Some(exit) = block.last_op(r).filter(|last| last.is::<YieldOp>(r)) {
            let values = passed(r, block).to_vec();
            r.erase(exit)?;
            r.set_insertion_point(InsertionPoint::End(block));
            cf::br(&values, tail).build(r)?;
        }
    }
    r.set_insertion_point(InsertionPoint::End(head));
    cf::br(&[], entry).build(r)?;
    r.replace(*op, &results)
}
