//! Matching on ops, reading their parts, and changing them.

use smalti::dialects::arith::{self, CmpIOp, CmpIPredicate, ConstantOp};
use smalti::dialects::{cf, func, memref, scf};
use smalti::prelude::*;
use smalti::{FunctionType, Number, Result, match_op};

use crate::support::in_function;

fn view<T: OpView>(cx: &Context, value: Value) -> T {
    value.defining_op(cx).and_then(|op| op.cast(cx)).expect("such an op defines the value")
}

#[test]
fn match_op_takes_the_first_arm_that_fits() -> Result<()> {
    in_function([], |b, []| {
        let zero = arith::constant(0).build(b)?;
        let one = arith::constant(1).build(b)?;
        let less = arith::cmpi(zero, one, CmpIPredicate::Ult).build(b)?;
        let sum = arith::addi(zero, one).build(b)?;
        let ops = [zero, one, less, sum].into_iter().filter_map(|value| value.defining_op(b));
        let describe = |op| {
            match_op!(b, op, {
                op: ConstantOp if op.literal(b) == Some(Number::Integer(0)) => "zero".into(),
                _: ConstantOp => "constant".into(),
                op: arith::CmpIOp => op.predicate(b).to_string(),
                _ => "other".into(),
            })
        };
        assert_eq!(
            ops.map(describe).collect::<Vec<String>>(),
            ["zero", "constant", "ult", "other"]
        );
        Ok(())
    })
}

#[test]
fn setters_change_operands_and_their_uses() -> Result<()> {
    in_function(["i32", "i32", "f32"], |b, [i, j, x]| {
        let less = arith::cmpi(i, i, CmpIPredicate::Slt).build(b)?;
        let op: CmpIOp = view(b, less);
        op.set_rhs(b, j)?;
        op.set_predicate(b, CmpIPredicate::Uge)?;
        assert_eq!((op.lhs(b), op.rhs(b), op.predicate(b)), (i, j, CmpIPredicate::Uge));
        assert_eq!((i.uses(b).count(), j.uses(b).count()), (1, 1));

        let error = op.set_lhs(b, x).expect_err("it is a float");
        assert_eq!(
            error.message(),
            "arith.cmpi: operand `lhs` must be a signless integer of 1 bit or more or `index`, \
             alone or in a vector or tensor, but is `f32`"
        );
        let gone = arith::constant(0).build(b)?;
        view::<ConstantOp>(b, gone).erase(b)?;
        let error = op.set_lhs(b, gone).expect_err("it is erased");
        assert_eq!(error.message(), "this `i32` value was erased");
        assert_eq!(op.lhs(b), i);
        Ok(())
    })
}

#[test]
fn a_list_of_operands_can_change_its_length() -> Result<()> {
    in_function(["i1", "f32"], |b, [flag, x]| {
        let exit = b.append_block(&[Type::F32])?;
        let branch = cf::cond_br(flag, &[x], &[x], exit, exit).build(b)?;
        branch.set_true_operands(b, &[flag, flag])?;
        assert_eq!(branch.operands(b), [flag, flag, flag, x]);
        assert_eq!(branch.false_operands(b), [x]);
        assert!(branch.verify(b).is_err());
        branch.set_true_operands(b, &[x])?;
        b.set_insertion_point(InsertionPoint::End(exit));
        Ok(())
    })
}

#[test]
fn optional_attributes_are_set_and_removed() -> Result<()> {
    in_function(["memref<f32>", "f32", "index"], |b, [base, x, n]| {
        let store = memref::store(x, base, &[]).build(b)?;
        for alignment in [Some(16), None] {
            store.set_alignment(b, alignment)?;
            assert_eq!(store.alignment(b), alignment);
        }
        let for_ = scf::for_(n, n, n, &[], |_, _| Ok(vec![])).build(b)?;
        for unsigned in [true, false] {
            for_.set_unsigned_cmp(b, unsigned)?;
            assert_eq!(for_.unsigned_cmp(b), unsigned);
        }
        Ok(())
    })
}

#[test]
fn a_symbol_is_renamed() -> Result<()> {
    let cx = &mut smalti::context();
    let signature = FunctionType::new(&[], &[]);
    let function = func::func("old", &signature).body(|_, _| Ok(vec![]));
    let function = function.build(&mut Builder::detached(cx))?;
    function.set_sym_name(cx, "new")?;
    function.set_sym_visibility(cx, Some("private"))?;
    assert_eq!(function.display(cx).to_string(), "func.func private @new() {\n  return\n}");
    Ok(())
}

#[cfg(feature = "triton")]
#[test]
fn an_optional_operand_is_added_and_removed() -> Result<()> {
    use smalti::dialects::triton as tt;
    in_function(["!tt.ptr<f32>", "i1"], |b, [pointer, flag]| {
        let loaded = tt::load(pointer).build(b)?;
        let load: tt::LoadOp = view(b, loaded);
        for mask in [Some(flag), None] {
            load.set_mask(b, mask)?;
            assert_eq!((load.ptr(b), load.mask(b), load.other(b)), (pointer, mask, None));
            load.verify(b)?;
        }
        Ok(())
    })
}

#[cfg(feature = "tpu")]
#[test]
fn tpu_scopes_give_back_a_body_to_go_on_building_in() -> Result<()> {
    use smalti::dialects::tpu;
    in_function([], |b, []| {
        let region = tpu::region(|_| Ok(vec![])).build(b)?;
        let trace = tpu::trace("step", 10, |_| Ok(vec![])).build(b)?;
        for body in [region.body(b), trace.body(b)] {
            let body = body.expect("the builder makes a body");
            let b = &mut Builder::at_end(b, body);
            let id = tpu::device_id().build(b)?;
            tpu::delay(id).build(b)?;
            let names: Vec<_> = body.ops(b).map(|op| op.name(b).display(b).to_string()).collect();
            assert_eq!(names, ["tpu.device_id", "tpu.delay", "tpu.yield"]);
        }
        Ok(())
    })
}
