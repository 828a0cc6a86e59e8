//! Emptying a region, and putting its ops in the place of the op that holds or calls it.

use std::collections::HashSet;
use std::ops::Range;

use super::functions;
use super::schedule::{Chunks, Pass};
use super::substitutes::{self, Prefer};
use crate::interfaces::{Callable, RegionBranch, RegionBranchPoint};
use crate::spec::Traits;
use crate::{Block, Context, InsertionPoint, Op, Region, Result, Value, WalkOrder};

pub const UNWRAP: Pass = Pass {
    count: |cx, root| bodies(cx, root).len(),
    apply: unwrap,
    variants: 2,
    chunks: Chunks::One,
};

pub const INLINE: Pass = Pass {
    count: |cx, root| called_once(cx, root).len(),
    apply: |cx, root, range, _| {
        let (function, body, call) = called_once(cx, root)[range.start];
        let arguments = call.operands(cx).to_vec();
        replace_with_block(cx, call, body, &arguments, Prefer::Parameter)?;
        function.erase(cx)
    },
    variants: 1,
    chunks: Chunks::One,
};

pub const EMPTY: Pass = Pass {
    count: |cx, root| regions(cx, root).len(),
    apply: |cx, root, range, _| {
        let blocks: Vec<_> = regions(cx, root)[range.start].1.blocks(cx).collect();
        Block::erase_all(cx, &blocks)
    },
    variants: 1,
    chunks: Chunks::One,
};

/// The regions that have blocks, with their ops. Outer ones come last, and so are tried first.
fn regions(cx: &Context, root: Op) -> Vec<(Op, Region)> {
    let mut regions = Vec::new();
    for op in root.walk(cx, WalkOrder::Post).filter(|&op| op != root) {
        for &region in op.regions(cx) {
            if !region.is_empty(cx) {
                regions.push((op, region));
            }
        }
    }
    regions
}

fn bodies(cx: &Context, root: Op) -> Vec<(Op, Block)> {
    let mut bodies = Vec::new();
    for (op, region) in regions(cx, root) {
        if let Some(block) = region.single_block(cx)
            && op.interface::<Callable>(cx).is_none()
        {
            bodies.push((op, block));
        }
    }
    bodies
}

/// The functions of one block that have one call, with that block and that call.
fn called_once(cx: &Context, root: Op) -> Vec<(Op, Block, Op)> {
    let mut sites = Vec::new();
    for function in root.walk(cx, WalkOrder::Pre) {
        if let Some(body) = functions::entry(cx, function)
            && body.next(cx).is_none()
            && let [call] = functions::calls(cx, function)[..]
        {
            sites.push((function, body, call));
        }
    }
    sites
}

fn unwrap(cx: &mut Context, root: Op, range: Range<usize>, variant: usize) -> Result<()> {
    let (op, block) = bodies(cx, root)[range.start];
    let prefer = [Prefer::Earlier, Prefer::Parameter][variant];
    let mut forwarded = Vec::new();
    if let Some(branch) = op.interface::<RegionBranch>(cx) {
        for successor in branch.successors(cx, op, RegionBranchPoint::Parent, &|_| None) {
            forwarded.extend(successor.inputs(cx, op));
        }
    }
    let mut arguments = Vec::new();
    for argument in block.arguments(cx).to_vec() {
        let ty = argument.ty(cx);
        // A loop's counter is forwarded from nowhere. Its first value is usually the first operand.
        let given = forwarded.iter().find(|(input, _)| *input == argument).and_then(|pair| pair.1);
        let alike = op.operands(cx).iter().copied().find(|operand| operand.ty(cx) == ty);
        arguments.push(match given.or(alike) {
            Some(operand) if prefer == Prefer::Earlier => operand,
            _ => substitutes::before(cx, op, ty, prefer, &HashSet::new())?,
        });
    }
    replace_with_block(cx, op, block, &arguments, prefer)
}

/// Puts the ops of `block` in the place of `op`, whose results become what the block yields.
fn replace_with_block(
    cx: &mut Context,
    op: Op,
    block: Block,
    arguments: &[Value],
    prefer: Prefer,
) -> Result<()> {
    let end = block.last_op(cx).filter(|end| end.has_traits(cx, Traits::Terminator));
    block.inline_at(cx, InsertionPoint::Before(op), arguments)?;
    let mut yielded = Vec::new();
    if let Some(end) = end {
        yielded = end.operands(cx).to_vec();
        end.erase(cx)?;
    }
    // They are matched from the end, since a terminator may take a condition first.
    for result in op.results(cx).rev() {
        match yielded.pop() {
            Some(value) if value.ty(cx) == result.ty(cx) => {
                result.replace_all_uses_with(cx, value)?;
            }
            _ => substitutes::replace(cx, result, op, prefer)?,
        }
    }
    op.erase(cx)
}
