"""Gives products their operands as plain matrices, through workspace when a layout is too irregular."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from kernelpack._core.kernel import Kernel
from kernelpack._core.plan import Plan
from kernelpack._core.sizes import TOKENS, SizeLike, round_up
from kernelpack._steps.buffers import Rows
from kernelpack._steps.views import RowView, launch_on_views, vector_elements, vector_grid

_THREADS = 256


def workspace_rows(plan: Plan, dtype: str, rows: SizeLike, width: int) -> Rows:
    """Uninitialized rows, each padded to a multiple of 16 bytes."""
    stride = round_up(max(width, 1), vector_elements(dtype))
    return Rows(plan.allocate(dtype, rows * stride), dtype, width, stride, aligned=True)


def readable_rows(plan: Plan, name: str, *, aligned: bool = True) -> Rows:
    """The operand itself where it can serve, else a copy.

    Without `aligned` any column stride will do, and a single column gets the stride 0, so that it broadcasts.
    """
    view = RowView.of_operand(plan, name)
    if len(view.strides) == 1 and (view.aligned or not aligned):
        rows = _only_level(view)
    else:
        rows = workspace_rows(plan, view.dtype, TOKENS, view.width)
        _repack(plan, view, RowView.of_rows(rows))
    return replace(rows, column_stride=0, aligned=False) if view.width == 1 and not aligned else rows


@contextmanager
def writable_rows(plan: Plan, name: str) -> Iterator[Rows]:
    """Rows with contiguous columns: the output itself, or workspace that is copied to it on exit."""
    view = RowView.of_operand(plan, name)
    if len(view.strides) == 1 and view.column_stride == 1:
        yield _only_level(view)
    else:
        rows = workspace_rows(plan, view.dtype, TOKENS, view.width)
        yield rows
        _repack(plan, RowView.of_rows(rows), view)


def _only_level(view: RowView) -> Rows:
    return Rows(view.address, view.dtype, view.width, view.strides[0], view.aligned, view.column_stride)


def _repack(plan: Plan, source: RowView, target: RowView) -> None:
    if source.width > 0:
        kernel = Kernel("kernels/repack.cuh", "kp::Repack", {"threads": _THREADS})
        grid = vector_grid(TOKENS, source.width, vector_elements(source.dtype), _THREADS)
        launch_on_views(plan, kernel, grid, {"source": source, "target": target}, {"rows": TOKENS})
