"""Brings tokens to their sorted rows, as they are or in FP8. See ops/kernels/spread.cuh."""

from dataclasses import dataclass, replace

from kernelpack._core.kernel import Kernel
from kernelpack._core.plan import Address, Argument, Plan
from kernelpack._core.sizes import TOKENS, SizeLike, ceil_div, round_up
from kernelpack._numerics.formats import SCALE_BLOCK
from kernelpack._steps.buffers import Groups, Rows, TokenScales
from kernelpack._steps.rows import workspace_rows
from kernelpack._steps.sort import SortedSlots
from kernelpack._steps.views import WARP_THREADS, RowView, launch_on_views, vector_elements, vector_grid

_THREADS = 256
_MAX_TOKEN_THREADS = 512
_SLICE_COLUMNS = 32
_MAX_TILE_TOKENS = 256  # A product reads the scales of a whole tile.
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


def quantize_tokens(
    plan: Plan, x: Rows, rows: SizeLike, groups: Groups | None = None, *, lets_next_go_first: bool = False
) -> QuantizedRows:
    """`rows` rows of e4m3 for 4-bit weights, each with one scale. See ops/kernels/quantize_tokens.cuh.

    With `groups`, x holds the tokens. Their scales go to the sorted rows, and so does their data unless the
    groups gather it.
    """
    spreads_data = groups is not None and groups.gather_slots is None
    source_rows = TOKENS if groups else rows
    width = -(-x.width // SCALE_BLOCK) * SCALE_BLOCK
    data = workspace_rows(plan, _FLOAT8, rows if spreads_data else source_rows, width)
    scales = plan.allocate("float32", rows + _MAX_TILE_TOKENS)
    slices = width // _SLICE_COLUMNS
    multiple = min(WARP_THREADS, 1 << (slices - 1).bit_length())
    token_threads = min(-(-slices // multiple) * multiple, _MAX_TOKEN_THREADS)
    block_tokens = max(1, _THREADS // 2 // token_threads)
    constants = {
        "threads": block_tokens * token_threads,
        "token_threads": token_threads,
        "top_k": groups.top_k if groups else 0,
        "spreads_data": spreads_data,
        "lets_next_go_first": lets_next_go_first,
    }
    launch_on_views(
        plan,
        Kernel("kernels/quantize_tokens.cuh", "kp::QuantizeTokens", constants),
        ceil_div(source_rows, block_tokens),
        {"source": RowView.of_rows(x), "target": RowView.of_rows(data)},
        {"rows": source_rows, "slot_rows": groups.slot_rows if groups else None, "scales": scales},
    )
    return QuantizedRows(replace(data, width=x.width), scales, 0)
