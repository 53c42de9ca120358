"""moe_align: the sort that moe uses, for callers with kernels of their own."""

from collections.abc import Sequence

import pydantic
import torch

from kernelpack._core.dtypes import INTEGERS
from kernelpack._core.plan import Plan
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.registry import Call, Op, Settings, Shape, register
from kernelpack._core.sizes import TOKENS, evaluate
from kernelpack._steps.sort import MAX_EXPERTS, launch_sort, most_tiles
from kernelpack._steps.views import require_width

_MAX_TILE_ROWS = 4096


class MoeAlignOptions(Settings):
    tile_m: int = pydantic.Field(ge=1, le=_MAX_TILE_ROWS)
    num_experts: int = pydantic.Field(ge=1, le=MAX_EXPERTS)


@register
class MoeAlign(Op):
    name = "moe_align"
    inputs = (Operand("topk_ids", "rows"),)
    outputs = (Operand("sorted_slots"), Operand("tile_experts"), Operand("padded_count"))
    Options = MoeAlignOptions

    def check(self, problem: Problem) -> Sequence[Output]:
        problem.require_dtype("topk_ids", INTEGERS)
        require_width(problem, "topk_ids", least=1)
        options = problem.options
        tiles = most_tiles(TOKENS * problem["topk_ids"].width, options.num_experts, options.tile_m)
        return [Output("int32", (tiles * options.tile_m,)), Output("int32", (tiles,)), Output("int32", (1,))]

    def reference(self, call: Call) -> Sequence[torch.Tensor]:
        tile_m, experts = call.options["tile_m"], call.options["num_experts"]
        ids = call.tensors["topk_ids"].flatten().long()
        slots = ((ids >= 0) & (ids < experts)).nonzero().flatten()
        slot_experts, order = ids[slots].sort(stable=True)
        counts = slot_experts.bincount(minlength=experts)
        padding = -counts % tile_m
        rows = torch.arange(len(slots), device=ids.device) + (padding.cumsum(0) - padding)[slot_experts]
        used_tiles = torch.repeat_interleave((counts + padding) // tile_m)

        tiles = evaluate(most_tiles(TOKENS, experts, tile_m), tokens=len(ids), sm_count=0)
        sorted_slots, tile_experts = ids.new_full((tiles * tile_m,), len(ids)), ids.new_full((tiles,), -1)
        sorted_slots[rows] = slots[order]
        tile_experts[: len(used_tiles)] = used_tiles
        return [sorted_slots.int(), tile_experts.int(), ids.new_tensor([len(used_tiles) * tile_m]).int()]

    def plan(self, plan: Plan, config: Settings) -> None:
        options = plan.problem.options
        outputs = {
            "row_slots": plan.address("sorted_slots"),
            "unit_experts": plan.address("tile_experts"),
            "padded_count": plan.address("padded_count"),
        }
        launch_sort(plan, options.num_experts, options.tile_m, (), outputs)

    def shape(self, problem: Problem) -> Shape:
        options = problem.options
        return {"experts": options.num_experts, "top_k": problem["topk_ids"].width, "tile_m": options.tile_m}

    def sample(self, shape: Shape, tokens: int, device: torch.device) -> Call:
        ids = torch.rand(tokens, shape["experts"], device=device).topk(shape["top_k"]).indices.int()
        return Call({"topk_ids": ids}, {"tile_m": shape.get("tile_m", 64), "num_experts": shape["experts"]})
