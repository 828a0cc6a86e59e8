//! Canonical forms of `scf.if`.

use smalti_ir::dialect::*;

use super::IfOp;
use super::poison::may_derive_from_poison;
use super::rewriting::*;
use crate::arith::{self, XOrIOp};

/// Each merge makes all the results anew, and erased values keep their memory. Without a limit, a long
/// run of `if`s would take quadratic memory.
const MOST_MERGED_RESULTS: usize = 128;

/// The `x` of `xori %x, true`.
fn negated(cx: &Context, condition: Value) -> Option<Value> {
    let xor: XOrIOp = condition.defined_by(cx)?;
    (constant_bool(cx, xor.rhs(cx)) == Some(true)).then(|| xor.lhs(cx))
}

impl IfOp {
    /// The region that runs if the condition is `truth`.
    fn branch(self, cx: &Context, truth: bool) -> Region {
        if truth { self.then_region(cx) } else { self.else_region(cx) }
    }

    fn yielded(self, cx: &Context, truth: bool) -> &[Value] {
        self.branch(cx, truth).entry_block(cx).map_or(&[], |block| passed(cx, block))
    }

    fn else_does_nothing(self, cx: &Context) -> bool {
        self.else_region(cx).entry_block(cx).is_none_or(|block| does_nothing(cx, block))
    }
}

/// A constant condition leaves only its branch.
pub(super) fn take_known_branch(r: &mut Rewriter, op: IfOp) -> Result<()> {
    match constant_bool(r, op.condition(r)).map(|truth| op.branch(r, truth)) {
        Some(region) if region.is_empty(r) => r.erase(*op),
        Some(region) => run_once(r, *op, region, &[]),
        None => Ok(()),
    }
}

/// `if !c {a} else {b}` is `if c {b} else {a}`.
pub(super) fn swap_negated_branches(r: &mut Rewriter, op: IfOp) -> Result<()> {
    let (then, otherwise) = (op.then_region(r), op.else_region(r));
    if let Some(condition) = negated(r, op.condition(r))
        && negated(r, condition).is_none()
        && let (Some(first), Some(second)) = (then.entry_block(r), otherwise.entry_block(r))
    {
        first.move_to(r, otherwise, None)?;
        second.move_to(r, then, None)?;
        op.set_condition(r, condition)?;
    }
    Ok(())
}

/// The `if` just before `second`, if the two can be one.
fn mergeable_previous(cx: &Context, second: IfOp) -> Option<IfOp> {
    let first: IfOp = second.previous(cx)?.cast(cx)?;
    let can_merge = (first.condition(cx) == second.condition(cx)
        || are_opposite(cx, first, second))
        && first.results(cx).len() <= MOST_MERGED_RESULTS
        && first.discardable_attrs(cx) == second.discardable_attrs(cx)
        && !first.parent_region(cx)?.is_graph(cx);
    can_merge.then_some(first)
}

fn are_opposite(cx: &Context, first: IfOp, second: IfOp) -> bool {
    let (a, b) = (first.condition(cx), second.condition(cx));
    negated(cx, a) == Some(b) || negated(cx, b) == Some(a)
}

/// An `if` joins the one just before it, if their conditions are the same or opposite.
pub(super) fn merge_with_previous(r: &mut Rewriter, second: IfOp) -> Result<()> {
    let Some(first) = mergeable_previous(r, second) else { return Ok(()) };
    // A run merges from its head, or its ops would move once for each `if`.
    if mergeable_previous(r, first).is_some() {
        return Ok(());
    }
    let opposite = are_opposite(r, first, second);
    for truth in [true, false] {
        let (target, source) = (first.branch(r, truth), second.branch(r, truth != opposite));
        let Some(block) = source.entry_block(r) else { continue };
        let mut values = first.yielded(r, truth).to_vec();
        // The second's ops move into the first, where its results do not exist yet.
        for (result, &value) in first.results(r).zip(&values) {
            for (user, index) in uses_in(r, result, source) {
                user.set_operand(r, index, value)?;
            }
        }
        match super::edges::last_op(r, target) {
            Some(exit) => {
                values.extend(splice(r, block, InsertionPoint::Before(exit), &[])?);
                exit.set_operands(r, &values)?;
            }
            None => target.take_blocks(r, source)?,
        }
    }
    if second.results(r).is_empty() {
        return r.erase(*second);
    }
    let types: Vec<_> = first.results(r).types(r).chain(second.results(r).types(r)).collect();
    let results: Vec<_> = with_results(r, *first, &types)?.results(r).collect();
    let (of_first, of_second) = results.split_at(first.results(r).len());
    r.replace(*first, of_first)?;
    r.replace(*second, of_second)
}

