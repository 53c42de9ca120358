"""The moe suites, of which each has one weight format."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

import torch
from torch import Tensor

import kernelpack
from kernelpack import QuantizedWeight
from kernelpack._bench import humming, marlin, vllm_experts
from kernelpack._bench.case import Case, Contender, Inputs, cold_sets, is_installed, normal, peer_module
from kernelpack._bench.dense import gated_silu, quack_gated_silu, torch_mlp
from kernelpack._bench.hardware import Arithmetic
from kernelpack._bench.results import OURS, OURS_IN_16_BITS, Selection
from kernelpack._numerics.formats import FORMATS, MXFP4


class Sizes(NamedTuple):
    hidden: int
    intermediate: int
    experts: int
    top_k: int


MODELS = {
    "qwen3-30b": Sizes(2048, 768, 128, 8),
    "deepseek-v3-tp8": Sizes(7168, 256, 256, 8),
    "mixtral": Sizes(4096, 14336, 8, 2),
}
_TOKEN_COUNTS: tuple[int, ...] = (1, 8, 64, 512, 4096, 16384)
_FEW_TOKEN_COUNTS = (64, 4096)
GPT_OSS = Sizes(2880, 2880, 32, 4)  # No multiple of the other formats' 128.
_MIN_TOKENS_TO_COPY_ROWS = 512  # The peers that copy rows into expert order are meant for prefill.


@dataclass(frozen=True)
class Layer:
    sizes: Sizes
    like: Tensor
    w1: Any  # Both are tensors or both are QuantizedWeights.
    w2: Any
    original: "Layer | None" = None  # For a format that keeps the values of 16-bit weights, which peers run.
    _prepared: dict[object, Contender] = field(default_factory=dict, init=False)

    @classmethod
    def random(cls, sizes: Sizes, like: Tensor, format: str | None = None) -> "Layer":
        shapes = (2 * sizes.intermediate, sizes.hidden), (sizes.hidden, sizes.intermediate)
        up, down = (normal(sizes.experts, *shape, like=like, deviation=shape[1] ** -0.5) for shape in shapes)
        plain = cls(sizes, like, up, down)
        if format is None:
            return plain
        w1, w2 = (kernelpack.quantize(each, format) for each in (plain.w1, plain.w2))
        return cls(sizes, like, w1, w2, plain if FORMATS[format].source_type else None)

    @property
    def is_quantized(self) -> bool:
        return isinstance(self.w1, QuantizedWeight)

    @property
    def arithmetic(self) -> Arithmetic:
        if self.is_quantized and FORMATS[self.w1.format].is_fp8:
            return "fp8"
        return "float32" if self.like.dtype == torch.float32 else "16-bit"

    @property
    def expert_bytes(self) -> float:
        weights = (self.w1, self.w2)
        stored = (
            [part for each in weights for part in (each.data, each.scale)] if self.is_quantized else weights
        )
        return float(sum(part.nbytes for part in stored) / self.sizes.experts)

    def repacking(self, prepare: Callable[..., Contender], *arguments: object) -> Contender:
        """A peer that keeps its own copy of the weights. Its first call makes that, for all of the cases."""

        def call(*inputs: Tensor) -> Any:
            if prepare not in self._prepared:
                self._prepared[prepare] = prepare(self.w1, self.w2, *arguments)
            return self._prepared[prepare](*inputs)

        return call


def cases(selection: Selection, format: str | None = None) -> Iterator[Case]:
    models = MODELS | {"gpt-oss-20b": GPT_OSS} if format == MXFP4.name else MODELS
    layers = [(name, sizes, torch.bfloat16, _TOKEN_COUNTS) for name, sizes in models.items()]
    if format is None:
        layers.append(("qwen3-30b-float16", MODELS["qwen3-30b"], torch.float16, _FEW_TOKEN_COUNTS))
        layers.append(("qwen3-30b-float32", MODELS["qwen3-30b"], torch.float32, _FEW_TOKEN_COUNTS))
    for name, sizes, dtype, token_counts in layers:
        runs = [(name, tokens, False) for tokens in token_counts]
        if dtype == torch.bfloat16:
            runs += [(f"{name}-skewed", tokens, True) for tokens in _FEW_TOKEN_COUNTS]
        if runs := [run for run in runs if selection.wants(*run[:2])]:
            layer = Layer.random(sizes, torch.empty(0, dtype=dtype, device="cuda"), format)
            yield from (moe_case(*run, layer, selection) for run in runs)


def moe_case(name: str, tokens: int, skewed: bool, layer: Layer, selection: Selection) -> Case:
    """Skewed routing follows Zipf's law: the nth most popular expert is drawn 1/n as often as the first."""
    hidden, intermediate, experts, top_k = layer.sizes
    ranks = torch.randperm(experts, device=layer.like.device) + 1.0
    popularity = (1 / ranks if skewed else torch.ones_like(ranks)).expand(tokens, -1)

    def make_inputs() -> Inputs:
        topk_weights = normal(tokens, top_k, like=ranks).softmax(-1)
        return normal(tokens, hidden, like=layer.like), topk_weights, popularity.multinomial(top_k).int()

    token_bytes = tokens * hidden * layer.like.itemsize
    # Calls share the weights, so it takes more of them until the cache holds none that the next one needs.
    input_sets = cold_sets(make_inputs, min(tokens * top_k, experts) * layer.expert_bytes / 4 + token_bytes)
    active_experts = statistics.mean(len(ids.unique()) for *_, ids in input_sets)
    return Case(
        name,
        tokens,
        input_sets,
        reference=partial(_reference, layer),
        contenders=contenders(layer, tokens, selection),
        read_bytes=active_experts * layer.expert_bytes + token_bytes,
        written_bytes=token_bytes,
        flops=6 * tokens * top_k * hidden * intermediate,
        arithmetic=layer.arithmetic,
    )


