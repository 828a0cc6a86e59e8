//! What typical mistakes are told, and that they leave the IR as it was.

mod operands;
mod structure;

use std::fmt::Debug;

use smalti::prelude::*;
use smalti::{Result, SourcePosition};

/// The error of `attempt`, in which each position is a number of lines from this call.
#[track_caller]
fn failure<T: Debug>(b: &mut Builder, attempt: impl FnOnce(&mut Builder) -> Result<T>) -> String {
    let call = std::panic::Location::caller();
    let top = current_block(b).enclosing_ops(b).last().expect("the builder is in an op");
    let before = snapshot(b, top);
    let error = attempt(b).expect_err("the mistake was accepted");
    assert_eq!(snapshot(b, top), before, "the IR has changed");

    let line = |position: Option<&SourcePosition>, message| match position {
        Some(position) if position.file() == call.file() => {
            format!("{:+}: {message}", i64::from(position.line()) - i64::from(call.line()))
        }
        Some(_) => format!("elsewhere: {message}"),
        None => format!("nowhere: {message}"),
    };
    let notes = error.notes().iter().map(|note| line(note.position(), note.message()));
    let lines = std::iter::once(line(error.position(), error.message())).chain(notes);
    lines.collect::<Vec<_>>().join("\n")
}

/// The text, and the number of uses of each value, which a half-removed op would change.
fn snapshot(cx: &Context, top: Op) -> (String, Vec<usize>) {
    let mut values = Vec::new();
    for op in top.walk(cx, WalkOrder::Pre) {
        let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
        values.extend(op.results(cx).chain(blocks.flat_map(|block| block.arguments(cx).to_vec())));
    }
    let text = top.display_with(cx, PrintOptions::new().generic(true)).to_string();
    (text, values.iter().map(|value| value.uses(cx).count()).collect())
}

fn current_block(b: &Builder) -> Block {
    match b.insertion_point() {
        Some(InsertionPoint::End(block)) => block,
        other => panic!("the builder is at {other:?}"),
    }
}
