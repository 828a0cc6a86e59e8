//! What each family of edits removes.

use smalti::prelude::*;

use crate::{assert_holds, keeping, op_names, reduced};

#[path = "../../examples/own_dialect/fixed.rs"]
mod fixed;

const LOOP: &str = "func.func @f(%n: index, %x: f32, %k: i32) -> (f32, i32) {
    %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %k) -> (f32, i32) {
        %c = arith.cmpi slt, %b, %k : i32
        %e = scf.if %c -> f32 {
            %e = math.exp %a : f32
            scf.yield %e : f32
        } else {
            %l = math.log %a : f32
            scf.yield %l : f32
        }
        %s = arith.addi %b, %k : i32
        scf.yield %e, %s : f32, i32
    }
    return %r#0, %r#1 : f32, i32
}";

const CALLS: &str = "
    func.func private @unused() { return }
    func.func private @g(%a: i32 {my.a}, %b: f32 {my.b}) -> (i32, f32) {
        %0 = math.exp %b : f32
        return %a, %0 : i32, f32
    }
    func.func @f(%a: i32, %b: f32) -> f32 {
        %0:2 = call @g(%a, %b) : (i32, f32) -> (i32, f32)
        %1 = math.log %0#1 : f32
        return %1 : f32
    }";

#[test]
fn an_op_is_lifted_out_of_its_regions() {
    let small = keeping(LOOP, &["math.exp"]);
    assert_eq!(op_names(&small), "func.func math.exp func.return");
    assert_holds(&small, "@f(%arg0: f32) {");
}

#[test]
fn a_loop_that_must_stay_loses_its_carried_values_and_an_if_its_else() {
    let small = keeping(LOOP, &["scf.for", "scf.if", "math.exp"]);
    assert!(!small.contains("iter_args") && !small.contains("else"), "{small}");
}

#[test]
fn a_while_loop_loses_what_it_carries() {
    let text = "func.func @f(%x: f32, %k: i32, %c: i1) -> f32 {
        %r:2 = scf.while (%a = %x, %b = %k) : (f32, i32) -> (i32, f32) {
            scf.condition(%c) %b, %a : i32, f32
        } do {
        ^bb0(%b: i32, %a: f32):
            scf.yield %a, %b : f32, i32
        }
        return %r#1 : f32
    }";
    assert_holds(&keeping(text, &["scf.while"]), "scf.while : () -> ()");
}

#[test]
fn a_call_follows_the_signature_of_its_callee() {
    let small = keeping(CALLS, &["call @g", "my.b"]);
    assert_holds(&small, "@g(f32 {my.b})\n");
    assert_holds(&small, "call @g(%arg0) : (f32) -> ()");
    assert!(!small.contains("@unused"), "{small}");
}

#[test]
fn a_function_that_is_called_once_is_inlined() {
    let small = keeping(CALLS, &["math.exp", "math.log"]);
    assert_eq!(op_names(&small), "func.func math.exp math.log func.return");
}

#[test]
fn blocks_are_merged_and_lose_their_arguments() {
    let text = "func.func @f(%c: i1, %x: f32) -> f32 {
        cf.cond_br %c, ^loop(%x : f32), ^end(%x : f32)
    ^loop(%a: f32):
        %0 = math.exp %a : f32
        cf.cond_br %c, ^loop(%0 : f32), ^other
    ^other:
        %1 = math.log %0 : f32
        cf.br ^end(%1 : f32)
    ^end(%b: f32):
        return %b : f32
    }";
    assert_eq!(op_names(&keeping(text, &["math.exp"])), "func.func math.exp func.return");
    assert_holds(&keeping(text, &["cf.cond_br", "return"]), "cf.cond_br %arg0, ^bb1, ^bb");
}

