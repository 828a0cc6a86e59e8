//! Removing a value that a loop carries or an `if` yields, from every place that it passes through.

use std::ops::Range;

use super::fields;
use super::schedule::{Chunks, Pass};
use super::substitutes::{self, Prefer};
use crate::interfaces::{RegionBranch, RegionBranchPoint};
use crate::spec::OperandField;
use crate::{Context, Op, Result, Value, ValueKind, WalkOrder, bail};

pub const CARRIED: Pass = Pass {
    count: |cx, root| threads(cx, root).len(),
    apply,
    variants: 2,
    chunks: Chunks::DownTo(1),
};

/// The places that one value passes through in `op`.
struct Thread {
    op: Op,
    /// Operands of `op` and of its terminators, by their field and their position in it.
    sources: Vec<(Op, OperandField, usize)>,
    /// The results and block arguments that receive them.
    inputs: Vec<Value>,
}

fn threads(cx: &Context, root: Op) -> Vec<Thread> {
    root.walk(cx, WalkOrder::Pre).flat_map(|op| threads_of(cx, op)).collect()
}

fn threads_of(cx: &Context, op: Op) -> Vec<Thread> {
    let Some(branch) = op.interface::<RegionBranch>(cx) else { return Vec::new() };
    let mut points = vec![(op, RegionBranchPoint::Parent)];
    for block in op.regions(cx).iter().flat_map(|region| region.blocks(cx)) {
        if let Some(end) = block.terminator(cx)
            && end.successors(cx).is_empty()
        {
            points.push((end, RegionBranchPoint::Terminator(end)));
        }
    }
    let mut threads = Vec::new();
    for (from, point) in points {
        for successor in branch.successors(cx, op, point, &|_| None) {
            let Some(field) = successor.forwarded_field() else { continue };
            let inputs = successor.inputs(cx, op).into_iter();
            for (position, (input, _)) in inputs.filter(|(_, from)| from.is_some()).enumerate() {
                connect(&mut threads, op, (from, field, position), input);
            }
        }
    }
    threads
}

/// Adds an edge, which joins the threads that hold its ends.
fn connect(threads: &mut Vec<Thread>, op: Op, source: (Op, OperandField, usize), input: Value) {
    let mut joined = Thread { op, sources: Vec::new(), inputs: Vec::new() };
    let is_touched =
        |thread: &mut Thread| thread.sources.contains(&source) || thread.inputs.contains(&input);
    for thread in threads.extract_if(.., is_touched) {
        joined.sources.extend(thread.sources);
        joined.inputs.extend(thread.inputs);
    }
    if !joined.sources.contains(&source) {
        joined.sources.push(source);
    }
    if !joined.inputs.contains(&input) {
        joined.inputs.push(input);
    }
    threads.push(joined);
}

fn apply(cx: &mut Context, root: Op, range: Range<usize>, variant: usize) -> Result<()> {
    // Each removal makes a new op, so the threads are found again. Interfaces need an op that verifies.
    for index in range.rev() {
        let Some(thread) = threads(cx, root).into_iter().nth(index) else { continue };
        let op = remove(cx, thread, variant == 0)?;
        op.verify(cx)?;
    }
    Ok(())
}

/// Returns the op that takes the place of the thread's.
fn remove(cx: &mut Context, thread: Thread, keeps_initial_value: bool) -> Result<Op> {
    let Thread { mut op, sources, inputs } = thread;
    let mut initial = None;
    for (from, field, position) in sources {
        let mut group = from.operand_group(cx, field).to_vec();
        if position >= group.len() {
            bail!("the operand is gone");
        }
        let value = group.remove(position);
        if from == op && keeps_initial_value {
            initial = Some(value);
        }
        from.set_operand_group(cx, field, &group)?;
    }
    for &input in &inputs {
        match initial {
            Some(value) => input.replace_all_uses_with(cx, value)?,
            None if keeps_initial_value => substitutes::replace(cx, input, op, Prefer::Earlier)?,
            None => substitutes::replace(cx, input, op, Prefer::Parameter)?,
        }
    }
    for input in inputs {
        if input.is_erased(cx) {
            bail!("the value reaches two results");
        }
        match input.kind(cx) {
            ValueKind::Result { index, .. } => op = fields::drop_result(cx, op, index)?,
            ValueKind::Argument { block, index } => block.erase_arguments(cx, |at| at == index)?,
            _ => {}
        }
    }
    Ok(op)
}
