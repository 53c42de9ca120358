"""gemm: activation(alpha a b + beta c + bias)."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal

import torch

from kernelpack._core.dtypes import DTYPES, FLOATS
from kernelpack._core.gpu import Gpu
from kernelpack._core.plan import Plan
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.registry import Call, Op, Settings, Shape, register
from kernelpack._core.sizes import TOKENS
from kernelpack._numerics.activations import PlainActivation, activate, widened
from kernelpack._ops import weights
from kernelpack._products.product import Load, Product
from kernelpack._products.tiling import Tiling, launch_product, ranked_tilings
from kernelpack._steps.buffers import Rows
from kernelpack._steps.rows import readable_rows, workspace_rows, writable_rows

_B = weights.Weight("b", "bias", transposed=True)


class GemmOptions(weights.ProductOptions):
    activation: PlainActivation = None
    out_dtype: Literal["bfloat16", "float16", "float32"] | None = None
    weight_format: str | None = None
    allow_tf32: bool = False
    allow_fp8: bool | None = None
    batch_invariant: bool = False


class GemmConfig(Settings):
    product: Tiling


@register
class Gemm(Op):
    name = "gemm"
    inputs = (
        Operand("a", "rows"),
        Operand("b"),
        Operand("c", "broadcast", optional=True),
        *weights.optional("bias", "b_scale", *weights.later_parts("b")),
    )
    added = (*weights.later_parts("b"), "allow_fp8", "batch_invariant")
    outputs = (Operand("out", "rows", may_alias=("c",)),)
    scalars: ClassVar[Mapping[str, float]] = {"alpha": 1.0, "beta": 1.0}
    Options = GemmOptions
    Config = GemmConfig

    def check(self, problem: Problem) -> Sequence[Output]:
        element = weights.check_activations(problem, "a")
        _B.require_shape(problem, (problem["a"].width, None), "[K, N]")
        _B.check(problem, element)
        features = problem["b"].width
        problem.require_shape("bias", (features,), "[N]")
        problem.require_dtype("c", FLOATS)
        if "c" in problem and problem["c"].width != 1:
            problem.require_shape("c", (features,), "[..., N]")
        return [Output(problem.options.out_dtype or element, (features,))]

    def reference(self, call: Call) -> Sequence[torch.Tensor]:
        a, scalars = call.tensors["a"], {**self.scalars, **call.scalars}
        sums = _B.add_bias(call, scalars["alpha"] * _B.multiply(call, a))
        if "c" in call.tensors and scalars["beta"] != 0:
            sums = sums + scalars["beta"] * widened(call.tensors["c"])
        result = activate(call.options.get("activation"), sums)
        out_dtype = None if a.dtype == torch.float64 else call.options.get("out_dtype")
        return [result.to(DTYPES[out_dtype].torch_dtype if out_dtype else a.dtype)]

    def plan(self, plan: Plan, config: GemmConfig) -> None:
        with writable_rows(plan, "out") as out:
            launch_product(plan, config.product, _product(plan, out))

    def heuristic(self, problem: Problem, tokens: int, gpu: Gpu) -> GemmConfig:
        return GemmConfig(product=self._tilings(problem, tokens, gpu)[0])

    def space(self, problem: Problem, tokens: int, gpu: Gpu) -> Sequence[Sequence[Mapping[str, Any]]]:
        return [[{"product": tiling.model_dump()} for tiling in self._tilings(problem, tokens, gpu)]]

    def shape(self, problem: Problem) -> Shape:
        return {"n": problem["b"].width, "k": problem["a"].width, **weights.type_keys(problem, "a")}

    def sample(self, shape: Shape, tokens: int, device: torch.device) -> Call:
        # Models store [N, K], and pass its transpose.
        stored = weights.sample_weight(shape, "b", (shape["n"], shape["k"]), device)
        tensors = {name: tensor.t() for name, tensor in stored.items()}
        tensors["a"] = weights.sample_rows(shape, (tokens, shape["k"]), device)
        return Call(tensors, weights.sample_options(shape))

    def _tilings(self, problem: Problem, tokens: int, gpu: Gpu) -> list[Tiling]:
        draft = Plan(self, problem, gpu)
        out = draft.layout("out")
        return ranked_tilings(
            _product(draft, workspace_rows(draft, out.dtype, TOKENS, out.width)), Load(tokens), gpu
        )


def _product(plan: Plan, out: Rows) -> Product:
    return Product(
        x=readable_rows(plan, "a"),
        rows=TOKENS,
        matrices=(_B.matrix(plan),),
        out=out,
        activation=plan.problem.options.activation,
        alpha=plan.scalar("alpha"),
        addend=readable_rows(plan, "c", aligned=False) if "c" in plan.problem else None,
        beta=plan.scalar("beta"),
        **weights.precision(plan.problem),
    )
