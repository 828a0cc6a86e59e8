//! The analyses that know no dialect, and what a context can add to a dialect.

mod declarations;
mod dense_maps;
mod extending;
mod slices;
mod solver;

use smalti::prelude::*;

fn context() -> Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    cx
}

/// The op that has the attribute `label`.
#[track_caller]
fn labelled(cx: &Context, module: ModuleOp, label: &str) -> Op {
    module.walk(cx, WalkOrder::Pre).find(|op| op.attr(cx, label).is_some()).unwrap()
}

/// The first operand of the op that has the attribute `label`.
#[track_caller]
fn used_by(cx: &Context, module: ModuleOp, label: &str) -> Value {
    labelled(cx, module, label).operands(cx)[0]
}
