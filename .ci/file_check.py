"""Usage: file_check.py FILECHECK SMALTI_OPT WORK [FOLDER…]

Our FileCheck must give the verdict of LLVM's, which is the program FILECHECK. The pairs of directives and
input are written to WORK, and come from two sources:

- Each part of a `.mlir` file under the FOLDERs that has CHECK lines, such as the tests of Triton and MLIR,
  with what SMALTI_OPT prints for it. Then near misses of that output, and of the directives.
- Random directives and inputs over a few letters, which reach the corners that real tests avoid.
"""

import os
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

RANDOM_PAIRS = 4000
SUFFIXES = ["", "", "", "-NEXT", "-SAME", "-NOT", "-DAG", "-DAG", "-LABEL", "-COUNT-2", "{LITERAL}"]
FLAGS = [
    "--match-full-lines",
    "--strict-whitespace",
    "--ignore-case",
    "--enable-var-scope",
    "--implicit-check-not=c",
    "--allow-empty",
]
DIRECTIVE = re.compile(r"\bCHECK(-[A-Z0-9-]+)?:")
# LLVM can miss a match where a variable with `^` or `$` in its regex is used on the line that defines it.
ANCHOR_USED_AGAIN = re.compile(r"\[\[([$\w]+):.*(\$|(?<!\[)\^).*\[\[\1\]\]")


@dataclass
class Pair:
    source: str
    directives: str
    text: str
    flags: list[str]


def change_lines(rng: random.Random, text: str) -> str:
    lines = text.split("\n")
    at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    words = list(re.finditer(r"\w+", lines[at]))
    choice = rng.randrange(7)
    if choice == 0:
        del lines[at]
    elif choice == 1:
        lines.insert(at, rng.choice(["", lines[at], lines[other]]))
    elif choice == 2:
        lines[at], lines[at - 1] = lines[at - 1], lines[at]
    elif choice == 3:
        lines[at : at + 2] = [" ".join(lines[at : at + 2])]
    elif words:
        word = rng.choice(words)
        new = rng.choice(["", word[0] + "1", word[0].upper(), "\n" + word[0], rng.choice(words)[0]])
        lines[at] = lines[at][: word.start()] + new + lines[at][word.end() :]
    return "\n".join(lines)


def change_directives(rng: random.Random, directives: str) -> str:
    found = list(DIRECTIVE.finditer(directives))
    if not found or rng.random() < 0.5:
        return change_lines(rng, directives)
    one = rng.choice(found)
    return f"{directives[: one.start()]}CHECK{rng.choice(SUFFIXES)}:{directives[one.end() :]}"


def real_pairs(rng: random.Random, opt: str, path: Path) -> Iterator[Pair]:
    whole = path.read_text(errors="replace")
    passes = [f"--{name}" for name in ["canonicalize", "cse"] if re.search(rf"RUN:.*-{name}\b", whole)]
    parts = [part for part in whole.split("// -----") if DIRECTIVE.search(part)]
    for part in rng.sample(parts, min(len(parts), 3)):
        command = [opt, "--allow-unregistered-dialect", *passes]
        done = subprocess.run(command, input=part, capture_output=True, text=True, check=False)
        # A test of another dialect's round trip is written much as it prints, so its IR stands in.
        output = done.stdout if done.returncode == 0 else re.sub(r"(?m)^\s*//.*\n", "", part)
        directives = "\n".join(line for line in part.split("\n") if "CHECK" in line)
        yield Pair("real", directives, output, [])
        # A pair that fails early hides the rest, so each function also gets a pair of its own.
        blocks = re.split(r"(?m)^(?=.*CHECK-LABEL:)", directives)
        for block in rng.sample(blocks, min(len(blocks), 2)):
            name = re.search(r"CHECK-LABEL:.*?(@\w+)", block)
            start = output.rfind("\n", 0, max(output.find(name[1]), 0)) + 1 if name else 0
            text = re.split(r"(?<=\})\n(?=\s*\w+\.func )", output[start:])[0] if name else output
            if block.strip():
                yield Pair("real", block, text, [])


