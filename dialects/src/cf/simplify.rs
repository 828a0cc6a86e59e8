//! Canonical forms of `cf.assert`, `cf.br` and `cf.cond_br`.

use smalti_ir::dialect::*;

use super::edge::{Edge, can_replace_arguments, only_incoming_edge};
use super::{AssertOp, BranchOp, CondBranchOp};
use crate::scf::rewriting::{assume, constant_bool, uses_by};
use crate::{arith, ub};

/// Erases an assertion of `true`.
pub(super) fn drop_true_assertion(r: &mut Rewriter, op: AssertOp) -> Result<()> {
    if constant_bool(r, op.arg(r)) == Some(true) { r.erase(*op) } else { Ok(()) }
}

/// A block that only this branch enters joins the branch's block.
pub(super) fn merge_blocks(r: &mut Rewriter, op: BranchOp) -> Result<()> {
    let Edge { dest, operands } = Edge::of(r, *op, 0);
    let Some(block) = op.parent_block(r) else { return Ok(()) };
    // A chain merges from its head, or its ops would move once for each block.
    let will_merge =
        only_incoming_edge(r, block).is_some_and(|(earlier, _)| earlier.is::<BranchOp>(r));
    if will_merge
        || only_incoming_edge(r, dest).is_none()
        || !can_replace_arguments(r, &operands, dest)
    {
        return Ok(());
    }
    r.erase(*op)?;
    dest.inline_at(r, InsertionPoint::End(block), &operands)
}

/// A branch goes one way if its condition is constant, or if the other way is unreachable.
pub(super) fn take_known_edge(r: &mut Rewriter, op: CondBranchOp) -> Result<()> {
    let is_unreachable =
        |block: Block| block.first_op(r).is_some_and(|op| op.is::<ub::UnreachableOp>(r));
    let truth = match constant_bool(r, op.condition(r)) {
        Some(truth) => truth,
        None if is_unreachable(op.true_dest(r)) => false,
        None if is_unreachable(op.false_dest(r)) => true,
        None => return Ok(()),
    };
    let successor = if truth { 0 } else { 1 };
    Edge::of(r, *op, successor).replace(r, *op)
}

/// Two edges to one block are one. Operands that differ are selected, if the block can then merge.
pub(super) fn merge_edges(r: &mut Rewriter, op: CondBranchOp) -> Result<()> {
    if op.true_dest(r) != op.false_dest(r) {
        return Ok(());
    }
    let (mut edge, other) = (Edge::of(r, *op, 0), Edge::of(r, *op, 1));
    if edge != other && edge.dest.incoming_edges(r).len() > 2 {
        return Ok(());
    }
    for (value, other) in edge.operands.iter_mut().zip(other.operands) {
        if *value != other {
            *value = arith::select(op.condition(r), *value, other).build(r)?;
        }
    }
    edge.replace(r, *op)
}

/// In a block that only one of the edges enters, the condition is a constant.
pub(super) fn propagate_condition(r: &mut Rewriter, op: CondBranchOp) -> Result<()> {
    let condition = op.condition(r);
    for (dest, truth) in [(op.true_dest(r), true), (op.false_dest(r), false)] {
        if !condition.has_one_use(r) && only_incoming_edge(r, dest).is_some() {
            let uses: Vec<_> = dest.ops(r).flat_map(|user| uses_by(r, condition, user)).collect();
            assume(r, &uses, truth)?;
        }
    }
    Ok(())
}
