//! `c = a · b` for row-major f16 matrices of `m × depth` and `depth × n`, summed in f32. Each program
//! of a two-dimensional grid computes one tile of `c`. The arrays must be aligned to 16 bytes, and
//! the sizes of their rows, `n` and `depth`, must be multiples of 16.

use smalti::prelude::*;
use smalti::triton::{self, *};

const TILE: i64 = 128;
const STEP: i64 = 32;

pub(crate) fn matmul(cx: &mut Context) -> Result<ModuleOp> {
    let parameters = [ptr(F16), ptr(F16), ptr(F16), I32, I32, I32];
    triton::kernel(cx, "matmul", parameters, |k, [a, b, c, m, n, depth]| {
        let [a, b, c, n, depth] = [a, b, c, n, depth].map(|each| each.multiple_of(16));
        let rows = (k.program_id(X) * TILE + k.arange(0..TILE)).expand_dims(1);
        let columns = (k.program_id(Y) * TILE + k.arange(0..TILE)).expand_dims(0);
        let sum = k.for_(0, depth, STEP, k.zeros([TILE, TILE], F32), |start, sum| {
            let inner = start + k.arange(0..STEP);
            let (across, down) = (inner.expand_dims(0), inner.expand_dims(1));
            let left = (a + rows * depth + across).load_or(rows.lt(m) & across.lt(depth), 0.0);
            let right = (b + down * n + columns).load_or(down.lt(depth) & columns.lt(n), 0.0);
            sum + left.dot(right)
        });
        (c + rows * n + columns).store_masked(sum.to(F16), rows.lt(m) & columns.lt(n));
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", matmul(cx)?.display(cx));
    Ok(())
}
