"""Usage: mosaic_versions.py PROGRAM FILE…

At every Mosaic version, PROGRAM and the reference must write the same module or both refuse, and
likewise when they read it back. Where the reference writes what a version's own jaxlib refuses, PROGRAM
must not, and both must read back what PROGRAM wrote.
"""

import subprocess
import sys

import reference

LATEST = 20
# An op as the reference writes it, and the first version that has it.
TOO_NEW = {b'"stable_mosaic.tpu.wait_dma"': 12}


def convert(program: str, source: bytes, options: str) -> tuple[bytes | None, bool]:
    """What the reference makes of `source`, or None if it refuses, and whether `program` agrees."""
    module = reference.parse(source, reference.context(allow_unregistered=True))
    try:
        reference.run_passes(module, [f"mosaic-serde{{{options}}}"])
        want = reference.text(module).rstrip()
    except reference.ir.MLIRError:
        want = None
    command = [program, f"--mosaic-serde={options}"]
    got = subprocess.run(command, input=source, capture_output=True, check=False)
    return want, (got.returncode, got.stdout.rstrip()) == ((0, want) if want else (1, b""))


def avoids(program: str, source: bytes, options: str, op: bytes) -> bool:
    """Whether `program` writes `source` without `op`, or says that it needs a later version."""
    got = subprocess.run(
        [program, f"--mosaic-serde={options}"], input=source, capture_output=True, check=False
    )
    if got.returncode:
        return got.returncode == 1 and b"needs Mosaic version" in got.stderr
    read, agrees = convert(program, got.stdout, "serialize=false")
    return op not in got.stdout and read is not None and agrees


def main(program: str, *paths: str) -> bool:
    failures = 0
    for path in paths:
        with open(path, "rb") as file:
            source = file.read()
        for version in range(1, LATEST + 1):
            options = f"serialize=true target-version={version}"
            written, agrees = convert(program, source, options)
            for op, first in TOO_NEW.items():
                if written and op in written and version < first:
                    agrees = avoids(program, source, options, op)
            if not agrees or written and not convert(program, written, "serialize=false")[1]:
                print(f"{path} differs at version {version}")
                failures += 1
    print(f"{len(paths)} files at {LATEST} Mosaic versions, {failures} failed")
    return failures > 0


sys.exit(main(*sys.argv[1:]))
