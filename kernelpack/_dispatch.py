"""Takes a call straight to the runtime, or through torch's dispatcher where that must see it.

A call on plain CUDA tensors whose plan is known goes into C++, and ends there.
"""

from typing import Any

from torch.compiler import is_dynamo_compiling

from kernelpack import _torch_ops
from kernelpack._core.registry import OPS, find_op
from kernelpack._runtime.arrays import needs_torch_dispatch
from kernelpack._runtime.direct import run_arrays, run_plain_tensors


def run(
    op_name: str, tensors: tuple[Any, ...], scalars: tuple[Any, ...], options: tuple[Any, ...], config: object
) -> Any:
    """Returns the op's output, or a tuple of them. Absent tensors are None."""
    if is_dynamo_compiling():
        return _torch_ops.run(OPS[op_name], tensors, scalars, options, config)
    op = find_op(op_name)
    result = run_plain_tensors(op, tensors, scalars, options, config)
    if result is not None:
        return result
    run_slowly = _torch_ops.run if needs_torch_dispatch(tensors) else run_arrays
    return run_slowly(op, tensors, scalars, options, config)
