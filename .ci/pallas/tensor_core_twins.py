"""The TensorCore's kernels of tests/pallas, in Pallas."""

from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax import pallas as pl
from jax.pallas import tpu as pltpu
from lowering import Array, Ref, Twin, array, lower

TILE = (8, 128)
INTS, FLOATS = array("int32", *TILE), array("float32", *TILE)
ANY, SMEM, VMEM = (pl.BlockSpec(memory_space=space) for space in (pl.ANY, pltpu.SMEM, pltpu.VMEM))
DMA, REGULAR = pltpu.SemaphoreType.DMA, pltpu.SemaphoreType.REGULAR
HIGHEST = lax.Precision.HIGHEST

Body = Callable[..., None]
TWINS: dict[str, Twin] = {}


def twin(
    inputs: Sequence[Any], outputs: Sequence[Any], chip: str = "TPU v5p", devices: int = 1, **options: Any
) -> Callable[[Body], None]:
    def register(body: Body) -> None:
        def call(*arrays: Array) -> Any:
            return pl.pallas_call(body, list(outputs), **options)(*arrays)

        TWINS[body.__name__] = lambda: lower(call, inputs, chip, devices)

    return register


def iota(axis: int) -> Array:
    return lax.broadcasted_iota(jnp.int32, TILE, axis)


def dynamic_grid() -> str:
    def body(x: Ref, out: Ref) -> None:
        out[...] = x[...] + pl.num_programs(1)

    def call(blocks: Array, x: Array) -> Array:
        return pl.pallas_call(
            body,
            x,
            grid=(blocks, 2),
            in_specs=[pl.BlockSpec(TILE, lambda i, j: (pl.num_programs(0) - 1 - i, j))],
            out_specs=pl.BlockSpec(TILE, lambda i, j: (i, j)),
            compiler_params=pltpu.CompilerParams(dimension_semantics=("arbitrary", "parallel")),
        )(x)

    return lower(call, [array("int32"), array("int32", 24, 256)])


TWINS["dynamic_grid"] = dynamic_grid


@twin(
    [array("int32", 16, 128)],
    [array("int32", 16, 128)],
    grid=(2,),
    in_specs=[pl.BlockSpec((pl.Element(16, (8, 0)), pl.Element(128)), lambda i: (i * 8, 0))],
    out_specs=[pl.BlockSpec(TILE, lambda i: (i, 0))],
)
def element_blocks(x: Ref, out: Ref) -> None:
    out[...] = x[8:16] - jnp.where(iota(0) + pl.program_id(0) > 0, x[7:15], 0)


@twin(
    [array("int32", 384), array("int32", 16, 128)],
    [array("int32", 16, 128)],
    grid=(3, 2),
    in_specs=[
        pl.BlockSpec((128,), lambda i, j: (i,), memory_space=pltpu.SMEM),
        pl.BlockSpec(TILE, lambda i, j: (j, 0), pipeline_mode=pl.Buffered(1)),
    ],
    out_specs=[
        pl.BlockSpec(TILE, lambda i, j: (j, 0), pipeline_mode=pl.Buffered(1, revisit=pl.RevisitMode.ANY))
    ],
)
def revisited_blocks(step: Ref, x: Ref, out: Ref) -> None:
    out[...] = jnp.where(pl.program_id(0) == 0, x[...], out[...]) + step[1]


@twin([array("int32", 64, 128)], [array("int32", 16, 128)])
def strided(x: Ref, out: Ref) -> None:
    out[0::2] = x[1:17:2]
    out[1::2] = x[pl.ds(5, 8, 6)]


@twin([], [array("int32", 2, *TILE), array("int16", *TILE)])
def masked(wide: Ref, narrow: Ref) -> None:
    wide[...] = jnp.full(wide.shape, 7)
    pltpu.store(wide.at[1], jnp.full(TILE, 1), mask=iota(1) <= iota(0))
    narrow[...] = jnp.where(iota(1) <= iota(0), 1, narrow[...])


@twin(
    [array("int32", 1), array("int32", 16, 128)],
    [array("int32", 16, 128)],
    in_specs=[SMEM, ANY],
    scratch_shapes=[DMA],
)
def limited_copy(length: Ref, x: Ref, out: Ref, done: Ref) -> None:
    rows = pl.ds(0, length[0])
    out[...] = jnp.full(out.shape, -1)
    pltpu.async_copy(x.at[rows], out.at[rows], done, priority=1).wait()


@twin([array("int32", 16, 128)], [INTS], in_specs=[ANY])
def scoped(x: Ref, out: Ref) -> None:
    def fetch(first: int) -> Array:
        def body(buffer: Ref) -> Array:
            pltpu.sync_copy(x.at[pl.ds(first, 8)], buffer)
            return buffer[...]

        return pl.run_scoped(body, pltpu.VMEM(TILE, jnp.int32))

    out[...] = fetch(8) - fetch(0)


