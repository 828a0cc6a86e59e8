"""Usage: public_api_only.py

Checks that the code in dialects/src uses only what a user of `smalti` can see. The compiler does the work,
on a small workspace under target/ with three crates:

- a copy of `ir`, in which each `#[doc(hidden)]` has become `#[deprecated]`;
- a facade that re-exports from it what src/lib.rs does;
- dialects/src, which is given the facade in place of `smalti_ir`.

An item that `smalti` does not export then fails to resolve, and each use of a hidden one is a warning.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = Any

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "public-api-only"
DIALECTS = ROOT / "dialects" / "src"
MARK = "hidden from users"

# The modules of `smalti` that only re-export from `smalti_ir`.
FACADE_MODULES = ["dialect", "spec"]


def write(path: Path, text: str) -> None:
    """Leaves a file alone if it is up to date, so that cargo does not build it again."""
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def write_workspace() -> None:
    """The real workspace's versions and lock file, with other members."""
    manifest = (ROOT / "Cargo.toml").read_text()
    shared = manifest[manifest.index("[workspace.package]") : manifest.index("\n[package]")]
    write(WORK / "Cargo.toml", f'[workspace]\nmembers = ["dialects"]\nresolver = "3"\n\n{shared}')
    shutil.copy(ROOT / "Cargo.lock", WORK)


def manifest_of(crate: str) -> str:
    """Without the dependencies of its tests, which would bring in `smalti` itself."""
    manifest = (ROOT / crate / "Cargo.toml").read_text()
    return re.sub(r"^\[dev-dependencies\]\n(.+\n)*", "", manifest, flags=re.MULTILINE)


def write_core() -> None:
    # The macros themselves are hidden under one name and exported under another.
    hidden = re.compile(r"#\[doc\(hidden\)\](?!\s*#\[macro_export\])")
    for crate in ["ir", "macros"]:
        write(WORK / crate / "Cargo.toml", manifest_of(crate))
        for source in (ROOT / crate / "src").rglob("*.rs"):
            text = source.read_text()
            if crate == "ir":
                text = hidden.sub(f'#[deprecated = "{MARK}"]', text)
            if source == ROOT / "ir" / "src" / "lib.rs":
                text = "#![allow(deprecated, useless_deprecated)]\n" + text
            write(WORK / source.relative_to(ROOT), text)
        for copy in (WORK / crate / "src").rglob("*.rs"):
            if not (ROOT / copy.relative_to(WORK)).exists():
                copy.unlink()


def write_facade() -> None:
    library = (ROOT / "src" / "lib.rs").read_text()
    exports = re.findall(r"^#\[doc\(inline\)\]\n(pub use smalti_ir::[^;]*;)", library, flags=re.MULTILINE)
    modules = [f'#[path = "{ROOT}/src/{name}.rs"] pub mod {name};' for name in FACADE_MODULES]
    write(WORK / "facade" / "src" / "lib.rs", "\n".join(exports + modules))
    write(
        WORK / "facade" / "Cargo.toml",
        '[package]\nname = "facade"\nedition.workspace = true\n\n'
        "[dependencies]\nsmalti-ir.workspace = true\n",
    )


def write_dialects() -> None:
    real, facade = "smalti-ir.workspace = true", 'smalti_ir = { package = "facade", path = "../facade" }'
    manifest = manifest_of("dialects")
    if real not in manifest:
        sys.exit(f"error: dialects/Cargo.toml no longer says `{real}`")
    library = f'\n[lib]\npath = "{DIALECTS}/lib.rs"\n'
    write(WORK / "dialects" / "Cargo.toml", manifest.replace(real, facade) + library)


def is_hidden_use(diagnostic: Json) -> bool:
    """Whether hand-written code names a hidden item. The code that `ops!` and its kin write may."""
    found = re.search(rf"(\w+)`: {MARK}$", diagnostic["message"])
    if not found:
        return False
    for span in diagnostic["spans"]:
        # A macro may point what it writes at the user's tokens, but those then spell something else.
        lines = [
            each["text"][each["highlight_start"] - 1 : each["highlight_end"] - 1] for each in span["text"]
        ]
        is_in_dialects = (WORK / span["file_name"]).is_relative_to(DIALECTS)
        if span["is_primary"] and is_in_dialects and found[1] in re.findall(r"\w+", " ".join(lines)):
            return True
    return False


def main() -> bool:
    write_workspace()
    write_core()
    write_facade()
    write_dialects()
    command = ["cargo", "check", "--quiet", "--all-features", "--message-format=json-diagnostic-short"]
    checked = subprocess.run(command, cwd=WORK, stdout=subprocess.PIPE, text=True, check=False)
    records = [json.loads(line) for line in checked.stdout.splitlines()]
    diagnostics = [each["message"] for each in records if each["reason"] == "compiler-message"]
    failures = [each for each in diagnostics if each["level"] == "error" or is_hidden_use(each)]
    for failure in failures:
        print(failure["rendered"].rstrip(), file=sys.stderr)
    if failures or checked.returncode != 0:
        print("error: dialects/src must use only what `smalti` shows to its users", file=sys.stderr)
        return True
    print("dialects/src uses only the public API")
    return False


if __name__ == "__main__":
    sys.exit(main())