#[test]
fn optional_operands_attributes_and_locations_go() {
    let text = r#"tt.func @f(%p: !tt.ptr<f32>, %m: i1, %o: f32) {
        %0 = tt.load %p, %m, %o {isVolatile = true, my.kept, my.other} : !tt.ptr<f32> loc("kept")
        tt.return loc("other")
    }"#;
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, text).unwrap();
    let options = PrintOptions::new().locations(true).local_scope(true);
    let small = smalti::testing::reduce(cx, module, |cx, module| {
        let text = module.display_with(cx, options).to_string();
        text.contains("my.kept") && text.contains(r#"loc("kept")"#)
    });
    let small = small.unwrap().display_with(cx, options).to_string();
    assert_holds(&small, r#"tt.load %arg0 {my.kept} : !tt.ptr<f32> loc("kept")"#);
    assert_holds(&small, "tt.return loc(unknown)");
}

#[test]
fn a_size_shrinks_in_types_attributes_and_constants() {
    let text = "tt.func @f() {
        %0 = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
        %1 = arith.constant dense<[3, 4, 5, 6, 7, 8, 9, 10]> : tensor<8xi32>
        %2 = arith.addi %0, %1 : tensor<8xi32>
        tt.return
    }";
    let small = keeping(text, &["tt.make_range", "dense<[3, 4"]);
    assert_holds(&small, "{end = 2 : i32, start = 0 : i32} : tensor<2xi32>");
    assert_holds(&small, "dense<[3, 4]>");
}

#[test]
fn a_size_shrinks_in_a_dialects_type() {
    let small = keeping("tt.func private @f(!tt.tensordesc<64x32xf16>)", &["tensordesc"]);
    assert_holds(&small, "1x1xf16");
}

#[test]
fn a_constant_stands_in_where_a_parameter_may_not() {
    let text = "tt.func @f(%x: f32) {
        %0 = tt.splat %x : f32 -> tensor<4xf32>
        %1 = math.exp %0 : tensor<4xf32>
        tt.return
    }";
    let small = reduced(&mut smalti::context(), text, |cx, module| {
        let text = module.display(cx).to_string();
        text.contains("math.exp") && !text.contains("%arg0: tensor") && !text.contains("%arg1")
    });
    assert_eq!(op_names(&small), "tt.func arith.constant math.exp tt.return");
}

#[test]
fn a_number_that_the_failure_needs_becomes_a_constant() {
    let text = "func.func @f() -> i32 {
        %a = arith.constant 6 : i32
        %b = arith.constant 7 : i32
        %0 = arith.muli %a, %b : i32
        %1 = arith.addi %0, %b : i32
        return %1 : i32
    }";
    let small = reduced(&mut smalti::context(), text, |cx, module| {
        smalti::passes::canonicalize(cx, module).unwrap();
        module.display(cx).to_string().contains("constant 49")
    });
    assert_eq!(op_names(&small), "func.func arith.constant func.return");
}

#[test]
fn unregistered_ops_lose_operands_results_and_regions() {
    let text = r#"
        %0 = "my.source"() : () -> i32
        "my.outer"() ({
        ^bb0(%a: f32):
            %1:2 = "my.kept"(%0, %a) ({ "my.inner"() : () -> () }) {my.a} : (i32, f32) -> (i8, i8)
            "my.end"(%1#0) : (i8) -> ()
        }) : () -> ()"#;
    let small = keeping(text, &["my.kept"]);
    assert_eq!(small.trim_end(), "module {\n  \"my.kept\"() ({\n  }) : () -> ()\n}");
}

#[test]
fn a_dialect_from_outside_is_reduced_too() {
    let cx = &mut smalti::context();
    cx.register_dialect(&fixed::DIALECT);
    let text = include_str!("../../examples/own_dialect/orbit.mlir");
    let small = reduced(cx, text, |cx, module| {
        module.walk(cx, WalkOrder::Pre).any(|op| op.is::<fixed::ClampOp>(cx))
    });
    assert_eq!(small.trim_end().lines().count(), 6, "{small}");
    assert_holds(&small, "fixed.clamp %arg0");
}
