"""Compiles ahead of time every kernel that a model's calls will need."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch._subclasses import FakeTensorMode

from kernelpack._core.buckets import Bucket
from kernelpack._core.cache import cache_folder, require_stored
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu, find_gpu
from kernelpack._core.plan import Launch
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Call, Op
from kernelpack._models.calls import function_calls
from kernelpack._models.needs import Needs, distinct, has_transformers, read_needs
from kernelpack._models.vllm_calls import vllm_calls
from kernelpack._placement import Placement
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import build_plan, compile_plan
from kernelpack._runtime.selection import choices
from kernelpack._torch_ops import RecordedCall, recording

_CALLERS = ("functions", "transformers", "vllm")


class IncompleteWarmup(UserWarning):
    """A part of a model could not be covered."""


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


class _Demand(NamedTuple):
    op: Op
    problem: Problem
    config: object
    rows_per_token: int  # More than 1 for a norm over each attention head.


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
        if only in (None, "functions"):
            demands += _sample_demands(function_calls(needs))
        if only in (None, "vllm"):
            demands += _sample_demands(vllm_calls(needs))
        if only in (None, "transformers"):
            reason = _why_no_transformers_model(needs, tp, ep)
            try:
                if reason:
                    raise ValueError(reason)
                demands += _transformers_demands(needs)
            except ValueError as error:
                if only:
                    raise
                (notes if reason else gaps).append(f"A transformers model is not covered: {error}")

    buckets, kernels = _compile(distinct(demands), max_tokens, target, progress)
    for gap in gaps:
        warnings.warn(gap, IncompleteWarmup, stacklevel=2)
    return Warmed(target.name, buckets, kernels, cache_folder(), (*notes, *gaps), tuple(gaps))


def _sample_demands(calls: Iterable[tuple[Op, Call, int]]) -> Iterator[_Demand]:
    for op, call, rows_per_token in calls:
        yield _Demand(op, _problem(op, call.tensors, call.options, Placement())[0], None, rows_per_token)


def _why_no_transformers_model(needs: Needs, tp: int, ep: int) -> str | None:
    """In these cases there is none to cover, so that its absence is no failure."""
    if tp > 1 or ep > 1:
        return f"{f'tp is {tp}' if tp > 1 else f'ep is {ep}'}, and only a whole one is traced"
    if not has_transformers():
        return "transformers is not installed"
    if (method := str(needs.quantization.method)).startswith(("modelopt", "auto-round")):
        return f"patch does not run the quantized layers of {method} checkpoints"
    return None if needs.checkpoint.names_a_family else "the config has no model_type"


def _transformers_demands(needs: Needs) -> list[_Demand]:
    from kernelpack.transformers._tracing import traced_calls

    return [_recorded_demand(call, tokens, Placement()) for call, tokens in traced_calls(needs)]


def _module_demands(module: torch.nn.Module, inputs: Sequence[Any] | None) -> list[_Demand]:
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
    return [_recorded_demand(call, tokens, placement) for call in calls]


def _recorded_demand(call: RecordedCall, tokens: int, placement: Placement) -> _Demand:
    op, tensors, options, config = call
    named = dict(zip((operand.name for operand in op.operands), tensors, strict=True))
    problem, rows = _problem(op, named, dict(zip(op.Options.model_fields, options, strict=True)), placement)
    return _Demand(op, problem, config, -(-rows // tokens))


def _problem(
    op: Op, tensors: Mapping[str, Any], options: Mapping[str, Any], placement: Placement
) -> tuple[Problem, int]:
    placed = placement.describer()
    return describe(op, {name: placed(each) for name, each in tensors.items() if each is not None}, options)


def _compile(demands: Sequence[_Demand], max_tokens: int, gpu: Gpu, progress: bool) -> tuple[int, int]:
    """Returns how many buckets and kernels there are."""
    from rich.console import Console
    from rich.progress import track

    # Buckets share kernels, so each distinct one is compiled once, all in parallel.
    launches: dict[str, Launch] = {}
    for demand in demands:
        tokens: int | None = 1
        while tokens is not None:
            bucket, planned = _first_plan(demand, tokens, gpu)
            launches |= {launch.source: launch for launch in planned}
            tokens = _next_count(bucket, max_tokens * demand.rows_per_token)

    def compile_launch(launch: Launch) -> None:
        with suppress(ConfigError):  # compile_plan, below, moves on to the next choice as a call would.
            launch.compile(gpu)

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        compiled = pool.map(compile_launch, launches.values())
        description = f"Compiling {len(launches)} kernels"
        for _ in track(
            compiled, description, len(launches), console=Console(stderr=True), disable=not progress
        ):
            pass

    buckets, keys = 0, set()
    for op, problem, config, rows_per_token in demands:
        tokens = 1
        while tokens is not None:
            plan = compile_plan(op, problem, tokens, gpu, config)
            keys |= {binary.key for binary in plan.binaries}
            buckets += 1
            tokens = _next_count(plan.choice.bucket, max_tokens * rows_per_token)
    require_stored(keys)
    return buckets, len(keys)


def _first_plan(demand: _Demand, tokens: int, gpu: Gpu) -> tuple[Bucket, Sequence[Launch]]:
    for choice in choices(demand.op, demand.problem, tokens, gpu, demand.config):
        with suppress(ConfigError):
            return choice.bucket, build_plan(demand.op, demand.problem, choice.config, gpu).launches
    return choice.bucket, []


def _next_count(bucket: Bucket, most: int) -> int | None:
    return None if bucket.last is None or bucket.last >= most else bucket.last + 1
