//! The reducer as a library call.

mod edits;
mod search;

use smalti::prelude::*;

/// Reduces `text` for as long as a candidate's text holds each of `needles`.
fn keeping(text: &str, needles: &[&str]) -> String {
    reduced(&mut smalti::context(), text, |cx, module| {
        let text = module.display(cx).to_string();
        needles.iter().all(|needle| text.contains(needle))
    })
}

fn reduced(
    cx: &mut Context,
    text: &str,
    is_interesting: impl FnMut(&mut Context, ModuleOp) -> bool,
) -> String {
    cx.allow_unregistered_dialects(true);
    let module = smalti::parse_module(cx, text).unwrap();
    let small = smalti::testing::reduce(cx, module, is_interesting).unwrap();
    small.display(cx).to_string()
}

/// The names of the ops in `text`, without the module.
fn op_names(text: &str) -> String {
    let cx = &mut smalti::context();
    cx.allow_unregistered_dialects(true);
    let module = smalti::parse_module(cx, text).unwrap();
    let ops = module.walk(cx, WalkOrder::Pre).skip(1);
    ops.map(|op| op.name(cx).display(cx).to_string()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in\n{text}");
}
