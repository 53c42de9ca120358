"""The values of 12-bit codes in standard nodes.

A byte is cut into fields whose bits stay together in a code. A block's codes are then a linear function of
its fields, so one matrix product assembles them, and the model needs no bitwise operators.
"""

from typing import Any

import onnx_ir as ir
import torch
import torch.nn.functional as F

from kernelpack._numerics.codes import E4M7
from kernelpack.onnx._lower.builder import Builder

_FIELD_STARTS, _FIELD_MASKS = torch.tensor([0, 3, 4, 7]), torch.tensor([7, 1, 7, 1])
_BLOCK_BYTES = E4M7.stored_size(E4M7.block)


def decode(op: Builder, data: ir.Value) -> Any:
    """From the bytes [outputs, stored inputs] to float32 [outputs, inputs]."""
    size = op.size(data, 1)
    whole_blocks, spare_bytes = op.Div(size, _BLOCK_BYTES), op.Sub(_BLOCK_BYTES, op.Mod(size, _BLOCK_BYTES))
    padded = op.Pad(data, op.Concat([0, 0, 0], spare_bytes, axis=0))  # It always ends in a short block.
    fields = op.look_up((torch.arange(256)[:, None] >> _FIELD_STARTS & _FIELD_MASKS).float(), padded)
    blocks = op.Reshape(fields, [0, -1, _BLOCK_BYTES * len(_FIELD_STARTS)])
    is_whole = op.Less(op.Unsqueeze(op.count_to(op.Add(whole_blocks, 1)), [1]), whole_blocks)
    as_whole, as_short = (
        op.MatMul(blocks, op.tensor(_place_values(each))) for each in (_BLOCK_BYTES, _BLOCK_BYTES - 1)
    )
    inputs = op.Div(op.Mul(size, 8), E4M7.bits)
    codes = op.Slice(op.Flatten(op.Where(is_whole, as_whole, as_short)), [0], inputs, [1])
    every_code = torch.arange(2**E4M7.bits, dtype=torch.int16)[:, None].view(torch.uint8)
    return op.look_up(E4M7.decode(every_code, torch.float32)[:, 0], codes)


def _place_values(stored_size: int) -> torch.Tensor:
    """[fields, weights]: what a 1 in each field adds to each code, in a block of that many bytes."""
    rows = (torch.eye(_BLOCK_BYTES, stored_size)[:, None] * 2 ** _FIELD_STARTS[:, None]).flatten(0, 1)
    values = E4M7.decode(rows.to(torch.uint8), torch.float32)
    codes = E4M7.encode(values[..., None]).contiguous().view(torch.int16)  # A lone weight's plain code.
    return F.pad(codes[..., 0].float(), (0, E4M7.block - values.shape[1]))
