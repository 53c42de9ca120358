"""Turns what the user asked for into jobs: one per op and shape, with the buckets to tune."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from kernelpack._core.buckets import DEFAULT_BUCKETS, Bucket, default_bucket
from kernelpack._core.gpu import Gpu
from kernelpack._core.registry import OPS, Op, Shape, find_op
from kernelpack._tables.files import read_table, table_path, table_paths
from kernelpack._tables.fingerprints import Fingerprints
from kernelpack._tables.merge import existing_table
from kernelpack._tables.schema import uncovered
from kernelpack.tuning._samples import sample_problem, settings_of
from kernelpack.tuning._trials import Config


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
    def settings(self) -> Shape:
        """The shape, and the options that it is timed with."""
        return settings_of(self.op, self.fingerprints.problem)

    def __str__(self) -> str:
        """As a target on the command line."""
        sizes = (f"{key}={str(value).lower()}" for key, value in self.settings.items())
        return f"{self.op.name}:{','.join(sizes)}"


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
        job = Job(current, path, tasks)
        if jobs.setdefault(path, job).settings != job.settings:
            raise ValueError(f"{jobs[path]} and {job} share one table; tune only one of them")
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
            op, options = find_op(table.op), dict[str, Any]()
            with suppress(ValueError, LookupError):  # Refreshing also mends a problem that no longer reads.
                options |= settings_of(op, table.problem.as_problem(op)) if table.problem else {}
            jobs.append(Job(Fingerprints(op, sample_problem(op, options | table.shape), gpu), path, tasks))
    if not jobs:
        raise ValueError(f"{folder} has no such entries tuned on {gpu.name}, so there is nothing to refresh")
    return jobs


def shard_jobs(jobs: Sequence[Job], rank: int, world_size: int) -> list[Job]:
    """Deals the buckets out in turn, so that every rank gets small and large ones."""
    shards, dealt = [], 0
    for job in jobs:
        shards.append(dataclasses.replace(job, tasks=job.tasks[(rank - dealt) % world_size :: world_size]))
        dealt += len(job.tasks)
    return [shard for shard in shards if shard.tasks]
