"""Quantized weights in standard nodes. This mirrors `WeightFormat.dequantize`."""

from typing import Any

import onnx_ir as ir
import torch

from kernelpack._numerics.codes import E4M7, FLOAT8, INT4_ZERO
from kernelpack._numerics.formats import E8M0, WeightFormat, scale_values
from kernelpack.onnx._lower import twelve_bits
from kernelpack.onnx._lower.builder import Builder
from kernelpack.onnx._lower.rows import Inputs

_BYTES = torch.arange(256, dtype=torch.uint8)


def holds_float8(format: WeightFormat) -> bool:
    return FLOAT8 in (format.code.storage, *format.scale_types)


def dequantize(op: Builder, format: WeightFormat, inputs: Inputs, name: str, outputs_first: bool) -> Any:
    """The float32 matrix [outputs, inputs] that the input `name` and its other parts stand for."""

    def upright(value: ir.Value) -> Any:
        return value if outputs_first else op.Transpose(value, perm=[1, 0])

    def per_weight(grouped: ir.Value) -> Any:
        if format.group[1] is None:
            return op.Reshape(grouped, [-1, 1])
        grouped = upright(grouped)
        for axis, group in enumerate(format.group):
            if group != 1:
                grouped = op.Gather(grouped, op.Div(op.count_to(op.size(codes, axis)), group), axis=axis)
        return grouped

    # The op's own checks need every shape, so they may not have run.
    for part in ["scale"] + ["global_scale"] * format.needs_global_scale:
        if f"{name}_{part}" not in inputs:
            raise ValueError(f"{name}_{part} is missing; {format.name} needs it")
    if format.is_fp8:
        codes = upright(op.widen(inputs[name]))
    elif format.code is E4M7:
        codes = twelve_bits.decode(op, upright(inputs[name]))
    else:
        pairs = format.code.decode(_BYTES[:, None], torch.float32)
        codes = op.Flatten(op.look_up(pairs, upright(inputs[name])))
    weight = codes
    if format.takes_zero:
        zero = inputs.get(f"{name}_zero")
        weight = op.Sub(weight, float(INT4_ZERO) if zero is None else per_weight(op.widen(zero)))
    weight = op.Mul(weight, per_weight(_scale(op, format, inputs, f"{name}_scale")))
    return op.Mul(weight, inputs[f"{name}_global_scale"]) if format.needs_global_scale else weight


def _scale(op: Builder, format: WeightFormat, inputs: Inputs, name: str) -> Any:
    scale = inputs[name]
    if scale.dtype is None and E8M0 in format.scale_types:
        raise ValueError(f"the type of {name} is not known; declare it in the graph's value_info")
    if scale.dtype == ir.DataType.UINT8:
        return op.look_up(scale_values(_BYTES, torch.float32), scale)
    return op.widen(scale)
