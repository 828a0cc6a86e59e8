//! A lowering that leaves some ops.

use super::*;

#[test]
fn ops_that_stay_meet_the_others_through_casts() {
    let wanted = "func.func @f(%i: i32, %x: f32) -> (i32, i32, f32) {
      %p = CAST %i, %x : i32, f32 to !toy.pair
      %q = toy.next %p : !toy.pair
      %r = toy.next %q : !toy.pair
      %parts:2 = CAST %r : !toy.pair to i32, f32
      return %parts#0, %parts#0, %parts#1 : i32, i32, f32
    }";
    assert_fails(&splitting(), TWO_STEPS, 3, "no pattern lowers it");
    assert_lowers(&splitting().partial(), TWO_STEPS, wanted);
    let legal =
        splitting().with(drop_next).with_legal_ops(|cx, op| op.cast::<NextOp>(cx).is_some());
    assert_lowers(&legal, TWO_STEPS, wanted);
}

#[test]
fn a_second_lowering_finishes_what_a_partial_one_left() {
    let half = lower(&splitting().partial(), TWO_STEPS).unwrap();
    assert_eq!(lower(&splitting().partial(), &half).unwrap(), half);
    let whole = splitting().with(drop_next);
    assert_eq!(lower(&whole, &half).unwrap(), lower(&whole, TWO_STEPS).unwrap());
}

#[test]
fn an_op_that_stays_keeps_its_arguments_and_its_terminator() {
    assert_lowers(
        &types_only().with_legal_ops(|cx, op| op.cast::<ScopeOp>(cx).is_some()),
        "func.func @f(%k: !toy.count) -> !toy.count {
           %r = toy.scope %k : !toy.count {
           ^body(%a: !toy.count):
             %b = func.call @f(%a) : (!toy.count) -> !toy.count
             toy.leave %b : !toy.count
           }
           return %r : !toy.count
         }",
        "func.func @f(%k: i32) -> i32 {
           %old = CAST %k : i32 to !toy.count
           %r = toy.scope %old : !toy.count {
           ^body(%a: !toy.count):
             %new = CAST %a : !toy.count to i32
             %b = func.call @f(%new) : (i32) -> i32
             %back = CAST %b : i32 to !toy.count
             toy.leave %back : !toy.count
           }
           %s = CAST %r : !toy.count to i32
           return %s : i32
         }",
    );
}

#[test]
fn a_branch_that_stays_passes_lowered_values() {
    assert_lowers(
        &types_only().partial(),
        "func.func @f(%k: !toy.count, %p: !toy.pair) -> !toy.pair {
           toy.jump %k : !toy.count, ^end(%p : !toy.pair)
         ^end(%q: !toy.pair):
           return %q : !toy.pair
         }",
        "func.func @f(%k: i32, %i: i32, %x: f32) -> (i32, f32) {
           %old = CAST %k : i32 to !toy.count
           toy.jump %old : !toy.count, ^end(%i, %x : i32, f32)
         ^end(%q0: i32, %q1: f32):
           return %q0, %q1 : i32, f32
         }",
    );
}

#[test]
fn a_value_of_no_parts_is_made_from_nothing_for_an_op_that_stays() {
    assert_lowers(
        &types_only().partial(),
        "func.func @f(%n: !toy.nothing) -> !toy.nothing {
           %m = toy.next %n : !toy.nothing
           return %m : !toy.nothing
         }",
        "func.func @f() {
           %n = CAST to !toy.nothing
           %m = toy.next %n : !toy.nothing
           return
         }",
    );
}

#[test]
fn a_partial_lowering_keeps_the_types_that_have_no_rule() {
    let counts = Lowering::of(&TOY).with_type(|_, _: CountType| Ok(Type::I32)).partial();
    assert_lowers(
        &counts,
        "func.func private @f(!toy.count, !toy.pair)",
        "func.func private @f(i32, !toy.pair)",
    );
}

#[test]
fn a_legal_function_with_a_lowered_call_is_an_error() {
    let text = "func.func private @g(!toy.count) attributes {my.keep}
        func.func @f(%k: !toy.count) {
          call @g(%k) : (!toy.count) -> ()
          return
        }";
    let lowering = types_only().with_legal_ops(|cx, op| op.attr(cx, "my.keep").is_some());
    assert_fails(&lowering, text, 3, "!toy.count");
}
