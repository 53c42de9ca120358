"""A Llama-style model in standard ONNX, spelt as torch exports it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir

from kernelpack.onnx._editing import Names
from kernelpack.onnx._lower.builder import Builder
from kernelpack.onnx._schema import ONNX_TYPES

_OPSET = 20
_IR_VERSION = 10
_FLOAT = ir.DataType.FLOAT


@dataclass(frozen=True)
class DecoderSizes:
    layers: int = 2
    hidden: int = 48
    intermediate: int = 64
    heads: int = 6
    key_value_heads: int = 3
    vocabulary: int = 50
    positions: int = 16
    rope_theta: float = 100_000.0
    eps: float = 1e-5


TINY = DecoderSizes()


def decoder_model(sizes: DecoderSizes = TINY, dtype: str = "float16") -> onnx.ModelProto:
    """From `input_ids` [batch, sequence] to `logits`, with seeded random weights and no key-value cache."""
    return _Decoder(sizes, ir.DataType(ONNX_TYPES[dtype])).build()


class _Decoder:
    """Computes no shapes on the host except the sequence's length, so all else stays on the GPU."""

    def __init__(self, sizes: DecoderSizes, dtype: ir.DataType) -> None:
        self.sizes, self.dtype, self.head_size = sizes, dtype, sizes.hidden // sizes.heads
        self.ids = ir.val("input_ids", ir.DataType.INT64, ["batch", "sequence"])
        graph = ir.Graph([self.ids], [], nodes=[], opset_imports={"": _OPSET}, name="decoder")
        self.model = ir.Model(graph, ir_version=_IR_VERSION)
        self.op = Builder(Names(self.model), "decoder", _OPSET)
        self.random = np.random.default_rng(0)
        # Drawing every weight would take most of the time, so each is a different stretch of one draw.
        noise = self.random.standard_normal(4 * sizes.hidden * sizes.intermediate + 1, np.float32)
        largest = sizes.hidden * max(sizes.vocabulary, sizes.intermediate, sizes.hidden)
        self.period = len(noise)
        self.noise = np.resize((noise * sizes.hidden**-0.5).astype(dtype.numpy()), largest + self.period)

    def build(self) -> onnx.ModelProto:
        op, sizes = self.op, self.sizes
        positions = op.count_to(op.size(self.ids, 1))
        rotation = [op.Gather(table, positions) for table in self._rotation_tables()]
        is_visible = op.GreaterOrEqual(op.Unsqueeze(positions, [1]), positions)
        mask = op.Where(is_visible, self._stored(0.0), self._stored(-1e4))
        x = op.Gather(self._weight(sizes.vocabulary, sizes.hidden), self.ids)
        for _ in range(sizes.layers):
            x = op.Add(x, self._attention(self._norm(x), rotation, mask))
            x = op.Add(x, self._mlp(self._norm(x)))
        logits = op.MatMul(self._norm(x), self._weight(sizes.hidden, sizes.vocabulary))
        logits.name = "logits"
        self.model.graph.extend(op.nodes)
        self.model.graph.outputs.append(self._declared(logits, sizes.vocabulary))
        return ir.to_proto(self.model)

    def _norm(self, x: ir.Value) -> Any:
        op = self.op
        wide = op.Cast(x, to=_FLOAT)
        variance = op.Add(op.ReduceMean(op.Pow(wide, 2.0), [-1]), self.sizes.eps)
        normed = op.Cast(op.Mul(wide, op.Reciprocal(op.Sqrt(variance))), to=self.dtype)
        return op.Mul(self._stored(self.random.uniform(0.5, 1.5, self.sizes.hidden)), normed)

    def _mlp(self, x: ir.Value) -> Any:
        op, hidden, intermediate = self.op, self.sizes.hidden, self.sizes.intermediate
        gate, up = (op.MatMul(x, self._weight(hidden, intermediate)) for _ in range(2))
        return op.MatMul(op.Mul(op.Mul(gate, op.Sigmoid(gate)), up), self._weight(intermediate, hidden))

    def _attention(self, x: ir.Value, rotation: list[ir.Value], mask: ir.Value) -> Any:
        op, sizes = self.op, self.sizes
        group = sizes.heads // sizes.key_value_heads
        query, key = (
            self._rotated(self._heads(x, group), *rotation),
            self._rotated(self._heads(x, 1), *rotation),
        )
        scores = op.MatMul(query, op.Transpose(key, perm=[0, 1, 2, 4, 3]))
        scores = op.Add(op.Mul(scores, self._stored(self.head_size**-0.5)), mask)
        mixed = op.MatMul(op.Softmax(scores, axis=-1), self._heads(x, 1))
        merged = op.Reshape(op.Transpose(mixed, perm=[0, 3, 1, 2, 4]), [0, 0, sizes.hidden])
        return op.MatMul(self._declared(merged, sizes.hidden), self._weight(sizes.hidden, sizes.hidden))

    def _heads(self, x: ir.Value, group: int) -> Any:
        """[batch, key-value heads, group, sequence, head size]."""
        op, shape = self.op, [self.sizes.key_value_heads, group, self.head_size]
        projected = op.MatMul(x, self._weight(self.sizes.hidden, int(np.prod(shape))))
        return op.Transpose(op.Reshape(projected, [0, 0, *shape]), perm=[0, 2, 3, 1, 4])

    def _rotated(self, x: ir.Value, cosines: ir.Value, sines: ir.Value) -> Any:
        op = self.op
        first, second = op.halves(x)
        return op.Add(op.Mul(x, cosines), op.Mul(op.Concat(op.Neg(second), first, axis=-1), sines))

    def _rotation_tables(self) -> list[ir.Value]:
        frequencies = self.sizes.rope_theta ** -(np.arange(0, self.head_size, 2) / self.head_size)
        angles = np.outer(np.arange(self.sizes.positions), np.tile(frequencies, 2))
        return [self._stored(np.cos(angles)), self._stored(np.sin(angles))]

    def _weight(self, rows: int, columns: int) -> ir.Value:
        start = int(self.random.integers(self.period))
        return self._stored(self.noise[start : start + rows * columns].reshape(rows, columns))

    def _stored(self, numbers: Any) -> ir.Value:
        tensor = ir.tensor(np.asarray(numbers).astype(self.dtype.numpy(), copy=False))
        value = self.op.value("weight", self.dtype, tensor.shape)  # type: ignore[arg-type]
        value.const_value = tensor
        self.model.graph.register_initializer(value)
        return value

    def _declared(self, value: ir.Value, width: int) -> ir.Value:
        value.type, value.shape = ir.TensorType(self.dtype), ir.Shape(["batch", "sequence", width])
        return value
