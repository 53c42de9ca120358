"""Compiles ahead of time every kernel that a model's calls will need."""

import importlib.util
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch._subclasses import FakeTensor, FakeTensorMode

from kernelpack import _torch_ops
from kernelpack._core.buckets import Bucket
from kernelpack._core.cache import cache_folder, require_stored
from kernelpack._core.dtypes import DTYPES, dtype_name
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu, find_gpu
from kernelpack._core.plan import Launch
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Op, Shape, find_op
from kernelpack._models.config import ModelConfig, model_shapes, read_model_config
from kernelpack._runtime.describe import describe
from kernelpack._runtime.direct import allows_tf32
from kernelpack._runtime.planner import build_plan, compile_plan
from kernelpack._runtime.selection import choices
from kernelpack.nn import MoE

_CALLERS = ("functions", "transformers")


@dataclass(frozen=True)
class Warmed:
    """What `warmup` put in the cache, or found there."""

    gpu: str
    buckets: int
    kernels: int
    cache_folder: Path
    notes: tuple[str, ...]  # What is not covered, and why.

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
    dtype: object = None,
    weight_format: str | None = None,
    only: str | None = None,
    example_inputs: Sequence[Any] | None = None,
    progress: bool = True,
) -> Warmed:
    """Fills the disk cache with the kernels for every token count up to `max_tokens`.

    `model` is a preset, a Hugging Face name, a config.json or its folder. That covers the calls of
    kernelpack's "functions" and modules with the model's sizes, and those of its "transformers" model, or
    `only` one of the two. For a module, it covers the calls that `model(*example_inputs)` makes; the first
    input's rows, or its ids, are the tokens. `gpu` names a GPU that need not be present, such as "h100".
    """
    if isinstance(max_tokens, bool) or not isinstance(max_tokens, int):
        raise TypeError(f"max_tokens is {max_tokens!r}; it must be an int")
    if max_tokens < 1:
        raise ValueError(f"max_tokens is {max_tokens}; it must be at least 1")
    if only not in (None, *_CALLERS):
        raise ValueError(f"only is {only!r}; it must be {' or '.join(_CALLERS)}")
    if not isinstance(model, str | Path | torch.nn.Module):
        raise TypeError(f"model is a {type(model).__name__}; it must be a name, a path or a torch.nn.Module")
    target = find_gpu(gpu)

    notes: list[str] = []
    if isinstance(model, torch.nn.Module):
        if (tp, dtype, weight_format, only) != (1, None, None, None):
            raise ValueError(
                "tp, dtype, weight_format and only do not apply to a module, which is used as it is"
            )
        demands = _module_demands(model, example_inputs)
        if not demands:
            raise ValueError(f"{type(model).__name__} makes no call of kernelpack on example_inputs")
    elif example_inputs is not None:
        raise ValueError("example_inputs is given with a model's name; it applies to a module only")
    else:
        shapes = model_shapes(model, tp, dtype, weight_format)
        demands = [] if only == "transformers" else list(_function_demands(model, shapes))
        if demands and not read_model_config(model).has_plain_swiglu:
            notes.append(
                "Your own calls of mlp and moe are covered only with SiLU and no biases, which this model "
                "does not use; give your module to kernelpack.warmup."
            )
        try:
            demands += [] if only == "functions" else _transformers_demands(model, tp, shapes[0][1])
        except ValueError as error:
            if only:
                raise
            notes.append(f"A transformers model is not covered: {error}")

    distinct = [each for index, each in enumerate(demands) if each not in demands[:index]]
    buckets, kernels = _compile(distinct, max_tokens, target, progress)
    return Warmed(target.name, buckets, kernels, cache_folder(), tuple(notes))


def _function_demands(model: str | Path, shapes: Sequence[tuple[str, Shape]]) -> Iterator[_Demand]:
    sizes = read_model_config(model)
    for name, shape in shapes:
        is_per_head = name == "rms_norm" and shape["width"] != sizes.hidden_size
        yield _sample_demand(name, shape, sizes.num_attention_heads if is_per_head else 1)
        if name == "moe":
            for routing in ({}, sizes.routing):
                yield from _moe_module_demands(shape, sizes, routing)


