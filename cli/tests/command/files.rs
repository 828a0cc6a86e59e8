//! Files as people name and save them.

use std::fs;

use crate::support::*;

#[test]
fn the_output_file_changes_only_on_success() {
    let output = scratch_file("output.mlir", "as it was");
    refusal(&["-o", &output], INVALID);
    refusal(&["-o", &output, "--split-input-file"], &format!("{VALID}// -----\n{INVALID}"));
    assert_eq!(fs::read_to_string(&output).unwrap(), "as it was");
    assert_eq!(printed(&["-o", &output], VALID), "");
    assert_eq!(fs::read_to_string(&output).unwrap(), PRINTED);
}

#[test]
fn an_expected_error_costs_no_file_its_content() {
    let failing = format!("// expected-error @+2 {{{{operand}}}}\n{INVALID}");
    let mixed = format!("{VALID}// -----\n{failing}");
    let flags = ["--verify-diagnostics", "--split-input-file", "-o"];
    for text in [&failing, &mixed] {
        let path = scratch_file("expecting.mlir", text);
        printed(&[&flags[..], &[&path, &path]].concat(), "");
        printed(&[&flags[..], &[&path]].concat(), text);
        assert_eq!(&fs::read_to_string(&path).unwrap(), text);
    }

    let other = scratch_file("not-the-input.mlir", "as it was");
    printed(&["--verify-diagnostics", "-o", &other], &failing);
    assert_eq!(fs::read_to_string(&other).unwrap(), "as it was");
    printed(&[&flags[..], &[&other]].concat(), &mixed);
    assert_eq!(fs::read_to_string(&other).unwrap(), format!("{PRINTED}// -----\n"));
}

#[test]
fn the_output_may_be_the_input_and_in_any_script() {
    let path = scratch_file("核 ядро نواة 🦀.mlir", VALID);
    printed(&[&path, &format!("-o={path}")], "");
    assert_eq!(fs::read_to_string(&path).unwrap(), PRINTED);
}

#[test]
fn a_missing_file_or_a_folder_is_one_line() {
    for path in ["no-such-folder/file.mlir", env!("CARGO_TARGET_TMPDIR"), ""] {
        run(&[path], "").says(&format!("cannot read `{path}`"));
        run(&["-o", path], VALID).says(&format!("cannot write `{path}`"));
    }
    run(&["two\nlines"], "").says("cannot read `two");
    run(&["-o", "no-such-folder/two\nlines"], VALID).says("cannot write `no-such-folder/two");
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let expected = "// expected-error @+2 {{operand `lhs`}}\n";
    let regex = "// expected-error-re @above {{operand {{.*}}}}\n";
    let cases: [(&[&str], String); 5] = [
        (&[], format!("// 核 ядро\n{VALID}")),
        (&["--split-input-file"], format!("// -----\n{VALID}// -----\n{VALID}// -----\n")),
        (&["--verify-diagnostics"], format!("{expected}{INVALID}")),
        (
            &["--split-input-file", "--verify-diagnostics"],
            format!("{expected}{INVALID}// -----\n{VALID}// -----\n{INVALID}{regex}"),
        ),
        (&["--extract-kernels"], include_str!("../../../tests/mosaic/model.hlo").to_owned()),
    ];
    for (flags, clean) in cases {
        let variants = [
            clean.replace('\n', "\r\n"),
            format!("\u{FEFF}{clean}"),
            clean.replace('\n', "\t\n\t").replace(" = ", "\t=\t").replace(" @", "\t@"),
            clean.trim_end().to_owned(),
        ];
        let output = printed(flags, &clean);
        for variant in variants {
            assert_eq!(printed(flags, &variant), output, "{variant:?}");
        }
    }
}

#[test]
fn errors_read_the_same_however_the_text_was_saved() {
    let variant = format!("\u{FEFF}{}", INVALID.trim_end().replace('\n', "\r\n"));
    assert_eq!(refusal(&[], &variant), refusal(&[], INVALID));
}

#[test]
fn utf16_is_refused_by_name() {
    for flag in ["--cse", "--split-input-file", "--verify-diagnostics", "--extract-kernels"] {
        for mark in ["", "\u{FEFF}"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let text = format!("{mark}{VALID}// -----\n{VALID}");
                let bytes: Vec<_> = text.encode_utf16().flat_map(to_bytes).collect();
                run(&[flag], bytes).says("the text is UTF-16");
            }
        }
    }
}
