"""Ops that run the steps alone, and return what those leave in the workspace."""

import pytest

from kernelpack._core.kernel import Kernel
from kernelpack._core.problem import Operand, Output
from kernelpack._core.registry import Op, Settings
from kernelpack._core.sizes import TOKENS, round_up
from kernelpack._steps.buffers import Rows
from kernelpack._steps.combine import combine
from kernelpack._steps.rows import readable_rows, writable_rows
from kernelpack._steps.sort import most_tiles, sort_slots
from kernelpack._steps.spread import quantize_rows, spread_rows
from kernelpack._steps.views import RowView, launch_on_views, vector_elements, vector_grid

EXPERTS = 6
ROW_MULTIPLE = 4


class Probe(Op):
    def reference(self, call):
        pytest.skip("a probe needs a GPU, which --compile-for does not give")


def export(plan, name, address, rows, width=1, stride=1):
    """Copies rows of the workspace to a contiguous output."""
    dtype = plan.outputs[name].dtype
    views = {
        "source": RowView(address, dtype, width, 1, False, (stride,)),
        "target": RowView(plan.address(name), dtype, width, 1, False, (width,)),
    }
    grid = vector_grid(rows, width, vector_elements(dtype), 128)
    launch_on_views(
        plan, Kernel("kernels/repack.cuh", "kp::Repack", {"threads": 128}), grid, views, {"rows": rows}
    )


def sorted_rows(problem, experts=EXPERTS, row_multiple=ROW_MULTIPLE):
    return most_tiles(TOKENS * problem["topk_ids"].width, experts, row_multiple) * row_multiple


class SortOptions(Settings):
    experts: int
    row_multiple: int
    first_height: int
    second_height: int
    tile_step: int


class Sort(Probe):
    name = "sort_probe"
    inputs = (Operand("topk_ids", "rows"), Operand("expert_map", optional=True))
    outputs = tuple(map(Operand, ("row_slots", "slot_rows", "tiles_0", "count_0", "tiles_1", "count_1")))
    Options = SortOptions

    def check(self, problem):
        options, slots = problem.options, TOKENS * problem["topk_ids"].width
        sizes = [sorted_rows(problem, options.experts, options.row_multiple), slots]
        for height in (options.first_height, options.second_height):
            sizes += [most_tiles(slots, options.experts, height) * 4, 1]
        return [Output("int32", (size,)) for size in sizes]

    def plan(self, plan, config):
        options = plan.problem.options
        heights = (options.first_height, options.second_height)
        slots = sort_slots(plan, options.experts, options.row_multiple, heights, options.tile_step)
        addresses = [slots.row_slots, slots.slot_rows]
        for height in heights:
            addresses += [slots.groups[height].tiles, slots.groups[height].tile_count]
        for (name, output), address in zip(plan.outputs.items(), addresses, strict=True):
            export(plan, name, address, output.shape[0])


class SpreadAndCombine(Probe):
    """Spreads x, and combines the unrelated sorted rows y."""

    name = "spread_and_combine_probe"
    inputs = (Operand("x", "rows"), Operand("topk_ids", "rows"), Operand("weights", "rows"), Operand("y"))
    outputs = (Operand("spread"), Operand("out", "rows"))

    def check(self, problem):
        x = problem["x"]
        return [Output(x.dtype, (sorted_rows(problem), x.width)), Output(x.dtype, (x.width,))]

    def plan(self, plan, config):
        x, y = readable_rows(plan, "x"), plan.layout("y")
        slots = sort_slots(plan, EXPERTS, ROW_MULTIPLE, [])
        spread_rows(plan, x, slots, Rows(plan.address("spread"), x.dtype, x.width, x.width, x.width % 8 == 0))
        weights = readable_rows(plan, "weights", aligned=False)
        with writable_rows(plan, "out") as out:
            combine(plan, Rows(plan.address("y"), y.dtype, y.width, y.strides[0], True), slots, weights, out)


class Quantize(Probe):
    name = "quantize_probe"
    inputs = (Operand("x", "rows"), Operand("topk_ids", "rows", optional=True))
    outputs = (Operand("data"), Operand("scales"))

    def check(self, problem):
        rows, width = sorted_rows(problem) if "topk_ids" in problem else TOKENS, problem["x"].width
        return [
            Output("float8_e4m3fn", (rows, width)),
            Output("float32", (-(-width // 128), round_up(rows, 4))),
        ]

    def plan(self, plan, config):
        x, rows = readable_rows(plan, "x"), plan.outputs["data"].shape[0]
        slots = sort_slots(plan, EXPERTS, ROW_MULTIPLE, []) if "topk_ids" in plan.problem else None
        result = quantize_rows(plan, x, rows, slots)
        export(plan, "data", result.data.address, rows, x.width, result.data.stride)
        export(plan, "scales", result.scales, result.scale_stride * plan.outputs["scales"].shape[0])
