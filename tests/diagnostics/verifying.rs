//! Which errors one run of the verifier gives. The lines are those that MLIR blames, in its order.

use smalti::limits::{REGION_DEPTH, VERIFIER_ERRORS};
use smalti::prelude::*;
use smalti::{DiagnosticKind, bytecode};

use crate::{broken, error_of, lines};

fn blamed_lines(parts: &[&str]) -> Vec<u32> {
    lines(&error_of(&parts.concat()).into_errors())
}

#[test]
fn each_broken_function_gives_its_first_error() {
    let valid = "func.func private @valid()\n";
    assert_eq!(blamed_lines(&[&broken("f"), valid, &broken("g")]), [2, 6]);
    let used_early = "func.func @f() {\n %0 = arith.addi %1, %1 : i32\n %1 = arith.constant 1 : i32\n return\n}\n";
    assert_eq!(blamed_lines(&[used_early, &broken("g")]), [2, 7]);
    let (a, f, g, h) = (broken("a"), broken("f"), broken("g"), broken("h"));
    assert_eq!(blamed_lines(&[&a, "module {\n", &f, &g, "}\n", &h]), [2, 6, 9, 13]);
}

#[test]
fn an_error_beside_the_functions_hides_theirs() {
    let constant = "%0 = \"arith.constant\"() <{value = 1 : i32}> : () -> f32\n";
    assert_eq!(blamed_lines(&[&broken("f"), constant, &broken("g")]), [4]);
}

#[test]
fn symbols_are_checked_only_among_valid_functions() {
    let call = "func.func @f() {\n call @missing() : () -> ()\n return }\n";
    assert_eq!(blamed_lines(&[call, &broken("g")]), [5]);
    assert_eq!(blamed_lines(&[&broken("f"), &broken("f")]), [2, 5]);
}

#[test]
fn an_error_displays_without_its_further_errors() {
    let error = error_of(&(broken("f") + &broken("g")));
    assert_eq!(error.to_string(), error_of(&broken("f")).to_string());
    assert_eq!(lines(error.further_errors()), [5]);
}

#[test]
fn each_error_is_placed_in_the_text() {
    let unplaced = |name| broken(name).replace("%x : f32", "%x : f32 loc(unknown)");
    assert_eq!(blamed_lines(&[&unplaced("f"), &unplaced("g")]), [2, 5]);
}

#[test]
fn bytecode_gives_all_its_errors() -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, &(broken("f") + &broken("g")).replace("i32", "f32"))?;
    for op in module.walk(cx, WalkOrder::Pre).collect::<Vec<_>>() {
        op.set_operands(cx, &[])?;
    }
    let bytes = bytecode::write(cx, module, bytecode::WriteOptions::new().assume_verified(true))?;
    assert_eq!(lines(&bytecode::read(cx, &bytes).unwrap_err().into_errors()), [2, 5]);
    Ok(())
}

#[test]
fn verifying_stops_at_the_limit_and_says_so() {
    const { assert!(VERIFIER_ERRORS > REGION_DEPTH, "so that depth left over from failures would show") };
    let module = format!("module {{\n{}}}\n", broken("f").repeat(300));
    let errors = error_of(&module.repeat(VERIFIER_ERRORS / 300 + 2)).into_errors();
    assert_eq!(errors.len(), VERIFIER_ERRORS);
    assert!(errors.iter().all(|error| *error.kind() == DiagnosticKind::Verification));
    let tells_of_limit =
        |error: &Diagnostic| error.to_string().contains("the limit is 1000 errors");
    assert_eq!(errors.iter().position(tells_of_limit), Some(VERIFIER_ERRORS - 1));
}
