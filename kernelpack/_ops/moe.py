"""moe: each token's chosen experts, and the weighted sum of their results.

Slots are sorted by expert, go through two grouped products and are summed. For a few tokens, two stream
kernels do it all without the sort.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import pydantic
import torch

from kernelpack._core.dtypes import INTEGERS
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.plan import Plan
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.registry import Call, Op, Settings, Shape, register
from kernelpack._core.sizes import TOKENS
from kernelpack._numerics.activations import Activation, widened
from kernelpack._ops import feed_forward, weights
from kernelpack._products.overlap import overlapped
from kernelpack._products.product import Load, Product, UnsortedSlots
from kernelpack._products.tiling import Tiling, launch_chain, multiplies_fp8, ranked_tilings
from kernelpack._products.wgmma import ROW_MULTIPLE, WIDTH_STEP, wgmma_decoder
from kernelpack._products.wgmma_launch import with_quantized_x
from kernelpack._steps.buffers import Rows
from kernelpack._steps.combine import combine
from kernelpack._steps.rows import readable_rows, workspace_rows, writable_rows
from kernelpack._steps.sort import MAX_EXPERTS, SortedSlots, sort_slots
from kernelpack._steps.spread import spread_rows

MAX_TOP_K = 64

_COUNTER_BYTES = 4
_SORT_COST_BYTES = 6e6  # Of weights that could be read in the time of a sort.
_MIN_BUSY_SLOT_FRACTION = 0.35  # With fewer slots at work, the second stream product cannot keep memory busy.
_MAX_TUNED_UNSORTED_ROWS_PER_EXPERT = 1.35
# Copying tokens to their sorted rows pays when this many features then read each copy.
_MIN_FEATURES_TO_SPREAD = 4096
_MIN_PACKED_FEATURES_TO_SPREAD = 2048  # Gathering takes issue slots that decoding needs,
_MIN_CROWDED_FEATURES_TO_SPREAD = 512  # and registers that partial sums need.


class MoeOptions(weights.ProductOptions):
    activation: Activation = "silu"
    gated: bool = True
    weight_format: str | None = None
    allow_tf32: bool = False
    limit: float | None = pydantic.Field(None, gt=0, le=feed_forward.MAX_LIMIT)
    allow_fp8: bool | None = None
    batch_invariant: bool = False


class MoeConfig(Settings):
    first: Tiling
    second: Tiling
    gather: bool = True  # The first product reads tokens where they lie, and not from a sorted copy.


@register
class Moe(Op):
    name = "moe"
    inputs = (
        Operand("x", "rows"),
        Operand("w1"),
        Operand("w2"),
        Operand("topk_weights", "rows"),
        Operand("topk_ids", "rows"),
        *weights.optional("b1", "b2", "expert_map"),
        *feed_forward.PAIRS_AND_PARTS,
    )
    added = feed_forward.ADDED
    Options = MoeOptions
    Config = MoeConfig

    def check(self, problem: Problem) -> Sequence[Output]:
        element = feed_forward.check(problem, has_experts=True)
        experts, top_k = problem["w1"].shape[0], problem["topk_ids"].width
        if not 1 <= experts <= MAX_EXPERTS:
            raise ValueError(f"w1 has {experts} experts; it must have 1 to {MAX_EXPERTS}")
        if not 1 <= top_k <= MAX_TOP_K:
            raise ValueError(f"topk_ids has {top_k} ids a token; it must have 1 to {MAX_TOP_K}")
        problem.require_dtype("topk_ids", INTEGERS)
        problem.require_dtype("topk_weights", ["float32", element])
        problem.require_shape("topk_weights", (top_k,), "[..., k]")
        problem.require_dtype("expert_map", INTEGERS)
        problem.require_shape("expert_map", (None,), "[global experts]")
        return [Output(element, (problem["x"].width,))]

    def reference(self, call: Call) -> Sequence[torch.Tensor]:
        x, ids = call.tensors["x"], torch.atleast_2d(call.tensors["topk_ids"]).flatten(0, -2).long()
        tokens = x.reshape(len(ids), x.shape[-1])
        if "expert_map" in call.tensors:
            expert_map = torch.cat([call.tensors["expert_map"], ids.new_full((1,), -1)])
            ids = expert_map[torch.where((ids >= 0) & (ids < len(expert_map)), ids, -1)]
        topk_weights = call.tensors["topk_weights"].reshape(ids.shape)
        total = torch.zeros_like(widened(tokens))
        for expert in ids[(ids >= 0) & (ids < len(call.tensors["w1"]))].unique().tolist():
            rows, choices = torch.where(ids == expert)
            results = feed_forward.reference(call, tokens[rows], expert)
            total.index_add_(0, rows, results * topk_weights[rows, choices, None])
        return [total.reshape(x.shape).to(x.dtype)]

    def plan(self, plan: Plan, config: MoeConfig) -> None:
        if (config.first.kernel == "stream") != (config.second.kernel == "stream"):
            raise ConfigError("the stream kernel skips the sort, so it must run both products or neither")
        with writable_rows(plan, "out") as out:
            if config.first.kernel == "stream":
                launch_chain(plan, (config.first, config.second), *_unsorted_products(plan, out))
            else:
                _plan_sorted(plan, config, out)

    def heuristic(self, problem: Problem, tokens: int, gpu: Gpu) -> MoeConfig:
        forms = self._forms(problem, tokens, gpu)
        gather, first, second = forms[0]
        return MoeConfig(first=first[0], second=second[0], gather=gather)

    def space(self, problem: Problem, tokens: int, gpu: Gpu) -> Sequence[Sequence[Mapping[str, Any]]]:
        forms = self._forms(problem, tokens, gpu)
        return [
            [
                {"first": first[0].model_dump(), "second": second[0].model_dump(), "gather": gather}
                for gather, first, second in forms
            ],
            [{"first": each.model_dump(), "gather": gather} for gather, first, _ in forms for each in first],
            [
                {"second": each.model_dump()}
                for each in dict.fromkeys(t for *_, second in forms for t in second)
            ],
        ]

    def shape(self, problem: Problem) -> Shape:
        routing = {"experts": problem["w1"].shape[0], "top_k": problem["topk_ids"].width}
        return {**routing, **feed_forward.shape_keys(problem)}

    def sample(self, shape: Shape, tokens: int, device: torch.device) -> Call:
        call = feed_forward.sample(shape, tokens, device, (shape["experts"],))
        # With `global_experts`, the weights are those of the first of several expert-parallel ranks.
        routed = shape.get("global_experts", shape["experts"])
        # Some experts are more popular than others, as in trained models.
        logits = torch.randn(tokens, routed, device=device) + 0.1 * torch.randn(routed, device=device)
        tensors = dict(call.tensors)
        if "global_experts" in shape:
            numbers = torch.arange(routed, dtype=torch.int32, device=device)
            tensors["expert_map"] = numbers.where(numbers < shape["experts"], -1)
            logits[:1, 0] = logits[:1].amax(-1) + 0.1  # Else a check of one token might see only zeros.
        scores, ids = logits.topk(shape["top_k"])
        return replace(call, tensors=tensors | {"topk_weights": scores.softmax(-1), "topk_ids": ids.int()})

    def _forms(
        self, problem: Problem, tokens: int, gpu: Gpu
    ) -> list[tuple[bool, list[Tiling], list[Tiling]]]:
        """The ways to run a call, best guess first: `gather`, and the tilings of each product."""
        draft, load = Plan(self, problem, gpu), _expected_load(problem, tokens)
        slots = sort_slots(draft, problem["w1"].shape[0], ROW_MULTIPLE, [ROW_MULTIPLE])
        first, second = _sorted_products(draft, slots, ROW_MULTIPLE, ROW_MULTIPLE)
        second_tilings = ranked_tilings(second, load, gpu)

        def form(product: Product) -> tuple[bool, list[Tiling], list[Tiling]]:
            first_tilings = ranked_tilings(product, load, gpu)
            return product.gathers, *overlapped(first_tilings, second_tilings, product, load, gpu)

        spread, gathered = form(first), form(_gathering(first, slots))
        may_spread = load.rows_per_expert >= 64 and first.features >= _min_features_to_spread(
            spread[1][0], first
        )
        forms = [spread, gathered] if may_spread else [gathered]

        if load.rows_per_expert <= _MAX_TUNED_UNSORTED_ROWS_PER_EXPERT:
            streamed = [ranked_tilings(each, load, gpu) for each in _unsorted_products(draft, second.out)]
            if all(streamed):
                lost_bytes = _unsorted_loss_bytes(first, second, tokens * slots.top_k, load)
                place = 0 if lost_bytes <= _SORT_COST_BYTES else len(forms)
                forms.insert(place, (True, streamed[0], streamed[1]))
        return forms


def _min_features_to_spread(tiling: Tiling, first: Product) -> int:
    if wgmma_decoder(first).is_direct:
        return _MIN_FEATURES_TO_SPREAD
    is_crowded = tiling.kernel == "wgmma" and tiling.is_crowded(first)
    return _MIN_CROWDED_FEATURES_TO_SPREAD if is_crowded else _MIN_PACKED_FEATURES_TO_SPREAD


def _expected_load(problem: Problem, tokens: int) -> Load:
    """Under uniform routing."""
    experts = problem["w1"].shape[0]
    all_experts = max(experts, problem["expert_map"].width if "expert_map" in problem else 0)
    chance = min(1, problem["topk_ids"].width / all_experts)
    active_fraction = 1 - (1 - chance) ** tokens
    return Load(tokens * chance / active_fraction, experts * active_fraction)


def _unsorted_loss_bytes(first: Product, second: Product, slots: int, load: Load) -> float:
    """Without a sort, each slot reads its expert again, and the slots of other ranks leave warps idle."""
    own_slots = load.rows_per_expert * load.active_experts
    repeats, idle = own_slots - load.active_experts, max(0, _MIN_BUSY_SLOT_FRACTION * slots - own_slots)
    return repeats * first.weight_bytes + (repeats + idle) * second.weight_bytes


def _unsorted_products(plan: Plan, out: Rows) -> tuple[Product, Product]:
    x, ids = readable_rows(plan, "x"), readable_rows(plan, "topk_ids", aligned=False)
    expert_map = None
    if found := plan.problem.layouts.get("expert_map"):
        expert_map = Rows(plan.address("expert_map"), found.dtype, found.width, 0, False, found.strides[0])
    slots = UnsortedSlots(ids, expert_map)
    combining = replace(slots, topk_weights=readable_rows(plan, "topk_weights", aligned=False))
    hidden = workspace_rows(plan, x.dtype, TOKENS * ids.width, feed_forward.W2.depth(plan.problem))
    first, second = feed_forward.products(plan, x, TOKENS * ids.width, hidden, out)
    return replace(first, unsorted=slots), replace(second, unsorted=combining, rows=TOKENS)


def _sorted_products(
    plan: Plan, slots: SortedSlots, first_height: int, second_height: int
) -> tuple[Product, Product]:
    """The first one's x still holds the tokens in their own order."""
    x = readable_rows(plan, "x")
    hidden = workspace_rows(plan, x.dtype, slots.max_rows, feed_forward.W2.depth(plan.problem))
    results = workspace_rows(plan, x.dtype, slots.max_rows, x.width)
    first, second = feed_forward.products(plan, x, slots.max_rows, hidden, results)
    unfinished_rows, first_claims, second_claims = (slots.counters + _COUNTER_BYTES * i for i in range(3))
    first_groups, second_groups = (
        replace(slots.groups[height], claimed_tiles=claims, unfinished_rows=unfinished_rows)
        for height, claims in ((first_height, first_claims), (second_height, second_claims))
    )
    second = replace(second, groups=second_groups, routing_weights=slots.routing_weights)
    return replace(first, groups=first_groups), second


