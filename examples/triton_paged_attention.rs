//! One step of decoding, with grouped queries and a paged cache, in f16. The grid is sequences by heads
//! of the cache, and each of those serves `group` heads of queries, up to 16.
//!
//! `query` and `out` are `sequences × heads × group × 64`, and the caches `pages × heads × 32 × 64`,
//! all aligned to 16 bytes. `table` lists the pages of each sequence, in rows of `table_width`. Each
//! of `lengths` must be positive.

use smalti::prelude::*;
use smalti::triton::{self, *};

/// The fewest rows that tensor cores multiply.
const ROWS: i64 = 16;
const PAGE: i64 = 32;
const WIDTH: i64 = 64;

pub(crate) fn paged_attention(cx: &mut Context) -> Result<ModuleOp> {
    let parameters = [ptr(F16), ptr(F16), ptr(F16), ptr(F16), ptr(I32), ptr(I32), I32, I32, F32];
    triton::kernel(cx, "paged_attention", parameters, |k, parameters| {
        let [arrays @ .., table, lengths, table_width, group, scale] = parameters;
        let [query, keys, values, out] = arrays.map(|each| each.multiple_of(16));
        let (sequence, head, heads) = (k.program_id(X), k.program_id(Y), k.num_programs(Y));
        let (rows, slots) = (k.arange(0..ROWS).expand_dims(1), k.arange(0..PAGE));
        let own = ((sequence * heads + head) * group + rows) * WIDTH + k.arange(0..WIDTH);
        let queries = (query + own).load_or(rows.lt(group), 0.0);
        let length = (lengths + sequence).load();

        let peak = k.full([ROWS, 1], f32::NEG_INFINITY, F32);
        let init = (peak, k.zeros([ROWS, 1], F32), k.zeros([ROWS, WIDTH], F32));
        let (_, total, sum) = k.for_(0, length.div_ceil(PAGE), 1, init, |i, (peak, total, sum)| {
            let page = (table + sequence * table_width + i).load().to(I64);
            let offsets = ((page * heads + head) * PAGE + slots.expand_dims(1)) * WIDTH;
            let (offsets, is_used) = (offsets + k.arange(0..WIDTH), (i * PAGE + slots).lt(length));
            // The rest of the last page may hold anything, NaNs too.
            let fetch = |cache| Expr::load_or(cache + offsets, is_used.expand_dims(1), 0.0);
            let scores = queries.dot(fetch(keys).transpose()) * scale;
            let scores = k.select(is_used, scores, f32::NEG_INFINITY);
            let new_peak = peak.maximum(scores.max(1).expand_dims(1));
            let (weights, decay) = ((scores - new_peak).exp(), (peak - new_peak).exp());
            let total = total * decay + weights.sum(1).expand_dims(1);
            (new_peak, total, weights.to(F16).dot_add(fetch(values), sum * decay))
        });
        (out + own).store_masked((sum / total).to(F16), rows.lt(group));
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", paged_attention(cx)?.display(cx));
    Ok(())
}
