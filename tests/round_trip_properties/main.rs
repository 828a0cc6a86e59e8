//! Whatever is generated reads back as something equal.

mod affine;
mod bytecode;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use smalti::Equivalence;
use smalti::prelude::*;
use smalti::testing::{Failure, Generator, Sample};

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A context that knows our dialects, and keeps all others.
fn context() -> Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    cx
}

/// Of all that the builtin syntax has a rule for: functions, blocks, constants and unregistered ops.
fn core() -> Generator {
    Generator::new(&context(), ["builtin", "func", "cf", "arith.constant"]).unwrap()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_type_reads_back(sample in core().types()) {
        let (mut cx, ty) = sample.into_parts();
        let text = ty.display(&cx).to_string();
        prop_assert_eq!(smalti::parse_type(&mut cx, &text), Ok(ty), "{}", text);
    }

    #[test]
    fn an_attribute_reads_back(sample in core().attributes()) {
        let (mut cx, attr) = sample.into_parts();
        let text = attr.display(&cx).to_string();
        prop_assert_eq!(smalti::parse_attr(&mut cx, &text), Ok(attr), "{}", text);
    }
}

/// For the options that are no form of their own, and so are not part of a round trip.
fn check_options(sample: Sample<ModuleOp>, options: PrintOptions) -> Result<(), TestCaseError> {
    let (mut cx, module) = sample.into_parts();
    let (cx, options) = (&mut cx, options.locations(true));
    let text = module.display_with(cx, options).to_string();
    let fail = |error| TestCaseError::fail(format!("{error}\n{text}"));

    let read = smalti::parse_module(cx, &text).map_err(fail)?;
    let again = read.display_with(cx, options);
    prop_assert!(
        read.is_equivalent(cx, *module, Equivalence::new()),
        "{}\nreads as\n{}",
        text,
        again
    );

    // A new context has met nothing before, and numbers what it meets in another order.
    let cx = &mut context();
    let read = smalti::parse_module(cx, &text).map_err(fail)?;
    let again = read.display_with(cx, options).to_string();
    prop_assert!(again == text, "{}\nprints again as\n{}", text, again);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_module_prints_the_same_again(sample in core().modules()) {
        check_options(sample, PrintOptions::new())?;
    }

    #[test]
    fn a_module_reads_back_without_aliases(sample in core().modules()) {
        check_options(sample, PrintOptions::new().local_scope(true))?;
    }

    #[test]
    fn a_module_reads_back_with_values_named_after_locations(sample in core().modules()) {
        check_options(sample, PrintOptions::new().names_from_locations(true))?;
    }
}

#[test]
fn the_core_reads_back_from_every_form() -> Result<(), Failure> {
    core().cases(200).check_round_trips()
}
