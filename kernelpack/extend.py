"""Add your own CUDA kernel as an op that is compiled, cached, tuned and called like the built-in ones."""

import inspect
from collections.abc import Callable, Iterator
from inspect import Parameter
from typing import Any

from kernelpack import _dispatch, _torch_ops
from kernelpack._core import registry
from kernelpack._core.errors import CompileError, ConfigError
from kernelpack._core.kernel import Kernel
from kernelpack._core.plan import Plan, TensorMap
from kernelpack._core.problem import Operand, Output
from kernelpack._core.registry import Call, Op, Settings
from kernelpack._core.sizes import SM_COUNT, TOKENS, ceil_div, minimum

__all__ = [
    "SM_COUNT",
    "TOKENS",
    "Call",
    "CompileError",
    "ConfigError",
    "Kernel",
    "Op",
    "Operand",
    "Output",
    "Plan",
    "Settings",
    "TensorMap",
    "ceil_div",
    "minimum",
    "register",
]


def register(op_class: type[Op]) -> Callable[..., Any]:
    """Class decorator that registers an op, and leaves in the class's place the function that calls it.

    The function takes the inputs in order, and by keyword the scalars, options, outputs and `config`.
    """
    if not (isinstance(op_class, type) and issubclass(op_class, Op)):
        raise TypeError(f"register was given {op_class!r}; it must be a subclass of Op")
    for attribute in ("name", "inputs"):
        if not hasattr(op_class, attribute):
            raise TypeError(f"{op_class.__name__} has no `{attribute}`; every op must set it")
    signature = inspect.Signature(list(_parameters(op_class)))  # First, since it refuses a name used twice.
    registry.register(op_class)
    name = op_class.name
    _torch_ops.define(name)
    tensors = [operand.name for operand in op_class.inputs + op_class.outputs]
    groups = (tensors, list(op_class.scalars), list(op_class.Options.model_fields))
    defaults = {
        key: each.default for key, each in signature.parameters.items() if each.default is not each.empty
    }
    inputs, keywords = tensors[: len(op_class.inputs)], set(signature.parameters)

    def function(*args: Any, **kwargs: Any) -> Any:
        values = {**defaults, **dict(zip(inputs, args, strict=False)), **kwargs}
        positional = inputs[: len(args)]
        if values.keys() != keywords or len(args) > len(inputs) or any(key in kwargs for key in positional):
            signature.bind(*args, **kwargs)  # Too slow for every call, but it words the error.
        arrays, scalars, options = (tuple(values[key] for key in group) for group in groups)
        return _dispatch.run(name, arrays, scalars, options, values["config"])

    function.__name__ = function.__qualname__ = name
    function.__module__, function.__doc__ = op_class.__module__, op_class.__doc__
    function.__signature__ = signature  # type: ignore[attr-defined]
    return function


def _parameters(op: type[Op]) -> Iterator[Parameter]:
    last_required = max((index for index, each in enumerate(op.inputs) if not each.optional), default=0)
    for index, operand in enumerate(op.inputs):
        default = None if index > last_required else Parameter.empty
        yield Parameter(operand.name, Parameter.POSITIONAL_OR_KEYWORD, default=default)
    options = [
        (name, Parameter.empty if field.is_required() else field.get_default(call_default_factory=True))
        for name, field in op.Options.model_fields.items()
    ]
    outputs = [(operand.name, None) for operand in op.outputs]
    for name, value in (*op.scalars.items(), *options, *outputs, ("config", None)):
        yield Parameter(name, Parameter.KEYWORD_ONLY, default=value)
