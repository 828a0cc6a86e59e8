"""Each Triton example as its author would have written it in Python.

`triton_add.py` here is the twin of `examples/triton_add.rs`, and so on. Each file ends in a list called
`TWINS`, with an entry for each kernel that the example can print. `compare_ptx.py` finds them by name.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import triton
from triton.compiler import ASTSource

Function = TypeVar("Function", bound=Callable[..., Any])


def jit(function: Function) -> Function:
    """`triton.jit`, with a type."""
    return cast(Function, triton.jit(function))


@dataclass(frozen=True)
class Twin:
    kernel: Any
    signature: str
    """The type of each parameter but the constants. `:16` marks one that a launch finds divisible by 16."""
    constants: Mapping[str, Any] = field(default_factory=dict)
    arguments: Sequence[str] = ()
    """What makes the example print this kernel."""
    has: Sequence[str] = ()
    """Patterns of instructions that the PTX for cuda:90 must have, whatever Python's has."""
    lacks: Sequence[str] = ()
    needs_fp8: bool = False

    def source(self) -> ASTSource:
        names = self.kernel.arg_names
        parameters = [name for name in names if name not in self.constants]
        given = dict(zip(parameters, self.signature.split(), strict=True))
        types = {name: given.get(name, "constexpr").removesuffix(":16") for name in names}
        divisible = [name for name in parameters if given[name].endswith(":16")]
        hints = {(names.index(name),): [["tt.divisibility", 16]] for name in divisible}
        return ASTSource(self.kernel, types, dict(self.constants), hints)
