//! The softmax of each row of a matrix of up to 1024 columns, one row for each program. The arrays
//! must be aligned to 16 bytes, and `stride` and `width` must be multiples of 4.

use smalti::prelude::*;
use smalti::triton::{self, *};

pub(crate) fn softmax(cx: &mut Context) -> Result<ModuleOp> {
    triton::kernel(cx, "softmax", [ptr(F32), ptr(F32), I32, I32], |k, [x, out, stride, width]| {
        let [x, out] = [x, out].map(|array| array.multiple_of(16));
        let [stride, width] = [stride, width].map(|size| size.multiple_of(4));
        let columns = k.arange(0..1024);
        let (offsets, mask) = (k.program_id(X) * stride + columns, columns.lt(width));
        let row = (x + offsets).load_or(mask, f32::NEG_INFINITY);
        let weights = (row - row.max(0)).exp();
        (out + offsets).store_masked(weights / weights.sum(0), mask);
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", softmax(cx)?.display(cx));
    Ok(())
}
