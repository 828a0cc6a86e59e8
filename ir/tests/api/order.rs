//! Order numbers, under insertions that use up the gaps between them.

use proptest::collection::vec;
use proptest::prelude::*;
use smalti_ir::{Context, InsertionPoint, Op};

use crate::support::{compute, context, module, seeded, state};

/// Where each op of a run goes, given the op inserted last and the one that the run started at.
const HABITS: [fn(Op, Op, usize) -> InsertionPoint; 5] = [
    |last, _, _| InsertionPoint::Before(last),
    |last, _, _| InsertionPoint::After(last),
    |_, start, _| InsertionPoint::Before(start),
    |_, start, _| InsertionPoint::After(start),
    |last, _, step| [InsertionPoint::Before, InsertionPoint::After][step % 2](last),
];

fn is_ordered(cx: &Context, ops: &[Op]) -> bool {
    ops.is_sorted_by(|a, b| a.is_before_in_block(cx, *b) && !b.is_before_in_block(cx, *a))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn order_survives_runs_of_insertions(
        runs in vec((0..HABITS.len(), any::<prop::sample::Index>(), 1..150usize), 1..6),
    ) {
        let cx = &mut context();
        let (_, body) = module(cx);
        let mut ops = vec![compute(cx, body, "test.a", &[]).0];
        for (habit, start, length) in runs {
            let start = *start.get(&ops);
            let mut last = start;
            for step in 0..length {
                let point = HABITS[habit](last, start, step);
                last = state(cx, "test.a").create(cx).unwrap();
                last.move_to(cx, point).unwrap();
                ops = body.ops(cx).collect();
                prop_assert!(is_ordered(cx, &ops));
            }
        }
    }
}

#[test]
fn only_different_ops_of_one_block_are_ordered() {
    let cx = &mut context();
    let [(_, here), (_, there)] = [(); 2].map(|()| module(cx));
    let [first, _, elsewhere] = [here, there, there].map(|at| compute(cx, at, "test.a", &[]).0);
    assert!(!first.is_before_in_block(cx, first));
    assert!(!first.is_before_in_block(cx, elsewhere));
}
