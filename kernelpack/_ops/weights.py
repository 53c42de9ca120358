"""The weight operands of gemm, mlp and moe: their checks, their references, and their view for planning."""

from __future__ import annotations

from dataclasses import dataclass

import torch

from kernelpack._core.dtypes import FLOATS
from kernelpack._core.plan import Plan
from kernelpack._core.problem import Operand, Problem
from kernelpack._core.registry import Call, Shape
from kernelpack._numerics.activations import widened
from kernelpack._products.product import Bias, Matrix, Scales
from kernelpack._quantized import SCALE_BLOCK, check_scale, dequantized, scale_shapes

MAX_SIZE = 2**28  # Of a weight's side. Kernels count bytes along it in 32 bits.
_FP8 = "float8_e4m3fn"


@dataclass(frozen=True)
class Weight:
    """The operands of one matrix, or of one for each expert: [(experts,) features, depth]."""

    name: str
    bias: str
    transposed: bool = False  # The operand is [depth, features].

    @property
    def scale(self) -> str:
        return f"{self.name}_scale"

    def check(self, problem: Problem, element: str) -> None:
        """The types and the scale. The op checks the shapes of weight and bias, the weight's first."""
        weight_format = problem.options.weight_format
        if self.name not in problem:
            return
        shape = problem[self.name].shape
        if max(shape) > MAX_SIZE:
            raise ValueError(f"{self.name} has shape {list(shape)}; no size may pass {MAX_SIZE}")
        if weight_format is None and problem[self.name].dtype == _FP8:
            raise TypeError(f"{self.name} has type {_FP8}; give it with its scale, as a QuantizedWeight")
        if (weight_format is not None) != (self.scale in problem):
            raise ValueError(
                f"{self.scale} must be given exactly when weight_format is; that is {weight_format}"
            )
        problem.require_dtype(self.name, [_FP8 if weight_format else element])
        problem.require_dtype(self.bias, [element, "float32"])
        if weight_format:
            problem.require_dtype(self.scale, ["float32"])
            allowed = scale_shapes(weight_format, shape, self.transposed)
            check_scale(self.scale, weight_format, problem[self.scale].shape, allowed)

    def multiply(self, call: Call, x: torch.Tensor, expert: int | None = None) -> torch.Tensor:
        """The reference for x times the weight, without the bias."""
        weight = of_expert(call.tensors[self.name], expert)
        if self.scale in call.tensors:
            scale = of_expert(call.tensors[self.scale], expert).to(widened(x).dtype)
            weight = dequantized(weight, scale, call.options["weight_format"], self.transposed)
        return widened(x) @ widened(weight if self.transposed else weight.T)

    def add_bias(self, call: Call, sums: torch.Tensor, expert: int | None = None) -> torch.Tensor:
        return sums + of_expert(call.tensors[self.bias], expert) if self.bias in call.tensors else sums

    def matrix(self, plan: Plan) -> Matrix:
        layout = plan.layout(self.name)
        return Matrix(
            plan.address(self.name),
            layout.dtype,
            *self._oriented(layout.strides),
            layout.aligned,
            self.bias_view(plan),
            self._scales(plan),
        )

    def bias_view(self, plan: Plan) -> Bias | None:
        if self.bias not in plan.problem:
            return None
        layout = plan.layout(self.bias)
        expert_stride, feature_stride = (0, *layout.strides)[-2:]
        return Bias(plan.address(self.bias), layout.dtype, expert_stride, feature_stride)

    def _oriented(self, strides: tuple[int, ...]) -> tuple[int, int, int]:
        expert, row, column = (0, *strides)[-3:]
        return (expert, column, row) if self.transposed else (expert, row, column)

    def _scales(self, plan: Plan) -> Scales | None:
        weight_format = plan.problem.options.weight_format
        if weight_format is None:
            return None
        address, layout = plan.address(self.scale), plan.layout(self.scale)
        if weight_format == "fp8_block":
            return Scales(address, *self._oriented(layout.strides), 0, SCALE_BLOCK, varies_with_depth=True)
        has_experts = len(plan.layout(self.name).shape) == 3
        feature_stride = 0
        if weight_format == "fp8_channel":
            feature_stride = layout.strides[-1 if self.transposed else int(has_experts)]
        return Scales(address, layout.strides[0] if has_experts else 0, feature_stride, 0, 0, 1, False)


def of_expert(tensor: torch.Tensor, expert: int | None) -> torch.Tensor:
    return tensor if expert is None else tensor[expert]


def check_activations(problem: Problem, name: str) -> str:
    """Returns their type."""
    problem.require_dtype(name, ("bfloat16", "float16") if problem.options.weight_format else FLOATS)
    return problem[name].dtype


def optional(*names: str) -> tuple[Operand, ...]:
    return tuple(Operand(name, optional=True) for name in names)


def type_keys(problem: Problem, name: str) -> Shape:
    """The part of Op.shape that all products share."""
    return {"dtype": problem[name].dtype, "weight_format": problem.options.weight_format or "none"}


def sample_rows(shape: Shape, sizes: tuple[int, ...], device: torch.device) -> torch.Tensor:
    return torch.randn(sizes, dtype=getattr(torch, shape.get("dtype", "bfloat16")), device=device)


def sample_options(shape: Shape) -> dict[str, object]:
    weight_format = shape.get("weight_format", "none")
    return {"weight_format": None if weight_format == "none" else weight_format}


def sample_weight(
    shape: Shape, name: str, sizes: tuple[int, ...], device: torch.device
) -> dict[str, torch.Tensor]:
    """A weight [..., features, depth], and its scale if it has one, that keeps unit inputs near unit size."""
    weight, magnitude = sample_rows(shape, sizes, device), max(sizes[-1], 1) ** -0.5
    if (weight_format := shape.get("weight_format", "none")) == "none":
        return {name: weight.mul_(magnitude)}
    spread = 64  # Of the stored values, whose range ends at 448.
    scale = (torch.rand(scale_shapes(weight_format, sizes)[0], device=device) + 0.5) * (magnitude / spread)
    return {name: weight.mul_(spread).clamp_(-448, 448).to(torch.float8_e4m3fn), f"{name}_scale": scale}
