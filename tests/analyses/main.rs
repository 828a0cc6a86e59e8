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

#[test]
#[cfg(debug_assertions)]
fn a_debug_build_catches_a_value_of_another_context_in_a_side_table() {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use smalti::passes::analysis::{DependenceGraph, ValueMap};

    let text = r#"%0 = "my.make"() : () -> i32 "my.use"(%0) {user} : (i32) -> ()"#;
    let (cx, other) = (&mut context(), &mut context());
    let module = smalti::parse_module(cx, text).unwrap();
    let twin = smalti::parse_module(other, text).unwrap();
    let (own, foreign) = (used_by(cx, module, "user"), used_by(other, twin, "user"));

    let state = smalti::AsmState::new(cx, module, PrintOptions::new());
    let graph = DependenceGraph::new(cx, module);
    let map = ValueMap::from_iter([(own, ())]);
    let lookups: [&dyn Fn(Value); 6] = [
        &|value| _ = state.value(value),
        &|value| _ = graph.backward_slice(&[value], |_| true),
        &|value| _ = graph.forward_slice(&[value], |_| true),
        &|value| _ = map.get(value),
        &|value| _ = map.clone().insert(value, ()),
        &|value| _ = map.clone().remove(value),
    ];
    for look_up in lookups {
        look_up(own);
        let panic = catch_unwind(AssertUnwindSafe(|| look_up(foreign))).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().ends_with("belongs to another context"));
    }
}
