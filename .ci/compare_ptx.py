"""Usage: compare_ptx.py REFERENCE EXAMPLES [NAME…]

Compiles each Triton example, or those named, for each GPU. For cuda:90 it must have the same accesses to
global memory, asynchronous copies and tensor-core instructions as its Python twin in `twins/`.
REFERENCE is the folder of `compile-triton` and `ref-opt`, and EXAMPLES that of the built examples.
"""

import importlib
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import triton
from triton.backends.compiler import GPUTarget
from twins import Twin

# The rest of each name has the width of the access, or the shape and the types of the product.
COUNTED = re.compile(
    r"\b(?:(?:ld|st|atom|red)\.(?:\S+\.)?global|cp\.async|wgmma\.mma_async|mma\.sync)[\w.:]*"
)


def output(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def our_ptx(reference: Path, example: Path, twin: Twin) -> str:
    """The example's PTX for cuda:90. MLIR and the compilers for the other GPUs must take it too."""
    with tempfile.TemporaryDirectory() as scratch:
        kernel = Path(scratch, f"{example.name}.mlir")
        kernel.write_text(output(example, *twin.arguments))
        output(reference / "ref-opt", kernel)
        for target in ["hip:gfx942"] if twin.needs_fp8 else ["hip:gfx942", "cuda:80"]:
            output(reference / "compile-triton", kernel, "--target", target)
        return output(reference / "compile-triton", kernel, "--target", "cuda:90", "--emit", "ptx")


def differences(twin: Twin, ours: Counter[str], theirs: Counter[str]) -> list[str]:
    found = []
    for name in sorted(ours | theirs):
        if ours[name] != theirs[name]:
            found.append(f"{ours[name]} of {name}, where Python has {theirs[name]}")
    for pattern in [*twin.has, *twin.lacks]:
        is_present = any(re.match(pattern, name) for name in ours)
        if is_present != (pattern in twin.has):
            found.append(f"{'has' if is_present else 'lacks'} {pattern}")
    return found


def main(reference: str, examples: str, *names: str) -> bool:
    sources = Path(__file__).parent.parent.glob("examples/triton_*.rs")
    failures = 0
    with ThreadPoolExecutor(2) as pool:
        jobs = []
        for name in names or sorted(source.stem for source in sources):
            for twin in importlib.import_module(f"twins.{name}").TWINS:
                jobs.append((name, twin, pool.submit(our_ptx, Path(reference), Path(examples, name), twin)))
        for name, twin, job in jobs:
            python_ptx = triton.compile(twin.source(), target=GPUTarget("cuda", 90, 32)).asm["ptx"]
            ours, theirs = Counter(COUNTED.findall(job.result())), Counter(COUNTED.findall(python_ptx))
            counts = ", ".join(f"{count} {instruction}" for instruction, count in sorted(ours.items()))
            print(f"{' '.join([name, *twin.arguments])}: {counts}")
            for difference in differences(twin, ours, theirs):
                print(f"  FAILED: {difference}")
                failures += 1
    return failures > 0


# As in `compile-triton`.
os.environ["TRITON_DEFAULT_FP_FUSION"] = "1"
sys.exit(main(*sys.argv[1:]))
