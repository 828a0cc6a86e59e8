//! Backward and forward slices.

use smalti::passes::analysis::{DependenceGraph, Slice};
use smalti::prelude::*;

use crate::{context, labelled, used_by};

/// The labels of the slice's ops. An op without one is left out.
fn labels(cx: &Context, slice: &Slice) -> String {
    let attributes = slice.ops().iter().flat_map(|op| op.discardable_attrs(cx).entries(cx));
    attributes.map(|entry| entry.name.to_string_lossy(cx)).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn backward(text: &str, user: &str) -> String {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).unwrap();
    let graph = DependenceGraph::new(cx, module);
    labels(cx, &graph.backward_slice(&[used_by(cx, module, user)], |_| true))
}

#[track_caller]
fn forward(text: &str, maker: &str) -> String {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).unwrap();
    let results: Vec<_> = labelled(cx, module, maker).results(cx).collect();
    labels(cx, &DependenceGraph::new(cx, module).forward_slice(&results, |_| true))
}

const LOOP: &str = r#"func.func @f() {
    %n = "t.make"() {bound} : () -> index
    %m = "t.make"() {start} : () -> index
    %x = "t.make"() {x} : () -> f32
    %y = "t.make"() {y} : () -> f32
    %z = "t.make"() {z} : () -> f32
    %r:3 = scf.for %i = %m to %n step %n iter_args(%a = %x, %b = %y, %c = %z) -> (f32, f32, f32) {
        %from_b = arith.negf %b {from_b} : f32
        %from_c = arith.negf %c {from_c} : f32
        scf.yield %from_b, %b, %from_c : f32, f32, f32
    } {loop}
    "t.use"(%r#0) {first} : (f32) -> ()
    "t.use"(%r#2) {third} : (f32) -> ()
    return
}"#;

#[test]
fn the_values_that_a_loop_carries_stay_apart() {
    assert_eq!(backward(LOOP, "first"), "bound start x y loop from_b");
    assert_eq!(backward(LOOP, "third"), "bound start z loop from_c");
    assert_eq!(forward(LOOP, "x"), "first");
    assert_eq!(forward(LOOP, "y"), "from_b first");
    assert_eq!(forward(LOOP, "bound"), "loop from_b from_c first third");
}

#[test]
fn a_refused_op_takes_along_what_only_it_leads_to() -> Result<()> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, LOOP)?;
    let (result, the_loop) = (used_by(cx, module, "third"), labelled(cx, module, "loop"));
    let slice = DependenceGraph::new(cx, module).backward_slice(&[result], |op| op != the_loop);
    assert_eq!(labels(cx, &slice), "z from_c");
    // The result, the initial value, the yielded one and the argument.
    assert_eq!((slice.values()[0], slice.values().len()), (result, 4));

    let slice = DependenceGraph::new(cx, the_loop).backward_slice(&[result], |_| true);
    assert_eq!(labels(cx, &slice), "loop from_c");
    Ok(())
}

#[test]
fn a_while_depends_on_its_condition() {
    let text = r#"func.func @f() {
        %x = "t.make"() {x} : () -> f32
        %r = scf.while (%a = %x) : (f32) -> f32 {
            %c = "t.make"() {test} : () -> i1
            %unused = "t.make"() {unused} : () -> i1
            scf.condition(%c) %a : f32
        } do {
        ^bb0(%b: f32):
            %next = arith.negf %b {next} : f32
            scf.yield %next : f32
        }
        "t.use"(%r) {user} : (f32) -> ()
        return
    }"#;
    assert_eq!(backward(text, "user"), "x test next");
}

#[test]
fn arguments_of_blocks_depend_on_what_branches_pass() {
    let text = r#"func.func @f(%c: i1) {
        %x = "t.make"() {x} : () -> f32
        %y = "t.make"() {y} : () -> f32
        %z = "t.make"() {z} : () -> f32
        cf.cond_br %c, ^end(%x, %y : f32, f32), ^other
    ^other:
        "t.branch"(%z)[^end] {unknown} : (f32) -> ()
    ^end(%a: f32, %b: f32):
        "t.use"(%a) {user} : (f32) -> ()
        return
    }"#;
    assert_eq!(backward(text, "user"), "x z unknown");
}

#[test]
fn an_op_without_the_interface_depends_on_what_its_regions_give() {
    let text = r#"func.func @f(%unrelated: f32) -> f32 {
        %x = "t.make"() {x} : () -> f32
        %y = "t.make"() {y} : () -> f32
        %r = "t.map"(%x) ({
        ^bb0(%a: f32):
            %sum = arith.addf %a, %y {sum} : f32
            "t.yield"(%sum) : (f32) -> ()
        }) {map} : (f32) -> f32
        "t.use"(%unrelated) {other} : (f32) -> ()
        return {user} %r : f32
    }"#;
    assert_eq!(backward(text, "user"), "x y map sum");
    assert_eq!(forward(text, "y"), "map sum user");
}
