"""What all replacements have in common.

A module is replaced by giving it a subclass of its own class that has another `forward`. Its parameters,
hooks and type checks stay as they are, and since `forward` reads the parameters on every call, it follows
`.to()` and `load_state_dict`. Once a setting differs from the one that was examined, the original runs.

Pickles name the mixins by their module and class, and hold the attributes that `examine` gave. So a mixin
stays where it is, and a new attribute has a default in its class.
"""

import inspect
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Self

import torch
from torch import nn

from kernelpack._core.dtypes import DTYPES, FLOATS, dtype_name
from kernelpack._weight_module import Conversion, keeping_types
from kernelpack.transformers._settings import NO_SETTINGS, Settings, original_class, still_holds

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
    _settings: Settings = NO_SETTINGS  # Those on which the attributes from `examine` depend.

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        """The attributes that `forward` needs. Raises Unsupported unless it computes what the module does."""
        raise NotImplementedError

    @classmethod
    def consult_checkpoint(cls, model: nn.Module, name: str) -> dict[str, Any]:
        """More attributes for the model's module of that name, which depend on the model's config."""
        return {}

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

    def is_stale(self) -> bool:
        return not still_holds(self._settings, self)

    def _apply(self, fn: Conversion, recurse: bool = True) -> Self:
        """A cast would turn FP8 codes into weights without their scales, and round the scales."""
        tensors = {**self._parameters, **self._buffers}
        kept = [each for name, each in tensors.items() if each is not None and not name.endswith("bias")]
        is_quantized = any(each.itemsize == 1 or not each.is_floating_point() for each in kept)
        super()._apply(keeping_types(fn, kept) if is_quantized else fn, recurse)
        return self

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
    return len(inspect.signature(original_class(module).forward).parameters) - 1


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
