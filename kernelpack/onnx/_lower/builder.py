"""Writes standard ONNX nodes as Python calls."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
import onnx_ir as ir
import torch

from kernelpack.onnx._editing import Names

# A Python float stands for a float32 constant, and an integer or a list of them for an int64 one.
Input: TypeAlias = ir.Value | float | Sequence[int] | None


class Builder:
    """`builder.Add(x, 1.0)` appends that node to `nodes` and returns its output."""

    def __init__(self, names: Names, prefix: str, opset: int) -> None:
        self.names, self.prefix, self.opset = names, prefix, opset
        self.nodes: list[ir.Node] = []

    def __getattr__(self, op_type: str) -> Callable[..., Any]:
        return functools.partial(self._add, op_type)

    def _add(self, op_type: str, *inputs: Input, outputs: int = 1, **attributes: Any) -> Any:
        operands = [each if isinstance(each, ir.Value | None) else self.constant(each) for each in inputs]
        results = [self.value(op_type) for _ in range(outputs)]
        self.nodes.append(ir.node(op_type, operands, attributes, outputs=results, name=results[0].name))
        return results[0] if outputs == 1 else results

    def value(self, hint: str, dtype: ir.DataType | None = None, shape: ir.Shape | None = None) -> ir.Value:
        name = self.names.fresh(f"{self.prefix}/{hint}")
        return ir.Value(name=name, type=None if dtype is None else ir.TensorType(dtype), shape=shape)

    def constant(self, numbers: float | Sequence[int]) -> Any:
        array = np.array(numbers, np.float32 if isinstance(numbers, float) else np.int64)
        return self.Constant(value=ir.tensor(array))

    def tensor(self, values: torch.Tensor) -> Any:
        return self.Constant(value=ir.tensor(values.numpy()))

    def look_up(self, table: torch.Tensor, codes: ir.Value) -> Any:
        return self.Gather(self.tensor(table), self.Cast(codes, to=ir.DataType.INT32))

    def subgraph(self) -> Builder:
        return Builder(self.names, self.prefix, self.opset)

    def widen(self, value: ir.Value) -> Any:
        """To float32, in which everything is computed, as in the kernels."""
        return value if value.dtype == ir.DataType.FLOAT else self.Cast(value, to=ir.DataType.FLOAT)

    def round_like(self, value: ir.Value, other: ir.Value) -> Any:
        if other.dtype is None:
            return self.CastLike(value, other)
        return value if other.dtype == ir.DataType.FLOAT else self.Cast(value, to=other.dtype)

    def as_int64(self, value: ir.Value) -> Any:
        return self.Cast(value, to=ir.DataType.INT64)

    def size(self, value: ir.Value, axis: int) -> Any:
        """As a list of one, the form that shapes are made of."""
        return self.Gather(self.Shape(value), [axis])

    def count_to(self, size: Input) -> Any:
        """0, 1, ... up to a size that is a list of one."""
        return self.Range(0, self.Squeeze(size), 1)

    def reshape(self, value: ir.Value, *pieces: Input) -> Any:
        """To the shape that the pieces make together, in which 0 means 0."""
        return self.Reshape(value, self.Concat(*pieces, axis=0), allowzero=1)

    def halves(self, value: ir.Value) -> Any:
        """Of the last dimension."""
        return self.Split(value, axis=-1, outputs=2, **({"num_outputs": 2} if self.opset >= 18 else {}))
