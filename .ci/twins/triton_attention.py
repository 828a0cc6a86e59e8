import triton.language as tl

from . import Twin, jit

BLOCK = tl.constexpr(64)
WIDTH = tl.constexpr(64)


@jit
def attention(
    query: tl.tensor, key: tl.tensor, value: tl.tensor, out: tl.tensor, length: tl.tensor, scale: tl.tensor
) -> None:
    head = tl.program_id(1).to(tl.int64) * length * WIDTH
    first = tl.program_id(0) * BLOCK
    rows = (first + tl.arange(0, BLOCK))[:, None]
    own = head + rows * WIDTH + tl.arange(0, WIDTH)[None, :]
    queries = tl.load(query + own)

    peak = tl.full([BLOCK, 1], float("-inf"), tl.float32)
    total, weighted = tl.zeros([BLOCK, 1], tl.float32), tl.zeros([BLOCK, WIDTH], tl.float32)
    for start in range(0, first + BLOCK, BLOCK):
        columns = start + tl.arange(0, BLOCK)
        offsets = head + columns[:, None] * WIDTH + tl.arange(0, WIDTH)[None, :]
        scores = tl.dot(queries, tl.load(key + offsets).T) * scale
        scores = tl.where(rows >= columns[None, :], scores, float("-inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1)[:, None])
        weights, decay = tl.exp(scores - new_peak), tl.exp(peak - new_peak)
        peak, total = new_peak, total * decay + tl.sum(weights, 1)[:, None]
        weighted = tl.dot(weights.to(tl.float16), tl.load(value + offsets), weighted * decay)
    tl.store(out + own, (weighted / total).to(tl.float16))


SIGNATURE = "*fp16:16 *fp16:16 *fp16:16 *fp16:16 i32:16 fp32"
TWINS = [Twin(attention, SIGNATURE, has=["cp.async", "wgmma"], lacks=["ld.global.b16"])]
