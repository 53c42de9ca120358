"""Notices that a module's settings are no longer those with which its replacement was found to match it.

A setting is an attribute that the code of the module's class names: a number, a string, a function, a field
of its config, or a child with settings of its own. Pickles hold the record, so it is made of built-in types.
"""

import functools
import inspect
from collections.abc import Collection, Iterator
from types import CodeType
from typing import Any

from torch import nn
from transformers import PreTrainedConfig

# Values by name; the methods that the instance does not override; the class and settings of each part.
Settings = tuple[dict[str, Any], tuple[str, ...], dict[str, tuple[type, Any]]]
NO_SETTINGS: Settings = ({}, (), {})
_SCALARS = (bool, int, float, str, type(None))


def original_class(module: nn.Module) -> Any:
    """The class that it had before `patch`."""
    return getattr(type(module), "_bases", [type(module)])[-1]


def settings_of(module: nn.Module, skipped: Collection[str] = ()) -> Settings:
    """`skipped` names the children that the replacement calls, or looks at anew in each call."""
    values: dict[str, Any] = {}
    parts: dict[str, tuple[type, Any]] = {}
    kind = original_class(module)
    methods, names = [], _names_in_code(kind)
    for name in names:
        value = vars(module).get(name, getattr(kind, name, ...))
        if name == "training":
            values[name] = False  # As in the probe. Dropout, for one, reads it.
        elif name.startswith("__") or hasattr(nn.Module, name):
            continue
        elif isinstance(value, PreTrainedConfig):
            fields = {key: getattr(value, key, ...) for key in names if not key.startswith("_")}
            scalars = {key: each for key, each in fields.items() if isinstance(each, _SCALARS)}
            parts[name] = (type(value), (scalars, (), {}))
        elif isinstance(value, _SCALARS) or (callable(value) and name in vars(module)):
            values[name] = value
        elif inspect.isfunction(value):
            methods.append(name)
    for name, child in module._modules.items():
        if child is not None and name not in skipped:
            parts[name] = (type(child), settings_of(child))
    return values, tuple(methods), parts


def still_holds(settings: Settings, owner: Any) -> bool:
    """Asked on every call. torch.compile turns it into guards."""
    values, methods, parts = settings
    for name, value in values.items():
        if getattr(owner, name, None) != value:
            return False
    for name in methods:
        if name in owner.__dict__:
            return False
    for name, (kind, inner) in parts.items():
        part = owner._modules[name] if name in owner._modules else getattr(owner, name, None)
        if type(part) is not kind or not still_holds(inner, part):
            return False
    return True


@functools.cache
def _names_in_code(kind: type) -> tuple[str, ...]:
    functions = [
        inspect.unwrap(function)
        for base in kind.__mro__
        if base not in nn.Module.__mro__
        for name, function in vars(base).items()
        if inspect.isfunction(function) and name not in ("__init__", "extra_repr")
    ]
    return tuple(sorted({name for each in functions for name in _names(each.__code__)}))


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
        elif isinstance(constant, str) and constant.isidentifier():  # For getattr.
            yield constant
