//! Runs of like ops, on which a careless pass takes the square of their length. The tests count the
//! work, which the driver's limit on rewrites and the handles that it uses up both show.

use std::cell::Cell;

use smalti::dialects::scf::IfOp;
use smalti::passes::{self, PassManager, Patterns};
use smalti::prelude::*;
use smalti::{Use, limits};

use crate::lines;
use crate::round_trip::context;

const LENGTH: usize = 2000;
const EFFECT: &str = "\"t.a\"() : () -> ()";

/// The text after `pass`, which must have made only a few operands for each item of the run.
#[track_caller]
fn transformed(pass: &str, text: &str) -> String {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).unwrap();
    let manager = PassManager::parse(cx, &format!("builtin.module({pass})"), &passes::all());
    manager.unwrap().run(cx, module).unwrap();
    let operands = module.walk(cx, WalkOrder::Pre).flat_map(|op| op.operands(cx));
    let newest = operands.filter_map(|value| value.uses(cx).next()).map(Use::id).max();
    assert!(newest < Some(200 * LENGTH), "{newest:?}");
    module.display(cx).to_string()
}

#[test]
fn a_chain_of_blocks_merges_in_any_order() {
    let block = |n: usize| format!("^b{}: {EFFECT} cf.br ^b{}", LENGTH - n - 1, LENGTH - n);
    let text =
        format!("func.func @f() {{ cf.br ^b0\n{}^b{LENGTH}: return }}", lines(LENGTH, block));
    assert!(!transformed("canonicalize", &text).contains("cf.br"));
}

#[test]
fn the_search_for_the_entry_stops_at_its_limit() {
    let blocks_left = |steps: usize| {
        let chain = lines(steps, |n| format!("%v{} = arith.muli %v{n}, %x : i32", n + 1));
        let pairs = lines(LENGTH, |n| {
            format!(
                "^a{n}: {EFFECT} cf.br ^b{n}(%v{steps} : i32)
                ^b{n}(%y{n}: i32): %c{n} = \"t.a\"(%y{n}) : (i32) -> i1
                cf.cond_br %c{n}, ^a{}, ^end",
                n + 1
            )
        });
        let text = format!(
            "func.func @f(%c: i1, %v0: i32, %x: i32) {{ cf.cond_br %c, ^head, ^end
            ^head: {chain} cf.br ^a0 {pairs} ^a{LENGTH}: return ^end: return }}"
        );
        transformed("canonicalize", &text).matches("cf.br").count()
    };
    assert_eq!(blocks_left(1), 0);
    // One edge leads from the entry to `^head`, and each pair adds one.
    assert_eq!(blocks_left(100), LENGTH - (limits::SEARCHED_EDGES - 1));
}

#[test]
fn a_cascade_of_branches_is_left_when_the_rounds_run_out() {
    let branches_left = |length: usize| {
        let diamonds = lines(length, |n| {
            format!(
                "^a{n}(%c{n}: i1): cf.cond_br %c{n}, ^left{n}, ^right{n}
                ^left{n}: {EFFECT} cf.br ^a{next}(%true : i1)
                ^right{n}: {EFFECT} cf.br ^a{next}(%unknown : i1)",
                next = n + 1
            )
        });
        let text = format!(
            "func.func @f(%unknown: i1) {{ %true = arith.constant true cf.br ^a0(%true : i1)
            {diamonds} ^a{length}(%last: i1): return }}"
        );
        transformed("canonicalize", &text).matches("cf.cond_br").count()
    };
    assert_eq!(branches_left(limits::PATTERN_ROUNDS), 0);
    assert_eq!(branches_left(300), 300 - limits::PATTERN_ROUNDS);
}

#[test]
fn all_the_cases_of_a_switch_skip_their_blocks_at_once() {
    let cases = lines(LENGTH, |n| format!(", {n}: ^b{n}(%x : i32)"));
    let blocks = lines(LENGTH, |n| format!("^b{n}(%x{n}: i32): cf.br ^end(%x{n} : i32)"));
    let text = format!(
        "func.func @f(%k: i32, %x: i32) -> i32 {{ cf.switch %k : i32, [default: ^end(%k : i32){cases}]
        {blocks}^end(%y: i32): return %y : i32 }}"
    );
    assert!(!transformed("canonicalize", &text).contains("cf.br"));
}

