//! Adds two vectors of `n` floats, 1024 elements for each program.

use smalti::prelude::*;
use smalti::triton::{self, *};

pub(crate) fn add(cx: &mut Context) -> Result<ModuleOp> {
    triton::kernel(cx, "add", [ptr(F32), ptr(F32), ptr(F32), I32], |k, [x, y, out, n]| {
        let offsets = k.program_id(X) * 1024 + k.arange(0..1024);
        let mask = offsets.lt(n);
        let sum = (x + offsets).load_masked(mask) + (y + offsets).load_masked(mask);
        (out + offsets).store_masked(sum, mask);
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", add(cx)?.display(cx));
    Ok(())
}
