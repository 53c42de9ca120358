"""Brings tokens to their sorted rows, as they are or in FP8. See ops/kernels/spread.cuh."""

from dataclasses import dataclass

from kernelpack._core.kernel import Kernel
from kernelpack._core.plan import Address, Argument, Plan
from kernelpack._core.sizes import TOKENS, SizeLike, ceil_div, round_up
from kernelpack._numerics.formats import SCALE_BLOCK
from kernelpack._steps.buffers import Rows, TokenScales
from kernelpack._steps.rows import workspace_rows
from kernelpack._steps.sort import SortedSlots
from kernelpack._steps.views import RowView, launch_on_views, vector_elements, vector_grid

_THREADS = 256
_FLOAT8 = "float8_e4m3fn"


@dataclass(frozen=True)
class QuantizedRows:
    data: Rows
    scales: Address  # float32[column block][scale_stride], unless the rows are to be gathered.
    scale_stride: SizeLike


def spread_rows(plan: Plan, x: Rows, slots: SortedSlots, target: Rows) -> None:
    """Copies each token of x to its sorted rows. Padding rows are not written."""
    if x.width > 0:
        launch_on_views(
            plan,
            Kernel("kernels/spread.cuh", "kp::Spread", {"threads": _THREADS, "top_k": slots.top_k}),
            vector_grid(TOKENS, x.width, vector_elements(x.dtype), _THREADS),
            {"source": RowView.of_rows(x), "target": RowView.of_rows(target)},
            {"rows": TOKENS, "slot_rows": slots.slot_rows},
        )


def allocate_scales(plan: Plan, rows: SizeLike, width: int) -> TokenScales:
    stride = round_up(rows, vector_elements("float32"))
    return TokenScales(plan.allocate("float32", stride * ceil_div(width, SCALE_BLOCK)), stride)


def quantize_rows(
    plan: Plan,
    x: Rows,
    rows: SizeLike,
    slots: SortedSlots | None = None,
    *,
    to_gather: bool = False,
    lets_next_go_first: bool = False,
) -> QuantizedRows:
    """`rows` rows of e4m3, with a scale for every 128 columns of each. This needs sm_89 or later.

    With `slots`, x holds the tokens and the result their sorted rows, of which padding is not written.
    Rows `to_gather` have their scales together, as [row][column block]. With `lets_next_go_first`, the next
    launch may start while the one before this still runs.
    """
    source_rows, rows = (TOKENS, slots.max_rows) if slots else (rows, rows)
    padded_width = -(-x.width // SCALE_BLOCK) * SCALE_BLOCK
    data = workspace_rows(plan, _FLOAT8, rows, x.width)
    scales = allocate_scales(plan, rows, x.width)
    args: dict[str, Argument] = {
        "rows": source_rows,
        "slot_rows": slots.slot_rows if slots else None,
        "scales": scales.address,
        "scale_block_stride": 1 if to_gather else scales.stride,
    }
    if x.width > 0:
        constants = {
            "threads": _THREADS,
            "lets_next_go_first": lets_next_go_first,
            "top_k": slots.top_k if slots else 0,
            "scale_row_stride": padded_width // SCALE_BLOCK if to_gather else 1,
        }
        launch_on_views(
            plan,
            Kernel("kernels/spread.cuh", "kp::QuantizeRows", constants),
            vector_grid(source_rows, padded_width, vector_elements(_FLOAT8), _THREADS),
            {"source": RowView.of_rows(x), "target": RowView.of_rows(data)},
            args,
        )
    return QuantizedRows(data, scales.address, scales.stride)
