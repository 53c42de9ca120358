"""Works out from a graph's types and shapes every problem that one of our nodes may meet at run time."""

import contextlib
import itertools
from collections.abc import Iterator, Mapping, Sequence

import onnx_ir as ir
import torch

from kernelpack._core.buckets import DEFAULT_BUCKETS, Bucket, default_bucket
from kernelpack._core.problem import Problem
from kernelpack._runtime.describe import describe
from kernelpack.onnx._calls import NodeCall, operand_views
from kernelpack.onnx._shapes import TORCH_TYPES, NotInferred, check_node, node_operands, same_size
from kernelpack.onnx._sizes import Size, is_fixed

# Layouts tell apart only these cases of a dynamic size: empty, one, and more.
_MANY = 2
_DYNAMIC_SIZES = (0, 1, _MANY)


def node_problems(node: ir.Node) -> Iterator[tuple[Problem, Sequence[Bucket]]]:
    """Each with the buckets that it can occur in. This also checks the node, and types its outputs."""
    call, inputs = node_operands(node)
    roles = {operand.name: operand.role for operand in call.op.inputs}
    rows = {name: value for name, value in inputs.items() if roles[name] != "fixed"}
    widths = _widths(node, rows, inputs)
    check_node(node, widths)
    declared = _leading_shape(rows, roles)
    for leading in itertools.product(*([size] if is_fixed(size) else _DYNAMIC_SIZES for size in declared)):
        grows = any(
            size == _MANY and not is_fixed(each) for size, each in zip(leading, declared, strict=True)
        )
        choices = [
            _broadcast_shapes(value, declared, leading) if roles[name] == "broadcast" else [leading]
            for name, value in rows.items()
        ]
        for chosen in itertools.product(*choices):
            shapes = {name: (*shape, widths[name]) for name, shape in zip(rows, chosen, strict=True)}
            problem, tokens = _describe(call, inputs, shapes)
            first = DEFAULT_BUCKETS.index(default_bucket(tokens))
            yield problem, DEFAULT_BUCKETS[first : None if grows and tokens else first + 1]


def _widths(node: ir.Node, rows: Mapping[str, ir.Value], inputs: Mapping[str, ir.Value]) -> dict[str, int]:
    """Exporters often lose an activation's last size, which the weights then tell."""
    known = {}
    for name, value in rows.items():
        width = -1 if value.shape is None else value.shape[-1] if len(value.shape) else 1
        if isinstance(width, int) and is_fixed(width):
            known[name] = width
    unknown = [name for name in rows if name not in known]
    weights = (value.shape or () for name, value in inputs.items() if name not in rows)
    sizes = {*known.values(), *(size for shape in weights for size in shape if isinstance(size, int))}
    possible = []
    for guess in itertools.product(sizes, repeat=len(unknown)):
        widths = known | dict(zip(unknown, guess, strict=True))
        shapes = [value.shape for value in node.outputs]
        with contextlib.suppress(TypeError, ValueError):
            check_node(node, widths)
            possible.append(widths)
        for value, shape in zip(node.outputs, shapes, strict=True):
            value.shape = shape
    return possible[0] if len(possible) == 1 else known


def _leading_shape(rows: Mapping[str, ir.Value], roles: Mapping[str, str]) -> list[Size]:
    """The first input's, with the sizes that other inputs fix."""
    first_name, first = next(iter(rows.items()))
    if first.shape is None:
        if any(roles[name] == "broadcast" for name in rows):
            raise NotInferred(f"the rank of {first_name} is not known")
        return [ir.SymbolicDim(None)]
    leading = list(first.shape[:-1])
    for value in rows.values():
        for axis, size in zip(
            reversed(range(len(leading))), reversed((value.shape or ())[:-1]), strict=False
        ):
            if is_fixed(size) and size != 1 and not is_fixed(leading[axis]):
                leading[axis] = size
    return leading


def _broadcast_shapes(
    value: ir.Value, declared: Sequence[Size], leading: Sequence[Size]
) -> list[tuple[Size, ...]]:
    own = [ir.SymbolicDim(None)] * len(declared) if value.shape is None else list(value.shape[:-1])
    if len(own) > len(declared):
        raise ValueError(f"{value.name!r} has more dimensions than the first input; it must broadcast to it")
    skipped = len(declared) - len(own)
    choices = [
        {size} if is_fixed(size) else {actual} if same_size(size, wanted) else {1, actual}
        for size, wanted, actual in zip(own, declared[skipped:], leading[skipped:], strict=True)
    ]
    return list(itertools.product(*choices))


def _describe(
    call: NodeCall, inputs: Mapping[str, ir.Value], row_shapes: Mapping[str, Sequence[Size]]
) -> tuple[Problem, int]:
    tensors = {}
    for name, value in inputs.items():
        assert value.dtype is not None
        shape = [size for size in row_shapes.get(name) or value.shape or () if isinstance(size, int)]
        tensors[name] = torch.empty(shape, dtype=TORCH_TYPES[value.dtype], device="meta")
    return describe(call.op, operand_views(call, tensors), call.options)
