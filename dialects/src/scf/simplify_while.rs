//! Canonical forms of `scf.while`.

use std::collections::HashMap;

use smalti_ir::dialect::*;
use smalti_ir::{ValueKind, WalkOrder};

use super::edges::{arguments, last_op, types};
use super::rewriting::*;
use super::{ConditionOp, IfOp, WhileOp};
use crate::arith::CmpIOp;

impl WhileOp {
    fn test(self, cx: &Context) -> ConditionOp {
        self.required(cx, last_op(cx, self.before(cx)).and_then(|last| last.cast(cx)))
    }

    fn body(self, cx: &Context) -> Block {
        self.required(cx, self.after(cx).entry_block(cx))
    }

    /// Each value that the test forwards, with the argument of the body that takes it.
    fn forwarded(self, cx: &Context) -> Vec<(Value, Value)> {
        let values = self.test(cx).args(cx).iter().copied();
        values.zip(self.body(cx).arguments(cx).iter().copied()).collect()
    }
}

fn all_uses(cx: &Context, value: Value) -> Vec<(Op, usize)> {
    value.uses(cx).map(|each| (each.owner(cx), each.operand_index(cx))).collect()
}

/// A loop whose condition is false is one run of `before`.
pub(super) fn inline_failed_test(r: &mut Rewriter, op: WhileOp) -> Result<()> {
    if constant_bool(r, op.test(r).condition(r)) != Some(false)
        || op.inits(r).iter().any(|init| init.defining_op(r) == Some(*op))
    {
        return Ok(());
    }
    let (before, inits) = (op.before(r), op.inits(r).to_vec());
    run_once(r, *op, before, &inits)
}

/// In the body, the condition is true.
pub(super) fn propagate_condition(r: &mut Rewriter, op: WhileOp) -> Result<()> {
    let condition = op.test(r).condition(r);
    let copies = op.forwarded(r).into_iter().filter(|&(value, _)| value == condition);
    let uses: Vec<_> = copies.flat_map(|(_, argument)| all_uses(r, argument)).collect();
    assume(r, &uses, true)
}

/// In the body, the comparison that is the condition is true, and its opposite is false.
pub(super) fn propagate_comparison(r: &mut Rewriter, op: WhileOp) -> Result<()> {
    let condition = op.test(r).condition(r).defining_op(r);
    let Some(known) = condition.and_then(|op| op.cast::<CmpIOp>(r)) else { return Ok(()) };
    let forwarded = op.forwarded(r);
    let origin: HashMap<_, _> = forwarded.iter().map(|&(value, copy)| (copy, value)).collect();
    let operands = [known.lhs(r), known.rhs(r)];
    let copies = forwarded.iter().filter(|(value, _)| operands.contains(value));
    let users = copies.flat_map(|(_, copy)| copy.users(r));
    for repeat in users.filter_map(|user| user.cast::<CmpIOp>(r)).collect::<Vec<_>>() {
        let compared = [repeat.lhs(r), repeat.rhs(r)];
        let (predicate, holding) = (repeat.predicate(r), known.predicate(r));
        if compared.map(|value| *origin.get(&value).unwrap_or(&value)) == operands
            && (predicate == holding || predicate == holding.inverse())
        {
            let uses = all_uses(r, repeat.result(r));
            assume(r, &uses, predicate == holding)?;
        }
    }
    Ok(())
}

/// A test that forwards all the arguments of `before`, and nothing else, does so in their order.
pub(super) fn align_arguments(r: &mut Rewriter, op: WhileOp) -> Result<()> {
    let (test, inputs) = (op.test(r), arguments(r, op.before(r)).to_vec());
    if test.args(r) == inputs || test.args(r).len() != inputs.len() {
        return Ok(());
    }
    // Where each forwarded value is among the arguments. Each must be there exactly once.
    let mut positions = Vec::new();
    let mut seen = vec![false; inputs.len()];
    for value in test.args(r) {
        let ValueKind::Argument { index, .. } = value.kind(r) else { return Ok(()) };
        if inputs.get(index) != Some(value) || seen[index] {
            return Ok(());
        }
        seen[index] = true;
        positions.push(index);
    }

    let body = op.body(r);
    let old = body.arguments(r).to_vec();
    let new: Vec<_> = inputs.iter().map(|&input| add_argument_like(r, body, input)).collect();
    for (argument, &position) in old.iter().zip(&positions) {
        argument.replace_all_uses_with(r, new[position])?;
    }
    body.erase_arguments(r, |index| index < old.len())?;
    let results = forward(r, op, &inputs)?;
    r.replace(*op, &positions.iter().map(|&position| results[position]).collect::<Vec<_>>())
}

/// If `before` ends with an `if` on the loop's own condition, whose `else` does nothing, then its
/// `then` runs exactly when the body does. So that work moves to the start of the body.
pub(super) fn sink_guarded_work(r: &mut Rewriter, op: WhileOp) -> Result<()> {
    let (test, body) = (op.test(r), op.body(r));
    let Some(guard) = test.previous(r).and_then(|op| op.cast::<IfOp>(r)) else { return Ok(()) };
    let Some(work) = guard.then_region(r).entry_block(r) else { return Ok(()) };
    let idle = guard.else_region(r).entry_block(r);
    if guard.condition(r) != test.condition(r) || idle.is_some_and(|idle| !does_nothing(r, idle)) {
        return Ok(());
    }

    // What the work takes from `before` has to be forwarded now.
    let forwarded = op.forwarded(r);
    let mut values = test.args(r).to_vec();
    let mut copies = HashMap::new();
    for user in work.ops(r).flat_map(|op| op.walk(r, WalkOrder::Post)).collect::<Vec<_>>() {
        for index in 0..user.operands(r).len() {
            let value = user.operands(r)[index];
            if value.parent_block(r) == test.parent_block(r) {
                let copy = *copies.entry(value).or_insert_with(|| {
                    values.push(value);
                    add_argument_like(r, body, value)
                });
                user.set_operand(r, index, copy)?;
            }
        }
    }
    let on_exit = idle.map_or(Vec::new(), |idle| passed(r, idle).to_vec());
    let computed = splice(r, work, InsertionPoint::Start(body), &[])?;
    for (slot, (value, argument)) in forwarded.iter().enumerate() {
        if let ValueKind::Result { op, index } = value.kind(r)
            && op == *guard
        {
            argument.replace_all_uses_with(r, computed[index])?;
            values[slot] = on_exit[index];
        }
    }
    let results = forward(r, op, &values)?;
    r.erase(*guard)?;
    r.replace(*op, &results[..forwarded.len()])
}

fn add_argument_like(cx: &mut Context, block: Block, value: Value) -> Value {
    block.add_argument(cx, value.ty(cx), value.location(cx))
}

/// Makes the test forward `values`, and gives the results of the loop that is to replace `op`.
fn forward(cx: &mut Context, op: WhileOp, values: &[Value]) -> Result<Vec<Value>> {
    op.test(cx).set_args(cx, values)?;
    let types: Vec<_> = types(cx, values).collect();
    Ok(with_results(cx, *op, &types)?.results(cx).collect())
}
