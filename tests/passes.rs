//! Runs every file under `tests/passes/PASS` through `--PASS`. The result must be the `.out.mlir`
//! beside it, which `BLESS=1` writes.

use std::path::Path;
use std::process::ExitCode;

fn check_folder(pass: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes").join(pass);
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> =
        paths.filter(|path| !path.to_string_lossy().ends_with(".out.mlir")).collect();
    assert!(!inputs.is_empty());
    let tool = smalti::opt::Tool::new("smalti-opt", "", smalti::context);
    for input in inputs {
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        let mut arguments = vec![format!("--{pass}"), "--allow-unregistered-dialect".into()];
        arguments.extend((pass == "strip-debuginfo").then(|| "--mlir-print-debuginfo".into()));
        let status =
            tool.run(arguments, &mut &*std::fs::read(&input).unwrap(), &mut output, &mut errors);
        assert_eq!(
            status,
            ExitCode::SUCCESS,
            "{}: {}",
            input.display(),
            String::from_utf8_lossy(&errors)
        );

        let (output, expected) =
            (String::from_utf8(output).unwrap(), input.with_extension("out.mlir"));
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&expected, output.trim_end().to_owned() + "\n").unwrap();
        }
        let wanted = std::fs::read_to_string(&expected).unwrap();
        for (line, (found, wanted)) in (1..).zip(output.lines().zip(wanted.lines())) {
            assert_eq!(found, wanted, "at {}:{line}", expected.display());
        }
        assert_eq!(output.trim_end(), wanted.trim_end(), "in {}", expected.display());
    }
}

#[test]
fn canonicalize() {
    check_folder("canonicalize");
}

#[test]
fn cse() {
    check_folder("cse");
}

#[test]
fn inline() {
    check_folder("inline");
}

#[test]
fn loop_invariant_code_motion() {
    check_folder("loop-invariant-code-motion");
}

#[test]
fn sccp() {
    check_folder("sccp");
}

#[test]
fn strip_debuginfo() {
    check_folder("strip-debuginfo");
}

#[test]
fn symbol_dce() {
    check_folder("symbol-dce");
}
