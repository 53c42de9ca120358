"""Finds what an MLP or an expert computes between its two products."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import nn

from kernelpack.transformers._probe import best_match
from kernelpack.transformers._replacement import Unsupported

_BY_NAME = {
    "AccurateGELUActivation": "gelu_tanh",
    "FastGELUActivation": "gelu_tanh",
    "GELU": "gelu",
    "GELUActivation": "gelu",
    "GELUTanh": "gelu_tanh",
    "NewGELUActivation": "gelu_tanh",
    "ReLU": "relu",
    "ReLUSquaredActivation": "relu2",
    "SiLU": "silu",
    "SiLUActivation": "silu",
    "silu": "silu",
}
_PLAIN = ("silu", "gelu", "gelu_tanh", "relu", "relu2")


class Activation(NamedTuple):
    name: str
    limit: float | None = None


def find_activation(
    module: nn.Module, gated: bool, run: Callable[[Activation], torch.Tensor], theirs: object
) -> Activation:
    """The one with which `run` gives `theirs`. Any attribute that is named like a limit is tried as one."""
    candidates = [Activation(name) for name in _PLAIN]
    if gated:
        limits = {value for name, value in vars(module).items() if name.endswith("limit") and _clamps(value)}
        # No limit comes first, so that swiglu_oai at its own shares kernels with calls that name none.
        candidates += [Activation("swiglu_oai")]
        candidates += [Activation(name, float(limit)) for limit in limits for name in (*_PLAIN, "swiglu_oai")]
    try:
        return best_match(candidates, run, theirs)
    except Unsupported:
        for name, child in module.named_children():
            if name.startswith("act"):
                activation_name(child)  # An unknown one is the likely cause.
        raise


def activation_name(function: object) -> str:
    name = getattr(function, "__name__", type(function).__name__)
    if name not in _BY_NAME:
        raise Unsupported(f"its activation {name} is not supported")
    return _BY_NAME[name]


def _clamps(limit: Any) -> bool:
    return isinstance(limit, int | float) and not isinstance(limit, bool) and 0 < limit < math.inf
