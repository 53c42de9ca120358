"""The onnx suite: a model of ONNX Runtime's own nodes beside what `fuse` makes of it, on the host's clock."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import onnx
import onnxruntime
import torch
from onnx import helper
from torch import Tensor

import kernelpack.onnx
from kernelpack._bench.decoder import SMOLLM2_135M, decoder_model
from kernelpack._bench.moe import MODELS, Layer, Sizes
from kernelpack._bench.results import OURS, Result, Selection, describe_failure
from kernelpack._bench.timing import interleaved_us
from kernelpack._core.dtypes import dtype_name
from kernelpack._numerics.error import check_rows
from kernelpack.onnx._schema import ONNX_TYPES

_PEER = "ort"
_MOE_TOKENS = (1, 8, 64, 512, 4096, 16384)
_NORM_ROWS = {4096: (1, 4096, 16384), 1024: (4096, 65536)}  # By width.
_NORMS_PER_RUN = 32  # Each on its own input, so that neither the cache nor a run's fixed cost decides.
_DECODER_TOKENS = (1, 128, 1024)
_TOLERANCE = 0.03

Feeds = tuple[Mapping[str, Tensor], Sequence[torch.Size]]  # The inputs, and the shapes of the outputs.


def results(selection: Selection) -> Iterator[Result]:
    if "CUDAExecutionProvider" not in onnxruntime.get_available_providers():
        raise ImportError("it needs onnxruntime-gpu")
    for name, sizes in MODELS.items():
        if token_counts := selection.wanted_tokens(f"moe-{name}", _MOE_TOKENS):
            yield from _moe_results(f"moe-{name}", sizes, token_counts)
    for width, row_counts in _NORM_ROWS.items():
        if token_counts := selection.wanted_tokens(f"rms_norm-{width}", row_counts):
            yield from _norm_results(f"rms_norm-{width}", width, token_counts)
    yield from _decoder_results(selection)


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


def _random(*shape: int) -> Tensor:
    return torch.randn(shape, dtype=torch.float16, device="cuda")


def _model(nodes: Sequence[onnx.NodeProto], shapes: Mapping[str, Sequence[int | str]]) -> onnx.ModelProto:
    """Weights are inputs too, so they never leave the GPU. An output is like its node's first input."""
    declare = partial(helper.make_tensor_value_info, elem_type=onnx.TensorProto.FLOAT16)
    inputs = [declare(name, shape=shape) for name, shape in shapes.items()]
    outputs = [declare(node.output[0], shape=shapes[node.input[0]]) for node in nodes]
    opsets = [helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(
        helper.make_graph(nodes, "bench", inputs, outputs), opset_imports=opsets, ir_version=11
    )


def moe_model(sizes: Sizes) -> onnx.ModelProto:
    hidden, intermediate, experts, top_k = sizes
    node = helper.make_node(
        "MoE",
        ["x", "logits", "w1", "", "w2"],
        ["y"],
        domain="com.microsoft",
        k=top_k,
        normalize_routing_weights=1,
        activation_type="swiglu",
        swiglu_fusion=1,
    )
    weights = {"w1": [experts, 2 * intermediate, hidden], "w2": [experts, hidden, intermediate]}
    return _model([node], {"x": ["tokens", hidden], "logits": ["tokens", experts], **weights})


def _moe_results(name: str, sizes: Sizes, token_counts: Sequence[int]) -> Iterator[Result]:
    layer = Layer.random(sizes, _random(0))

    def feeds(tokens: int) -> Feeds:
        # No two logits of a row are equal, since the two may break ties differently.
        ranks = torch.rand(tokens, sizes.experts, device="cuda").argsort(-1)
        x, logits = _random(tokens, sizes.hidden), (ranks / 32).half()
        return {"x": x, "logits": logits, "w1": layer.w1, "w2": layer.w2}, [x.shape]

    return _compare(name, moe_model(sizes), {tokens: feeds(tokens) for tokens in token_counts})


def norm_model(width: int) -> onnx.ModelProto:
    names = [f"x{index}" for index in range(_NORMS_PER_RUN)]
    nodes = [helper.make_node("RMSNormalization", [x, "weight"], [f"{x}_norm"]) for x in names]
    return _model(nodes, {**dict.fromkeys(names, ("tokens", width)), "weight": [width]})


def _norm_results(name: str, width: int, token_counts: Sequence[int]) -> Iterator[Result]:
    def feeds(tokens: int) -> Feeds:
        rows = {f"x{index}": _random(tokens, width) for index in range(_NORMS_PER_RUN)}
        return rows | {"weight": _random(width)}, [x.shape for x in rows.values()]

    return _compare(name, norm_model(width), {tokens: feeds(tokens) for tokens in token_counts})


def _decoder_results(selection: Selection) -> Iterator[Result]:
    model, vocabulary = None, SMOLLM2_135M.vocabulary
    for name, uses_graph in (("smollm2-135m", False), ("smollm2-135m-graph", True)):
        feeds: dict[int, Feeds] = {
            tokens: (
                {"input_ids": torch.randint(vocabulary, (1, tokens), device="cuda")},
                [torch.Size((1, tokens, vocabulary))],
            )
            for tokens in selection.wanted_tokens(name, _DECODER_TOKENS)
        }
        if feeds:
            model = model or decoder_model()
            yield from _compare(name, model, feeds, uses_graph, most_runs=4)


def _batch(
    session: onnxruntime.InferenceSession, binding: onnxruntime.IOBinding, runs: int, graph_id: int | None
) -> Callable[[], None]:
    """Only the last run waits for the GPU, since waiting can take longer than the kernels do."""
    queued, last = onnxruntime.RunOptions(), onnxruntime.RunOptions()
    queued.add_run_config_entry("disable_synchronize_execution_providers", "1")
    for options in (queued, last) if graph_id is not None else ():
        options.add_run_config_entry("gpu_graph_id", str(graph_id))

    def run_all() -> None:
        for options in [queued] * (runs - 1) + [last]:
            session.run_with_iobinding(binding, options)

    return run_all


def _compare(
    name: str,
    model: onnx.ModelProto,
    feeds: Mapping[int, Feeds],
    uses_graph: bool = False,
    most_runs: int = 16,
) -> Iterator[Result]:
    """A run's time is divided among its outputs."""
    providers = [("CUDAExecutionProvider", {"enable_cuda_graph": int(uses_graph)})]
    sessions = {
        OURS: kernelpack.onnx.session(kernelpack.onnx.fuse(model).model, providers=providers),
        _PEER: kernelpack.onnx.session(model, providers=providers),
    }
    outputs = {
        (contender, tokens): [_random(*shape) for shape in shapes]
        for contender in sessions
        for tokens, (_, shapes) in feeds.items()
    }
    torch.cuda.synchronize()

    def runner(contender: str, tokens: int, runs: int) -> Callable[[], None]:
        binding = bind(sessions[contender], feeds[tokens][0], outputs[contender, tokens])
        return _batch(sessions[contender], binding, runs, tokens if uses_graph else None)

    if not uses_graph:
        with ThreadPoolExecutor() as pool:  # Compiles the kernels of all token counts at once.
            list(pool.map(lambda tokens: runner(OURS, tokens, 1)(), feeds))
    for tokens, (_, shapes) in feeds.items():
        batch_runs = most_runs if tokens < 8192 else 4
        runs, left_out = {contender: runner(contender, tokens, batch_runs) for contender in sessions}, {}
        runs[OURS]()
        try:
            runs[_PEER]()
            for ours, theirs in zip(outputs[OURS, tokens], outputs[_PEER, tokens], strict=True):
                check_rows(ours, theirs, _TOLERANCE)
        except (RuntimeError, ValueError) as error:
            left_out[_PEER] = describe_failure(error)
            del runs[_PEER]
        count = batch_runs * len(shapes)
        times_us = {contender: us / count for contender, us in interleaved_us(runs, repeats=1).items()}
        yield Result("onnx", name, tokens, times_us, left_out)
