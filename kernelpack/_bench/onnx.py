"""The onnx suite: models of ONNX Runtime's own nodes beside what `fuse` makes of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

import onnx
import onnxruntime
import torch
from torch import Tensor

from kernelpack._bench import decoder, onnx_models
from kernelpack._bench.moe import GPT_OSS, MODELS, Layer
from kernelpack._bench.onnx_timing import PEER, Comparison
from kernelpack._bench.results import Result, Selection

_MOE_TOKENS = (1, 8, 64, 512, 4096, 16384)
_INT4_TOKENS = (1, 8, 64, 512, 4096)
_NORM_ROWS = {4096: (1, 4096, 16384), 1024: (4096, 65536)}  # By width.
_INT4_MODELS: Mapping[str, Callable[[], onnx.ModelProto]] = {
    "matmulnbits-llama-3-8b": partial(onnx_models.int4_mlp_model, 4096, 14336),
    "qmoe-gpt-oss-20b": partial(onnx_models.int4_moe_model, GPT_OSS, is_gpt_oss=True),
    "qmoe-qwen3-30b": partial(onnx_models.int4_moe_model, MODELS["qwen3-30b"]),
}
# Whether each step is replayed as a CUDA graph, its token counts, and its inputs.
_DECODER_STEPS = {
    "decode-graph": (True, (1, 8, 64), decoder.decode_feeds),
    "decode-eager": (False, (1,), decoder.decode_feeds),
    "prefill": (False, (128, 1024), decoder.prefill_feeds),
}
# MatMulNBits's other kernels, among which it chooses by timing them.
_TUNED_PEER = {f"{PEER}-fpa_intb": {"ep.cuda.fpa_intb_gemm": "1"}}


def results(selection: Selection) -> Iterator[Result]:
    if "CUDAExecutionProvider" not in onnxruntime.get_available_providers():
        raise ImportError("it needs onnxruntime-gpu")
    for comparison in comparisons(selection, "cuda"):
        yield from comparison.results()


def comparisons(selection: Selection, device: str) -> Iterator[Comparison]:
    def feeds(
        model: onnx.ModelProto, token_counts: Sequence[int], **weights: Tensor
    ) -> dict[int, onnx_models.Feeds]:
        return {tokens: onnx_models.row_feeds(model, tokens, device, weights) for tokens in token_counts}

    def peers(model: onnx.ModelProto) -> dict[str, Mapping[str, str]]:
        is_tuned = selection.tune_peers and any(node.op_type == "MatMulNBits" for node in model.graph.node)
        return {PEER: {}, **(_TUNED_PEER if is_tuned else {})}

    for name, sizes in MODELS.items():
        if token_counts := selection.wanted_tokens(f"moe-{name}", _MOE_TOKENS):
            layer = Layer.random(sizes, torch.empty(0, dtype=torch.float16, device=device))
            model = onnx_models.moe_model(sizes)
            yield Comparison(f"moe-{name}", model, feeds(model, token_counts, w1=layer.w1, w2=layer.w2))
    for width, row_counts in _NORM_ROWS.items():
        if token_counts := selection.wanted_tokens(f"rms_norm-{width}", row_counts):
            model = onnx_models.norm_model(width)
            yield Comparison(f"rms_norm-{width}", model, feeds(model, token_counts))
    for name, build in _INT4_MODELS.items():
        if token_counts := selection.wanted_tokens(name, _INT4_TOKENS):
            model = build()
            yield Comparison(name, model, feeds(model, token_counts), True, most_runs=4, peers=peers(model))
    for weight_type in decoder.WEIGHT_TYPES:
        build = cache(partial(decoder.decoder_model, weight_type))
        for step, (uses_graph, all_counts, step_feeds) in _DECODER_STEPS.items():
            name = f"smollm2-135m-{weight_type}-{step}"
            if given := {
                each: step_feeds(each, device) for each in selection.wanted_tokens(name, all_counts)
            }:
                yield Comparison(name, build(), given, uses_graph, most_runs=8, peers=peers(build()))
