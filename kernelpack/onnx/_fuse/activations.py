"""Recognises an activation function, in whichever order an exporter multiplies it out."""

import math
from dataclasses import dataclass, replace

import onnx_ir as ir
import torch
from numpy.polynomial import Polynomial

from kernelpack.onnx._fuse.values import (
    attribute,
    before_widening,
    constant,
    inputs_of,
    optional_input,
    producer,
    scalar,
    split_scalar,
)
from kernelpack.onnx._shapes import MICROSOFT, TORCH_TYPES

# Every node that an activation can end in.
LAST_NODES = (
    *(("", name) for name in ("Relu", "Gelu", "Swish", "Mul", "Div", "Pow", "Cast")),
    *((MICROSOFT, name) for name in ("Gelu", "FastGelu", "BiasGelu", "QuickGelu")),
)

_DEEPEST = 5  # No spelling nests further, and the bound keeps a long chain of products cheap to reject.
_TANH_SCALE = math.sqrt(2 / math.pi)
# GELU is `x * (1 + function(polynomial(x))) / 2`; the coefficients start at the constant term.
_GELUS = {
    "gelu": ("Erf", (0, math.sqrt(0.5))),
    "gelu_tanh": ("Tanh", (0, _TANH_SCALE, 0, 0.044715 * _TANH_SCALE)),
}


@dataclass(frozen=True)
class Activation:
    """`name(x + bias)`."""

    name: str
    x: ir.Value
    bias: ir.Value | None = None

    def values(self, result: ir.Value) -> set[ir.Value]:
        """All that is computed from `x` on the way to `result`, and those two."""
        found, waiting = {self.x}, [result]
        while waiting:
            value = waiting.pop()
            if value not in found and value is not self.bias and constant(value) is None:
                found.add(value)
                node = value.producer()
                waiting += [] if node is None else [each for each in node.inputs if each is not None]
        return found


def read_activation(value: ir.Value) -> Activation | None:
    if not (sources := inputs_of(value, "Cast")):
        return _read_node(value) or _read_product(value)
    # A 16-bit activation that is computed in float32.
    inner = _read_node(sources[0]) or _read_product(sources[0])
    if inner is None or inner.bias is not None or before_widening(inner.x).dtype != value.dtype:
        return None
    return replace(inner, x=before_widening(inner.x))


def _read_node(value: ir.Value) -> Activation | None:
    node = value.producer()
    if node is None or (x := optional_input(node, 0)) is None:
        return None
    match node.domain, node.op_type:
        case "", "Relu":
            return Activation("relu", x)
        case "", "Gelu":
            name = {"none": "gelu", "tanh": "gelu_tanh"}.get(attribute(node, "approximate", "none"))
            return None if name is None else Activation(name, x)
        case "", "Swish" if attribute(node, "alpha", 1.0) == 1:
            return Activation("silu", x)
        case "", "Pow" if producer(x, "Relu") and scalar(optional_input(node, 1)) == 2:
            return Activation("relu2", inputs_of(x, "Relu")[0])
        case "com.microsoft", "QuickGelu" if attribute(node, "alpha", 1.702) == 1:
            return Activation("silu", x)
        case "com.microsoft", "Gelu" | "BiasGelu":
            return Activation("gelu", x, optional_input(node, 1))
        case "com.microsoft", "FastGelu":
            return Activation("gelu_tanh", x, optional_input(node, 1))
    return None


def _read_product(value: ir.Value) -> Activation | None:
    scale, factors = _factors(value, _DEEPEST)
    if len(factors) != 2:
        return None
    for x, other in (factors, factors[::-1]):
        if scale == 1 and inputs_of(other, "Sigmoid") == [x]:
            return Activation("silu", x)
        if scale == 1 and x is other and producer(x, "Relu"):
            return Activation("relu2", inputs_of(x, "Relu")[0])
        curve, offset = split_scalar(other, "Add") or (None, None)
        for name, (op_type, coefficients) in _GELUS.items():
            arguments = inputs_of(curve, op_type) if (scale, offset) == (0.5, 1) else []
            if arguments and _is_rounded(_polynomial(arguments[0], x, _DEEPEST), coefficients, x):
                return Activation(name, x)
    return None


def _factors(value: ir.Value, depth: int) -> tuple[float, list[ir.Value]]:
    """A product as its constant part and its other factors."""
    if (number := scalar(value)) is not None:
        return number, []
    if depth and (operands := inputs_of(value, "Mul")):
        (left_scale, left), (right_scale, right) = (_factors(each, depth - 1) for each in operands)
        return left_scale * right_scale, left + right
    if depth and (operands := inputs_of(value, "Div")) and (divisor := scalar(operands[1])):
        scale, factors = _factors(operands[0], depth - 1)
        return scale / divisor, factors
    return 1.0, [value]


def _polynomial(value: ir.Value, x: ir.Value, depth: int) -> Polynomial | None:
    if value is x:
        return Polynomial([0, 1])
    if (number := scalar(value)) is not None:
        return Polynomial([number])
    if not depth or (node := producer(value, "Add", "Mul", "Div", "Pow")) is None:
        return None
    left, right = (_polynomial(each, x, depth - 1) for each in inputs_of(value, node.op_type))
    if left is None or right is None:
        return None
    if node.op_type in ("Add", "Mul"):
        return left + right if node.op_type == "Add" else left * right
    number = scalar(node.inputs[1])
    if node.op_type == "Div":
        return left / number if number else None
    return left ** int(number) if number is not None and number in (2, 3) else None


def _is_rounded(found: Polynomial | None, coefficients: tuple[float, ...], x: ir.Value) -> bool:
    """Whether the coefficients differ by no more than rounding to x's type, or to six digits, explains."""
    if found is None or len(found.coef) != len(coefficients):
        return False
    dtype = TORCH_TYPES.get(x.dtype or ir.DataType.FLOAT, torch.float32)
    tolerance = max(torch.finfo(dtype).eps if dtype.is_floating_point else 0, 1e-6)
    return all(math.isclose(a, b, rel_tol=tolerance) for a, b in zip(found.coef, coefficients, strict=True))
