//! Where control and values go next in each op with regions.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::RegionBranchPoint::{Parent, Terminator};
use smalti_ir::interfaces::{KnownConstants, RegionBranch, RegionBranchPoint, RegionSuccessor};

use super::simplify_for::Trips;
use super::{ConditionOp, ForOp, IfOp, IndexSwitchOp, WhileOp, YieldOp};

pub(super) const IF_SUCCESSORS: RegionBranch = RegionBranch::new(of_if);
pub(super) const INDEX_SWITCH_SUCCESSORS: RegionBranch = RegionBranch::new(of_index_switch);
pub(super) const EXECUTE_REGION_SUCCESSORS: RegionBranch = RegionBranch::new(of_execute_region);
pub(super) const FOR_SUCCESSORS: RegionBranch = RegionBranch::new(of_for);
pub(super) const WHILE_SUCCESSORS: RegionBranch = RegionBranch::new(of_while);
pub(super) const PARALLEL_SUCCESSORS: RegionBranch = RegionBranch::new(of_parallel_loop);

/// Whether an `i1` is known to be true or false.
pub(crate) fn known_truth(cx: &Context, value: Value, known: KnownConstants<'_>) -> Option<bool> {
    Some(known(value)?.as_integer(cx)? != 0)
}

/// A block of `scf.execute_region` may end in another dialect's op, of which nothing is known.
fn yield_to_parent(cx: &Context, terminator: Op) -> Vec<RegionSuccessor> {
    if !terminator.is::<YieldOp>(cx) {
        return vec![RegionSuccessor::PARENT];
    }
    vec![RegionSuccessor::PARENT.forwarding(terminator, YieldOp::VALUES)]
}

/// The first of two ways if `truth` holds, the second if it does not, and both if that is not known.
fn either(truth: Option<bool>, [yes, no]: [RegionSuccessor; 2]) -> Vec<RegionSuccessor> {
    match truth {
        Some(true) => vec![yes],
        Some(false) => vec![no],
        None => vec![yes, no],
    }
}

fn of_if(
    cx: &Context,
    op: Op,
    point: RegionBranchPoint,
    known: KnownConstants<'_>,
) -> Vec<RegionSuccessor> {
    if let Terminator(terminator) = point {
        return yield_to_parent(cx, terminator);
    }
    let op: IfOp = op.required(cx, op.cast(cx));
    let enter = |region: Region| {
        if region.is_empty(cx) { RegionSuccessor::PARENT } else { RegionSuccessor::new(region) }
    };
    let truth = known_truth(cx, op.condition(cx), known);
    either(truth, [op.then_region(cx), op.else_region(cx)].map(enter))
}

fn of_index_switch(
    cx: &Context,
    op: Op,
    point: RegionBranchPoint,
    known: KnownConstants<'_>,
) -> Vec<RegionSuccessor> {
    if let Terminator(terminator) = point {
        return yield_to_parent(cx, terminator);
    }
    let op: IndexSwitchOp = op.required(cx, op.cast(cx));
    let Some(arg) = known(op.arg(cx)).and_then(|arg| arg.as_integer(cx)) else {
        return op.regions(cx).iter().copied().map(RegionSuccessor::new).collect();
    };
    let case = op.cases(cx).iter().position(|&case| case == arg);
    let region = case.map_or(op.default_region(cx), |index| op.case_regions(cx)[index]);
    vec![RegionSuccessor::new(region)]
}

fn of_execute_region(
    cx: &Context,
    op: Op,
    point: RegionBranchPoint,
    _: KnownConstants<'_>,
) -> Vec<RegionSuccessor> {
    match point {
        Parent => vec![RegionSuccessor::new(op.regions(cx)[0])],
        Terminator(terminator) => yield_to_parent(cx, terminator),
    }
}

fn of_for(
    cx: &Context,
    op: Op,
    point: RegionBranchPoint,
    known: KnownConstants<'_>,
) -> Vec<RegionSuccessor> {
    let op: ForOp = op.required(cx, op.cast(cx));
    let trips = op.trips(cx, known);
    let (runs_body, source, field) = match point {
        Parent => (trips.map(|trips| trips != Trips::Zero), *op, ForOp::INIT_ARGS),
        Terminator(terminator) => {
            let runs_again = if trips == Some(Trips::One) { Some(false) } else { None };
            (runs_again, terminator, YieldOp::VALUES)
        }
    };
    let ways = [RegionSuccessor::new(op.region(cx)).after_inputs(1), RegionSuccessor::PARENT];
    either(runs_body, ways.map(|way| way.forwarding(source, field)))
}

fn of_while(
    cx: &Context,
    op: Op,
    point: RegionBranchPoint,
    known: KnownConstants<'_>,
) -> Vec<RegionSuccessor> {
    let op: WhileOp = op.required(cx, op.cast(cx));
    let before = RegionSuccessor::new(op.before(cx));
    let Terminator(terminator) = point else {
        return vec![before.forwarding(op, WhileOp::INITS)];
    };
    let Some(test) = terminator.cast::<ConditionOp>(cx) else {
        return vec![before.forwarding(terminator, YieldOp::VALUES)];
    };
    let ways = [RegionSuccessor::new(op.after(cx)), RegionSuccessor::PARENT];
    let truth = known_truth(cx, test.condition(cx), known);
    either(truth, ways.map(|way| way.forwarding(test, ConditionOp::ARGS)))
}

/// The body runs any number of times. The results combine what all iterations give, so no value is
/// forwarded as it is.
fn of_parallel_loop(
    cx: &Context,
    op: Op,
    _: RegionBranchPoint,
    _: KnownConstants<'_>,
) -> Vec<RegionSuccessor> {
    vec![RegionSuccessor::new(op.regions(cx)[0]), RegionSuccessor::PARENT]
}
