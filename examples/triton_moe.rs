//! The product of a mixture of experts, in bf16: each token times the matrix of each of its `choices`
//! experts, scaled by the router's gate.
//!
//! `x` is `tokens × depth`, `weights` is `experts × depth × width`, and `out` has a row for each of the
//! `count = tokens · choices` gates. `order` lists those rows by expert, and `count` pads each expert's
//! to whole tiles. `experts` has the expert of each tile, or -1 for one that is not needed. The grid is
//! those tiles by tiles of `width`. The matrices must be aligned to 16 bytes, and `depth` and `width`
//! must be multiples of 16.

use smalti::prelude::*;
use smalti::triton::{self, *};

pub(crate) const TILE: i64 = 64;
const STEP: i64 = 32;

pub(crate) fn moe(cx: &mut Context) -> Result<ModuleOp> {
    let parameters =
        [ptr(BF16), ptr(BF16), ptr(BF16), I32, I32, ptr(F32), ptr(I32), ptr(I32), I32, I32];
    triton::kernel(cx, "moe", parameters, |k, parameters| {
        let [aligned @ .., gates, order, experts, count, choices] = parameters;
        let [x, weights, out, depth, width] = aligned.map(|each| each.multiple_of(16));
        let expert = (experts + k.program_id(X)).load().to(I64);
        k.return_if(expert.lt(0));
        let rows = (order + k.program_id(X) * TILE + k.arange(0..TILE)).load();
        let (rows, columns) =
            (rows.to(I64).expand_dims(1), k.program_id(Y) * TILE + k.arange(0..TILE));
        let (is_row, is_column) = (rows.lt(count), columns.lt(width));
        let (x, weights) = (x + rows / choices * depth, weights + expert * depth * width + columns);

        let sum = k.for_(0, depth, STEP, k.zeros([TILE, TILE], F32), |start, sum| {
            let across = start + k.arange(0..STEP);
            let down = across.expand_dims(1);
            let left = (x + across).load_or(is_row & across.lt(depth), 0.0);
            let right = (weights + down * width).load_or(down.lt(depth) & is_column, 0.0);
            left.dot_add(right, sum)
        });
        let gated = sum * (gates + rows).load_masked(is_row);
        (out + rows * width + columns).store_masked(gated.to(BF16), is_row & is_column);
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", moe(cx)?.display(cx));
    Ok(())
}
