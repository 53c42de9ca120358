"""Compares a replacement with the module that it replaces.

Both run on the CPU in float32, on a twin of the module with small random weights. That tells formulas apart
which agree on mild inputs or within 16-bit rounding, copies no weight, and compiles no kernel.
"""

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import nn

from kernelpack._numerics.error import TOLERANCES, row_errors
from kernelpack.transformers._replacement import Unsupported

INTERMEDIATE = 16  # The inner width of a twin's MLP or experts.
TOKENS = 8


class Probe:
    def __init__(self) -> None:
        self._generator = torch.Generator("cpu").manual_seed(0)  # The caller's random state stays as it is.

    def normal(self, *shape: int) -> torch.Tensor:
        return torch.randn(shape, generator=self._generator, dtype=torch.float32)

    def rows(self, width: int) -> torch.Tensor:
        """From values so small that eps matters to those so large that clamps do."""
        return self.normal(TOKENS, width) * torch.logspace(-5, 2, TOKENS, dtype=torch.float32)[:, None]

    def twin(self, module: nn.Module, shapes: Mapping[str, Sequence[int]]) -> Any:
        """A shallow copy for inference, whose tensors of these names are random and of these shapes."""
        twin = copy.copy(module)
        twin.training = False
        twin._modules, twin._buffers = dict(module._modules), dict(module._buffers)
        twin._parameters = dict(module._parameters)
        for name, shape in shapes.items():
            if getattr(module, name, None) is not None:
                tensors: Any = twin._buffers if name in twin._buffers else twin._parameters
                tensors[name] = self.normal(*shape) * shape[-1] ** -0.5
        return twin


@contextmanager
def probing() -> Iterator[Probe]:
    with torch.no_grad(), torch.device("cpu"), torch.autocast("cpu", enabled=False):
        yield Probe()


def run_original(forward: Callable[..., Any], *inputs: Any) -> Any:
    try:
        return forward(*inputs)
    except Exception as error:  # Unknown code, which may take other arguments.
        raise Unsupported(f"its forward raised {type(error).__name__} on a test input") from error


def require_close(ours: torch.Tensor, theirs: object) -> None:
    if not isinstance(theirs, torch.Tensor) or theirs.shape != ours.shape:
        raise Unsupported("its forward returns something other than kernelpack's would")
    if not (row_errors(ours, theirs) <= TOLERANCES["float32"]).all():
        raise Unsupported("its forward differs from kernelpack's on a test input")
