//! Removing ops.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::schedule::{Chunks, Pass};
use super::substitutes::{self, Prefer};
use super::{all_ops, functions};
use crate::spec::Traits;
use crate::{Context, Dominance, Op, Result, Value, WalkOrder, ensure};

/// Removes all that nothing needs.
pub const DEAD: Pass = Pass {
    count: |cx, root| dead(cx, root).len(),
    apply: |cx, root, _, _| erase(cx, &dead(cx, root)),
    variants: 1,
    chunks: Chunks::All,
};

pub const MANY: Pass =
    Pass { count: |cx, root| sites(cx, root).len(), apply, variants: 3, chunks: Chunks::DownTo(8) };

pub const FEW: Pass = Pass { chunks: Chunks::DownTo(2), ..MANY };

pub const SINGLE: Pass = Pass { variants: WAYS.len(), chunks: Chunks::One, ..MANY };

/// What becomes of the values around the removed ops.
#[derive(Clone, Copy)]
enum Way {
    Substitute(Prefer),
    /// The function returns what the ops used, so that it still has an effect.
    Return,
    /// A result is replaced by this one among the operands that have its type.
    Operand(usize),
}

const WAYS: &[Way] = &[
    Way::Substitute(Prefer::Parameter),
    Way::Substitute(Prefer::Earlier),
    Way::Return,
    Way::Operand(1),
    Way::Operand(2),
    Way::Substitute(Prefer::Constant(0)),
    Way::Substitute(Prefer::Constant(1)),
];

fn is_site(cx: &Context, op: Op) -> bool {
    op.parent_block(cx).is_some()
        && !op.has_traits(cx, Traits::Terminator)
        && op.successors(cx).is_empty()
        && op.symbol_name(cx).is_none()
}

/// Each op comes after those that it holds.
fn sites(cx: &Context, root: Op) -> Vec<Op> {
    root.walk(cx, WalkOrder::Post).filter(|&op| is_site(cx, op)).collect()
}

fn apply(cx: &mut Context, root: Op, range: Range<usize>, variant: usize) -> Result<()> {
    let sites = sites(cx, root);
    // A range that begins inside a loop must leave the loop, or it would take more than its share.
    let mut spared = HashSet::new();
    if range.len() > 1 && range.start > 0 {
        spared.extend(sites[range.start - 1].ancestors(cx));
    }
    let chosen: Vec<Op> = sites[range].iter().copied().filter(|op| !spared.contains(op)).collect();
    let doomed = with_contents(cx, &chosen);
    let way = WAYS[variant];
    if let Way::Return = way {
        return_operands(cx, &chosen, &doomed)?;
    }

    // One constant for each type and block is enough.
    let mut constants = HashMap::new();
    for &op in &chosen {
        for result in op.results(cx) {
            if result.users(cx).all(|user| doomed.contains(&user)) {
                continue;
            }
            let key = (op.parent_block(cx), result.ty(cx));
            let substitute = match constants.get(&key) {
                Some(&constant) => constant,
                None => substitute(cx, op, result, way, &doomed)?,
            };
            let maker = substitute.defining_op(cx);
            if maker.is_some_and(|maker| maker.next(cx) == Some(op))
                && substitute.constant(cx).is_some()
            {
                constants.insert(key, substitute);
            }
            result.replace_all_uses_with(cx, substitute)?;
        }
    }
    erase(cx, &chosen)
}

/// `ops` and all that they hold.
fn with_contents(cx: &Context, ops: &[Op]) -> HashSet<Op> {
    let mut all = HashSet::new();
    for &op in ops.iter().rev() {
        if !all.contains(&op) {
            all.extend(op.walk(cx, WalkOrder::Pre));
        }
    }
    all
}

/// Whether `value` goes with the `doomed` ops.
fn is_doomed(cx: &Context, value: Value, doomed: &HashSet<Op>) -> bool {
    let owner = value.defining_op(cx).or_else(|| value.parent_block(cx)?.parent_op(cx));
    owner.is_some_and(|owner| doomed.contains(&owner))
}

fn substitute(
    cx: &mut Context,
    op: Op,
    result: Value,
    way: Way,
    doomed: &HashSet<Op>,
) -> Result<Value> {
    let ty = result.ty(cx);
    let operand = |op: Op, position: usize| {
        op.operands(cx).iter().copied().filter(|operand| operand.ty(cx) == ty).nth(position)
    };
    let prefer = match way {
        Way::Substitute(prefer) => prefer,
        Way::Return => Prefer::Parameter,
        Way::Operand(position) => {
            return operand(op, position).ok_or_else(|| op.error(cx, "it has no such operand"));
        }
    };
    if prefer == Prefer::Earlier {
        // Following the operands keeps the flow of data. A graph region can have cycles, hence the bound.
        let chain =
            std::iter::successors(operand(op, 0), |value| operand(value.defining_op(cx)?, 0));
        if let Some(value) = chain.take(doomed.len()).find(|&value| !is_doomed(cx, value, doomed)) {
            return Ok(value);
        }
    }
    substitutes::before(cx, op, ty, prefer, doomed)
}

/// Makes the function around `chosen` return the values that only they use, and none of theirs.
fn return_operands(cx: &mut Context, chosen: &[Op], doomed: &HashSet<Op>) -> Result<()> {
    let function = chosen.last().and_then(|&op| functions::around(cx, op));
    let Some(function) = function else { crate::bail!("the ops are in no function") };
    let [exit] = functions::returns(cx, function)[..] else {
        crate::bail!("the function has several returns, or none")
    };
    let mut returned = exit.operands(cx).to_vec();
    // A kernel that returns nothing is rarely allowed to, so that is not worth many tries.
    ensure!(chosen.len() == 1 || !returned.is_empty(), "the function returns nothing");
    returned.retain(|&value| !is_doomed(cx, value, doomed));

    let kept = returned.len();
    let mut dominance = Dominance::new();
    let mut seen = HashSet::new();
    for op in chosen.iter().flat_map(|op| op.walk(cx, WalkOrder::Pre)) {
        for &value in op.operands(cx) {
            let Some(maker) = value.defining_op(cx) else { continue };
            if seen.insert(value)
                && !doomed.contains(&maker)
                && !substitutes::is_substitute(cx, maker)
                && functions::around(cx, maker) == Some(function)
                && value.users(cx).all(|user| doomed.contains(&user))
                && dominance.value_dominates(cx, value, exit)
            {
                returned.push(value);
            }
        }
    }
    ensure!(returned.len() > kept, "there is nothing new to return");
    functions::set_returned(cx, function, exit, &returned)
}

/// Erases ops whose results have no users but one another.
pub fn erase(cx: &mut Context, ops: &[Op]) -> Result<()> {
    for op in with_contents(cx, ops) {
        op.set_operands(cx, &[])?;
    }
    for &op in ops {
        if !op.is_erased(cx) {
            op.erase(cx)?;
        }
    }
    Ok(())
}

/// The ops without effects whose results only other such ops use, and the private symbols that nothing
/// refers to.
fn dead(cx: &Context, root: Op) -> Vec<Op> {
    let mut dead = functions::unreferenced(cx, root);
    dead.retain(|op| op.visibility(cx) == crate::Visibility::Private);
    let mut gone = with_contents(cx, &dead);
    for op in all_ops(cx, root).into_iter().rev() {
        if is_site(cx, op)
            && !gone.contains(&op)
            && op.results(cx).all(|result| result.users(cx).all(|user| gone.contains(&user)))
            && op.is_removable(cx)
        {
            gone.extend(op.walk(cx, WalkOrder::Pre));
            dead.push(op);
        }
    }
    dead
}