/// `if a { if b {…} }` is `if a && b {…}`, if both yield the same when they do nothing.
pub(super) fn merge_with_nested(r: &mut Rewriter, outer: IfOp) -> Result<()> {
    let Some(inner) = only_nested_if(r, outer) else { return Ok(()) };
    let defaults_agree =
        outer.yielded(r, true).iter().zip(outer.yielded(r, false)).all(|(value, default)| {
            match value.kind(r) {
                smalti_ir::ValueKind::Result { op, index } if op == *inner => {
                    inner.yielded(r, false)[index] == *default
                }
                _ => true,
            }
        });
    if !defaults_agree {
        return Ok(());
    }
    let (a, b) = (outer.condition(r), inner.condition(r));
    // Where `a` is false, `andi` would pass on poison in `b` that was never looked at.
    let both = if may_derive_from_poison(r, b) {
        let never = arith::constant(false).build(r)?;
        arith::select(a, b, never).build(r)?
    } else {
        arith::andi(a, b).build(r)?
    };
    select_outside_values(r, outer)?;
    outer.set_condition(r, both)?;
    let body = inner.then_region(r);
    run_once(r, *inner, body, &[])
}

/// The `if` that is all the work of `outer`, and itself works only if its condition holds.
fn only_nested_if(cx: &Context, outer: IfOp) -> Option<IfOp> {
    let block = outer.then_region(cx).entry_block(cx)?;
    let inner: IfOp = block.first_op(cx)?.cast(cx)?;
    let fits = inner.next(cx) == block.last_op(cx)
        && outer.else_does_nothing(cx)
        && inner.else_does_nothing(cx)
        && outer.discardable_attrs(cx) == inner.discardable_attrs(cx)
        && !outer.parent_region(cx)?.is_graph(cx);
    fits.then_some(inner)
}

/// In each branch, the condition is a constant.
pub(super) fn propagate_condition(r: &mut Rewriter, op: IfOp) -> Result<()> {
    let condition = op.condition(r);
    if condition.has_one_use(r) || condition.constant(r).is_some() {
        return Ok(());
    }
    for truth in [true, false] {
        let uses = uses_in(r, condition, op.branch(r, truth));
        assume(r, &uses, truth)?;
    }
    Ok(())
}

/// A result that is one of two values from outside is an `arith.select` of them.
pub(super) fn select_outside_values(r: &mut Rewriter, op: IfOp) -> Result<()> {
    for (index, result) in op.results(r).enumerate() {
        let [a, b] = [true, false].map(|truth| op.yielded(r, truth)[index]);
        if result.has_uses(r) && is_outside(r, a, *op) && is_outside(r, b, *op) {
            let chosen = if a == b { a } else { arith::select(op.condition(r), a, b).build(r)? };
            result.replace_all_uses_with(r, chosen)?;
        }
    }
    Ok(())
}

/// Erases an `else` that does nothing and yields nothing.
pub(super) fn drop_empty_else(r: &mut Rewriter, op: IfOp) -> Result<()> {
    match op.else_region(r).entry_block(r) {
        Some(block) if op.results(r).is_empty() && does_nothing(r, block) => block.erase(r),
        _ => Ok(()),
    }
}
