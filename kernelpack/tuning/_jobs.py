"""Turns what the user asked for into jobs: one per op and shape, with the buckets to tune."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import torch

from kernelpack._core.buckets import DEFAULT_BUCKETS, Bucket, default_bucket
from kernelpack._core.dtypes import DTYPES
from kernelpack._core.gpu import Gpu
from kernelpack._core.plan import checked_outputs
from kernelpack._core.problem import Problem
from kernelpack._core.registry import OPS, Op, Shape, find_op
from kernelpack._models.config import WEIGHT_FORMATS, model_shapes
from kernelpack._runtime.describe import describe
from kernelpack._tables.files import read_table, table_path, table_paths
from kernelpack._tables.fingerprints import Fingerprints
from kernelpack._tables.merge import existing_table
from kernelpack._tables.schema import uncovered
from kernelpack.tuning._trials import Config

_MODEL_SETTINGS = ("tp", "dtype", "weight_format")


class Task(NamedTuple):
    bucket: Bucket
    stored: Config | None = None  # If set, only this config is gated and timed.

    @property
    def tokens(self) -> int:
        return max(self.bucket.typical_tokens, 1)


@dataclass(frozen=True)
class Job:
    fingerprints: Fingerprints
    path: Path
    tasks: Sequence[Task]

    @property
    def op(self) -> Op:
        return self.fingerprints.op

    @property
    def shape(self) -> Shape:
        return self.op.shape(self.fingerprints.problem)

    def __str__(self) -> str:
        """As a target on the command line."""
        sizes = (f"{key}={str(value).lower()}" for key, value in self.shape.items())
        return f"{self.op.name}:{','.join(sizes)}"


def target_shapes(
    targets: Sequence[str], op_names: Sequence[str], defaults: dict[str, Any]
) -> list[tuple[str, Shape]]:
    """A target is `MODEL[:tp=8,...]` or `OP:size=4096,...`. `op_names` filters the shapes and orders them."""
    shapes = [pair for target in targets for pair in _parse_target(target, defaults)]
    if not op_names:
        return shapes
    chosen = [pair for op in map(find_op, op_names) for pair in shapes if pair[0] == op.name]
    if targets and not chosen:
        raise ValueError(f"{' and '.join(targets)} gives no shape to {' or '.join(op_names)}")
    return chosen


def _parse_target(target: str, defaults: dict[str, Any]) -> list[tuple[str, Shape]]:
    name, settings = target, dict[str, Any]()
    if ":" in target and not Path(target).exists():
        name, _, assignments = target.rpartition(":")
        settings = dict(_parse_assignment(target, text) for text in assignments.split(","))
    if name not in OPS:
        if unknown := settings.keys() - _MODEL_SETTINGS:
            raise ValueError(
                f"{name} is none of the ops {', '.join(sorted(OPS))}, and a model takes only "
                f"{', '.join(_MODEL_SETTINGS)}, not {', '.join(sorted(unknown))}"
            )
        return model_shapes(name, **(defaults | settings))
    op = OPS[name]
    if not op.Config.model_fields:
        raise ValueError(f"{name} has one way to run, so there is nothing to tune")
    for key, allowed in (("dtype", tuple(DTYPES)), ("weight_format", WEIGHT_FORMATS)):
        if (value := (defaults | settings).get(key, allowed[0])) not in allowed:
            raise ValueError(f"{key} is {value!r}; it must be one of {', '.join(allowed)}")
    known = op.shape(sample_problem(op, settings))
    if unknown := settings.keys() - known.keys():
        raise ValueError(f"{name} has no size {', '.join(sorted(unknown))}; it has {', '.join(known)}")
    return [(name, {key: value for key, value in defaults.items() if key in known} | settings)]


def _parse_assignment(target: str, text: str) -> tuple[str, bool | int | str]:
    key, _, value = (part.strip() for part in text.partition("="))
    if not key or not value:
        raise ValueError(f"{text!r} in {target} must have the form name=value")
    if not value.lstrip("+-").isdecimal():
        return key, {"true": True, "false": False}.get(value.lower(), value)
    if not 0 < int(value) < 2**31:
        raise ValueError(f"{key} is {value}; it must be from 1 to {2**31 - 1}")
    return key, int(value)


def sample_problem(op: Op, shape: Shape) -> Problem:
    """The problem of the op's sample call, found without allocating it."""
    try:
        call = op.sample(shape, DEFAULT_BUCKETS[-1].typical_tokens, torch.device("meta"))
    except KeyError as error:
        is_absent = error.args[0] not in shape.values()
        reason = (
            f"needs the size {error}, as in {op.name}:{error.args[0]}=64" if is_absent else f"has no {error}"
        )
        raise ValueError(f"{op.name} {reason}") from None
    except (TypeError, AttributeError, RuntimeError) as error:
        raise ValueError(f"{op.name} has no sample of the shape {dict(shape)}: {error}") from error
    try:
        problem, _ = describe(op, call.tensors, call.options)
        checked_outputs(op, problem)
    except TypeError as error:  # To the caller, it is the shape's value that is wrong.
        raise ValueError(str(error)) from None
    return problem


def tuning_jobs(
    shapes: Sequence[tuple[str, Shape]], token_counts: Sequence[int], gpu: Gpu, folder: Path
) -> list[Job]:
    """Each distinct shape once, without the buckets that are pinned."""
    buckets = sorted({default_bucket(count) for count in token_counts}) or DEFAULT_BUCKETS
    jobs: dict[Path, Job] = {}
    for name, shape in shapes:
        op = find_op(name)
        current = Fingerprints(op, sample_problem(op, shape), gpu)
        path = table_path(folder, gpu.name, name, op.shape(current.problem))
        file = existing_table(path, current)
        pinned = [entry.bucket for entry in file.table.buckets if entry.pinned] if file else []
        tasks = [Task(bucket) for bucket in buckets if uncovered(bucket, pinned)]
        jobs.setdefault(path, Job(current, path, tasks))
    return [job for job in jobs.values() if job.tasks]


def refresh_jobs(
    shapes: Sequence[tuple[str, Shape]],
    op_names: Sequence[str],
    token_counts: Sequence[int],
    gpu: Gpu,
    folder: Path,
) -> list[Job]:
    """The stored winners that were tuned on this kind of GPU. An empty sequence selects everything."""
    wanted = [(name, OPS[name].shape(sample_problem(OPS[name], shape))) for name, shape in shapes]
    jobs = []
    for path in table_paths(folder):
        table = read_table(path).table
        is_wanted = (table.op, table.shape) in wanted if wanted else table.op in (op_names or [table.op])
        tasks = [
            Task(entry.bucket, entry.config)
            for entry in table.tuned_entries
            if not token_counts or any(count in entry.bucket for count in token_counts)
        ]
        if table.gpu.name == gpu.name and is_wanted and tasks:
            op = find_op(table.op)
            jobs.append(Job(Fingerprints(op, sample_problem(op, table.shape), gpu), path, tasks))
    if not jobs:
        raise ValueError(f"{folder} has no such entries tuned on {gpu.name}, so there is nothing to refresh")
    return jobs


def share_of_rank(jobs: Sequence[Job], rank: int, world_size: int) -> list[Job]:
    """Deals the buckets out in turn, so that every rank gets small and large ones."""
    shares, dealt = [], 0
    for job in jobs:
        shares.append(dataclasses.replace(job, tasks=job.tasks[(rank - dealt) % world_size :: world_size]))
        dealt += len(job.tasks)
    return [share for share in shares if share.tasks]
