"""The record of one search: which configs were tried, how they rank, and the runoff that decides."""

import dataclasses
from collections.abc import Callable, Iterable, Sequence

from kernelpack.tuning._trials import Config, Trial, TrialLog, canonical


class Search:
    def __init__(self, log: TrialLog | None) -> None:
        self.trials: list[Trial] = []
        self._log = log
        self._by_config: dict[str, Trial] = {}
        earlier = log.earlier_trials if log else []
        self._resumable = {
            canonical(trial.config): trial
            for trial in earlier
            if trial.state == "measured" and not trial.runoff
        }

    def needs(self, config: Config) -> bool:
        """Whether this config is still to be measured. One that the log has measured joins the trials."""
        key = canonical(config)
        if key in self._resumable:
            self._by_config[key] = dataclasses.replace(self._resumable.pop(key), config=config)
            self.trials.append(self._by_config[key])
        return key not in self._by_config

    def record(self, trial: Trial) -> None:
        self._by_config.setdefault(canonical(trial.config), trial)
        self.trials.append(trial)
        if self._log:
            self._log.append(trial)

    def ranking(self) -> list[Trial]:
        return _fastest_first(self._by_config.values())

    def runoff(
        self, measure: Callable[[Sequence[Config]], list[Trial]], baseline: Config | None = None
    ) -> list[Trial]:
        """Measures the best two and the baseline together, and ranks those that pass again."""
        waiting = [trial.config for trial in self.ranking()]
        while waiting:
            finalists = [config for place, config in enumerate(waiting) if place < 2 or config == baseline]
            trials = [dataclasses.replace(trial, runoff=True) for trial in measure(finalists)]
            for trial in trials:
                self.record(trial)
            if passed := _fastest_first(trials):
                return passed
            waiting = [config for config in waiting if config not in finalists]
        return []


def _fastest_first(trials: Iterable[Trial]) -> list[Trial]:
    measured = (trial for trial in trials if trial.state == "measured")
    return sorted(measured, key=lambda trial: trial.median_us or 0.0)
