"""The SparseCore's kernels of tests/pallas, in Pallas."""

from collections.abc import Callable, Sequence
from typing import Any

import jax.numpy as jnp
from jax import lax
from jax import pallas as pl
from jax.pallas import tpu as pltpu
from jax.pallas import tpu_sc as plsc
from lowering import Array, Ref, Twin, array, lower

Body = Callable[..., None]
TWINS: dict[str, Twin] = {}


def register(
    name: str,
    body: Body,
    grid: tuple[int, ...],
    arrays: Sequence[Any],
    scratch: Sequence[Any],
    by_register: bool = False,
) -> None:
    """The last of `arrays` is the output. A grid of one axis is that of the scalar subcores."""

    def call(*inputs: Array) -> Array:
        if len(grid) == 1:
            mesh = plsc.ScalarSubcoreMesh(axis_name="core", num_cores=grid[0])
        else:
            mesh = plsc.VectorSubcoreMesh(
                core_axis_name="core", subcore_axis_name="subcore", num_cores=grid[0], num_subcores=grid[1]
            )
        params = pltpu.CompilerParams(needs_layout_passes=not by_register)
        return pl.kernel(body, arrays[-1], mesh=mesh, scratch_types=scratch, compiler_params=params)(*inputs)

    TWINS[name] = lambda: lower(call, arrays[:-1])


def lanes(name: str, count: int, work: Callable[[Ref, Ref], None], by_register: bool = True) -> None:
    def body(x: Ref, out: Ref, local: Ref, rows: Ref) -> None:
        pltpu.sync_copy(x, local)
        for row in range(count):
            rows[row] = jnp.zeros(8, jnp.int32)
        work(local, rows)
        pltpu.sync_copy(rows, out)

    scratch = [pltpu.VMEM((8,), jnp.int32), pltpu.VMEM((count, 8), jnp.int32)]
    register(name, body, (1, 1), [array("int32", 8), array("int32", count, 8)], scratch, by_register)


def access(local: Ref, rows: Ref) -> None:
    x, lane, ones = local[...], jnp.arange(8), jnp.ones(8, jnp.int32)
    rows[0] = plsc.load_gather(local, [7 - lane])
    plsc.store_scatter(rows, [ones, x], lane, mask=x > 0)
    plsc.addupdate_scatter(rows, [ones * 2, x], ones, mask=x > 0)
    plsc.store_compressed(rows.at[3], x, mask=x > 0)
    plsc.addupdate_compressed(rows.at[3], lane, mask=x <= 0)
    rows[4] = jnp.where(x > 0, plsc.load_expanded(local.at[:], mask=x > 0), 0)
    plsc.addupdate(rows.at[4], ones * 100)
    rows[5] = jnp.where(x > 0, x, rows[5])


def scans(local: Ref, rows: Ref) -> None:
    x, lane = local[...], jnp.arange(8)
    largest, _, took_part = plsc.sort_key_val(x, lane, mask=lane < 4, descending=True)
    counts, is_last = plsc.scan_count(x)
    rows[0] = plsc.cumsum(x, mask=x > 0)
    rows[1] = plsc.cummax(x)
    rows[2] = lane * 0 + x.min()
    rows[3], rows[4] = plsc.sort_key_val(x, lane)
    rows[5] = jnp.where(took_part, largest, 99)
    rows[6] = jnp.where(is_last, counts, 0)
    rows[7] = plsc.all_reduce_population_count(x < 0) * 10 + plsc.all_reduce_ffs(x > 5)
    rows[8] = jnp.full(8, x.sum() * 100 + x.max() * 10 + x[6])


def pack(local: Ref, rows: Ref) -> None:
    for index, form in enumerate([plsc.PackFormat.INTERLEAVED, plsc.PackFormat.COMPRESSED]):
        packed = plsc.pack(local[...], jnp.arange(8), format=form)
        rows[index + 1] = plsc.unpack(packed, format=form)[index]
        if index == 0:
            rows[0] = plsc.bitcast(packed, jnp.int32)


def gather_rows(table: Ref, tokens: Ref, out: Ref, offsets: Ref, rows: Ref, done: Ref) -> None:
    def fill(row: Array) -> None:
        rows[row] = jnp.ones(128, jnp.int32)

    first = (lax.axis_index("core") * 2 + lax.axis_index("subcore")) * 8
    pltpu.sync_copy(tokens.at[pl.ds(first, 8)], offsets)
    plsc.parallel_loop(0, 8, unroll=2)(fill)
    pltpu.async_copy(table.at[plsc.Indices(offsets, ignored_value=-1)], rows, done, add=True).wait()
    offsets[...] = 31 - first - jnp.arange(8)
    pltpu.async_copy(rows, out.at[offsets], done).wait()


def share(out: Ref, shared: Ref, counter: Ref, done: Ref) -> None:
    def collect() -> None:
        pl.semaphore_wait(done, 16)
        plsc.slice_subcore_vmem_from_shared(shared)[...] = jnp.full(8, counter[0])
        pltpu.sync_copy(shared, out)

    subcore = lax.axis_index("subcore")
    counter[0] = 0
    plsc.subcore_barrier()
    plsc.fetch_and_add(counter.at[0], subcore, subcore_id=0)
    plsc.slice_subcore_vmem_from_shared(shared)[...] = jnp.full(8, subcore)
    pl.semaphore_signal(done, device_id={"subcore": 0})
    pl.when(subcore == 0)(collect)


def triple(x: Ref, out: Ref) -> None:
    def step(x: Ref, out: Ref) -> None:
        out[...] = x[...] * 3

    first = lax.axis_index("subcore") * 3
    block = pl.BlockSpec((8,), lambda i: (first + i,))
    pltpu.emit_pipeline(step, grid=(3,), in_specs=[block], out_specs=[block])(x, out)


def running_sums(x: Ref, out: Ref, local: Ref) -> None:
    core = lax.axis_index("core")
    pltpu.sync_copy(x.at[core], local)
    for n in range(1, 8):
        local[n] += local[n - 1]
    pltpu.sync_copy(local, out.at[core])


register("sc_pipeline", triple, (1, 2), [array("int32", 48)] * 2, [], by_register=True)
register("sc_scalar", running_sums, (2,), [array("int32", 2, 8)] * 2, [pltpu.SMEM((8,), jnp.int32)])
lanes("sc_access", 6, access, by_register=False)
lanes("sc_access_by_register", 6, access)
lanes("sc_lanes", 9, scans)
lanes("sc_pack", 3, pack)
register(
    "sc_rows",
    gather_rows,
    (2, 2),
    [array("int32", 40, 128), array("int32", 32), array("int32", 32, 128)],
    [pltpu.VMEM((8,), jnp.int32), pltpu.VMEM((8, 128), jnp.int32), pltpu.SemaphoreType.DMA],
)
register(
    "sc_shared",
    share,
    (1, 16),
    [array("int32", 128)],
    [pltpu.VMEM_SHARED((128,), jnp.int32), pltpu.SMEM((1,), jnp.int32), pltpu.SemaphoreType.REGULAR],
)
