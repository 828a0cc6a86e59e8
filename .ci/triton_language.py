"""Holds the kernel layer's Triton library against the real Triton.

- The guide has a row for each public function of `triton.language`, and for nothing else.
- Each kernel that `tests/triton_language` saved compiles, for every GPU that can run it.
- Each of those with a twin in `twins/library.py` gives the same bits as the twin, in the interpreter.

Usage: triton_language.py SMALTI-RUN KERNELS [NAME...]
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from types import ModuleType

import numpy as np
import triton
import triton.language as tl
from triton._C.libtriton import ir
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, make_backend
from triton.language.extra import cuda, hip, libdevice
from twins.library import LIBRARY, store_results

GUIDE = Path(__file__).parent.parent / "docs" / "triton-language.md"
FIRST_CELL = re.compile(r"^\| (`(?:tl|libdevice|cuda|hip|descriptor)\..*?) \| \S", re.MULTILINE)

AMPERE, HOPPER, BLACKWELL = (GPUTarget("cuda", arch, 32) for arch in (80, 90, 100))
AMD = GPUTarget("hip", "gfx942", 64)
# A kernel that not every GPU can run says so with the first word of its name.
ONLY_FOR = {"nvidia": [AMPERE, HOPPER], "hopper": [HOPPER], "blackwell": [BLACKWELL], "amd": [AMD]}


def public_names() -> set[str]:
    names = {f"tl.{name}" for name in tl.__all__ if not isinstance(getattr(tl, name), ModuleType)}
    # `tl.math` has nothing of its own today, and would need rows if it gained something.
    own = [name for name, value in vars(tl.math).items() if tl.core.is_builtin(value)]
    names |= {f"tl.math.{name}" for name in own if name not in tl.__all__}
    names |= {f"libdevice.{name}" for name, value in vars(libdevice).items() if callable(value)}
    for prefix, module in (("cuda", cuda), ("hip", hip)):
        names |= {f"{prefix}.{name}" for name in module.__all__ if name != "libdevice"}
    methods = [name for name in dir(tl.tensor_descriptor) if not name.startswith("_")]
    return names | {f"descriptor.{name}" for name in methods}


def guide_problems() -> list[str]:
    """In a row's first cell, a name without a prefix has that of the one before it."""
    listed = set()
    for cell in FIRST_CELL.findall(GUIDE.read_text()):
        prefix = ""
        for given, name, star in re.findall(r"(?:^|, )`([\w.]+\.)?(\w+)(\*)?", cell):
            prefix = given or prefix
            # `add_r*` stands for the four ways to round.
            listed |= {prefix + name + ending for ending in ("nzdu" if star else [""])}
    real = public_names()
    problems = [f"the guide has no row for {name}" for name in sorted(real - listed)]
    problems += [f"the guide has a row for {name}, which Triton lacks" for name in sorted(listed - real)]

    tables = "".join(Path(module.libdevice.__file__).read_text() for module in (cuda, hip))
    for symbol in re.findall(r"[`\"](__(?:nv|ocml|triton_hip)_\w+)[`\"]", GUIDE.read_text()):
        if f'"{symbol}"' not in tables:
            problems.append(f"the guide names the symbol {symbol}, which Triton does not use")
    print(f"the guide has rows for {len(listed & real)} of Triton's {len(real)} names")
    return problems


def front_end(source: ASTSource) -> str:
    """The module as Triton's Python makes it, before any pass."""
    backend = make_backend(HOPPER)
    options, context = backend.parse_options({}), ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    hooks = backend.get_codegen_implementation(options)
    return str(source.make_ir(HOPPER, options, hooks, backend.get_module_map(), context))


def twin_problems(runner: str, kernel: Path) -> list[str]:
    taken, given, count = kernel.with_suffix(".call").read_text().split()
    signature = {"x": f"*{taken}".replace("*f", "*fp"), "out": f"*{given}".replace("*f", "*fp")}
    source = ASTSource(store_results, {**signature, "body": "constexpr"}, {"body": LIBRARY[kernel.stem]})
    with tempfile.TemporaryDirectory() as scratch:
        twin, x = Path(scratch, "twin.ttir"), Path(scratch, "x.npy")
        twin.write_text(front_end(source))
        # The interpreter takes the bits of any type as unsigned integers.
        np.save(x, np.fromfile(kernel.with_suffix(".input"), dtype="uint" + taken.lstrip("bfiu")))
        results = []
        for module in (kernel, twin):
            command = [runner, str(module), "--grid=1", f"--out={scratch}", "--", str(x), f"empty:{count}"]
            subprocess.run(command, check=True)
            results.append(np.load(Path(scratch, "arg1.npy")))
    if results[0].tobytes() == results[1].tobytes():
        return []
    return [f"{kernel.stem} gives\n{results[0]}\nbut its twin gives\n{results[1]}"]


def kernel_problems(runner: str, kernel: Path) -> list[str]:
    problems = []
    for target in ONLY_FOR.get(kernel.stem.split("_")[0], [AMPERE, HOPPER, AMD]):
        try:
            triton.compile(str(kernel), target=target)
        except (RuntimeError, triton.TritonError) as error:
            problems.append(f"{kernel.stem} does not compile for {target.arch}: {error}")
    if kernel.stem in LIBRARY:
        problems += twin_problems(runner, kernel)
    return problems


def main() -> int:
    runner, folder, *chosen = sys.argv[1:]
    names = chosen or sorted({path.stem for path in Path(folder).glob("*.ttir")} | set(LIBRARY))
    kernels = [Path(folder, f"{name}.ttir") for name in names]
    problems = guide_problems()
    with tempfile.TemporaryDirectory() as cache:
        os.environ.update(TRITON_CACHE_DIR=cache, TRITON_DEFAULT_FP_FUSION="1")
        with ProcessPoolExecutor() as pool:
            for found in pool.map(kernel_problems, [runner] * len(kernels), kernels):
                problems += found
    print(f"compiled {len(names)} kernels, and ran {len(set(names) & set(LIBRARY))} beside their twins")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
