"""Usage: layouts.py PROGRAM TABLE

`PROGRAM`, which is smalti-layout, must give the bases of every row of TABLE. On pairs of the table's layouts, it
must agree with Gluon's `is_convert_layout_trivial` and `bank_conflicts`, and with Triton on which conversions
need shared memory.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from triton._C.libtriton import gluon_ir, ir, passes

Bases = dict[str, list[list[int]]]
PAIRS = 150  # of each kind, for each number of lanes, warps and CTAs


class Row(NamedTuple):
    shape: str
    layout: str
    json: str

    def bases(self) -> Bases:
        bases: Bases = json.loads(self.json)
        return bases

    def sizes(self) -> list[int]:
        return [int(size) for size in self.shape.split("x")]

    def tensor(self, bits: int = 32) -> str:
        return f"tensor<{self.shape}xi{bits}, {self.layout}>"


def check_row(program: str, row: Row) -> str | None:
    run = subprocess.run(
        [program, row.shape, row.layout, "--json"], capture_output=True, text=True, check=False
    )
    return None if run.stdout == row.json + "\n" else f"{row} gives {run.stdout}{run.stderr}"


def relative(row: Row, rng: random.Random) -> Row:
    """A layout with a few bases moved. Two layouts picked at random nearly always need shared memory."""
    bases = row.bases()
    for _ in range(rng.randint(1, 3)):
        inputs = ["register", "lane"] if rng.random() < 0.7 else list(bases)
        first, second = (bases[rng.choice([name for name in inputs if bases[name]])] for _ in range(2))
        i, j = rng.randrange(len(first)), rng.randrange(len(second))
        if rng.random() < 0.8:
            first[i], second[j] = second[j], first[i]
        else:
            bases["register"].append(first[i])
            first[i] = [0] * len(first[i])
    fields = ", ".join(f"{name} = {value}" for name, value in bases.items())
    return Row(row.shape, f"#ttg.linear<{{{fields}}}>", json.dumps(bases))


def is_permutation(row: Row) -> bool:
    steps = [tuple(basis) for bases in row.bases().values() for basis in bases if any(basis)]
    return len(set(steps)) == len(steps) and all(sum(x.bit_count() for x in step) == 1 for step in steps)


def module_of(threads: tuple[int, ...], functions: list[str]) -> str:
    lanes, warps, ctas = (1 << bits for bits in threads)
    sizes = {"threads-per-warp": lanes, "num-warps": warps, "num-ctas": ctas}
    attributes = ", ".join(f'"ttg.{name}" = {size} : i32' for name, size in sizes.items())
    body = "".join(f"tt.func @f{number}{text}\ntt.return }}\n" for number, text in enumerate(functions))
    return f'module attributes {{{attributes}, ttg.target = "cuda:90"}} {{\n{body}}}'


class Comparison:
    def __init__(self, program: str) -> None:
        self.program = program
        self.context = ir.context()
        ir.load_dialects(self.context)
        self.gluon = gluon_ir.GluonOpBuilder(self.context)
        self.answers: Counter[str] = Counter()
        self.problems: list[str] = []

    def read(self, text: str) -> tuple[Any, Any]:
        """Our listing of a module, and the module as Triton reads it."""
        with tempfile.NamedTemporaryFile("w", suffix=".ttgir") as file:
            file.write(text)
            file.flush()
            listing = json.loads(subprocess.check_output([self.program, "--json", file.name]))
            return listing, ir.parse_mlir_module(file.name, self.context)

    def conversions(self, threads: tuple[int, ...], pairs: list[tuple[Row, Row]]) -> None:
        types = [(source.tensor(), result.tensor()) for source, result in pairs]
        functions = [f"(%x: {a}) {{ %y = ttg.convert_layout %x : {a} -> {b}" for a, b in types]
        listing, module = self.read(module_of(threads, functions))
        manager = ir.pass_manager(self.context)
        passes.ttgpuir.add_allocate_shared_memory(manager)
        manager.run(module, "allocate")
        for ours, op in zip(listing["conversions"], ops_named(module, "ttg.convert_layout"), strict=True):
            if self.gluon.is_convert_layout_trivial(op.get_result(0).get_type(), op.get_operand(0)):
                cost = "free"
            elif op.get_int_attr("allocation.offset") is None:
                cost = "within a warp"
            else:
                cost = "through shared memory"
            self.answers[cost] += 1
            if ours.get("cost") != cost:
                self.problems.append(f"{ours} is {cost}")

    def accesses(self, threads: tuple[int, ...], cases: list[tuple[Row, Row, int]]) -> None:
        functions = []
        for registers, memory, bits in cases:
            memdesc = f"!ttg.memdesc<{memory.shape}xi{bits}, {memory.layout}, #ttg.shared_memory>"
            tensor = registers.tensor(bits)
            functions.append(f"(%x: {memdesc}) {{ %y = ttg.local_load %x : {memdesc} -> {tensor}")
        listing, module = self.read(module_of(threads, functions))
        # Gluon takes the GPU from the module that it is building.
        self.gluon.set_insertion_point_to_start(ops_named(module, "tt.return")[0].get_block())
        for ours, (registers, memory, bits) in zip(listing["accesses"], cases, strict=True):
            shape = registers.sizes()
            distributed = self.gluon.get_distributed_linear_layout(*registers.bases().values(), shape)
            shared = self.gluon.get_shared_linear_layout(*memory.bases().values(), 16)
            conflicts = self.gluon.get_shared_bank_conflicts(distributed, shared, shape, bits)
            self.answers[f"{conflicts} conflicts"] += 1
            if ours.get("bank_conflicts") != conflicts:
                self.problems.append(f"{ours} has {conflicts} bank conflicts")


def ops_named(module: Any, name: str) -> list[Any]:
    ops: list[Any] = []
    module.walk(ops.append)
    return [op for op in ops if op.get_name() == name]


def compare_pairs(program: str, rows: list[Row]) -> list[str]:
    distributed: dict[tuple[int, ...], list[Row]] = defaultdict(list)
    shared: dict[tuple[str, int], list[Row]] = defaultdict(list)
    for row in rows:
        bases = row.bases()
        # Triton cannot read a WMMA layout as it prints it, if that has rank 3 or one warp.
        rank = len(row.sizes()) + row.layout.count("slice")
        if "wmma" in row.layout and (rank > 2 or not bases["warp"]):
            continue
        if "lane" in bases and is_permutation(row):
            distributed[tuple(len(bases[name]) for name in ("lane", "warp", "block"))].append(row)
        # Gluon aborts on a buffer that is smaller than a row of banks.
        elif len(bases.get("offset", [])) >= 7:
            shared[row.shape, len(bases["block"])].append(row)

    rng, comparison = random.Random(0), Comparison(program)
    for threads, group in distributed.items():
        pairs, cases = [], []
        for row in rng.sample(group, min(PAIRS, len(group))):
            pairs.append((row, rng.choice([other for other in group if other.shape == row.shape])))
            near = relative(row, rng)
            pairs.append((row, near) if rng.random() < 0.5 else (near, row))
            if buffers := shared[row.shape, threads[2]]:
                cases.append((row, rng.choice(buffers), rng.choice([8, 16, 32, 64])))
        comparison.conversions(threads, pairs)
        if cases:
            comparison.accesses(threads, cases)
    print(
        "Triton's answers:", ", ".join(f"{count} x {answer}" for answer, count in comparison.answers.items())
    )
    return comparison.problems


def main(program: str, table: str) -> bool:
    with open(table, encoding="utf-8") as file:
        rows = [Row(*line.rstrip("\n").split("\t")) for line in file][1:]
    with ThreadPoolExecutor(4) as pool:
        problems = [problem for problem in pool.map(lambda row: check_row(program, row), rows) if problem]
    print(f"{len(rows) - len(problems)} of {len(rows)} rows hold")
    problems += compare_pairs(program, rows)
    for problem in problems[:20]:
        print(problem)
    print(f"{len(problems)} differences")
    return bool(rows) and not problems


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
