//! The generator finds faults that are planted in a dialect, and reports each in a few ops.

mod dialect;
mod refusals;
mod round_trip;

use smalti::passes::canonicalize;
use smalti::prelude::*;
use smalti::testing::proptest::prelude::*;
use smalti::testing::proptest::strategy::ValueTree;
use smalti::testing::proptest::test_runner::TestRunner;
use smalti::testing::{Failure, Generator};

use self::dialect::{Fault, context, meanings, plant};

fn generator() -> Generator {
    Generator::new(&context(), ["toy"]).unwrap().meanings(meanings())
}

/// The message, after checking that the module is small.
fn found(verdict: Result<(), Failure>) -> String {
    let failure = verdict.expect_err("the fault is not found");
    let cx = &mut context();
    let text = failure.module().unwrap().to_owned();
    // The fault may be in the printer of a type, which even the generic form uses.
    let count = smalti::parse_module(cx, &text).unwrap().walk(cx, WalkOrder::Pre).count();
    assert!(count <= 10, "{failure}");
    failure.to_string()
}

fn miscompiled(fault: Fault) -> String {
    plant(fault);
    found(generator().cases(5000).check_pass(canonicalize))
}

fn misprinted(fault: Fault) -> String {
    plant(fault);
    found(generator().cases(2000).check_round_trips())
}

#[test]
fn the_sound_dialect_passes() -> Result<(), Failure> {
    let generator = generator().cases(100);
    assert_eq!(generator.missing_ops(), [""; 0]);
    generator.check_round_trips()?;
    generator.check_pass(canonicalize)
}

#[test]
fn a_fold_of_constants_that_is_wrong_only_for_negative_ones() {
    let report = miscompiled(Fault::ShiftsInZeros);
    assert!(report.contains("toy.shift") && report.contains("result #0 was -"), "{report}");
}

#[test]
fn an_identity_on_the_wrong_side() {
    let report = miscompiled(Fault::ZeroMinusXIsX);
    assert!(report.contains("toy.constant 0") && report.contains("%arg0 = "), "{report}");
}

#[test]
fn a_pattern_of_two_ops_that_keeps_the_wrong_operand() {
    let report = miscompiled(Fault::SumMinusBIsB);
    assert!(report.contains("toy.add") && report.contains("toy.sub"), "{report}");
}

#[test]
fn a_pattern_that_is_wrong_only_on_overflow() {
    let report = miscompiled(Fault::ShiftsCancel);
    assert_eq!(
        report.split("smallest").last().unwrap().matches("toy.shift").count(),
        2,
        "{report}"
    );
}

#[test]
fn a_fold_of_an_op_with_a_region() {
    assert!(miscompiled(Fault::BodiesDoNothing).contains("toy.apply"));
}

#[test]
fn a_type_that_forgets_a_field() {
    let report = misprinted(Fault::TypeLosesSign);
    assert!(report.contains("the custom form changes"), "{report}");
    assert!(
        report.contains(
            "- !toy.int<8>, whose fields are [8, 1]\n+ !toy.int<8>, whose fields are [8, 0]"
        ),
        "{report}"
    );
}

#[test]
fn an_op_that_forgets_its_attributes() {
    let report = misprinted(Fault::OpLosesAttributes);
    assert!(report.contains("toy.sub: the custom form changes the attribute `any."), "{report}");
}

#[test]
fn an_op_that_swaps_its_operands() {
    let report = misprinted(Fault::OpSwapsOperands);
    assert!(report.contains("toy.sub: the custom form changes operand #0"), "{report}");
}

#[test]
fn a_pass_that_panics_or_breaks_the_ir_is_reported_like_any_other() {
    let is_shift = |cx: &Context, op: Op| op.is::<dialect::ShiftOp>(cx);
    let report = found(generator().check_pass(|cx, module| {
        assert!(!module.walk(cx, WalkOrder::Pre).any(|op| is_shift(cx, op)), "no shifts, please");
        Ok(())
    }));
    assert!(report.starts_with("the pass panics: no shifts, please"), "{report}");

    let report = found(generator().check_pass(|cx, module| {
        let shift = module.walk(cx, WalkOrder::Pre).find(|&op| is_shift(cx, op));
        shift.map_or(Ok(()), |op| op.set_attr(cx, "by", 99))
    }));
    assert!(report.starts_with("the pass leaves invalid IR"), "{report}");
}

#[test]
fn a_seed_gives_the_same_module_whatever_was_generated_before() {
    let texts = |generator: &Generator| {
        let (modules, runner) = (generator.modules(), &mut TestRunner::deterministic());
        (0..10)
            .map(|_| format!("{:?}", modules.new_tree(runner).unwrap().current()))
            .collect::<Vec<_>>()
    };
    let used = generator();
    used.clone().cases(20).check_round_trips().unwrap();
    assert_eq!(texts(&used), texts(&generator()));
}

#[test]
fn a_type_shrinks() {
    let verdict = TestRunner::deterministic().run(&generator().types(), |sample| {
        let (cx, ty) = sample.into_parts();
        prop_assert!(!ty.is_memref(&cx));
        Ok(())
    });
    let report = verdict.unwrap_err().to_string();
    assert!(report.ends_with("memref<i32>") || report.ends_with("memref<*xi32>"), "{report}");
}

#[test]
fn inputs_keep_to_the_values_that_a_type_has() {
    // Shifting left and back loses only the highest bits.
    let text = "func.func @f(%x: !toy.int<8>) -> !toy.int<8> {
      %0 = toy.shift %x by 8 : !toy.int<8>
      %1 = toy.shift %0 by -8 : !toy.int<8>
      return %1 : !toy.int<8>
    }";
    plant(Fault::ShiftsCancel);
    let check = |generator: Generator| generator.programs_in(text)?[0].check_pass(canonicalize);
    assert!(check(generator()).is_err());
    check(generator().with_inputs(|ty: &dialect::IntType, bits| bits % (1 << ty.width))).unwrap();
}
