//! Runs every file under `tests/ir`.
//!
//! A file with `invalid` in its name is split at `// -----`, and each part must give the error that
//! its `expected-error` comment names. Any other is written exactly as it prints, below its opening
//! comments. Files under `builtin` may use unregistered ops.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use smalti::prelude::*;
use smalti::{Equivalence, Source};

fn files(invalid: bool) -> Vec<PathBuf> {
    let entries =
        |folder: &Path| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ir"))
        .flat_map(|folder| entries(&folder))
        .collect();
    files.retain(|path| path.file_name().unwrap().to_string_lossy().contains("invalid") == invalid);
    files.sort();
    assert!(!files.is_empty());
    files
}

fn allows_unregistered(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("builtin"))
}

fn context_for(path: &Path) -> Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(allows_unregistered(path));
    cx
}

fn parse(cx: &mut Context, path: &Path, text: &str) -> ModuleOp {
    smalti::parse_module(cx, Source::new(&path.to_string_lossy(), text))
        .unwrap_or_else(|error| panic!("{error}"))
}

fn assert_same_text(path: &Path, printed: &str, expected: &str) {
    for (printed, expected) in printed.lines().zip(expected.lines()) {
        assert_eq!(printed, expected, "in {}", path.display());
    }
    assert_eq!(printed.lines().count(), expected.lines().count(), "in {}", path.display());
}

#[test]
fn valid_files_print_as_they_are_written() {
    for path in files(false) {
        let text = std::fs::read_to_string(&path).unwrap();
        let cx = &mut context_for(&path);
        let expected: Vec<_> =
            text.lines().skip_while(|line| line.starts_with("//") || line.is_empty()).collect();
        assert_same_text(
            &path,
            &parse(cx, &path, &text).display(cx).to_string(),
            expected.join("\n").trim_end(),
        );
    }
}

#[test]
fn valid_files_survive_the_generic_form() {
    for path in files(false) {
        let cx = &mut context_for(&path);
        let module = parse(cx, &path, &std::fs::read_to_string(&path).unwrap());
        let generic =
            module.display_with(cx, PrintOptions::new().generic(true).locations(true)).to_string();

        // A fresh context has none of the types that reading the custom form interned on the way.
        let fresh = &mut context_for(&path);
        let printed = parse(fresh, &path, &generic).display(fresh).to_string();
        assert_same_text(&path, &printed, &module.display(cx).to_string());

        // Distinct attributes and resources are new each time they are read.
        if !generic.contains("distinct[") && !generic.contains("dense_resource<") {
            let again = parse(cx, &path, &generic);
            assert!(module.is_equivalent(cx, *again, Equivalence::new()), "in {}", path.display());
        }
    }
}

#[test]
fn valid_files_survive_a_copy_into_another_context() {
    for path in files(false) {
        let (cx, other) = (&mut context_for(&path), &mut context_for(&path));
        // So that no handle means the same in both by chance.
        let filler = r#"func.func private @other(i7) attributes {a = distinct[0]<affine_map<(d0) -> (d0 * 9)>>}"#;
        smalti::parse_module(other, filler).unwrap();
        let module = parse(cx, &path, &std::fs::read_to_string(&path).unwrap());
        let copy = module.deep_clone_into(cx, other).unwrap();
        let options = PrintOptions::new().locations(true);
        let expected = module.display_with(cx, options).to_string();
        assert_same_text(&path, &copy.display_with(other, options).to_string(), &expected);
    }
}

#[test]
fn invalid_files_give_their_errors() {
    let tool = smalti::opt::Tool::new("smalti-opt", "", smalti::context);
    for path in files(true) {
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(
            text.split("// -----").all(|part| part.contains("expected-error")),
            "a part of {} expects nothing",
            path.display()
        );
        let unregistered = format!("--allow-unregistered-dialect={}", allows_unregistered(&path));
        let arguments =
            [&path.to_string_lossy(), "--split-input-file", "--verify-diagnostics", &unregistered];
        let mut errors = Vec::new();
        let status = tool.run(arguments, &mut std::io::empty(), &mut std::io::sink(), &mut errors);
        assert_eq!(status, ExitCode::SUCCESS, "{}", String::from_utf8_lossy(&errors));
    }
}
