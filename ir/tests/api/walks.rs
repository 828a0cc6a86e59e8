//! Walks.

use std::ops::ControlFlow;

use smalti_ir::{Context, Equivalence, InsertionPoint, IrMapping, Op, Region, WalkOrder};

use crate::support::{append, compute, context, holder, module};

/// `module { a, b ({}, { c }, { ^0: ^1: d { e } ^2: f }), g }`
fn tree(cx: &mut Context) -> Op {
    let (top, body) = module(cx);
    compute(cx, body, "t.a", &[]);
    let regions = [(); 3].map(|()| Region::new(cx));
    let [one, _, two, three] = [1, 2, 2, 2].map(|region| regions[region].append_block(cx));
    append(cx, body, "t.b", |op| op.regions(&regions));
    compute(cx, one, "t.c", &[]);
    let (_, [inner]) = holder(cx, two, "t.d");
    compute(cx, inner, "t.e", &[]);
    compute(cx, three, "t.f", &[]);
    compute(cx, body, "t.g", &[]);
    top
}

/// The first letter after the dialect, which is `m` for the module.
fn letter(cx: &Context, op: Op) -> char {
    op.name(cx)
        .identifier(cx)
        .to_string_lossy(cx)
        .split_once('.')
        .unwrap()
        .1
        .chars()
        .next()
        .unwrap()
}

fn letters(cx: &Context, ops: impl Iterator<Item = Op>) -> String {
    ops.map(|op| letter(cx, op)).collect()
}

fn find(cx: &Context, top: Op, wanted: char) -> Op {
    top.walk(cx, WalkOrder::Pre).find(|&op| letter(cx, op) == wanted).unwrap()
}

#[test]
fn both_orders_pass_over_empty_regions_and_blocks() {
    let cx = &mut context();
    let top = tree(cx);
    assert_eq!(letters(cx, top.walk(cx, WalkOrder::Pre)), "mabcdefg");
    assert_eq!(letters(cx, top.walk(cx, WalkOrder::Post)), "acedfbgm");
}

#[test]
fn a_walk_stays_inside_its_root_and_does_not_start_over() {
    let cx = &mut context();
    let top = tree(cx);
    for (root, order, expected) in [
        ('b', WalkOrder::Pre, "bcdef"),
        ('b', WalkOrder::Post, "cedfb"),
        ('a', WalkOrder::Pre, "a"),
        ('a', WalkOrder::Post, "a"),
    ] {
        let mut walk = find(cx, top, root).walk(cx, order);
        assert_eq!(letters(cx, walk.by_ref()), expected);
        assert_eq!([walk.next(), walk.next()], [None, None]);
    }
}

#[test]
fn a_stopped_walk_can_go_on() {
    let cx = &mut context();
    let mut walk = tree(cx).walk(cx, WalkOrder::Pre);
    assert_eq!(letters(cx, walk.by_ref().take(5)), "mabcd");
    assert_eq!(letters(cx, walk), "efg");
}

#[test]
fn skipping_passes_over_the_regions_of_one_op() {
    let cx = &mut context();
    let mut walk = tree(cx).walk(cx, WalkOrder::Pre);
    assert_eq!(letters(cx, walk.by_ref().take(2)), "ma");
    walk.skip_regions();
    assert_eq!(letters(cx, walk.by_ref().take(3)), "bcd");
    walk.skip_regions();
    assert_eq!(letters(cx, walk), "fg");
}

#[test]
fn an_editing_walk_misses_erased_and_new_ops_and_stops_at_a_break() {
    let cx = &mut context();
    let top = tree(cx);
    let mut seen = String::new();
    let outcome = top.walk_mut(cx, WalkOrder::Pre, |cx, op| {
        seen.push(letter(cx, op));
        match letter(cx, op) {
            'c' => _ = compute(cx, op.parent_block(cx).unwrap(), "t.new", &[]),
            'd' => op.erase(cx).unwrap(),
            'f' => return ControlFlow::Break(op),
            _ => {}
        }
        ControlFlow::Continue(())
    });
    assert_eq!(seen, "mabcdf");
    assert_eq!(outcome, ControlFlow::Break(find(cx, top, 'f')));
    assert_eq!(letters(cx, top.walk(cx, WalkOrder::Pre)), "mabcnfg");
}

#[test]
fn only_the_verifier_minds_deep_nesting() {
    const DEPTH: usize = 20_000;
    let cx = &mut context();
    // From the inside out, since moving an op looks at all that is around its new place.
    let mut top = module(cx).0;
    for _ in 1..DEPTH {
        let (outer, body) = module(cx);
        top.move_to(cx, InsertionPoint::End(body)).unwrap();
        top = outer;
    }
    assert_eq!(top.walk(cx, WalkOrder::Pre).count(), DEPTH);
    assert_eq!(top.walk(cx, WalkOrder::Post).count(), DEPTH);
    assert!(top.verify(cx).unwrap_err().message().contains("nested too deep"));
    let copy = top.deep_clone(cx, &mut IrMapping::new()).unwrap();
    assert!(copy.is_equivalent(cx, top, Equivalence::new()));
    assert_eq!(top.erase(cx), Ok(()));
}