def contenders(layer: Layer, tokens: int, selection: Selection) -> dict[str, Contender]:
    calls: dict[str, Contender] = {
        OURS: lambda x, topk_weights, ids: kernelpack.moe(x, layer.w1, layer.w2, topk_weights, ids)
    }
    if layer.original:
        peers = contenders(layer.original, tokens, selection)
        return peers | calls | {OURS_IN_16_BITS: peers[OURS]}
    if layer.arithmetic == "float32":
        return calls  # vLLM would use TF32, and the others have no grouped float32 product for a graph.
    is_prefill = tokens >= _MIN_TOKENS_TO_COPY_ROWS
    if layer.is_quantized:
        calls["humming"] = layer.repacking(humming.indexed_experts)
        if is_prefill:
            calls["humming-grouped"] = layer.repacking(humming.grouped_experts)
        if layer.arithmetic != "fp8":
            return calls | {"marlin": layer.repacking(marlin.experts)}
        if is_prefill:
            calls["deepgemm"] = layer.repacking(vllm_experts.deep_gemm_experts, layer.sizes.top_k)
    calls["vllm"] = partial(vllm_experts.triton_moe, layer.w1, layer.w2)
    if "H100" in (torch.cuda.get_device_name() if layer.like.is_cuda else "") and is_installed("vllm"):
        calls |= vllm_experts.triton_with_h200_table(layer.w1, layer.w2, tokens)
    if not layer.is_quantized:
        calls["quack"] = partial(_quack_moe, layer, selection)
        if layer.like.dtype == torch.bfloat16:  # Its only grouped kernel.
            calls["torch"] = partial(_torch_moe, layer)
    return calls


def _reference(layer: Layer, x: Tensor, topk_weights: Tensor, ids: Tensor) -> Tensor:
    def matrix(weight: Any, expert: int) -> Tensor:
        if layer.is_quantized:
            return QuantizedWeight(weight.data[expert], weight.scale[expert], weight.format).dequantize()
        return torch.as_tensor(weight[expert]).float()

    total = torch.zeros(x.shape, device=x.device)
    for expert in ids.unique().tolist():
        routing_weight = (topk_weights * (ids == expert)).sum(-1)
        chosen = routing_weight.nonzero()[:, 0]
        result = torch_mlp(x[chosen].float(), matrix(layer.w1, expert), matrix(layer.w2, expert))
        total[chosen] += routing_weight[chosen, None] * result
    return total


def _sorted_slots(ids: Tensor, experts: int) -> tuple[Tensor, Tensor]:
    """The slots in order of expert, and where each expert's slots start, with the total last."""
    sorted_ids, slots = ids.view(-1).sort()
    starts = torch.searchsorted(sorted_ids, torch.arange(experts + 1, device=ids.device, dtype=ids.dtype))
    return slots, starts.int()


def _weighted_sum(sorted_results: Tensor, slots: Tensor, topk_weights: Tensor) -> Tensor:
    places = torch.empty_like(slots)
    places[slots] = torch.arange(slots.numel(), device=slots.device)
    weighted = sorted_results[places.view(topk_weights.shape)] * topk_weights.unsqueeze(-1)
    return weighted.sum(1).to(sorted_results.dtype)


@cache
def _fused(function: Contender) -> Contender:
    """The steps between a peer's products, which would be slow as separate PyTorch calls.

    They are compiled for each shape: a kernel that was tuned at one token is ten times too slow in prefill.
    """
    return torch.compile(function, dynamic=False)


def _torch_moe(layer: Layer, x: Tensor, topk_weights: Tensor, ids: Tensor) -> Any:
    slots, starts = _sorted_slots(ids, layer.sizes.experts)
    grouped_product = partial(torch._grouped_mm, offs=starts[1:])
    activated = _fused(gated_silu)(grouped_product(x[slots // layer.sizes.top_k], layer.w1.mT))
    return _fused(_weighted_sum)(grouped_product(activated, layer.w2.mT), slots, topk_weights)


def _quack_moe(layer: Layer, selection: Selection, x: Tensor, topk_weights: Tensor, ids: Tensor) -> Any:
    gemm = peer_module("quack.gemm_interface").gemm
    slots, starts = _sorted_slots(ids, layer.sizes.experts)
    sources = slots.int() // layer.sizes.top_k
    activated = quack_gated_silu(selection, x, layer.w1, cu_seqlens_m=starts, A_idx=sources)
    results = gemm(activated, layer.w2.mT, cu_seqlens_m=starts, tuned=selection.tune_peers)
    return _fused(_weighted_sum)(results, slots, topk_weights)
