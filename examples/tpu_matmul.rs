//! Multiplies two bf16 matrices of 1024 × 1024 into an f32 one, a tile at a time.

use smalti::prelude::*;
use smalti::tpu::{self, *};

const TILE: i64 = 256;
const TILES: i64 = 1024 / TILE;

pub(crate) fn matmul(cx: &mut Context) -> Result<ModuleOp> {
    let grid = [parallel(TILES), parallel(TILES), arbitrary(TILES)];
    tpu::kernel(cx, "matmul", grid, |k, [i, j, step]| {
        let a = k.block([TILE, TILE], BF16, (i, step));
        let b = k.block([TILE, TILE], BF16, (step, j));
        let out = k.block([TILE, TILE], F32, (i, j));
        let sum = k.scratch(Vmem, [TILE, TILE], F32);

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