def _moe_module_demands(shape: Shape, sizes: ModelConfig, routing: dict[str, Any]) -> list[_Demand]:
    """Adds what a layer needs around `moe`: float32 logits, routing, and a shared expert with a residual."""
    shared = sizes.shared_intermediate_size or sizes.n_shared_experts * shape["intermediate"]
    factory: dict[str, Any] = {"device": "meta", "dtype": DTYPES[shape["dtype"]].torch_dtype}
    widths = (shape[key] for key in ("hidden", "intermediate", "experts", "top_k"))
    layer = MoE(*widths, shared_intermediate_size=shared or None, **(routing | factory))
    demands = _module_demands(layer, [torch.empty(2, shape["hidden"], **factory)])
    return [each for each in demands if shape["weight_format"] == "none" or each.op.name in ("gemm", "route")]


def _sample_demand(name: str, shape: Shape, rows_per_token: int) -> _Demand:
    op = find_op(name)
    call = op.sample(shape, 2, torch.device("meta"))
    options = dict(call.options) | (
        {"allow_tf32": allows_tf32()} if "allow_tf32" in op.Options.model_fields else {}
    )
    problem, _ = describe(op, {key: _described(each) for key, each in call.tensors.items()}, options)
    return _Demand(op, problem, None, rows_per_token)


def _transformers_demands(model: str | Path, tp: int, shape: Shape) -> list[_Demand]:
    if tp > 1:
        raise ValueError(f"tp is {tp}, and only a whole one is traced")
    if importlib.util.find_spec("transformers") is None:
        raise ValueError("transformers is not installed")
    from kernelpack.transformers._skeleton import patched_skeletons

    demands = []
    for skeleton in patched_skeletons(model, shape["dtype"], shape["weight_format"]):
        # Views, such as a norm's of transposed heads, merge differently where a size is 1.
        for batch, length in ((1, 1), (1, 2), (2, 1), (2, 2)):
            ids = torch.empty(batch, length, dtype=torch.int64, device="meta")
            demands += _module_demands(skeleton, [ids])
    return demands


def _module_demands(module: Callable[..., object], inputs: Sequence[Any] | None) -> list[_Demand]:
    """Runs the module on fake tensors, which have layouts but no data."""
    first = inputs[0] if isinstance(inputs, tuple | list) and inputs else None
    if inputs is None or not isinstance(first, torch.Tensor) or first.ndim == 0 or first.numel() == 0:
        raise ValueError(
            "example_inputs must be a tuple of the module's arguments, the first a tensor of tokens"
        )
    tokens = first.numel() // (first.shape[-1] if first.is_floating_point() else 1)
    mode = FakeTensorMode(allow_non_fake_inputs=True)
    fakes = [mode.from_tensor(each) if isinstance(each, torch.Tensor) else each for each in inputs]
    with torch.no_grad(), mode, _torch_ops.recording() as calls:
        module(*fakes)
    demands = []
    for op, tensors, options, config in calls:
        named = zip((operand.name for operand in op.operands), tensors, strict=True)
        described = {name: _described(tensor) for name, tensor in named if tensor is not None}
        problem, rows = describe(op, described, dict(zip(op.Options.model_fields, options, strict=True)))
        demands.append(_Demand(op, problem, config, -(-rows // tokens)))
    return demands


def _described(tensor: torch.Tensor) -> tuple[str, tuple[int, ...], tuple[int, ...], int]:
    has_address = not isinstance(tensor, FakeTensor) and not tensor.is_meta
    address = tensor.data_ptr() if has_address else int(tensor.storage_offset()) * tensor.element_size()
    return dtype_name(tensor.dtype), tuple(tensor.shape), tensor.stride(), address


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
