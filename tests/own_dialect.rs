//! The example of a dialect outside smalti, and its tutorial.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/own_dialect/main.rs"]
mod example;

use example::lower::lower_fixed;
use example::meanings::meanings;
use smalti::testing::Generator;

const ORBIT: &str = include_str!("../examples/own_dialect/orbit.mlir");
const LOWERED: &str = include_str!("../examples/own_dialect/orbit.out.mlir");

#[test]
fn the_lowered_sample_needs_no_dialect_of_its_own() {
    smalti::parse_module(&mut smalti::context(), LOWERED).unwrap();
}

#[test]
fn the_sample_computes_the_same_before_and_after_lowering() -> smalti::Result<()> {
    let cx = &mut example::context();
    let module = smalti::parse_module(cx, ORBIT)?;
    let c: Vec<i32> = (0..128).map(|lane| 75 * lane - 8192).collect();
    let (mut before, mut after) = (vec![0; 128], vec![0; 128]);

    smalti::run::triton(cx, module).meanings(meanings()).run((&c, &mut before, 10))?;
    lower_fixed(cx, *module)?;
    smalti::run::triton(cx, module).run((&c, &mut after, 10))?;
    assert_eq!(before, after);

    let orbit = |&c: &i32| (0..10).fold(c, |z, _| (((z * z) >> 12) + c).clamp(-8192, 8192));
    assert_eq!(before, c.iter().map(orbit).collect::<Vec<_>>());
    Ok(())
}

#[test]
fn generated_modules_survive_every_form() -> smalti::Result<()> {
    let generator = Generator::new(&example::context(), ["fixed"])?;
    assert!(generator.missing_ops().is_empty());
    Ok(generator.check_round_trips()?)
}

#[test]
fn generated_programs_compute_the_same_after_lowering() -> smalti::Result<()> {
    let generator = Generator::new(&example::context(), ["fixed"])?.meanings(meanings());
    Ok(generator.check_pass(lower_fixed)?)
}

#[test]
fn generated_programs_compute_the_same_after_canonicalizing() -> smalti::Result<()> {
    let generator = Generator::new(&example::context(), ["fixed"])?.meanings(meanings());
    Ok(generator.check_pass(smalti::passes::canonicalize)?)
}

/// The blocks marked `rust` are compiled as they stand. Those marked `rs` and `mlir` are quotations.
#[test]
fn the_tutorial_quotes_the_example() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let sources = [
        include_str!("../examples/own_dialect/fixed.rs"),
        include_str!("../examples/own_dialect/lower.rs"),
        include_str!("../examples/own_dialect/main.rs"),
        include_str!("../examples/own_dialect/meanings.rs"),
        include_str!("own_dialect.rs"),
        ORBIT,
        LOWERED,
    ];
    let example = unindented(&sources.concat());
    let blocks = include_str!("../docs/own-dialect.md").split("```").skip(1).step_by(2);
    let of_tests =
        include_str!("../docs/testing.md").split("```").filter(|block| block.starts_with("rs"));
    let quotations: Vec<_> = blocks
        .chain(of_tests)
        .filter_map(|block| block.strip_prefix("rs").or(block.strip_prefix("mlir")))
        .collect();
    assert!(!quotations.is_empty());
    for quotation in quotations {
        assert!(example.contains(&unindented(quotation)), "not in the example: {quotation}");
    }
}
