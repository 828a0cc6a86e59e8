//! Removing branches, blocks and block arguments.

use std::collections::HashSet;
use std::ops::Range;

use super::schedule::{Chunks, Pass};
use super::substitutes::{self, Prefer};
use super::{all_ops, functions};
use crate::interfaces::{Branch, Callable, Inlinable, RegionBranch};
use crate::{
    Block, Context, Dominance, InsertionPoint, IrMapping, Op, Region, Result, Value, bail, ensure,
};

/// Makes a branch always go to one of its successors, and merges what it can. The last variant makes
/// it leave the region.
pub const BRANCHES: Pass = Pass {
    count: |cx, root| branches(cx, root).len(),
    apply: straighten,
    variants: 4,
    chunks: Chunks::DownTo(1),
};

pub const ARGUMENTS: Pass = Pass {
    count: |cx, root| arguments(cx, root).len(),
    apply: drop_arguments,
    variants: 1,
    chunks: Chunks::DownTo(1),
};

fn blocks(cx: &Context, root: Op) -> Vec<Block> {
    let regions = all_ops(cx, root).into_iter().flat_map(|op| op.regions(cx));
    regions.flat_map(|region| region.blocks(cx)).collect()
}

/// The last ops of the blocks in regions that have several.
fn branches(cx: &Context, root: Op) -> Vec<Op> {
    let mut blocks = blocks(cx, root);
    blocks.retain(|block| block.next(cx).is_some() || block.previous(cx).is_some());
    blocks.into_iter().filter_map(|block| block.last_op(cx)).collect()
}

fn straighten(cx: &mut Context, root: Op, range: Range<usize>, variant: usize) -> Result<()> {
    for &op in branches(cx, root)[range].iter().rev() {
        if op.is_erased(cx) {
            continue;
        }
        let Some(region) = op.parent_region(cx) else { continue };
        let had_exit = exit(cx, region).is_some();
        if let Some(last) = op.successors(cx).len().checked_sub(1) {
            match [0, last, last.min(1)].get(variant) {
                Some(&successor) => go_to(cx, op, successor)?,
                None => leave(cx, op, region)?,
            }
        }
        let mut dominance = Dominance::new();
        let mut unreachable: Vec<_> = region.blocks(cx).collect();
        unreachable.retain(|&block| !dominance.is_reachable(cx, block));
        Block::erase_all(cx, &unreachable)?;
        // A predicate that runs the module would wait for its time limit.
        ensure!(!had_exit || exit(cx, region).is_some(), "the region would never end");
    }
    Ok(())
}

/// An op that leaves `region`, such as a return.
fn exit(cx: &Context, region: Region) -> Option<Op> {
    region.blocks(cx).filter_map(|block| block.last_op(cx)).find(|op| op.successors(cx).is_empty())
}

/// Replaces the branch `op` with a copy of an op that leaves its region.
fn leave(cx: &mut Context, op: Op, region: Region) -> Result<()> {
    let Some(exit) = exit(cx, region) else { bail!("nothing leaves the region") };
    let mut mapping = IrMapping::new();
    for value in exit.operands(cx).to_vec() {
        let earlier = substitutes::before(cx, op, value.ty(cx), Prefer::Earlier, &HashSet::new())?;
        mapping.map_value(value, earlier);
    }
    exit.deep_clone(cx, &mut mapping)?.move_to(cx, InsertionPoint::Before(op))?;
    op.erase(cx)
}

/// Replaces the branch `op` with one of its successors, or with a jump to it if others lead there too.
fn go_to(cx: &mut Context, op: Op, successor: usize) -> Result<()> {
    let target = op.successors(cx)[successor];
    let mut values = Vec::new();
    if let Some(branch) = op.interface::<Branch>(cx) {
        values = branch.operands(cx, op, successor).to_vec();
    }
    for ty in target.argument_types(cx).skip(values.len()).collect::<Vec<_>>() {
        values.push(substitutes::before(cx, op, ty, Prefer::Earlier, &HashSet::new())?);
    }
    let Some(block) = op.parent_block(cx) else { return Ok(()) };
    if target != block && target.incoming_edges(cx).all(|(from, _)| from == op) {
        op.erase(cx)?;
        return target.inline_at(cx, InsertionPoint::End(block), &values);
    }
    if op.successors(cx).len() == 1 {
        return Ok(());
    }
    // Functions know how to jump, for the inliner's sake.
    let function = functions::around(cx, op);
    let Some(jumps) = function.and_then(|function| function.interface::<Inlinable>(cx)) else {
        bail!("no op is known to jump here");
    };
    jumps.build_branch(&mut substitutes::builder_before(cx, op), target, &values)?;
    op.erase(cx)
}

/// The block arguments that are not the business of a function or of a region branch.
fn arguments(cx: &Context, root: Op) -> Vec<(Block, usize)> {
    let mut sites = Vec::new();
    for block in blocks(cx, root) {
        let is_bound = |op: Op| {
            op.interface::<Callable>(cx).is_some() || op.interface::<RegionBranch>(cx).is_some()
        };
        if !(block.is_entry(cx) && block.parent_op(cx).is_some_and(is_bound)) {
            sites.extend((0..block.arguments(cx).len()).map(|index| (block, index)));
        }
    }
    sites
}

fn drop_arguments(cx: &mut Context, root: Op, range: Range<usize>, _: usize) -> Result<()> {
    for &(block, index) in arguments(cx, root)[range].iter().rev() {
        let argument = block.arguments(cx)[index];
        if let Some(first) = block.first_op(cx) {
            substitutes::replace(cx, argument, first, Prefer::Parameter)?;
        }
        block.erase_arguments(cx, |at| at == index)?;
        for (op, successor) in block.incoming_edges(cx).collect::<Vec<_>>() {
            let Some(branch) = op.interface::<Branch>(cx) else { continue };
            let mut lists: Vec<Vec<Value>> = (0..op.successors(cx).len())
                .map(|each| branch.operands(cx, op, each).to_vec())
                .collect();
            if index < lists[successor].len() {
                lists[successor].remove(index);
            }
            branch.set_operands(cx, op, &lists.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
        }
    }
    Ok(())
}
