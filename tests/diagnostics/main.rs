//! Errors, warnings and remarks, from readers, verifiers and passes.

mod command;
mod kinds;
mod missing_dialects;
mod sink;
mod verifying;

use smalti::Source;
use smalti::prelude::*;

/// A function of three lines, with an error on the second.
fn broken(name: &str) -> String {
    format!("func.func @{name}(%x: f32) -> i32 {{\n return %x : f32\n}}\n")
}

fn error_of(text: &str) -> Diagnostic {
    smalti::parse_module(&mut smalti::context(), Source::new("k.mlir", text)).unwrap_err()
}

fn lines(diagnostics: &[Diagnostic]) -> Vec<u32> {
    diagnostics.iter().map(|each| each.position().unwrap().line()).collect()
}
