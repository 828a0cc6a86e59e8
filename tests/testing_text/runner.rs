use crate::support::Folder;

const VALID: &str = "\n%unused = arith.constant 7 : i32\n";
const INVALID: &str = "\n%0 = arith.constant 7 : i32\n%1 = arith.addf %0, %0 : i32\n";

fn run(comments: &str, ir: &str) -> Result<(), String> {
    Folder::with(&[("test.mlir", &format!("{comments}{ir}"))]).run(false)
}

#[track_caller]
fn assert_fails(comments: &str, ir: &str, message: &str) {
    let error = run(comments, ir).expect_err(comments);
    assert!(error.contains(message) && error.contains("test.mlir:"), "{comments}: {error}");
}

#[test]
fn each_form_of_command_carries_the_output() {
    for command in [
        "my-opt %s | FileCheck %s",
        "my-opt < '%s' | my-opt|FileCheck \"%s\"",
        "my-opt %s \\\n// RUN: | FileCheck \\\n// RUN: %s",
        "my-opt %s --emit-bytecode -o %t.bc && my-opt %t.bc | FileCheck %S/test.mlir",
        "my-opt %s > %t\n// RUN: echo more >> %t\n// RUN: FileCheck %s --input-file %t",
        "my-opt %s --cse --mlir-print-ir-before-all 2>&1 >/dev/null | FileCheck %s",
        "my-opt %s --cse --mlir-print-ir-before-all 2>%t && cat %t | FileCheck %s",
        "echo '%%c7_i32 =' arith.constant\\ 7 | not not FileCheck %s",
    ] {
        let test = |value| format!("// RUN: {command}\n// CHECK: %c7_i32 = arith.constant {value}");
        run(&test(7), VALID).unwrap();
        assert_fails(&test(8), VALID, "is not found");
    }
}

#[test]
fn crlf_and_a_byte_order_mark_change_nothing() {
    let test = "\u{FEFF}// RUN: my-opt %s \\\r\n// RUN: | FileCheck %s\r\n// CHECK: : i32{{$}}\r\n";
    run(test, &VALID.replace('\n', "\r\n")).unwrap();
    assert_fails(&test.replace('\n', ""), VALID, "LF or CRLF");
}

#[test]
fn any_command_of_a_pipe_fails_it() {
    assert_fails(
        "// RUN: my-opt %s 2>&1 | FileCheck %s\n// CHECK: error",
        INVALID,
        "`my-opt` failed",
    );
}

#[test]
fn not_and_xfail_expect_a_verdict_of_no() {
    run("// RUN: not my-opt %s 2>&1 | FileCheck %s\n// CHECK: :[[@LINE+2]]:{{.*}}error", INVALID)
        .unwrap();
    run("// RUN: not my-opt %s --typo 2>&1 | FileCheck %s\n// CHECK: no flag", VALID).unwrap();
    run("// RUN: my-opt %s | not FileCheck %s\n// CHECK: absent", VALID).unwrap();
    run("// RUN: my-opt %s\n// XFAIL: *", INVALID).unwrap();
    assert_fails("// RUN: not my-opt %s", VALID, "expects it to fail");
    assert_fails("// RUN: my-opt %s\n// XFAIL: *", VALID, "expects it to fail");
}

#[test]
fn what_cannot_run_fails_even_where_failure_is_expected() {
    for (command, message) in [
        ("mlir-opt %s", "cannot run `mlir-opt`"),
        ("my-opt %s --crash", "panicked: a bug"),
        ("my-opt %s --typo", "no flag"),
        ("my-opt %s.missing", "cannot read"),
        ("my-opt --cse", "no input"),
        ("FileCheck %s < %s", "no directive"),
        ("FileCheck %s --typo < %s", "does not support"),
        ("diff %s %S/test.mlir", "with itself"),
        ("diff %s %t", "cannot read"),
        ("my-opt %s || echo", "`||`"),
        ("my-opt %s; echo", "`;`"),
        ("my-opt '%s", "not closed"),
        ("my-opt %s |", "command is missing"),
        ("my-opt %s >", "a file must follow"),
        ("my-opt %s \\", "no other follows"),
    ] {
        assert_fails(&format!("// RUN: {command}"), VALID, message);
        assert_fails(&format!("// RUN: not {command}"), VALID, message);
        assert_fails(&format!("// XFAIL: *\n// RUN: {command}"), VALID, message);
    }
    assert_fails("// RUN: my-opt %s > %s", VALID, "write to itself");
}

#[test]
fn a_test_never_passes_by_checking_nothing() {
    assert_fails("// CHECK: module", VALID, "no `// RUN:` line");
    assert_fails("// RUN: cat %s", VALID, "checks anything");
    assert_fails("// RUN: my-opt %s\n// CHECK: module", VALID, "checks nothing");
    let test = |line| format!("// RUN: my-opt %s | FileCheck %s\n// CHECK: module\n// {line}");
    for (line, message) in [
        ("CHECK-NXT: a", "checks nothing"),
        ("CHECK : a", "checks nothing"),
        ("CHECK-NEXT a", "checks nothing"),
        ("CHEKC: a", "checks nothing"),
        ("check-next: a", "checks nothing"),
        ("OTHER-NEXT: a", "checks nothing"),
        ("RUN : my-opt %s", "runs nothing"),
        ("expected-error {{a}}", "--verify-diagnostics"),
        ("expected-eror {{a}}", "checks nothing"),
        ("REQUIRES: gpu", "`REQUIRES:`"),
        ("UNSUPPORTED: windows", "`UNSUPPORTED:`"),
        ("XFAIL: windows", "only `*`"),
    ] {
        assert_fails(&test(line), VALID, message);
    }
    for line in ["COM: CHECK-NXT: a", "Check that it folds.", "Run it twice.", "TODO: more"] {
        run(&test(line), VALID).unwrap();
    }
}

#[test]
fn parts_give_their_expected_errors() {
    let test = |text| {
        format!(
            "// RUN: my-opt %s --split-input-file --verify-diagnostics{VALID}// -----\n\
             // expected-error @+2 {{{{{text}}}}}"
        )
    };
    run(&test("arith.addf"), INVALID).unwrap();
    assert_fails(&test("something else"), INVALID, "did not occur");
}

#[test]
fn a_folder_must_hold_a_test() {
    let others = [("a.out.mlir", ""), ("Inputs/b.mlir", ""), ("c.txt", "")];
    assert!(Folder::with(&others).run(false).unwrap_err().contains("holds no"));
    let error = Folder::with(&[("a.mlir", ""), ("deep/er/b.mlir", "")]).run(false).unwrap_err();
    assert!(error.contains("a.mlir:1") && error.contains("b.mlir:1"), "{error}");
}
