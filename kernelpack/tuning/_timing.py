"""Sets candidates up and times them in turns, with CUDA events or else the wall clock."""

import functools
import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import torch

from kernelpack.tuning._trials import Config, Trial, invalid

_HEAD_START_CYCLES = 200_000  # The GPU idles this long before each turn, while the host queues it.

Setup: TypeAlias = Callable[[Config], Callable[[], object]]


@dataclass(frozen=True)
class Timing:
    warmup_ms: float
    duration_ms: float
    min_repetitions: int
    max_repetitions: int
    clear_l2: bool = True

    def __post_init__(self) -> None:
        for name in ("warmup_ms", "duration_ms"):
            if not 0 <= getattr(self, name) < math.inf:
                raise ValueError(f"{name} is {getattr(self, name)}; it must be finite, and 0 or more")
        if not 1 <= self.min_repetitions <= self.max_repetitions:
            raise ValueError(
                f"min_repetitions is {self.min_repetitions}; "
                f"it must be from 1 to max_repetitions, {self.max_repetitions}"
            )


@dataclass
class _Contender:
    config: Config
    call: Callable[[], object] = lambda: None
    times_us: list[float] = field(default_factory=list)
    failure: Trial | None = None

    def run(self) -> None:
        try:
            if self.failure is None:
                self.call()
        except Exception as error:
            self.failure = invalid(self.config, error)

    def trial(self) -> Trial:
        return self.failure or Trial(
            self.config, "measured", statistics.median(self.times_us), len(self.times_us)
        )


def measure(
    configs: Sequence[Config], setup: Setup, timing: Timing, on_gpu: bool, hopeless_us: float = math.inf
) -> list[Trial]:
    """One trial for each config. If the first two timings are above `hopeless_us`, they are the only ones."""
    contenders = [_Contender(config) for config in configs]
    for contender in contenders:
        try:
            contender.call = setup(dict(contender.config))
        except Exception as error:
            contender.failure = invalid(contender.config, error)
    ready = [contender for contender in contenders if contender.failure is None]
    try:
        if ready:
            _time_in_turns(ready, timing, on_gpu, hopeless_us)
    except RuntimeError as error:  # A kernel's fault shows only when the host waits.
        for contender in ready:
            contender.failure = invalid(contender.config, error)
    return [contender.trial() for contender in contenders]


def _time_in_turns(contenders: list[_Contender], timing: Timing, on_gpu: bool, hopeless_us: float) -> None:
    for contender in contenders:
        end = time.perf_counter() + timing.warmup_ms / 1e3
        contender.run()
        while time.perf_counter() < end and contender.failure is None:
            contender.run()
            if on_gpu:
                torch.cuda.synchronize()
    sample = functools.partial(_sample_gpu, clear_l2=timing.clear_l2) if on_gpu else _sample_host
    first_count = min(2, timing.min_repetitions)  # A single timing may have met a hiccup of the host.
    sample(contenders * first_count)
    first_times_us = [min(contender.times_us) for contender in contenders]
    if min(first_times_us) <= hopeless_us:
        fitting = int(timing.duration_ms * 1e3 / max(*first_times_us, 1e-3))
        sample(contenders * (min(max(fitting, timing.min_repetitions), timing.max_repetitions) - first_count))


def _sample_host(turns: list[_Contender]) -> None:
    for contender in turns:
        start = time.perf_counter()
        contender.run()
        contender.times_us.append((time.perf_counter() - start) * 1e6)


def _sample_gpu(turns: list[_Contender], clear_l2: bool) -> None:
    """Queues every turn before it waits, which keeps the host's launch time out."""
    events = [[torch.cuda.Event(enable_timing=True) for _ in range(2)] for _ in turns]
    for contender, (start, end) in zip(turns, events, strict=True):
        torch.cuda._sleep(_HEAD_START_CYCLES)
        if clear_l2:
            # By reading, since lines left dirty would be written back at the contender's cost.
            _larger_than_l2(torch.cuda.current_device()).sum()
        start.record()
        contender.run()
        end.record()
    torch.cuda.synchronize()
    for contender, (start, end) in zip(turns, events, strict=True):
        contender.times_us.append(start.elapsed_time(end) * 1e3)


def cold_bytes(device_index: int) -> int:
    """How much has to be read before L2 holds nothing from earlier."""
    return 3 * int(torch.cuda.get_device_properties(device_index).L2_cache_size)


@functools.cache
def _larger_than_l2(device_index: int) -> torch.Tensor:
    return torch.zeros(cold_bytes(device_index) // 4, dtype=torch.float32, device=f"cuda:{device_index}")
