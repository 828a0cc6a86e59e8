//! What the check of one module's round trip reports.

use std::process::ExitCode;

use smalti::opt::Tool;
use smalti::testing::check_round_trip;

use crate::dialect::{Fault, context, plant};

const TEXT: &str = "func.func @f(%a: !toy.int<8>, %b: !toy.int<8>) {
  %sum = toy.add %a, %b : !toy.int<8>
  %difference = toy.sub %a, %b {note = 1} : !toy.int<8>
  return
}";

fn report(fault: Fault) -> String {
    let cx = &mut context();
    let module = smalti::parse_module(cx, smalti::Source::new("f.mlir", TEXT)).unwrap();
    check_round_trip(cx, module).unwrap();
    plant(fault);
    check_round_trip(cx, module).unwrap_err().to_string()
}

#[test]
fn a_change_names_the_form_and_the_op_and_shows_both_sides() {
    let types = ": (!toy.int<8>, !toy.int<8>) -> !toy.int<8>";
    let expected = format!(
        "f.mlir:3:17: error: toy.sub: the custom form changes the attribute `note`\n\
         - %1 = \"toy.sub\"(%arg0, %arg1) {{note = 1 : i64}} {types}\n\
         + %1 = \"toy.sub\"(%arg0, %arg1) {types}\n\
         note: it is written as: %1 = toy.sub %arg0, %arg1 : !toy.int<8>"
    );
    assert_eq!(report(Fault::OpLosesAttributes), expected);
}

#[test]
fn text_that_cannot_be_read_is_blamed_on_its_op() {
    let report = report(Fault::OpLosesComma);
    assert!(
        report.starts_with("f.mlir:3:17: error: toy.sub: the custom form cannot be read back"),
        "{report}"
    );
    assert!(report.contains("it is written as: %1 = toy.sub %arg0 %arg1"), "{report}");
}

#[test]
fn the_command_checks_it_only_when_asked() {
    plant(Fault::OpSwapsOperands);
    let run = |flags: &[&str]| {
        let (tool, mut errors) = (Tool::new("toy-opt", "", context), Vec::new());
        let status = tool.run(flags, &mut TEXT.as_bytes(), &mut std::io::sink(), &mut errors);
        (status, String::from_utf8(errors).unwrap())
    };
    assert_eq!(run(&[]).0, ExitCode::SUCCESS);
    let (status, errors) = run(&["--verify-roundtrip"]);
    assert_eq!(status, ExitCode::FAILURE);
    assert!(errors.contains("toy.sub: the custom form changes operand #0"), "{errors}");
}

/// Text spells each of these in one way, as MLIR does, and nothing that has a meaning is lost.
#[test]
fn what_has_two_spellings_is_no_change() {
    let attributes = [
        "affine_map<(d0, d1)[s0] -> (d0 + (d1 + s0))>",
        "dense<\"0xFF\"> : tensor<20xi1>",
        "sparse<[0], [-1]> : tensor<1xi64>",
        "[distinct[0]<1>, distinct[1]<1>, distinct[0]<1>]",
        "loc(\"f\":1:2 to :2)",
    ];
    for attribute in attributes {
        let cx = &mut context();
        let module =
            smalti::parse_module(cx, &format!("module attributes {{a.b = {attribute}}} {{}}"));
        check_round_trip(cx, module.unwrap()).unwrap();
    }
}
