"""Compiles ahead of time every kernel that a model's calls will need."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch._subclasses import FakeTensorMode

from kernelpack._core.cache import cache_folder, require_stored
from kernelpack._core.gpu import find_gpu
from kernelpack._demands import Demand, compile_demands, demand_of, recorded_demand
from kernelpack._models.calls import function_calls
from kernelpack._models.needs import Needs, has_transformers, read_needs
from kernelpack._models.vllm_calls import vllm_calls
from kernelpack._placement import Placement
from kernelpack._torch_ops import recording

_CALLERS = ("functions", "transformers", "vllm")


class IncompleteWarmup(UserWarning):
    """A part of a model could not be covered."""


class _NothingToTrace(ValueError):
    """There is no transformers model to cover, so its absence is no failure."""


@dataclass(frozen=True)
class Warmed:
    """What `warmup` put in the cache, or found there."""

    gpu: str
    buckets: int
    kernels: int
    cache_folder: Path
    notes: tuple[str, ...]  # What is not covered, and why.
    gaps: tuple[str, ...] = ()  # Those of the notes that tell of a failure.

    def __str__(self) -> str:
        summary = (
            f"{self.kernels} kernels for {self.buckets} buckets on {self.gpu} are in {self.cache_folder}"
        )
        return "\n".join([summary, *self.notes])


def warmup(
    model: str | Path | torch.nn.Module,
    max_tokens: int = 16384,
    *,
    gpu: str | None = None,
    tp: int = 1,
    ep: int = 1,
    dtype: object = None,
    weight_format: str | None = None,
    only: str | None = None,
    example_inputs: Sequence[Any] | None = None,
    progress: bool = True,
) -> Warmed:
    """Fills the disk cache with the kernels for every token count up to `max_tokens`.

    `model` is a preset, a Hugging Face name, a config.json or its folder. That covers the calls of
    kernelpack's "functions" and modules with the model's sizes, of its "transformers" model and of the "vllm"
    plugin, or `only` one of the three. For a module, it covers the calls that `model(*example_inputs)` makes
    once the module is on a GPU; the first input's rows, or its ids, are the tokens. `gpu` names a GPU that
    need not be present, such as "h100".

    If a part of the model cannot be covered, the rest is compiled, and a warning and `gaps` name the part.
    """
    if isinstance(max_tokens, bool) or not isinstance(max_tokens, int):
        raise TypeError(f"max_tokens is {max_tokens!r}; it must be an int")
    if max_tokens < 1:
        raise ValueError(f"max_tokens is {max_tokens}; it must be at least 1")
    if only not in (None, *_CALLERS):
        raise ValueError(f"only is {only!r}; it must be one of {', '.join(_CALLERS)}")
    if not isinstance(model, str | Path | torch.nn.Module):
        raise TypeError(f"model is a {type(model).__name__}; it must be a name, a path or a torch.nn.Module")
    target = find_gpu(gpu)

    notes: list[str] = []
    gaps: list[str] = []
    if isinstance(model, torch.nn.Module):
        if (tp, ep, dtype, weight_format, only) != (1, 1, None, None, None):
            raise ValueError(
                "tp, ep, dtype, weight_format and only do not apply to a module, which is used as it is"
            )
        demands = _module_demands(model, example_inputs)
        if not demands:
            raise ValueError(f"{type(model).__name__} makes no call of kernelpack on example_inputs")
    elif example_inputs is not None:
        raise ValueError("example_inputs is given with a model's name; it applies to a module only")
    else:
        needs, demands = read_needs(model, tp, ep, dtype, weight_format), []
        if only != "transformers":
            notes, gaps = [*needs.notes], [*needs.gaps]
        for caller, calls_of in (("functions", function_calls), ("vllm", vllm_calls)):
            if only in (None, caller):
                demands += [demand_of(op, call, rows) for op, call, rows in calls_of(needs)]
        if only in (None, "transformers"):
            try:
                demands += _transformers_demands(needs, tp, ep)
            except ValueError as error:
                if only:
                    raise
                is_failure = not isinstance(error, _NothingToTrace)
                (gaps if is_failure else notes).append(f"A transformers model is not covered: {error}")

    buckets, keys = compile_demands(demands, max_tokens, target, progress)
    require_stored(keys)
    for gap in gaps:
        warnings.warn(gap, IncompleteWarmup, stacklevel=2)
    return Warmed(target.name, buckets, len(keys), cache_folder(), (*notes, *gaps), tuple(gaps))


def _transformers_demands(needs: Needs, tp: int, ep: int) -> list[Demand]:
    if tp > 1 or ep > 1:
        raise _NothingToTrace(f"{f'tp is {tp}' if tp > 1 else f'ep is {ep}'}, and only a whole one is traced")
    if not has_transformers():
        raise _NothingToTrace("transformers is not installed")
    if (method := str(needs.quantization.method)).startswith(("modelopt", "auto-round")):
        raise _NothingToTrace(f"patch does not run the quantized layers of {method} checkpoints")
    if not needs.checkpoint.names_a_family:
        raise _NothingToTrace("the config has no model_type")
    from kernelpack._models.tracing import traced_calls

    return [recorded_demand(call, tokens) for call, tokens in traced_calls(needs)]


def _module_demands(module: torch.nn.Module, inputs: Sequence[Any] | None) -> list[Demand]:
    """Runs the module on fake tensors, which have layouts but no data."""
    first = inputs[0] if isinstance(inputs, tuple | list) and inputs else None
    if inputs is None or not isinstance(first, torch.Tensor) or first.ndim == 0 or first.numel() == 0:
        raise ValueError(
            "example_inputs must be a tuple of the module's arguments, the first a tensor of tokens"
        )
    tokens = first.numel() // (first.shape[-1] if first.is_floating_point() else 1)
    mode = FakeTensorMode(allow_non_fake_inputs=True)
    on_cpu = [each for each in (*module.parameters(), *module.buffers()) if each.is_cpu]
    # A call may be given a weight itself, or a fake view of it.
    placement = Placement([*on_cpu, *map(mode.from_tensor, on_cpu)])
    fakes = [mode.from_tensor(each) if isinstance(each, torch.Tensor) else each for each in inputs]
    with torch.no_grad(), mode, recording() as calls:
        module(*fakes)
    return [recorded_demand(call, tokens, placement) for call in calls]
