"""The registry's ops as `torch.ops.kernelpack.*`, for torch.compile, torch.export and autograd.

A torch op is functional: `run` copies results to the outputs that the caller gave, and the compiler removes
the copies that it can.
"""

import ast
import functools
import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeAlias, TypeVar

import torch
from torch.utils._pytree import tree_map

from kernelpack import _torch_schema
from kernelpack._core.dtypes import DTYPES, dtype_name
from kernelpack._core.numbers import plain
from kernelpack._core.plan import checked_outputs
from kernelpack._core.problem import Layout, Operand, Problem
from kernelpack._core.registry import OPS, Call, Op, Settings
from kernelpack._core.sizes import OPERATIONS, evaluate
from kernelpack._runtime import direct
from kernelpack._runtime.describe import checked_scalars, describe

_LIBRARY = torch.library.Library("kernelpack", "FRAGMENT")
# Unlike min and max, these do not tie a graph to a range of token counts.
_SYMBOLIC_OPERATIONS = {**OPERATIONS, "minimum": torch.sym_min, "maximum": torch.sym_max}

Function = TypeVar("Function", bound=Callable[..., Any])
RecordedCall: TypeAlias = tuple[Op, Sequence[Any], Sequence[Any], object]  # op, tensors, options, config
OwnArguments: TypeAlias = tuple[Any, Any, Any, object]  # tensors, scalars, options, config

_RECORDING: ContextVar[list[RecordedCall] | None] = ContextVar("recording", default=None)


def run(
    op: Op, tensors: Sequence[Any], scalars: Sequence[float], options: Sequence[Any], config: object
) -> Any:
    """Like `_dispatch.run`, through torch's dispatcher. Dynamo traces this function."""
    if not torch.compiler.is_dynamo_compiling():
        options, config = plain(options), plain(config)
        _check_arguments(op, tensors, options)
        scalars = list(checked_scalars(op, scalars).values())
        if (calls := _RECORDING.get()) is not None:
            calls.append((op, tensors, options, config))
    inputs, given = tensors[: len(op.inputs)], tensors[len(op.inputs) :]
    values = (*inputs, *scalars, *options, None if config is None else _to_text(_literals(config)))
    arguments = [
        _to_text(_literals(values[at])) if is_text else values[at] for at, is_text in define(op.name)
    ]
    returned = getattr(torch.ops.kernelpack, op.name).default(*arguments)
    results = [returned] if len(given) == 1 else list(returned)
    if torch.compiler.is_exporting() and torch.onnx.is_in_onnx_export():
        from kernelpack.onnx._export import export_call

        # The torch op has checked the call and shaped the results; being unused, it leaves the graph.
        results = export_call(*unpack(op.name, tuple(arguments))[:2], results, config)
    for index, out in enumerate(given):
        if out is not None:
            _check_output(op.outputs[index].name, out, results[index])
    results = [
        results[index] if out is None else out.copy_(results[index]) for index, out in enumerate(given)
    ]
    return results[0] if len(results) == 1 else tuple(results)


@contextmanager
def recording() -> Iterator[list[RecordedCall]]:
    """Collects the calls made on fake tensors."""
    calls: list[RecordedCall] = []
    token = _RECORDING.set(calls)
    try:
        yield calls
    finally:
        _RECORDING.reset(token)


def _run_while_tracing(function: Function) -> Function:
    """`torch.compiler.assume_constant_result`, without the seconds that importing dynamo takes."""
    function._dynamo_marked_constant = True  # type: ignore[attr-defined]
    return function


@_run_while_tracing
def define(name: str) -> tuple[tuple[int, bool], ...]:
    """Defines an op's torch op unless it exists.

    For each of its parameters, tells the place in the op's own order, and whether it travels as text.
    """
    return tuple((each.place, each.is_text) for each in _define(name))


def define_registered() -> None:
    """Loading an exported program needs its ops before any call."""
    for name in OPS:
        define(name)


