"""Layouts for arrays of rows, and the check that a plan compiles everywhere."""

import pytest
import torch

from kernelpack._core.gpu import find_gpu
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import compile_plan
from tests.support.compiling import assert_compiled_cleanly

FLOATS = (torch.bfloat16, torch.float16, torch.float32)
LAYOUTS = ("contiguous", "wide_rows", "odd_rows", "shifted", "spaced", "transposed", "two_levels")

each_architecture = pytest.mark.parametrize("gpu_name", ["a100", "a10", "l40s", "h100", "b200", "rtx5090"])


def laid_out(tensor, layout):
    """A copy with the same shape, amid values that would show if they were read."""
    *leading, width = tensor.shape
    filler = float("nan") if tensor.is_floating_point() else 1

    def filled(*shape):
        return tensor.new_full(shape, filler)

    padded = -(-width // 8) * 8 + 8
    if layout == "wide_rows":
        view = filled(*leading, padded)[..., :width]
    elif layout == "odd_rows":
        view = filled(*leading, padded + 1)[..., :width]
    elif layout == "shifted":
        view = filled(*leading, padded)[..., 1 : width + 1]
    elif layout == "spaced":
        view = filled(*leading, 2 * width)[..., ::2]
    elif layout == "transposed":
        view = filled(width, *leading).movedim(0, -1)
    elif layout == "two_levels" and len(leading) >= 2:
        view = filled(*leading[:-1], leading[-1] + 1, padded)[..., :-1, :width]
    else:
        view = filled(*tensor.shape)
    return view.copy_(tensor)


def assert_compiles(op, call, gpu_name, config=None):
    """Without spills, and within that GPU's shared memory."""
    problem, tokens = describe(op, call.tensors, call.options)
    compiled = compile_plan(op, problem, tokens, find_gpu(gpu_name), config)
    assert compiled.binaries
    assert_compiled_cleanly(compiled)
