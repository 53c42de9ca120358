"""Times contenders. They take turns, so that drifting clocks and heat treat all alike."""

import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import torch

Contender = TypeVar("Contender")

_ROUNDS = 7
_MAX_REST_SECONDS = 0.01


def interleaved_us(calls: Mapping[str, Callable[[], object]], repeats: int = 10) -> dict[str, float]:
    """The median time on the host's clock of each call. Work that a call leaves queued does not count."""

    def sample_us(call: Callable[[], object]) -> float:
        call()
        if torch.cuda.is_initialized():
            torch.cuda.synchronize()
        start = time.perf_counter()
        for _ in range(repeats):
            call()
        return (time.perf_counter() - start) * 1e6 / repeats

    return _medians(calls, sample_us)


def capture(
    call: Callable[..., Any], input_sets: Sequence[tuple[Any, ...]], passes: int
) -> tuple[torch.cuda.CUDAGraph, list[Any]]:
    """A graph that goes through the input sets `passes` times, and the last output for each set."""
    graph = torch.cuda.CUDAGraph()
    outputs: list[Any] = [None] * len(input_sets)
    with torch.cuda.graph(graph):
        for _ in range(passes):
            for index, inputs in enumerate(input_sets):
                outputs[index] = call(*inputs)
    return graph, outputs


def replay_us(graphs: Mapping[str, torch.cuda.CUDAGraph]) -> dict[str, float]:
    """The median time on the GPU's clock of one replay of each graph."""

    def sample_us(graph: torch.cuda.CUDAGraph) -> float:
        before, after = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        graph.replay()  # The GPU is then still busy while the host submits the timed replay.
        before.record()
        graph.replay()
        after.record()
        after.synchronize()
        seconds = float(before.elapsed_time(after)) / 1e3
        # Keeps one contender's power draw from slowing the next.
        time.sleep(min(4 * seconds, _MAX_REST_SECONDS))
        return seconds * 1e6

    return _medians(graphs, sample_us)


def _medians(contenders: Mapping[str, Contender], sample: Callable[[Contender], float]) -> dict[str, float]:
    samples: dict[str, list[float]] = {name: [] for name in contenders}
    order = list(contenders)
    for _ in range(_ROUNDS):
        for name in order:
            samples[name].append(sample(contenders[name]))
        order = order[1:] + order[:1]
    return {name: statistics.median(values) for name, values in samples.items()}
