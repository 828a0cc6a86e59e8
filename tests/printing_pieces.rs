//! Printing one op or one value of a module.

use smalti::prelude::*;
use smalti::{AsmState, PrintValue};

const TEXT: &str = "func.func @f(%x: i32) -> i32 {
  %r:2 = scf.for %i = %x to %x step %x iter_args(%a = %x, %b = %x) -> (i32, i32) : i32 {
    %sum = arith.addi %a, %b : i32
    scf.yield %sum, %b : i32, i32
  }
  return %r#1 : i32
}
func.func private @g() attributes {map = affine_map<(d0) -> (d0 + 1)>}";

fn parsed(cx: &mut Context) -> Vec<Op> {
    smalti::parse_module(cx, TEXT).unwrap().walk(cx, WalkOrder::Pre).collect()
}

#[test]
fn a_state_prints_each_op_as_it_prints_alone() {
    let cx = &mut smalti::context();
    let ops = parsed(cx);
    let plain = PrintOptions::new();
    for options in [plain, plain.generic(true), plain.locations(true), plain.skip_regions(true)] {
        // Any op of the module gives the same state.
        let state = AsmState::new(cx, ops[3], options);
        for &op in &ops {
            assert_eq!(state.op(op).to_string(), op.display_with(cx, options).to_string());
        }
    }
}

#[test]
fn regions_are_skipped_as_mlir_skips_them() {
    let cx = &mut smalti::context();
    let ops = parsed(cx);
    let options = PrintOptions::new().skip_regions(true);
    assert_eq!(ops[0].display_with(cx, options).to_string(), "module {...}");
    assert_eq!(
        ops[2].display_with(cx, options).to_string(),
        "%0:2 = scf.for %arg1 = %arg0 to %arg0 step %arg0 iter_args(%arg2 = %arg0, %arg3 = %arg0) \
         -> (i32, i32)  : i32 {...}"
    );
    assert_eq!(
        ops[0].display_with(cx, options.generic(true)).to_string(),
        r#""builtin.module"() ({...}) : () -> ()"#
    );
}

#[test]
fn a_value_has_the_name_that_its_module_gives_it() {
    let cx = &mut smalti::context();
    let ops = parsed(cx);
    let state = AsmState::new(cx, ops[0], PrintOptions::new());
    for (op, name) in [(2, "%arg0"), (3, "%arg2"), (4, "%1"), (5, "%0#1")] {
        let value = ops[op].operands(cx)[0];
        assert_eq!(value.display(cx).to_string(), name);
        assert_eq!(state.value(value).to_string(), name);
    }
}

#[test]
fn what_a_state_has_not_named_is_not_misnamed() -> Result<()> {
    let cx = &mut smalti::context();
    let (ops, others) = (parsed(cx), parsed(cx));
    let value = others[4].operands(cx)[0];
    let state = AsmState::new(cx, ops[0], PrintOptions::new());
    assert_eq!(state.op(others[3]).to_string(), "%1 = arith.addi %arg2, %arg3 : i32");
    assert_eq!(state.value(value).to_string(), "<<UNKNOWN SSA VALUE>>");
    others[0].erase(cx)?;
    assert_eq!(value.display(cx).to_string(), "<<UNKNOWN SSA VALUE>>");
    Ok(())
}

#[test]
fn pieces_of_broken_ir_are_in_generic_form() -> Result<()> {
    let cx = &mut smalti::context();
    let (ops, others) = (parsed(cx), parsed(cx));
    ops[3].set_operands(cx, &[])?;
    for named in [ops[0], others[0]] {
        let state = AsmState::new(cx, named, PrintOptions::new());
        assert!(state.op(ops[3]).to_string().starts_with(r#"%1 = "arith.addi"()"#));
    }
    Ok(())
}
