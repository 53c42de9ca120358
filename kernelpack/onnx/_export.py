"""What a kernelpack call becomes while `torch.onnx.export` traces it."""

import warnings
from collections.abc import Sequence

import torch

from kernelpack._core.dtypes import dtype_name
from kernelpack._core.registry import Call, Op
from kernelpack.onnx._calls import transposed, write_node
from kernelpack.onnx._schema import DOMAIN, SCHEMAS, VERSION, NodeSchema


def export_call(
    op: Op, call: Call, results: Sequence[torch.Tensor], config: object = None
) -> list[torch.Tensor]:
    """Traces the call as one of our nodes. `results` only lend their types and shapes."""
    if config is not None:
        warnings.warn(
            f"config={config!r} of kernelpack.{op.name} is not exported: "
            "an ONNX node takes its config from the tuned tables or the heuristic",
            stacklevel=2,
        )
    outputs = [(dtype_name(result.dtype), result.ndim) for result in results]
    op_type, attributes = write_node(op, call.options, call.scalars, outputs)
    tensors = dict(call.tensors)
    if op_type in SCHEMAS:
        attributes |= _undo_transpositions(SCHEMAS[op_type], tensors)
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


def export_bytes(tensor: torch.Tensor) -> torch.Tensor:
    """`view(torch.uint8)` of integers, which ONNX lacks. ONNX Runtime works it out as it loads the model."""
    if tensor.itemsize == 1:
        return tensor.to(torch.uint8)
    shifted = (tensor >> 8 * place if place else tensor for place in range(tensor.itemsize))
    return torch.stack([each.to(torch.uint8) for each in shifted], -1).flatten(-2)


def _undo_transpositions(schema: NodeSchema, tensors: dict[str, torch.Tensor]) -> dict[str, int]:
    """Stores weights that are transposed views in their memory order, since ONNX has no strides."""
    present = [each for each in schema.transpositions if each.weight in tensors]
    attributes = {each.attribute: 1 for each in present}
    for each in present:
        weight = tensors[each.weight]
        if weight.stride(-2) != 1 or weight.stride(-1) == 1:
            attributes[each.attribute] = 0
    for each in present:
        if attributes[each.attribute]:
            tensors |= transposed(each, tensors)
    return attributes
