//! `diff`, and rewriting expected output.

use crate::support::Folder;

const EMPTY: &str = "module {\n}\n";

#[test]
fn expected_output_is_compared_and_rewritten() {
    for command in [
        "my-opt %s | diff - %S/a.out.mlir",
        "my-opt %s | diff -u %S/a.out.mlir -",
        "my-opt %s -o %t && diff %t %S/a.out.mlir",
    ] {
        let test = format!("// RUN: {command}");
        let folder = Folder::with(&[("a.mlir", &test), ("a.out.mlir", "module {\nold\n}\n")]);
        let error = folder.run(false).unwrap_err();
        assert!(error.contains("\n-old\n") && error.contains("SMALTI_BLESS=1"), "{error}");
        folder.run(true).unwrap();
        assert_eq!(folder.read("a.out.mlir"), EMPTY);
        folder.run(false).unwrap();

        let folder = Folder::with(&[("a.mlir", &test)]);
        assert!(folder.run(false).unwrap_err().contains("cannot read"));
        folder.run(true).unwrap();
        assert_eq!(folder.read("a.out.mlir"), EMPTY);
    }
}

#[test]
fn line_ends_and_ignored_lines_are_no_difference() {
    let test = "// RUN: my-opt %s | diff %S/a.out.mlir -\n\
                // RUN: my-opt %s | diff -I '^//' %s -\nmodule {\n}";
    let expected = "\u{FEFF}module {\r\n}\r\n";
    Folder::with(&[("a.mlir", test), ("a.out.mlir", expected)]).run(false).unwrap();
}

#[test]
fn nothing_else_is_rewritten() {
    let other = "// RUN: my-opt %s";
    for (command, passes) in [
        ("my-opt %s | diff - %s", false),
        ("my-opt %s | diff - %S/b.mlir", false),
        ("diff %s %S/a.out.mlir", false),
        ("my-opt %s | diff -I '^//' - %S/a.out.mlir", false),
        ("echo nonsense | my-opt | diff - %S/a.out.mlir", false),
        ("my-opt %s | not diff - %S/a.out.mlir", true),
        ("my-opt %s | diff - %S/a.out.mlir\n// XFAIL: *", true),
    ] {
        let test = format!("// RUN: {command}");
        let files = [("a.mlir", &*test), ("b.mlir", other), ("a.out.mlir", "old")];
        let folder = Folder::with(&files);
        assert_eq!(folder.run(true).is_ok(), passes, "{command}");
        for (name, text) in files {
            assert_eq!(folder.read(name), text, "{command}");
        }
    }
}
