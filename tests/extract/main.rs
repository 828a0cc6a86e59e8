//! `--extract-kernels` and `smalti::extract`. The models are what JAX 0.12.1 writes for one Pallas
//! call, whose kernel negates its input.
#![cfg(all(feature = "tpu", feature = "triton"))]

use std::process::ExitCode;

use smalti::extract::find_kernels;
use smalti::opt::Tool;

const GPU: [&[u8]; 5] = [
    include_bytes!("gpu.stablehlo"),
    include_bytes!("gpu.hlo"),
    include_bytes!("gpu.mlirbc"),
    include_bytes!("gpu.export"),
    include_bytes!("gpu.debug.txt"),
];
const TPU: [&[u8]; 3] =
    [include_bytes!("tpu.mlirbc"), include_bytes!("tpu.export"), include_bytes!("tpu.debug.txt")];
const LOG: &str = include_str!("triton.log");
const HEADING: &str = "// -----// IR Dump Before CSE (cse) //----- //\n";

/// The output if it succeeds, and what it has reported.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (Option<String>, String) {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let tool = Tool::new("opt", "1", smalti::context);
    let code = tool.run(arguments, &mut input.as_ref(), &mut stdout, &mut stderr);
    let output = (code == ExitCode::SUCCESS).then(|| String::from_utf8(stdout).unwrap());
    (output, String::from_utf8(stderr).unwrap())
}

fn extracted(input: impl AsRef<[u8]>) -> String {
    let (output, reports) = run(&["--extract-kernels"], input);
    output.unwrap_or_else(|| panic!("{reports}"))
}

fn refusal(input: impl AsRef<[u8]>) -> String {
    let (output, reports) = run(&["--extract-kernels"], input);
    assert_eq!(output, None);
    reports
}

#[test]
fn every_dump_of_a_gpu_model_gives_the_same_kernel() {
    let kernel = extracted(GPU[0]);
    assert!(kernel.starts_with("module @negate") && kernel.contains("tt.store"), "{kernel}");
    for dump in GPU {
        assert_eq!(extracted(dump), kernel);
    }
    let (call, config) = str::from_utf8(GPU[1]).unwrap().split_once("backend_config=").unwrap();
    let config = config.lines().next().unwrap();
    assert_eq!(extracted(format!("{call}backend_config={config:?}")), kernel);
}

#[test]
fn every_dump_of_a_tpu_model_gives_its_kernel() {
    for dump in TPU {
        let kernel = extracted(dump);
        assert!(kernel.starts_with("module @negate") && kernel.contains("tpu.vector_store"));
        assert!(!kernel.contains("// -----"), "{kernel}");
    }
}

#[test]
fn pretty_locations_are_kept() {
    let flags = ["--extract-kernels", "--mlir-print-debuginfo", "--mlir-print-local-scope"];
    let negation = |dump| {
        let kernel = run(&flags, dump).0.unwrap();
        kernel.lines().find(|line| line.contains("arith.subf")).unwrap().to_owned()
    };
    assert!(negation(GPU[4]).contains("\"model.py\":6:"));
    assert_eq!(negation(GPU[4]), negation(GPU[0]));

    let printed = "The Triton module for k:\nmodule {\n  \
        %0 = arith.constant 0 : i32 a/k.py:1:2 to 3:4\n  \
        %1 = arith.constant 1 : i32 #loc1\n at #loc2\n  \
        %2 = arith.constant 2 : i32 [#loc1, #loc2]\n  \
        tt.print \"[unknown]\" {hex = false, isSigned = array<i32>} \"name\"\n\
        } [unknown]\n#loc1 = a b.py:5:6\n#loc2 = \"f\"\n";
    let kernel = run(&flags, printed).0.unwrap();
    for part in [
        r#"0 : i32 loc("a/k.py":1:2 to 3:4)"#,
        r#"1 : i32 loc(callsite("a b.py":5:6 at "f"))"#,
        r#"2 : i32 loc(fused["a b.py":5:6, "f"])"#,
        r#"tt.print "[unknown]""#,
        r#"} loc("name")"#,
    ] {
        assert!(kernel.contains(part), "{part} is not in {kernel}");
    }
}

