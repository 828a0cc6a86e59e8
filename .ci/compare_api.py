"""Usage: compare_api.py OLD NEW

OLD and NEW are folders of rustdoc's JSON, with a file for each crate. All that a user of `smalti` could
count on in OLD must hold in NEW: each path, signature, field, variant and trait implementation, and that
nothing is added where a user has to list everything.

cargo-semver-checks would not do: it follows no re-export into another crate, and nearly all of `smalti`
is one. It does not compare the types in a signature either.
"""

from __future__ import annotations

import json
import sys
from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = Any
# The kind of an item and the path of its definition, which may go through private modules.
Definition = tuple[str, tuple[str, ...]]
# What is promised, in words, and the details that must not change.
Fact = tuple[str, Json]

# Programs cannot name these on stable Rust.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


@dataclass(frozen=True)
class Item:
    """An entry in the index of a crate. Its ids mean something only in that crate."""

    crate: Json
    entry: Json

    @property
    def name(self) -> str:
        return str(self.entry["name"])

    @property
    def kind(self) -> str:
        return str(next(iter(self.entry["inner"])))

    @property
    def inner(self) -> Json:
        return self.entry["inner"][self.kind]

    @property
    def may_grow(self) -> bool:
        return "non_exhaustive" in self.entry["attrs"]

    def items(self, ids: list[int | None]) -> list[Item]:
        """Those of `ids` that are neither private nor hidden."""
        entries = (self.crate["index"].get(str(each)) for each in ids)
        return [Item(self.crate, entry) for entry in entries if entry]

    def definition(self, of: int) -> Definition | None:
        summary = self.crate["paths"].get(str(of))
        return (summary["kind"], tuple(summary["path"])) if summary else None


