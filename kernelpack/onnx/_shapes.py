"""Types and shapes of a graph's values, behind nodes that ONNX's own inference does not know too."""

import contextlib
import itertools
from collections.abc import Mapping

import onnx
import onnx_ir as ir
import torch
from onnx_ir.passes.common import ShapeInferencePass

from kernelpack._core.dtypes import DTYPES, dtype_name
from kernelpack._core.plan import checked_outputs
from kernelpack._core.problem import MAX_RANK, Layout, Problem
from kernelpack.onnx._calls import NodeCall, operand_views, read_node
from kernelpack.onnx._schema import DOMAIN, ONNX_TYPES
from kernelpack.onnx._sizes import UNKNOWN, Size, is_fixed, is_known, reshaped, sliced, small_constant

MICROSOFT = "com.microsoft"
TORCH_TYPES = {ir.DataType(number): DTYPES[name].torch_dtype for name, number in ONNX_TYPES.items()}

# The outputs of ONNX Runtime's own nodes that have the shape of the first input.
_LIKE_FIRST_INPUT = {
    ("", "SimplifiedLayerNormalization"): (0,),
    (MICROSOFT, "SkipSimplifiedLayerNormalization"): (0, 3),
    **{(MICROSOFT, name): (0,) for name in ("MoE", "QMoE", "Gelu", "FastGelu", "BiasGelu", "QuickGelu")},
}


class NotInferred(ValueError):
    """A check needs a type or a size that the model does not tell."""


def infer_shapes(model: ir.Model) -> None:
    """Fills in what can be known, and keeps the shapes that the model declares for its outputs.

    Dynamic sizes that are sure to be equal get one name, whatever the model called them.
    """
    declared = [(value, value.shape) for value in model.graph.outputs if value.shape is not None]
    # Inference would give an input that declares no shape that of its default, such as an empty LoRA matrix.
    defaults = [value for value in model.graph.inputs if value.is_initializer() and value.shape is None]
    for value in defaults:
        del model.graph.initializers[value.name or ""]
    ShapeInferencePass(check_type=False, strict_mode=False)(model)
    for value in defaults:
        model.graph.register_initializer(value)
    for value, shape in declared:
        value.shape = shape
    names = _SizeNames(model)
    for node in model.graph.all_nodes():
        outputs = [value for value in node.outputs if value.name]
        if all(map(names.is_settled, outputs)):
            continue
        before = [value.shape for value in outputs]
        for value in outputs:
            value.shape = None
        _infer_node(node, model.opset_imports.get("", 1))
        for value, old in zip(outputs, before, strict=True):
            is_declared = value.is_graph_output() and old is not None
            value.shape = old if is_declared else names.merged(old, value.shape)


class _SizeNames:
    """Of the names that a size has, keeps the one that came first in the graph."""

    def __init__(self, model: ir.Model) -> None:
        inputs = [value for graph in model.graphs() for value in graph.inputs]
        outputs = [value for node in model.graph.all_nodes() for value in node.outputs]
        self._first: dict[Size, Size] = {size: size for value in inputs for size in value.shape or ()}
        taken = {size for value in inputs + outputs for size in value.shape or ()}
        candidates = (ir.SymbolicDim(f"size_{number}") for number in itertools.count())
        self._fresh = (size for size in candidates if size not in taken)

    def is_settled(self, value: ir.Value) -> bool:
        return value.shape is not None and all(
            is_fixed(size) or (is_known(size) and self._first.get(size) == size) for size in value.shape
        )

    def merged(self, old: ir.Shape | None, derived: ir.Shape | None) -> ir.Shape | None:
        if old is None and derived is None:
            return None
        sizes = list(derived or ()) if old is None else list(old)
        others = (
            list(derived) if derived is not None and len(derived) == len(sizes) else [UNKNOWN] * len(sizes)
        )
        return ir.Shape([*map(self._merged_size, sizes, others)])

    def _merged_size(self, old: Size, derived: Size) -> Size:
        if is_fixed(old):
            return old
        if is_known(old):
            first = self._first.setdefault(old, derived if is_known(derived) else old)
            return derived if is_known(derived) and first != old else first
        size = derived if is_known(derived) else next(self._fresh)
        return self._first.setdefault(size, size)


def _infer_node(node: ir.Node, opset: int) -> None:
    if (first := next(iter(node.inputs), None)) is None:
        return
    if first.shape is not None:
        _infer_from_shapes(node, first, opset)
    follow = None if node.domain else {"Reshape": reshaped, "Slice": sliced}.get(node.op_type)
    if follow and (sizes := follow(node)) is not None:
        result = node.outputs[0]
        inferred = sizes if result.shape is None else list(result.shape)
        result.shape = ir.Shape([a if is_known(a) else b for a, b in zip(inferred, sizes, strict=False)])
        result.type = result.type or first.type


