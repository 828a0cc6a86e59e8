import triton.language as tl

from . import Twin, jit

TILE = tl.constexpr(64)
STEP = tl.constexpr(32)


@jit
def moe(
    x: tl.tensor,
    weights: tl.tensor,
    out: tl.tensor,
    depth: tl.tensor,
    width: tl.tensor,
    gates: tl.tensor,
    order: tl.tensor,
    experts: tl.tensor,
    count: tl.tensor,
    choices: tl.tensor,
) -> None:
    expert = tl.load(experts + tl.program_id(0)).to(tl.int64)
    if expert < 0:
        return
    rows = tl.load(order + tl.program_id(0) * TILE + tl.arange(0, TILE)).to(tl.int64)[:, None]
    columns = (tl.program_id(1) * TILE + tl.arange(0, TILE))[None, :]
    is_row, is_column = rows < count, columns < width
    tokens, matrix = x + rows // choices * depth, weights + expert * depth * width + columns

    total = tl.zeros([TILE, TILE], tl.float32)
    for start in range(0, depth, STEP):
        inner = start + tl.arange(0, STEP)
        across, down = inner[None, :], inner[:, None]
        left = tl.load(tokens + across, is_row & (across < depth), 0.0)
        right = tl.load(matrix + down * width, (down < depth) & is_column, 0.0)
        total = tl.dot(left, right, total)
    gated = total * tl.load(gates + rows, is_row)
    tl.store(out + rows * width + columns, gated.to(tl.bfloat16), is_row & is_column)


SIGNATURE = "*bf16:16 " * 3 + "i32:16 i32:16 *fp32 *i32 *i32 i32 i32"
TWINS = [Twin(moe, SIGNATURE, has=["cp.async", "wgmma"], lacks=["ld.global.b16"])]
