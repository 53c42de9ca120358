"""The moe suites, of which each has one weight format and one type of activations."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor

import kernelpack
from kernelpack import QuantizedWeight
from kernelpack._bench import flashinfer, grouped, humming, marlin, vllm_experts
from kernelpack._bench.case import Case, Contender, Inputs, cold_sets, is_installed, normal
from kernelpack._bench.dense import torch_mlp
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
_MIN_TOKENS_TO_ROUND = 64  # With fewer, 4-bit experts hardly use FP8, even if they may.
GPT_OSS = Sizes(2880, 2880, 32, 4)  # No multiple of the other formats' 128.
_MIN_TOKENS_TO_COPY_ROWS = 512  # The peers that copy rows into expert order are meant for prefill.


@dataclass(frozen=True)
class Layer:
    sizes: Sizes
    like: Tensor
    w1: Any  # Both are tensors or both are QuantizedWeights.
    w2: Any
    original: "Layer | None" = None  # For a format that keeps the values of 16-bit weights, which peers run.
    allow_fp8: bool | None = None  # For peers too.
    _prepared: dict[object, Contender] = field(default_factory=dict, init=False)

    @classmethod
    def random(
        cls, sizes: Sizes, like: Tensor, format: str | None = None, allow_fp8: bool | None = None
    ) -> "Layer":
        shapes = (2 * sizes.intermediate, sizes.hidden), (sizes.hidden, sizes.intermediate)
        up, down = (normal(sizes.experts, *shape, like=like, deviation=shape[1] ** -0.5) for shape in shapes)
        plain = cls(sizes, like, up, down)
        if format is None:
            return plain
        w1, w2 = (kernelpack.quantize(each, format) for each in (plain.w1, plain.w2))
        return cls(sizes, like, w1, w2, plain if FORMATS[format].source_type else None, allow_fp8)

    @property
    def is_quantized(self) -> bool:
        return isinstance(self.w1, QuantizedWeight)

    @property
    def has_fp8_weights(self) -> bool:
        return self.is_quantized and FORMATS[self.w1.format].is_fp8

    @property
    def arithmetic(self) -> Arithmetic:
        if self.has_fp8_weights if self.allow_fp8 is None else self.allow_fp8:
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
            if (key := (prepare, arguments)) not in self._prepared:
                self._prepared[key] = prepare(self.w1, self.w2, *arguments)
            return self._prepared[key](*inputs)

        return call


def cases(selection: Selection, format: str | None = None, allow_fp8: bool | None = None) -> Iterator[Case]:
    models = MODELS | {"gpt-oss-20b": GPT_OSS} if format == MXFP4.name else MODELS
    layers = [(name, sizes, torch.bfloat16, _TOKEN_COUNTS) for name, sizes in models.items()]
    if format is None:
        layers.append(("qwen3-30b-float16", MODELS["qwen3-30b"], torch.float16, _FEW_TOKEN_COUNTS))
        layers.append(("qwen3-30b-float32", MODELS["qwen3-30b"], torch.float32, _FEW_TOKEN_COUNTS))
    for name, sizes, dtype, token_counts in layers:
        least_tokens = _MIN_TOKENS_TO_ROUND if allow_fp8 else 1
        runs = [(name, tokens, False) for tokens in token_counts if tokens >= least_tokens]
        if dtype == torch.bfloat16:
            runs += [(f"{name}-skewed", tokens, True) for tokens in _FEW_TOKEN_COUNTS]
        if runs := [run for run in runs if selection.wants(*run[:2])]:
            layer = Layer.random(sizes, torch.empty(0, dtype=dtype, device="cuda"), format, allow_fp8)
            yield from (moe_case(*run, layer, selection) for run in runs)


def invariant_cases(selection: Selection) -> Iterator[Case]:
    return map(with_batch_invariance, cases(selection))


def with_batch_invariance(case: Case) -> Case:
    """Only for kernelpack. The peers keep their usual, faster forms."""

    def call(*inputs: Tensor) -> Any:
        was_invariant = kernelpack.is_batch_invariant()
        kernelpack.set_batch_invariant(True)
        try:
            return case.contenders[OURS](*inputs)
        finally:
            kernelpack.set_batch_invariant(was_invariant)

    return replace(case, contenders={**case.contenders, OURS: call})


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
        OURS: lambda x, topk_weights, ids: kernelpack.moe(
            x, layer.w1, layer.w2, topk_weights, ids, allow_fp8=layer.allow_fp8
        )
    }
    if layer.original:
        peers = contenders(layer.original, tokens, selection)
        return peers | calls | {OURS_IN_16_BITS: peers[OURS]}
    if layer.arithmetic == "float32":
        return calls  # vLLM would use TF32, and the others have no grouped float32 product for a graph.
    if layer.is_quantized:
        return calls | _quantized_peers(layer, tokens)
    calls |= _triton_peers(layer, tokens)
    calls["flashinfer"] = layer.repacking(flashinfer.experts, False)
    calls["flashinfer-atomic"] = layer.repacking(flashinfer.experts, True)
    calls["quack"] = partial(grouped.quack_experts, layer.w1, layer.w2, selection)
    if layer.like.dtype == torch.bfloat16:  # Its only grouped kernel.
        calls["torch"] = partial(grouped.torch_experts, layer.w1, layer.w2)
    return calls


def _quantized_peers(layer: Layer, tokens: int) -> dict[str, Contender]:
    rounds_to_fp8, is_prefill = layer.arithmetic == "fp8", tokens >= _MIN_TOKENS_TO_COPY_ROWS
    peers = {"humming": layer.repacking(humming.indexed_experts, rounds_to_fp8)}
    if is_prefill:
        peers["humming-grouped"] = layer.repacking(humming.grouped_experts, rounds_to_fp8)
    if layer.has_fp8_weights and rounds_to_fp8:
        peers |= _triton_peers(layer, tokens)
        if is_prefill:
            peers["deepgemm"] = layer.repacking(vllm_experts.deep_gemm_experts, layer.sizes.top_k)
    if not layer.has_fp8_weights and not rounds_to_fp8:
        peers["marlin"] = layer.repacking(marlin.experts)
    return peers


def _triton_peers(layer: Layer, tokens: int) -> dict[str, Contender]:
    peers: dict[str, Contender] = {"vllm": partial(vllm_experts.triton_moe, layer.w1, layer.w2)}
    if "H100" in (torch.cuda.get_device_name() if layer.like.is_cuda else "") and is_installed("vllm"):
        peers |= vllm_experts.triton_with_h200_table(layer.w1, layer.w2, tokens)
    return peers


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
