"""One problem with its contenders, and how it is measured."""

import functools
import importlib.util
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import torch

from kernelpack._bench.hardware import Arithmetic, Ceilings
from kernelpack._bench.results import OURS, PEER_PACKAGES, Result, Selection
from kernelpack._bench.timing import capture, replay_us
from kernelpack._core.errors import describe_failure
from kernelpack._numerics.error import TOLERANCES, check_rows

Contender: TypeAlias = Callable[..., Any]
Inputs: TypeAlias = tuple[Any, ...]
# By the case's name: its type, its sizes and its token counts.
Shapes: TypeAlias = Mapping[str, tuple[torch.dtype, Sequence[object], Sequence[int]]]

_COARSEST_TYPES: Mapping[Arithmetic, str] = {
    "fp8": "float8_e4m3fn",
    "16-bit": "bfloat16",
    "float32": "float32",
}

_COLD_BYTES = 200e6  # Several times any GPU's L2 cache.
_MAX_INPUT_SETS = 48
_MIN_GRAPH_US = 400  # Long enough that starting the graph does not count.
_MAX_CALLS_PER_GRAPH = 96


@dataclass(frozen=True)
class Case:
    """A contender whose name ends in `-inplace` writes only to inputs that no other one reads."""

    name: str
    tokens: int
    input_sets: Sequence[Inputs]  # Used in turn, so that no call finds its data in the cache.
    reference: Contender  # In float32.
    contenders: Mapping[str, Contender]
    read_bytes: float
    written_bytes: float
    flops: float = 0.0
    arithmetic: Arithmetic = "16-bit"
    as_rows: Callable[[Any], torch.Tensor] = lambda output: output  # Makes an output comparable.

    def check(self, output: Any, expected: Any) -> None:
        check_rows(self.as_rows(output), self.as_rows(expected), TOLERANCES[_COARSEST_TYPES[self.arithmetic]])


def normal(*shape: int, like: torch.Tensor, deviation: float = 1.0) -> torch.Tensor:
    return like.new_empty(shape).normal_(std=deviation)


def cold_sets(make_inputs: Callable[[], Inputs], bytes_per_call: float) -> list[Inputs]:
    return [make_inputs() for _ in range(min(math.ceil(_COLD_BYTES / bytes_per_call), _MAX_INPUT_SETS))]


def selected_cases(make_case: Callable[..., Case], shapes: Shapes, selection: Selection) -> Iterator[Case]:
    for name, (dtype, sizes, token_counts) in shapes.items():
        for tokens in selection.wanted_tokens(name, token_counts):
            yield make_case(name, tokens, *sizes, torch.empty(0, dtype=dtype, device="cuda"), selection)


def compiled(function: Contender, selection: Selection) -> Contender:
    """For each shape anew, which is where torch.compile does best."""
    mode = "max-autotune-no-cudagraphs" if selection.tune_peers else None
    wrap = functools.cache(lambda: torch.compile(function, dynamic=False, fullgraph=True, mode=mode))
    return lambda *inputs: wrap()(*inputs)  # Importing the compiler takes seconds, so only a call does it.


@functools.cache
def peer_module(name: str) -> Any:
    """Imported by a contender's first call, so that a broken peer is only left out."""
    return importlib.import_module(name)


def is_installed(contender: str) -> bool:
    packages = PEER_PACKAGES.get(contender.partition("-")[0], (OURS,))
    return any(importlib.util.find_spec(package) for package in packages)


def entrants(contenders: Mapping[str, Contender], selection: Selection) -> dict[str, Contender]:
    return {
        name: call
        for name, call in contenders.items()
        if selection.wants_contender(name) and is_installed(name)
    }


def measure(suite: str, case: Case, selection: Selection, ceilings: Ceilings) -> Result:
    floor_us = ceilings.floor_us(case.read_bytes, case.written_bytes, case.flops, case.arithmetic)
    calls = min(_MIN_GRAPH_US / floor_us, _MAX_CALLS_PER_GRAPH)
    passes = math.ceil(calls / len(case.input_sets))
    expected = case.reference(*case.input_sets[0])
    graphs, peak_bytes, left_out = {}, {}, {}
    for name, call in entrants(case.contenders, selection).items():
        try:
            case.check(call(*case.input_sets[0]), expected)
            peak = _peak_bytes(call, case.input_sets[0])
            graph, outputs = capture(call, case.input_sets, passes)
            if not name.endswith("-inplace"):
                graph.replay()
                case.check(outputs[0], expected)
        except Exception as error:  # Whatever is wrong with one contender, the others still count.
            left_out[name] = describe_failure(error)
        else:
            graphs[name], peak_bytes[name] = graph, peak
    times_us = {name: us / (passes * len(case.input_sets)) for name, us in replay_us(graphs).items()}
    return Result(suite, case.name, case.tokens, times_us, left_out, floor_us, case.flops or None, peak_bytes)


def _peak_bytes(call: Contender, inputs: Inputs) -> int:
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    call(*inputs)
    return int(torch.cuda.max_memory_allocated() - before)
