//! Adds two vectors of `n` floats, 1024 elements for each program. So that one instruction can move
//! four floats, the arrays must be aligned to 16 bytes, and `n` must be a multiple of 4.

use smalti::prelude::*;
use smalti::triton::{self, *};

pub(crate) fn add(cx: &mut Context) -> Result<ModuleOp> {
    triton::kernel(cx, "add", [ptr(F32), ptr(F32), ptr(F32), I32], |k, [x, y, out, n]| {
        // Python finds this out from the arguments of each launch.
        let [x, y, out] = [x, y, out].map(|array| array.multiple_of(16));
        let offsets = k.program_id(X) * 1024 + k.arange(0..1024);
        let mask = offsets.lt(n.multiple_of(4));
        let sum = (x + offsets).load_masked(mask) + (y + offsets).load_masked(mask);
        (out + offsets).store_masked(sum, mask);
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", add(cx)?.display(cx));
    Ok(())
}
