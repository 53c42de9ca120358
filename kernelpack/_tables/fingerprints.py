"""Hashes of what a measurement depended on: kernel source, search space and toolchain."""

import functools
import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from kernelpack._core.buckets import DEFAULT_BOUNDS
from kernelpack._core.compiler import nvrtc_version
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Kernel
from kernelpack._core.plan import Plan
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Op
from kernelpack._tables.schema import stored_config

# Includes are dropped because formatters sort them; the headers that they name are hashed anyway.
_LITERAL_OR_IGNORED = re.compile(
    r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|//[^\n]*|/\*.*?\*/|\#[ \t]*include[ \t]*"[^"\n]*"|\\\r?\n""",
    re.DOTALL,
)


def digest(value: object) -> str:
    text = json.dumps(value, sort_keys=True, default=to_jsonable_python)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def toolchain() -> str:
    return f"nvrtc {nvrtc_version()}"


@functools.lru_cache(maxsize=256)
def code_hash(text: str) -> str:
    """Of CUDA source without its comments and white space."""
    pieces = _LITERAL_OR_IGNORED.split(text)  # Code and literals alternate.
    code = "".join(piece or "" if index % 2 else "".join(piece.split()) for index, piece in enumerate(pieces))
    return digest(code.replace('""', ""))  # Formatters break long strings in two.


class Fingerprints:
    """The plans and hashes of one problem on one GPU. It reads each kernel's headers once."""

    def __init__(self, op: Op, problem: Problem, gpu: Gpu) -> None:
        self.op = op
        self.problem = problem
        self.gpu = gpu
        self._plans: dict[str, Plan] = {}
        self._header_hashes: dict[str | Path, str] = {}

    def plan(self, config: dict[str, Any]) -> Plan:
        """Raises ConfigError for a config that cannot serve."""
        key = repr(config)
        if key not in self._plans:
            plan = Plan(self.op, self.problem, self.gpu)
            self.op.plan(plan, stored_config(self.op, config))
            self._plans[key] = plan
        return self._plans[key]

    def source_hash(self, plans: Iterable[Plan]) -> str:
        """Of the headers that these plans' kernels include."""
        return digest(sorted({self._included(launch.kernel) for plan in plans for launch in plan.launches}))

    def space_hash(self) -> str:
        return digest([self.op.space(self.problem, tokens, self.gpu) for tokens in DEFAULT_BOUNDS])

    def compile_key(self, plan: Plan, toolchain: str | None) -> str:
        kernels = [(launch.source, self._included(launch.kernel), launch.cluster) for launch in plan.launches]
        return digest([toolchain, self.gpu.architecture, kernels])

    def _included(self, kernel: Kernel) -> str:
        if kernel.header not in self._header_hashes:
            self._header_hashes[kernel.header] = digest(
                [code_hash(text) for text in kernel.headers().values()]
            )
        return self._header_hashes[kernel.header]
