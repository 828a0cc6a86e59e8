//! The ways out of a branch, and the canonical forms that all branches share.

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
pub(super) fn only_entrance(cx: &Context, block: Block) -> Option<(Op, usize)> {
    let mut edges = block.incoming_edges(cx);
    edges.next().filter(|&(op, _)| edges.len() == 0 && op.parent_block(cx) != Some(block))
}

/// Whether `values` can stand for arguments of `block`. In a loop that nothing enters any more they
/// may be computed from those arguments, and an op would come to use its own result.
pub(super) fn precede(cx: &Context, values: &[Value], block: Block) -> bool {
    are_plainly_independent(cx, values, block) || is_near_the_entry(cx, block)
}

/// A short look at what `values` are computed from, which as a rule spares the search for the entry.
fn are_plainly_independent(cx: &Context, values: &[Value], block: Block) -> bool {
    let (mut pending, mut steps_left) = (values.to_vec(), 64 + 4 * values.len());
    while let Some(value) = pending.pop() {
        let Some(home) = value.parent_block(cx).filter(|&home| home != block) else { return false };
        let Some(op) = value.defining_op(cx).filter(|_| !home.is_entry(cx)) else { continue };
        match steps_left.checked_sub(1 + op.operands(cx).len()) {
            Some(left) if op.regions(cx).is_empty() => steps_left = left,
            _ => return false,
        }
        pending.extend(op.operands(cx));
    }
    true
}

/// The search is short, since each block of a long function may ask for one.
fn is_near_the_entry(cx: &Context, block: Block) -> bool {
    let (mut found, mut seen) = (VecDeque::from([block]), HashSet::new());
    let mut edges_left = limits::SEARCHED_EDGES;
    while let Some(block) = found.pop_front() {
        if block.is_entry(cx) {
            return true;
        }
        let earlier = block.predecessors(cx).take(edges_left).inspect(|_| edges_left -= 1);
        found.extend(earlier.filter(|&each| seen.insert(each)));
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

/// Sends each edge of `op` that has a forwarder, the only op at its end, to where that goes.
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
    edges.iter().enumerate().try_for_each(|(index, edge)| op.set_successor(cx, index, edge.dest))
}

/// Where several edges meet, an argument that all give the same value is that value.
pub(super) fn forward_uniform_arguments(r: &mut Rewriter, op: Op) -> Result<()> {
    for (index, dest) in op.successors(r).to_vec().into_iter().enumerate() {
        // One edge does the work for all.
        if dest.incoming_edges(r).len() < 2 || dest.incoming_edges(r).next() != Some((op, index)) {
            continue;
        }
        for (slot, value) in Edge::of(r, op, index).operands.into_iter().enumerate() {
            let agrees =
                |(op, index)| passed(r, op, index).and_then(|all| all.get(slot)) == Some(&value);
            if dest.incoming_edges(r).all(agrees) && precede(r, &[value], dest) {
                dest.arguments(r)[slot].replace_all_uses_with(r, value)?;
            }
        }
    }
    Ok(())
}
