"""Runs a call on CPU arrays, through the op's PyTorch reference and with the GPU path's checks."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from kernelpack._core.dtypes import DTYPES, dtype_name
from kernelpack._core.plan import checked_outputs
from kernelpack._core.registry import Call, Op
from kernelpack._core.sizes import evaluate
from kernelpack._runtime.arrays import numpy_dtype
from kernelpack._runtime.describe import describe


def run_reference(op: Op, call: Call, config: object) -> tuple[Any, ...]:
    arrays: Mapping[str, Any] = call.tensors
    problem, tokens = describe(op, arrays, call.options)
    outputs = checked_outputs(op, problem)
    if config is not None:
        op.parse_config(config)
    first = arrays[op.inputs[0].name]
    for operand in op.outputs:
        if operand.role == "fixed" and operand.name in arrays:
            shape = [evaluate(size, tokens=tokens, sm_count=1) for size in outputs[operand.name].shape]
            if (found := list(arrays[operand.name].shape)) != shape:
                raise ValueError(f"{operand.name} has shape {found}; it must be the result's shape = {shape}")

    with torch.no_grad(), torch.autocast("cpu", enabled=False):
        inputs = {each.name: _as_tensor(arrays[each.name]) for each in op.inputs if each.name in arrays}
        computed = op.reference(Call(inputs, dict(problem.options), call.scalars))
        # Copies, since a result may be an input that an earlier output is about to overwrite.
        results = [
            result.to(DTYPES[output.dtype].torch_dtype, copy=True, memory_format=torch.contiguous_format)
            for result, output in zip(computed, outputs.values(), strict=True)
        ]
        return tuple(
            _deliver(result, arrays.get(name), first) for name, result in zip(outputs, results, strict=True)
        )


def _deliver(result: torch.Tensor, given: Any, first: Any) -> Any:
    if given is None:
        return result if isinstance(first, torch.Tensor) else _as_numpy(result)
    if isinstance(given, torch.Tensor):
        return given.copy_(result)
    given[...] = _as_numpy(result)
    return given


# NumPy and torch exchange neither bfloat16 nor FP8, so both directions go through integers of the same size.
def _as_tensor(array: Any) -> torch.Tensor:
    if isinstance(array, torch.Tensor):
        return array
    array = np.asarray(array)
    if not array.flags.writeable or min(array.strides, default=0) < 0 or not math.prod(array.shape):
        array = array.copy()  # torch has no read-only tensors, and no negative strides.
    return torch.from_numpy(array.view(f"i{array.itemsize}")).view(DTYPES[str(array.dtype)].torch_dtype)


def _as_numpy(tensor: torch.Tensor) -> Any:
    integers = tensor.view(getattr(torch, f"int{8 * tensor.itemsize}"))
    return integers.numpy().view(numpy_dtype(dtype_name(tensor.dtype)))