def near_misses(rng: random.Random, pair: Pair) -> Iterator[Pair]:
    for _ in range(3):
        yield Pair("near misses of output", pair.directives, change_lines(rng, pair.text), [])
    for _ in range(2):
        flags = rng.sample(FLAGS, rng.choice([0, 0, 0, 1]))
        yield Pair("near misses of directives", change_directives(rng, pair.directives), pair.text, flags)


def random_regex(rng: random.Random, depth: int = 0) -> str:
    if rng.random() < 0.05:
        return "".join(rng.choices(r"ab()[]|*+?^$-\.{},0", k=rng.randint(1, 4)))
    terms = []
    for _ in range(rng.randint(1, 2)):
        term = rng.choice([*"aab..", "[ab]", "[^a]", "[[:space:]]", "[0-9]", "[A-B]", r"\b", r"\n", "^", "$"])
        if depth < 2 and rng.random() < 0.2:
            term = f"({random_regex(rng, depth + 1)})"
        terms.append(term + (rng.choice(["", "", "*", "+", "?", "{1,2}"]) if term not in "^$" else ""))
    return "".join(terms) + (f"|{random_regex(rng, depth + 1)}" if rng.random() < 0.2 else "")


def random_pair(rng: random.Random) -> Pair:
    lines = []
    for _ in range(rng.randint(1, 3)):
        pattern = ""
        for _ in range(rng.randint(1, 2)):
            name, regex = rng.choice(["X", "X", "$Y"]), random_regex(rng)
            number = rng.choice(["N:", "N", "N+1", "%x,H:", "%.2u,N", "max(N,1)", "@LINE", ""])
            special = ["{{" + regex + "}}", f"[[{name}:{regex}]]", f"[[{name}]]"]
            pattern += rng.choice(["a", "b", "ab", " ", *special, *special, f"[[#{number}]]"])
        lines.append("CHECK-EMPTY:" if rng.random() < 0.05 else f"CHECK{rng.choice(SUFFIXES)}: {pattern}")
    text = "".join(rng.choices("aaaabbbb  \n\n012Ac", k=rng.randint(0, 40)))
    flags = ["-DX=a", "-D$Y=b", "-D#N=1", *rng.sample(FLAGS, rng.choice([0, 0, 1, 2]))]
    return Pair("random", "\n".join(lines) + "\n", text, flags)


def main(file_check: str, opt: str, work: Path, folders: list[Path]) -> int:
    rng = random.Random(int(os.environ.get("SEED", "1")))
    shutil.rmtree(work / "pairs", ignore_errors=True)
    (work / "pairs").mkdir(parents=True)
    rows: list[str] = []
    counts: Counter[tuple[str, bool]] = Counter()

    def record(pair: Pair) -> bool:
        stem = work / "pairs" / str(len(rows))
        Path(f"{stem}.check").write_text(pair.directives)
        Path(f"{stem}.input").write_text(pair.text)
        command = [file_check, f"{stem}.check", f"--input-file={stem}.input", "--dump-input=never"]
        status = subprocess.run([*command, *pair.flags], capture_output=True, check=False).returncode
        # A crash is no verdict.
        if status < 0:
            print(f"LLVM's FileCheck crashes on {pair}")
            return False
        rows.append("\t".join([stem.name, "fail" if status else "pass", *pair.flags]))
        counts[pair.source, status == 0] += 1
        return status == 0

    for path in sorted(path for folder in folders for path in folder.rglob("*.mlir")):
        for pair in real_pairs(rng, opt, path):
            if record(pair):
                for miss in near_misses(rng, pair):
                    record(miss)
    for _ in range(RANDOM_PAIRS):
        pair = random_pair(rng)
        if not ANCHOR_USED_AGAIN.search(pair.directives):
            record(pair)

    for source in sorted({source for source, _ in counts}):
        print(f"{source}: LLVM passes {counts[source, True]} and fails {counts[source, False]}", flush=True)
    (work / "pairs" / "verdicts.tsv").write_text("\n".join(rows))
    test = [
        "cargo",
        "test",
        "--workspace",
        "--test",
        "testing_text",
        *os.environ.get("CARGO_FLAGS", "").split(),
    ]
    environment = {**os.environ, "SMALTI_PAIRS": str(work.resolve() / "pairs")}
    return subprocess.run([*test, "--", "--ignored"], env=environment, check=False).returncode


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2], Path(sys.argv[3]), [Path(folder) for folder in sys.argv[4:]]))
