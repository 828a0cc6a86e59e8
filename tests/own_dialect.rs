//! The example of a dialect outside smalti, and its tutorial.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/own_dialect/main.rs"]
mod example;

use std::process::ExitCode;

use example::lower::lower_fixed;
use example::meanings::meanings;

const ORBIT: &str = include_str!("../examples/own_dialect/orbit.mlir");
const LOWERED: &str = include_str!("../examples/own_dialect/orbit.out.mlir");

fn my_opt(flags: &str, input: impl AsRef<[u8]>) -> Vec<u8> {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let flags = flags.split_whitespace();
    let status = example::tool().run(flags, &mut input.as_ref(), &mut output, &mut errors);
    assert_eq!(status, ExitCode::SUCCESS, "{}", String::from_utf8_lossy(&errors));
    output
}

fn printed(flags: &str, input: impl AsRef<[u8]>) -> String {
    String::from_utf8(my_opt(flags, input)).unwrap().trim_end().to_owned()
}

#[test]
fn the_sample_lowers_to_a_kernel_without_the_dialect() {
    assert_eq!(printed("--canonicalize --lower-fixed --cse", ORBIT), LOWERED.trim_end());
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
fn the_dialect_survives_every_form() {
    let custom = printed("", ORBIT);
    assert!(custom.contains("<-2 to 2> : !fixed.block<128, 12>"), "{custom}");
    for flags in ["", "--mlir-print-op-generic", "--emit-bytecode"] {
        assert_eq!(printed("", my_opt(flags, ORBIT)), custom, "{flags}");
    }
}

/// A function that moves the point from 8 to `middle`, and on to `last`.
fn rescales(middle: u8, last: u8) -> String {
    let [a, b, c] = [8, middle, last].map(|fraction| format!("!fixed.block<4, {fraction}>"));
    format!(
        "func.func @f(%a: {a}) -> {c} {{
           %b = fixed.rescale %a : {a} to {b}
           %c = fixed.rescale %b : {b} to {c}
           return %c : {c}
         }}"
    )
}

#[test]
fn rescales_merge_only_where_nothing_is_lost() {
    for (middle, last, left) in [(8, 8, 0), (8, 4, 1), (6, 4, 1), (9, 12, 1), (4, 8, 2), (12, 8, 2)]
    {
        let output = printed("--canonicalize", rescales(middle, last));
        assert_eq!(output.matches("fixed.rescale").count(), left, "{output}");
    }
}

#[test]
fn more_fraction_bits_are_a_shift_to_the_left() {
    let output = printed("--canonicalize --lower-fixed", rescales(9, 11));
    assert!(output.contains("dense<3>") && output.contains("arith.shli %arg0, %cst"), "{output}");
}

#[test]
fn mistakes_are_reported() {
    my_opt(
        "--split-input-file --verify-diagnostics",
        include_str!("data/own-dialect-invalid.mlir"),
    );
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
    let quotations: Vec<_> = blocks
        .filter_map(|block| block.strip_prefix("rs").or(block.strip_prefix("mlir")))
        .collect();
    assert!(!quotations.is_empty());
    for quotation in quotations {
        assert!(example.contains(&unindented(quotation)), "not in the example: {quotation}");
    }
}
