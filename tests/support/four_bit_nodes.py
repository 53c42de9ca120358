"""Models of ONNX Runtime's MatMulNBits and QMoE, with random weights."""

import numpy as np
import pytest
from onnx import numpy_helper

from tests.support.rewriting import parse

RANDOM = np.random.default_rng(0)
OAI = "activation_alpha = 1.702, activation_beta = 1.0, swiglu_limit = 7.0"
SWIGLU = 'activation_type = "swiglu", swiglu_fusion = 1'
NORMALIZED = f"{SWIGLU}, normalize_routing_weights = 1"  # The CPU's QMoE normalizes even if told not to.


def packed(codes):
    codes = np.pad(codes, [(0, 0)] * (codes.ndim - 1) + [(0, codes.shape[-1] % 2)]).astype(np.uint8)
    return codes[..., 0::2] | codes[..., 1::2] << 4


def prepacked(rows, architecture=80):
    """By ONNX Runtime's own packer."""
    quantizer = pytest.importorskip("onnxruntime.quantization.cuda_quantizer")
    outputs, inputs = len(rows), rows[0].size * 2
    flat = quantizer._pack_weights_for_cuda_mixed_gemm(rows, outputs, inputs, 4, architecture)
    return flat.view(np.uint8).reshape(rows.shape)


def signed_scales(shape, inputs):
    magnitudes = RANDOM.uniform(0.5, 1.5, shape) / (5 * inputs**0.5)
    return (magnitudes * RANDOM.choice([-1, 1], shape)).astype(np.float16)


def build(signature, body, arrays):
    model = parse(f"{signature} {{ {body} }}".replace("T[", "float16["))
    used = {name for node in model.graph.node for name in node.input}
    model.graph.initializer.extend(
        numpy_helper.from_array(np.ascontiguousarray(arrays[name]), name) for name in arrays if name in used
    )
    return model


class Layer:
    """A MatMulNBits node, and its arrays."""

    def __init__(self, name="w", outputs=64, inputs=128, block=32):
        blocks = -(-inputs // block)
        self.name, self.sizes = name, f"K = {inputs}, N = {outputs}, block_size = {block}"
        zeros = RANDOM.integers(16, size=(outputs, blocks))
        self.arrays = {
            name: RANDOM.integers(256, size=(outputs, blocks, block // 2), dtype=np.uint8),
            f"{name}_scale": signed_scales((outputs, blocks), inputs),
            f"{name}_zero": packed(zeros),
            f"{name}_float_zero": zeros.astype(np.float16),
            f"{name}_groups": (np.arange(inputs) // block).astype(np.int32),
            f"{name}_bias": RANDOM.normal(size=outputs).astype(np.float16),
        }

    def __call__(self, x, *parts, attributes=""):
        inputs = [x, self.name, *(f"{self.name}_{part}" if part else '""' for part in ("scale", *parts))]
        return f"com.microsoft.MatMulNBits <{self.sizes} {attributes}> ({', '.join(inputs)})"


def linear(layer, *parts, attributes="", inputs=128, outputs=64, **arrays):
    signature = f"(T[b, s, {inputs}] x) => (T[b, s, {outputs}] y)"
    return build(signature, f"y = {layer('x', *parts, attributes=attributes)}", layer.arrays | arrays)


class Experts:
    """The codes and parts of four experts, from which QMoE and MoE nodes are built."""

    def __init__(self, hidden=128, intermediate=64, block=32, gated=True):
        self.hidden, self.block, self.arrays = hidden, block, {}
        shapes = {"1": (4, (1 + gated) * intermediate, hidden), "2": (4, hidden, intermediate)}
        self.codes = {layer: RANDOM.integers(16, size=shape) for layer, shape in shapes.items()}
        for layer, (_, outputs, inputs) in shapes.items():
            shape = (4, outputs, inputs // block) if block else (4, outputs)
            self.arrays |= {
                f"w{layer}": packed(self.codes[layer]),
                f"s{layer}": signed_scales(shape, inputs),
                f"z{layer}": packed(RANDOM.integers(16, size=shape)),
                f"b{layer}": RANDOM.normal(size=(4, outputs)).astype(np.float16),
            }

    def model(self, attributes, more="", node="QMoE", **arrays):
        inputs = "w1, s1, b1, w2, s2, b2" if node == "QMoE" else "w1, b1, w2, b2"
        if node == "QMoE" and self.block:
            attributes += f", block_size = {self.block}"
        # The factor takes some values past swiglu's limit.
        body = f"""x = Sum(small, small, small, small)
            y = com.microsoft.{node} <k = 2, {attributes}> (x, logits, {inputs} {more})"""
        signature = f"(T[t, {self.hidden}] small, T[t, 4] logits) => (T[t, {self.hidden}] y)"
        return build(signature, body, self.arrays | arrays)

    def prepacked(self, in_rows=False):
        """Declared [E, K, N/2], or as older builders do, in the shape of plain weights."""
        stacks = {name: np.stack([*map(prepacked, self.arrays[name])]) for name in ("w1", "w2")}
        return (
            stacks
            if in_rows
            else {name: each.reshape(4, 2 * each.shape[2], -1) for name, each in stacks.items()}
        )
