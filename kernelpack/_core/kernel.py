"""Turns a kernel template and its compile-time constants into CUDA source."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.sources import included_headers

_IDENTIFIER = r"[A-Za-z_]\w*"
_QUALIFIED_NAME = rf"{_IDENTIFIER}(::{_IDENTIFIER})*"
_FIELD_PATH = rf"{_IDENTIFIER}(\.{_IDENTIFIER}|\[\d+\])*"
_HEADER_NAME = r"[\w./-]+"


@dataclass(frozen=True)
class Enumerator:
    """A C++ enumerator, such as `kp::Activation::silu`."""

    name: str


# A string is a dtype's name and becomes a type alias; a mapping becomes a nested struct.
Constant: TypeAlias = "bool | int | str | Enumerator | Mapping[str, Constant]"


@dataclass(frozen=True)
class Kernel:
    """`template<Spec>` from `header`, where Spec is a struct of `constants`. See ops/tile/kernel.cuh."""

    header: str | Path  # A name under ops/, or the path of a header elsewhere.
    template: str
    constants: Mapping[str, Constant] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The entry point, as profilers show it."""
        words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", self.template.rpartition("::")[2])
        return f"kp_{words.lower()}"

    def source(self, fields: Sequence[str]) -> str:
        """The translation unit. It reports where each of `fields` lies in the kernel's Args."""
        header = self.header.name if isinstance(self.header, Path) else self.header
        lines = [
            '#include "tile/kernel.cuh"',
            f'#include "{_checked(header, _HEADER_NAME)}"',
            "",
            *_struct("Spec", self.constants),
            f"using Kernel = {_checked(self.template, _QUALIFIED_NAME)}<Spec>;",
            "",
            f"KP_ENTRY_POINT({self.name}) {{",
            *(f"  KP_REPORT_FIELD({_checked(name, _FIELD_PATH)});" for name in fields),
            "  kp::enter<Kernel>(args);",
            "}",
        ]
        return "\n".join(lines) + "\n"

    def headers(self) -> dict[str, str]:
        folders = [self.header.parent] if isinstance(self.header, Path) else []
        return included_headers(self.source(()), folders)


def _checked(text: str, pattern: str) -> str:
    if not isinstance(text, str) or not re.fullmatch(pattern, text, re.ASCII):
        raise ValueError(f"{text!r} cannot stand in CUDA source as a name")
    return text


def _struct(name: str, constants: Mapping[str, Constant]) -> Iterator[str]:
    yield f"struct {name} {{"
    for key, value in constants.items():
        yield from (f"  {line}" for line in _member(_checked(key, _IDENTIFIER), value))
    yield "};"


def _member(name: str, value: Constant) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from _struct(name, value)
    elif isinstance(value, bool):
        yield f"static constexpr bool {name} = {str(value).lower()};"
    elif isinstance(value, int):
        yield f"static constexpr {'int' if abs(value) < 2**31 else 'kp::int64'} {name} = {value:d};"
    elif isinstance(value, Enumerator):
        yield f"static constexpr auto {name} = {_checked(value.name, _QUALIFIED_NAME)};"
    elif isinstance(value, str) and value in DTYPES:
        yield f"using {name} = {DTYPES[value].cuda_name};"
    else:
        raise TypeError(
            f"constant {name} is {value!r}; it must be a bool, int, dtype name, Enumerator or dict"
        )
