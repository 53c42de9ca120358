"""Small models of ONNX Runtime's own nodes, and what to feed them."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor

from kernelpack._bench.moe import Sizes

# A run has several nodes, each on its own input, so that neither the cache nor a run's fixed cost decides.
_NORMS_PER_RUN = 32
_LAYERS_PER_RUN = 4
_CODE_DEVIATION = 4.6  # Of random 4-bit codes.
_GPT_OSS_ACTIVATION = {"activation_alpha": 1.702, "activation_beta": 1.0, "swiglu_limit": 7.0}

_microsoft_node: Callable[..., onnx.NodeProto] = partial(helper.make_node, domain="com.microsoft")


@dataclass(frozen=True)
class Feeds:
    inputs: Mapping[str, Tensor]
    results: Mapping[str, Sequence[int]]  # The shapes of the outputs that are compared.
    in_place: Mapping[str, Tensor] = field(default_factory=dict)  # The outputs that are one of the inputs.


def random_codes(*shape: int) -> Tensor:
    words = torch.empty(math.prod(shape) // 8, dtype=torch.int64).random_(-(2**63), None)
    return words.view(torch.uint8).view(shape)


def random_scales(*shape: int, inputs: int) -> Tensor:
    """Of either sign, as the builder's are, and such that a product keeps the size of its input."""
    bound = (3 / inputs) ** 0.5 / _CODE_DEVIATION
    return torch.empty(shape).uniform_(-bound, bound).half()


def row_feeds(model: onnx.ModelProto, tokens: int, device: str, weights: Mapping[str, Tensor]) -> Feeds:
    """For a model of this module."""

    def shape(value: onnx.ValueInfoProto) -> list[int]:
        return [size.dim_value or tokens for size in value.type.tensor_type.shape.dim]

    def numbers(value: onnx.ValueInfoProto) -> Tensor:
        if value.name.startswith("logits"):
            # No two logits of a row are equal, since the two may break ties differently.
            return (torch.rand(shape(value), device=device).argsort(-1) / 32).half()
        return torch.randn(shape(value), dtype=torch.float16, device=device)

    inputs = {each.name: numbers(each) for each in model.graph.input if each.name not in weights}
    return Feeds({**inputs, **weights}, {each.name: shape(each) for each in model.graph.output})


def _model(
    nodes: Sequence[onnx.NodeProto],
    shapes: Mapping[str, Sequence[int | str]],
    stored: Mapping[str, Tensor] = {},
) -> onnx.ModelProto:
    """Each input `xN` has an output `yN` like it."""
    declare = partial(helper.make_tensor_value_info, elem_type=onnx.TensorProto.FLOAT16)
    inputs = [declare(name, shape=shape) for name, shape in shapes.items()]
    outputs = [declare(f"y{name[1:]}", shape=shape) for name, shape in shapes.items() if name[0] == "x"]
    opsets = [helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)]
    graph = helper.make_graph(nodes, "bench", inputs, outputs)
    model = helper.make_model(graph, opset_imports=opsets, ir_version=11)
    for name, tensor in stored.items():
        model.graph.initializer.add().CopyFrom(numpy_helper.from_array(tensor.numpy(), name))
    return model


def _rows(prefix: str, width: int, count: int = _LAYERS_PER_RUN) -> dict[str, Sequence[int | str]]:
    return {f"{prefix}{index}": ("tokens", width) for index in range(count)}


def _routing(sizes: Sizes) -> dict[str, Any]:
    return {"k": sizes.top_k, "normalize_routing_weights": 1, "activation_type": "swiglu", "swiglu_fusion": 1}


def moe_model(sizes: Sizes) -> onnx.ModelProto:
    """Its weights are inputs, so that they never leave the GPU."""
    hidden, intermediate, experts, _ = sizes
    node = _microsoft_node("MoE", ["x", "logits", "w1", "", "w2"], ["y"], **_routing(sizes))
    weights = {"w1": [experts, 2 * intermediate, hidden], "w2": [experts, hidden, intermediate]}
    return _model([node], {"x": ["tokens", hidden], "logits": ["tokens", experts], **weights})


def norm_model(width: int) -> onnx.ModelProto:
    rows = _rows("x", width, _NORMS_PER_RUN)
    nodes = [helper.make_node("RMSNormalization", [x, "weight"], [f"y{x[1:]}"]) for x in rows]
    return _model(nodes, {**rows, "weight": [width]})


def int4_mlp_model(hidden: int, intermediate: int, block: int = 32) -> onnx.ModelProto:
    """As onnxruntime-genai's builder spells it."""
    sizes = {"gate": (intermediate, hidden), "up": (intermediate, hidden), "down": (hidden, intermediate)}
    stored, nodes = {}, []
    for name, (outputs, inputs) in sizes.items():
        stored[name] = random_codes(outputs, inputs // block, block // 2)
        stored[f"{name}_scales"] = random_scales(outputs, inputs // block, inputs=inputs)

    def product(x: str, name: str, y: str) -> onnx.NodeProto:
        attributes = {"N": sizes[name][0], "K": sizes[name][1], "bits": 4, "block_size": block}
        return _microsoft_node("MatMulNBits", [x, name, f"{name}_scales"], [y], **attributes)

    for index in range(_LAYERS_PER_RUN):
        x, gate, up, sigmoid, silu, product_of_both, y = (f"{letter}{index}" for letter in "xgusahy")
        nodes += [
            product(x, "gate", gate),
            product(x, "up", up),
            helper.make_node("Sigmoid", [gate], [sigmoid]),
            helper.make_node("Mul", [gate, sigmoid], [silu]),
            helper.make_node("Mul", [silu, up], [product_of_both]),
            product(product_of_both, "down", y),
        ]
    return _model(nodes, _rows("x", hidden), stored)


def int4_moe_model(sizes: Sizes, is_gpt_oss: bool = False, block: int = 32) -> onnx.ModelProto:
    """Prepacked, which is the builder's default. Only gpt-oss has biases."""
    hidden, intermediate, experts, _ = sizes
    stored, names = {}, []
    for layer, (outputs, inputs) in enumerate([(2 * intermediate, hidden), (hidden, intermediate)], 1):
        stored[f"w{layer}"] = random_codes(experts, inputs, outputs // 2)
        stored[f"scales{layer}"] = random_scales(experts, outputs, inputs // block, inputs=inputs)
        if is_gpt_oss:
            stored[f"b{layer}"] = (torch.randn(experts, outputs) / 4).half()
        names += [f"w{layer}", f"scales{layer}", f"b{layer}" if is_gpt_oss else ""]
    attributes = _routing(sizes) | {"block_size": block} | (_GPT_OSS_ACTIVATION if is_gpt_oss else {})
    nodes = [
        _microsoft_node("QMoE", [f"x{index}", f"logits{index}", *names], [f"y{index}"], **attributes)
        for index in range(_LAYERS_PER_RUN)
    ]
    return _model(nodes, _rows("x", hidden) | _rows("logits", experts), stored)
