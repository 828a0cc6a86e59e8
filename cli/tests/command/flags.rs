//! What each flag does.

use crate::support::*;

#[test]
fn reads_a_file_or_standard_input() {
    assert_eq!(printed(&[], VALID), PRINTED);
    assert_eq!(printed(&["-"], VALID), PRINTED);
    assert_eq!(printed(&[&scratch_file("input.mlir", VALID)], ""), PRINTED);
}

#[test]
fn the_sample_kernel_prints_as_text_that_prints_the_same() {
    let once = printed(&[concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scale.mlir")], "");
    assert!(once.contains("tt.func public @scale(%arg0: !tt.ptr<f32>"), "{once}");
    assert_eq!(printed(&[], &once), once);
}

#[test]
fn one_dash_works_like_two() {
    let generic = printed(&["--mlir-print-op-generic"], VALID);
    assert!(generic.contains(r#""arith.constant"() <{value = 1 : i32}> : () -> i32"#));
    assert_eq!(printed(&["-mlir-print-op-generic"], VALID), generic);
}

#[test]
fn flags_change_how_it_prints() {
    let named = "%0 = arith.constant dense<[1, 2, 3]> : tensor<3xi8> loc(\"x\")";
    let holds = |flags: &[&str], wanted: &str| {
        let text = printed(flags, named);
        assert!(text.contains(wanted), "{text}");
    };
    holds(&["--mlir-print-debuginfo"], "#loc1 = loc(\"x\")");
    holds(&["--mlir-print-debuginfo", "--mlir-print-local-scope"], "tensor<3xi8> loc(\"x\")");
    holds(&["--mlir-use-nameloc-as-prefix"], "%x = arith.constant");
    holds(&["--mlir-elide-elementsattrs-if-larger=2"], "dense_resource<__elided__>");
    holds(&["--mlir-elide-elementsattrs-if-larger", "3"], "dense<[1, 2, 3]>");
}

#[test]
fn an_error_shows_its_line_and_where_the_value_came_from() {
    let error = refusal(&[], INVALID);
    let lines: Vec<_> = error.lines().collect();
    assert!(lines[0].starts_with("<stdin>:2:6: error: arith.addi: operand `lhs` must"), "{error}");
    assert_eq!(lines[1..3], ["%1 = arith.addi %0, %0 : f32", "     ^"]);
    assert_eq!(lines[3], "<stdin>:1:6: note: the value is defined here");
}

#[test]
fn a_misspelt_name_gets_the_nearest() {
    let proposes = |arguments: &[&str], stdin: &str, name: &str| {
        let error = refusal(arguments, stdin);
        assert!(error.contains(&format!("did you mean `{name}`?")), "{error}");
    };
    proposes(&[], "%0 = arith.constnt 1 : i32", "arith.constant");
    proposes(&[], &format!("{VALID}%1 = arith.cmpi sltt, %0, %0 : i32"), "slt");
    proposes(&[], r#"%0 = "arith.constant"() <{valeu = 1 : i32}> : () -> i32"#, "value");
    proposes(&["--mlir-print-op-generik"], VALID, "--mlir-print-op-generic");
}

#[test]
fn unknown_dialects_pass_only_when_allowed() {
    let unknown = "\"my.op\"() : () -> ()";
    assert!(refusal(&[], unknown).contains("belongs to no registered dialect"));
    assert!(printed(&["--allow-unregistered-dialect"], unknown).contains(unknown));
}

#[test]
fn split_parts_are_read_apart_and_keep_their_lines() {
    let both = printed(&["--split-input-file"], &format!("{VALID}// -----\n{VALID}"));
    assert_eq!(both, format!("{PRINTED}// -----\n{PRINTED}"));
    let error = refusal(&["--split-input-file"], &format!("{VALID}// -----\n{INVALID}"));
    assert!(error.starts_with("<stdin>:4:6: error"), "{error}");
}

#[test]
fn expected_errors_must_happen_and_match() {
    let expecting = |text: &str| format!("{INVALID}// expected-error @above {{{{{text}}}}}\n");
    printed(&["--verify-diagnostics"], &expecting("operand `lhs`"));
    refusal(&["--verify-diagnostics"], &expecting("something else"));
    refusal(&["--verify-diagnostics"], &format!("// expected-error @below {{{{x}}}}\n{VALID}"));
}

#[test]
fn lists_its_dialects() {
    assert!(printed(&["--show-dialects"], "").contains("arith,builtin,cf,func"));
}

#[test]
fn passes_run_from_flags_or_a_pipeline() {
    assert_eq!(printed(&["--cse"], VALID), "module {\n}\n\n");
    assert_eq!(printed(&["--pass-pipeline=builtin.module(cse)"], VALID), "module {\n}\n\n");
}

#[test]
fn dumps_and_timings_go_to_standard_error() {
    let outcome = run(&["--symbol-dce", "--mlir-print-ir-after-all", "--mlir-timing"], VALID);
    assert_eq!(outcome.stdout, PRINTED);
    let dump = format!("// -----// IR Dump After symbol-dce //----- //\n{PRINTED}");
    let timings = outcome.stderr.strip_prefix(&dump).unwrap().lines().skip(1);
    let names: Vec<_> = timings.map(|line| line.split_once("%  ").unwrap().1).collect();
    assert_eq!(names, ["reading", "symbol-dce", "writing", "the rest", "total"]);
}

#[test]
fn a_pipeline_has_a_short_flag() {
    assert_eq!(printed(&["-p", "builtin.module(cse)"], VALID), "module {\n}\n\n");
    assert_eq!(printed(&["-p=builtin.module(cse)"], VALID), "module {\n}\n\n");
}

#[test]
fn a_pass_takes_options_after_its_flag() {
    assert_eq!(printed(&["--canonicalize=top-down=false max-iterations=0"], VALID), PRINTED);
    assert!(refusal(&["--canonicalize=topdown"], VALID).contains("did you mean `top-down`?"));
    run(&["--cse=x"], VALID).says("takes no options");
    assert!(printed(&["--canonicalize=help"], "").contains("\n  max-iterations  "));
}

#[test]
fn the_input_can_be_split_at_another_marker() {
    let input = format!("{VALID}// -----\n// next-part\n{VALID}");
    let both = printed(&["--split-input-file=// next"], &input);
    assert_eq!(both, format!("{PRINTED}// -----\n{PRINTED}"));
    assert!(refusal(&["--split-input-file=false"], &input).contains("%0"));
}

#[test]
fn dumps_are_chosen_by_pass() {
    let dumps = |flag: &str| run(&["--symbol-dce", "--cse", flag], VALID).stderr;
    let dump = |title: &str, text: &str| format!("// -----// IR Dump {title} //----- //\n{text}");
    let before_both = dump("Before symbol-dce", PRINTED) + &dump("Before cse", PRINTED);
    assert_eq!(dumps("--mlir-print-ir-before-all"), before_both);
    assert_eq!(dumps("--mlir-print-ir-before=cse,symbol-dce"), before_both);
    assert_eq!(dumps("--mlir-print-ir-before=cse"), dump("Before cse", PRINTED));
    assert_eq!(dumps("--mlir-print-ir-after=cse"), dump("After cse", "module {\n}\n\n"));
    assert!(refusal(&["--mlir-print-ir-after=inlin"], VALID).contains("did you mean `inline`?"));
}

#[test]
fn bytecode_is_told_from_text_by_its_content() {
    let path = scratch_file("bytecode.mlir", "");
    printed(&["--emit-bytecode", "--emit-bytecode-version=0", "-o", &path], VALID);
    assert!(std::fs::read(&path).unwrap().starts_with(b"ML\xEFR\x01"));
    assert_eq!(printed(&[&path], ""), PRINTED);
}

#[test]
fn help_is_grouped_and_short() {
    let help = printed(&["--help"], "");
    let titles: Vec<_> = help.lines().filter(|line| line.ends_with(':')).collect();
    assert_eq!(titles[1..], ["Input:", "Transformations:", "Output:", "About:"]);
    assert!(help.lines().count() <= 45 && help.lines().all(|line| line.len() <= 100), "{help}");
    assert_eq!(printed(&["-h"], ""), help);
}

#[test]
fn flags_that_cannot_work_together_are_refused() {
    let parts = format!("{VALID}// -----\n{VALID}");
    run(&["--split-input-file", "--emit-bytecode"], parts).says("has 2 parts");
    run(&["--extract-kernels", "--verify-diagnostics"], "").says("neither");
    run(&["--emit-bytecode-version=0"], "").says("needs `--emit-bytecode`");
}

#[test]
fn an_expectation_can_hold_a_regex() {
    let expecting = |text: &str| format!("{INVALID}// expected-error-re @-1 {{{{{text}}}}}\n");
    printed(&["--verify-diagnostics"], &expecting("operand `{{[lr]}}hs`"));
    refusal(&["--verify-diagnostics"], &expecting("operand `[lr]hs`"));
}

#[test]
fn errors_have_no_colour_in_a_pipe() {
    assert!(!refusal(&[], INVALID).contains('\x1B'));
}
