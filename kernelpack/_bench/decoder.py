"""SmolLM2-135M as onnxruntime-genai's builder writes it for CUDA, with random weights.

scripts/make_skeleton.py made the graphs, from the output of the builder's version 0.18.0.
"""

import gzip
from pathlib import Path

import onnx
import torch
from torch import Tensor

from kernelpack._bench.onnx_models import Feeds, random_codes, random_scales

WEIGHT_TYPES = ("float16", "int4")

_VOCABULARY, _LAYERS, _KEY_VALUE_HEADS, _HEAD_SIZE, _BLOCK = 49152, 30, 3, 64, 32
_ROPE_THETA = 100_000.0
_CACHED, _CAPACITY = 256, 512  # When decoding: the tokens in the cache, and those that it has room for.


def decoder_model(weight_type: str) -> onnx.ModelProto:
    skeleton = Path(__file__).with_name("skeletons") / f"smollm2-135m-{weight_type}.onnx.gz"
    model = onnx.load_from_string(gzip.decompress(skeleton.read_bytes()))
    for tensor in model.graph.initializer:
        tensor.raw_data = _numbers(tensor.name, tuple(tensor.dims), tensor.data_type).numpy().tobytes()
    return model


def _numbers(name: str, shape: tuple[int, ...], data_type: int) -> Tensor:
    if data_type == onnx.TensorProto.UINT8:
        return random_codes(*shape)
    if name.endswith("_scales"):
        return random_scales(*shape, inputs=shape[-1] * _BLOCK)
    if name in ("cos_cache", "sin_cache"):
        angles = torch.arange(shape[0]).outer(_ROPE_THETA ** -(torch.arange(shape[1]) / shape[1]))
        return (angles.cos() if name == "cos_cache" else angles.sin()).half()
    if len(shape) == 1:  # Of a norm.
        return torch.empty(shape).uniform_(0.5, 1.5).half()
    bound = (3 / shape[0]) ** 0.5
    return torch.empty(shape).uniform_(-bound, bound).half()


def decode_feeds(batch: int, device: str) -> Feeds:
    """One new token for each sequence."""
    return _feeds(batch, 1, _CACHED, _CAPACITY, device)


def prefill_feeds(tokens: int, device: str) -> Feeds:
    return _feeds(1, tokens, 0, tokens, device)


def _feeds(batch: int, tokens: int, cached: int, capacity: int, device: str) -> Feeds:
    """The cache is written in place, as onnxruntime-genai has it. Every run writes the same positions."""
    inputs = {
        "input_ids": torch.randint(_VOCABULARY, (batch, tokens), device=device),
        "attention_mask": (torch.arange(capacity, device=device) < cached + tokens).long().repeat(batch, 1),
    }
    shape, in_place = (batch, _KEY_VALUE_HEADS, capacity, _HEAD_SIZE), {}
    for name in (f"{layer}.{kind}" for layer in range(_LAYERS) for kind in ("key", "value")):
        cache = torch.randn(shape, dtype=torch.float16, device=device)
        inputs[f"past_key_values.{name}"] = in_place[f"present.{name}"] = cache
    return Feeds(inputs, {"logits": (batch, tokens, _VOCABULARY)}, in_place)
