"""What `kernelpack tune` does when it tunes or lists its work, and what it prints."""

from __future__ import annotations

import functools
import math
import os
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import rich.box
import rich.table
import torch
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from kernelpack._core.gpu import Gpu, installed_gpu
from kernelpack._core.paths import unwinding_on_termination
from kernelpack.tuning._bench import Bench
from kernelpack.tuning._descent import Descent, Result
from kernelpack.tuning._jobs import Job, shard_jobs
from kernelpack.tuning._session import JobReport, Session, Worker

_SHOWN_FAULTS = 3
_MAX_COMPILERS = 32  # A container may see far more cores than it is allowed to use.


@dataclass(frozen=True)
class Rank:
    """This process's place among those that torchrun started; without it, the only one."""

    index: int
    count: int
    local_index: int
    local_count: int

    @classmethod
    def from_environment(cls) -> Rank:
        defaults = {"RANK": 0, "WORLD_SIZE": 1, "LOCAL_RANK": 0, "LOCAL_WORLD_SIZE": 1}
        # Clusters set WORLD_SIZE for jobs of their own; only torchrun promises that the other ranks tune too.
        found = os.environ if "TORCHELASTIC_RUN_ID" in os.environ else {}
        return cls(*(int(found.get(name, default)) for name, default in defaults.items()))

    @property
    def device(self) -> str:
        return f"cuda:{self.local_index}"

    def gpu(self) -> Gpu:
        if not torch.cuda.is_available():
            raise ValueError("tuning needs a CUDA GPU, and none was found; --dry-run and --check need none")
        if self.local_count > torch.cuda.device_count():
            raise ValueError(
                f"{self.local_count} ranks would share {torch.cuda.device_count()} GPUs and spoil each "
                "other's timings; start at most one rank per GPU"
            )
        return installed_gpu(self.local_index)


def tune(
    jobs: Sequence[Job],
    rank: Rank,
    modules: Sequence[str],
    log_folder: Path,
    budget_s: float | None,
    timeout_s: float,
    process_count: int | None,
) -> bool:
    """Tells whether every bucket that was searched has a winner."""
    console = _console()
    jobs = shard_jobs(jobs, rank.index, rank.count)
    if not jobs:
        console.print("There is nothing to tune.")
        return True
    for folder in {log_folder, *(job.path.parent for job in jobs)}:
        folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise ValueError(f"{folder} cannot be written; choose another with --output or --trial-logs")
    bench = functools.partial(Bench, jobs[0].fingerprints.gpu, rank.device, modules)
    spare_cores = len(os.sched_getaffinity(0)) // rank.local_count - 1
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=rank.count > 1) as progress:
        bar = progress.add_task("Tuning buckets", total=sum(len(job.tasks) for job in jobs))
        session = Session(
            jobs,
            Worker(bench, timeout_s, uses_cuda=rank.device != "cpu"),
            process_count or min(max(spare_cores, 1), _MAX_COMPILERS),
            log_folder,
            deadline=time.monotonic() + (math.inf if budget_s is None else budget_s),
            on_bucket=lambda: progress.advance(bar),
            on_job=functools.partial(print_buckets, console),
        )
        with unwinding_on_termination():  # As on Ctrl-C, the finished buckets are saved.
            reports = session.run()
    print_gains(console, reports)
    return not any(report.failed for report in reports)


def print_buckets(console: Console, report: JobReport) -> None:
    is_refresh = report.job.tasks[0].stored is not None
    table = _table(
        "tokens", "stored us" if is_refresh else "heuristic us", "best us", "gain", "tried", "invalid"
    )
    for result in report.results:
        best_us, gain = result.entry and result.entry.median_us, _gain(result)
        table.add_row(
            str(result.task.tokens),
            f"{result.baseline_us:.2f}" if result.baseline_us else "failed",
            f"{best_us:.2f}" if best_us else "failed",
            f"{gain:.2f}x" if gain else "",
            str(sum(not trial.runoff for trial in result.trials)),
            str(sum(trial.state == "invalid" for trial in result.trials)),
        )
    console.print(
        f"{report.job} ({report.seconds:.1f} s, {report.waiting_seconds:.1f} s waiting for kernels)"
    )
    console.print(table)
    faults = [
        f"At {result.task.tokens} tokens, {trial.config} failed: {trial.reason:.300}"
        for result in report.results
        for trial in result.trials
        # A space may hold configs that its planner refuses; any other failure tells of a kernel.
        if trial.reason and (trial is result.trials[0] or not trial.reason.startswith("ConfigError"))
    ]
    for fault in faults[:_SHOWN_FAULTS]:
        console.print(fault)
    if faults[_SHOWN_FAULTS:]:
        console.print(f"The trial logs have {len(faults) - _SHOWN_FAULTS} more failures.")
    if report.failure:
        console.print(f"The shape could not be set up: {report.failure}")
    if any(result.entry for result in report.results):
        console.print(f"Saved in {report.job.path}\n")


def print_gains(console: Console, reports: Sequence[JobReport]) -> None:
    table = _table("buckets", "mean gain", "best gain")
    table.add_column("shape", overflow="fold")
    for report in reports:
        gains = [gain for gain in map(_gain, report.results) if gain]
        table.add_row(
            f"{sum(result.entry is not None for result in report.results)}/{len(report.job.tasks)}",
            f"{statistics.geometric_mean(gains):.2f}x" if gains else "",
            f"{max(gains):.2f}x" if gains else "",
            str(report.job),
        )
    console.print(table)
    if any(not report.failure and len(report.results) < len(report.job.tasks) for report in reports):
        console.print("The time budget ran out. Run the same command again to go on.")


def why_no_output(folder: Path) -> str | None:
    """Why tables cannot be saved in a folder, which need not exist yet."""
    remedy = "give the folder for the tables with --output, or set KERNELPACK_CONFIG_DIR"
    folder = folder.resolve()
    if folder.is_relative_to(Path(__file__).resolve().parents[1]):
        return f"{remedy}; an upgrade would delete tables inside the package"
    nearest = next(each for each in (folder, *folder.parents) if os.path.exists(each))
    return (
        None if nearest.is_dir() and os.access(nearest, os.W_OK) else f"{nearest} cannot be written; {remedy}"
    )


def list_work(jobs: Sequence[Job], rank: Rank, refusal: str | None) -> None:
    """With a `refusal` of their folder, the tables' paths are given within whichever folder is chosen."""
    console = _console()
    for job in shard_jobs(jobs, rank.index, rank.count):
        counts = [len(Descent(job, task).likely_configs()) for task in job.tasks]
        tokens = " ".join(str(task.tokens) for task in job.tasks)
        path = Path("OUTPUT", *job.path.parts[-2:]) if refusal else job.path
        console.print(f"{job}\n  tokens: {tokens}\n  about {sum(counts)} candidates\n  table: {path}")
    if refusal:
        console.print(f"Before tuning: {refusal}.")


def _gain(result: Result) -> float | None:
    best_us = result.entry.median_us if result.entry else None
    return result.baseline_us / best_us if result.baseline_us and best_us else None


def _console() -> Console:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    if not console.is_terminal:
        console.width = 200
    return console


def _table(*headings: str) -> rich.table.Table:
    columns = (rich.table.Column(heading, justify="right") for heading in headings)
    return rich.table.Table(*columns, box=rich.box.SIMPLE_HEAD, show_edge=False)
