//! Draws a token for each row of f32 logits, from the softmax of its `top_k` largest, up to 32. There
//! is one program for each row. `logits` must be aligned to 16 bytes, and each row padded to `stride`,
//! a multiple of 16. The temperature must be positive.

use smalti::prelude::*;
use smalti::triton::{self, *};

const BLOCK: i64 = 512;
const MOST: i64 = 32;

/// An integer that sorts as the logit does, and has the token in its lower half.
fn key<'k>(logits: Expr<'k>, tokens: Expr<'k>) -> Expr<'k> {
    // The bits of a negative float rise as it falls, so all but the sign are inverted.
    let bits = logits.bitcast(I32);
    (bits ^ ((bits >> 31) & i32::MAX)).to(I64) << 32 | tokens
}

pub(crate) fn sampling(cx: &mut Context) -> Result<ModuleOp> {
    let parameters = [ptr(F32), ptr(I32), I32, I32, I32, F32, I64];
    triton::kernel(cx, "sampling", parameters, |k, parameters| {
        let [logits, out, stride, vocabulary, top_k, temperature, seed] = parameters;
        let (row, ranks) = (k.program_id(X), k.arange(0..MOST));
        let stride = stride.multiple_of(16);
        let logits = logits.multiple_of(16) + row.to(I64) * stride;

        let best = k.for_(0, vocabulary, BLOCK, k.full([MOST], i64::MIN, I64), |start, best| {
            let tokens = start + k.arange(0..BLOCK);
            // A mask that ends at the aligned stride lets the loads be wide.
            let keys = key((logits + tokens).load_masked(tokens.lt(stride)), tokens);
            let keys = k.select(tokens.lt(vocabulary), keys, i64::MIN);
            // Of a falling list and a rising one, the larger at each place are the larger half of both.
            best.maximum(keys.topk(MOST, 0).flip(0)).bitonic_merge_descending(0)
        });

        let tokens = best.to(I32);
        let scores =
            (logits + tokens).load_or(ranks.lt(top_k.minimum(vocabulary)), f32::NEG_INFINITY);
        // With Gumbel's noise added, each score is the largest as often as its softmax says.
        let noise = -(-k.philox(seed).rand(row * MOST + ranks).log()).log();
        let winner = (scores / temperature + noise).argmax(0);
        (out + row).store(k.select(ranks.eq(winner), tokens, 0).sum(0));
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", sampling(cx)?.display(cx));
    Ok(())
}
