"""Expands our nodes into standard ONNX, which any provider runs."""

import contextlib

import onnx
import onnx_ir as ir

from kernelpack._numerics.formats import FORMATS
from kernelpack.onnx._calls import NodeCall, named_in_errors
from kernelpack.onnx._editing import (
    Names,
    drop_unused_initializers,
    editable,
    every_node,
    finished,
    inline_functions,
    our_nodes,
    unknown_nodes_set_aside,
)
from kernelpack.onnx._files import ModelSource
from kernelpack.onnx._lower import products, rows, traced, weights
from kernelpack.onnx._lower.builder import Builder
from kernelpack.onnx._schema import DOMAIN
from kernelpack.onnx._shapes import NotInferred, check_node, infer_shapes, node_operands
from kernelpack.onnx._zero_points import check_zero_points

_EXPANSIONS = {
    "add_rms_norm": rows.rms_norm,
    "gemm": products.gemm,
    "mlp": products.mlp,
    "moe": products.moe,
    "moe_align": rows.moe_align,
    "rms_norm": rows.rms_norm,
    "route": rows.route,
    "silu_and_mul": rows.silu_and_mul,
}
_OLDEST_OPSET = 15  # For CastLike, and Shape's `end`.
_OLDEST_FP8_OPSET = 19


def lower(model: ModelSource) -> onnx.ModelProto:
    """A new model in which standard nodes compute what kernelpack's did, in float32.

    The opset is raised if they need that. Of external weights, only zero points are read.
    """
    lowered = editable(model)
    inline_functions(lowered)
    if calls := [node_operands(node)[0] for node in our_nodes(lowered.graph)]:
        _require_opset(lowered, max(map(_oldest_opset, calls)))
        infer_shapes(lowered)
        check_zero_points(lowered)
    names = Names(lowered)
    for node in our_nodes(lowered.graph):
        _expand(node, names, lowered.opset_imports[""])
    lowered.opset_imports.pop(DOMAIN, None)
    return finished(lowered)


def _oldest_opset(call: NodeCall) -> int:
    if call.op.name not in _EXPANSIONS:
        return traced.OLDEST_OPSET
    format = FORMATS.get(call.options.get("weight_format", ""))
    return _OLDEST_FP8_OPSET if format and weights.holds_float8(format) else _OLDEST_OPSET


def _require_opset(model: ir.Model, needed: int) -> None:
    opset = model.opset_imports.setdefault("", needed)
    if opset >= needed:
        return
    changed = {
        node.op_type
        for node in every_node(model)
        if not node.domain and _since_version(node, opset) != _since_version(node, needed)
    }
    if changed:
        from onnxscript import version_converter

        with unknown_nodes_set_aside(model):
            version_converter.convert_version(model, needed, fallback=True)
    else:
        model.opset_imports[""] = needed
    if model.opset_imports[""] < needed:
        raise ValueError(
            f"the model has opset {opset}; lowering needs {needed}, "
            f"and ONNX could not convert all of {', '.join(sorted(changed))} to it"
        )


def _since_version(node: ir.Node, opset: int) -> int | None:
    is_standard = onnx.defs.has(node.op_type, opset)
    return onnx.defs.get_schema(node.op_type, opset).since_version if is_standard else None


def _expand(node: ir.Node, names: Names, opset: int) -> None:
    call, inputs = node_operands(node)
    graph, sources = node.graph, [value for value in node.inputs if value is not None]
    assert graph is not None
    builder = Builder(names, node.name or node.outputs[0].name or node.op_type, opset)
    with named_in_errors(node):
        with contextlib.suppress(NotInferred):
            check_node(node)
        results = _EXPANSIONS.get(call.op.name, traced.traced_reference)(builder, call, inputs)
    wanted = [(old, new) for old, new in zip(node.outputs, results, strict=True) if old.name]
    old_values, new_values = zip(*wanted, strict=True)
    ir.convenience.replace_nodes_and_values(graph, node, [node], builder.nodes, old_values, new_values)
    drop_unused_initializers(sources)  # Such as the plans that `compile` stored.
