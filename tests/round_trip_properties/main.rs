//! Whatever is printed or written reads back as something equal.

mod affine;
mod attributes;
mod bytecode;
mod generator;
mod locations;
mod modules;
mod types;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use smalti::affine::AffineMap;
use smalti::{Attr, AttrKind, Equivalence, Print, PrintOptions};

use self::generator::{Generator, context, tapes};

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_type_reads_back(tape in tapes(80)) {
        let mut generator = Generator::new(tape);
        let (ty, cx) = (generator.ty(3), &mut generator.cx);
        let text = ty.display(cx).to_string();
        prop_assert_eq!(smalti::parse_type(cx, &text), Ok(ty), "{}", text);
    }

    #[test]
    fn an_attribute_reads_back(tape in tapes(80)) {
        let mut generator = Generator::new(tape);
        let (attr, cx) = (generator.attr(3), &mut generator.cx);
        let text = attr.display(cx).to_string();
        prop_assert_eq!(smalti::parse_attr(cx, &text), Ok(attr), "{}", text);
    }

    #[test]
    fn an_affine_map_keeps_its_value_though_sums_regroup(
        tape in tapes(120),
        point in prop::array::uniform3(-50..50i64),
    ) {
        let mut generator = Generator::new(tape);
        let ((expr, value), cx) = (generator.affine_tree(5, point), &mut generator.cx);
        let map = AttrKind::AffineMap(AffineMap::new(cx, 2, 1, &[expr]).unwrap());
        let text = Attr::new(cx, map).unwrap().display(cx).to_string();
        let read = smalti::parse_attr(cx, &text).unwrap();
        let AttrKind::AffineMap(read) = read.kind(cx) else { panic!("{text}") };
        prop_assert_eq!(affine::value_at(cx, read.results()[0], point), value, "{}", text);
    }

    #[test]
    fn a_location_reads_back(tape in tapes(80)) {
        let mut generator = Generator::new(tape);
        let (location, cx) = (generator.location(4), &mut generator.cx);
        let text = location.display(cx).to_string();
        let attr = Attr::new(cx, AttrKind::Location(location)).unwrap();
        prop_assert_eq!(smalti::parse_attr(cx, &text), Ok(attr), "{}", text);
    }
}

fn check_module(
    tape: Vec<u32>,
    options: PrintOptions,
    locations: Equivalence,
) -> Result<(), TestCaseError> {
    let mut generator = Generator::new(tape);
    let (module, cx) = (generator.module(), &mut generator.cx);
    let options = options.locations(locations == Equivalence::new());
    let text = module.display_with(cx, options).to_string();
    let fail = |error| TestCaseError::fail(format!("{error}\n{text}"));
    module.verify(cx).map_err(fail)?;

    let read = smalti::parse_module(cx, &text).map_err(fail)?;
    let again = read.display_with(cx, options);
    prop_assert!(read.is_equivalent(cx, module, locations), "{}\nreads as\n{}", text, again);

    // A new context has met nothing before, and numbers what it meets in another order.
    let cx = &mut context();
    let read = smalti::parse_module(cx, &text).map_err(fail)?;
    let again = read.display_with(cx, options).to_string();
    prop_assert!(again == text, "{}\nprints again as\n{}", text, again);
    Ok(())
}

fn location_choices() -> impl Strategy<Value = Equivalence> {
    prop::sample::select(vec![Equivalence::new().ignore_locations(true), Equivalence::new()])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_module_reads_back_from_custom_form(tape in tapes(1200), locations in location_choices()) {
        check_module(tape, PrintOptions::new(), locations)?;
    }

    #[test]
    fn a_module_reads_back_from_generic_form(tape in tapes(1200), locations in location_choices()) {
        check_module(tape, PrintOptions::new().generic(true), locations)?;
    }

    #[test]
    fn a_module_reads_back_without_aliases(tape in tapes(1200), locations in location_choices()) {
        check_module(tape, PrintOptions::new().local_scope(true), locations)?;
    }

    #[test]
    fn a_module_reads_back_with_values_named_after_locations(tape in tapes(1200)) {
        check_module(tape, PrintOptions::new().names_from_locations(true), Equivalence::new())?;
    }
}
