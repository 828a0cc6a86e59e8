"""Usage: pallas_twins.py FOLDER

FOLDER holds the StableHLO that `tests/mosaic/twins.rs` makes for each kernel below. jaxlib must parse it,
and XLA convert it. It must be JAX's program for the kernel, but for names and the ops inside the kernel.
"""

import base64
import difflib
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import reference
from jax._src.interpreters import mlir
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu
from jax.experimental.pallas import tpu_sc as plsc
from jaxlib import _jax
from jaxlib.mlir import ir

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_num_cpu_devices", 4)

Array = jax.ShapeDtypeStruct
Ref = Any
ANY = pl.BlockSpec(memory_space=pl.ANY)
SIZE = Array((), jnp.int32)


def lower(function: Callable[..., Any], *arguments: Any, **options: Any) -> str:
    traced = jax.jit(function, **options).trace(*arguments)
    return str(traced.lower(lowering_platforms=("tpu",)).as_text())


def copy(*refs: Ref) -> None:
    """Copies the last but one to the last."""
    refs[-1][...] = refs[-2][...]


def plain() -> str:
    x, block = Array((4, 16, 128), jnp.float32), pl.BlockSpec((1, 16, 128), lambda i: (i, 0, 0))
    options = pltpu.CompilerParams(dimension_semantics=("parallel",), vmem_limit_bytes=1 << 24)
    call = pl.pallas_call(
        copy, x, grid=(4,), in_specs=[block], out_specs=block, compiler_params=options, name="plain copy"
    )
    return lower(call, x)


def prefetch() -> str:
    picked = pl.BlockSpec((8, 128), lambda i, rows: (rows[i], 0))
    grid = pltpu.PrefetchScalarGridSpec(1, (3,), [picked], pl.BlockSpec((8, 128), lambda i, _: (i, 0)))
    call = pl.pallas_call(copy, Array((24, 128), jnp.float32), grid_spec=grid, name="prefetch")
    return lower(call, Array((3,), jnp.int32), Array((64, 128), jnp.float32))


def aliases() -> str:
    def kernel(x: Ref, cache: Ref, out: Ref, new_cache: Ref) -> None:
        out[...] = x[...]
        new_cache[...] = cache[...]

    x, cache = Array((8, 128), jnp.float32), Array((16, 128), jnp.bfloat16)
    blocks = [pl.BlockSpec(each.shape, lambda i: (i, 0)) for each in (x, cache)]
    call = pl.pallas_call(
        kernel,
        [x, cache],
        grid=(1,),
        in_specs=blocks,
        out_specs=blocks,
        input_output_aliases={1: 1},
        compiler_params=pltpu.CompilerParams(has_side_effects=True),
        name="aliases",
    )
    return lower(call, x, cache, donate_argnums=1)


def dynamic_grid() -> str:
    def program(steps: jax.Array, rows: jax.Array, x: jax.Array) -> Any:
        block = pl.BlockSpec((8, 128), lambda i, j, rows: (rows[j], i))
        grid = pltpu.PrefetchScalarGridSpec(1, (2, steps), [block], block)
        out = Array(x.shape, x.dtype)
        call = pl.pallas_call(copy, out, grid_spec=grid, input_output_aliases={1: 0}, name="dynamic_grid")
        return call(rows, pltpu.with_memory_space_constraint(x, pltpu.HBM))

    return lower(program, SIZE, Array((8,), jnp.int32), Array((64, 256), jnp.float32))


def narrow() -> str:
    types = [jnp.int8, jnp.uint8, jnp.uint16, jnp.float8_e4m3fn, jnp.int4, jnp.uint32, jnp.uint32]
    *inputs, out = (Array((64, 128), each) for each in types)
    block = pl.BlockSpec((64, 128), lambda i: (i, 0))
    call = pl.pallas_call(copy, out, grid=(1,), in_specs=[block] * 6, out_specs=block, name="narrow")
    return lower(call, *inputs)


def no_outputs() -> str:
    options = pltpu.CompilerParams(has_side_effects=True)
    call = pl.pallas_call(lambda x: None, [], in_specs=[ANY], compiler_params=options, name="no_outputs")
    return lower(call, Array((8, 128), jnp.int32))


