"""mlp: two products, in one launch for narrow layers and in two for wide ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

import pydantic
import torch

from kernelpack._core.dtypes import FLOATS
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.plan import Address, Plan
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.registry import Call, Op, Settings, Shape, register
from kernelpack._core.sizes import TOKENS
from kernelpack._numerics.activations import Activation, PlainActivation, activate
from kernelpack._ops import feed_forward, weights
from kernelpack._products import fused as fused_family
from kernelpack._products.fused import FusedTiling
from kernelpack._products.product import Load, Product
from kernelpack._products.tiling import Tiling, launch_chain, ranked_tilings
from kernelpack._steps.buffers import Rows
from kernelpack._steps.rows import readable_rows, workspace_rows, writable_rows


class MlpOptions(weights.ProductOptions):
    activation: Activation = "silu"
    gated: bool = True
    output_activation: PlainActivation = None
    weight_format: str | None = None
    allow_tf32: bool = False
    limit: float | None = pydantic.Field(None, gt=0, le=feed_forward.MAX_LIMIT)
    allow_fp8: bool | None = None
    batch_invariant: bool = False


class MlpConfig(Settings):
    first: Tiling | None = None
    second: Tiling | None = None
    fused: FusedTiling | None = None

    @pydantic.model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if not (self.first is None) == (self.second is None) == (self.fused is not None):
            raise ValueError("give either first and second, or fused")
        return self


@register
class Mlp(Op):
    name = "mlp"
    inputs = (
        Operand("x", "rows"),
        Operand("w1"),
        Operand("w2"),
        *weights.optional("b1", "b2"),
        Operand("residual", "broadcast", optional=True),
        *feed_forward.PAIRS_AND_PARTS,
    )
    added = feed_forward.ADDED
    outputs = (Operand("out", "rows", may_alias=("residual",)),)
    Options = MlpOptions
    Config = MlpConfig

    def check(self, problem: Problem) -> Sequence[Output]:
        element = feed_forward.check(problem, has_experts=False)
        features = problem["w2"].shape[0]
        problem.require_dtype("residual", FLOATS)
        problem.require_shape("residual", (features,), "[..., N]")
        return [Output(element, (features,))]

    def reference(self, call: Call) -> Sequence[torch.Tensor]:
        x = call.tensors["x"]
        sums = feed_forward.reference(call, x)
        if "residual" in call.tensors:
            sums = sums + call.tensors["residual"]
        return [activate(call.options.get("output_activation"), sums).to(x.dtype)]

    def plan(self, plan: Plan, config: MlpConfig) -> None:
        with writable_rows(plan, "out") as out:
            first, second = _products(plan, out, stores_hidden=config.fused is None)
            if obstacle := fused_family.invariance_obstacle(config.fused, first, second, plan.gpu):
                raise ConfigError(obstacle)
            if config.fused:
                config.fused.launch(plan, first, second)
            elif config.first and config.second:
                launch_chain(plan, (config.first, config.second), first, second)

    def heuristic(self, problem: Problem, tokens: int, gpu: Gpu) -> MlpConfig:
        fused, first, second = self._tilings(problem, tokens, gpu)
        return MlpConfig(fused=fused[0]) if fused else MlpConfig(first=first[0], second=second[0])

    def space(self, problem: Problem, tokens: int, gpu: Gpu) -> Sequence[Sequence[Mapping[str, Any]]]:
        fused, first, second = (
            [each.model_dump() for each in found] for found in self._tilings(problem, tokens, gpu)
        )
        if fused:
            forms = [{"first": None, "second": None, "fused": each} for each in fused]
            unfused = {"first": first[0], "second": second[0], "fused": None}
            return [forms if problem.options.batch_invariant else [*forms, unfused]]
        return [[{"first": each} for each in first], [{"second": each} for each in second]]

    def shape(self, problem: Problem) -> Shape:
        return {"outputs": problem["w2"].shape[0], **feed_forward.shape_keys(problem)}

    def sample(self, shape: Shape, tokens: int, device: torch.device) -> Call:
        return feed_forward.sample(shape, tokens, device)

    def _tilings(
        self, problem: Problem, tokens: int, gpu: Gpu
    ) -> tuple[list[FusedTiling], list[Tiling], list[Tiling]]:
        draft, load = Plan(self, problem, gpu), Load(tokens)
        out = workspace_rows(draft, problem["x"].dtype, TOKENS, problem["w2"].shape[0])
        first, second = _products(draft, out, stores_hidden=True)
        fused = fused_family.candidates(first, second, load, gpu)
        return fused, ranked_tilings(first, load, gpu), ranked_tilings(second, load, gpu)


def _products(plan: Plan, out: Rows, *, stores_hidden: bool) -> tuple[Product, Product]:
    x, intermediate = readable_rows(plan, "x"), feed_forward.W2.depth(plan.problem)
    if stores_hidden:
        hidden = workspace_rows(plan, x.dtype, TOKENS, intermediate)
    else:
        hidden = Rows(Address(None), x.dtype, intermediate, stride=0, aligned=True)
    first, second = feed_forward.products(plan, x, TOKENS, hidden, out)
    residual = readable_rows(plan, "residual", aligned=False) if "residual" in plan.problem else None
    return first, replace(second, addend=residual, activation=plan.problem.options.output_activation)