def _infer_from_shapes(node: ir.Node, first: ir.Value, opset: int) -> None:
    assert first.shape is not None
    if node.domain == DOMAIN:
        with contextlib.suppress(TypeError, ValueError):
            check_node(node)
    elif (node.domain, node.op_type) == (MICROSOFT, "MatMulNBits") and "N" in node.attributes:
        result = node.outputs[0]
        result.type, result.shape = first.type, ir.Shape([*first.shape[:-1], node.attributes["N"].as_int()])
    elif positions := _LIKE_FIRST_INPUT.get((node.domain, node.op_type)):
        # SimplifiedLayerNormalization's result has the type of its scale.
        typed = node.inputs[1] if not node.domain else first
        for value in (node.outputs[each] for each in positions if each < len(node.outputs)):
            value.type, value.shape = (typed and typed.type) or value.type, first.shape.copy()
    elif not node.domain:
        _infer_standard_node(node, opset)


def _infer_standard_node(node: ir.Node, opset: int) -> None:
    inputs = {value.name: value for value in node.inputs if value is not None and value.name}
    has_subgraph = any(each.type == ir.AttributeType.GRAPH for each in node.attributes.values())
    if has_subgraph or any(value.type is None for value in inputs.values()):
        return
    types = {name: ir.serde.serialize_value(value).type for name, value in inputs.items()}
    constants = {
        name: ir.serde.serialize_tensor(tensor)
        for name, value in inputs.items()
        if (tensor := small_constant(value)) is not None
    }
    try:
        schema = onnx.defs.get_schema(node.op_type, opset)
        inferred = onnx.shape_inference.infer_node_outputs(
            schema, ir.serde.serialize_node(node), types, constants
        )
    except (onnx.defs.SchemaError, onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return
    for value in node.outputs:
        if value.name in inferred and value.shape is None:
            value.type = ir.serde.deserialize_type_proto_for_type(inferred[value.name]) or value.type
            value.shape = ir.serde.deserialize_type_proto_for_shape(inferred[value.name])


def same_size(first: Size, second: Size) -> bool:
    """Whether two sizes are sure to be equal; two unknown ones are not."""
    return is_known(first) and first == second


def same_shape(first: ir.Value, second: ir.Value) -> bool:
    if first.shape is None or second.shape is None or len(first.shape) != len(second.shape):
        return False
    return all(map(same_size, first.shape, second.shape))


def broadcasts_to(value: ir.Value, target: ir.Value) -> bool:
    """Whether `value` is sure to broadcast to `target` without enlarging it."""
    if value.shape is None or target.shape is None or len(value.shape) > len(target.shape):
        return False
    pairs = zip(reversed(value.shape), reversed(target.shape), strict=False)
    return all(size == 1 or same_size(size, wanted) for size, wanted in pairs)


def node_operands(node: ir.Node) -> tuple[NodeCall, dict[str, ir.Value]]:
    """What one of our nodes asks for, and its inputs that are present, by operand name."""
    call = read_node(ir.serde.serialize_node(node))
    pairs = zip(call.op.inputs, node.inputs, strict=False)
    return call, {operand.name: value for operand, value in pairs if value is not None}


def check_node(node: ir.Node, widths: Mapping[str, int] = {}) -> None:
    """Runs the op's own checks on one of our nodes, and fills in its outputs' types and shapes.

    `widths` has the last size of inputs whose shapes may not be known.
    """
    call, inputs = node_operands(node)
    operands = {operand.name: operand for operand in call.op.inputs}
    examples = {
        name: _example(name, value, operands[name].role == "fixed", widths.get(name))
        for name, value in inputs.items()
    }
    layouts = {
        name: Layout.contiguous(operands[name], dtype_name(view.dtype), view.shape)
        for name, view in operand_views(call, examples).items()
    }
    outputs = checked_outputs(call.op, Problem(layouts, call.op.parse_options(call.options)))
    first = inputs[call.op.inputs[0].name]
    for operand, value in zip(call.op.outputs, node.outputs, strict=True):
        output = outputs[operand.name]
        value.type = ir.TensorType(ir.DataType(ONNX_TYPES[output.dtype]))
        sizes = [size if isinstance(size, int) else None for size in output.shape]
        if value.shape is None and operand.role == "fixed":
            value.shape = ir.Shape(sizes)
        elif value.shape is None and first.shape is not None:
            value.shape = ir.Shape([*first.shape[:-1], *sizes])


def _example(name: str, value: ir.Value, is_whole: bool, width: int | None) -> torch.Tensor:
    """An empty tensor of the value's type, and of its whole shape or else its width."""
    if value.dtype is None:
        raise NotInferred(f"the type of {name} is not known")
    if value.dtype not in TORCH_TYPES:
        raise TypeError(f"{name} has type {value.dtype.name.lower()}, which kernelpack does not take")
    if value.shape is not None and len(value.shape) > MAX_RANK:
        raise ValueError(f"{name} has {len(value.shape)} dimensions; it may have {MAX_RANK}")
    sizes: list[Size] = [-1] if value.shape is None else list(value.shape)
    if not is_whole:
        sizes = [width] if width is not None else sizes[-1:] or [1]
    if not all(map(is_fixed, sizes)):
        raise NotInferred(f"the {'shape' if is_whole else 'last dimension'} of {name} is not fixed")
    fixed = [size for size in sizes if isinstance(size, int)]
    return torch.empty(fixed, dtype=TORCH_TYPES[value.dtype], device="meta")
