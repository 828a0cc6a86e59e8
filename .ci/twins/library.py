"""The kernels of `tests/triton_language`, in Python.

Each function of `LIBRARY` has the name of its twin. It gets a pointer to the same input, and returns
the same results in the same order.
"""

from collections.abc import Callable
from typing import Any

import triton.language as tl
from triton.language.extra import libdevice

from . import jit

LIBRARY: dict[str, Any] = {}


def twin(function: Callable[[tl.tensor], tl.tuple]) -> Any:
    LIBRARY[function.__name__] = jit(function)
    return LIBRARY[function.__name__]


@jit
def store_results(x: tl.tensor, out: tl.tensor, body: tl.constexpr) -> None:
    results = body(x)
    for index in tl.static_range(len(results)):
        out = put(out, results[index])


@jit
def put(out: tl.tensor, result: tl.tensor) -> tl.tensor:
    elements = tl.ravel(result[None]).to(out.dtype.element_ty)
    tl.store(out + tl.arange(0, elements.numel), elements)
    return out + elements.numel


@jit
def vector(x: tl.tensor, count: tl.constexpr) -> tl.tensor:
    return tl.load(x + tl.arange(0, count))


@jit
def matrix(x: tl.tensor, rows: tl.constexpr, columns: tl.constexpr) -> tl.tensor:
    return vector(x, rows * columns).reshape(rows, columns)


@twin
def join(x: tl.tensor) -> tl.tuple:
    a, b = matrix(x, 2, 4), matrix(x + 8, 2, 4)
    even, odd = tl.split(a.reshape(2, 2, 2))
    return tl.join(a, b), tl.interleave(a, b), even, odd, tl.cat(a, b, dim=0), tl.cat(a, b, dim=1)


@twin
def flip(x: tl.tensor) -> tl.tuple:
    a = matrix(x, 2, 4)
    columns, rows = (tl.arange(0, 8) * 3 % 4)[None, :].broadcast_to(2, 8), (tl.arange(0, 4) % 2)[None, :]
    return tl.flip(a, 0), tl.flip(a, 1), tl.gather(a, columns, 1), tl.gather(a, rows, 0)


