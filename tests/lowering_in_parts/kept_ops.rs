//! Ops that are retyped or legal, and the errors that name an op which was left.

use super::*;

#[test]
fn retyped_ops_stay_and_take_the_new_types() {
    let text = "toy.func @f(%p: !toy.pair {my.a}, %k: !toy.count) -> (!toy.pair, i32) {
        %r:2 = toy.call @f(%p, %k) : (!toy.pair, !toy.count) -> (!toy.pair, i32)
        %i = toy.first %r#0 : !toy.pair
        toy.return %r#0, %i : !toy.pair, i32
      }";
    let wanted = "toy.func @f(%i: i32 {my.a}, %x: f32 {my.a}, %k: i32) -> (i32, f32, i32) {
        %r:3 = toy.call @f(%i, %x, %k) : (i32, f32, i32) -> (i32, f32, i32)
        toy.return %r#0, %r#1, %r#0 : i32, f32, i32
      }";
    assert_lowers(&own_functions(), text, wanted);
    assert_lowers(&own_functions().partial(), text, wanted);
    let error = lower(&splitting(), text).unwrap_err();
    assert!(error.notes()[0].message().contains("`with_retyped_ops`"), "{error}");
}

#[test]
fn a_retyped_op_must_admit_the_new_types() {
    let text = "func.func @f(%k: !toy.count, %i: i32) {
        toy.jump %k : !toy.count, ^end(%i : i32)
      ^end(%j: i32):
        func.call @f(%k, %j) : (!toy.count, i32) -> ()
        return
      }";
    assert_fails(&types_only().with_retyped_ops(|_, _| true), text, 2, "`hint`");
}

#[test]
fn a_legal_op_is_still_folded_and_erased_if_dead() {
    assert_lowers(
        &nesting().with_legal_ops(|_, _| true),
        "func.func @f(%t: !toy.twice<i32>, %i: i32) -> i32 {
           %dead = toy.head %t : !toy.twice<i32> to i32
           %same = arith.andi %i, %i : i32
           return %same : i32
         }",
        "func.func @f(%t: !toy.twice<i32>, %i: i32) -> i32 { return %i : i32 }",
    );
}

#[test]
fn a_pattern_that_only_asks_for_lowered_values_has_not_matched() {
    let idle = || splitting().with(|r, op: NextOp| r.lowered_parts(op.input(r)).map(drop));
    assert_fails(&idle(), TWO_STEPS, 3, "toy.next: no pattern lowers it");
    assert_eq!(lower(&idle().partial(), TWO_STEPS), lower(&splitting().partial(), TWO_STEPS));
    assert_eq!(
        lower(&idle().with(drop_next), TWO_STEPS),
        lower(&splitting().with(drop_next), TWO_STEPS)
    );
}

#[test]
fn a_pattern_that_only_leaves_dead_ops_is_named() {
    // With some number of them, the limit falls on the erasing of one.
    for count in 1..=2 {
        let litters = splitting().with(move |r, op: NextOp| {
            let parts = r.lowered_parts(op.input(r))?;
            for _ in 0..count {
                arith::muli(parts[0], parts[0]).build(r)?;
            }
            Ok(())
        });
        let text = "func.func @f(%p: !toy.pair) {\n%q = toy.next %p : !toy.pair\nreturn }";
        assert_fails(&litters, text, 2, "`toy.next` is still being rewritten");
    }
}

#[test]
fn ops_that_must_agree_are_named_if_only_one_is_legal() {
    let text = "func.func @f(%n: index, %k: !toy.count) -> !toy.count {
        %r = scf.for %i = %n to %n step %n iter_args(%a = %k) -> !toy.count {
          %b = func.call @f(%n, %a) : (index, !toy.count) -> !toy.count
          scf.yield %b : !toy.count
        }
        return %r : !toy.count
      }";
    for (legal, other) in [
        ("func.func", "func.call"),
        ("func.call", "func.func"),
        ("func.return", "func.func"),
        ("scf.yield", "scf.for"),
    ] {
        for rules in [
            types_only(),
            Lowering::of(&TOY).with_split_type(|_, _: CountType| Ok(vec![Type::I1; 2])),
        ] {
            let lowering =
                rules.with_legal_ops(move |cx, op| op.name(cx).display(cx).to_string() == legal);
            let error = lower(&lowering, text).unwrap_err().to_string();
            assert!(
                error.contains(&format!("`{legal}` keeps the old types and `{other}` takes")),
                "{error}"
            );
        }
    }
}
