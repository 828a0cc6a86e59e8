//! Canonicalization never changes what a function of arith ops returns, as judged by a model that
//! shares no arithmetic with the folds. The interpreter computes the same as that model.

mod floats;
mod integers;
#[cfg(feature = "run")]
mod interpreter;
mod model;
mod program;
mod small_floats;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use smalti::dialects::func::FuncOp;
use smalti::prelude::*;

use self::model::{Datum, Element};
use self::program::{Family, Program};

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn tapes(length: usize) -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(any::<u32>(), length)
}

/// Where the function returned a value, it returns the same afterwards. With `must_fold`, nothing
/// but constants is left either, unless a result was undefined.
fn check(mut program: Program, must_fold: bool) -> Result<(), TestCaseError> {
    let (cx, text) = (&mut smalti::context(), program.text());
    let fail = |error| TestCaseError::fail(format!("{error}\n{text}"));
    let module = smalti::parse_module(cx, &text).map_err(fail)?;
    let function = module.walk(cx, WalkOrder::Pre).find(|op| op.is::<FuncOp>(cx)).unwrap();
    let trials: Vec<_> =
        (0..if must_fold { 3 } else { 12 }).map(|n| (program.inputs(), n % 3)).collect();
    let run = |cx: &Context| -> Vec<Option<Datum>> {
        trials.iter().flat_map(|(inputs, lane)| model::run(cx, function, inputs, *lane)).collect()
    };

    let before = run(cx);
    #[cfg(feature = "run")]
    for (inputs, lane) in trials.iter().take(3) {
        interpreter::check(cx, function, inputs, *lane)?;
    }
    smalti::passes::canonicalize(cx, *module).map_err(fail)?;
    module.verify(cx).map_err(fail)?;
    let after = module.display(cx);
    for (was, is) in before.iter().zip(run(cx)).filter(|(was, _)| was.is_some()) {
        prop_assert_eq!(was, &is, "{}\nbecame\n{}\non {:?}", text, after, trials);
    }
    if must_fold && before.iter().all(Option::is_some) {
        let mut operands = function.walk(cx, WalkOrder::Pre).flat_map(|op| op.operands(cx));
        prop_assert!(operands.all(|value| value.constant(cx).is_some()), "not folded:\n{}", after);
    }
    Ok(())
}

fn integer_types() -> impl Strategy<Value = Element> {
    prop::sample::select(&[1, 2, 7, 8, 32, 63, 64, 65, 127, 128, 129, 200])
        .prop_map(Element::Integer)
}

fn float_types() -> impl Strategy<Value = Element> {
    prop::sample::select(floats::KINDS).prop_map(Element::Float)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn integer_constants_fold(tape in tapes(80), ty in integer_types()) {
        check(Program::of_constants(tape, &[ty], Family::Integer), true)?;
    }

    #[test]
    fn float_constants_fold(tape in tapes(80), ty in float_types()) {
        check(Program::of_constants(tape, &[ty], Family::Float), true)?;
    }

    #[test]
    fn casts_of_constants_keep_their_value(
        tape in tapes(80),
        types in [integer_types().boxed(), integer_types().boxed(), float_types().boxed(), float_types().boxed()],
    ) {
        check(Program::of_constants(tape, &types, Family::Cast), false)?;
    }

    #[test]
    fn integer_chains_keep_their_value(tape in tapes(200)) {
        check(Program::chain(tape, &[1, 4, 8].map(Element::Integer), Family::Integer), false)?;
    }

    #[test]
    fn float_chains_keep_their_value(tape in tapes(200), ty in float_types()) {
        check(Program::chain(tape, &[ty], Family::Float), false)?;
    }

    #[test]
    fn chains_of_casts_keep_their_value(tape in tapes(200)) {
        use smalti::FloatKind::{F8E5M2, F16, F32};
        let integers = [4, 8, 16, 32].map(Element::Integer);
        let types = [&integers[..], &[F8E5M2, F16, F32].map(Element::Float), &[Element::Index]];
        check(Program::chain(tape, &types.concat(), Family::Cast), false)?;
    }
}
