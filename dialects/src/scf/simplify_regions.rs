//! Canonical forms of `scf.index_switch` and `scf.execute_region`.

use smalti_ir::dialect::*;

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
    run_once(r, *op, region, &[])
}

/// The region joins its parent: one block anywhere, and several where branches are known to be
/// allowed.
pub(super) fn inline_region(r: &mut Rewriter, op: ExecuteRegionOp) -> Result<()> {
    if op.no_inline(r) {
        return Ok(());
    }
    let region = op.region(r);
    let yields = |block: Block| block.last_op(r).is_some_and(|last| last.is::<YieldOp>(r));
    if let Some(block) = region.single_block(r) {
        return if yields(block) { run_once(r, *op, region, &[]) } else { Ok(()) };
    }
    let allows_branches = op.parent_op(r).is_some_and(|parent| {
        let is_function = parent.interface::<Callable>(r).is_some();
        parent.is::<ExecuteRegionOp>(r)
            || (is_function && !parent.has_traits(r, Traits::SingleBlock))
    });
    // Any other way out would come to leave the parent instead.
    let ends_plainly = |block: Block| yields(block) || !block.successors(r).is_empty();
    if allows_branches && region.blocks(r).all(ends_plainly) {
        inline_blocks(r, op)
    } else {
        Ok(())
    }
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
