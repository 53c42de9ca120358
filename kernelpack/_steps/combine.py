"""The weighted sum of each token's sorted rows. See ops/kernels/combine.cuh."""

from dataclasses import replace

from kernelpack._core.kernel import Kernel
from kernelpack._core.plan import Plan
from kernelpack._core.sizes import TOKENS
from kernelpack._steps.buffers import Rows
from kernelpack._steps.sort import SortedSlots
from kernelpack._steps.views import RowView, launch_on_views, vector_elements, vector_grid

_THREADS = 128
_LINE_VECTORS = 8  # In a line of L2.


def combine(plan: Plan, y: Rows, slots: SortedSlots, weights: Rows, out: Rows) -> None:
    """`out[t] = sum_j weights[t, j] * y[slot_rows[t, j]]`, in order and in float32; dropped slots add 0.

    Where the sort has `routing_weights`, y is weighted already. A launch, such as the one that writes y, must
    lie between the sort and this. If y is workspace, the kernel may discard its contents.
    """
    if out.width == 0:
        return
    columns = max(vector_elements(y.dtype), vector_elements(out.dtype))
    matrices = {"y": y, "weights": replace(weights, width=slots.top_k), "out": out}
    has_whole_lines = columns == vector_elements(y.dtype) and y.width % (_LINE_VECTORS * columns) == 0
    constants = {
        "threads": _THREADS,
        "columns_per_thread": columns,
        "weighs": slots.routing_weights is None,
        "discards_input": y.address.operand is None and has_whole_lines and plan.gpu.is_hopper,
    }
    launch_on_views(
        plan,
        Kernel("kernels/combine.cuh", "kp::Combine", constants),
        vector_grid(TOKENS, y.width, columns, _THREADS),
        {name: RowView.of_rows(rows) for name, rows in matrices.items()},
        {"slot_rows": slots.slot_rows, "tokens": TOKENS},
    )
