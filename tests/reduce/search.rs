//! What holds for every reduction.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use smalti::dialects::arith;
use smalti::prelude::*;
use smalti::testing::reduce;

use crate::{assert_holds, op_names, reduced};

/// A function in which each of `length` ops uses the two before it. One in the middle is a `subi`.
fn chain(length: usize) -> String {
    let mut text = String::from("func.func @f(%v0: i32, %v1: i32) -> i32 {\n");
    for index in 2..length + 2 {
        let name = if index == length / 2 { "subi" } else { ["addi", "xori", "addi"][index % 3] };
        writeln!(text, "%v{index} = arith.{name} %v{}, %v{} : i32", index - 1, index - 2).unwrap();
    }
    text + &format!("return %v{} : i32 }}", length + 1)
}

#[test]
fn a_module_that_is_not_interesting_is_an_error() {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, &chain(4)).unwrap();
    assert_holds(reduce(cx, module, |_, _| false).unwrap_err().message(), "not interesting");
}

#[test]
fn the_tries_grow_with_the_logarithm_of_the_size() {
    let mut tries = 0;
    let small = reduced(&mut smalti::context(), &chain(1000), |cx, module| {
        tries += 1;
        module.walk(cx, WalkOrder::Pre).any(|op| op.is::<arith::SubIOp>(cx))
    });
    assert_eq!(op_names(&small), "func.func arith.subi func.return");
    assert!(tries <= 60, "{tries}");
}

/// What the function returns for fixed inputs.
fn results(cx: &Context, module: ModuleOp) -> Option<String> {
    let launch = smalti::run::function(cx, module);
    let count = launch.parameters().ok()?.len();
    let inputs: Vec<smalti::run::Argument> =
        (0..count as i32).map(|index| (7 + 12 * index).into()).collect();
    Some(format!("{:?}", launch.run(inputs).ok()?.results()))
}

#[test]
fn a_miscompiled_op_ends_up_returned() {
    let small = reduced(&mut smalti::context(), &chain(60), |cx, module| {
        let before = results(cx, module);
        // The wrong pass, which swaps the operands of a subtraction.
        for op in module.walk(cx, WalkOrder::Pre).collect::<Vec<_>>() {
            if op.is::<arith::SubIOp>(cx) {
                op.set_operands(cx, &[op.operands(cx)[1], op.operands(cx)[0]]).unwrap();
            }
        }
        results(cx, module) != before
    });
    assert_eq!(op_names(&small), "func.func arith.subi func.return");
}

fn ir_files() -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/ir")];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() { folders.push(path) } else { files.push(path) }
        }
    }
    files.sort();
    files
}

/// A predicate that answers at random drives each edit onto many kinds of ops.
#[test]
fn each_candidate_verifies_and_comes_once() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut candidates = 0;
    for path in ir_files() {
        for part in String::from_utf8_lossy(&fs::read(&path).unwrap()).split("// -----") {
            let cx = &mut smalti::context();
            cx.allow_unregistered_dialects(true);
            let Ok(module) = smalti::parse_module(cx, part) else { continue };
            let ops = module.walk(cx, WalkOrder::Pre).count();
            // The time grows with the square of the size.
            if ops > 12 {
                continue;
            }
            let options = PrintOptions::new().generic(true).locations(true);
            let mut seen = HashSet::new();
            let mut best = ops;
            let small = reduce(cx, module, |cx, candidate| {
                candidate.verify(cx).unwrap();
                let text = candidate.display_with(cx, options).to_string();
                assert!(seen.insert(text), "a candidate of {} came twice", path.display());
                // Large steps are refused, or there would be nothing left for the later edits.
                let ops = candidate.walk(cx, WalkOrder::Pre).count();
                let is_interesting = seen.len() == 1 || (ops + 2 >= best && random.u8(..3) == 0);
                if is_interesting {
                    best = ops;
                }
                is_interesting
            });
            assert_eq!(small.unwrap().walk(cx, WalkOrder::Pre).count(), best);
            candidates += seen.len();
        }
    }
    assert!(candidates > 1000, "{candidates}");
}
