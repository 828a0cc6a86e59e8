import triton.language as tl

from . import Twin, jit

ROWS = tl.constexpr(16)
PAGE = tl.constexpr(32)
WIDTH = tl.constexpr(64)


@jit
def paged_attention(
    query: tl.tensor,
    keys: tl.tensor,
    values: tl.tensor,
    out: tl.tensor,
    table: tl.tensor,
    lengths: tl.tensor,
    table_width: tl.tensor,
    group: tl.tensor,
    scale: tl.tensor,
) -> None:
    sequence, head, heads = tl.program_id(0), tl.program_id(1), tl.num_programs(1)
    rows, slots = tl.arange(0, ROWS)[:, None], tl.arange(0, PAGE)
    own = ((sequence * heads + head) * group + rows) * WIDTH + tl.arange(0, WIDTH)[None, :]
    queries = tl.load(query + own, rows < group, 0.0)
    length = tl.load(lengths + sequence)

    peak = tl.full([ROWS, 1], float("-inf"), tl.float32)
    total, weighted = tl.zeros([ROWS, 1], tl.float32), tl.zeros([ROWS, WIDTH], tl.float32)
    for i in range(tl.cdiv(length, PAGE)):
        page = tl.load(table + sequence * table_width + i).to(tl.int64)
        offsets = ((page * heads + head) * PAGE + slots[:, None]) * WIDTH + tl.arange(0, WIDTH)[None, :]
        is_used = i * PAGE + slots < length
        scores = tl.dot(queries, tl.load(keys + offsets, is_used[:, None], 0.0).T) * scale
        scores = tl.where(is_used[None, :], scores, float("-inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1)[:, None])
        weights, decay = tl.exp(scores - new_peak), tl.exp(peak - new_peak)
        peak, total = new_peak, total * decay + tl.sum(weights, 1)[:, None]
        block = tl.load(values + offsets, is_used[:, None], 0.0)
        weighted = tl.dot(weights.to(tl.float16), block, weighted * decay)
    tl.store(out + own, (weighted / total).to(tl.float16), rows < group)


SIGNATURE = "*fp16:16 " * 4 + "*i32 *i32 i32 i32 fp32"
TWINS = [Twin(paged_attention, SIGNATURE, has=["cp.async", "mma"], lacks=["ld.global.b16"])]
