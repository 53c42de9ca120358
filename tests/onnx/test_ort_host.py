"""What the library takes from the process that loads it: its release, settings and C++ runtime."""

import ctypes
import re
import subprocess

import onnxruntime
import pytest
import torch

import kernelpack.onnx
from kernelpack.onnx import _library
from tests.support import ort
from tests.support.ort import CASES, ROOT, run


@pytest.fixture(autouse=True)
def driver():
    with ort.stand_in_driver() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Starts a session through other_host.cpp, with its flags."""
    path = ort.build_program(
        tmp_path_factory.mktemp("host"), "-shared", "-fPIC", ROOT / "tests/onnx/other_host.cpp"
    )
    host, entry = ctypes.CDLL(path), _library.native_library().RegisterCustomOps
    ctypes.c_void_p.in_dll(host, "register_ours").value = ctypes.cast(entry, ctypes.c_void_p).value

    def start(model, **flags):
        for name, value in ({"uses_tf32": True, "is_old": False, "is_out_of_memory": False} | flags).items():
            ctypes.c_bool.in_dll(host, name).value = value
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        options.register_custom_ops_library(str(path))
        return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])

    return start


def test_an_old_release_is_refused_by_name(start):
    with pytest.raises(Exception, match=r"needs ONNX Runtime 1\.30 or later; this is 1\.23\.2"):
        start(ort.MoeLayer().model(), is_old=True)


@pytest.mark.parametrize("name", ["gemm", "mlp", "moe"])
@pytest.mark.parametrize(
    ("dtype", "attribute", "provider", "override", "expected"),
    [
        (torch.float32, 1, True, "1", "true"),
        (torch.float32, 0, True, "1", "false"),
        (torch.float32, 1, False, "1", "false"),
        (torch.float32, 1, True, "0", "false"),
        (torch.float16, 1, False, "0", "true"),  # It means nothing here, and stored plans have it so.
    ],
)
def test_tf32_needs_the_node_and_the_provider_to_allow_it(
    name, dtype, attribute, provider, override, expected, start, monkeypatch
):
    monkeypatch.setenv("NVIDIA_TF32_OVERRIDE", override)
    inputs = CASES[name].inputs(dtype)
    model = ort.node_model(CASES[name].op_type, inputs, allow_tf32=attribute)
    with ort.without_python(), pytest.raises(Exception, match=f'no plan for .*"allow_tf32": {expected}'):
        run(start(model, uses_tf32=provider), inputs)


def test_a_compiled_float32_model_has_plans_with_tf32_and_without(start, driver):
    inputs = CASES["gemm"].inputs(torch.float32, leading=(300,))
    model = kernelpack.onnx.compile(ort.with_fixed_sizes(CASES["gemm"].model(inputs), inputs), "h100")

    def kernels(session):
        driver.launches.clear()
        run(session, inputs)
        return [each.binary.key for each in driver.launches]

    with ort.without_python():
        stored = [kernels(start(model, uses_tf32=each)) for each in (False, True)]
    assert stored == [kernels(start(ort.node_model("Gemm", inputs, allow_tf32=each))) for each in (0, 1)]
    assert stored[0] != stored[1]


def test_an_exception_of_the_hosts_becomes_a_status(start):
    inputs = CASES["moe"].inputs()
    with pytest.raises(Exception, match="MoE node 'layer': the arena is full"):
        run(start(CASES["moe"].model(inputs), is_out_of_memory=True), inputs)


def test_the_library_neither_needs_nor_offers_a_cpp_runtime():
    def listed(*command):
        return subprocess.check_output([*command, kernelpack.onnx.library_path()], text=True)

    needed = re.findall(r"NEEDED.*\[(.*)\]", listed("readelf", "--dynamic"))
    assert "libc.so.6" in needed and not [name for name in needed if "c++" in name]
    offered = listed("nm", "--dynamic", "--defined-only", "--format=posix").splitlines()
    assert [line.split()[0] for line in offered] == [
        "RegisterCustomOps",
        "kernelpack_set_planner",
        "kernelpack_set_stand_in_driver",
    ]
