"""Runs Triton for smalti, in the folder that holds this file.

The input is `kernel.ttir`. The answers are files too, since Triton and ptxas print what they like:

    version       as soon as Triton is imported, which is all that happens without a target
    exception     what was raised, if anything was
    kernel.json   what a launch needs
    kernel.bin    the cubin or the hsaco
    kernel.asm    the PTX, for a CUDA target
"""

import argparse
import hashlib
import json
import re
import sys
import warnings
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
MODULE = FOLDER / "kernel.ttir"


def write(name: str, text: str) -> None:
    (FOLDER / name).write_text(text, encoding="utf-8", errors="replace")


def compile_module(arguments: argparse.Namespace) -> Any:
    import triton
    from triton._C.libtriton import ir
    from triton.backends.compiler import GPUTarget, Language
    from triton.compiler import ASTSource

    class FrontEndOutput(ASTSource):  # type: ignore[misc]
        """Stands in for a Python function. Given a file, Triton would skip its `ttir` stage, which
        inlines, combines, unrolls, and lowers descriptors for the targets that lack them."""

        def __init__(self) -> None:
            self.name = "kernel"
            self.ext = "ttir"
            self.language = Language.TRITON

        def hash(self) -> str:
            return hashlib.sha256(b"smalti\n" + MODULE.read_bytes()).hexdigest()

        def make_ir(self, *parameters: Any) -> Any:
            # Releases differ in what comes before the context.
            context = parameters[-1]
            module = ir.parse_mlir_module(str(MODULE), context)
            module.context = context
            return module

    backend, architecture = arguments.target.split(":")
    target = GPUTarget(backend, int(architecture) if backend == "cuda" else architecture, arguments.warp_size)
    options = {"num_warps": arguments.num_warps}
    if arguments.num_stages is not None:
        options["num_stages"] = arguments.num_stages
    return triton.compile(FrontEndOutput(), target=target, options=options)


def describe(kernel: Any) -> dict[str, Any]:
    """Triton's metadata, and how many parameters the kernel has in the end."""
    header = re.search(r"^define .*\b(ptx|amdgpu)_kernel .*", kernel.asm["llir"], re.MULTILINE)
    if header is None:
        raise RuntimeError("the LLVM IR has no kernel")
    counts = {"parameter_count": header[0].count(" %"), "by_value_count": header[0].count(" byval(")}
    return {**kernel.metadata._asdict(), **counts}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--target")
    for name in ("--warp-size", "--num-warps", "--num-stages"):
        parser.add_argument(name, type=int)
    arguments = parser.parse_args()
    # They are meant for Python programs, and would bury the cause of an abort.
    warnings.simplefilter("ignore")

    # Any folder named `triton` imports, so ask for something that only Triton has.
    from triton import __version__

    write("version", __version__)
    if arguments.target is None:
        return
    kernel = compile_module(arguments)
    (FOLDER / "kernel.bin").write_bytes(kernel.kernel)
    if "ptx" in kernel.asm:
        write("kernel.asm", kernel.asm["ptx"])
    write("kernel.json", json.dumps(describe(kernel), default=str))


try:
    main()
except Exception as error:  # noqa: BLE001 (Triton raises many unrelated classes)
    write("exception", f"{type(error).__name__}: {error}")
    sys.exit(1)
