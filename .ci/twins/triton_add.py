import triton.language as tl

from . import Twin, jit


@jit
def add(x: tl.tensor, y: tl.tensor, out: tl.tensor, n: tl.tensor) -> None:
    offsets = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    mask = offsets < n
    tl.store(out + offsets, tl.load(x + offsets, mask) + tl.load(y + offsets, mask), mask)


TWINS = [Twin(add, "*fp32:16 *fp32:16 *fp32:16 i32:16", has=["ld.global.v4"])]