def _gathering(product: Product, slots: SortedSlots) -> Product:
    return replace(product, groups=product.groups and replace(product.groups, gather_slots=slots.row_slots))


def _plan_sorted(plan: Plan, config: MoeConfig, out: Rows) -> None:
    topk_weights = readable_rows(plan, "topk_weights", aligned=False)
    heights = (config.first.tile_tokens, config.second.tile_tokens)
    tile_step = max(
        each.row_step if each.kernel == "wgmma" else WIDTH_STEP for each in (config.first, config.second)
    )
    # An expert's output may exceed float16's range, as long as the weighted output does not.
    early_weights = topk_weights if out.dtype == "float16" else None
    slots = sort_slots(plan, plan.problem["w1"].shape[0], ROW_MULTIPLE, heights, tile_step, early_weights)
    first, second = _sorted_products(plan, slots, *heights)
    if config.gather:
        first = _gathering(first, slots)
    elif config.first.kernel == "wgmma" and multiplies_fp8(config.first, first):
        first = with_quantized_x(plan, config.first, first, slots)
    else:
        # The first product has read the sorted copy before the second product writes its results over it.
        spread_rows(plan, first.x, slots, second.out)
        first = replace(first, x=second.out, weights_are_settled=True)
    launch_chain(plan, (config.first, config.second), first, second)
    combine(plan, second.out, slots, topk_weights, out)
