//! Multiplies two bf16 matrices of 1024 × 1024 into an f32 one, a tile at a time.

use smalti::prelude::*;
use smalti::tpu::{self, *};

const TILE: i64 = 256;
const TILES: i64 = 1024 / TILE;

pub(crate) fn matmul(cx: &mut Context) -> Result<ModuleOp> {
    let grid = [parallel(TILES), parallel(TILES), arbitrary(TILES)];
    tpu::kernel(cx, "matmul", grid, |k, [i, j, step]| {
        let a = k.block(BF16, [TILE, TILE], (i, step));
        let b = k.block(BF16, [TILE, TILE], (step, j));
        let out = k.block(F32, [TILE, TILE], (i, j));
        let sum = k.scratch(Vmem, F32, [TILE, TILE]);

        k.when(step.eq(0), || sum.store(0.0));
        sum.store(a.load().dot_add(b.load(), sum.load()));
        k.when(step.eq(TILES - 1), || out.store(sum.load()));
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", matmul(cx)?.display(cx));
    Ok(())
}
