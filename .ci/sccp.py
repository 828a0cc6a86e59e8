"""Usage: sccp.py PROGRAM FILE…

`PROGRAM --sccp` must fold all that the reference's `sccp` folds. It may fold more: each op that the
reference removes must be gone, and each operand that it makes a constant must be that constant.
"""

import subprocess
import sys

import reference

CONSTANTS = ("arith.constant", "ub.poison")

# For each op but the constants, by its name and location: the constant that each operand is, if any.
Operands = dict[tuple[str, str], list[str | None]]


def operands_in(module: reference.ir.Module) -> Operands:
    constants: dict[reference.ir.Value, str] = {}
    others: list[reference.ir.Operation] = []

    def visit(op: reference.ir.Operation) -> reference.ir.WalkResult:
        if op.name in CONSTANTS:
            constants[op.result] = f"{op.attributes['value']} of {op.result.type}"
        else:
            others.append(op)
        return reference.ir.WalkResult.ADVANCE

    module.operation.walk(visit)
    return {(op.name, str(op.location)): [constants.get(value) for value in op.operands] for op in others}


def missed(want: Operands, got: Operands) -> list[str]:
    problems = []
    for (name, location), operands in got.items():
        if (name, location) not in want:
            problems.append(f"{name} at {location} is not removed")
        elif any(wanted not in (None, found) for wanted, found in zip(want[name, location], operands)):
            problems.append(f"{name} at {location} takes {operands}, not {want[name, location]}")
    return problems


def read(source: bytes) -> reference.ir.Module:
    return reference.parse(source, reference.context(allow_unregistered=True))


def main(program: str, *paths: str) -> bool:
    command = [program, "--sccp", "--allow-unregistered-dialect"]
    command += ["--mlir-print-op-generic", "--mlir-print-debuginfo"]
    failures = 0
    for path in paths:
        # Read again from its generic form, which leaves no op out, each op has its line as its location.
        with open(path, "rb") as file:
            module = read(reference.text(read(file.read()), print_generic_op_form=True))
        source = reference.text(module, print_generic_op_form=True, enable_debug_info=True)
        output = subprocess.run(command, input=source, stdout=subprocess.PIPE, check=True).stdout
        reference.run_passes(module, ["sccp"])
        problems = missed(operands_in(module), operands_in(read(output)))
        if problems:
            print(f"{path}: {problems[0]}")
            failures += 1
    print(f"{len(paths)} files through sccp, {failures} failed")
    return failures > 0


sys.exit(main(*sys.argv[1:]))
