"""Our nodes on the real CUDA provider."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import torch
from onnx import helper

import kernelpack
import kernelpack.onnx
from kernelpack._bench.onnx_timing import bind
from kernelpack._core.gpu import find_gpu
from kernelpack.onnx._compile import compile_model
from kernelpack.onnx._schema import DOMAIN
from tests.support import ort
from tests.support.accuracy import assert_same_bits
from tests.support.ort import CASES, DEFAULT_CASES, make_model, run, start

pytestmark = [pytest.mark.gpu, pytest.mark.usefixtures("cuda_provider")]


def poisoned_like(tensor):
    return torch.full_like(tensor, torch.nan if tensor.is_floating_point() else -7)


def assert_runs_like(session, inputs, expected):
    expected = ort.as_tuple(expected)
    outputs = list(map(poisoned_like, expected))
    run(session, inputs, outputs)
    for found, wanted in zip(outputs, expected, strict=True):
        assert_same_bits(found, wanted)


@pytest.mark.parametrize(
    ("name", "dtype"),
    [(name, torch.float16) for name in CASES]
    + [(name, dtype) for name in DEFAULT_CASES for dtype in (torch.bfloat16, torch.float32)],
)
def test_a_node_equals_the_python_call_bit_for_bit(name, dtype, tf32):
    case = CASES[name]
    session = start(case.model(case.inputs(dtype)), "cuda")
    for leading in [(2, 3), (3, 100)] if dtype == torch.float16 else [(2, 3)]:
        inputs = case.inputs(dtype, leading, "cuda")
        assert_runs_like(session, inputs, case.python(**inputs))


def test_tf32_can_be_turned_off():
    inputs = CASES["gemm"].inputs(torch.float32, device="cuda")
    assert_runs_like(
        start(ort.node_model("Gemm", inputs, allow_tf32=0), "cuda"), inputs, kernelpack.gemm(**inputs)
    )


@pytest.mark.parametrize("is_compiled", [False, True])
def test_the_providers_use_tf32_is_followed(is_compiled):
    inputs = CASES["gemm"].inputs(torch.float32, (300,), "cuda")
    model = ort.with_fixed_sizes(CASES["gemm"].model(inputs), inputs)
    model = kernelpack.onnx.compile(model) if is_compiled else model
    exact = inputs["a"].double() @ inputs["b"].double()
    errors = []
    for use_tf32 in (0, 1):
        out = poisoned_like(exact.float())
        run(start(model, "cuda", use_tf32=use_tf32), inputs, [out])
        errors.append(float((out - exact).abs().max()))
    assert errors[0] < 1e-4 < errors[1] < 2e-2


def test_the_general_node_equals_moe_align():
    ids = torch.randint(4, (9, 2), dtype=torch.int32, device="cuda")
    assert_runs_like(start(ort.align_model(ids), "cuda"), {"topk_ids": ids}, kernelpack.moe_align(ids, 4, 4))


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_two_chained_nodes_without_optional_inputs(dtype):
    nodes = [
        helper.make_node("RMSNorm", ["x", ""], ["normed"], domain=DOMAIN),
        helper.make_node("SiluAndMul", ["normed"], ["y"], domain=DOMAIN),
    ]
    inputs = CASES["rms_norm"].inputs(dtype, device="cuda")
    session = start(make_model(nodes, inputs, ["y"]), "cuda")
    assert session.get_outputs()[0].shape == ["batch", "sequence", 128]
    assert_runs_like(session, inputs, kernelpack.silu_and_mul(kernelpack.rms_norm(**inputs)))


@pytest.fixture(scope="module")
def layer():
    return ort.MoeLayer()


@pytest.fixture(scope="module")
def compiled(layer):
    return compile_model(layer.model(tokens=6), find_gpu()).model


def test_zero_tokens_and_then_some(layer):
    session, x = start(layer.model(), "cuda"), layer.rows(6)
    assert session.run(None, {"x": layer.rows(0).numpy()})[0].shape == (0, ort.HIDDEN)
    assert_same_bits(torch.from_numpy(session.run(None, {"x": x.numpy()})[0]), layer.expected(x.cuda()))


def test_four_threads_between_matmul_and_add(layer):
    model = layer.model()
    for node in model.graph.node:
        node.input[:] = ["mixed" if name == "x" else name for name in node.input]
    model.graph.node[-1].output[0] = "experts"
    model.graph.node.insert(0, helper.make_node("MatMul", ["x", "mixer"], ["mixed"]))
    model.graph.node.append(helper.make_node("Add", ["experts", "x"], ["y"]))
    model.graph.initializer.append(ort.initializer("mixer", (torch.randn(256, 256) / 16).half()))
    session = kernelpack.onnx.session(model)
    feeds = [{"x": layer.rows(tokens).numpy()} for tokens in (5, 6, 290, 300)]

    def repeat(feed):
        return [session.run(None, feed)[0] for _ in range(50)]

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(repeat, feeds))
    for feed, results in zip(feeds, together, strict=True):
        (alone,) = session.run(None, feed)
        assert np.isfinite(alone).all()
        assert all(np.array_equal(each, alone) for each in results)


@pytest.mark.parametrize("is_compiled", [False, True])
def test_the_profile_shows_our_nodes_on_cuda_and_no_copy(is_compiled, layer, compiled, tmp_path):
    options = onnxruntime.SessionOptions()
    options.enable_profiling, options.profile_file_prefix = True, str(tmp_path / "profile")
    session, x = start(compiled if is_compiled else layer.model(), "cuda", options), layer.rows(6).cuda()
    assert_runs_like(session, {"x": x}, layer.expected(x))
    events = json.loads(Path(session.end_profiling()).read_text())
    nodes = [(each["args"]["op_name"], each["args"]["provider"]) for each in events if each["cat"] == "Node"]
    assert nodes == [(op_type, "CUDAExecutionProvider") for op_type in ("Gemm", "Route", "MoE")]


@pytest.mark.parametrize("is_compiled", [False, True])
def test_a_cuda_graph_replays_and_follows_its_input(is_compiled, layer, compiled):
    session = start(compiled if is_compiled else layer.model(), "cuda", enable_cuda_graph=1)
    x = layer.rows(6).cuda()
    y = torch.empty_like(x)
    binding = bind(session, {"x": x}, [y])
    for _ in range(5):
        x.normal_()
        torch.cuda.synchronize()
        session.run_with_iobinding(binding)
        assert_same_bits(y, layer.expected(x))


def test_a_replay_leaves_alone_what_the_session_has_allocated_since():
    case = CASES["moe"]
    inputs = case.inputs(leading=(300,), device="cuda")
    session, expected = start(case.model(inputs), "cuda", enable_cuda_graph=1), case.python(**inputs)
    out, uncaptured = poisoned_like(expected), onnxruntime.RunOptions()
    replayed = bind(session, inputs, [out])
    torch.cuda.synchronize()
    for _ in range(3):
        session.run_with_iobinding(replayed)
    uncaptured.add_run_config_entry("gpu_graph_id", "-1")
    later = [bind(session, inputs, ()) for _ in range(8)]
    for binding in later:
        binding.bind_output("out", "cuda")
        session.run_with_iobinding(binding, uncaptured)
    session.run_with_iobinding(replayed)
    assert_same_bits(out, expected)
    for binding in later:
        assert_same_bits(torch.from_numpy(binding.copy_outputs_to_cpu()[0]), expected)


def test_the_cpp_host_runs_a_compiled_moe_model(layer, compiled, host, tmp_path):
    start(compiled, "cuda")  # The host needs the same CUDA libraries, which may lie in Python's packages.
    x = layer.rows(6)
    result = host(compiled, x)
    assert result.returncode == 0, result.stderr
    y = torch.from_numpy(np.fromfile(tmp_path / "output0.bin", np.float16))
    assert_same_bits(y.view_as(x), layer.expected(x.cuda()))


def test_the_cpp_host_names_the_command_for_a_model_without_plans(layer, host):
    start(layer.model(), "cuda")
    result = host(layer.model(), layer.rows(6))
    assert result.returncode == 1 and "kernelpack onnx compile IN OUT" in result.stderr, result.stderr
