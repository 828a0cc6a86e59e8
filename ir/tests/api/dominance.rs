//! Dominance, against its definition.

use proptest::collection::vec;
use proptest::prelude::*;
use smalti_ir::{Block, Context, Dominance, Location, Op, Region, Type, Value};

use crate::support::{append, branch, compute, context, holder, module, seeded};

/// The successors of each block. Nothing branches to block 0, the entry.
type Graph = Vec<Vec<usize>>;

fn graphs() -> impl Strategy<Value = Graph> {
    (2..14usize).prop_flat_map(|size| {
        let successors = prop_oneof![1 => vec(1..size, 0..5), 4 => vec(1..size, 2)];
        vec(successors, size)
    })
}

/// Whether a path leads from the entry to `goal` without touching `avoided`.
fn reaches(graph: &Graph, goal: usize, avoided: Option<usize>) -> bool {
    let (mut seen, mut pending) = (vec![false; graph.len()], vec![0]);
    while let Some(node) = pending.pop() {
        if Some(node) != avoided && !std::mem::replace(&mut seen[node], true) {
            pending.extend(&graph[node]);
        }
    }
    seen[goal]
}

fn dominates(graph: &Graph, a: usize, b: usize) -> bool {
    !reaches(graph, b, Some(a))
}

/// The strict dominator that all the others dominate.
fn immediate_dominator(graph: &Graph, node: usize) -> Option<usize> {
    let strict = || (0..graph.len()).filter(|&a| a != node && dominates(graph, a, node));
    strict()
        .find(|&nearest| strict().all(|other| dominates(graph, other, nearest)))
        .filter(|_| reaches(graph, node, None))
}

/// A module that holds the graph. Each block defines a value, and then branches.
fn build(cx: &mut Context, graph: &Graph) -> (Op, Vec<Block>, Vec<Value>) {
    let (top, body) = module(cx);
    let regions = [Region::new(cx)];
    append(cx, body, "test.graph", |op| op.regions(&regions));
    let blocks: Vec<_> = graph.iter().map(|_| regions[0].append_block(cx)).collect();
    let values = blocks.iter().map(|&block| compute(cx, block, "test.a", &[]).1).collect();
    for (&block, successors) in blocks.iter().zip(graph) {
        branch(cx, block, &successors.iter().map(|&node| blocks[node]).collect::<Vec<_>>());
    }
    (top, blocks, values)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_block_dominates_those_that_cannot_be_reached_without_it(graph in graphs()) {
        let cx = &mut context();
        let (_, blocks, _) = build(cx, &graph);
        let mut dominance = Dominance::new();
        for (b, &block) in blocks.iter().enumerate() {
            prop_assert_eq!(dominance.is_reachable(cx, block), reaches(&graph, b, None));
            let expected = immediate_dominator(&graph, b).map(|node| blocks[node]);
            prop_assert_eq!(dominance.immediate_dominator(cx, block), expected);
            for (a, &other) in blocks.iter().enumerate() {
                let found = dominance.block_dominates(cx, other, block);
                prop_assert_eq!(found, dominates(&graph, a, b), "{} and {}", a, b);
            }
        }
    }

    #[test]
    fn the_verifier_accepts_exactly_the_dominated_uses(
        graph in graphs(),
        picks in any::<[prop::sample::Index; 2]>(),
    ) {
        let cx = &mut context();
        let (top, blocks, values) = build(cx, &graph);
        let [from, to] = picks.map(|pick| pick.index(graph.len()));
        let user = blocks[to].last_op(cx).unwrap();
        user.set_operands(cx, &[values[from]]).unwrap();
        let blamed = top.verify(cx).err().map(|error| error.op());
        prop_assert_eq!(blamed, (!dominates(&graph, from, to)).then_some(Some(user)));
    }
}

#[test]
fn a_value_reaches_into_later_regions_but_not_out_of_its_own() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (_, [entry, _]) = holder(cx, body, "test.graph");
    let argument = entry.add_argument(cx, Type::I32, Location::UNKNOWN);
    let (first, earlier) = compute(cx, entry, "test.a", &[]);
    let (_, [block]) = holder(cx, entry, "test.holder");
    let (nested, inner) = compute(cx, block, "test.a", &[]);
    let (last, later) = compute(cx, entry, "test.a", &[]);

    let mut dominance = Dominance::new();
    let mut reach =
        |value| [first, nested, last].map(|op| dominance.value_dominates(cx, value, op));
    assert_eq!(reach(argument), [true, true, true]);
    assert_eq!(reach(earlier), [false, true, true]);
    assert_eq!(reach(later), [false, false, false]);
    // The one block of an unregistered op is a graph, in which an op may use its own result.
    assert_eq!(reach(inner), [false, true, false]);
}

#[test]
fn a_module_takes_uses_in_any_order_but_none_from_outside() {
    let cx = &mut context();
    let (top, body) = module(cx);
    let (user, _) = compute(cx, body, "test.a", &[]);
    let (_, later) = compute(cx, body, "test.b", &[]);
    user.set_operands(cx, &[later]).unwrap();
    assert_eq!(top.verify(cx), Ok(()));

    let (_, [inner]) = holder(cx, body, "builtin.module");
    let (intruder, _) = compute(cx, inner, "test.c", &[later]);
    let error = top.verify(cx).unwrap_err();
    assert!(error.message().contains("outside the isolated"), "{error}");
    assert_eq!(error.op(), Some(intruder));
}

#[test]
fn a_long_chain_of_blocks_needs_no_stack() {
    const LAST: usize = 30_000;
    let graph = (1..=LAST).map(|next| vec![next]).chain([vec![1]]).collect();
    let cx = &mut context();
    let (_, blocks, _) = build(cx, &graph);
    assert_eq!(Dominance::new().immediate_dominator(cx, blocks[LAST]), Some(blocks[LAST - 1]));
}
