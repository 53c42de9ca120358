"""The gemm_int4 suite."""

import functools
from collections.abc import Callable, Iterator

import torch
from torch import Tensor

import kernelpack
from kernelpack import QuantizedWeight
from kernelpack._bench import humming, marlin
from kernelpack._bench.case import Case, Contender, Inputs, cold_sets, normal
from kernelpack._bench.results import OURS, Selection

_GEMMS = {"n6144-k4096": (6144, 4096), "n28672-k4096": (28672, 4096)}  # Llama-3-8B's QKV, and gate with up.
_TOKEN_COUNTS = (1, 16, 64, 256, 4096)
_PEERS = {"marlin": marlin.linear, "machete": marlin.machete_linear, "humming": humming.linear}


def gemm_cases(selection: Selection) -> Iterator[Case]:
    for name, (n, k) in _GEMMS.items():
        for tokens in selection.wanted_tokens(name, _TOKEN_COUNTS):
            yield gemm_case(name, tokens, n, k, torch.empty(0, dtype=torch.bfloat16, device="cuda"))


def gemm_case(name: str, tokens: int, n: int, k: int, like: Tensor) -> Case:
    def make_inputs() -> Inputs:
        weight = kernelpack.quantize(normal(n, k, like=like, deviation=k**-0.5), "int4_g128")
        return normal(tokens, k, like=like), weight

    def repacking(prepare: Callable[[QuantizedWeight], Contender]) -> Contender:
        """The first call repacks every set's weight, so that no graph does."""
        layers = functools.cache(lambda: {weight: prepare(weight) for _, weight in input_sets})
        return lambda x, weight: layers()[weight](x)

    read_bytes = n * k // 2 + (n * k // 128 + tokens * k) * like.itemsize
    input_sets = cold_sets(make_inputs, read_bytes)
    return Case(
        name,
        tokens,
        input_sets,
        reference=lambda x, weight: x.float() @ weight.dequantize().T,
        contenders={
            OURS: lambda x, weight: kernelpack.gemm(x, weight.T),
            **{peer: repacking(prepare) for peer, prepare in _PEERS.items()},
        },
        read_bytes=read_bytes,
        written_bytes=tokens * n * like.itemsize,
        flops=2 * tokens * n * k,
    )
