"""route: from a router's logits to each token's experts and their weights. See ops/kernels/route.cuh."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Literal

import pydantic
import torch

from kernelpack._core.dtypes import DTYPES, FLOATS
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Plan
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.registry import Call, Op, Settings, Shape, register
from kernelpack._core.sizes import TOKENS, ceil_div
from kernelpack._numerics.activations import widened
from kernelpack._steps.sort import MAX_EXPERTS
from kernelpack._steps.views import WARP_THREADS, RowView, launch_on_views


class RouteOptions(Settings):
    top_k: int = pydantic.Field(ge=1, le=WARP_THREADS)
    scoring: Literal["softmax", "sigmoid"] = "softmax"
    renormalize: bool = True
    groups: int = pydantic.Field(default=1, ge=1, le=WARP_THREADS)
    top_groups: int = pydantic.Field(default=1, ge=1)


class RouteConfig(Settings):
    tokens_per_block: Literal[1, 2, 4, 8] = 4


@register
class Route(Op):
    name = "route"
    inputs = (
        Operand("logits", "rows"),
        Operand("bias", optional=True),
        Operand("padding", "rows", optional=True),
    )
    outputs = (Operand("weights", "rows"), Operand("ids", "rows"))
    scalars: ClassVar[Mapping[str, float]] = {"scale": 1.0}
    Options = RouteOptions
    Config = RouteConfig
    added = ("padding",)

    def check(self, problem: Problem) -> Sequence[Output]:
        experts, options = problem["logits"].width, problem.options
        problem.require_dtype("logits", FLOATS)
        problem.require_dtype("bias", FLOATS)
        problem.require_shape("bias", [experts], "[E]")
        problem.require_dtype("padding", ["uint8"])
        problem.require_shape("padding", [1], "a flag for each token")
        if not 1 <= experts <= MAX_EXPERTS:
            raise ValueError(f"logits has shape [..., {experts}]; it must have 1 to {MAX_EXPERTS} experts")
        if experts % options.groups:
            raise ValueError(f"groups is {options.groups}; it must divide the {experts} experts of logits")
        if options.top_groups > options.groups:
            raise ValueError(
                f"top_groups is {options.top_groups}; it must be at most groups = {options.groups}"
            )
        candidates = experts // options.groups * options.top_groups
        if options.top_k > candidates:
            raise ValueError(
                f"top_k is {options.top_k}; it must be at most the {candidates} experts to choose from"
            )
        return [Output("float32", (options.top_k,)), Output("int32", (options.top_k,))]

    def reference(self, call: Call) -> Sequence[torch.Tensor]:
        options = RouteOptions(**call.options)
        logits, bias = widened(call.tensors["logits"]).contiguous(), call.tensors.get("bias")
        scores = logits.softmax(-1) if options.scoring == "softmax" else logits.sigmoid()
        # Without a bias the logits decide, which stay apart where their scores round to the same float.
        ranked, ids = _best_first(logits if bias is None else scores + bias)
        if options.top_groups < options.groups:
            ids = _best_groups_first(ranked, ids, options, summed=1 if bias is None else 2)
        ids = ids[..., : options.top_k]
        weights = scores.gather(-1, ids)
        if options.renormalize:
            weights = weights / (weights.sum(-1, keepdim=True) + 1e-20)
        weights = weights * {**self.scalars, **call.scalars}["scale"]
        if (padding := call.tensors.get("padding")) is not None:
            weights, ids = weights.masked_fill(padding != 0, 0), ids.masked_fill(padding != 0, -1)
        return [weights, ids.int()]

    def plan(self, plan: Plan, config: RouteConfig) -> None:
        options = plan.problem.options
        constants: dict[str, Constant] = {
            "tokens_per_block": config.tokens_per_block,
            "softmax": options.scoring == "softmax",
            "renormalize": options.renormalize,
            "has_bias": "bias" in plan.problem,
            "has_padding": "padding" in plan.problem,
            "groups": options.groups,
            "top_groups": options.top_groups,
        }
        views = {  # The kernel moves single elements, so one serves every alignment.
            name: replace(RowView.of_operand(plan, name), aligned=False)
            for name in (*plan.problem.layouts, *plan.outputs)
        }
        launch_on_views(
            plan,
            Kernel("kernels/route.cuh", "kp::Route", constants),
            ceil_div(TOKENS, config.tokens_per_block),
            dict.fromkeys(("bias", "padding"), views["logits"]) | views,
            {"tokens": TOKENS, "scale": plan.scalar("scale")},
        )

    def space(self, problem: Problem, tokens: int, gpu: Gpu) -> Sequence[Sequence[Mapping[str, Any]]]:
        return [[{"tokens_per_block": count} for count in (1, 2, 4, 8)]]

    def shape(self, problem: Problem) -> Shape:
        logits = problem["logits"]
        return {"experts": logits.width, "top_k": problem.options.top_k, "dtype": logits.dtype}

    def sample(self, shape: Shape, tokens: int, device: torch.device) -> Call:
        dtype = DTYPES[shape.get("dtype", "float32")].torch_dtype
        logits = torch.randn(tokens, shape["experts"], dtype=dtype, device=device)
        return Call({"logits": logits}, {"top_k": shape["top_k"]})


def _best_first(merits: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The values and places in descending order. NaN counts as -inf, and ties go to the lower place."""
    values, places = merits.masked_fill(merits.isnan(), -math.inf).sort(dim=-1, descending=True, stable=True)
    return values, places


def _best_groups_first(
    ranked: torch.Tensor, ids: torch.Tensor, options: RouteOptions, summed: int
) -> torch.Tensor:
    """Moves the ids of the best groups to the front. A group scores the sum of its `summed` best merits."""
    group_experts = ids.shape[-1] // options.groups
    id_groups = ids // group_experts
    by_group = ranked.gather(-1, id_groups.argsort(dim=-1, stable=True))
    _, groups = _best_first(by_group.unflatten(-1, (options.groups, group_experts))[..., :summed].sum(-1))
    is_left_out = groups.argsort(-1).gather(-1, id_groups) >= options.top_groups
    return ids.gather(-1, is_left_out.argsort(dim=-1, stable=True))
