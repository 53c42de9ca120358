"""The gemm suites for quantized weights."""

import functools
from collections.abc import Callable

import torch
from torch import Tensor

import kernelpack
from kernelpack import QuantizedWeight
from kernelpack._bench import fp8, humming, marlin
from kernelpack._bench.case import Case, Contender, Inputs, Shapes, cold_sets, normal
from kernelpack._bench.results import OURS, Selection
from kernelpack._numerics.codes import INT4
from kernelpack._numerics.formats import FORMATS, FP8_BLOCK, FP8_CHANNEL

_LLAMA_WIDTHS = (6144, 28672)  # Of Llama-3-8B's QKV, and its gate with up.
_TOKEN_COUNTS = (1, 16, 64, 256, 4096)

# Sizes are N, K, the weights' format, and whether activations are rounded to FP8.
FP8_GEMMS: Shapes = {"n7168-k4096": (torch.bfloat16, (7168, 4096, "fp8_block", True), (1, 64, 4096))}
INT4_GEMMS: Shapes = {
    f"n{n}-k4096": (torch.bfloat16, (n, 4096, "int4_g128", False), _TOKEN_COUNTS) for n in _LLAMA_WIDTHS
}
WEIGHT_ONLY_FP8_GEMMS: Shapes = {
    f"n{n}-k4096-{scales}": (torch.bfloat16, (n, 4096, format.name, False), _TOKEN_COUNTS)
    for scales, format in (("block", FP8_BLOCK), ("channel", FP8_CHANNEL))
    for n in _LLAMA_WIDTHS
}


def _peers(format: str, allow_fp8: bool) -> dict[str, Callable[[QuantizedWeight], Contender]]:
    if allow_fp8:
        return {"deepgemm": fp8.deep_gemm_linear}
    if FORMATS[format].code is INT4:
        return {"marlin": marlin.linear, "machete": marlin.machete_linear, "humming": humming.linear}
    return {"humming": humming.linear}


def gemm_case(
    name: str, tokens: int, n: int, k: int, format: str, allow_fp8: bool, like: Tensor, _: Selection
) -> Case:
    def make_inputs() -> Inputs:
        weight = kernelpack.quantize(normal(n, k, like=like, deviation=k**-0.5), format)
        return normal(tokens, k, like=like), weight

    def repacking(prepare: Callable[[QuantizedWeight], Contender]) -> Contender:
        """The first call repacks every set's weight, so that no graph does."""
        layers = functools.cache(lambda: {weight: prepare(weight) for _, weight in input_sets})
        return lambda x, weight: layers()[weight](x)

    x, weight = make_inputs()
    read_bytes = x.nbytes + weight.data.nbytes + weight.scale.nbytes
    input_sets = cold_sets(make_inputs, read_bytes)
    return Case(
        name,
        tokens,
        input_sets,
        reference=lambda x, weight: x.float() @ weight.dequantize().T,
        contenders={
            OURS: lambda x, weight: kernelpack.gemm(x, weight.T, allow_fp8=allow_fp8),
            **{peer: repacking(prepare) for peer, prepare in _peers(format, allow_fp8).items()},
        },
        read_bytes=read_bytes,
        written_bytes=tokens * n * like.itemsize,
        flops=2 * tokens * n * k,
        arithmetic="fp8" if allow_fp8 else "16-bit",
    )
