//! Causal flash attention, forward, on f16 arrays of `heads × length × 64`. The grid is blocks of
//! queries by heads, and `length` must be a multiple of the block. The arrays must be aligned to 16
//! bytes.

use smalti::prelude::*;
use smalti::triton::{self, *};

const BLOCK: i64 = 64;
const WIDTH: i64 = 64;

pub(crate) fn attention(cx: &mut Context) -> Result<ModuleOp> {
    let parameters = [ptr(F16), ptr(F16), ptr(F16), ptr(F16), I32, F32];
    triton::kernel(cx, "attention", parameters, |k, [query, key, value, out, length, scale]| {
        let [query, key, value, out] = [query, key, value, out].map(|each| each.multiple_of(16));
        let head = k.program_id(Y).to(I64) * length * WIDTH;
        let tile = |rows| head + rows * WIDTH + k.arange(0..WIDTH);
        let first = k.program_id(X) * BLOCK;
        let rows = (first + k.arange(0..BLOCK)).expand_dims(1);
        let queries = (query + tile(rows)).load();

        let peak = k.full([BLOCK, 1], f32::NEG_INFINITY, F32);
        let init = (peak, k.zeros([BLOCK, 1], F32), k.zeros([BLOCK, WIDTH], F32));
        let (_, total, sum) = k.for_(0, first + BLOCK, BLOCK, init, |start, (peak, total, sum)| {
            let columns = start + k.arange(0..BLOCK);
            let offsets = tile(columns.expand_dims(1));
            let scores = queries.dot((key + offsets).load().transpose()) * scale;
            let scores = k.select(rows.ge(columns), scores, f32::NEG_INFINITY);
            let new_peak = peak.maximum(scores.max(1).expand_dims(1));
            let (weights, decay) = ((scores - new_peak).exp(), (peak - new_peak).exp());
            let total = total * decay + weights.sum(1).expand_dims(1);
            (new_peak, total, weights.to(F16).dot_add((value + offsets).load(), sum * decay))
        });
        (out + tile(rows)).store((sum / total).to(F16));
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", attention(cx)?.display(cx));
    Ok(())
}
