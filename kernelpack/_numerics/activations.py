"""The activation functions by name: their references and their CUDA spelling."""

from collections.abc import Callable
from typing import Literal, TypeAlias

import torch
import torch.nn.functional as F

from kernelpack._core.kernel import Enumerator

PlainActivation: TypeAlias = Literal["silu", "relu", "relu2", "gelu", "gelu_tanh"] | None
Activation: TypeAlias = Literal["silu", "relu", "relu2", "gelu", "gelu_tanh", "swiglu_oai"] | None

_FUNCTIONS: dict[str | None, Callable[[torch.Tensor], torch.Tensor]] = {
    None: lambda x: x,
    "silu": F.silu,
    "relu": F.relu,
    "relu2": lambda x: F.relu(x).square(),
    "gelu": F.gelu,
    "gelu_tanh": lambda x: F.gelu(x, approximate="tanh"),
}


def activate(name: Activation, x: torch.Tensor) -> torch.Tensor:
    return _FUNCTIONS[name](x)


def activate_gated(
    name: Activation, gate: torch.Tensor, up: torch.Tensor, limit: float | None = None
) -> torch.Tensor:
    if (limit := effective_limit(name, limit)) is not None:
        gate, up = gate.clamp(max=limit), up.clamp(-limit, limit)
    if name == "swiglu_oai":
        return gate * torch.sigmoid(1.702 * gate) * (up + 1)
    return activate(name, gate) * up


def effective_limit(name: Activation, limit: float | None) -> float | None:
    """swiglu_oai has a limit of its own, which a given one replaces."""
    return 7.0 if limit is None and name == "swiglu_oai" else limit


def activation_constant(name: Activation) -> Enumerator:
    return Enumerator(f"kp::Activation::{name or 'none'}")


def widened(tensor: torch.Tensor) -> torch.Tensor:
    """In the type that references compute in: float32, or float64 if it is that already."""
    return tensor if tensor.dtype == torch.float64 else tensor.float()
