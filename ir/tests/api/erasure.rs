//! Erasing, and the handles that it leaves behind.

use smalti_ir::{Block, InsertionPoint, Location, Type};

use crate::support::{branch, compute, context, holder, module, state};

#[test]
fn an_op_stays_while_its_result_is_used() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (definition, value) = compute(cx, body, "test.a", &[]);
    let (user, _) = compute(cx, body, "test.b", &[value]);

    let error = definition.erase(cx).unwrap_err();
    assert_eq!(error.op(), Some(definition));
    assert_eq!(error.notes()[0].message(), "`test.b` uses it");
    assert!(body.ops(cx).eq([definition, user]));

    user.erase(cx).unwrap();
    definition.erase(cx).unwrap();
    assert_eq!(body.first_op(cx), None);
}

#[test]
fn an_op_goes_with_all_that_it_holds_and_lets_go_of_the_rest() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (_, outer) = compute(cx, body, "test.a", &[]);
    let (op, [block]) = holder(cx, body, "test.holder");
    let argument = block.add_argument(cx, Type::I32, Location::UNKNOWN);
    let (inner, result) = compute(cx, block, "test.b", &[outer, argument]);
    compute(cx, block, "test.c", &[result]);

    op.erase(cx).unwrap();
    assert!(block.is_erased(cx) && inner.is_erased(cx));
    assert!(argument.is_erased(cx) && result.is_erased(cx));
    assert!(!outer.has_uses(cx));
}

#[test]
fn blocks_that_branch_to_each_other_go_only_together() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (op, [entry, a, b]) = holder(cx, body, "test.holder");
    branch(cx, a, &[b]);
    branch(cx, b, &[a]);

    assert!(a.erase(cx).is_err() && b.erase(cx).is_err());
    Block::erase_all(cx, &[a, b]).unwrap();
    assert!(op.regions(cx)[0].blocks(cx).eq([entry]));
}

#[test]
fn replacing_an_op_moves_its_uses() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (old, value) = compute(cx, body, "test.old", &[]);
    let (_, new) = compute(cx, body, "test.new", &[]);
    let (user, _) = compute(cx, body, "test.user", &[value, value]);

    assert!(old.replace_with(cx, &[new, new]).is_err());
    assert_eq!(user.operands(cx), [value, value]);
    old.replace_with(cx, &[new]).unwrap();
    assert_eq!(user.operands(cx), [new, new]);
    assert!(old.is_erased(cx));
}

#[test]
fn a_stale_handle_is_an_error_in_an_edit_and_never_means_a_new_op() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (old, value) = compute(cx, body, "test.a", &[]);
    old.erase(cx).unwrap();
    let (new, _) = compute(cx, body, "test.a", &[]);
    assert!(old != new && old.is_erased(cx));

    let errors = [
        old.erase(cx),
        old.verify(cx),
        old.set_attr(cx, "name", 1),
        old.move_to(cx, InsertionPoint::End(body)),
        new.move_to(cx, InsertionPoint::Before(old)),
        new.set_operands(cx, &[value]),
        state(cx, "test.b").operands(&[value]).create(cx).map(drop),
    ];
    for error in errors.map(Result::unwrap_err) {
        assert!(error.message().contains("was erased"), "{error}");
    }
}

#[test]
#[should_panic(expected = "is used after it was erased")]
fn reading_an_erased_op_panics() {
    let cx = &mut context();
    let (top, _) = module(cx);
    top.erase(cx).unwrap();
    top.name(cx);
}

#[test]
#[should_panic(expected = "is used after it was erased")]
fn reading_an_erased_block_panics() {
    let cx = &mut context();
    let (top, body) = module(cx);
    top.erase(cx).unwrap();
    body.first_op(cx);
}

#[test]
#[should_panic(expected = "is used after it was erased")]
fn reading_an_erased_value_panics() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (op, value) = compute(cx, body, "test.a", &[]);
    op.erase(cx).unwrap();
    value.ty(cx);
}
