//! `c = scale · a · bᵀ` for row-major fp8 matrices of `m × depth` and `n × depth`, as f16. Hopper's
//! tensor cores want both factors to run along the summed axis. Each program of a two-dimensional grid
//! computes one tile of `c`. The arrays must be aligned to 16 bytes, and `n` and `depth` must be
//! multiples of 16.

use smalti::prelude::*;
use smalti::triton::{self, *};

const TILE: i64 = 128;
const STEP: i64 = 128;

pub(crate) fn matmul_fp8(cx: &mut Context) -> Result<ModuleOp> {
    let parameters = [ptr(F8E4M3FN), ptr(F8E4M3FN), ptr(F16), I32, I32, I32, F32];
    triton::kernel(cx, "matmul_fp8", parameters, |k, [a, b, c, m, n, depth, scale]| {
        let [a, b, c, n, depth] = [a, b, c, n, depth].map(|each| each.multiple_of(16));
        let rows = (k.program_id(X) * TILE + k.arange(0..TILE)).expand_dims(1);
        let columns = (k.program_id(Y) * TILE + k.arange(0..TILE)).expand_dims(0);
        let steps = k.range(0, depth, STEP).num_stages(4);
        let sum = steps.for_(k.zeros([TILE, TILE], F32), |start, sum| {
            let inner = start + k.arange(0..STEP);
            let (across, down) = (inner.expand_dims(0), inner.expand_dims(1));
            let left = (a + rows * depth + across).load_or(rows.lt(m) & across.lt(depth), 0.0);
            let right = (b + columns * depth + down).load_or(down.lt(depth) & columns.lt(n), 0.0);
            left.dot_add(right, sum)
        });
        (c + rows * n + columns).store_masked((sum * scale).to(F16), rows.lt(m) & columns.lt(n));
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", matmul_fp8(cx)?.display(cx));
    Ok(())
}
