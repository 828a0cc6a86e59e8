"""Usage: operator_twins.py FOLDER

Writes what Triton's Python and Pallas make of each operator at each type, for `tests/operator_twins`.
The first line of `FOLDER/triton/add.f16` is the type of the result, or `refused`. The rest is the kernel.
"""

import importlib
import sys
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import triton
import triton.language as tl
from jax import lax
from jax.experimental import pallas as pl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, make_backend

SHAPE = (256, 4)

# smalti's name for each type, and Triton's and JAX's.
TYPES: dict[str, tuple[str, str | None]] = {
    "bool": ("int1", "bool"),
    "i8": ("int8", "int8"),
    "i16": ("int16", "int16"),
    "i32": ("int32", "int32"),
    "i64": ("int64", None),
    "u8": ("uint8", "uint8"),
    "u16": ("uint16", "uint16"),
    "u32": ("uint32", "uint32"),
    "u64": ("uint64", None),
    "f8E4M3FN": ("float8e4nv", "float8_e4m3fn"),
    "f8E5M2": ("float8e5", "float8_e5m2"),
    "f16": ("float16", "float16"),
    "bf16": ("bfloat16", "bfloat16"),
    "f32": ("float32", "float32"),
    "f64": ("float64", None),
}

# `np` stands for `tl` or `jnp`, and `div` for `//` on integers and `/` on floats. `z` is `y` as the
# 32-bit type of its kind. Where the two languages differ there is a pair, with Triton's first.
OPERATORS: dict[str, str | tuple[str, str]] = {
    "add": "x + y",
    "sub": "x - y",
    "mul": "x * y",
    "div": ("x div y", "lax.div(x, y)"),
    "rem": ("x % y", "lax.rem(x, y)"),
    "and": "x & y",
    "or": "x | y",
    "xor": "x ^ y",
    "shl": "x << y",
    "shr": "x >> y",
    "neg": "-x",
    "not": "~x",
    "eq": "x == y",
    "ne": "x != y",
    "lt": "x < y",
    "le": "x <= y",
    "gt": "x > y",
    "ge": "x >= y",
    "maximum": "np.maximum(x, y)",
    "minimum": "np.minimum(x, y)",
    "clamp": ("tl.clamp(x, 1, 100)", "jnp.clip(x, 1, 100)"),
    "div_ceil": ("tl.cdiv(x, y)", "pl.cdiv(x, y)"),
    "select": "np.where(z > 0, x, y)",
    **{name: f"np.{name}(x)" for name in ["abs", "exp", "exp2", "log", "log2", "sqrt", "sin", "cos"]},
    **{name: f"np.{name}(x)" for name in ["floor", "ceil"]},
    "rsqrt": ("tl.rsqrt(x)", "lax.rsqrt(x)"),
    "erf": ("tl.erf(x)", "lax.erf(x)"),
    "tanh": ("libdevice.tanh(x)", "jnp.tanh(x)"),
    "sigmoid": ("tl.sigmoid(x)", "jax.nn.sigmoid(x)"),
    "sum": ("tl.sum(x, 1, keep_dims=True)", "jnp.sum(x, 1, keepdims=True)"),
    "max": ("tl.max(x, 1, keep_dims=True)", "jnp.max(x, 1, keepdims=True)"),
    "min": ("tl.min(x, 1, keep_dims=True)", "jnp.min(x, 1, keepdims=True)"),
    "cumsum": "np.cumsum(x, 1)",
    "1-x": "1 - x",
    "x*0.1": "x * 0.1",
    "x%3": ("x % 3", "lax.rem(x, jnp.asarray(3, x.dtype))"),
    "x>>1": "x >> 1",
    "x<0.1": "x < 0.1",
    "x>100": "x > 100",
    "relu": "np.maximum(x, 0)",
    "x*z": "x * z",
    "x<z": "x < z",
}

TRITON_KERNEL = """
@triton.jit
def kernel{index}(xs, ys, out):
    at = tl.arange(0, 256)[:, None] * 4 + tl.arange(0, 4)[None, :]
    x, y = tl.load(xs + at).to(tl.{dtype}), tl.load(ys + at).to(tl.{dtype})
    z = y.to(tl.{wide})
    result = tl.broadcast_to({expression}, (256, 4))
    tl.store(out.to(tl.pointer_type(stored_as(result.dtype))) + at, result)
"""
TRITON_PREAMBLE = """
import triton
import triton.language as tl
from triton.language.extra import libdevice

np, results = tl, []

@triton.constexpr_function
def stored_as(dtype):
    results.append(dtype)
    return tl.int8 if dtype == tl.int1 else dtype
"""


