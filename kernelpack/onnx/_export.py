"""What a kernelpack call becomes while `torch.onnx.export` traces it."""

from collections.abc import Sequence

import torch

from kernelpack._core.dtypes import dtype_name
from kernelpack._core.registry import Call, Op
from kernelpack.onnx._schema import DOMAIN, SCHEMAS, TRANSPOSES, VERSION, write_node


def export_call(op: Op, call: Call, results: Sequence[torch.Tensor]) -> list[torch.Tensor]:
    """Traces the call as one of our nodes. `results` only lend their types and shapes."""
    outputs = [(dtype_name(result.dtype), result.ndim) for result in results]
    op_type, attributes = write_node(op, call.options, call.scalars, outputs)
    tensors = dict(call.tensors)
    for attribute in TRANSPOSES:
        if op_type in SCHEMAS and attribute in SCHEMAS[op_type].attributes:
            attributes[attribute] = int(_undo_transposition(tensors, TRANSPOSES[attribute]))
    inputs = [tensors.get(operand.name) for operand in op.inputs]
    while inputs[-1] is None:
        inputs.pop()
    return list(
        torch.onnx.ops.symbolic_multi_out(
            f"{DOMAIN}::{op_type}",
            inputs,
            attributes,
            dtypes=[result.dtype for result in results],
            shapes=[result.shape for result in results],
            version=VERSION,
        )
    )


def _undo_transposition(tensors: dict[str, torch.Tensor], names: Sequence[str]) -> bool:
    """Stores weights that are transposed views in their memory order, since ONNX has no strides."""
    weights = {name: tensors[name] for name in names if name in tensors}
    if not all(weight.stride(-2) == 1 and weight.stride(-1) != 1 for weight in weights.values()):
        return False
    for name, weight in weights.items():
        for each in (name, f"{name}_scale"):
            if each in tensors and tensors[each].ndim == weight.ndim:
                tensors[each] = tensors[each].mT
    return True
