"""Compares a replacement with the module that it replaces.

Both run on the CPU in float32, on a twin of the module with small random weights. That tells formulas apart
which agree on mild inputs or within 16-bit rounding, and compiles no kernel. It reads no weight, so the
module may be quantized, or on the meta device.
"""

import copy
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import torch
from torch import nn

from kernelpack._numerics.error import TOLERANCES, row_errors
from kernelpack.transformers._replacement import Unsupported
from kernelpack.transformers._settings import original_class

INTERMEDIATE = 16  # The inner width of a twin's MLP or experts.
TOKENS = 10

_Candidate = TypeVar("_Candidate")


class Probe:
    def __init__(self) -> None:
        self._generator = torch.Generator("cpu").manual_seed(0)  # The caller's random state stays as it is.

    def normal(self, *shape: int) -> torch.Tensor:
        return torch.randn(shape, generator=self._generator, dtype=torch.float32)

    def rows(self, width: int) -> torch.Tensor:
        """From values so small that eps matters to those so large that clamps do."""
        return self.normal(TOKENS, width) * torch.logspace(-5, 4, TOKENS, dtype=torch.float32)[:, None]

    def routing(self) -> tuple[torch.Tensor, torch.Tensor]:
        """The ids and weights that send each of those rows to both of two experts."""
        return torch.tensor([[0, 1], [1, 0]]).repeat(TOKENS // 2, 1), self.normal(TOKENS, 2)

    def twin(self, module: nn.Module, shapes: Mapping[str, Sequence[int]]) -> Any:
        """An unpatched copy, whose tensors at these paths are random and of these shapes."""
        twin = hookless_copy(module)
        twin.__class__ = original_class(module)
        for path, shape in shapes.items():
            owner_path, _, name = path.rpartition(".")
            owner = twin.get_submodule(owner_path)
            if getattr(owner, name, None) is not None:
                tensors: Any = owner._buffers if name in owner._buffers else owner._parameters
                tensors[name] = self.normal(*shape) * shape[-1] ** -0.5
        return twin


@contextmanager
def probing() -> Iterator[Probe]:
    with torch.no_grad(), torch.device("cpu"), torch.autocast("cpu", enabled=False):
        yield Probe()


def hookless_copy(module: nn.Module) -> Any:
    """A copy for inference. It has the same tensors, and its own of all that a probe changes."""
    twin: Any = copy.copy(module)
    twin.training = False
    twin._parameters, twin._buffers = dict(module._parameters), dict(module._buffers)
    twin._forward_hooks, twin._forward_pre_hooks = OrderedDict(), OrderedDict()
    twin._modules = {
        name: None if child is None else hookless_copy(child) for name, child in module._modules.items()
    }
    return twin


def run_original(forward: Callable[..., Any], *inputs: Any) -> Any:
    try:
        return forward(*inputs)
    except Exception as error:  # Unknown code, which may take other arguments.
        raise Unsupported(f"its forward raised {type(error).__name__} on a test input") from error


def run_in_bfloat16(twin: nn.Module, *inputs: torch.Tensor) -> Any:
    """Shows the types in which a module computes, which float32 hides."""
    narrow = hookless_copy(twin)
    for module in narrow.modules():
        for tensors in (module._parameters, module._buffers):
            tensors.update({name: each.bfloat16() for name, each in tensors.items() if each is not None})
    return run_original(narrow.forward, *(each.bfloat16() for each in inputs))


def require_type_kept(twin: nn.Module, x: torch.Tensor) -> None:
    if run_in_bfloat16(twin, x).dtype != torch.bfloat16:
        raise Unsupported("its result has another type than its input")


def best_match(
    candidates: Iterable[_Candidate], run: Callable[[_Candidate], torch.Tensor], theirs: object
) -> _Candidate:
    """The first of the candidates whose results are nearest to `theirs`, if that is within rounding."""
    errors = [(_worst_error(run(candidate), theirs), candidate) for candidate in candidates]
    error, best = min(errors, key=lambda pair: pair[0])
    if error > TOLERANCES["float32"]:
        raise Unsupported("its forward differs from kernelpack's on a test input")
    return best


def require_close(ours: torch.Tensor, theirs: object) -> None:
    best_match([ours], lambda result: result, theirs)


def _worst_error(ours: torch.Tensor, theirs: object) -> float:
    if not isinstance(theirs, torch.Tensor) or theirs.shape != ours.shape:
        raise Unsupported("its forward returns something other than kernelpack's would")
    return float(row_errors(ours, theirs).nan_to_num(torch.inf, torch.inf).max())
