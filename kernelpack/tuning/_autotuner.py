"""A tuner for anything that can be set up from a dict and called."""

import math
import os
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from kernelpack._core.paths import user_path
from kernelpack._tables.fingerprints import digest
from kernelpack.tuning._search import Search
from kernelpack.tuning._timing import Setup, Timing, measure
from kernelpack.tuning._trials import Config, Trial, TrialLog, canonical


@dataclass(frozen=True)
class Outcome:
    best: Config | None  # None if no config passed.
    trials: list[Trial]


class Autotuner:
    """Finds the fastest of `configs` that passes its check.

    Each trial is appended to the JSONL file `log`, from which a later run resumes. `source` (the code under
    test, or its version) and `shape` keep a log from being taken for another problem's. Once `budget_s`
    has passed, no further config is started.
    """

    def __init__(
        self,
        name: str,
        configs: Iterable[Mapping[str, Any]],
        log: str | os.PathLike[str] | None = None,
        *,
        warmup_ms: float = 10.0,
        duration_ms: float = 50.0,
        min_repetitions: int = 5,
        max_repetitions: int = 200,
        clear_l2: bool = True,
        budget_s: float | None = None,
        source: str = "",
        shape: object = None,
    ) -> None:
        self._configs = []
        for index, config in enumerate(configs):
            if not isinstance(config, Mapping):
                raise TypeError(f"configs[{index}] is a {type(config).__name__}; it must be a dict")
            self._configs.append(dict(config))
        if budget_s is not None and not budget_s >= 0:
            raise ValueError(f"budget_s is {budget_s}; it must be 0 or more, or None")
        self._log_path = None if log is None else user_path(log)
        self._timing = Timing(warmup_ms, duration_ms, min_repetitions, max_repetitions, clear_l2)
        self._budget_s = math.inf if budget_s is None else budget_s
        space = digest(sorted({canonical(config) for config in self._configs}))
        self._identity = {"name": name, "search_space": space, "source": digest(source), "shape": shape}

    def run(self, setup: Setup) -> Outcome:
        """`setup(config)` checks that config's result and returns a callable to time, or raises."""
        on_gpu = torch.cuda.is_available()
        identity = self._identity | {"GPU": torch.cuda.get_device_name() if on_gpu else None}
        search = Search(TrialLog(self._log_path, identity) if self._log_path else None)
        deadline = time.monotonic() + self._budget_s

        def measure_together(configs: Sequence[Config]) -> list[Trial]:
            return measure(configs, setup, self._timing, on_gpu)

        for config in self._configs:
            # There is no answer without one measurement, so the budget counts only from then on.
            if search.needs(config) and (time.monotonic() < deadline or not search.ranking()):
                search.record(*measure_together([config]))
        ranking = search.ranking()
        if len(ranking) > 1:
            ranking = search.runoff(measure_together)
        return Outcome(ranking[0].config if ranking else None, search.trials)