@twin(
    [array("int32", 2, *TILE), array("int32", 6, 128), INTS],
    [array("int16", 32, 128), INTS],
    in_specs=[VMEM, VMEM, ANY],
)
def reinterpreted(x: Ref, short: Ref, anywhere: Ref, halves: Ref, padded: Ref) -> None:
    halves[...] = x.reshape(16, 128).bitcast(jnp.int16)[...]
    other = pltpu.has_memory_space(anywhere, pltpu.HBM).astype(jnp.int32)
    padded[...] = jnp.where(iota(0) < 6, pl.pad_ref(pltpu.annotate(short, no_store=True), TILE)[...], other)


@twin([array("uint32", *TILE)], [array("int8", 64, 128), array("uint8", 64, 128)])
def bitcast_rows(x: Ref, signed: Ref, unsigned: Ref) -> None:
    signed[...] = pltpu.bitcast(x[...], jnp.int4).astype(jnp.int8)
    unsigned[...] = pltpu.bitcast(x[...], jnp.uint4).astype(jnp.uint8)


@twin([FLOATS], [array("uint32", *TILE), FLOATS, INTS, array("uint32", *TILE)])
def pack_elementwise(x: Ref, words: Ref, second: Ref, signed: Ref, unsigned: Ref) -> None:
    def field(index: int, packed: str, dtype: str) -> Array:
        return pltpu.unpack_elementwise(words[...], index=index, packed_dtype=packed, unpacked_dtype=dtype)

    words[...] = pltpu.pack_elementwise([x[...], -x[...]], packed_dtype=jnp.bfloat16)
    second[...] = field(1, "bfloat16", "float32")
    signed[...] = field(3, "int8", "int32")
    unsigned[...] = field(3, "uint8", "uint32")


@twin([array("int8", 32, 128)], [array("int8", 32, 128)])
def split_bits(x: Ref, out: Ref) -> None:
    out[...] = pltpu.unpack_fp6(*pltpu.pack_fp6(x[...]))


@twin([array("int32", 3)], [array("int32", 3, *TILE)], in_specs=[SMEM])
def random_bits(seeds: Ref, out: Ref) -> None:
    for n in range(3):
        pltpu.prng_seed(seeds[n], 7)
        out[n] = pltpu.prng_random_bits(TILE)


@twin([array("float32", 64, 128)], [array("bfloat16", 64, 128)])
def stochastic_round(x: Ref, out: Ref) -> None:
    pltpu.prng_seed(1)
    bits = pltpu.prng_random_bits(x.shape).astype(jnp.uint32)
    out[...] = pltpu.stochastic_round(x[...], bits, target_dtype=jnp.bfloat16)


@twin([array("float32", 16, 2, 8), array("float32", 2, 24, 16)], [array("float32", 2, 8, 24)])
def dot_general(a: Ref, b: Ref, out: Ref) -> None:
    out[...] = lax.dot_general(a[...], b[...], (([0], [2]), ([1], [0])), HIGHEST)


def dot(a: Array, b: Array, precision: Any = None) -> Array:
    return lax.dot_general(a, b, (([1], [0]), ([], [])), precision, jnp.float32)


@twin([array("bfloat16", 8, 32), array("int8", 32, 16)], [array("float32", 8, 16)])
def mixed_dot(x: Ref, w: Ref, out: Ref) -> None:
    wide = dot(x[...].astype(jnp.float32), w[...].astype(jnp.float32), precision=HIGHEST)
    rounded = dot(x[...].astype(jnp.float32), w[...].astype(jnp.bfloat16))
    out[...] = dot(x[...], w[...]) + dot(x[...], w[...].astype(jnp.int4)) + wide + rounded


@twin([array("float32", 1, 8, 4), array("float32", 3, 2, 6)], [array("float32", 1, 4, 6)])
def conv(x: Ref, weights: Ref, out: Ref) -> None:
    out[...] = pltpu.conv(
        x[...],
        weights[...],
        dimension_numbers=("NWC", "WIO", "NWC"),
        window_strides=(2,),
        padding=((2, 1),),
        rhs_dilation=(2,),
        feature_group_count=2,
        precision=HIGHEST,
    )


FACTORS = [array("bfloat16", 8, 256), array("bfloat16", 256, 256)]


@twin(FACTORS, [array("float32", 8, 256)], chip="TPU7x")
def mxu_accumulator(x: Ref, w: Ref, out: Ref) -> None:
    def body(accumulator: Ref) -> None:
        pltpu.matmul_push_rhs(w[...], 0, 1)
        pltpu.matmul_acc_lhs(accumulator, x[...], 0)
        pltpu.matmul_acc_lhs(accumulator, x[...])
        out[...] = pltpu.matmul_pop(accumulator)

    pl.run_scoped(body, pltpu.ACC(1)((8, 256), jnp.float32))