#[test]
fn a_run_of_ifs_merges() {
    let plain = lines(LENGTH, |_| format!("scf.if %c {{ {EFFECT} }}"));
    let text = transformed("canonicalize", &format!("func.func @f(%c: i1) {{ {plain} return }}"));
    assert_eq!(text.matches("scf.if").count(), 1);

    let yielding = lines(LENGTH, |n| {
        let made = "%y = \"t.a\"() : () -> i1 scf.yield %y : i1";
        format!("%r{n} = scf.if %c -> i1 {{ {made} }} else {{ {made} }}")
    });
    let uses = lines(LENGTH, |n| format!("\"t.a\"(%r{n}) : (i1) -> ()"));
    let text =
        transformed("canonicalize", &format!("func.func @f(%c: i1) {{ {yielding}{uses} return }}"));
    assert!(text.matches("scf.if").count() < LENGTH / 100);
}

#[test]
fn a_growing_if_is_not_visited_after_each_merge() {
    let steps = lines(LENGTH, |n| {
        format!(
            "%r{} = scf.if %c -> i32 {{ %t = arith.muli %r{n}, %r0 : i32 scf.yield %t : i32 }}
            else {{ scf.yield %r{n} : i32 }}",
            n + 1
        )
    });
    let text =
        format!("func.func @f(%r0: i32, %c: i1) -> i32 {{ {steps} return %r{LENGTH} : i32 }}");
    let cx = &mut context();
    let module = smalti::parse_module(cx, &text).unwrap();
    // A canonical form may look at all that an `if` holds, and this is tried after them.
    let work = Cell::new(0);
    let measure = |r: &mut Rewriter, op: IfOp| {
        work.set(work.get() + op.walk(r, WalkOrder::Pre).count());
        Ok(())
    };
    Patterns::canonical().with(measure).apply(cx, module).unwrap();
    assert_eq!(module.display(cx).to_string().matches("scf.if").count(), 1);
    assert!(work.get() < 100 * LENGTH, "{}", work.get());
}

#[test]
fn results_that_die_one_by_one_are_dropped_together() {
    let [types, xs] = ["i32", "%s0"].map(|each| [each; LENGTH].join(", "));
    let ys: Vec<_> = (0..LENGTH).map(|n| format!("%y#{n}")).collect();
    let sum = lines(LENGTH, |n| format!("%s{} = arith.addi %s{n}, %r#{n} : i32", n + 1));
    let text = format!(
        "func.func @f(%c: i1, %s0: i32) -> i32 {{ %r:{LENGTH} = scf.if %c -> ({types}) {{
        %y:{LENGTH} = \"t.a\"() : () -> ({types}) scf.yield {} : {types}
        }} else {{ scf.yield {xs} : {types} }} {sum} return %r#0 : i32 }}",
        ys.join(", ")
    );
    assert!(transformed("canonicalize", &text).contains("scf.if %arg0 -> (i32) {"));
}

#[test]
fn a_run_of_regions_with_branches_joins_its_function() {
    let region = format!(
        "scf.execute_region {{ cf.cond_br %c, ^a, ^b ^a: {EFFECT} scf.yield ^b: scf.yield }}"
    );
    let text = format!("func.func @f(%c: i1) {{ {} return }}", lines(LENGTH, |_| region.clone()));
    assert!(!transformed("canonicalize", &text).contains("scf."));
}

#[test]
fn inlining_stops_short_of_the_limit_on_nesting() {
    let functions = lines(limits::REGION_DEPTH + 10, |n| {
        format!(
            "func.func private @f{n}(%n: index, %m: index) {{ scf.for %i = %n to %m step %n {{
            func.call @f{}(%i, %m) : (index, index) -> () }} return }}",
            n + 1
        )
    });
    let text = format!(
        "{}func.func private @f{}(index, index)",
        functions.replacen("private", "", 1),
        limits::REGION_DEPTH + 10
    );
    assert_eq!(transformed("inline", &text).matches("func.func").count(), 3);
}
