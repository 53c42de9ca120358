"""The weight operands of gemm, mlp and moe: their checks, their references, and their view for planning."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import pydantic
import torch

from kernelpack._core.dtypes import DTYPES, FLOATS, dtype_name
from kernelpack._core.plan import Plan
from kernelpack._core.problem import VECTOR_BYTES, Layout, Operand, Problem
from kernelpack._core.registry import Call, Settings, Shape, invariance_keys
from kernelpack._numerics.activations import widened
from kernelpack._numerics.decoders import unusual_allow_fp8
from kernelpack._numerics.formats import E8M0, FORMATS, WeightFormat, find_format
from kernelpack._products.product import Bias, Matrix, Scales

MAX_SIZE = 2**28  # Of a weight's side. Kernels count bytes along it in 32 bits.
_PARTS = ("scale", "zero", "global_scale")  # Each is an operand, named after its weight.


class ProductOptions(Settings):
    """Base of the options that have a `weight_format`."""

    @pydantic.field_validator("weight_format", check_fields=False)
    @classmethod
    def _is_known(cls, name: str | None) -> str | None:
        return None if name is None else find_format(name, "it").name


@dataclass(frozen=True)
class Weight:
    """The operands of one matrix, or of one for each expert: [(experts,) features, depth]."""

    name: str
    bias: str
    transposed: bool = False  # The operand is [depth, features].
    pair: tuple[str, ...] = ()  # The names of gate and up, if it is one of them.

    def shape(self, problem: Problem) -> tuple[int, ...]:
        """In weights, of which a stored element may hold several."""
        stored, format = problem[self.name].shape, format_of(problem)
        return format.logical_shape(stored, self.transposed) if format and len(stored) >= 2 else stored

    def features(self, problem: Problem) -> int:
        return self.shape(problem)[-1 if self.transposed else -2]

    def depth(self, problem: Problem) -> int:
        return self.shape(problem)[-2 if self.transposed else -1]

    def require_shape(self, problem: Problem, shape: tuple[int | None, ...], meaning: str) -> None:
        if self.name in problem:
            logical = replace(problem[self.name], shape=self.shape(problem))
            Problem({self.name: logical}, problem.options).require_shape(self.name, shape, meaning)

    def check(self, problem: Problem, element: str) -> None:
        """The types and the parts. The op checks the shapes of weight and bias, the weight's first."""
        format = format_of(problem)
        layouts = {part: problem.layouts.get(f"{self.name}_{part}") for part in _PARTS}
        parts = {part: (layout.dtype, layout.shape) for part, layout in layouts.items() if layout}
        if self.name not in problem:
            for part in parts:
                raise ValueError(f"{self.name}_{part} is given without {self.name}; it needs that too")
            return
        shape, dtype = self.shape(problem), problem[self.name].dtype
        if max(shape) > MAX_SIZE:
            raise ValueError(f"{self.name} has shape {list(shape)}; no size may pass {MAX_SIZE}")
        if format is None and dtype in {each.code.storage for each in FORMATS.values()}:
            raise TypeError(f"{self.name} has type {dtype}; give it with its scale, as a QuantizedWeight")
        if format is None:
            for part in parts:
                raise ValueError(f"{self.name}_{part} is given without weight_format; it needs that too")
        problem.require_dtype(self.name, [format.code.storage if format else element])
        problem.require_dtype(self.bias, [element, "float32"])
        if format:
            format.check_parts(shape, parts, self.transposed, prefix=f"{self.name}_")

    def multiply(self, call: Call, x: torch.Tensor, expert: int | None = None) -> torch.Tensor:
        """The reference for x times the weight, without the bias."""
        x, weight = widened(x), of_expert(call.tensors[self.name], expert)
        if format := FORMATS.get(call.options.get("weight_format", "")):
            found = (call.tensors.get(f"{self.name}_{part}") for part in _PARTS)
            scale, *others = (None if each is None else of_expert(each, expert) for each in found)
            assert scale is not None
            # The largest e8m0 scales make 4-bit and FP8 weights that float32 cannot hold.
            wide = torch.float64 if dtype_name(scale.dtype) == E8M0 and not format.source_type else x.dtype
            weight = format.dequantize(wide, weight, scale, *others, transposed=self.transposed)
        weight = widened(weight if self.transposed else weight.T)
        return (x.to(weight.dtype) @ weight).to(x.dtype)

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
            format_of(plan.problem),
            *(self._part_view(plan, part) for part in _PARTS),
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

    def _part_view(self, plan: Plan, part: str) -> Scales | None:
        name, format = f"{self.name}_{part}", format_of(plan.problem)
        if format is None or name not in plan.problem:
            return None
        layout, rank = plan.layout(name), len(plan.layout(self.name).shape)
        features, depth = (None, None) if part == "global_scale" else format.group
        strides = layout.strides
        if len(strides) < rank:  # Without the axes that have a single scale.
            expert_stride, feature_stride, depth_stride = strides[0] if rank == 3 else 0, (0, *strides)[-1], 0
        else:
            expert_stride, feature_stride, depth_stride = self._oriented(strides)
        return Scales(
            plan.address(name),
            None if self._ends_aligned(plan.problem, part) else plan.address(name) + _span_bytes(layout),
            layout.dtype,
            expert_stride,
            feature_stride if features else 0,
            depth_stride if depth else 0,
            features_per_scale=features or 1,
            depth_per_scale=depth,
        )

    def _ends_aligned(self, problem: Problem, part: str) -> bool:
        """Whether the array that holds a part ends on a multiple of 16 bytes.

        Gate and up whose rows alternate, as gpt-oss's do, count as one array. If they are two after all,
        kernels still read nothing beyond either; only compute-sanitizer may say so.
        """
        layout = problem[f"{self.name}_{part}"]
        pair = [found for name in self.pair if (found := problem.layouts.get(f"{name}_{part}"))]
        if len(pair) == 2 and all(each.shape and each.strides[-2:] == (2 * each.width, 1) for each in pair):
            layout = replace(pair[0], shape=(*layout.shape[:-1], 2 * layout.width))
        return layout.aligned and _span_bytes(layout) % VECTOR_BYTES == 0


