"""Usage: check.py GUIDE OUTPUT

Holds the kernel layer against the real Pallas. GUIDE must have a row for each public name of `pl`,
`pltpu` and `plsc`, and for no other. OUTPUT is what the tests in tests/pallas and the examples print:
each kernel in it must verify. One that has a twin must have the twin's grid and windows, and use
Mosaic's ops only in forms that the twin does: with the same attributes and the same types.
"""

import base64
import inspect
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import reference
from example_twins import TWINS as EXAMPLE_TWINS
from jax import pallas
from jax.pallas import tpu, tpu_sc
from sparse_core_twins import TWINS as SPARSE_CORE_TWINS
from tensor_core_twins import TWINS as TENSOR_CORE_TWINS

# Views are checked through the ops that use them, and the rest is arithmetic and control flow.
COMPARED = re.compile(r"tpu\.(?!memref_slice|memref_squeeze)|(memref|cf|math)\.|vector\.(load|store|bitcast)")
# Our pipeline keeps in SMEM which buffer is due, where Pallas's loop carries that.
PIPELINE_SLOT = "memref<1xi32, #tpu.memory_space<smem>>"


def check_guide(guide: str) -> Iterator[str]:
    offered = {
        f"{prefix}.{name}"
        for prefix, module in [("pl", pallas), ("pltpu", tpu), ("plsc", tpu_sc)]
        for name, value in vars(module).items()
        if not name.startswith("_") and not inspect.ismodule(value)
    }
    listed = set()
    for python, ours in re.findall(r"^\| (.*?) \| (.*) \|$", guide, re.MULTILINE):
        if ours.strip():
            listed |= set(re.findall(r"`((?:pl|pltpu|plsc)\.\w+)", python))
    print(f"{len(offered & listed)} of Pallas's {len(offered)} names have a row")
    yield from (f"{name} has no row in the guide" for name in sorted(offered - listed))
    yield from (f"{name} is in the guide, but not in Pallas" for name in sorted(listed - offered))


def ops(op: Any) -> Iterator[Any]:
    for region in op.regions:
        for block in region:
            for inner in block:
                yield inner.operation
                yield from ops(inner)


def attributes(op: Any) -> dict[str, str]:
    ignored = re.compile(r"sym_name|smalti\.")
    return {name: str(op.attributes[name]) for name in op.attributes if not ignored.match(name)}


def forms(module: Any) -> set[str]:
    """The kernel's signature, and each way in which it uses an op."""
    found = {f"kernel {attributes(module.body.operations[0].operation)}"}
    for op in ops(module.operation):
        if COMPARED.match(op.name):
            operands, results = ([str(value.type) for value in side] for side in (op.operands, op.results))
            found.add(f"{op.name} {attributes(op)} {operands} -> {results}")
    return found


def mosaic_of(stablehlo: str) -> Any:
    (payload,) = re.findall(r"body\\22: ?\\22([A-Za-z0-9+/=]+)", stablehlo)
    module = reference.parse(base64.b64decode(payload), reference.context(allow_unregistered=True))
    reference.run_passes(module, ["mosaic-serde{serialize=false}"])
    # Text leaves out the attributes that have their defaults, as it has for our kernels.
    return reference.parse(reference.text(module), reference.context())


def check_kernels(output: str) -> Iterator[str]:
    kernels = {}
    for match in re.finditer(r"^(?:#map[^\n]*\n)*module @(\w+) .*?^}", output, re.MULTILINE | re.DOTALL):
        kernels[match[1]] = reference.parse(match[0].encode(), reference.context())
    twins = TENSOR_CORE_TWINS | SPARSE_CORE_TWINS | EXAMPLE_TWINS
    print(f"{len(kernels)} kernels verify, and {len(twins)} have a twin")
    for name, lower in twins.items():
        if name not in kernels:
            yield f"no test printed the kernel {name}"
            continue
        ours, theirs = forms(kernels[name]), forms(mosaic_of(lower()))
        for form in sorted(form for form in ours - theirs if PIPELINE_SLOT not in form):
            kin = [other for other in sorted(theirs) if other.split()[0] == form.split()[0]]
            yield "\n  Pallas has ".join([f"{name}: Pallas does not emit {form}", *kin])


def main() -> int:
    guide, output = (Path(path).read_text() for path in sys.argv[1:])
    failures = [*check_guide(guide), *check_kernels(output)]
    for failure in failures:
        print(failure, file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