class Api:
    """What can be reached from the root of `smalti`."""

    def __init__(self, folder: Path, known_names: Collection[str] = ()) -> None:
        crates = {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}
        self.crate_names = set(crates)
        self.impls: list[Item] = []
        self.defined: dict[Definition, Item] = {}
        for crate in crates.values():
            for entry in crate["index"].values():
                item = Item(crate, entry)
                if item.kind == "impl":
                    self.impls.append(item)
                elif entry["crate_id"] == 0 and (definition := item.definition(entry["id"])):
                    self.defined[definition] = item

        self.paths = list(self.walk())
        # A signature names a type by a public path, so that the type may move to another file or crate.
        self.names: dict[Definition, str] = {}
        for path, definition in self.paths:
            if definition and (definition not in self.names or path in known_names):
                self.names[definition] = path

    def walk(self) -> Iterator[tuple[str, Definition | None]]:
        """Every public path, the shortest first."""
        modules = deque([("smalti", self.defined["module", ("smalti",)])])
        while modules:
            prefix, module = modules.popleft()
            for item in module.items(module.inner["items"]):
                is_use = item.kind == "use"
                definition = item.definition(item.inner["id"] if is_use else item.entry["id"])
                target = self.defined.get(definition) if definition else None
                if is_use and item.inner["is_glob"]:
                    # A private module has no path, but is in the index.
                    (source,) = [target] if target else item.items([item.inner["id"]])
                    modules.appendleft((prefix, source))
                    continue
                path = f"{prefix}::{item.inner['name'] if is_use else item.name}"
                yield path, definition
                if target and target.kind == "module":
                    modules.append((path, target))

    def name_of(self, item: Item, path: Json) -> str:
        definition = item.definition(path["id"])
        if definition in self.names:
            return self.names[definition]
        if definition and definition[1][0] not in self.crate_names:
            return "::".join(definition[1])
        return "private " + str(path["path"]).rpartition("::")[2]

    def portable(self, item: Item, value: Json) -> Json:
        """`value` without what users cannot tell: ids, the names of parameters, how a path is spelled."""
        if isinstance(value, list):
            return [self.portable(item, each) for each in value]
        if not isinstance(value, dict):
            return value
        if "id" in value and "path" in value:
            return {"name": self.name_of(item, value), "args": self.portable(item, value["args"])}
        if "is_c_variadic" in value:
            inputs = [(name == "self", self.portable(item, ty)) for name, ty in value["inputs"]]
            return [inputs, self.portable(item, value["output"])]
        if "name" in value and isinstance(value.get("kind"), dict) and "type" in value["kind"]:
            is_impl_trait = value["kind"]["type"]["is_synthetic"]
            return [None if is_impl_trait else value["name"], self.portable(item, value["kind"])]
        return {key: self.portable(item, each) for key, each in value.items()}

    def facts(self) -> dict[str, set[str]]:
        facts = [(f"the path {path}", definition and definition[0]) for path, definition in self.paths]
        for definition, name in self.names.items():
            if definition in self.defined:
                facts += self.item_facts(name, self.defined[definition])
        for impl in self.impls:
            facts += self.impl_facts(impl)
        # Several impl blocks of a generic type may each have a method of one name.
        details = defaultdict(set)
        for label, detail in facts:
            details[label].add(json.dumps(detail, sort_keys=True))
        return details

    def item_facts(self, name: str, item: Item) -> Iterator[Fact]:
        def parts(*keys: str) -> Json:
            return self.portable(item, [item.inner[key] for key in keys])

        match item.kind:
            case "function":
                header = item.inner["header"]
                yield f"fn {name}", [parts("sig", "generics"), header["is_unsafe"], header["is_async"]]
                if header["is_const"]:
                    yield f"const fn {name}", None
            case "constant" | "assoc_const" | "static":
                yield f"the constant {name}", parts("type")
            case "type_alias" | "assoc_type":
                yield f"the type {name}", parts("type", "generics")
            case "struct":
                yield f"struct {name}", parts("generics")
                yield from self.field_facts(name, item)
            case "enum":
                yield f"enum {name}", parts("generics")
                variants = item.items(item.inner["variants"])
                for variant in variants:
                    yield f"the variant {name}::{variant.name}", None
                    yield from self.field_facts(f"{name}::{variant.name}", variant)
                if not item.may_grow:
                    yield f"all variants of {name}", [variant.name for variant in variants]
            case "trait":
                yield f"trait {name}", parts("generics", "bounds")
                if item.inner["is_dyn_compatible"]:
                    yield f"dyn {name}", None
                members = item.items(item.inner["items"])
                for member in members:
                    yield from self.item_facts(f"{name}::{member.name}", member)
                if not self.is_sealed(item):
                    required = sorted(member.name for member in members if is_required(member))
                    yield f"all that an impl of {name} must have", required

    def field_facts(self, name: str, item: Item) -> Iterator[Fact]:
        """For a struct or a variant, which is a unit, a tuple, or has named fields."""
        shape, ids, has_private = "unit", [], False
        if isinstance(item.inner["kind"], dict):
            ((shape, content),) = item.inner["kind"].items()
            if shape == "tuple":
                ids, has_private = content, None in content
            else:
                ids, has_private = content["fields"], content["has_stripped_fields"]
        fields = item.items(ids)
        for field in fields:
            yield f"the field {name}.{field.name}", self.portable(field, field.inner)
        if not (has_private or item.may_grow):
            yield f"all fields of {name}", [shape, sorted(field.name for field in fields)]

    def impl_facts(self, impl: Item) -> Iterator[Fact]:
        trait, target = impl.inner["trait"], impl.inner["for"]
        header = with_lifetimes_elided(self.portable(impl, [trait, target, impl.inner["generics"]]))
        # rustdoc repeats each blanket impl for every type that it covers.
        if impl.inner["blanket_impl"] or impl.inner["is_negative"]:
            return
        if '"private ' in json.dumps(header[:2]):
            return
        name = self.name_of(impl, target["resolved_path"]) if "resolved_path" in target else "a type"
        members = impl.items(impl.inner["items"])
        if not trait:
            for member in members:
                for label, detail in self.item_facts(f"{name}::{member.name}", member):
                    yield label, [header, detail]
        elif trait["path"].rpartition("::")[2] not in UNSTABLE_TRAITS:
            types = {each.name: each.inner["type"] for each in members if each.kind == "assoc_type"}
            yield f"impl {self.name_of(impl, trait)} for {name}", [header, self.portable(impl, types)]

    def is_sealed(self, trait: Item) -> bool:
        """Whether it needs a trait that users cannot name, and so cannot implement."""
        for bound in trait.inner["bounds"]:
            if "trait_bound" in bound:
                path = bound["trait_bound"]["trait"]
                if self.name_of(trait, path).startswith("private "):
                    return True
                definition = trait.definition(path["id"])
                if definition in self.defined and self.is_sealed(self.defined[definition]):
                    return True
        return False


def with_lifetimes_elided(header: Json) -> Json:
    """`impl<'a> Foo<'a>` as `impl Foo<'_>`, which means the same if the header names `'a` nowhere else."""
    trait, target, generics = header
    for parameter in list(generics["params"]):
        if not (isinstance(parameter, dict) and parameter["kind"] == {"lifetime": {"outlives": []}}):
            continue
        name = json.dumps(parameter["name"])
        if json.dumps([trait, target, generics]).count(name) == 2 and name in json.dumps(target):
            target = json.loads(json.dumps(target).replace(name, json.dumps("'_")))
            generics["params"].remove(parameter)
    return [trait, target, generics]


def is_required(member: Item) -> bool:
    default = {"function": "has_body", "assoc_const": "value", "assoc_type": "type"}[member.kind]
    return not member.inner[default]


def main(old_folder: str, new_folder: str) -> bool:
    old = Api(Path(old_folder))
    promised, kept = old.facts(), Api(Path(new_folder), set(old.names.values())).facts()
    broken = [label for label, details in sorted(promised.items()) if not details <= kept.get(label, set())]
    for label in broken:
        print(f"error: {'changed' if label in kept else 'removed'}: {label}")
    print(f"{len(promised)} facts about the first release's API, {len(broken)} broken")
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
