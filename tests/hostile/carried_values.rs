//! Loops that carry very many values, where simplifying one opens the way for the next.

use smalti::passes::{ApplyOptions, Patterns};
use smalti::prelude::*;
use smalti_ir::__private::ContextInternals;

use crate::lines;
use crate::round_trip::context;

const WIDTH: usize = 2000;

fn list(item: impl Fn(usize) -> String) -> String {
    (0..WIDTH).map(item).collect::<Vec<_>>().join(", ")
}

fn types() -> String {
    list(|_| "i32".into())
}

/// `%name1, %name2, …, %b`, where `name` may end with `#`.
fn shifted(name: &str) -> String {
    list(|n| if n + 1 < WIDTH { format!("%{name}{}", n + 1) } else { "%b".into() })
}

/// A loop with an effect, whose body has `%x0, %x1, …`.
fn for_loop(body: &str, yielded: &str) -> String {
    let (carried, types) = (list(|n| format!("%x{n} = %a")), types());
    format!(
        "%r:{WIDTH} = scf.for %i = %n to %m step %n iter_args({carried}) -> ({types}) {{
        \"t.a\"() : () -> () {body} scf.yield {yielded} : {types} }}"
    )
}

fn function(body: &str) -> String {
    format!("func.func @f(%a: i32, %b: i32, %c: i1, %n: index, %m: index) {{ {body} return }}")
}

/// What is left of the function after one round, which must have made few values.
#[track_caller]
fn after_one_round(body: &str) -> String {
    let cx = &mut context();
    let module = smalti::parse_module(cx, &function(body)).unwrap();
    let values_before = cx.value_id_bound();
    Patterns::canonical().apply_with(cx, module, ApplyOptions::new().max_rounds(1)).unwrap();
    assert!(cx.value_id_bound() - values_before < 4 * WIDTH);
    module.verify(cx).unwrap();
    module.display(cx).to_string()
}

#[track_caller]
fn assert_all_die(body: &str) {
    // Only the function's two arguments are left of that type.
    assert_eq!(after_one_round(body).matches("i32").count(), 2);
}

fn sums() -> String {
    lines(WIDTH, |n| format!("%y{n} = arith.addi %x{n}, %b : i32"))
}

#[test]
fn a_dead_chain_in_a_for_goes_at_once() {
    assert_all_die(&for_loop("", &shifted("x")));
    assert_all_die(&for_loop(&sums(), &shifted("y")));
}

#[test]
fn a_dead_chain_in_a_while_goes_at_once() {
    let (carried, types) = (list(|n| format!("%x{n} = %a")), types());
    let (forwarded, arguments) = (list(|n| format!("%y{n}")), list(|n| format!("%z{n}: i32")));
    assert_all_die(&format!(
        "%r:{WIDTH} = scf.while ({carried}) : ({types}) -> ({types}) {{
        \"t.a\"() : () -> () {} scf.condition(%c) {forwarded} : {types}
        }} do {{ ^body({arguments}): scf.yield {} : {types} }}",
        sums(),
        shifted("z"),
    ));
}

#[test]
fn a_dead_chain_through_a_nested_op_goes_at_once() {
    let (xs, ys, types) = (list(|n| format!("%x{n}")), list(|n| format!("%y{n}")), types());
    let computes = format!("{{ \"t.a\"() : () -> () {} scf.yield {ys} : {types} }}", sums());
    let passes_on = format!("{{ scf.yield {xs} : {types} }}");
    let inner_carried = list(|n| format!("%w{n} = %x{n}"));
    for nested in [
        format!("scf.if %c -> ({types}) {computes} else {passes_on}"),
        format!("scf.index_switch %n -> {types} case 0 {computes} default {passes_on}"),
        format!("scf.execute_region -> ({types}) no_inline {computes}"),
        format!("scf.for %j = %n to %m step %n iter_args({inner_carried}) -> ({types}) {computes}"),
    ] {
        assert_all_die(&for_loop(&format!("%s:{WIDTH} = {nested}"), &shifted("s#")));
    }
}

#[test]
fn a_dead_chain_through_what_pure_regions_capture_goes_at_once() {
    let loops = lines(WIDTH, |n| {
        format!(
            "%y{n} = scf.for %j = %n to %m step %n iter_args(%w = %b) -> i32 {{
            %t = arith.muli %w, %x{n} : i32 scf.yield %t : i32 }}"
        )
    });
    assert_all_die(&for_loop(&loops, &shifted("y")));
}

#[test]
fn a_chain_stays_from_the_first_value_that_is_read() {
    let body = for_loop(&sums(), &shifted("y"));
    let printed = after_one_round(&format!("{body} \"t.a\"(%r#{}) : (i32) -> ()", WIDTH - 3));
    assert!(printed.contains("%0:3 = scf.for") && printed.contains("\"t.a\"(%0#0)"), "{printed}");
    assert_eq!(printed.matches("arith.addi").count(), 2);
}

#[test]
fn a_round_revisits_a_wide_loop_only_so_often() {
    // Each value is found to be invariant only once the `and` before it has folded.
    let ands = lines(WIDTH, |n| format!("%y{n} = arith.andi %x{n}, %a : i32"));
    let yielded = list(|n| if n == 0 { "%a".into() } else { format!("%y{}", n - 1) });
    let used = format!("\"t.a\"(%r#{}) : (i32) -> ()", WIDTH - 1);
    let cx = &mut context();
    let text = function(&(for_loop(&ands, &yielded) + &used));
    let module = smalti::parse_module(cx, &text).unwrap();
    Patterns::canonical().apply_with(cx, module, ApplyOptions::new().max_rounds(1)).unwrap();
    module.verify(cx).unwrap();
    let left = module.display(cx).to_string().matches("arith.andi").count();
    assert!((WIDTH - 100..WIDTH - 4).contains(&left), "{left}");
}
