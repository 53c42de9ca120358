"""silu_and_mul. See ops/kernels/silu_and_mul.cuh."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

import torch

from kernelpack._core.dtypes import DTYPES, FLOATS
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Kernel
from kernelpack._core.plan import Plan
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.registry import Call, Op, Settings, Shape, register
from kernelpack._core.sizes import TOKENS
from kernelpack._numerics.activations import activate_gated, widened
from kernelpack._steps.views import RowView, launch_on_views, require_width, vector_elements, vector_grid


class SiluAndMulConfig(Settings):
    threads: Literal[64, 128, 256, 512] = 256


@register
class SiluAndMul(Op):
    name = "silu_and_mul"
    inputs = (Operand("x", "rows"),)
    Config = SiluAndMulConfig

    def check(self, problem: Problem) -> Sequence[Output]:
        x = problem["x"]
        problem.require_dtype("x", FLOATS)
        require_width(problem, "x")
        if x.width % 2:
            raise ValueError(f"x has shape [..., {x.width}]; its last size must be even, as in [..., 2I]")
        return [Output(x.dtype, (x.width // 2,))]

    def reference(self, call: Call) -> Sequence[torch.Tensor]:
        x = call.tensors["x"]
        gate, up = widened(x).contiguous().tensor_split(2, dim=-1)
        return [activate_gated("silu", gate, up).to(x.dtype)]

    def plan(self, plan: Plan, config: SiluAndMulConfig) -> None:
        x, out = RowView.of_operand(plan, "x"), RowView.of_operand(plan, "out")
        if out.width == 0:
            return
        columns = vector_elements(x.dtype)
        launch_on_views(
            plan,
            Kernel("kernels/silu_and_mul.cuh", "kp::SiluAndMul", {"threads": config.threads}),
            vector_grid(TOKENS, out.width, columns, config.threads),
            {"x": replace(x, aligned=x.aligned and out.width % columns == 0), "out": out},
            {"rows": TOKENS},
        )

    def space(self, problem: Problem, tokens: int, gpu: Gpu) -> Sequence[Sequence[Mapping[str, Any]]]:
        return [[{"threads": threads} for threads in (64, 128, 256, 512)]]

    def sample(self, shape: Shape, tokens: int, device: torch.device) -> Call:
        dtype = DTYPES[shape.get("dtype", "bfloat16")].torch_dtype
        return Call({"x": torch.randn(tokens, shape["width"], dtype=dtype, device=device)})
