import triton.language as tl

from . import Twin, jit

TILE = tl.constexpr(128)
STEP = tl.constexpr(128)


@jit
def matmul_fp8(
    a: tl.tensor, b: tl.tensor, c: tl.tensor, m: tl.tensor, n: tl.tensor, depth: tl.tensor, scale: tl.tensor
) -> None:
    rows = (tl.program_id(0) * TILE + tl.arange(0, TILE))[:, None]
    columns = (tl.program_id(1) * TILE + tl.arange(0, TILE))[None, :]
    total = tl.zeros([TILE, TILE], tl.float32)
    for start in tl.range(0, depth, STEP, num_stages=4):
        inner = start + tl.arange(0, STEP)
        across, down = inner[None, :], inner[:, None]
        left = tl.load(a + rows * depth + across, (rows < m) & (across < depth), 0.0)
        right = tl.load(b + columns * depth + down, (down < depth) & (columns < n), 0.0)
        total = tl.dot(left, right, total)
    tl.store(c + rows * n + columns, (total * scale).to(tl.float16), (rows < m) & (columns < n))


SIGNATURE = "*fp8e4nv:16 *fp8e4nv:16 *fp16:16 i32 i32:16 i32:16 fp32"
TWINS = [Twin(matmul_fp8, SIGNATURE, has=["cp.async", "wgmma.*e4m3"], needs_fp8=True)]
