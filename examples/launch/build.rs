//! Writes the kernel, has Triton compile it, and leaves the result as Rust constants.

use std::path::PathBuf;
use std::{env, fs};

use smalti::prelude::*;
use smalti::triton::{self, *};

const MOST_COLUMNS: i64 = 1024;

/// The softmax of each row of a matrix, with a program for each row.
fn softmax(cx: &mut Context) -> Result<ModuleOp> {
    triton::kernel(cx, "softmax", [ptr(F32), ptr(F32), I32], |k, [x, out, columns]| {
        let column = k.arange(0..MOST_COLUMNS);
        let (offsets, mask) = (k.program_id(X) * columns + column, column.lt(columns));
        let row = (x + offsets).load_or(mask, f32::NEG_INFINITY);
        let powers = (row - row.max(0)).exp();
        (out + offsets).store_masked(powers / powers.sum(0), mask);
    })
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-env-changed=SMALTI_PYTHON");
    println!("cargo::rerun-if-env-changed=KERNEL_TARGET");
    let target = env::var("KERNEL_TARGET").unwrap_or_else(|_| "cuda:90".into());
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets `OUT_DIR`"));

    let cx = &mut smalti::context();
    let module = softmax(cx)?;
    let compiler = Compiler::new(&target)?.num_warps(8).env("TRITON_CACHE_DIR", out.join("cache"));
    let constants = compiler.compile(cx, module)?.to_rust();
    let limit = format!("\npub const MOST_COLUMNS: usize = {MOST_COLUMNS};\n");
    Ok(fs::write(out.join("softmax.rs"), constants + &limit)?)
}
