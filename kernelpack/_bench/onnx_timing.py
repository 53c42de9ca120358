"""Runs a model in ONNX Runtime beside what `fuse` makes of it: first to compare, then on the host's clock."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import onnx
import onnxruntime
import torch
from torch import Tensor

import kernelpack.onnx
from kernelpack._bench.onnx_models import Feeds
from kernelpack._bench.results import OURS, Result
from kernelpack._bench.timing import interleaved_us
from kernelpack._core.buckets import default_bucket
from kernelpack._core.dtypes import dtype_name
from kernelpack._core.errors import describe_failure
from kernelpack._core.gpu import Gpu, find_gpu
from kernelpack._numerics.error import check_rows
from kernelpack.onnx._compile import find_demands, plans_for
from kernelpack.onnx._editing import editable
from kernelpack.onnx._schema import ONNX_TYPES

PEER = "ort"
_TOLERANCE = 0.03
_FEW_RUNS, _FEW_RUNS_FROM_TOKENS = 4, 8192


def bind(
    session: onnxruntime.InferenceSession, inputs: Mapping[str, Tensor], outputs: Sequence[Tensor]
) -> onnxruntime.IOBinding:
    """The tensors must be contiguous, and outlive the binding. Outputs that are left out are allocated."""

    def place(tensor: Tensor) -> tuple[object, ...]:
        element_type = ONNX_TYPES[dtype_name(tensor.dtype)]
        return tensor.device.type, tensor.device.index or 0, element_type, tensor.shape, tensor.data_ptr()

    binding = session.io_binding()
    for name, tensor in inputs.items():
        binding.bind_input(name, *place(tensor))
    for declared, tensor in zip(session.get_outputs(), outputs, strict=False):
        binding.bind_output(declared.name, *place(tensor))
    for declared in session.get_outputs()[len(outputs) :]:
        binding.bind_output(declared.name)
    return binding


def compile_kernels(model: onnx.ModelProto, token_counts: Iterable[int], gpu: Gpu) -> None:
    """All at once, where a run would compile one node's after another's."""
    wanted = set(map(default_bucket, token_counts))
    demands = [replace(each, buckets=each.buckets & wanted) for each in find_demands(editable(model))]
    plans_for([each for each in demands if each.buckets], gpu)


@dataclass(frozen=True)
class Comparison:
    name: str
    model: onnx.ModelProto
    feeds: Mapping[int, Feeds]  # By token count.
    uses_graph: bool = False
    most_runs: int = 16
    peers: Mapping[str, Mapping[str, str]] = field(default_factory=lambda: {PEER: {}})  # With their settings.

    def results(self) -> Iterator[Result]:
        """A run's time is divided among its results."""
        fused = kernelpack.onnx.fuse(self.model, reorder_weights=True).model
        compile_kernels(fused, self.feeds, find_gpu())
        sessions = {OURS: self.session(fused, {})}
        sessions |= {peer: self.session(self.model, settings) for peer, settings in self.peers.items()}
        # A graph goes on writing to the outputs that it was captured with.
        outputs = {
            (contender, tokens): {name: _unwritten(feeds, shape) for name, shape in feeds.results.items()}
            for contender in sessions
            for tokens, feeds in self.feeds.items()
        }
        if torch.cuda.is_initialized():
            torch.cuda.synchronize()
        for tokens, feeds in self.feeds.items():
            count = self.most_runs if tokens < _FEW_RUNS_FROM_TOKENS else min(self.most_runs, _FEW_RUNS)
            runs = {
                contender: self._batch(session, tokens, outputs[contender, tokens], count)
                for contender, session in sessions.items()
            }
            runs[OURS]()
            left_out = {}
            for peer in self.peers:
                try:
                    runs[peer]()
                    for name in feeds.results:
                        check_rows(outputs[OURS, tokens][name], outputs[peer, tokens][name], _TOLERANCE)
                except (RuntimeError, ValueError) as error:
                    left_out[peer] = describe_failure(error)
                    del runs[peer]
            times_us = interleaved_us(runs, repeats=1)
            each_us = {contender: us / (count * len(feeds.results)) for contender, us in times_us.items()}
            yield Result("onnx", self.name, tokens, each_us, left_out)

    def session(self, model: onnx.ModelProto, settings: Mapping[str, str]) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        for key, value in settings.items():
            options.add_session_config_entry(key, value)
        provider = "CUDAExecutionProvider", {"enable_cuda_graph": int(self.uses_graph)}
        return kernelpack.onnx.session(model, options, [provider])

    def _batch(
        self, session: onnxruntime.InferenceSession, tokens: int, results: Mapping[str, Tensor], count: int
    ) -> Callable[[], None]:
        """Only the last run waits for the GPU, since waiting can take longer than the kernels do."""
        outputs = {**results, **self.feeds[tokens].in_place}
        in_order = [outputs[each.name] for each in session.get_outputs()]
        binding = bind(session, self.feeds[tokens].inputs, in_order)
        queued, last = onnxruntime.RunOptions(), onnxruntime.RunOptions()
        queued.add_run_config_entry("disable_synchronize_execution_providers", "1")
        for options in (queued, last) if self.uses_graph else ():
            options.add_run_config_entry("gpu_graph_id", str(tokens))

        def run_all() -> None:
            for options in [queued] * (count - 1) + [last]:
                session.run_with_iobinding(binding, options)

        return run_all


def _unwritten(feeds: Feeds, shape: Sequence[int]) -> Tensor:
    """Random, so that an output which nobody writes fails the comparison."""
    return torch.randn(shape, dtype=torch.float16, device=next(iter(feeds.inputs.values())).device)
