"""Lowering a Pallas kernel for a TPU that is not there."""

from collections.abc import Callable, Sequence
from typing import Any

import jax
from jax import pallas

Ref = Any
Array = Any
# Gives the StableHLO that holds the kernel.
Twin = Callable[[], str]


def array(dtype: str, *shape: int) -> Any:
    return jax.ShapeDtypeStruct(shape, dtype)


def lower(call: Callable[..., Any], inputs: Sequence[Any], chip: str = "TPU v5p", devices: int = 1) -> str:
    device = jax.sharding.AbstractDevice(device_kind=chip, num_cores=2, platform="tpu")
    mesh = jax.sharding.AbstractMesh((devices,), ("x",), abstract_device=device)
    with jax.sharding.use_abstract_mesh(mesh), pallas.enable_debug_checks(True):
        if devices > 1:
            call = jax.shard_map(call, mesh=mesh, in_specs=jax.P(), out_specs=jax.P(), check_vma=False)
        return str(jax.jit(call).trace(*inputs).lower(lowering_platforms=("tpu",)).as_text())
