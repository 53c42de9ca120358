"""A plan: the straight list of launches, and the workspace, that solve one problem."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from kernelpack._core.compiler import Binary, compile_source
from kernelpack._core.dtypes import DTYPES
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Kernel
from kernelpack._core.problem import Layout, Output, Problem
from kernelpack._core.registry import Op
from kernelpack._core.sizes import Size, SizeLike, round_up

_WORKSPACE_ALIGNMENT_BYTES = 256


@dataclass(frozen=True)
class Address:
    operand: str | None  # None is the workspace.
    offset_bytes: SizeLike = 0

    def __add__(self, byte_count: SizeLike) -> Address:
        return Address(self.operand, self.offset_bytes + byte_count)


@dataclass(frozen=True)
class Scalar:
    """One of the op's run-time floats."""

    name: str


@dataclass(frozen=True)
class TensorMap:
    """A tiled TMA descriptor, innermost dimension first. Reads beyond `shape` give zeros."""

    address: Address
    element_bytes: int
    shape: tuple[SizeLike, ...]
    strides_bytes: tuple[SizeLike, ...]  # Of every dimension but the innermost.
    box: tuple[int, ...]
    swizzle_bytes: int = 128  # 0, 32, 64 or 128
    promotion_bytes: int = 128  # How much L2 fetches at once: 0, 64, 128 or 256


# A mapping fills a nested struct and a sequence an array. None, like a field left out, stays zero.
Argument: TypeAlias = (
    "SizeLike | float | Address | Scalar | TensorMap | Mapping[str, Argument] | Sequence[Argument] | None"
)
FieldValue: TypeAlias = SizeLike | float | Address | Scalar | TensorMap


@dataclass(frozen=True)
class Launch:
    kernel: Kernel
    grid: tuple[SizeLike, ...]  # In blocks, three sizes. The executor skips a launch whose grid is empty.
    cluster: int  # Blocks per cluster, along x.
    fields: Mapping[str, FieldValue]  # By path in the kernel's Args, such as `weights[1].data`.

    @property
    def source(self) -> str:
        return self.kernel.source(list(self.fields))

    def compile(self, gpu: Gpu) -> Binary:
        binary = compile_source(self.source, self.kernel.headers(), gpu.architecture)
        if binary.shared_bytes > gpu.shared_bytes:
            raise ConfigError(
                f"{self.kernel.name} needs {binary.shared_bytes} bytes of shared memory; "
                f"{gpu.name} has {gpu.shared_bytes}"
            )
        return binary


class Plan:
    """What an op's planner fills in. Building one compiles nothing."""

    def __init__(self, op: Op, problem: Problem, gpu: Gpu) -> None:
        self.op = op
        self.problem = problem
        self.gpu = gpu
        self.outputs = checked_outputs(op, problem)
        self.workspace_bytes: SizeLike = 0
        self.launches: list[Launch] = []

    def layout(self, name: str) -> Layout:
        """Of an input, or of an output whether the caller gave it or not."""
        if name in self.problem:
            return self.problem[name]
        operand = next(each for each in self.op.outputs if each.name == name)
        output = self.outputs[name]
        return Layout.contiguous(
            operand, output.dtype, [size for size in output.shape if isinstance(size, int)]
        )

    def address(self, name: str) -> Address:
        return Address(name)

    def optional_address(self, name: str) -> Address | None:
        return Address(name) if name in self.problem else None

    def scalar(self, name: str) -> Scalar:
        return Scalar(name)

    def level_size(self, name: str, level: int = 0) -> Size:
        """Level 0 is the innermost of an operand's merged leading dimensions."""
        return Size("level_size", self._operand_index(name), level)

    def level_stride(self, name: str, level: int = 0) -> Size:
        """In elements. With one level, this is the row stride."""
        return Size("level_stride", self._operand_index(name), level)

    def allocate(self, dtype: str, count: SizeLike) -> Address:
        """Uninitialized workspace for `count` elements."""
        address = Address(None, self.workspace_bytes)
        self.workspace_bytes += round_up(count * DTYPES[dtype].size_bytes, _WORKSPACE_ALIGNMENT_BYTES)
        return address

    def launch(
        self,
        kernel: Kernel,
        grid: SizeLike | tuple[SizeLike, ...],
        args: Mapping[str, Argument],
        cluster: int = 1,
    ) -> None:
        """`args` fills the kernel's Args struct by field name."""
        sizes = grid if isinstance(grid, tuple) else (grid,)
        fields = dict(pair for name, value in args.items() for pair in _flatten(name, value))
        self.launches.append(Launch(kernel, (*sizes, 1, 1)[:3], cluster, fields))

    def _operand_index(self, name: str) -> int:
        return [operand.name for operand in self.op.operands].index(name)


def checked_outputs(op: Op, problem: Problem) -> dict[str, Output]:
    """Runs every check of a problem, those of the outputs that the caller gave included."""
    for operand in op.inputs:
        if not operand.optional and operand.name not in problem:
            raise TypeError(f"{operand.name} is None; it must be an array")
    outputs = dict(zip((operand.name for operand in op.outputs), op.check(problem), strict=True))
    for name, output in outputs.items():
        problem.require_dtype(name, [output.dtype])
        shape = [size if isinstance(size, int) else None for size in output.shape]
        problem.require_shape(name, shape, "the result's shape")
    return outputs


def _flatten(path: str, value: Argument) -> Iterator[tuple[str, FieldValue]]:
    if isinstance(value, Mapping):
        for name, member in value.items():
            yield from _flatten(f"{path}.{name}", member)
    elif isinstance(value, str):
        raise TypeError(f"argument {path} is text; it must be a size, float, address, scalar or tensor map")
    elif isinstance(value, Sequence):
        for index, element in enumerate(value):
            yield from _flatten(f"{path}[{index}]", element)
    elif value is not None:
        yield path, value
