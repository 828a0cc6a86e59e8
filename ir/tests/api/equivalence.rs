//! Structural equality.

use smalti_ir::{
    Block, Context, Equivalence, Identifier, InsertionPoint, Location, Op, Type, Value,
};

use crate::support::{branch, compute, context, holder, module};

/// An op with two blocks, a loop, a forward use and a use of a value from outside.
struct Sample {
    op: Op,
    blocks: [Block; 2],
    argument: Value,
    user: Op,
    result: Value,
    jump: Op,
}

impl Sample {
    fn new(cx: &mut Context, body: Block, outer: Value) -> Self {
        let (op, blocks) = holder(cx, body, "test.holder");
        let argument = blocks[0].add_argument(cx, Type::I32, Location::UNKNOWN);
        let (_, result) = compute(cx, blocks[1], "test.a", &[outer]);
        let (user, _) = compute(cx, blocks[0], "test.b", &[argument, result]);
        let jump = branch(cx, blocks[1], &[blocks[1]]);
        Self { op, blocks, argument, user, result, jump }
    }
}

/// Whether a sample still equals its twin after `change`, with locations compared and ignored.
fn equal_after(change: impl FnOnce(&mut Context, &Sample)) -> [bool; 2] {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (_, outer) = compute(cx, body, "test.outer", &[]);
    let [a, b] = [(); 2].map(|()| Sample::new(cx, body, outer));
    change(cx, &b);
    [Equivalence::new(), Equivalence::new().ignore_locations(true)].map(|locations| {
        let equal = a.op.is_equivalent(cx, b.op, locations);
        assert_eq!(b.op.is_equivalent(cx, a.op, locations), equal);
        equal
    })
}

#[test]
fn ops_that_are_built_alike_are_equal() {
    assert_eq!(equal_after(|_, _| {}), [true, true]);
}

#[test]
fn locations_count_only_when_asked() {
    let somewhere = |cx: &mut Context| {
        let file = Identifier::new(cx, "file");
        Location::file(cx, file, 1, 2)
    };
    for pick in [|s: &Sample| s.result, |s: &Sample| s.argument] {
        let relocated = equal_after(|cx, sample| {
            let location = somewhere(cx);
            pick(sample).set_location(cx, location);
        });
        assert_eq!(relocated, [false, true]);
    }
}

#[test]
fn every_other_difference_counts() {
    let changes: [fn(&mut Context, &Sample); 12] = [
        |cx, s| s.result.set_type(cx, Type::I64),
        |cx, s| s.argument.set_type(cx, Type::I64),
        |cx, s| s.user.set_attr(cx, "flag", ()).unwrap(),
        |cx, s| s.user.set_operands(cx, &[s.result, s.argument]).unwrap(),
        |cx, s| s.user.set_operands(cx, &[s.argument]).unwrap(),
        |cx, s| s.jump.set_successor(cx, 0, s.blocks[0]).unwrap(),
        |cx, s| s.jump.erase(cx).unwrap(),
        |cx, s| s.user.move_to(cx, InsertionPoint::Start(s.blocks[1])).unwrap(),
        |cx, s| _ = s.blocks[1].add_argument(cx, Type::I32, Location::UNKNOWN),
        |cx, s| _ = s.op.regions(cx)[0].append_block(cx),
        |cx, s| {
            s.user.erase(cx).unwrap();
            compute(cx, s.blocks[0], "test.renamed", &[s.argument, s.result]);
        },
        |cx, s| {
            let (_, lookalike) = compute(cx, s.op.parent_block(cx).unwrap(), "test.outer", &[]);
            s.result.defining_op(cx).unwrap().set_operand(cx, 0, lookalike).unwrap();
        },
    ];
    for (number, change) in changes.into_iter().enumerate() {
        assert_eq!(equal_after(change), [false, false], "change {number}");
    }
}

#[test]
fn properties_count() {
    let cx = &mut context();
    let [a, b] = [(); 2].map(|()| module(cx).0);
    a.set_attr(cx, "sym_name", "name").unwrap();
    assert!(!a.is_equivalent(cx, b, Equivalence::new().ignore_locations(true)));
    b.set_attr(cx, "sym_name", "name").unwrap();
    assert!(a.is_equivalent(cx, b, Equivalence::new().ignore_locations(true)));
}
