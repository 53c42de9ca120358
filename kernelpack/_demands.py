"""Compiles the kernels of some calls for every token count up to a limit."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from kernelpack._core.buckets import Bucket
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.plan import Launch
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Call, Op
from kernelpack._models.calls import named_call
from kernelpack._models.needs import distinct
from kernelpack._placement import Placement
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import build_plan, compile_plan
from kernelpack._runtime.selection import choices
from kernelpack._torch_ops import RecordedCall


class Demand(NamedTuple):
    """A call whose kernels are needed, whatever its token count."""

    op: Op
    problem: Problem
    config: object
    rows_per_token: int  # More than 1 for a norm over each attention head.


def demand_of(op: Op, call: Call, rows_per_token: int) -> Demand:
    return Demand(op, _describe(op, call, Placement())[0], None, rows_per_token)


def recorded_demand(recorded: RecordedCall, tokens: int, placement: Placement | None = None) -> Demand:
    """For a call that was recorded while a model ran on that many tokens."""
    op, call = named_call(recorded)
    problem, rows = _describe(op, call, placement or Placement())
    return Demand(op, problem, recorded[-1], -(-rows // tokens))


def _describe(op: Op, call: Call, placement: Placement) -> tuple[Problem, int]:
    placed = placement.describer()
    return describe(op, {name: placed(each) for name, each in call.tensors.items()}, call.options)


def compile_demands(
    demands: Iterable[Demand], max_tokens: int, gpu: Gpu, progress: bool = False
) -> tuple[int, set[str]]:
    """Returns the number of buckets, and the cache keys of their kernels."""
    return _compile(distinct(demands), max_tokens, gpu, progress)


def _compile(demands: Sequence[Demand], max_tokens: int, gpu: Gpu, progress: bool) -> tuple[int, set[str]]:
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
    return buckets, keys


def _first_plan(demand: Demand, tokens: int, gpu: Gpu) -> tuple[Bucket, Sequence[Launch]]:
    for choice in choices(demand.op, demand.problem, tokens, gpu, demand.config):
        with suppress(ConfigError):
            return choice.bucket, build_plan(demand.op, demand.problem, choice.config, gpu).launches
    return choice.bucket, []


def _next_count(bucket: Bucket, most: int) -> int | None:
    return None if bucket.last is None or bucket.last >= most else bucket.last + 1
