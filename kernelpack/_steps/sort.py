"""Sorts the slots of `topk_ids` by expert, on the GPU. See ops/kernels/sort.cuh."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Address, Argument, Plan
from kernelpack._core.sizes import TOKENS, SizeLike, ceil_div, maximum, minimum, round_up
from kernelpack._steps.buffers import Groups, Rows
from kernelpack._steps.views import WARP_THREADS, RowView

MAX_EXPERTS = 4096  # Their counters fill the shared memory of the smallest GPUs.

_THREADS = 512
_MAX_CHUNKS = 64  # Every block reads every chunk's counts.
_MAX_SLOTS_IN_ONE_LAUNCH = 8192
_ROW_TILE_INTS = 4
_COUNTERS = 4


@dataclass(frozen=True)
class SortedSlots:
    """Slot `t * top_k + j` is token t's j-th choice. Ids out of range, mapped or not, are dropped."""

    row_slots: Address  # int32[max_rows]. Padding and unused rows hold the number of slots.
    slot_rows: Address  # int32[tokens * top_k]. Dropped slots hold -1.
    max_rows: SizeLike
    top_k: int
    groups: dict[int, Groups]  # By tile height.
    counters: Address  # int32[4] of zeros, if there are groups.
    routing_weights: Address | None = None  # float32[max_rows], and a tile more.


def most_tiles(slots: SizeLike, experts: int, height: int) -> SizeLike:
    """The most tiles that any routing can need: at worst, each expert's last tile has a single row."""
    return (slots + minimum(slots, experts) * (height - 1)) // height


def sort_slots(
    plan: Plan,
    experts: int,
    row_multiple: int,
    tile_heights: Iterable[int],
    tile_step: int = 1,
    topk_weights: Rows | None = None,
) -> SortedSlots:
    """Sorts the operand `topk_ids`, through `expert_map` if there is one, and with it any `topk_weights`.

    An expert gets as few tiles of each height as hold its rows, and they share those rows as evenly as
    `row_multiple` allows, and `tile_step` too where it divides the height.
    """
    heights = list(dict.fromkeys(tile_heights))
    if len(heights) > 2 or any(height % row_multiple for height in heights):
        raise ValueError(f"tile heights are {heights}; they must be at most two multiples of {row_multiple}")
    top_k = plan.layout("topk_ids").width
    slots = TOKENS * top_k
    max_rows = most_tiles(slots, experts, row_multiple) * row_multiple
    row_slots, slot_rows = plan.allocate("int32", max_rows), plan.allocate("int32", slots)
    groups = {}
    for height in heights:
        max_tiles = most_tiles(slots, experts, height)
        tiles = plan.allocate("int32", max_tiles * _ROW_TILE_INTS)
        groups[height] = Groups(tiles, plan.allocate("int32", 1), max_tiles, top_k=top_k, slot_rows=slot_rows)
    counters = plan.allocate("int32", _COUNTERS)
    outputs: dict[str, Argument] = {
        "counters": counters,
        "row_slots": row_slots,
        "slot_rows": slot_rows,
        "tiles": [each.tiles for each in groups.values()],
        "tile_counts": [each.tile_count for each in groups.values()],
    }
    routing_weights = plan.allocate("float32", max_rows + max(heights)) if topk_weights else None
    outputs["routing_weights"] = routing_weights
    launch_sort(plan, experts, row_multiple, heights, outputs, tile_step, topk_weights)
    return SortedSlots(row_slots, slot_rows, max_rows, top_k, groups, counters, routing_weights)


def launch_sort(
    plan: Plan,
    experts: int,
    row_multiple: int,
    heights: Sequence[int],
    outputs: Mapping[str, Argument],
    tile_step: int = 1,
    topk_weights: Rows | None = None,
) -> None:
    """`outputs` are the fields of kp::PlaceSlots::Args that say where the results go."""
    if experts > MAX_EXPERTS:
        raise ValueError(f"there are {experts} experts; there must be at most {MAX_EXPERTS}")
    ids = RowView.of_operand(plan, "topk_ids")
    expert_map = plan.problem.layouts.get("expert_map")
    count = TOKENS * ids.width
    rounds = ceil_div(count, _THREADS)
    chunks = minimum(rounds, _MAX_CHUNKS)
    counted_chunks = chunks * minimum(count // (_MAX_SLOTS_IN_ONE_LAUNCH + 1), 1)
    slots: dict[str, Argument] = {
        "ids": ids.args(),
        "expert_map": plan.optional_address("expert_map"),
        "count": count,
        "chunk_slots": ceil_div(rounds, _MAX_CHUNKS) * _THREADS,
        "table": plan.allocate("int32", counted_chunks * round_up(experts, 4)),
    }
    constants: dict[str, Constant] = {
        "threads": _THREADS,
        "experts": experts,
        "Ids": ids.constants(),
        "has_map": expert_map is not None,
        "MapElement": expert_map.dtype if expert_map else "int32",
        "map_size": expert_map.width if expert_map else 0,
        "map_stride": expert_map.strides[0] if expert_map else 0,
    }
    plan.launch(Kernel("kernels/sort.cuh", "kp::CountSlots", constants), counted_chunks, {"slots": slots})

    # Blocks without a chunk still help with the experts' padding and tiles, a warp to an expert.
    described_experts = max(_THREADS // WARP_THREADS, -(-experts // _MAX_CHUNKS))
    placing: dict[str, Constant] = {
        "described_experts": described_experts,
        "row_multiple": row_multiple,
        "tile_step": math.lcm(tile_step, row_multiple),
        "tile_tables": len(heights),
        "first_height": heights[0] if heights else 0,
        "second_height": heights[-1] if heights else 0,
        "lists_units": "unit_experts" in outputs,
        "sorts_routing_weights": topk_weights is not None,
        "TopkWeights": (RowView.of_rows(topk_weights) if topk_weights else ids).constants(),
    }
    if topk_weights:
        outputs = {**outputs, "topk_weights": RowView.of_rows(topk_weights).args()}
    max_rows = most_tiles(count, experts, row_multiple) * row_multiple
    plan.launch(
        Kernel("kernels/sort.cuh", "kp::PlaceSlots", constants | placing),
        maximum(chunks, ceil_div(experts, described_experts)),
        {"slots": slots, "counted_chunks": counted_chunks, "max_rows": max_rows, **outputs},
    )
