//! Questions and edits that the canonical forms of several ops share.
//!
//! Hazard: an op may stand in a graph region, such as a module's body, where it can use its own
//! results. Replacing such a result with itself would leave uses of an erased value.

use smalti_ir::WalkOrder;
use smalti_ir::dialect::*;

use super::ConditionOp;
use crate::arith;

/// The `i1` that `value` is, if a constant op defines it.
pub(crate) fn constant_bool(cx: &Context, value: Value) -> Option<bool> {
    super::constant_integer(cx, value).map(|bit| bit != 0)
}

/// Makes each of `uses`, an op and the index of an operand, use the constant `truth`.
pub(crate) fn assume(r: &mut Rewriter, uses: &[(Op, usize)], truth: bool) -> Result<()> {
    if uses.is_empty() {
        return Ok(());
    }
    let constant = arith::constant(truth).build(r)?;
    for &(user, index) in uses {
        user.set_operand(r, index, constant)?;
    }
    Ok(())
}

/// Each place where `user` has `value` as an operand.
pub(crate) fn uses_by(cx: &Context, value: Value, user: Op) -> impl Iterator<Item = (Op, usize)> {
    let operands = user.operands(cx).iter().enumerate();
    operands.filter(move |&(_, &operand)| operand == value).map(move |(index, _)| (user, index))
}

/// The uses of `value` in `region`, at any depth.
pub(super) fn uses_in(cx: &Context, value: Value, region: Region) -> Vec<(Op, usize)> {
    let nested = || region.ops(cx).flat_map(|op| op.walk(cx, WalkOrder::Pre));
    // The shorter list is searched: many ops may share a condition, and a region may be large.
    // Stepping through both together finds it without counting the longer one.
    let mut uses = value.uses(cx);
    let region_is_shorter = nested().all(|_| uses.next().is_some());
    if region_is_shorter {
        return nested().flat_map(|user| uses_by(cx, value, user)).collect();
    }
    let is_inside = |user: Op| {
        std::iter::successors(Some(user), |op| op.parent_op(cx))
            .any(|op| op.parent_region(cx) == Some(region))
    };
    let uses = value.uses(cx).map(|each| (each.owner(cx), each.operand_index(cx)));
    uses.filter(|&(user, _)| is_inside(user)).collect()
}

/// Whether `value`, which an op directly inside `op` uses, exists before `op` runs.
pub(super) fn is_outside(cx: &Context, value: Value, op: Op) -> bool {
    value.defining_op(cx) != Some(op)
        && value.parent_block(cx).and_then(|block| block.parent_op(cx)) != Some(op)
}

/// What the terminator of `block` hands on.
pub(super) fn passed(cx: &Context, block: Block) -> &[Value] {
    let Some(last) = block.last_op(cx) else { return &[] };
    last.cast::<ConditionOp>(cx).map_or(last.operands(cx), |condition| condition.args(cx))
}

/// Whether `block` holds nothing but its terminator.
pub(super) fn does_nothing(cx: &Context, block: Block) -> bool {
    block.first_op(cx) == block.last_op(cx)
}

/// Whether `block` hands on a result of `op` itself, as it can if `op` is in a graph region.
pub(super) fn passes_own_result(cx: &Context, block: Block, op: Op) -> bool {
    passed(cx, block).iter().any(|value| value.defining_op(cx) == Some(op))
}

/// Moves the ops of `block` to `point`, but for its terminator, and gives what that handed on.
pub(super) fn splice(
    r: &mut Rewriter,
    block: Block,
    point: InsertionPoint,
    arguments: &[Value],
) -> Result<Vec<Value>> {
    let terminator = block.last_op(r);
    let count = passed(r, block).len();
    block.inline_at(r, point, arguments)?;
    let Some(terminator) = terminator else { return Ok(Vec::new()) };
    let operands = terminator.operands(r);
    let values = operands[operands.len() - count..].to_vec();
    r.erase(terminator)?;
    Ok(values)
}

/// Replaces `op` by one run of the only block of `region`.
pub(super) fn run_once(
    r: &mut Rewriter,
    op: Op,
    region: Region,
    arguments: &[Value],
) -> Result<()> {
    let Some(block) = region.single_block(r) else { return Ok(()) };
    if passes_own_result(r, block, op) {
        return Ok(());
    }
    let values = splice(r, block, InsertionPoint::Before(op), arguments)?;
    r.replace(op, &values)
}

/// Puts an op like `op` before it, which has results of `types` and takes its regions. The caller
/// replaces the old one.
pub(super) fn with_results(cx: &mut Context, op: Op, types: &[Type]) -> Result<Op> {
    let (operands, properties) = (op.operands(cx).to_vec(), op.properties(cx).to_vec());
    let mut regions = op.regions(cx).to_vec();
    for region in &mut regions {
        let old = std::mem::replace(region, Region::new(cx));
        region.take_blocks(cx, old)?;
    }
    let new = OpState::new(op.name(cx), op.location(cx))
        .operands(&operands)
        .result_types(types)
        .properties(&properties)
        .discardable_attrs(op.discardable_attrs(cx))
        .regions(&regions)
        .create(cx)?;
    new.move_to(cx, InsertionPoint::Before(op))?;
    Ok(new)
}
