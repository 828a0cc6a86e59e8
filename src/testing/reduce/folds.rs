//! Replacing an op with the constant that it computes, for a failure that needs that very number.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::all_ops;
use super::schedule::{Chunks, Pass};
use super::substitutes;
use crate::{Context, Folded, Op, Result, bail};

pub const FOLDS: Pass =
    Pass { count: |cx, root| sites(cx, root).len(), apply, variants: 1, chunks: Chunks::One };

/// The ops that have a fold and one result, and whose operands are all constants.
fn sites(cx: &Context, root: Op) -> Vec<Op> {
    let mut ops = all_ops(cx, root);
    ops.retain(|&op| {
        op.spec(cx).is_some_and(|spec| !spec.folds.is_empty())
            && op.results(cx).len() == 1
            && !op.mixes_compatible_types(cx)
            && !op.operands(cx).is_empty()
            && op.operands(cx).iter().all(|operand| operand.constant(cx).is_some())
    });
    ops
}

fn apply(cx: &mut Context, root: Op, range: Range<usize>, _: usize) -> Result<()> {
    let op = sites(cx, root)[range.start];
    for fold in op.spec(cx).map_or(&[][..], |spec| spec.folds) {
        // A fold that panics may be the very failure that is being reduced. The context is then dropped.
        let Ok(folded) = catch_unwind(AssertUnwindSafe(|| fold(cx, op))) else { break };
        let value = match folded.and_then(|results| results.0.first().copied()) {
            Some(Folded::Value(value)) => value,
            Some(Folded::Attr(attr)) => {
                let ty = op.required(cx, op.results(cx).types(cx).next());
                substitutes::materialize(cx, op, attr, ty)?
            }
            None => continue,
        };
        return op.replace_with(cx, &[value]);
    }
    bail!("it does not fold")
}
