//! How the command shows diagnostics, and holds them against comments.

use std::process::ExitCode;

use smalti::passes::Pass;
use smalti::prelude::*;

use crate::broken;

/// Whether it succeeded, its output, and its errors. `--lint` warns of each constant.
fn run(arguments: &[&str], input: &str) -> (bool, String, String) {
    let lint = Pass::new("lint", "", |cx, root| {
        for op in root.walk(cx, WalkOrder::Pre).filter(|op| op.results(cx).len() == 1) {
            cx.emit(op.warning(cx, "a magic number"));
        }
        cx.emit(Diagnostic::new("done").with_severity(smalti::Severity::Remark));
        Ok(())
    });
    let ruin =
        Pass::new("ruin", "", |cx, root| root.walk(cx, WalkOrder::Post).next().unwrap().erase(cx));
    let show = Pass::new("show", "", |cx, root| {
        cx.emit(Diagnostic::new("a\nb\r\x1B[2J\n").with_severity(smalti::Severity::Remark));
        root.verify(cx)
    });
    let tool = smalti::opt::Tool::new("opt", "", smalti::context);
    let tool = tool.with_pass(lint).with_pass(ruin).with_pass(show);
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let status = tool.run(arguments, &mut input.as_bytes(), &mut output, &mut errors);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status == ExitCode::SUCCESS, text(output), text(errors))
}

const CONSTANT: &str = "%0 = arith.constant 1 : i32\n";
const DONE: &str = "// expected-remark @unknown {{done}}\n";

#[test]
fn warnings_and_remarks_are_shown_and_the_run_succeeds() {
    let (succeeded, output, errors) = run(&["--lint"], CONSTANT);
    assert!(succeeded && output.contains("arith.constant"));
    let warning = "<stdin>:1:6: warning: arith.constant: a magic number";
    assert_eq!(errors, format!("{warning}\n{CONSTANT}     ^\nopt: remark: done\n"));
}

#[test]
fn all_errors_of_reading_come_before_its_warnings() {
    let input =
        format!("{{-# external_resources: {{ a: {{}} }} #-}}\n{}{}", broken("f"), broken("g"));
    let (succeeded, output, errors) = run(&[], &input);
    assert!(!succeeded && output.is_empty());
    let headlines =
        errors.lines().filter(|line| line.starts_with('<') && !line.contains(" note: "));
    let heads: Vec<_> =
        headlines.map(|line| line.split(": ").take(2).collect::<Vec<_>>()).collect();
    assert_eq!(
        heads,
        [["<stdin>:3:2", "error"], ["<stdin>:6:2", "error"], ["<stdin>:1:27", "warning"]]
    );
}

#[test]
fn a_range_is_underlined() {
    let (_, _, errors) = run(&[], "%0 = arith.constant 300 : i8");
    assert!(errors.ends_with("300 : i8\n                    ^~~\n"), "{errors}");
    for range in ["1:3 to 0:0", "1:3 to :1", "1:4294967295 to 4294967295:1", "1"] {
        let (_, _, errors) = run(&[], &format!("func.return loc(\"<stdin>\":{range})"));
        assert!(errors.contains("^\n") && !errors.contains('~'), "{errors}");
    }
}

#[test]
fn each_severity_must_be_expected_as_itself() {
    let check = |comment: &str| {
        run(&["--lint", "--verify-diagnostics"], &format!("{DONE}// {comment}\n{CONSTANT}"))
    };
    let (succeeded, output, errors) = check("expected-warning @+1 {{magic}}");
    assert!(succeeded && output.contains("arith.constant") && errors.is_empty(), "{errors}");
    let (succeeded, _, errors) = check("expected-error @+1 {{magic}}");
    assert!(
        !succeeded && errors.contains("unexpected warning") && errors.contains("did not occur")
    );
}

#[test]
fn one_part_can_expect_many_errors() {
    let expecting = broken("f").replace("\n return", "\n// expected-error @below {{}}\n return");
    assert_eq!(run(&["--verify-diagnostics"], &expecting.repeat(50)), (true, "".into(), "".into()));
    let (succeeded, _, errors) = run(&["--verify-diagnostics"], &(expecting + &broken("g")));
    assert!(!succeeded && errors.starts_with("<stdin>:6:2: error: unexpected error"), "{errors}");
}

#[test]
fn only_expected_passes_over_the_rest() {
    let succeeds = |input: &str| run(&["--lint", "--verify-diagnostics=only-expected"], input).0;
    assert!(succeeds(&format!("{DONE}{CONSTANT}")));
    assert!(succeeds(&broken("f")));
    assert!(!succeeds(&format!("{DONE}{}", broken("f"))));
    assert!(!run(&["--lint", "--verify-diagnostics=all"], &format!("{DONE}{CONSTANT}")).0);
}

#[test]
fn the_ir_that_a_pass_broke_is_shown_in_generic_form() {
    let input = "func.func @f() { return }";
    for flag in ["--mlir-print-ir-after-failure", "--mlir-print-ir-after=ruin"] {
        let (succeeded, _, errors) = run(&["--cse", "--ruin", flag], input);
        let dump = "// -----// IR Dump After ruin Failed //----- //\n\"builtin.module\"() ({";
        assert!(!succeeded && errors.starts_with(dump), "{errors}");
    }
    assert_eq!(run(&["--cse", "--mlir-print-ir-after-failure"], input).2, "");
    // Here it erases the module itself.
    let (succeeded, _, errors) = run(&["--ruin", "--mlir-print-ir-after-failure"], "");
    assert!(!succeeded && !errors.contains("IR Dump"), "{errors}");
}

#[test]
fn equal_remarks_are_expected_one_by_one() {
    assert!(run(&["--lint", "--lint", "--verify-diagnostics"], &DONE.repeat(2)).0);
    assert!(!run(&["--lint", "--verify-diagnostics"], &DONE.repeat(2)).0);
}

#[test]
fn the_lines_of_a_message_are_kept_and_other_control_characters_are_not() {
    assert_eq!(run(&["--show"], "").2, "opt: remark: a\n  b\u{FFFD}\u{FFFD}[2J\n");
}

#[test]
fn an_exponent_without_a_point_gets_the_float_that_was_meant() {
    for (text, advice) in [
        ("%0 = arith.constant 1e-3 : f32", Some("1.0e-3")),
        ("%0 = arith.constant -25E3 : f32", Some("-25.0E3")),
        ("%0 = arith.constant dense<[1.0, 1e+3]> : tensor<2xf32>", Some("1.0e+3")),
        ("module attributes {a.b = 1e-3 : f32} {}", Some("1.0e-3")),
        ("module attributes {a.b = array<f32: -1e-3>} {}", Some("-1.0e-3")),
        ("module attributes {a.b = array<f32: -1>} {}", Some("-1.0")),
        ("module attributes {a.b = 1 e3} {}", None),
        ("module attributes {a.b = 1.0e3e3} {}", None),
    ] {
        let (succeeded, _, errors) = run(&[], text);
        assert!(!succeeded && errors.starts_with("<stdin>:1:"), "{errors}");
        let given: Vec<_> =
            errors.split("write `").skip(1).filter_map(|rest| rest.split('`').next()).collect();
        assert_eq!(given, Vec::from_iter(advice), "{errors}");
    }
}
