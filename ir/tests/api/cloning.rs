//! Cloning with a mapping. The random edits cover the shape of the copy.

use smalti_ir::{Equivalence, IrMapping};

use crate::support::{branch, compute, context, holder, module};

#[test]
fn a_copy_uses_what_the_mapping_puts_in_place() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let [from, to, other] = [(); 3].map(|()| compute(cx, body, "test.a", &[]).1);
    let (op, result) = compute(cx, body, "test.b", &[from, other]);

    let mut mapping = IrMapping::new();
    mapping.map_value(from, to);
    let copy = op.deep_clone(cx, &mut mapping).unwrap();
    assert_eq!(copy.operands(cx), [to, other]);
    assert_eq!(op.operands(cx), [from, other]);
    assert_eq!(mapping.value(result).defining_op(cx), Some(copy));
    assert_eq!(copy.parent_block(cx), None);
}

#[test]
fn a_copy_of_a_region_branches_to_its_own_blocks() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (op, [entry, exit]) = holder(cx, body, "test.holder");
    branch(cx, entry, &[exit]);

    let mut mapping = IrMapping::new();
    let copy = op.regions(cx)[0].deep_clone(cx, &mut mapping).unwrap();
    assert!(copy.blocks(cx).eq([entry, exit].map(|block| mapping.block(block))));
    assert_eq!(mapping.block(entry).successors(cx), [mapping.block(exit)]);
    assert!(exit.predecessors(cx).eq([entry]));
    assert_eq!(copy.parent_op(cx), None);
}

#[test]
fn a_copy_keeps_attributes_and_then_goes_its_own_way() {
    let cx = &mut context();
    let (top, _) = module(cx);
    top.set_attr(cx, "sym_name", "name").unwrap();
    top.set_attr(cx, "test.count", 1).unwrap();

    let copy = top.deep_clone(cx, &mut IrMapping::new()).unwrap();
    assert!(copy.is_equivalent(cx, top, Equivalence::new()));
    copy.remove_attr(cx, "sym_name").unwrap();
    assert!(top.symbol_name(cx).is_some() && copy.symbol_name(cx).is_none());
}

#[test]
fn what_cannot_be_copied_into_another_context_is_refused() {
    use crate::support::{branch, compute, context, holder, module};

    let cx = &mut context();
    let (top, body) = module(cx);
    let (_, outside) = compute(cx, body, "test.a", &[]);
    let (user, _) = compute(cx, body, "test.b", &[outside]);
    let (_, [entry, exit]) = holder(cx, body, "test.holder");
    let jump = branch(cx, entry, &[exit]);
    for (op, mut to, part) in [
        (user, context(), "operand #0 is defined outside"),
        (jump, context(), "branches to a block outside"),
        (top, smalti_ir::Context::with_dialects(&[]), "no registered dialect"),
    ] {
        let error = op.deep_clone_into(cx, &mut to).unwrap_err();
        assert!(error.message().contains(part), "{error}");
    }
}
