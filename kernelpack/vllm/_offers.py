"""What kernelpack offers to do for one layer, or why it does not."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import torch

from kernelpack._core.dtypes import dtype_name
from kernelpack._numerics.schemes import Scheme


class Declined(Exception):
    """vLLM's own kernel serves the layer. The message says why."""


class Offer(NamedTuple):
    layer: Any  # The module that holds the weights.
    width: int  # That of its input.
    scheme: Scheme
    dtype: torch.dtype  # That of the weights, if they are not quantized.
    kind: Hashable  # Equal for layers whose calls are alike.
    rehearse: Callable[[int], object]  # Makes the layer's calls on meta tensors, for that many tokens.
    bind: Callable[[], Callable[..., Any]]  # Gives our call on the real weights, for the start-up check.
    accept: Callable[[], None]  # Nothing about the layer changes before this is called.
    is_fusable: bool = False  # Inductor could merge vLLM's code for it with the code around it.
    stands_alone: bool = False  # Inductor finds nothing to merge it with, unless its result is quantized.

    @property
    def label(self) -> str:
        """What the log calls the weights."""
        name = self.scheme.format.name if self.scheme.format else dtype_name(self.dtype)
        return {None: name, False: f"weight-only {name}", True: f"{name} with FP8 activations"}[
            self.scheme.allow_fp8
        ]


def decline_if(condition: object, reason: str) -> None:
    if condition:
        raise Declined(reason)
