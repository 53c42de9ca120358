"""Refuses stored zero points that are no 4-bit codes. ops/ort/zero_points.cpp does the same in a session."""

import onnx_ir as ir

from kernelpack.onnx._calls import describe_node
from kernelpack.onnx._editing import our_nodes, tensor_reader
from kernelpack.onnx._schema import SCHEMAS
from kernelpack.onnx._shapes import node_operands

_LARGEST = 15


def check_zero_points(model: ir.Model) -> None:
    built_in = {schema.op_name for schema in SCHEMAS.values()}
    for node in our_nodes(model.graph):
        call, inputs = node_operands(node)
        for name, value in inputs.items():
            if call.op.name not in built_in or not name.endswith("_zero") or value.dtype != ir.DataType.UINT8:
                continue
            tensor = ir.convenience.get_const_tensor(value)
            read = None if tensor is None else tensor_reader(model, tensor)
            if read is not None and (largest := read().max(initial=0)) > _LARGEST:
                fault = f"{name} holds {largest}; it must be unpacked, and 0 to {_LARGEST}"
                raise ValueError(f"{describe_node(node)}: {fault}")
