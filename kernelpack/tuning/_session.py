"""Runs jobs: a pool compiles ahead while one worker process gates and times."""

import functools
import math
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import dataclass, field
from pathlib import Path

from kernelpack._tables.merge import merge_entries
from kernelpack.tuning._child import Child, ChildError
from kernelpack.tuning._compile_pool import CompilePool
from kernelpack.tuning._descent import Descent, Kernels, Result
from kernelpack.tuning._jobs import Job
from kernelpack.tuning._timing import Timing
from kernelpack.tuning._trials import Config, Trial, invalid

_LOAD_TIMEOUT_S = 600.0


@dataclass
class JobReport:
    job: Job
    results: list[Result] = field(default_factory=list)  # Of the buckets that were finished.
    failure: str | None = None  # Why the shape could not be set up.
    seconds: float = 0.0
    waiting_seconds: float = 0.0  # The part in which the GPU had nothing compiled to run.

    @property
    def failed(self) -> bool:
        return self.failure is not None or any(result.entry is None for result in self.results)


class Worker:
    """Measures in a child process, which a candidate that traps or hangs takes with it."""

    def __init__(self, make_bench: Callable[[], object], timeout_s: float, uses_cuda: bool) -> None:
        self.child = Child(make_bench, uses_cuda)
        self._timeout_s = timeout_s
        self._loaded: Job | None = None

    def measure(
        self, job: Job, tokens: int, configs: Sequence[Config], timing: Timing, hopeless_us: float
    ) -> list[Trial]:
        if self._loaded is not job:
            self._loaded = None
            counts = [task.tokens for task in job.tasks]
            self.child.call("load", job.op.name, dict(job.settings), counts, timeout_s=_LOAD_TIMEOUT_S)
            self._loaded = job
        try:
            timeout_s = self._timeout_s * len(configs)
            return list(self.child.call("measure", tokens, configs, timing, hopeless_us, timeout_s=timeout_s))
        except ChildError as error:
            self._loaded = None
            if len(configs) == 1:
                return [invalid(configs[0], f"it trapped or hung: {error}")]
        # Only alone does the culprit show.
        return [trial for each in configs for trial in self.measure(job, tokens, [each], timing, hopeless_us)]


@dataclass
class Session:
    jobs: Sequence[Job]
    worker: Worker
    process_count: int
    log_folder: Path
    deadline: float = math.inf  # On time.monotonic().
    on_bucket: Callable[[], None] = lambda: None
    on_job: Callable[[JobReport], None] = lambda report: None

    def run(self) -> list[JobReport]:
        self._pool = CompilePool(self.jobs[0].fingerprints.gpu, self.process_count)
        self._kernels: dict[tuple[int, str], Kernels | ValueError] = {}
        self._unseen = deque((index, task) for index, job in enumerate(self.jobs) for task in job.tasks)
        reports = [JobReport(job) for job in self.jobs]
        try:
            self.worker.child.start()
            for index, report in enumerate(reports):
                if time.monotonic() < self.deadline:
                    self._run_job(index, report)
                    self.on_job(report)
        finally:
            self.worker.child.stop()
            self._pool.close()
        return reports

    def _run_job(self, index: int, report: JobReport) -> None:
        started = time.monotonic()
        try:
            self._search_buckets(index, report)
        except ChildError as error:
            report.failure = str(error)
        finally:
            if entries := [result.entry for result in report.results if result.entry]:
                merge_entries(report.job.path, report.job.fingerprints, entries)
            report.results.sort(key=lambda result: result.task.tokens)
            report.seconds = time.monotonic() - started

    def _search_buckets(self, index: int, report: JobReport) -> None:
        """Advances whichever bucket has its kernels, so that one slow compile does not idle the GPU."""
        job, compile_config = report.job, functools.partial(self._compile, index)
        awaited: dict[Generator[Kernels, None, Result], Kernels] = {}
        for task in job.tasks:
            measure = functools.partial(self.worker.measure, job, task.tokens)
            awaited[Descent(job, task).steps(compile_config, measure, self.log_folder)] = ()
        while awaited and time.monotonic() < self.deadline:
            planned_ahead = self._compile_ahead(index)
            pending = {
                steps: [each for each in kernels if not each.done()] for steps, kernels in awaited.items()
            }
            ready = next((steps for steps, kernels in pending.items() if not kernels), None)
            if ready is None:
                started = time.monotonic()
                compiling = {each for kernels in pending.values() for each in kernels}
                wait(compiling, 0 if planned_ahead else 0.1, FIRST_COMPLETED)
                report.waiting_seconds += time.monotonic() - started
                continue
            try:
                awaited[ready] = next(ready)
            except StopIteration as finished:
                del awaited[ready]
                report.results.append(finished.value)
                self.on_bucket()

    def _compile_ahead(self, current_index: int) -> bool:
        """One bucket at a time, since planning keeps this process from feeding the GPU."""
        while self._unseen and self._unseen[0][0] < current_index:
            self._unseen.popleft()
        if not self._unseen or not self._pool.wants_work:
            return False
        index, task = self._unseen.popleft()
        for config in Descent(self.jobs[index], task).likely_configs():
            self._compile(index, config)
        return True

    def _compile(self, index: int, config: Config) -> Kernels | ValueError:
        key = (index, repr(config))
        if key not in self._kernels:
            try:
                launches = self.jobs[index].fingerprints.plan(config).launches
                self._kernels[key] = [self._pool.submit(launch, priority=index) for launch in launches]
            except ValueError as error:
                self._kernels[key] = error
        return self._kernels[key]
