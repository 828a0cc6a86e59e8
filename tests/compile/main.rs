//! `triton::Compiler`. The tests that need the real Triton are ignored: `.ci/against-reference` runs them.

#[cfg(unix)]
mod mocked;
mod real;

use smalti::compile::CompiledKernel;
use smalti::prelude::*;
use smalti::triton::{self, *};

fn fill(cx: &mut Context) -> ModuleOp {
    let module = triton::kernel(cx, "fill", [ptr(F32), F32], |k, [x, value]| {
        (x + k.arange(0..256)).store(value);
    });
    module.unwrap()
}

/// A kernel whose first argument is a descriptor that the host makes.
fn host_descriptor(cx: &mut Context) -> ModuleOp {
    let text = "tt.func public @copy(%d: !tt.tensordesc<32x64xf16>, \
                                     %m: i32, %n: i32, %row: i64, %column: i64) {
      %zero = arith.constant 0 : i32
      %block = tt.descriptor_load %d[%zero, %zero] : !tt.tensordesc<32x64xf16> -> tensor<32x64xf16>
      tt.descriptor_store %d[%m, %zero], %block : !tt.tensordesc<32x64xf16>, tensor<32x64xf16>
      tt.return
    }";
    smalti::parse_module(cx, text).unwrap()
}

fn roles(kernel: &CompiledKernel) -> String {
    let roles: Vec<_> = kernel.parameters.iter().map(|each| each.role.to_string()).collect();
    roles.join(" ")
}

/// The line of Rust that `error` blames.
#[track_caller]
fn blamed_line(error: &Diagnostic) -> String {
    let position = error.position().unwrap_or_else(|| panic!("no position in: {error}"));
    let source = std::fs::read_to_string(position.file()).unwrap();
    source.lines().nth(position.line() as usize - 1).unwrap().to_owned()
}

#[track_caller]
fn assert_says(error: &Diagnostic, words: &str) {
    assert!(error.to_string().contains(words), "`{words}` is missing in: {error}");
}
