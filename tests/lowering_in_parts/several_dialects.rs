//! One dialect that is lowered through another.

use super::*;

fn through_mid() -> Lowering<'static> {
    Lowering::of(&mid::DIALECT)
        .with_dialect(&TOY)
        .with_type(|cx, _: CountType| mid::WordType.intern(cx))
        .with(|r, op: NextOp| {
            let input = r.lowered(op.input(r))?;
            let doubled = mid::double(input).build(r)?;
            r.replace(op, &[doubled])
        })
}

const BOTH_DIALECTS: &str =
    "func.func @f(%k: !toy.count, %w: !mid.word) -> (!toy.count, !mid.word) {
  %next = toy.next %k : !toy.count
  %double = mid.double %w : !mid.word
  return %next, %double : !toy.count, !mid.word
}";

#[test]
fn one_dialect_is_lowered_through_another() {
    let lowering = through_mid().with_type(|_, _: mid::WordType| Ok(Type::I64)).with(
        |r, op: mid::DoubleOp| {
            let input = r.lowered(op.input(r))?;
            let sum = arith::addi(input, input).build(r)?;
            r.replace(op, &[sum])
        },
    );
    assert_lowers(
        &lowering,
        BOTH_DIALECTS,
        "func.func @f(%k: i64, %w: i64) -> (i64, i64) {
           %next = arith.addi %k, %k : i64
           %double = arith.addi %w, %w : i64
           return %next, %double : i64, i64
         }",
    );
}

#[test]
fn each_of_the_dialects_must_go() {
    assert_fails(&through_mid(), BOTH_DIALECTS, 1, "no rule lowers the type `!mid.word`");
    let without_pattern = through_mid().with_type(|_, _: mid::WordType| Ok(Type::I64));
    assert_fails(&without_pattern, BOTH_DIALECTS, 2, "no pattern lowers it");
}

#[test]
fn rules_that_lead_in_a_circle_are_an_error() {
    let circle = through_mid().with_type(|cx, _: mid::WordType| CountType.intern(cx));
    let text = "func.func private @f(!toy.count)";
    assert_fails(&circle, text, 1, "the rules do not come to an end for `!toy.count`");
}
