import triton.language as tl

from . import Twin, jit

BLOCK = tl.constexpr(4096)


@jit
def forward(
    x: tl.tensor, weight: tl.tensor, y: tl.tensor, scales: tl.tensor, width: tl.tensor, epsilon: tl.tensor
) -> None:
    row, columns = tl.program_id(0), tl.arange(0, BLOCK)
    offsets, mask = row.to(tl.int64) * width + columns, columns < width
    values = tl.load(x + offsets, mask, 0.0).to(tl.float32)
    scale = tl.rsqrt(tl.sum(values * values, 0) / width + epsilon)
    tl.store(scales + row, scale)
    tl.store(y + offsets, (values * scale * tl.load(weight + columns, mask)).to(tl.bfloat16), mask)


@jit
def backward(
    x: tl.tensor,
    weight: tl.tensor,
    dy: tl.tensor,
    dx: tl.tensor,
    dweight: tl.tensor,
    scales: tl.tensor,
    width: tl.tensor,
    rows: tl.tensor,
) -> None:
    columns = tl.arange(0, BLOCK)
    mask = columns < width
    weights = tl.load(weight + columns, mask, 0.0).to(tl.float32)

    part = tl.zeros([BLOCK], tl.float32)
    for row in tl.range(tl.program_id(0), rows, tl.num_programs(0)):
        offsets, scale = row.to(tl.int64) * width + columns, tl.load(scales + row)
        normalized = tl.load(x + offsets, mask, 0.0) * scale
        slope = tl.load(dy + offsets, mask, 0.0).to(tl.float32)
        mean = tl.sum(slope * weights * normalized, 0) / width
        tl.store(dx + offsets, ((slope * weights - normalized * mean) * scale).to(tl.bfloat16), mask)
        part += slope * normalized
    tl.atomic_add(dweight + columns, part, mask, sem="relaxed")


TWINS = [
    Twin(forward, "*bf16:16 " * 3 + "*fp32 i32:16 fp32", has=["ld.global.v4"]),
    Twin(backward, "*bf16:16 " * 4 + "*fp32:16 " * 2 + "i32:16 i32", arguments=["backward"]),
]
