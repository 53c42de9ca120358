"""The gemm_fp8 and gemm_int4 suites."""

import functools
from collections.abc import Callable

import torch
from torch import Tensor

import kernelpack
from kernelpack import QuantizedWeight
from kernelpack._bench import fp8, humming, marlin
from kernelpack._bench.case import Case, Contender, Inputs, Shapes, cold_sets, normal
from kernelpack._bench.results import OURS, Selection
from kernelpack._numerics.formats import FORMATS

FP8_GEMMS: Shapes = {"n7168-k4096": (torch.bfloat16, (7168, 4096, "fp8_block"), (1, 64, 4096))}
# Llama-3-8B's QKV, and gate with up.
INT4_GEMMS: Shapes = {
    f"n{n}-k4096": (torch.bfloat16, (n, 4096, "int4_g128"), (1, 16, 64, 256, 4096)) for n in (6144, 28672)
}
_PEERS: dict[str, dict[str, Callable[[QuantizedWeight], Contender]]] = {
    "fp8_block": {"deepgemm": fp8.deep_gemm_linear},
    "int4_g128": {"marlin": marlin.linear, "machete": marlin.machete_linear, "humming": humming.linear},
}


def gemm_case(name: str, tokens: int, n: int, k: int, format: str, like: Tensor, _: Selection) -> Case:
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
            OURS: lambda x, weight: kernelpack.gemm(x, weight.T),
            **{peer: repacking(prepare) for peer, prepare in _PEERS[format].items()},
        },
        read_bytes=read_bytes,
        written_bytes=tokens * n * like.itemsize,
        flops=2 * tokens * n * k,
        arithmetic="fp8" if FORMATS[format].is_fp8 else "16-bit",
    )
