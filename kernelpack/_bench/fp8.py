"""FP8 products beside DeepGEMM's.

The `product_fp8` suite times the product's kernel alone, dense and grouped, on activations that are already
quantized and sorted.
"""

import functools
import importlib.util
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

import kernelpack
from kernelpack._bench.case import Case, Contender, Inputs, Shapes, cold_sets, normal, peer_module
from kernelpack._bench.results import OURS, Selection
from kernelpack._bench.vllm_experts import FP8_UTILITIES
from kernelpack._core.gpu import Gpu, find_gpu
from kernelpack._core.plan import Plan
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.registry import Call, Op
from kernelpack._core.sizes import TOKENS
from kernelpack._numerics.formats import SCALE_BLOCK
from kernelpack._ops.gemm import GemmConfig, GemmOptions
from kernelpack._ops.weights import Weight, optional
from kernelpack._products.product import Load, Product
from kernelpack._products.tiling import launch_product
from kernelpack._products.wgmma_choice import candidates
from kernelpack._runtime.describe import describe
from kernelpack._runtime.direct import run_call
from kernelpack._steps.buffers import Groups, TokenScales
from kernelpack._steps.rows import readable_rows, writable_rows

# The sizes are experts, n and k. The grouped ones are Qwen3-30B's first product and Mixtral's second.
PRODUCTS: Shapes = {
    "dense-n7168-k4096": (torch.float32, (1, 7168, 4096), [4096]),
    "grouped-e128-n1536-k2048": (torch.float32, (128, 1536, 2048), [32768]),
    "grouped-e8-n4096-k14336": (torch.float32, (8, 4096, 14336), [8192]),
}


class BareProduct(Op):
    """The FP8 product that gemm, mlp and moe launch, with nothing before or after it. Not registered."""

    name = "bare_product"
    inputs = (Operand("x", "rows"), *optional("x_scale", "w", "w_scale", "tiles", "tile_count"))
    Options = GemmOptions
    Config = GemmConfig

    def check(self, problem: Problem) -> Sequence[Output]:
        return [Output("bfloat16", (problem["w"].shape[1],))]

    def reference(self, call: Call) -> Sequence[Tensor]:
        """Every expert has the same number of rows."""
        x, x_scale, w, w_scale = (call.tensors[name] for name in ("x", "x_scale", "w", "w_scale"))
        rows = x.float() * x_scale.T.repeat_interleave(SCALE_BLOCK, 1)
        weights = kernelpack.QuantizedWeight(w, w_scale, "fp8_block").dequantize()
        return [(rows.unflatten(0, (len(w), -1)) @ weights.mT).flatten(0, 1)]

    def plan(self, plan: Plan, config: GemmConfig) -> None:
        launch_product(plan, config.product, self._product(plan))

    def heuristic(self, problem: Problem, tokens: int, gpu: Gpu) -> GemmConfig:
        product = self._product(Plan(self, problem, gpu))
        return GemmConfig(
            product=candidates(product, Load(tokens / product.experts, product.experts), gpu)[0]
        )

    def _product(self, plan: Plan) -> Product:
        groups = None
        if "tiles" in plan.problem:
            tile_count = plan.layout("tiles").shape[0]
            groups = Groups(plan.address("tiles"), plan.address("tile_count"), tile_count)
        with writable_rows(plan, "out") as out:
            return Product(
                readable_rows(plan, "x"),
                TOKENS,
                (Weight("w", "bias").matrix(plan),),
                out,
                experts=plan.layout("w").shape[0],
                groups=groups,
                x_scales=TokenScales(plan.address("x_scale"), plan.layout("x_scale").width),
            )


BARE_PRODUCT = BareProduct()


def deep_gemm_linear(weight: kernelpack.QuantizedWeight) -> Contender:
    """It starts from 16-bit activations, as `gemm` does, and so quantizes them."""

    def call(x: Tensor) -> Tensor:
        quantized = peer_module(FP8_UTILITIES).per_token_group_quant_fp8(
            x, SCALE_BLOCK, column_major_scales=True, tma_aligned_scales=True, use_ue8m0=False
        )
        out = x.new_empty(len(x), weight.shape[0])
        _deep_gemm().fp8_gemm_nt(quantized, (weight.data, weight.scale), out)
        return out

    return call


def product_case(name: str, rows: int, experts: int, n: int, k: int, like: Tensor, _: Selection) -> Case:
    """Each expert has a whole number of DeepGEMM's 128-row tiles, which is its best case."""
    expert_rows = rows // experts
    row_experts = torch.arange(experts, dtype=torch.int32, device=like.device).repeat_interleave(expert_rows)

    def make_inputs() -> Inputs:
        x = normal(rows, k, like=like).to(torch.float8_e4m3fn)
        w = kernelpack.quantize(normal(experts, n, k, like=like), "fp8_block")
        x_scale = like.new_empty(k // SCALE_BLOCK, rows).uniform_(0.5, 2)
        return ({"x": x, "x_scale": x_scale, "w": w.data, "w_scale": w.scale},)

    def tile_table(height: int) -> dict[str, Tensor]:
        siblings = (expert_rows - 1) // height
        tiles = [
            (expert, expert * expert_rows + start, min(height, expert_rows - start), siblings)
            for expert in range(experts)
            for start in range(0, expert_rows, height)
        ]
        table = {"tiles": row_experts.new_tensor(tiles), "tile_count": row_experts.new_tensor([len(tiles)])}
        return table if experts > 1 else {}

    def deep_gemm(tensors: dict[str, Tensor]) -> Tensor:
        a, w, w_scale = (tensors["x"], tensors["x_scale"].T), tensors["w"], tensors["w_scale"]
        out = like.new_empty(rows, n, dtype=torch.bfloat16)
        if experts == 1:
            _deep_gemm().fp8_gemm_nt(a, (w[0], w_scale[0]), out)
        else:
            _deep_gemm().m_grouped_fp8_gemm_nt_contiguous(a, (w, w_scale), out, row_experts)
        return out

    read_bytes, options = (experts * n + rows) * k, {"weight_format": "fp8_block"}
    input_sets = cold_sets(make_inputs, read_bytes)
    problem = describe(BARE_PRODUCT, input_sets[0][0] | tile_table(expert_rows), options)[0]
    config = BARE_PRODUCT.heuristic(problem, rows, find_gpu())
    table = tile_table(config.product.tile_tokens)
    return Case(
        name,
        rows,
        input_sets,
        reference=lambda tensors: BARE_PRODUCT.reference(Call(tensors))[0],
        contenders={
            OURS: lambda tensors: run_call(BARE_PRODUCT, Call(tensors | table, options), config)[0],
            "deepgemm": deep_gemm,
        },
        read_bytes=read_bytes,
        written_bytes=2 * rows * n,
        flops=2 * rows * n * k,
        arithmetic="fp8",
    )


@functools.cache
def _deep_gemm() -> Any:
    module = peer_module(
        "deep_gemm" if importlib.util.find_spec("deep_gemm") else "vllm.third_party.deep_gemm"
    )
    module.set_pdl(True)  # As vLLM runs it.
    return module