def _span_bytes(layout: Layout) -> int:
    last = sum((size - 1) * max(stride, 0) for size, stride in zip(layout.shape, layout.strides, strict=True))
    return (last + 1) * DTYPES[layout.dtype].size_bytes


def format_of(problem: Problem) -> WeightFormat | None:
    name = problem.options.weight_format
    return None if name is None else FORMATS[name]


def allows_fp8(problem: Problem) -> bool:
    """Whether activations may be rounded to FP8. Unless the caller says, only FP8 weights allow it."""
    format, allowed = format_of(problem), problem.options.allow_fp8
    return format is not None and format.is_fp8 if allowed is None else bool(allowed)


def precision(problem: Problem) -> dict[str, Any]:
    """The fields of Product that say how it may round and add."""
    return {
        "allow_tf32": problem.options.allow_tf32,
        "allow_fp8": allows_fp8(problem),
        "batch_invariant": problem.options.batch_invariant,
    }


def later_parts(*names: str) -> tuple[str, ...]:
    """The operands of these weights that 4-bit formats brought."""
    return tuple(f"{name}_{part}" for part in _PARTS[1:] for name in names)


def of_expert(tensor: torch.Tensor, expert: int | None) -> torch.Tensor:
    return tensor if expert is None else tensor[expert]


def check_activations(problem: Problem, name: str) -> str:
    """Returns their type."""
    format, dtype = format_of(problem), problem[name].dtype
    if format and dtype not in format.activation_types:
        wanted = " or ".join(format.activation_types)
        raise TypeError(f"{name} has type {dtype}; it must be {wanted}, since the weights are {format.name}")
    problem.require_dtype(name, FLOATS)
    return dtype


def optional(*names: str) -> tuple[Operand, ...]:
    return tuple(Operand(name, optional=True) for name in names)


def type_keys(problem: Problem, name: str) -> Shape:
    """The part of Op.shape that all products share."""
    keys = {"dtype": problem[name].dtype, "weight_format": problem.options.weight_format or "none"}
    keys |= invariance_keys(problem)
    # Where the option changes the kernels, the calls that set it have a table of their own.
    is_unusual = allows_fp8(problem) is unusual_allow_fp8(format_of(problem))
    return keys | {"allow_fp8": allows_fp8(problem)} if is_unusual else keys


def sample_rows(shape: Shape, sizes: tuple[int, ...], device: torch.device) -> torch.Tensor:
    return torch.randn(sizes, dtype=getattr(torch, shape.get("dtype", "bfloat16")), device=device)


def sample_options(shape: Shape) -> dict[str, object]:
    weight_format = shape.get("weight_format", "none")
    options = {"weight_format": None if weight_format == "none" else weight_format}
    return options | {"allow_fp8": shape["allow_fp8"]} if "allow_fp8" in shape else options


def sample_weight(
    shape: Shape, name: str, sizes: tuple[int, ...], device: torch.device
) -> dict[str, torch.Tensor]:
    """A weight [..., features, depth], with its other parts, that keeps unit inputs near unit size."""
    magnitude = max(sizes[-1], 1) ** -0.5
    if (format_name := shape.get("weight_format", "none")) == "none":
        return {name: sample_rows(shape, sizes, device).mul_(magnitude)}
    format = find_format(format_name, "weight_format")
    format.stored_shape(sizes)  # Refuses a depth that it cannot store.
    data, spread = format.code.sample(sizes, device), format.code.spread
    scale, parts = torch.rand(format.scale_shapes(sizes)[0], device=device) + 0.5, {}
    if format.needs_global_scale:
        parts[f"{name}_global_scale"] = torch.full(sizes[:-2], magnitude / spread, device=device)
    else:
        scale *= magnitude / spread
    scale_type = format.usual_scale_type(shape.get("dtype", "bfloat16"))
    if scale_type == E8M0:
        scale = scale.to(torch.float8_e8m0fnu).view(torch.uint8)
    return {name: data, f"{name}_scale": scale.to(DTYPES[scale_type].torch_dtype), **parts}
