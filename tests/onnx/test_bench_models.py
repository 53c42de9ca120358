"""The models of the benchmark's onnx suite, and its way of comparing them."""

import onnxruntime
import pytest

import kernelpack.onnx
from kernelpack._bench import decoder, onnx_models, onnx_timing
from kernelpack._bench.moe import Sizes
from kernelpack._bench.onnx_timing import Comparison
from kernelpack._core.gpu import find_gpu
from kernelpack._runtime.planner import compile_plan

SMALL = Sizes(hidden=128, intermediate=64, experts=4, top_k=2)


@pytest.fixture
def on_the_cpu(monkeypatch):
    def session(self, model, settings):
        return onnxruntime.InferenceSession(kernelpack.onnx.lower(model).SerializeToString())

    monkeypatch.setattr(Comparison, "session", session)
    monkeypatch.setattr(onnx_timing, "find_gpu", lambda: None)
    monkeypatch.setattr(onnx_timing, "compile_kernels", lambda *_: None)


def compared(model):
    feeds = {3: onnx_models.row_feeds(model, 3, "cpu", {})}
    (result,) = Comparison("case", model, feeds, most_runs=1).results()
    return result


@pytest.mark.parametrize(
    ("build", "nodes"),
    [
        (lambda: onnx_models.int4_mlp_model(128, 64), {"MLP": 4}),
        (lambda: onnx_models.moe_model(SMALL), {"Route": 1, "MoE": 1}),
        (lambda: onnx_models.norm_model(64), {"RMSNorm": 32}),
    ],
)
def test_both_contenders_are_timed_when_they_agree(build, nodes, on_the_cpu):
    model = build()
    assert kernelpack.onnx.fuse(model).report.counts == nodes
    result = compared(model)
    assert result.times_us.keys() == {"kernelpack", "ort"} and not result.left_out


def test_a_peer_that_disagrees_is_left_out(on_the_cpu):
    """The CPU provider reads prepacked experts as if they were plain."""
    model = onnx_models.int4_moe_model(SMALL, is_gpt_oss=True)
    assert kernelpack.onnx.fuse(model).report.counts == {"Route": 4, "MoE": 4}
    result = compared(model)
    assert result.times_us.keys() == {"kernelpack"} and "relative error" in result.left_out["ort"]


def test_only_the_kernels_of_the_timed_token_counts_are_compiled(monkeypatch):
    def noting(op, problem, tokens, gpu):
        asked.add(tokens)
        return compile_plan(op, problem, tokens, gpu)

    asked = set()
    monkeypatch.setattr("kernelpack.onnx._compile.compile_plan", noting)
    fused = kernelpack.onnx.fuse(onnx_models.norm_model(64)).model
    onnx_timing.compile_kernels(fused, [8, 64], find_gpu("h100"))
    assert asked == {5, 33}  # Where their buckets begin.


def test_the_builders_int4_graph_fuses_whole():
    report = kernelpack.onnx.fuse(decoder.decoder_model("int4")).report
    assert report.counts == {"RMSNorm": 1, "AddRMSNorm": 60, "Gemm": 61, "MLP": 30}
    assert report.weight_share == 1 and [each.pattern for each in report.left] == ["GatherBlockQuantized"]


@pytest.mark.gpu
@pytest.mark.parametrize("weight_type", decoder.WEIGHT_TYPES)
def test_the_builders_graph_matches_the_original_under_replay(weight_type, cuda_provider):
    model, feeds = decoder.decoder_model(weight_type), {1: decoder.decode_feeds(1, "cuda")}
    (result,) = Comparison("case", model, feeds, uses_graph=True, most_runs=4).results()
    assert not result.left_out
