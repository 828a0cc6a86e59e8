import triton.language as tl

from . import Twin, jit

BLOCK = tl.constexpr(512)
MOST = tl.constexpr(32)
LEAST = tl.constexpr(-(2**63))


@jit
def key(logits: tl.tensor, tokens: tl.tensor) -> tl.tensor:
    bits = logits.to(tl.int32, bitcast=True)
    return (bits ^ ((bits >> 31) & 0x7FFFFFFF)).to(tl.int64) << 32 | tokens


@jit
def sampling(
    logits: tl.tensor,
    out: tl.tensor,
    stride: tl.tensor,
    vocabulary: tl.tensor,
    top_k: tl.tensor,
    temperature: tl.tensor,
    seed: tl.tensor,
) -> None:
    row, ranks = tl.program_id(0), tl.arange(0, MOST)
    logits += row.to(tl.int64) * stride

    best = tl.full([MOST], LEAST, tl.int64)
    for start in range(0, vocabulary, BLOCK):
        columns = start + tl.arange(0, BLOCK)
        keys = key(tl.load(logits + columns, columns < stride), columns)
        keys = tl.where(columns < vocabulary, keys, LEAST)
        best = tl.bitonic_merge(tl.maximum(best, tl.flip(tl.topk(keys, MOST))), descending=True)

    tokens = best.to(tl.int32)
    scores = tl.load(logits + tokens, ranks < tl.minimum(top_k, vocabulary), float("-inf"))
    noise = -tl.log(-tl.log(tl.rand(seed, row * MOST + ranks)))
    winner = tl.argmax(scores / temperature + noise, 0)
    tl.store(out + row, tl.sum(tl.where(ranks == winner, tokens, 0), 0))


TWINS = [Twin(sampling, "*fp32:16 *i32 i32:16 i32 i32 fp32 i64", has=["ld.global.v4"])]