def cases(language: int) -> Iterator[tuple[str, str, str, str]]:
    """Each file's name, the language's names for the types of `x` and `z`, and the expression."""
    types = {name: spelled for name, pair in TYPES.items() if (spelled := pair[language])}
    for name, dtype in types.items():
        is_float = "float" in dtype
        wide = "float32" if is_float else "uint32" if name.startswith("u") else "int32"
        for operator, spellings in OPERATORS.items():
            expression = spellings if isinstance(spellings, str) else spellings[language]
            yield (
                f"{operator}.{name}",
                dtype,
                wide,
                expression.replace(" div ", " / " if is_float else " // "),
            )
        for other, to in types.items():
            yield f"to_{other}.{name}", dtype, wide, [f"x.to(tl.{to})", f"x.astype('{to}')"][language]


def write_triton(folder: Path) -> None:
    every = list(cases(0))
    # `triton.jit` reads a function's source from its file.
    source = TRITON_PREAMBLE
    for index, (_, dtype, wide, expression) in enumerate(every):
        source += TRITON_KERNEL.format(index=index, dtype=dtype, wide=wide, expression=expression)
    (folder.parent / "triton_kernels.py").write_text(source)
    sys.path.append(str(folder.parent))
    kernels = importlib.import_module("triton_kernels")

    target = GPUTarget("cuda", 90, 32)
    backend, context = make_backend(target), triton._C.libtriton.ir.context()
    triton._C.libtriton.ir.load_dialects(context)
    options = backend.parse_options({})
    hooks = backend.get_codegen_implementation(options), backend.get_module_map()
    names = {getattr(tl, pair[0]): name for name, pair in TYPES.items()}
    for index, (name, dtype, _, _) in enumerate(every):
        pointer = "*" + triton.runtime.jit.type_canonicalisation_dict["int8" if dtype == "int1" else dtype]
        kernel = ASTSource(getattr(kernels, f"kernel{index}"), {"xs": pointer, "ys": pointer, "out": "*u8"})
        try:
            module = kernel.make_ir(target, options, *hooks, context)
            text = f"{names[kernels.results.pop()]}\n{module}"
        except (triton.CompilationError, RuntimeError) as error:
            text = f"refused\n{error}"
        (folder / name).write_text(text)


def pallas_twin(dtype: str, wide: str, expression: str) -> str:
    scope = {"jax": jax, "jnp": jnp, "np": jnp, "lax": lax, "pl": pl}
    operator: Callable[[Any, Any, Any], Any] = eval(f"lambda x, y, z: {expression}", scope)

    def compute(x: Any, y: Any) -> Any:
        x, y = x.astype(dtype), y.astype(dtype)
        return jnp.broadcast_to(operator(x, y, y.astype(wide)), SHAPE)

    def kernel(x: Any, y: Any, out: Any) -> None:
        out[...] = compute(x[...], y[...]).astype(out.dtype)

    def stored(element: str) -> Any:
        return jax.ShapeDtypeStruct(SHAPE, "int32" if element == "bool" else element)

    result = jax.eval_shape(compute, stored(dtype), stored(dtype)).dtype.name
    call = jax.jit(pl.pallas_call(kernel, out_shape=stored(result)))
    lowered = call.trace(stored(dtype), stored(dtype)).lower(lowering_platforms=("tpu",))
    return next(name for name, pair in TYPES.items() if pair[1] == result) + f"\n{lowered.as_text()}"


def write_tpu(folder: Path) -> None:
    chip = jax.sharding.AbstractDevice(device_kind="TPU v6 lite", num_cores=1, platform="tpu")
    with jax.sharding.use_abstract_mesh(jax.sharding.AbstractMesh((1,), ("x",), abstract_device=chip)):
        for name, dtype, wide, expression in cases(1):
            try:
                text = pallas_twin(dtype, wide, expression)
            except (TypeError, ValueError, NotImplementedError) as error:
                text = f"refused\n{error}"
            (folder / name).write_text(text)


warnings.simplefilter("ignore")
for target_name, write in [("triton", write_triton), ("tpu", write_tpu)]:
    Path(sys.argv[1], target_name).mkdir(parents=True)
    write(Path(sys.argv[1], target_name))
