"""Python has to write source text to make a kernel at run time. This is what it would write."""

import triton.language as tl

from . import Twin, jit


@jit
def fusion(out: tl.tensor, n: tl.tensor, in0: tl.tensor, in1: tl.tensor, in2: tl.tensor) -> None:
    offsets = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    mask = offsets < n
    x0 = tl.load(in0 + offsets, mask).to(tl.float32)
    x1 = tl.load(in1 + offsets, mask).to(tl.float32)
    x2 = tl.load(in2 + offsets, mask).to(tl.float32)
    tl.store(out + offsets, (x0 * tl.sigmoid(x0) * x1 + x2).to(tl.float16), mask)


TWINS = [Twin(fusion, "*fp16:16 i32:16 *fp16:16 *fp16:16 *fp32:16", has=["ld.global.v4"])]
