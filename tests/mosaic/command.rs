//! `--mosaic-serde` and `--extract-kernels`. The models are JAX 0.12.1's text for two Pallas calls.

use std::process::ExitCode;

use smalti::opt::Tool;

const STABLEHLO: &str = include_str!("model.stablehlo");
const HLO: &str = include_str!("model.hlo");

fn run(arguments: &[&str], input: &str) -> Result<String, String> {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let tool = Tool::new("opt", "1", smalti::context);
    match tool.run(arguments, &mut input.as_bytes(), &mut stdout, &mut stderr) {
        ExitCode::SUCCESS => Ok(String::from_utf8(stdout).unwrap()),
        _ => Err(String::from_utf8(stderr).unwrap()),
    }
}

#[test]
fn conversions_run_in_the_order_of_their_flags() {
    let (write, read) =
        ("--mosaic-serde=serialize=true target-version=7", "--mosaic-serde=serialize=false");
    let input = "%0 = arith.constant 1 : i32";
    assert!(run(&[write], input).unwrap().contains(r#""stable_mosaic.arith.constant"() {value"#));
    assert_eq!(
        run(&[write, read], input).unwrap().trim_end(),
        "module attributes {stable_mosaic.version = 7 : i64} {\n  %c1_i32 = arith.constant 1 : i32\n}"
    );
    run(&[read, write], input).unwrap_err();
}

#[test]
fn wrong_options_are_named() {
    for (options, expected) in [
        ("", "is missing"),
        ("serialize=yes", "`serialize=yes`"),
        ("serialize=true target-version=24", "0 to 23"),
        ("serialize=false target-version=3", "only with"),
    ] {
        assert!(run(&["--mosaic-serde", options], "").unwrap_err().contains(expected));
    }
}

#[test]
fn kernels_are_extracted_from_every_kind_of_dump() {
    let extract = |dump: &str| run(&["--extract-kernels"], dump).unwrap();
    let kernels = extract(STABLEHLO);
    let (double, negate) = kernels.split_once("// -----\n").unwrap();
    assert!(double.starts_with("module @double") && double.contains("arith.addf"), "{double}");
    assert!(
        negate.starts_with("module @negate") && negate.contains("tpu.vector_store"),
        "{negate}"
    );
    assert_eq!(extract(HLO), kernels);
    assert_eq!(extract(&HLO.replace('\n', "\r")), kernels);
    let one_line = STABLEHLO.replace('\n', " mhlo.backend_config = {a = 1} ");
    assert_eq!(extract(&one_line), kernels);

    let bare = HLO.split_once("backend_config=").unwrap().1.lines().next().unwrap();
    assert_eq!(extract(bare), double);
    let other_call = r#"a = custom-call(), custom_call_target="other", backend_config="no JSON""#;
    let quoted = format!(
        r#"b = custom-call(), custom_call_target="tpu_custom_call", backend_config={bare:?}"#
    );
    assert_eq!(extract(&format!("{other_call}\n{quoted}")), double);
    assert!(run(&["--extract-kernels"], other_call).unwrap_err().contains("no Mosaic kernel"));
}

#[test]
fn extracted_kernels_have_their_locations_back() {
    let flags = ["--extract-kernels", "--mlir-print-debuginfo", "--mlir-print-local-scope"];
    let kernels = run(&flags, STABLEHLO).unwrap();
    let addition = kernels.lines().find(|line| line.contains("arith.addf")).unwrap();
    assert!(addition.contains("model.py\":4:"), "{addition}");
}
