//! Flash attention, forward, for one head: bf16 queries, keys and values of 1024 × 128.

use smalti::prelude::*;
use smalti::tpu::{self, *};

const BLOCK: i64 = 256;
const BLOCKS: i64 = 1024 / BLOCK;
const WIDTH: i64 = 128;

pub(crate) fn attention(cx: &mut Context) -> Result<ModuleOp> {
    tpu::kernel(cx, "attention", [parallel(BLOCKS), arbitrary(BLOCKS)], |k, [i, j]| {
        let query = k.block([BLOCK, WIDTH], BF16, (i, 0));
        let key = k.block([BLOCK, WIDTH], BF16, (j, 0));
        let value = k.block([BLOCK, WIDTH], BF16, (j, 0));
        let out = k.block([BLOCK, WIDTH], F32, (i, 0));
        let [peak, total, sum] = [1, 1, WIDTH].map(|width| k.scratch(Vmem, [BLOCK, width], F32));

        k.when(j.eq(0), || {
            peak.store(f32::NEG_INFINITY);
            total.store(0.0);
            sum.store(0.0);
        });
        let scores = query.load().dot(key.load().transpose()) / (WIDTH as f32).sqrt();
        let new_peak = peak.load().maximum(scores.max(1).expand_dims(1));
        let (weights, decay) = ((scores - new_peak).exp(), (peak.load() - new_peak).exp());
        peak.store(new_peak);
        total.store(total.load() * decay + weights.sum(1).expand_dims(1));
        sum.store(sum.load() * decay + weights.to(BF16).dot(value.load()));
        k.when(j.eq(BLOCKS - 1), || out.store(sum.load() / total.load()));
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", attention(cx)?.display(cx));
    Ok(())
}
