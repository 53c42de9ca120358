"""Describes rows of any layout to a kernel. See ops/tile/rows.cuh."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Address, Argument, Plan
from kernelpack._core.problem import VECTOR_BYTES, Problem
from kernelpack._core.sizes import SizeLike, ceil_div
from kernelpack._steps.buffers import Rows

WARP_THREADS = 32
_MAX_WIDTH = 2**30  # Kernels count columns in 32 bits, and may step a little past the last.


@dataclass(frozen=True)
class RowView:
    """Like Rows, but with any number of levels, the innermost first."""

    address: Address
    dtype: str
    width: int
    column_stride: int
    aligned: bool  # Columns are contiguous, and every row starts at a multiple of 16 bytes.
    strides: tuple[SizeLike, ...]
    sizes: tuple[SizeLike, ...] = ()  # Of every level but the outermost.

    @classmethod
    def of_rows(cls, rows: Rows) -> RowView:
        return cls(rows.address, rows.dtype, rows.width, rows.column_stride, rows.aligned, (rows.stride,))

    @classmethod
    def of_operand(cls, plan: Plan, name: str) -> RowView:
        """A fixed operand of one dimension becomes a single row."""
        layout = plan.layout(name)
        return cls(
            plan.address(name),
            layout.dtype,
            layout.width,
            layout.strides[-1],
            layout.aligned and layout.strides[-1] == 1,
            strides=tuple(plan.level_stride(name, level) for level in range(layout.levels)) or (0,),
            sizes=tuple(plan.level_size(name, level) for level in range(layout.levels - 1)),
        )

    def constants(self) -> dict[str, Constant]:
        return {
            "Element": self.dtype,
            "width": self.width,
            "column_stride": self.column_stride,
            "aligned": self.aligned,
            "levels": len(self.strides),
        }

    def args(self) -> dict[str, Argument]:
        return {"data": self.address, "strides": self.strides, "sizes": self.sizes}


def require_width(problem: Problem, name: str, least: int = 0) -> None:
    width = problem[name].width
    if not least <= width <= _MAX_WIDTH:
        raise ValueError(f"{name} has shape [..., {width}]; its last size must be {least} to {_MAX_WIDTH}")


def vector_elements(dtype: str) -> int:
    return VECTOR_BYTES // DTYPES[dtype].size_bytes


def launch_on_views(
    plan: Plan,
    kernel: Kernel,
    grid: SizeLike,
    views: Mapping[str, RowView],
    args: Mapping[str, Argument],
) -> None:
    """The view named `source` becomes the layout `Spec::Source` and the argument `source`."""
    layouts = {name.capitalize(): view.constants() for name, view in sorted(views.items())}
    plan.launch(
        Kernel(kernel.header, kernel.template, {**kernel.constants, **layouts}),
        grid,
        {**{name: view.args() for name, view in sorted(views.items())}, **args},
    )


def vector_grid(rows: SizeLike, width: int, columns_per_thread: int, threads: int) -> SizeLike:
    """The blocks that give every vector a thread, as kp::VectorPlace assigns them."""
    return ceil_div(rows * ceil_div(width, columns_per_thread), threads)
