"""Questions about where a value comes from."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx_ir as ir

from kernelpack.onnx._fuse.report import Unfusable
from kernelpack.onnx._sizes import small_constant

HALF_TYPES = (ir.DataType.FLOAT16, ir.DataType.BFLOAT16)

_VIEWS = {
    *("Cast", "CastLike", "DequantizeLinear", "Flatten", "Identity"),
    *("Reshape", "Slice", "Split", "Squeeze", "Transpose", "Unsqueeze"),
}


def producer(value: ir.Value | None, *op_types: str, domain: str = "") -> ir.Node | None:
    """The node that makes `value` as its first output, if it is of one of these types."""
    node = None if value is None else value.producer()
    if node is None or node.domain != domain or node.op_type not in op_types:
        return None
    return node if node.outputs[0] is value else None


def inputs_of(value: ir.Value | None, *op_types: str) -> list[ir.Value]:
    """The inputs of `producer`, or none."""
    node = producer(value, *op_types)
    return [] if node is None else [each for each in node.inputs if each is not None]


def attribute(node: ir.Node, name: str, default: Any = None) -> Any:
    return node.attributes[name].value if name in node.attributes else default


def read_settings(node: ir.Node, defaults: Mapping[str, Any]) -> dict[str, Any]:
    """An attribute of a later ONNX Runtime may change what the node computes, unless it is 0."""
    for name, each in node.attributes.items():
        if name not in defaults and each.value != 0:
            raise Unfusable(f"it sets {name}, which kernelpack's nodes do not have")
    return {name: attribute(node, name, default) for name, default in defaults.items()}


def optional_input(node: ir.Node, position: int) -> ir.Value | None:
    return node.inputs[position] if position < len(node.inputs) else None


def constant(value: ir.Value | None) -> np.ndarray[Any, Any] | None:
    """The numbers of a small constant, seen through the steps that exporters leave unfolded."""
    if value is None:
        return None
    if (tensor := small_constant(value)) is not None:
        return None if tensor.dtype == ir.DataType.STRING else tensor.numpy()
    node = producer(value, "Identity", "Cast", "CastLike", "Reshape", "Sqrt")
    if node is None or (source := constant(node.inputs[0])) is None:
        return None
    if node.op_type == "Reshape":
        shape = constant(optional_input(node, 1))
        return source.reshape(-1) if shape is not None and len(shape) == 1 else None
    if node.op_type == "Sqrt":
        source = np.sqrt(np.asarray(source, np.float64))
    return None if value.dtype is None else np.asarray(source).astype(value.dtype.numpy())


def scalar(value: ir.Value | None, most_dimensions: int = 1) -> float | None:
    """A constant of one element; more dimensions than the other operand's would enlarge a result."""
    array = constant(value)
    if array is None or array.size != 1 or array.ndim > most_dimensions:
        return None
    return float(array.item())


def split_scalar(value: ir.Value, op_type: str) -> tuple[ir.Value, float] | None:
    """`(x, 2.0)` for `op_type(x, 2)` or `op_type(2, x)`."""
    operands = inputs_of(value, op_type)
    for other, candidate in zip(operands, reversed(operands), strict=True):
        if (number := scalar(candidate)) is not None:
            return other, number
    return None


def before_widening(value: ir.Value) -> ir.Value:
    """The 16-bit value that a float32 one was cast from, or else the value itself."""
    source = next(iter(inputs_of(value, "Cast", "CastLike")), value)
    return source if value.dtype == ir.DataType.FLOAT and source.dtype in HALF_TYPES else value


def before_copying(value: ir.Value) -> ir.Value:
    """Looks through Identity nodes, and casts that keep the type."""
    while sources := inputs_of(value, "Identity", "Cast", "CastLike"):
        if value.dtype is None or sources[0].dtype != value.dtype:
            break
        value = sources[0]
    return value


def is_matrix_transpose(node: ir.Node) -> bool:
    is_transpose = (node.domain, node.op_type) == ("", "Transpose")
    return is_transpose and tuple(attribute(node, "perm", (1, 0))) == (1, 0)


def is_view(node: ir.Node) -> bool:
    """Whether the node hands on its first input in another form, or some matrices of a stack."""
    first = optional_input(node, 0)
    if first is None or node.op_type in _VIEWS:
        return first is not None
    return node.op_type in ("Gather", "GatherND") and len(first.shape or ()) >= 3


def stored_sources(value: ir.Value) -> list[ir.Value]:
    """The initializers or constants that a value is another form of."""
    while (node := value.producer()) is not None and is_view(node) and node.inputs[0] is not None:
        value = node.inputs[0]
    sources = []
    for part in inputs_of(value, "Concat"):
        if not (found := stored_sources(part)):
            return []
        sources += found
    return [value] if value.is_initializer() or producer(value, "Constant") else sources


def is_last_axis(axis: int, value: ir.Value) -> bool:
    return axis == -1 or (value.shape is not None and axis == len(value.shape) - 1)


def is_used(value: ir.Value) -> bool:
    return value.is_graph_output() or bool(value.uses())
