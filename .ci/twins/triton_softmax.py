import triton.language as tl

from . import Twin, jit


@jit
def softmax(x: tl.tensor, out: tl.tensor, stride: tl.tensor, width: tl.tensor) -> None:
    columns = tl.arange(0, 1024)
    offsets, mask = tl.program_id(0) * stride + columns, columns < width
    row = tl.load(x + offsets, mask, float("-inf"))
    weights = tl.exp(row - tl.max(row, 0))
    tl.store(out + offsets, weights / tl.sum(weights, 0), mask)


TWINS = [Twin(softmax, "*fp32:16 *fp32:16 i32:16 i32:16", has=["ld.global.v4"])]
