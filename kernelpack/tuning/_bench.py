"""The worker's side of tuning: it holds one shape's arrays, and gates and times configs on them."""

import copy
import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

import torch

from kernelpack._core.buckets import EVERY_COUNT
from kernelpack._core.compiler import Binary
from kernelpack._core.gpu import Gpu
from kernelpack._core.imports import import_modules
from kernelpack._core.registry import Call, Op, Shape, find_op
from kernelpack._runtime import direct
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import CompiledPlan, build_plan
from kernelpack._runtime.selection import Choice
from kernelpack._tables.schema import stored_config
from kernelpack.tuning._gate import Gate, with_rows
from kernelpack.tuning._samples import sample_call
from kernelpack.tuning._timing import Timing, cold_bytes, measure
from kernelpack.tuning._trials import Config, Trial

_GRAPH_US = 400.0  # A graph repeats short calls up to this, so that the cost of starting it fades.
_MAX_CALLS_PER_GRAPH = 32
_SPARE_TOKENS = 16384  # Up to this many are drawn, so that the calls of a graph route differently.
_ONCE = Timing(warmup_ms=0, duration_ms=0, min_repetitions=1, max_repetitions=1)

Runner: TypeAlias = Callable[[Call], Sequence[torch.Tensor]]


class Bench:
    def __init__(self, gpu: Gpu, device: str, modules: Sequence[str]) -> None:
        import_modules(modules)
        self._gpu = gpu
        self._device = torch.device(device)
        self._workload: Workload | None = None
        torch.set_grad_enabled(False)
        torch.set_float32_matmul_precision("highest")  # For the reference. Some containers start in TF32.
        torch.set_num_threads(1)  # The other cores are compiling.
        if self._device.type == "cuda":
            torch.cuda.set_device(self._device)
            torch.cuda.set_stream(torch.cuda.Stream())  # The default stream cannot be captured.

    def load(self, op_name: str, settings: Shape, counts: Sequence[int]) -> None:
        self._workload = None
        torch.cuda.empty_cache()
        torch.manual_seed(0)  # A new worker then times what the last one did.
        self._workload = Workload(find_op(op_name), settings, counts, self._gpu, self._device)

    def measure(
        self, tokens: int, configs: Sequence[Config], timing: Timing, hopeless_us: float
    ) -> list[Trial]:
        assert self._workload is not None
        trials = self._workload.measure(tokens, configs, timing, hopeless_us)
        if self._device.type == "cuda":
            torch.cuda.synchronize()  # After a trap this raises, which ends the worker.
        return trials


class Workload:
    def __init__(
        self, op: Op, settings: Shape, counts: Sequence[int], gpu: Gpu, device: torch.device
    ) -> None:
        self._op = op
        self._gpu = gpu
        self._binaries: dict[str, Binary] = {}  # By source.
        self._runners: dict[str, Runner] = {}  # By config.
        self._device = device
        self._on_gpu = device.type == "cuda"
        self._sample_tokens = max(*counts, min(max(counts) * _MAX_CALLS_PER_GRAPH, _SPARE_TOKENS))
        # The first is followed by copies that have their own weights.
        self._samples = [sample_call(op, settings, self._sample_tokens, device)]
        self._problem = describe(op, self._samples[0].tensors, self._samples[0].options)[0]
        self._gate = Gate(op, self._samples[0], counts)
        self._graph_calls: dict[int, list[Call]] = {}
        self._last_graph: torch.cuda.CUDAGraph | None = None  # Keeps the graphs' memory pool alive.

    def measure(
        self, tokens: int, configs: Sequence[Config], timing: Timing, hopeless_us: float
    ) -> list[Trial]:
        def call_count() -> int:
            return len(self._graph_calls[tokens]) if tokens in self._graph_calls else 1

        limit_us = hopeless_us * call_count() if tokens in self._graph_calls else math.inf
        trials = measure(configs, lambda config: self._setup(tokens, config), timing, self._on_gpu, limit_us)
        return [
            dataclasses.replace(trial, median_us=trial.median_us and round(trial.median_us / call_count(), 3))
            for trial in trials
        ]

    def _setup(self, tokens: int, fields: Config) -> Callable[[], object]:
        run = self._runner(fields)
        call = with_rows(self._op, self._samples[0], slice(tokens))
        # Else a kernel that wrote nothing could pass on what the last candidate left in that memory.
        direct.poison_allocations(True)
        try:
            self._gate.check(tokens, run(call))
        finally:
            direct.poison_allocations(False)
        if not self._on_gpu:
            return lambda: run(call)
        if tokens not in self._graph_calls:
            (once,) = measure([fields], lambda _: lambda: run(call), _ONCE, on_gpu=True)
            fitting = 2 ** int(math.log2(max(_GRAPH_US / (once.median_us or _GRAPH_US), 1)))
            self._graph_calls[tokens] = self._cold_calls(tokens, min(fitting, _MAX_CALLS_PER_GRAPH))
        return self._capture(self._graph_calls[tokens], run).replay

    def _runner(self, fields: Config) -> Runner:
        if repr(fields) not in self._runners:
            config = stored_config(self._op, fields)
            plan = build_plan(self._op, self._problem, config, self._gpu)
            sources = [launch.source for launch in plan.launches]
            for source, launch in zip(sources, plan.launches, strict=True):
                if source not in self._binaries:
                    self._binaries[source] = launch.compile(self._gpu)
            binaries = [self._binaries[source] for source in sources]
            compiled = CompiledPlan(plan, Choice(config, EVERY_COUNT, "tuning"), binaries)
            self._runners[repr(fields)] = direct.bind(self._op, compiled)
        return self._runners[repr(fields)]

    def _cold_calls(self, tokens: int, count: int) -> list[Call]:
        """Calls on different tokens, with as many copies of the weights as it takes to overflow L2."""
        first = self._samples[0]
        fixed = {operand.name for operand in self._op.inputs if operand.role == "fixed"}
        weights = {name: tensor for name, tensor in first.tensors.items() if name in fixed}
        weight_bytes = sum(tensor.nbytes for tensor in weights.values())
        copy_count = min(count, math.ceil(cold_bytes(self._device.index) / max(weight_bytes, 1)))
        while len(self._samples) < copy_count:
            self._samples.append(
                dataclasses.replace(first, tensors={**first.tensors, **copy.deepcopy(weights)})
            )
        starts = [index % (self._sample_tokens // tokens) * tokens for index in range(count)]
        return [
            with_rows(self._op, self._samples[index % copy_count], slice(start, start + tokens))
            for index, start in enumerate(starts)
        ]

    def _capture(self, calls: Sequence[Call], run: Runner) -> torch.cuda.CUDAGraph:
        """Without `torch.cuda.graph`, which collects garbage and empties the allocator each time."""
        graph = torch.cuda.CUDAGraph()
        graph.capture_begin(pool=self._last_graph.pool() if self._last_graph else None)
        try:
            outputs = [run(call) for call in calls]  # Held, so that each has its own memory.
        finally:
            graph.capture_end()
        del outputs
        self._last_graph = graph
        return graph
