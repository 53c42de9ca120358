"""The search within one bucket: coordinate descent from the heuristic's config, then a runoff."""

import math
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from pydantic_core import to_jsonable_python

from kernelpack._core.errors import ConfigError
from kernelpack._tables.fingerprints import digest, toolchain
from kernelpack._tables.schema import Entry, stored_config
from kernelpack.tuning._compile_pool import Compiled
from kernelpack.tuning._jobs import Job, Task
from kernelpack.tuning._search import Search
from kernelpack.tuning._timing import Timing
from kernelpack.tuning._trials import Config, Trial, TrialLog, invalid

_SEARCH_TIMING = Timing(warmup_ms=0, duration_ms=1, min_repetitions=3, max_repetitions=5)
_RUNOFF_TIMING = Timing(warmup_ms=0, duration_ms=3, min_repetitions=7, max_repetitions=15)
_HOPELESS_RATIO = 1.15  # A config this much above the best time is not timed further.
_NOISE_RATIO = 1.015  # A rival has to beat the heuristic by more than this.

Kernels: TypeAlias = Sequence[Future[Compiled]]
# Takes the configs, the timing and the hopeless time.
Measure: TypeAlias = Callable[[Sequence[Config], Timing, float], list[Trial]]


@dataclass(frozen=True)
class Result:
    task: Task
    trials: Sequence[Trial]  # The first is of the heuristic's config, or of the stored one.
    baseline_us: float | None
    entry: Entry | None  # None if no config passed.


class Descent:
    def __init__(self, job: Job, task: Task) -> None:
        self.job = job
        self.task = task
        current = job.fingerprints
        arguments = (current.problem, task.tokens, current.gpu)
        self._rounds = job.op.space(*arguments) if task.stored is None else []
        self._baseline = self._changed({}, task.stored or dict(job.op.heuristic(*arguments)))

    def likely_configs(self) -> list[Config]:
        """Those that are tried if nothing beats the heuristic. They have most of the search's kernels."""
        changed = (self._changed(self._baseline, change) for changes in self._rounds for change in changes)
        return list({repr(config): config for config in (self._baseline, *changed)}.values())

    def steps(
        self, compile_config: Callable[[Config], Kernels | ValueError], measure: Measure, log_folder: Path
    ) -> Generator[Kernels, None, Result]:
        """Yields the kernels that have to be compiled before it can go on."""
        search = Search(self._open_log(log_folder, compile_config) if self.task.stored is None else None)
        for changes in ([{}], *self._rounds):
            ranking = search.ranking()
            best = ranking[0].config if ranking else self._baseline
            configs = [self._changed(best, change) for change in changes]
            for config, kernels in [(config, compile_config(config)) for config in configs]:
                if not search.needs(config):
                    continue
                if isinstance(kernels, ValueError):
                    search.record(invalid(config, kernels))
                    continue
                yield kernels
                if reason := _objection(kernels, compile_config(self._baseline)):
                    search.record(invalid(config, reason))
                else:
                    best_us = next((trial.median_us for trial in search.ranking()), None) or math.inf
                    search.record(*measure([config], _SEARCH_TIMING, best_us * _HOPELESS_RATIO))
        finalists = search.runoff(lambda configs: measure(configs, _RUNOFF_TIMING, math.inf), self._baseline)
        return self._result(search, finalists)

    def _changed(self, config: Config, change: Mapping[str, Any]) -> Config:
        """With defaults filled in, so that equal configs look equal."""
        fields: Config = config | to_jsonable_python(change)
        try:
            return stored_config(self.job.op, fields).model_dump(mode="json")
        except ConfigError:
            return fields  # Planning it will fail, and record why.

    def _result(self, search: Search, finalists: list[Trial]) -> Result:
        baseline = next((trial for trial in finalists if trial.config == self._baseline), None)
        baseline_us = baseline.median_us if baseline else None
        if not finalists:
            return Result(self.task, search.trials, None, None)
        winner = finalists[0]
        if baseline and (baseline_us or 0) <= (winner.median_us or 0) * _NOISE_RATIO:
            winner = baseline
        current = self.job.fingerprints
        entry = Entry(
            min_tokens=self.task.bucket.first,
            max_tokens=self.task.bucket.last,
            config=winner.config,
            median_us=winner.median_us,
            samples=winner.samples,
            compile_key=current.compile_key(current.plan(winner.config), toolchain()),
        )
        return Result(self.task, search.trials, baseline_us, entry)

    def _open_log(self, folder: Path, compile_config: Callable[[Config], Kernels | ValueError]) -> TrialLog:
        current = self.job.fingerprints
        valid = [
            config for config in self.likely_configs() if not isinstance(compile_config(config), ValueError)
        ]
        identity = {
            "name": self.job.op.name,
            "shape": dict(self.job.settings) | {"tokens": self.task.tokens},
            "GPU": current.gpu.name,
            "search_space": digest([self._baseline, self._rounds]),
            "source": digest([toolchain(), current.source_hash(map(current.plan, valid))]),
        }
        # With the identity in its name, an outdated log is passed over rather than refused.
        return TrialLog(
            folder / self.job.path.stem / f"{self.task.tokens}-{digest(identity)}.jsonl", identity
        )


def _objection(kernels: Kernels, baseline: Kernels | ValueError) -> str | None:
    """A spill is forgiven in the baseline's own kernels, since a rival may have no way around them."""
    for kernel in kernels:
        spill_bytes, failure = kernel.result()
        if failure:
            return failure
        if spill_bytes and (isinstance(baseline, ValueError) or kernel not in baseline):
            return f"ConfigError: a kernel spills {spill_bytes} bytes of registers"
    return None
