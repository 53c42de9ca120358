"""The sizes that a graph computes at run time, in terms of the shapes of its values."""

import math
from collections import Counter
from typing import TypeAlias

import onnx
import onnx_ir as ir

from kernelpack._core.problem import MAX_RANK

Size: TypeAlias = int | ir.SymbolicDim

UNKNOWN = ir.SymbolicDim(None)
_DEEPEST = 12


def small_constant(value: ir.Value) -> ir.TensorProtocol | None:
    """Not an initializer that is also an input, since a run may override it, nor one left in a file."""
    tensor = None if value.is_graph_input() else ir.convenience.get_const_tensor(value)
    if tensor is None or tensor.size > MAX_RANK or isinstance(tensor, ir.ExternalTensor):
        return None
    stored = getattr(tensor, "raw", None)
    is_external = isinstance(stored, onnx.TensorProto) and stored.data_location == stored.EXTERNAL
    return None if is_external else tensor


def is_fixed(size: Size) -> bool:
    return isinstance(size, int) and size >= 0


def is_known(size: Size) -> bool:
    return is_fixed(size) or (isinstance(size, ir.SymbolicDim) and bool(size.value))


def contents(value: ir.Value | None, depth: int = _DEEPEST) -> list[Size] | None:
    """The integers of a scalar or a list that is put together from shapes and constants."""
    if value is None or not depth:
        return None
    if (tensor := small_constant(value)) is not None:
        is_list = tensor.dtype == ir.DataType.INT64 and len(tensor.shape) <= 1
        return tensor.numpy().reshape(-1).tolist() if is_list else None
    node = value.producer()
    if node is None or node.domain or not node.inputs or (first := node.inputs[0]) is None:
        return None
    if node.op_type == "Shape":
        bounds = slice(node.attributes.get_int("start"), node.attributes.get_int("end"))
        return None if first.shape is None else list(first.shape)[bounds]
    if node.op_type in ("Identity", "Reshape", "Squeeze", "Unsqueeze"):
        return contents(first, depth - 1) if value.shape is not None and len(value.shape) <= 1 else None
    if node.op_type not in ("Concat", "Gather", "Slice"):
        return None
    parts = [contents(each, depth - 1) for each in node.inputs]
    whole, *others = known = [part for part in parts if part is not None] or [[]]
    if None in parts:
        return None
    if node.op_type == "Concat":
        return [size for part in known for size in part]
    numbers = [size for part in others for size in part if isinstance(size, int)]
    if len(numbers) != sum(map(len, others)):
        return None
    if node.op_type == "Gather":
        return (
            [whole[at] for at in numbers] if all(-len(whole) <= at < len(whole) for at in numbers) else None
        )
    return whole[numbers[0] : numbers[1]] if len(numbers) >= 2 and numbers[3:] in ([], [1]) else None


def reshaped(node: ir.Node) -> list[Size] | None:
    """The shape of a Reshape's result."""
    source = node.inputs[0]
    if source is None or len(node.inputs) < 2 or (sizes := contents(node.inputs[1])) is None:
        return None
    before = None if source.shape is None else list(source.shape)
    if not node.attributes.get_int("allowzero"):
        copied = [*(before or ()), *[UNKNOWN] * len(sizes)]
        sizes = [old if size == 0 else size for size, old in zip(sizes, copied, strict=False)]
    rest = _quotient(before, [size for size in sizes if size != -1]) if before else UNKNOWN
    return [rest if size == -1 else size for size in sizes]


def _quotient(whole: list[Size], part: list[Size]) -> Size:
    if not all(map(is_known, whole + part)):
        return UNKNOWN
    fixed, fixed_part = (math.prod(size for size in each if isinstance(size, int)) for each in (whole, part))
    named, named_part = (
        Counter(size for size in each if not isinstance(size, int)) for each in (whole, part)
    )
    if not fixed_part or fixed % fixed_part or named_part - named:
        return UNKNOWN
    if not (rest := list((named - named_part).elements())):
        return fixed // fixed_part
    return rest[0] if len(rest) == 1 and fixed == fixed_part else UNKNOWN


def sliced(node: ir.Node) -> list[Size] | None:
    """The shape of a Slice's result, as far as the Slice leaves it alone."""
    source = node.inputs[0]
    if source is None or source.shape is None or len(node.inputs) < 4:
        return None
    if (axes := contents(node.inputs[3])) is None or not all(isinstance(axis, int) for axis in axes):
        return None
    rank = len(source.shape)
    return [UNKNOWN if {at, at - rank} & set(axes) else size for at, size in enumerate(source.shape)]
