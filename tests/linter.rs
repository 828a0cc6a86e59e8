//! The example of a linter outside smalti.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/linter/main.rs"]
mod example;

use std::process::ExitCode;

const ROWS: &str = include_str!("../examples/linter/rows.mlir");

/// The status, and what was written to standard error.
fn tt_lint(flags: &[&str], input: &str) -> (ExitCode, String) {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let status = example::tool().run(flags, &mut input.as_bytes(), &mut output, &mut errors);
    (status, String::from_utf8(errors).unwrap())
}

#[test]
fn the_sample_gives_the_warning_that_it_expects() {
    let outcome = tt_lint(&["--lint-alignment", "--verify-diagnostics"], ROWS);
    assert_eq!(outcome, (ExitCode::SUCCESS, String::new()));
}

#[test]
fn a_stride_that_keeps_the_alignment_gives_none() {
    let aligned = ROWS.replace("dense<66>", "dense<68>");
    assert_eq!(tt_lint(&["--lint-alignment"], &aligned), (ExitCode::SUCCESS, String::new()));
    assert_eq!(
        tt_lint(&["--lint-alignment", "--verify-diagnostics"], &aligned).0,
        ExitCode::FAILURE
    );
}

#[test]
fn the_option_sets_what_is_asked_for() {
    assert_eq!(tt_lint(&["--lint-alignment=bytes=8"], ROWS), (ExitCode::SUCCESS, String::new()));

    let (status, errors) =
        tt_lint(&["--pass-pipeline=builtin.module(lint-alignment{bytes=32})"], ROWS);
    assert_eq!(status, ExitCode::SUCCESS);
    assert!(
        errors.contains("`%target` is known to start at a multiple of 16, not of 32"),
        "{errors}"
    );

    let (status, errors) = tt_lint(&["--lint-alignment=bytes=12"], ROWS);
    assert_eq!(status, ExitCode::FAILURE);
    assert!(errors.contains("must be a power of two, but is 12"), "{errors}");
}
