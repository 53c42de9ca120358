"""What all replacements share.

A module is replaced by giving it a subclass of its own class that has another `forward`. Its parameters,
hooks and type checks stay as they are, and since `forward` reads the parameters on every call, it follows
`.to()` and `load_state_dict`.

Pickles name the mixins by their module and class, and hold the attributes that `examine` gave. So a mixin
stays where it is, and a new attribute has a default in its class.
"""

import inspect
from collections.abc import Collection, Mapping
from typing import Any, ClassVar

import torch
from torch import nn

from kernelpack._core.dtypes import DTYPES, FLOATS, dtype_name

FLOAT_TYPES = frozenset(DTYPES[name].torch_dtype for name in FLOATS)

_SUBCLASSES: dict[tuple[type, type], type[nn.Module]] = {}


class Unsupported(ValueError):
    """Why a module has to stay as it is."""


class Replacement(nn.Module):
    """Base of the mixins that replace a module's `forward`."""

    ops: ClassVar[str]  # What it runs, for the report.
    inlined: ClassVar[Mapping[str, str]] = {}  # The same for the children whose work it does itself.
    displaces: ClassVar[str] = ""  # The Python module whose `forward`, set on an instance, it may remove.
    needs_16_bits: ClassVar[bool] = False  # Whether it takes no float32 input, where the original does.
    _bases: ClassVar[tuple[type["Replacement"], type[nn.Module]]]

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        """The attributes that `forward` needs. Raises Unsupported unless it computes what the module does."""
        raise NotImplementedError

    @classmethod
    def is_wrapped(cls, module: nn.Module) -> bool:
        if (forward := vars(module).get("forward")) is None:
            return False
        return getattr(forward, "__globals__", {}).get("__name__") != cls.displaces

    @classmethod
    def install(cls, module: Any, attributes: Mapping[str, Any]) -> Any:
        vars(module).pop("forward", None)
        vars(module).update(attributes)
        module.__class__ = _subclass(cls, type(module))
        return module

    def _get_name(self) -> str:
        return f"Kernelpack{type(self).__name__}"

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        # Pickle cannot find a class that was made at run time by its name.
        return _new_instance, self._bases, self.__getstate__()


def _subclass(mixin: type[Replacement], original: type[nn.Module]) -> type[nn.Module]:
    bases = (mixin, original)
    if bases not in _SUBCLASSES:
        # transformers finds some modules by their class's name.
        _SUBCLASSES[bases] = type(original.__name__, bases, {"_bases": bases, "__module__": __name__})
    return _SUBCLASSES[bases]


def _new_instance(mixin: type[Replacement], original: type[nn.Module]) -> nn.Module:
    return object.__new__(_subclass(mixin, original))


def input_count(module: nn.Module) -> int:
    return len(inspect.signature(type(module).forward).parameters) - 1


def is_intercepted(module: nn.Module) -> bool:
    """Whether calling it runs anything but its class's `forward`."""
    return bool(module._forward_hooks or module._forward_pre_hooks or "forward" in module.__dict__)


def require_tensors(module: nn.Module, allowed: Collection[str]) -> None:
    """Any other tensor may be a scale or a zero point, without which the weights would be misread."""
    tensors = {**module._parameters, **module._buffers}
    for name, tensor in tensors.items():
        if tensor is not None and name not in allowed:
            raise Unsupported(f"{type(module).__name__} has a tensor {name}, which is not supported")
        if tensor is not None and type(tensor) not in (nn.Parameter, torch.Tensor):
            raise Unsupported(f"{name} is a {type(tensor).__name__}, which is not supported")


def require_float(name: str, tensor: torch.Tensor) -> None:
    if tensor.dtype not in FLOAT_TYPES:
        raise Unsupported(f"{name} has type {dtype_name(tensor.dtype)}; it must be {' or '.join(FLOATS)}")
