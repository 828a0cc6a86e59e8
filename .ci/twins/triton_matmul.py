import triton.language as tl

from . import Twin, jit

TILE = tl.constexpr(128)
STEP = tl.constexpr(32)


@jit
def matmul(a: tl.tensor, b: tl.tensor, c: tl.tensor, m: tl.tensor, n: tl.tensor, depth: tl.tensor) -> None:
    rows = (tl.program_id(0) * TILE + tl.arange(0, TILE))[:, None]
    columns = (tl.program_id(1) * TILE + tl.arange(0, TILE))[None, :]
    total = tl.zeros([TILE, TILE], tl.float32)
    for start in range(0, depth, STEP):
        inner = start + tl.arange(0, STEP)
        across, down = inner[None, :], inner[:, None]
        left = tl.load(a + rows * depth + across, (rows < m) & (across < depth), 0.0)
        right = tl.load(b + down * n + columns, (down < depth) & (columns < n), 0.0)
        total += tl.dot(left, right)
    tl.store(c + rows * n + columns, total.to(tl.float16), (rows < m) & (columns < n))


SIGNATURE = "*fp16:16 *fp16:16 *fp16:16 i32 i32:16 i32:16"
TWINS = [Twin(matmul, SIGNATURE, has=["cp.async", "wgmma"], lacks=["ld.global.b16"])]
