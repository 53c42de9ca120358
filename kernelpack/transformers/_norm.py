"""RMS norms, with Llama's plain weight, Gemma's `1 + weight`, or none."""

from typing import Any

import torch
from torch import nn

from kernelpack._api import rms_norm
from kernelpack.transformers._probe import best_match, probing, require_type_kept, run_original
from kernelpack.transformers._replacement import (
    FLOAT_TYPES,
    Replacement,
    Unsupported,
    input_count,
    require_float,
    require_tensors,
)
from kernelpack.transformers._settings import settings_of

_ANY_WIDTH = 40  # For a norm that has no weight to tell its own.


class Norm(Replacement):
    ops = "rms_norm"
    _eps_name: str
    _weight_offset: float

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        if input_count(module) != 1 or module._modules:
            raise Unsupported("it does more than normalize one input")
        names, weight = eps_names(module), module._parameters.get("weight")
        if not names or (weight is not None and (weight.ndim != 1 or len(weight) == 1)):
            raise Unsupported("it is no RMS norm with an eps and a weight for each column")
        require_tensors(module, [] if weight is None else ["weight"])
        if weight is not None:
            require_float("weight", weight)
        width = _ANY_WIDTH if weight is None else len(weight)
        with probing() as probe:
            twin, x = probe.twin(module, {"weight": (width,)}), probe.rows(width)[None]
            weight, eps = twin._parameters.get("weight"), vars(module)[names[0]]
            offset = best_match(
                (0.0,) if weight is None else (0.0, 1.0),
                lambda offset: rms_norm(x, weight, eps, weight_offset=offset),
                run_original(twin.forward, x),
            )
            require_type_kept(twin, x)
        return {"_eps_name": names[0], "_weight_offset": offset, "_settings": settings_of(module)}

    def forward(self, x: Any = None, **named: torch.Tensor) -> Any:
        if named:  # Families name the one argument differently.
            (x,) = named.values()
        weight = getattr(self, "weight", None)
        # Families differ in the type that they return for mixed ones.
        if x.dtype not in FLOAT_TYPES or (weight is not None and x.dtype != weight.dtype) or self.is_stale():
            return super().forward(x)
        if x.stride(-1) != 1:  # Kernels compile this stride in, and after a convolution it is the length.
            x = x.contiguous()
        return rms_norm(x, weight, getattr(self, self._eps_name), weight_offset=self._weight_offset)


def eps_names(module: nn.Module) -> list[str]:
    attributes = vars(module).items()
    return [name for name, value in attributes if name.endswith(("eps", "epsilon")) and type(value) is float]
