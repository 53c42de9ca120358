"""Stores weights as [outputs, inputs], the only order that the kernel for a few tokens reads."""

import contextlib

import onnx_ir as ir

from kernelpack.onnx._editing import our_nodes
from kernelpack.onnx._fuse.report import Unfusable
from kernelpack.onnx._fuse.store import Store
from kernelpack.onnx._fuse.values import attribute, is_matrix_transpose, optional_input
from kernelpack.onnx._schema import PLANS_INPUT, SCHEMAS

# What each attribute is when its weights are in that order.
_OUTPUTS_FIRST = {"transpose_b": 1, "transpose_w1": 0, "transpose_w2": 0}


def put_outputs_first(graph: ir.Graph, store: Store) -> None:
    """A weight that another node needs as it is stays, since a second copy would take memory."""
    groups = [(node, *each) for node in our_nodes(graph) for each in _inputs_first(node).items()]
    movable = {(node, position) for node, _, positions in groups for position in positions}
    shared = {
        value
        for node, position in movable
        if (value := node.inputs[position]) is not None
        and not all(use in movable or is_matrix_transpose(use.node) for use in value.uses())
    }
    for node, name, positions in groups:
        weights = [value for position in positions if (value := node.inputs[position]) is not None]
        if any(value in shared or value.is_graph_output() for value in weights):
            continue
        with contextlib.suppress(Unfusable):  # It is not stored in the model.
            for position, value in zip(positions, [*map(store.transposed, weights)], strict=True):
                node.replace_input_with(position, value)
            node.attributes[name] = ir.AttrInt64(name, _OUTPUTS_FIRST[name])


def _inputs_first(node: ir.Node) -> dict[str, list[int]]:
    """The positions of the weights that are in the other order, by the attribute that says so."""
    schema, found = SCHEMAS.get(node.op_type), dict[str, list[int]]()
    if schema is None or len(node.inputs) > PLANS_INPUT or attribute(node, "weight_format", "none") != "none":
        return found
    for name, weight, _ in schema.transpositions:
        position = schema.inputs.index(weight)
        if attribute(node, name, 0) != _OUTPUTS_FIRST[name] and optional_input(node, position) is not None:
            found.setdefault(name, []).append(position)
    return found