@functools.cache
def _define(name: str) -> Sequence[_torch_schema.Parameter]:
    _LIBRARY.define(_torch_schema.schema(OPS[name]), tags=(torch.Tag.pt2_compliant_tag,))
    _LIBRARY.impl(name, functools.partial(_execute, name), "CompositeExplicitAutograd")
    torch.library.register_fake(f"kernelpack::{name}", functools.partial(_fake, name), lib=_LIBRARY)
    torch.library.register_autograd(
        f"kernelpack::{name}", functools.partial(_backward, name), setup_context=_save_layouts, lib=_LIBRARY
    )
    return _torch_schema.parameters(OPS[name])


def _literals(value: Any) -> Any:
    """Nested literals. `index` pins an integer that dynamo has made symbolic."""
    if isinstance(value, Settings):
        return {name: _literals(getattr(value, name)) for name in _field_names(type(value))}
    if isinstance(value, Mapping):
        return {key: _literals(member) for key, member in value.items()}
    return operator.index(value) if isinstance(value, int) and not isinstance(value, bool) else value


@_run_while_tracing
def _field_names(kind: type[Settings]) -> tuple[str, ...]:
    return tuple(kind.model_fields)


@_run_while_tracing
def _to_text(value: Any) -> str:
    return repr(value)


@functools.lru_cache(maxsize=256)
def _from_text(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        raise TypeError(f"a config or option is {text:.80}; it must be made of Python literals") from None


def unpack(name: str, arguments: tuple[Any, ...]) -> tuple[Op, Call, object]:
    """The op, call and config that a torch op's arguments stand for."""
    op = OPS[name]
    tensors, scalars, options, config = _reader(op)(arguments)
    call = Call(
        {each.name: tensor for each, tensor in zip(op.operands, tensors, strict=True) if tensor is not None},
        dict(zip(op.Options.model_fields, options, strict=True)),
        dict(zip(op.scalars, scalars, strict=True)),
    )
    return op, call, config


@functools.cache
def _reader(op: Op) -> Callable[[tuple[Any, ...]], OwnArguments]:
    """Puts a torch op's arguments in the op's own order. A compiled model pays for this in every call."""
    parameters = _define(op.name)
    defaults = tuple(each.default for each in parameters)
    in_own_order = operator.itemgetter(*sorted(range(len(parameters)), key=lambda at: parameters[at].place))
    first_scalar, first_option = len(op.inputs), len(op.inputs) + len(op.scalars)
    are_texts = [each.is_text for each in in_own_order(parameters)[first_option:-1]]
    has_texts, absent_outputs = any(are_texts), (None,) * len(op.outputs)

    def read(arguments: tuple[Any, ...]) -> OwnArguments:
        # The dispatcher leaves out the last arguments where they are at their defaults.
        values = in_own_order(arguments + defaults[len(arguments) :])
        options, config = values[first_option:-1], values[-1]
        if has_texts:
            options = tuple(
                _from_text(value) if is_text else value
                for value, is_text in zip(options, are_texts, strict=True)
            )
        tensors = values[:first_scalar] + absent_outputs
        return (
            tensors,
            values[first_scalar:first_option],
            options,
            None if config is None else _from_text(config),
        )

    return read


def _execute(name: str, *arguments: Any) -> Any:
    op = OPS[name]
    own_arguments = _reader(op)(arguments)
    if (results := direct.run_plain_tensors(op, *own_arguments)) is not None:
        return results
    return tree_map(torch.Tensor.contiguous, direct.run_arrays(op, *own_arguments))


def _fake(name: str, *arguments: Any) -> Any:
    op, call, config = unpack(name, arguments)
    if config is not None:
        op.parse_config(config)
    present = [(operand, call.tensors[operand.name]) for operand in op.inputs if operand.name in call.tensors]
    layouts = {operand.name: _fake_layout(operand, tensor) for operand, tensor in present}
    outputs = checked_outputs(op, Problem(layouts, op.parse_options(call.options)))
    first = call.tensors[op.inputs[0].name]
    leading = first.shape[:-1]
    for operand, tensor in present:
        if operand.role == "rows" and tensor.shape[:-1] != leading:
            raise ValueError(
                f"{operand.name} has leading shape {list(tensor.shape[:-1])}; "
                f"it must be {list(leading)}, like {op.inputs[0].name}"
            )
    results = []
    for operand in op.outputs:
        output = outputs[operand.name]
        sizes = [evaluate(size, _SYMBOLIC_OPERATIONS, tokens=math.prod(leading)) for size in output.shape]
        shape = sizes if operand.role == "fixed" else [*leading, *sizes]
        results.append(first.new_empty(shape, dtype=DTYPES[output.dtype].torch_dtype))
    return results[0] if len(results) == 1 else tuple(results)


def _fake_layout(operand: Operand, tensor: torch.Tensor) -> Layout:
    """Strides decide no result's shape and so are left out; `int` pins the sizes that kernels compile in."""
    dtype = dtype_name(tensor.dtype)
    if dtype not in DTYPES:
        raise TypeError(f"{operand.name} has type {dtype}; it must be one of {', '.join(DTYPES)}")
    if operand.role == "rows" and tensor.ndim == 0:
        raise ValueError(f"{operand.name} has shape []; it must be [..., width]")
    shape = tensor.shape if operand.role == "fixed" else tensor.shape[-1:] or (1,)
    return Layout.contiguous(operand, dtype, [int(size) for size in shape])


def _check_arguments(op: Op, tensors: Sequence[Any], options: Sequence[Any]) -> None:
    """Raises the direct path's errors where torch's dispatcher would raise a RuntimeError."""
    for operand, tensor in zip(op.operands, tensors, strict=True):
        may_be_absent = operand.optional or operand in op.outputs
        if not isinstance(tensor, torch.Tensor) and not (tensor is None and may_be_absent):
            found = "None" if tensor is None else f"a {type(tensor).__name__}"
            raise TypeError(f"{operand.name} is {found}; it must be a torch tensor")
    named_options = dict(zip(op.Options.model_fields, options, strict=True))
    op.parse_options(named_options)
    present = {
        each.name: tensor for each, tensor in zip(op.operands, tensors, strict=True) if tensor is not None
    }
    if any(each.name in present for each in op.outputs) and all(map(_has_memory, present.values())):
        describe(op, present, named_options)  # Refuses outputs that overlap.


def _has_memory(tensor: torch.Tensor) -> bool:
    is_plain = type(tensor) in (torch.Tensor, torch.nn.Parameter) and not torch._is_functional_tensor(tensor)
    return is_plain and not tensor.is_meta


def _check_output(name: str, out: torch.Tensor, result: torch.Tensor) -> None:
    """`copy_` would convert, broadcast and move where the direct path refuses."""
    if out.dtype != result.dtype:
        raise TypeError(f"{name} has type {dtype_name(out.dtype)}; it must be {dtype_name(result.dtype)}")
    if out.shape != result.shape:
        raise ValueError(f"{name} has shape {list(out.shape)}; it must be {list(result.shape)}")
    if out.device != result.device:
        raise ValueError(f"{name} is on {out.device}; it must be on {result.device}")


def _save_layouts(ctx: Any, inputs: Sequence[Any], output: Any) -> None:
    ctx.layouts = [
        (each.shape, each.dtype) if isinstance(each, torch.Tensor) and each.requires_grad else None
        for each in inputs
    ]


def _backward(name: str, ctx: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
    # torch.compile traces the backward pass whether or not it will run, so the error waits inside an op.
    refuse = torch.ops.kernelpack._refuse_backward.default
    return tuple(layout and refuse(gradients[0], name, *layout) for layout in ctx.layouts)


def _refuse_backward(gradient: torch.Tensor, name: str, shape: Sequence[int], dtype: torch.dtype) -> None:
    raise RuntimeError(f"kernelpack.{name} is for inference only and has no backward pass")


_LIBRARY.define("_refuse_backward(Tensor gradient, str name, SymInt[] shape, ScalarType dtype) -> Tensor")
_LIBRARY.impl("_refuse_backward", _refuse_backward, "CompositeExplicitAutograd")
torch.library.register_fake(
    "kernelpack::_refuse_backward",
    lambda gradient, name, shape, dtype: gradient.new_empty(shape, dtype=dtype),
    lib=_LIBRARY,
)
