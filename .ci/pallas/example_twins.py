"""Three of the TPU's examples, in Pallas."""

import jax.numpy as jnp
from jax import lax
from jax import pallas as pl
from jax.pallas import tpu as pltpu
from lowering import Array, Ref, Twin, array, lower

ANY = pl.BlockSpec(memory_space=pl.ANY)


def all_gather() -> str:
    def body(x: Ref, out: Ref, sent: Ref, arrived: Ref) -> None:
        step, me = pl.program_id(0), lax.axis_index("x")
        left, right = (me + 3) % 4, (me + 1) % 4

        def begin() -> None:
            barrier = pltpu.get_barrier_semaphore()
            pl.semaphore_signal(barrier, device_id=(left,))
            pl.semaphore_signal(barrier, device_id=(right,))
            pl.semaphore_wait(barrier, 2)
            pltpu.sync_copy(x, out.at[me])

        pl.when(step == 0)(begin)
        part = out.at[(me + 4 - step) % 4]
        pltpu.async_remote_copy(part, part, sent, arrived.at[step], (right,)).wait()

    call = pl.pallas_call(
        body,
        array("float32", 4, 256, 128),
        grid=(3,),
        in_specs=[ANY],
        out_specs=ANY,
        scratch_shapes=[pltpu.SemaphoreType.DMA, pltpu.SemaphoreType.DMA((3,))],
        compiler_params=pltpu.CompilerParams(collective_id=0),
    )
    return lower(call, [array("float32", 256, 128)], devices=4)


def grouped_matmul() -> str:
    def body(starts: Ref, groups: Ref, blocks: Ref, x: Ref, weights: Ref, out: Ref, total: Ref) -> None:
        group, i, step = groups[pl.program_id(1)], blocks[pl.program_id(1)], pl.program_id(2)

        def begin() -> None:
            total[...] = jnp.zeros_like(total)

        def end() -> None:
            row = i * 128 + lax.broadcasted_iota(jnp.int32, (128, 128), 0)
            pltpu.store(out, total[...], mask=(row >= starts[group]) & (row < starts[group + 1]))

        pl.when(step == 0)(begin)
        total[...] += jnp.dot(x[...], weights[...], preferred_element_type=jnp.float32)
        pl.when(step == 1)(end)

    def call(visits: Array, *arrays: Array) -> Array:
        spec = pltpu.PrefetchScalarGridSpec(
            3,
            (2, visits, 2),
            [
                pl.BlockSpec((128, 128), lambda j, v, step, _, groups, blocks: (blocks[v], step)),
                pl.BlockSpec((None, 128, 128), lambda j, v, step, _, groups, blocks: (groups[v], step, j)),
            ],
            pl.BlockSpec((128, 128), lambda j, v, step, _, groups, blocks: (blocks[v], j)),
            [pltpu.VMEM((128, 128), jnp.float32)],
        )
        params = pltpu.CompilerParams(dimension_semantics=["parallel", "arbitrary", "arbitrary"])
        out = array("float32", 384, 256)
        return pl.pallas_call(body, out, grid_spec=spec, compiler_params=params)(*arrays)

    routing = [array("int32"), array("int32", 5), array("int32", 6), array("int32", 6)]
    return lower(call, [*routing, array("bfloat16", 384, 256), array("bfloat16", 4, 256, 256)])


def paged_attention() -> str:
    def body(
        lengths: Ref, table: Ref, query: Ref, keys: Ref, values: Ref, out: Ref, peak: Ref, total: Ref
    ) -> None:
        sequence, head = pl.program_id(0), pl.program_id(1)

        def step(keys: Ref, values: Ref) -> None:
            def is_used(shape: tuple[int, int], axis: int) -> Array:
                return (
                    pl.program_id(0) * 128 + lax.broadcasted_iota(jnp.int32, shape, axis) < lengths[sequence]
                )

            scores = jnp.einsum("qd,kd->qk", query[...], keys[...], preferred_element_type=jnp.float32)
            scores = jnp.where(is_used((8, 128), 1), scores / 128**0.5, -jnp.inf)
            new_peak = jnp.maximum(peak[...], scores.max(1, keepdims=True))
            weights, decay = jnp.exp(scores - new_peak), jnp.exp(peak[...] - new_peak)
            used = jnp.where(is_used((128, 128), 0), values[...], 0)
            peak[...] = new_peak
            total[...] = total[...] * decay + weights.sum(1, keepdims=True)
            added = jnp.dot(weights.astype(jnp.bfloat16), used, preferred_element_type=jnp.float32)
            out[...] = out[...] * decay + added

        peak[...] = jnp.full_like(peak, -jnp.inf)
        total[...] = jnp.zeros_like(total)
        out[...] = jnp.zeros_like(out)
        page = pl.BlockSpec((None, None, 128, 128), lambda i: (head, table[sequence, i], 0, 0))
        pltpu.emit_pipeline(step, grid=(pl.cdiv(lengths[sequence], 128),), in_specs=[page, page])(
            keys, values
        )
        out[...] /= total[...]

    heads = pl.BlockSpec((None, 8, 128), lambda sequence, head, *_: (sequence, head, 0))
    scratch = [pltpu.VMEM((8, 1), jnp.float32)] * 2
    call = pl.pallas_call(
        body,
        array("float32", 3, 16, 128),
        grid_spec=pltpu.PrefetchScalarGridSpec(2, (3, 2), [heads, ANY, ANY], heads, scratch),
        compiler_params=pltpu.CompilerParams(dimension_semantics=["parallel", "parallel"]),
    )
    cache = array("bfloat16", 2, 8, 128, 128)
    return lower(call, [array("int32", 3), array("int32", 3, 4), array("bfloat16", 3, 16, 128), cache, cache])


TWINS: dict[str, Twin] = {twin.__name__: twin for twin in [all_gather, grouped_matmul, paged_attention]}
