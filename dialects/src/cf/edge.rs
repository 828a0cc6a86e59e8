//! The edges of a branch, and the canonical forms that all branches share.
//!
//! Hazard: patterns also run on blocks that have become unreachable, where dominance promises nothing.
//! A value that is passed to such a block may be computed from that block's own arguments. So check
//! [`can_replace_arguments`] before replacing an argument with it.

use std::collections::{HashSet, VecDeque};

use smalti_ir::dialect::*;
use smalti_ir::{ValueKind, limits};

use super::BranchOp;

/// Where a branch goes, and with what.
#[derive(Clone, PartialEq)]
pub(super) struct Edge {
    pub dest: Block,
    pub operands: Vec<Value>,
}

impl Edge {
    /// The edge to the successor at `index` of a branch of this dialect.
    pub fn of(cx: &Context, op: Op, index: usize) -> Self {
        let operands = op.required(cx, passed(cx, op, index)).to_vec();
        Self { dest: op.successors(cx)[index], operands }
    }

    /// Replaces `op` with a `cf.br` along this edge.
    pub fn replace(&self, r: &mut Rewriter, op: Op) -> Result<()> {
        super::br(&self.operands, self.dest).build(r)?;
        r.erase(op)
    }
}

fn passed(cx: &Context, op: Op, index: usize) -> Option<&[Value]> {
    op.interface::<Branch>(cx).map(|branch| branch.operands(cx, op, index))
}

/// The branch to `block` and the index of its successor, if that is the only way in.
pub(super) fn only_incoming_edge(cx: &Context, block: Block) -> Option<(Op, usize)> {
    let mut edges = block.incoming_edges(cx);
    let (op, index) = edges.next()?;
    let is_self_loop = op.parent_block(cx) == Some(block);
    if edges.len() > 0 || is_self_loop {
        return None;
    }
    Some((op, index))
}

/// Whether `values` can stand for arguments of `block`. In a loop that nothing enters any more they
/// may be computed from those arguments, and an op would come to use its own result.
pub(super) fn can_replace_arguments(cx: &Context, values: &[Value], block: Block) -> bool {
    are_independent_of(cx, values, block) || is_known_reachable(cx, block)
}

/// The fast path: a bounded walk over what `values` are computed from, which finds nothing of `block`.
fn are_independent_of(cx: &Context, values: &[Value], block: Block) -> bool {
    let (mut pending, mut steps_left) = (values.to_vec(), 64 + 4 * values.len());
    while let Some(value) = pending.pop() {
        let Some(defining_block) = value.parent_block(cx) else { return false };
        if defining_block == block {
            return false;
        }
        // The entry block runs first, so nothing in it depends on another block.
        if defining_block.is_entry(cx) {
            continue;
        }
        let Some(op) = value.defining_op(cx) else { continue };
        let cost = 1 + op.operands(cx).len();
        if cost > steps_left || !op.regions(cx).is_empty() {
            return false;
        }
        steps_left -= cost;
        pending.extend(op.operands(cx));
    }
    true
}

/// Whether a search back from `block` finds the entry block, which proves `block` reachable. It gives
/// up after a few edges, since it may run for every block of a long function.
fn is_known_reachable(cx: &Context, block: Block) -> bool {
    let (mut found, mut seen) = (VecDeque::from([block]), HashSet::new());
    let mut edges_left = limits::SEARCHED_EDGES;
    while let Some(block) = found.pop_front() {
        if block.is_entry(cx) {
            return true;
        }
        for predecessor in block.predecessors(cx).take(edges_left) {
            edges_left -= 1;
            if seen.insert(predecessor) {
                found.push_back(predecessor);
            }
        }
    }
    false
}

/// The `cf.br` that is all there is in `block`, unless other blocks use the arguments.
fn only_branch(cx: &Context, block: Block) -> Option<BranchOp> {
    let branch: BranchOp = block.first_op(cx)?.cast(cx)?;
    let mut users = block.arguments(cx).iter().flat_map(|argument| argument.users(cx));
    users.all(|user| user == *branch).then_some(branch)
}

/// Edges go past blocks that only branch on, unless those form a cycle.
pub(super) fn skip_forwarding_blocks(r: &mut Rewriter, op: Op) -> Result<()> {
    if op.successors(r).iter().all(|&block| only_branch(r, block).is_none()) {
        return Ok(());
    }
    let mut forwarders = Vec::new();
    for index in 0..op.successors(r).len() {
        let (mut chain, mut seen) = (Vec::new(), HashSet::new());
        let mut block = op.successors(r)[index];
        while let Some(branch) = only_branch(r, block) {
            if !seen.insert(block) {
                chain.clear();
                break;
            }
            chain.push(*branch);
            block = branch.dest(r);
        }
        // From the far end, so that the chain is never walked again.
        for pair in chain.windows(2).rev() {
            skip(r, pair[0], &[Some(pair[1])])?;
        }
        forwarders.push(chain.first().copied());
    }
    if forwarders.iter().any(Option::is_some) { skip(r, op, &forwarders) } else { Ok(()) }
}

/// Redirects edges of `op` past their destinations. For each edge, `forwarders` has the `cf.br` that is
/// the only op of its destination, or `None` to leave that edge alone.
fn skip(cx: &mut Context, op: Op, forwarders: &[Option<Op>]) -> Result<()> {
    let redirected = |(index, forwarder): (usize, &Option<Op>)| {
        let first = Edge::of(cx, op, index);
        let Some(mut second) = forwarder.map(|next| Edge::of(cx, next, 0)) else { return first };
        for value in &mut second.operands {
            if let ValueKind::Argument { block, index } = value.kind(cx)
                && block == first.dest
            {
                *value = first.operands[index];
            }
        }
        second
    };
    let edges: Vec<_> = forwarders.iter().enumerate().map(redirected).collect();
    let lists: Vec<_> = edges.iter().map(|edge| &edge.operands[..]).collect();
    let branch: &Branch = op.required(cx, op.interface(cx));
    branch.set_operands(cx, op, &lists)?;
    for (index, edge) in edges.iter().enumerate() {
        op.set_successor(cx, index, edge.dest)?;
    }
    Ok(())
}

/// Where several edges meet, an argument that all give the same value is that value.
pub(super) fn forward_uniform_arguments(r: &mut Rewriter, op: Op) -> Result<()> {
    for (index, dest) in op.successors(r).to_vec().into_iter().enumerate() {
        // This runs for every branch, so only the first edge into a block does the check.
        if dest.incoming_edges(r).len() < 2 || dest.incoming_edges(r).next() != Some((op, index)) {
            continue;
        }
        for (slot, value) in Edge::of(r, op, index).operands.into_iter().enumerate() {
            let agrees =
                |(op, index)| passed(r, op, index).and_then(|all| all.get(slot)) == Some(&value);
            if dest.incoming_edges(r).all(agrees) && can_replace_arguments(r, &[value], dest) {
                dest.arguments(r)[slot].replace_all_uses_with(r, value)?;
            }
        }
    }
    Ok(())
}
