"""Finds what an MLP or an expert computes between its two products."""

import math
from collections.abc import Callable
from itertools import product
from typing import Any

import torch

from kernelpack.transformers._probe import best_match
from kernelpack.transformers._replacement import Unsupported

_BY_NAME = {
    **dict.fromkeys(("silu", "SiLU", "SiLUActivation"), "silu"),
    **dict.fromkeys(("GELU", "GELUActivation"), "gelu"),
    **dict.fromkeys(
        ("GELUTanh", "AccurateGELUActivation", "FastGELUActivation", "NewGELUActivation"), "gelu_tanh"
    ),
    "ReLU": "relu",
    "ReLUSquaredActivation": "relu2",
}
_PLAIN = ("silu", "gelu", "gelu_tanh", "relu", "relu2")


def find_activation(
    twin: Any, gated: bool, run: Callable[[], torch.Tensor], theirs: object, part: str = ""
) -> dict[str, Any]:
    """Gives the twin the `_activation` and `_limit` with which `run` gives `theirs`, and returns them.

    Any attribute of the twin's `part` that is named like a limit is tried as one.
    """
    module = twin.get_submodule(part)
    candidates: list[tuple[str, float | None]] = [(name, None) for name in _PLAIN]
    if gated:
        limits = {value for name, value in vars(module).items() if _is_limit(name, value)}
        # No limit comes first, so that swiglu_oai at its own gets the kernels of calls that name none.
        candidates += [("swiglu_oai", None), *product((*_PLAIN, "swiglu_oai"), map(float, limits))]

    def run_with(candidate: tuple[str, float | None]) -> torch.Tensor:
        twin._activation, twin._limit = candidate
        return run()

    try:
        twin._activation, twin._limit = best_match(candidates, run_with, theirs)
    except Unsupported:
        for name, child in module.named_children():
            if name.startswith("act"):
                activation_name(child)  # An unknown one is the likely cause.
        raise
    return {"_activation": twin._activation, "_limit": twin._limit}


def activation_options(module: Any) -> dict[str, Any]:
    """What `find_activation` found, for `mlp` or `moe`. A stored pickle may have no `_limit`."""
    return {"activation": module._activation, "limit": module.__dict__.get("_limit")}


def activation_name(function: object) -> str:
    name = getattr(function, "__name__", type(function).__name__)
    if name not in _BY_NAME:
        raise Unsupported(f"its activation {name} is not supported")
    return _BY_NAME[name]


def _is_limit(name: str, value: Any) -> bool:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return name.endswith("limit") and name != "_limit" and is_number and 0 < value < math.inf
