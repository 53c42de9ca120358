"""A user's op in standard nodes: its PyTorch reference, exported."""

from collections.abc import Sequence

import onnx_ir as ir
import torch

from kernelpack._core.registry import Call
from kernelpack.onnx._calls import NodeCall
from kernelpack.onnx._lower.builder import Builder
from kernelpack.onnx._lower.rows import Inputs
from kernelpack.onnx._shapes import TORCH_TYPES

OLDEST_OPSET = 18  # That torch exports.
_EXAMPLE_SIZE = 3  # Of a dimension that is not fixed; torch would specialize on 0 or 1.


class _Reference(torch.nn.Module):
    def __init__(self, call: NodeCall, names: Sequence[str]) -> None:
        super().__init__()
        self.call, self.names = call, names

    def forward(self, tensors: list[torch.Tensor]) -> tuple[torch.Tensor, ...]:
        named = dict(zip(self.names, tensors, strict=True))
        return tuple(self.call.op.reference(Call(named, self.call.options, self.call.scalars)))


def traced_reference(op: Builder, call: NodeCall, inputs: Inputs) -> list[ir.Value]:
    graph = _export(call, inputs, op.opset)
    for value in graph.initializers.values():
        value.replace_all_uses_with(op.Constant(value=value.const_value), replace_graph_outputs=True)
    for formal, actual in zip(graph.inputs, inputs.values(), strict=True):
        formal.replace_all_uses_with(op.Identity(actual), replace_graph_outputs=True)
    for node in graph.all_nodes():
        node.name = op.names.fresh(f"{op.prefix}/{node.op_type}")
        for value in node.outputs:
            # The names of torch's dimensions could mean other sizes in the model.
            value.name, value.shape = op.value(node.op_type).name, None
    results, nodes = list(graph.outputs), list(graph)
    graph.outputs.clear()
    graph.remove(nodes)
    op.nodes += nodes
    return [op.Identity(each) for each in results]


def _export(call: NodeCall, inputs: Inputs, opset: int) -> ir.Graph:
    examples, dynamic_axes = [], []
    for name, value in inputs.items():
        if value.shape is None or value.dtype not in TORCH_TYPES:
            raise ValueError(f"the type or rank of {name} is not known; lowering {call.op.name} needs both")
        sizes = [size if isinstance(size, int) else _EXAMPLE_SIZE for size in value.shape]
        examples.append(torch.empty(sizes, dtype=TORCH_TYPES[value.dtype]))
        axes = [axis for axis, size in enumerate(value.shape) if not isinstance(size, int)]
        dynamic_axes.append(dict.fromkeys(axes, torch.export.Dim.DYNAMIC))
    module = _Reference(call, list(inputs)).eval()
    try:
        program = torch.onnx.export(
            module, (examples,), dynamic_shapes=(dynamic_axes,), opset_version=opset, verbose=False
        )
    except torch.onnx.OnnxExporterError as error:
        raise ValueError(f"torch cannot export the reference of {call.op.name}: {error.__cause__}") from error
    assert program is not None
    return program.model.graph
