"""The base of quantized linear layers, and how a module that bypasses a layer's `forward` reads it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import nn
from transformers.pytorch_utils import Conv1D

from kernelpack._api import gemm
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._replacement import (
    Replacement,
    Unsupported,
    is_intercepted,
    require_float,
    require_tensors,
)


class QuantizedLinear(Replacement):
    """The originals need GPU kernels or other libraries, so they are not probed."""

    ops = "gemm"
    bias: torch.Tensor | None
    allow_fp8: bool | None = None  # As in the checkpoint's Scheme.

    def quantized_weight(self) -> QuantizedWeight | None:
        """None once the layer has been dequantized."""
        raise NotImplementedError

    def forward(self, input: Any = None, **named: torch.Tensor) -> Any:
        if named:  # Libraries name the one argument differently.
            (input,) = named.values()
        if (weight := self.quantized_weight()) is None:
            return super().forward(input)
        bias = None if self.bias is None else self.bias.to(input.dtype)
        return gemm(input, weight.T, bias=bias, allow_fp8=self.allow_fp8)


@contextmanager
def refusing_format() -> Iterator[None]:
    """For `examine`: tensors that make no QuantizedWeight are a reason to leave their module."""
    try:
        yield
    except (TypeError, ValueError) as error:
        raise Unsupported(f"its quantized format is not supported: {error}") from None


def is_linear(module: nn.Module) -> bool:
    return isinstance(module, Conv1D) or (hasattr(module, "in_features") and hasattr(module, "out_features"))


def shape_of(layer: Any) -> tuple[int, int]:
    """Its outputs and inputs."""
    return (layer.nf, layer.nx) if isinstance(layer, Conv1D) else (layer.out_features, layer.in_features)


def weight_of(layer: Any) -> Any:
    """As [outputs, inputs]; None if the layer must run its own `forward`.

    Asked on every call, since adapters and hooks may be added after patching.
    """
    if is_intercepted(layer):
        return None
    if type(layer) is nn.Linear:
        return layer.weight
    if isinstance(layer, QuantizedLinear):
        return layer.quantized_weight()
    return layer.weight.T if type(layer) is Conv1D else None


def require_weight(name: str, layer: Any) -> Any:
    if (weight := weight_of(layer)) is None:
        raise Unsupported(f"{name} is a {type(layer).__name__} that is wrapped, hooked or not supported")
    if not isinstance(layer, QuantizedLinear):
        require_tensors(layer, ("weight", "bias"))
        require_float(f"{name}.weight", weight)
    return weight