#[test]
fn a_log_gives_each_stage_until_llvm() {
    let (output, reports) = run(&["--extract-kernels"], LOG);
    let output = output.unwrap();
    let [first, second] = output.split("// -----\n").collect::<Vec<_>>()[..] else { panic!() };
    assert!(first.starts_with("// IR Dump Before Inliner (inline)") && first.contains("@first"));
    assert!(second.starts_with("// SoftwarePipeliner") && second.contains("@second"));
    assert!(reports.starts_with("<stdin>:19:1: warning: this stage and 1 more"), "{reports}");
    assert_eq!(extracted(LOG.replace('\n', "\r\n")), output);
    assert!(run(&["--split-input-file"], &output).0.is_some());
}

#[test]
fn the_library_gives_positions_stages_and_the_warning() {
    let cx = &mut smalti::context();
    let kernels = find_kernels(cx, LOG).unwrap();
    let lines: Vec<_> = kernels.iter().map(|kernel| kernel.position().unwrap().line()).collect();
    assert_eq!(lines, [3, 14]);
    assert_eq!(kernels[1].stage(), Some("SoftwarePipeliner internal IR Dump After: LowerLoops"));
    assert_eq!(cx.take_diagnostics().len(), 1);
    assert!(find_kernels(cx, "module {}").unwrap().is_empty());
}

#[test]
fn a_stage_in_an_unknown_dialect_is_skipped() {
    let foreign = format!("{HEADING}module {{\n  other.op\n}}\n");
    let (output, reports) = run(&["--extract-kernels"], format!("{LOG}{foreign}"));
    assert!(output.unwrap().contains("@second"));
    assert!(reports.contains("warning: this stage is skipped") && reports.contains("other.op"));
    assert!(refusal(foreign).contains("no Triton kernel"));
}

#[test]
fn errors_point_into_the_log() {
    assert!(refusal(LOG.replace("tt.load", "tt.lode")).contains("<stdin>:6:10: error"));
    assert!(refusal(format!("\n{HEADING}\n")).contains("<stdin>:2:1: error: no module follows"));
    assert!(refusal(&LOG[..LOG.find("    tt.return").unwrap()]).contains("error"));
}

#[test]
fn without_the_flag_the_error_names_it() {
    for dump in GPU.into_iter().chain(TPU).chain([LOG.as_bytes()]) {
        let (output, reports) = run(&[], dump);
        assert!(output.is_none() && reports.contains("`--extract-kernels`"), "{reports}");
    }
    assert!(!run(&[], "module { oops }").1.contains("--extract-kernels"));
}

#[test]
fn truncated_bytecode_is_an_error() {
    for dump in [GPU[2], TPU[0]] {
        let cx = &smalti::Context::with_dialects(&[]);
        for length in 4..dump.len() {
            assert!(find_kernels(cx, &dump[..length]).is_err(), "at {length}");
        }
        assert!(refusal(&dump[..dump.len() / 2]).contains("cut short"));
    }
    assert!(refusal(&GPU[3][..GPU[3].len() / 2]).contains("cut short"));
    assert!(refusal(&GPU[1][..GPU[1].len() / 2]).contains("error"));
}

#[test]
fn damaged_dumps_never_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for dump in GPU.into_iter().chain(TPU).chain([LOG.as_bytes()]) {
        for _ in 0..100 {
            let mut damaged = dump.to_vec();
            let at = random.usize(..damaged.len());
            match random.u8(..3) {
                0 => damaged.truncate(at),
                1 => damaged[at] = random.u8(..),
                _ => damaged.insert(at, random.choice(*b"\"\\\n[]{}#: ").unwrap()),
            }
            refused += usize::from(run(&["--extract-kernels"], damaged).0.is_none());
        }
    }
    assert!(refused > 300, "{refused}");
}

/// Each would take minutes if the time were quadratic.
#[test]
fn repetitive_dumps_are_refused() {
    let many = |text: &str| text.repeat(50_000);
    let call = "__gpu$xla.gpu.triton";
    for dump in [
        many(HEADING),
        many(&format!("{HEADING}module {{\n")),
        many(&format!("{HEADING}llvm.func @f()\n")),
        format!("{call}{}", many(" ir = \"")),
        format!("{call}{}", many(" backend_config=\"")),
        format!("The Triton module for k:\n{}", many(" \"a\"(#loc1 [")),
    ] {
        assert!(refusal(dump).contains("error"));
    }
}
