//! One step of decoding with a paged cache. Each sequence has one new query for each head, and a table
//! of the pages that hold its keys and values, of which it has at least one. Eight heads of queries
//! share one of keys. Only the pages in use are read, each while the one before is worked on.

use smalti::prelude::*;
use smalti::tpu::{self, *};

pub(crate) const SEQUENCES: i64 = 3;
pub(crate) const KEY_HEADS: i64 = 2;
pub(crate) const GROUP: i64 = 8;
pub(crate) const WIDTH: i64 = 128;
pub(crate) const PAGES: i64 = 8;
pub(crate) const PAGE: i64 = 128;
pub(crate) const TABLE: i64 = 4;

pub(crate) fn paged_attention(cx: &mut Context) -> Result<ModuleOp> {
    let grid = [parallel(SEQUENCES), parallel(KEY_HEADS)];
    tpu::kernel(cx, "paged_attention", grid, |k, [sequence, head]| {
        let length = k.prefetch([SEQUENCES], I32).at(sequence).load();
        let table = k.prefetch([SEQUENCES, TABLE], I32).at(sequence);
        let query = k.block([1, GROUP, WIDTH], BF16, (sequence, head, 0)).at(0).load();
        let cache = [(); 2].map(|()| k.array(Any, [KEY_HEADS, PAGES, PAGE, WIDTH], BF16));
        let out = k.block([1, GROUP, WIDTH], F32, (sequence, head, 0)).output().at(0);
        let [peak, total] = [(); 2].map(|()| k.scratch(Vmem, [GROUP, 1], F32));

        peak.store(f32::NEG_INFINITY);
        total.store(0.0);
        out.store(0.0);
        k.pipeline([length.div_ceil(PAGE)], |p, [i]| {
            let [keys, values] = cache.map(|all| p.input(all.at((head, table.at(i).load()))));
            let is_used = |shape, axis| (i * PAGE + k.iota(shape, axis)).lt(length);
            let scores = query.dot_general(keys.load(), [(1, 1)], []) / (WIDTH as f32).sqrt();
            let scores = k.select(is_used([GROUP, PAGE], 1), scores, f32::NEG_INFINITY);
            let new_peak = peak.load().maximum(scores.max(1).expand_dims(1));
            let (weights, decay) = ((scores - new_peak).exp(), (peak.load() - new_peak).exp());
            // The rest of the last page may hold NaNs, which a weight of zero would not remove.
            let values = values.load_or(is_used([PAGE, WIDTH], 0), 0.0);
            peak.store(new_peak);
            total.store(total.load() * decay + weights.sum(1).expand_dims(1));
            out.store(out.load() * decay + weights.to(BF16).dot(values));
        });
        out.store(out.load() / total.load());
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", paged_attention(cx)?.display(cx));
    Ok(())
}