@twin(FACTORS, [array("float32", 8, 256)], chip="TPU v6e")
def mxu_queue(x: Ref, w: Ref, out: Ref) -> None:
    pltpu.matmul_push_rhs(w[...], 1, 0, transpose=True)
    pltpu.matmul_lhs_fifo(x[...], mxu_index=0, load_staged_rhs=1)
    out[...] = pltpu.matmul_pop_fifo(shape=(8, 256), dtype=jnp.float32, mxu_index=0)


@twin([INTS], [INTS, INTS, array("int32", 1)], out_specs=[VMEM, VMEM, SMEM])
def moves(x: Ref, rolled: Ref, mirrored: Ref, one: Ref) -> None:
    rolled[...] = pltpu.roll(x[...], 3, 1, stride=2, stride_axis=0)
    mirrored[...] = jnp.take_along_axis(x[...], 127 - iota(1), 1)
    one[0] = x[...][2, 5]


@twin(
    [FLOATS],
    [array("int32", 8), array("int32", 8), array("int32", 1), FLOATS],
    out_specs=[VMEM, VMEM, SMEM, VMEM],
)
def extremes(x: Ref, least: Ref, most: Ref, one: Ref, inverses: Ref) -> None:
    least[...] = jnp.argmin(x[...], 1)
    most[...] = jnp.argmax(x[...].astype(jnp.bfloat16), 1)
    one[0] = jnp.argmin(x[3])
    inverses[...] = pltpu.reciprocal(x[...]) + pltpu.reciprocal(x[...], approx=True)


@twin([FLOATS], [array("float32", 9, *TILE)])
def math(x: Ref, out: Ref) -> None:
    y, n = x[...], x[...].astype(jnp.int32)
    results = [jnp.tan(y), jnp.log1p(y), lax.round(y), jnp.round(y), y**1.5, jnp.arctan2(y, -1.0)]
    results += [jnp.isfinite(1 / (y - 2.5)), lax.population_count(n), lax.clz(n)]
    for row, result in enumerate(results):
        out[row] = result.astype(jnp.float32)


@twin(
    [array("int32", 1), array("float32", 1, 2)], [array("float32", 1, 2)], chip="TPU7x", in_specs=[SMEM, VMEM]
)
def debug(n: Ref, x: Ref, out: Ref) -> None:
    pltpu.request_p_state(1)
    pl.delay(100)
    with jax.named_scope("work"):
        pltpu.trace_value("n", n[0])
        pl.debug_print("costs $s0", n[0])
        pl.debug_print("both", n[0], n[0] / 2)
        pl.debug_print("twice{}", x[...] * 2)
    pl.debug_check(n[0] < 4, "n is small")
    out[...] = x[...]


@twin(
    [INTS],
    [INTS],
    devices=3,
    scratch_shapes=[DMA, DMA],
    compiler_params=pltpu.CompilerParams(collective_id=0),
)
def remote_copy(x: Ref, out: Ref, sent: Ref, arrived: Ref) -> None:
    me, barrier = lax.axis_index("x"), pltpu.get_barrier_semaphore()
    pl.semaphore_signal(barrier, device_id=((me + 2) % 3,))
    pl.semaphore_wait(barrier)
    pltpu.async_remote_copy(x, out, sent, arrived, ((me + 1) % 3,)).wait()
    out[...] += 10


@twin([], [array("int32", 1)], out_specs=[SMEM], scratch_shapes=[REGULAR])
def semaphore_read(out: Ref, semaphore: Ref) -> None:
    pl.semaphore_signal(semaphore, 5)
    pl.semaphore_wait(semaphore, 2)
    out[0] = pl.semaphore_read(semaphore)
    pl.semaphore_wait(semaphore, 3)


@twin(
    [array("int32", 2, *TILE)],
    [array("int32", 2, *TILE)],
    grid=(("core", 2),),
    in_specs=[ANY],
    out_specs=[ANY],
    scratch_shapes=[pltpu.VMEM(TILE, jnp.int32), pltpu.VMEM(TILE, jnp.int32), DMA, DMA, REGULAR],
    compiler_params=pltpu.CompilerParams(dimension_semantics=[pltpu.CORE_PARALLEL]),
)
def two_cores(x: Ref, out: Ref, mine: Ref, theirs: Ref, sent: Ref, arrived: Ref, met: Ref) -> None:
    core = lax.axis_index("core")
    pltpu.sync_copy(x.at[core], mine)
    theirs[...] = jnp.zeros(TILE, jnp.int32)
    pltpu.core_barrier(met, core_axis_name="core")
    pltpu.async_remote_copy(mine, theirs, sent, arrived, {"core": 1 - core}).wait()
    pltpu.sync_copy(theirs, out.at[core])


@twin([array("int32", 40, 256)], [array("int32", 40, 256)], in_specs=[ANY], out_specs=[ANY])
def pipeline(x: Ref, out: Ref) -> None:
    def step(x: Ref, out: Ref) -> None:
        out[...] = x[...] * 2

    block = pl.BlockSpec((16, 128), lambda i, j: (i, j))
    pltpu.emit_pipeline(step, grid=(3, 2), in_specs=[block], out_specs=[block])(x, out)