@twin
def swizzle2d(x: tl.tensor) -> tl.tuple:
    rows, columns, at = tl.load(x), tl.load(x + 1), tl.minimum(tl.arange(0, 16), 14)
    row, column = tl.swizzle2d(at // columns, at % columns, rows, columns, 2)
    return (row * 10 + column,)


@twin
def sort(x: tl.tensor) -> tl.tuple:
    a = matrix(x, 4, 32)
    smallest = tl.topk(a, 8, descending=False)
    return tl.sort(a), tl.sort(a, descending=True), tl.topk(a, 4), smallest, tl.topk(a, 1)


@twin
def bitonic_merge(x: tl.tensor) -> tl.tuple:
    return tl.bitonic_merge(vector(x, 8)), tl.bitonic_merge(vector(x, 8), descending=True)


@twin
def argmax(x: tl.tensor) -> tl.tuple:
    a = matrix(x, 2, 4)
    return a.argmax(1), a.argmin(1), a.argmax(0), a.argmin(0), a.max(1), a.min(1)


@twin
def scans(x: tl.tensor) -> tl.tuple:
    a = vector(x, 4)
    return a.xor_sum(0), tl.reduce_or(a, 0), a.cumprod(0), a.cumsum(0, reverse=True), a.argmax(0)


@twin
def softmax(x: tl.tensor) -> tl.tuple:
    return tl.softmax(matrix(x, 2, 4), 1), tl.softmax(matrix(x, 2, 4), 0)


@twin
def histogram(x: tl.tensor) -> tl.tuple:
    return tl.histogram(vector(x, 8), 4), tl.histogram(vector(x, 8), 8, tl.arange(0, 8) % 4 < 2)


@twin
def philox_wide(x: tl.tensor) -> tl.tuple:
    zero = vector(x, 1)
    a, b, c, d = tl.philox(0, zero, zero, zero, zero)
    return a, b, c, d, tl.philox(tl.load(x + 1), zero, zero, zero, zero)[0]


@twin
def randint(x: tl.tensor) -> tl.tuple:
    seed, at = tl.load(x), tl.arange(0, 4)
    a, b, c, d = tl.randint4x(0, at)
    far, short = tl.randint(seed, at.to(tl.int64) + 2**32), tl.randint(seed, at, 7)
    return a, b, c, d, tl.randint(seed, at), tl.randint(-7, at), far, short


@twin
def rand(x: tl.tensor) -> tl.tuple:
    seed, at = tl.load(x), tl.arange(0, 256)
    a, b, c, d = tl.rand4x(seed, at)
    e, f, g, h = tl.randn4x(seed, at)
    return a, b, c, d, e, f, g, h, tl.rand(seed, at), tl.randn(seed, at)


@twin
def uniform_edges(x: tl.tensor) -> tl.tuple:
    wide = tl.uint_to_uniform_float(vector(x, 4))
    narrow = tl.uint_to_uniform_float((vector(x, 4) >> 32).to(tl.int32))
    return wide, narrow, tl.pair_uniform_to_normal(wide, wide)[0]


@twin
def rounded(x: tl.tensor) -> tl.tuple:
    a = vector(x, 4)
    return tl.fma(a, a, -(a * a)), tl.div_rn(a, 3.0), tl.fdiv(a, 4.0, approx=True), tl.sqrt_rn(a)


@twin
def umulhi(x: tl.tensor) -> tl.tuple:
    a, low = vector(x, 4), vector(x, 4).to(tl.int32)
    return tl.umulhi(a, a), tl.umulhi(low, low).to(tl.uint32, bitcast=True)


@twin
def nans_and_zero(x: tl.tensor) -> tl.tuple:
    a = vector(x, 4)
    larger, smaller = tl.maximum(a, 1.0, tl.PropagateNan.ALL), tl.minimum(a, 1.0, tl.PropagateNan.ALL)
    return larger, smaller, a.to(tl.float16, "rtz"), a.to(tl.bfloat16, "rtz")


@twin
def library_f32(x: tl.tensor) -> tl.tuple:
    a = vector(x, 4)
    above_one = a + 2.0
    return (
        libdevice.tan(a),
        libdevice.asin(a),
        libdevice.acos(a),
        libdevice.atan(a),
        libdevice.sinh(a),
        libdevice.cosh(a),
        libdevice.asinh(a),
        libdevice.acosh(above_one),
        libdevice.atanh(a),
        libdevice.expm1(a),
        libdevice.log1p(a),
        libdevice.log10(above_one),
        libdevice.cbrt(a),
        libdevice.trunc(a * 5.0),
        libdevice.round(a * 5.0),
        libdevice.rint(a * 5.0),
        libdevice.pow(above_one, a),
        libdevice.atan2(a, -2.0),
        libdevice.copysign(above_one, a),
    )


@twin
def atomic_floats(x: tl.tensor) -> tl.tuple:
    at, given = tl.arange(0, 8), vector(x + 16, 8)
    old = tl.atomic_max(x + at, given)
    tl.atomic_min(x + 8 + at, given, at != 1)
    tl.debug_barrier()
    return old, vector(x, 8), vector(x + 8, 8)


@twin
def dot_mxfp4(x: tl.tensor) -> tl.tuple:
    left, right = matrix(x, 32, 32), matrix(x + 2048, 32, 32)
    left_scales, right_scales = matrix(x + 4096, 32, 2), matrix(x + 4160, 32, 2)
    return (tl.dot_scaled(left, left_scales, "e2m1", right, right_scales, "e2m1", fast_math=True),)


@twin
def nvidia_packed_across(x: tl.tensor) -> tl.tuple:
    left, right = matrix(x, 32, 64).to(tl.bfloat16), matrix(x + 2048, 64, 16)
    scales, ones = matrix(x + 4160, 32, 2), tl.full([32, 32], 1.0, tl.float32)
    return (tl.dot_scaled(left, None, "bf16", right, scales, "e2m1", ones, rhs_k_pack=False) - 1.0,)