def sparse_core() -> str:
    def kernel(x: Ref, out: Ref, local: Ref) -> None:
        pltpu.sync_copy(x, local)
        pltpu.sync_copy(local, out)

    # Pallas asks the chip what its SparseCore is like.
    chip = jax.sharding.AbstractDevice(device_kind="TPU v5p", num_cores=2, platform="tpu")
    with jax.sharding.use_abstract_mesh(jax.sharding.AbstractMesh((), (), abstract_device=chip)):
        mesh = plsc.VectorSubcoreMesh(core_axis_name="c", subcore_axis_name="s", num_cores=1, num_subcores=1)
        x, scratch = Array((8,), jnp.int32), [pltpu.VMEM((8,), jnp.int32)]
        return lower(pl.kernel(kernel, x, mesh=mesh, scratch_types=scratch, name="sparse_core"), x)


def collective() -> str:
    def kernel(x: Ref, out: Ref, sent: Ref, received: Ref) -> None:
        right = (jax.lax.axis_index("devices") + 1) % 4
        barrier = pltpu.get_barrier_semaphore()
        pl.semaphore_signal(barrier, device_id=(right,))
        pl.semaphore_wait(barrier, 1)
        shift = pltpu.make_async_remote_copy(x, out, sent, received, device_id=(right,))
        shift.start()
        shift.wait()

    call = pl.pallas_call(
        kernel,
        Array((8, 128), jnp.float32),
        in_specs=[ANY],
        out_specs=ANY,
        scratch_shapes=[pltpu.SemaphoreType.DMA] * 2,
        compiler_params=pltpu.CompilerParams(collective_id=7),
        name="collective",
    )
    mesh, split = jax.sharding.Mesh(jax.devices(), ("devices",)), jax.P("devices")
    sharding = jax.NamedSharding(mesh, split)
    program = jax.shard_map(call, mesh=mesh, in_specs=split, out_specs=split, check_vma=False)
    return lower(program, Array((32, 128), jnp.float32, sharding=sharding), out_shardings=sharding)


def interface(body: str) -> list[str]:
    """What a kernel's function says about its call."""
    module = reference.parse(base64.b64decode(body), reference.context(allow_unregistered=True))
    reference.run_passes(module, ["mosaic-serde{serialize=false}"])
    kernel = module.body.operations[0]
    names = ["function_type", "iteration_bounds", "scalar_prefetch", "scratch_operands", "window_params"]
    return [f"{name} = {kernel.attributes[name]}" for name in names if name in kernel.attributes]


def describe(text: str) -> list[str]:
    """The program as jaxlib prints it, and its JSON in one spelling."""
    details: list[str] = []

    def take_json(op: ir.Operation) -> ir.WalkResult:
        if op.name == "stablehlo.custom_call":
            config = json.loads(op.attributes["backend_config"].value)
            config["custom_call_config"].pop("debug_locations", None)
            details.extend(interface(config["custom_call_config"].pop("body")))
            metadata = json.loads(op.attributes["mhlo.frontend_attributes"]["kernel_metadata"].value)
            details.extend(json.dumps([config, metadata], indent=1, sort_keys=True).splitlines())
            del op.attributes["backend_config"], op.attributes["mhlo.frontend_attributes"]
        elif op.name == "sdy.mesh" and "stablehlo.mesh" in op.attributes:
            # A second copy of the mesh, for `jax.export`.
            del op.attributes["stablehlo.mesh"]
        return ir.WalkResult.ADVANCE

    with mlir.make_ir_context():
        module = ir.Module.parse(text)
        module.operation.walk(take_json)
        del module.operation.attributes["sym_name"]
        printed = re.sub(r'jax.result_info = "[^"]*"(, )?', "", str(module))
        printed = str(ir.Module.parse(printed))
    # An empty list means the same as none.
    return printed.replace("output_operand_aliases = [], ", "").splitlines() + details


def main(folder: Path) -> bool:
    twins = [plain, prefetch, aliases, dynamic_grid, narrow, no_outputs, sparse_core, collective]
    failures = 0
    for twin in twins:
        ours = (folder / f"{twin.__name__}.stablehlo").read_text()
        _jax.mlir.mlir_module_to_xla_computation(ours, use_tuple_args=False, return_tuple=False)
        difference = list(
            difflib.unified_diff(describe(twin()), describe(ours), "JAX", "smalti", lineterm="")
        )
        if difference:
            print(twin.__name__, *difference, sep="\n")
            failures += 1
    print(f"{len(twins)} programs beside JAX's, {failures} differ")
    return failures > 0


sys.exit(main(Path(sys.argv[1])))
