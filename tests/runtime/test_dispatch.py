"""Kinds of array, errors, and on the GPU streams, threads and graphs."""

import importlib
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

import kernelpack
from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import OPS, Call
from kernelpack._runtime import direct
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import compile_plan
from tests.support.probe import ProbeOp
from tests.support.weights import with_every_part

gpu = pytest.mark.gpu
BUSY_CYCLES = 50_000_000  # Holds a stream back for tens of milliseconds.


def assert_is_norm(result, x):
    x = torch.as_tensor(x).cpu().double()
    expected = x * torch.rsqrt(x.square().mean(-1, keepdim=True) + 1e-6)
    torch.testing.assert_close(torch.as_tensor(result).cpu(), expected.float())


def random_array(*shape):
    return np.random.randn(*shape).astype(np.float32)


def test_importing_touches_neither_cuda_nor_cupy():
    script = """
import sys, torch, kernelpack
kernelpack.rms_norm(torch.ones(1, 8))
assert "cupy" not in sys.modules and not torch.cuda.is_initialized()
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_numpy_arrays_of_any_strides_give_numpy_arrays():
    x = random_array(6, 16)
    for view in (x, x[::-1, ::-2], x.T, np.broadcast_to(x[0], (3, 16)), x[:0]):
        result = kernelpack.rms_norm(view)
        assert type(result) is np.ndarray and result.flags.c_contiguous
        assert_is_norm(result, view.copy())


def test_the_result_is_of_the_first_arguments_kind():
    x = random_array(2, 8)
    assert type(kernelpack.rms_norm(x, torch.nn.Parameter(torch.ones(8)))) is np.ndarray
    assert type(kernelpack.rms_norm(torch.from_numpy(x), np.ones(8, np.float32))) is torch.Tensor


@pytest.mark.parametrize("format", ["int4_g32", "nvfp4"])
def test_numpy_and_cupy_activations_take_four_bit_weights_and_limit(device, format):
    x = torch.randn(3, 128, device=device).half()
    w1, w2 = (
        with_every_part(torch.randn(rows, 128, device=device).half() / 8, format) for rows in (256, 128)
    )
    array = importlib.import_module("cupy" if device == "cuda" else "numpy").from_dlpack(x)
    found = kernelpack.mlp(array, w1, w2, limit=0.5)
    assert type(found) is type(array)
    assert torch.equal(torch.from_dlpack(found), kernelpack.mlp(x, w1, w2, limit=0.5))


def test_numpy_outputs_are_written_in_place():
    x, out = random_array(3, 8), np.zeros((3, 8), np.float32)[::-1]
    assert kernelpack.rms_norm(x, out=out) is out
    assert_is_norm(out.copy(), x)
    out.flags.writeable = False
    with pytest.raises(ValueError, match="out is read-only"):
        kernelpack.rms_norm(x, out=out)


def test_numpy_bfloat16():
    ml_dtypes = pytest.importorskip("ml_dtypes")
    x = torch.randn(3, 8).bfloat16()
    result = kernelpack.rms_norm(x.float().numpy().astype(ml_dtypes.bfloat16))
    assert result.dtype == ml_dtypes.bfloat16
    assert result.astype(np.float32).tolist() == kernelpack.rms_norm(x).tolist()


def test_numpy_strides_that_split_elements_are_refused():
    packed = np.zeros((2, 8), [("flag", np.int8), ("value", np.float32)])
    with pytest.raises(ValueError, match=r"x has byte strides \[40, 5\]; each must be a multiple of 4"):
        kernelpack.rms_norm(packed["value"])


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (lambda x: {"x": None}, TypeError, "x is None"),
        (lambda x: {"x": x.tolist()}, TypeError, "x has type list; it must be a torch tensor, or a CuPy"),
        (lambda x: {"x": x.double()}, TypeError, "x has type float64"),
        (lambda x: {"x": x.bool()}, TypeError, "x has type bool"),
        (lambda x: {"x": x.to_sparse()}, TypeError, "it must be dense"),
        (lambda x: {"x": x.view(torch.complex64).conj().imag}, ValueError, "x is negated lazily"),
        (lambda x: {"x": x[0, 0]}, ValueError, "at least one dimension"),
        (lambda x: {"weight": x[0].to("meta")}, ValueError, "weight is on meta; it must be on .*, like x"),
        (lambda x: {"eps": "1e-6"}, TypeError, "eps has type str; it must be a number"),
        (lambda x: {"eps": x[0, 0]}, TypeError, "eps has type Tensor"),
        (lambda x: {"eps": 10**400}, ValueError, "eps is too large"),
        (lambda x: {"out": x.half()}, TypeError, "out has type float16"),
        (lambda x: {"out": x.new_empty(3, 8)}, ValueError, "leading dimensions must be"),
        (lambda x: {"out": x.view(8, 2).T}, ValueError, "out overlaps x"),
        (lambda x: {"config": {"tiles": 1}}, ValueError, "config.tiles"),
        (lambda x: {"config": "fast"}, ValueError, "config is 'fast'"),
    ],
)
def test_bad_arguments_get_the_same_error_on_every_device(device, arguments, error, message):
    x = torch.ones(2, 8, device=device)
    with pytest.raises(error, match=message):
        kernelpack.rms_norm(**{"x": x, **arguments(x)})


def test_vmap_is_refused_clearly(device):
    with pytest.raises(ValueError, match="x has no memory of its own"):
        torch.vmap(kernelpack.rms_norm)(torch.ones(3, 2, 8, device=device))


def test_numpy_scalars_are_numbers(device):
    x = torch.randn(4, 64, device=device)
    assert torch.equal(kernelpack.rms_norm(x, eps=np.float32(0.5)), kernelpack.rms_norm(x, eps=0.5))


def test_autograd_notices_an_overwritten_tensor(device):
    scale, x = torch.ones((), device=device, requires_grad=True), torch.randn(4, 64, device=device)
    loss = (scale * x).sum()
    kernelpack.rms_norm(x, out=x)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_run_call_fills_in_defaults_and_checks_names():
    op, x = ProbeOp(), torch.ones(2, 4, requires_grad=True)
    out, counts = direct.run_call(op, Call({"x": x}))
    assert torch.equal(out, x) and not out.requires_grad and counts.dtype == torch.int32
    with pytest.raises(TypeError, match="probe has no scalar named 'beta'; it has alpha"):
        direct.run_call(op, Call({"x": x}, scalars={"beta": 1.0}))
    with pytest.raises(ValueError, match=r"counts has shape \[2\]; it must be the result's shape = \[3\]"):
        direct.run_call(op, Call({"x": x, "counts": counts[:2]}))


def test_tf32_follows_torchs_setting(request):
    assert not direct.allows_tf32()
    request.getfixturevalue("tf32")
    assert direct.allows_tf32()


@pytest.fixture
def unpoisoned():
    """Allocations take the path that users get."""
    direct.poison_allocations(False)


@gpu
def test_arrays_on_two_devices_are_refused():
    with pytest.raises(ValueError, match="weight is on cpu; it must be on cuda:0, like x"):
        kernelpack.rms_norm(torch.ones(4, 64, device="cuda"), torch.ones(64))


@gpu
def test_warm_calls_stay_native_and_give_ordinary_tensors(unpoisoned, monkeypatch):
    x, weight = torch.randn(4, 64, device="cuda"), torch.nn.Parameter(torch.ones(64, device="cuda"))
    with torch.no_grad():
        kernelpack.rms_norm(x, weight)
        monkeypatch.delattr(direct, "_run_any_arrays")
        monkeypatch.delattr(direct, "compile_plan")
        result = kernelpack.rms_norm(x[:3], weight)
    assert_is_norm(result, x[:3])
    assert type(result) is torch.Tensor and result.device == x.device and result.is_contiguous()
    assert result.untyped_storage().resizable()
    assert torch._C._has_Standard_Deleter(result.untyped_storage()._cdata)
    with torch.inference_mode():
        assert kernelpack.rms_norm(x, weight).is_inference()


@gpu
def test_calls_run_on_the_current_stream(unpoisoned):
    x, later = torch.randn(2, 4, 64, device="cuda")
    kernelpack.rms_norm(x)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(BUSY_CYCLES)
        x.copy_(later)
        result = kernelpack.rms_norm(x)
    torch.cuda.synchronize()
    assert_is_norm(result, later)


@gpu
def test_cupy_arrays_use_cupys_stream_and_allocator():
    import cupy

    host = random_array(2, 4, 64)
    x, later = cupy.asarray(host)
    kernelpack.rms_norm(x)
    cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        with torch.cuda.stream(torch.cuda.ExternalStream(stream.ptr)):
            torch.cuda._sleep(BUSY_CYCLES)
        x.data.copy_from_device_async(later.data, x.nbytes, stream)
        used_bytes = cupy.get_default_memory_pool().used_bytes()
        result = kernelpack.rms_norm(x)
        assert cupy.get_default_memory_pool().used_bytes() > used_bytes
        stream.synchronize()
    assert type(result) is cupy.ndarray
    assert_is_norm(result.get(), host[1])


@gpu
def test_cupy_views_mix_with_tensors():
    import cupy

    host, out = random_array(4, 64), torch.empty(4, 64, device="cuda")
    assert kernelpack.rms_norm(cupy.asarray(host)[::-1, ::-1], out=out) is out
    assert_is_norm(out, host[::-1, ::-1].copy())
    assert out._version == 1


@gpu
def test_fresh_threads_plan_and_launch_at_once(unpoisoned):
    inputs, barrier = torch.randn(4, 4, 72, device="cuda"), threading.Barrier(4, timeout=60)
    rows = list(inputs)
    torch.cuda.synchronize()

    def work(x):
        barrier.wait()
        first = kernelpack.rms_norm(x)  # This thread has no CUDA context yet.
        with torch.cuda.stream(torch.cuda.Stream()):
            return [first, *(kernelpack.rms_norm(x) for _ in range(50))]

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(work, rows))
    torch.cuda.synchronize()
    for x, repeats in zip(inputs, results, strict=True):
        assert_is_norm(torch.stack(repeats), x.expand(51, -1, -1))


@gpu
def test_a_cold_plan_can_be_captured(unpoisoned):
    x, graph = torch.randn(3, 1000 + 24 * 7, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = kernelpack.rms_norm(kernelpack.rms_norm(x), eps=0.0)
    for _ in range(2):
        x.normal_()
        graph.replay()
        assert_is_norm(result, x)


@gpu
def test_a_bound_plan_serves_only_its_own_calls():
    op, x = OPS["rms_norm"], torch.randn(4, 64, device="cuda")
    call = direct.bind(op, compile_plan(op, *describe(op, {"x": x}, {}), find_gpu()))
    assert_is_norm(call(Call({"x": x}))[0], x)
    with pytest.raises(ValueError, match="this plan of rms_norm needs it to be float32"):
        call(Call({"x": x.half()}))
