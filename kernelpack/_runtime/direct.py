"""Runs a call on the executor or the CPU reference, without torch's dispatcher."""

import functools
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any, NoReturn, TypeAlias

import numpy as np
import torch

from kernelpack import _native
from kernelpack._core.gpu import installed_gpu
from kernelpack._core.registry import Call, Op
from kernelpack._runtime import arrays, plan_format
from kernelpack._runtime.describe import checked_scalars, operand_specs, problem_from, require_known
from kernelpack._runtime.planner import CompiledPlan, compile_plan
from kernelpack._runtime.reference import run_reference

# In the op's own order. `run_call` passes the options by name, and leaves out those with defaults.
Options: TypeAlias = tuple[Any, ...] | dict[str, Any]

_MAX_SIGNATURES_PER_OP = 4096

_torch_api = _native.TorchApi(arrays.TorchHooks())
_poisons = False

# While this is set, it gets each call and its config instead of their being run. `explain` sets it.
interceptor: ContextVar[Callable[[Op, Call, object], NoReturn] | None] = ContextVar(
    "interceptor", default=None
)


def run_plain_tensors(
    op: Op, tensors: tuple[Any, ...], scalars: tuple[Any, ...], options: tuple[Any, ...], config: object
) -> Any:
    """The op's output, or a tuple of them; None unless all arrays are plain CUDA tensors or None."""
    if intercept := interceptor.get():
        intercept(op, _named_call(op, tensors, scalars, options), config)
    return _dispatcher(op).run_torch(_torch_api, tensors, scalars, options, config)


def run_arrays(
    op: Op, tensors: tuple[Any, ...], scalars: tuple[Any, ...], options: tuple[Any, ...], config: object
) -> Any:
    """For the calls that `run_plain_tensors` leaves."""
    results = _run_any_arrays(_dispatcher(op), op, tensors, scalars, options, config)
    return results[0] if len(results) == 1 else results


def run_call(op: Op, call: Call, config: object = None) -> tuple[Any, ...]:
    """For any arrays, by name."""
    if intercept := interceptor.get():
        intercept(op, call, config)
    return _run_call(_dispatcher(op), op, call, config)


def bind(op: Op, compiled: CompiledPlan) -> Callable[[Call], tuple[Any, ...]]:
    """Runs GPU calls with this very plan. One that the plan does not accept raises ValueError."""
    encoded = plan_format.encode(compiled)
    dispatcher = _native.Dispatcher(operand_specs(op), lambda *_: encoded, _MAX_SIGNATURES_PER_OP, None)
    return lambda call: _run_call(dispatcher, op, call, None)


def forget_plans() -> None:
    """Later calls choose their configs anew."""
    _dispatcher.cache_clear()


def poison_allocations(enabled: bool) -> None:
    """For tests: fills new outputs and workspace with 0xFF bytes before each launch."""
    global _poisons, _torch_api
    hooks = arrays.TorchHooks()
    if enabled:
        hooks = arrays.TorchHooks(functools.partial(arrays.empty_tensor, poison=True), None)
    _poisons, _torch_api = enabled, _native.TorchApi(hooks)


def allows_tf32() -> bool:
    # Unlike torch.get_float32_matmul_precision, this answers whichever of torch's two APIs set it.
    return bool(torch._C._get_fp32_precision_getter("cuda", "matmul") == "tf32")


# Dynamo takes the answer as a constant. It guards on the setting, and compiles again when that changes.
allows_tf32._dynamo_marked_constant = True  # type: ignore[attr-defined]


def _named_options(op: Op, options: Options) -> Mapping[str, Any]:
    return options if isinstance(options, dict) else dict(zip(op.Options.model_fields, options, strict=True))


def _named_call(op: Op, tensors: Sequence[Any], scalars: Sequence[Any], options: Options) -> Call:
    present = {
        each.name: array for each, array in zip(op.operands, tensors, strict=True) if array is not None
    }
    return Call(present, _named_options(op, options), checked_scalars(op, scalars))


@functools.cache
def _dispatcher(op: Op) -> _native.Dispatcher:
    def plan(layouts: Sequence[Any], tokens: int, options: Options, config: object, ordinal: int) -> bytes:
        problem = problem_from(op, layouts, _named_options(op, options))
        return plan_format.encode(compile_plan(op, problem, tokens, installed_gpu(ordinal), config))

    return _native.Dispatcher(operand_specs(op), plan, _MAX_SIGNATURES_PER_OP, None)


def _run_call(dispatcher: _native.Dispatcher, op: Op, call: Call, config: object) -> tuple[Any, ...]:
    names = [operand.name for operand in op.operands]
    require_known(op, "operand", call.tensors, names)
    require_known(op, "scalar", call.scalars, list(op.scalars))
    tensors = tuple(map(call.tensors.get, names))
    scalars, options = tuple({**op.scalars, **call.scalars}.values()), dict(call.options)
    result = dispatcher.run_torch(_torch_api, tensors, scalars, options, config)
    if result is None:
        return _run_any_arrays(dispatcher, op, tensors, scalars, options, config)
    return result if isinstance(result, tuple) else (result,)


def _run_any_arrays(
    dispatcher: _native.Dispatcher,
    op: Op,
    tensors: Sequence[Any],
    scalars: Sequence[Any],
    options: Options,
    config: object,
) -> tuple[Any, ...]:
    """The path of CPU and CuPy arrays, and of every call whose arguments need a closer look."""
    first = tensors[0]
    if first is None:
        raise TypeError(f"{op.inputs[0].name} is None; it must be an array")
    call = _named_call(op, tensors, scalars, options)

    raw = {name: arrays.raw_array(name, array) for name, array in call.tensors.items()}
    device = arrays.common_device(call.tensors)
    given = [call.tensors.get(output.name) for output in op.outputs]
    for output, array in zip(op.outputs, given, strict=True):
        if isinstance(array, np.ndarray) and not array.flags.writeable:
            raise ValueError(f"{output.name} is read-only; it must be writable")

    if device.type == "cpu":
        return run_reference(op, call, config)
    allocated = dispatcher.run_raw(
        tuple(raw.get(operand.name) for operand in op.operands),
        tuple(call.scalars.values()),
        options,
        config,
        device.index,
        arrays.current_stream(first),
        functools.partial(arrays.allocate, first, _poisons),
        keeps_for_graphs=arrays.is_cupy(first),
    )
    torch.autograd.graph.increment_version([array for array in given if isinstance(array, torch.Tensor)])
    return tuple(new if array is None else array for new, array in zip(allocated, given, strict=True))
