"""Options, markers and fixtures for every test."""

import os
import random

import hypothesis
import numpy as np
import pytest
import torch
from filelock import FileLock

import kernelpack
from kernelpack._core.gpu import KNOWN_GPUS
from kernelpack._runtime import direct
from tests.support.compiling import compiling_for
from tests.support.products import FAMILIES

MARKERS = (
    "gpu: needs a CUDA GPU",
    "hopper: needs a Hopper GPU; implies gpu",
    "exclusive: needs much GPU memory, or the GPU alone; no two run at once",
    "real_model: runs on weights and activations of a published model",
    "slow: takes the CPU a minute or more; runs with --slow",
    "memcheck: a short set that touches every kernel family, to run under compute-sanitizer",
)
_FAILED = pytest.StashKey[bool]()

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime and onnxruntime-genai would report each session.

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=hypothesis.HealthCheck
)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--gpu", action="store_true", help="fail, instead of skipping, tests that lack a GPU")
    parser.addoption("--slow", action="store_true", help="also run checks that take the CPU a minute")
    parser.addoption("--every-family", action="store_true", help="try every model family of transformers")
    parser.addoption("--whole-tables", action="store_true", help="compile every kernel of the shipped tables")
    parser.addoption(
        "--compile-for",
        choices=list(KNOWN_GPUS),
        help="also compile each call for this GPU, and run tests that use the `cuda` fixture on the CPU",
    )


def pytest_configure(config):
    for marker in MARKERS:
        config.addinivalue_line("markers", marker)
    torch.set_num_threads(1)  # Its idle threads spin, which starves other workers.
    if config.getoption("--gpu") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(_InstantFailures(config))


@pytest.hookimpl(tryfirst=True)  # Before -m reads the markers.
def pytest_collection_modifyitems(items):
    for item in items:
        if "cuda" in item.fixturenames or item.get_closest_marker("hopper"):
            item.add_marker("gpu")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.getoption("--slow"):
        pytest.skip("needs --slow")
    if not item.get_closest_marker("gpu"):
        return
    if item.config.getoption("--compile-for") and "cuda" in item.fixturenames:
        return
    if not torch.cuda.is_available():
        (pytest.fail if item.config.getoption("--gpu") else pytest.skip)("needs a CUDA GPU; none was found")
    if item.get_closest_marker("hopper"):
        _skip_unless_hopper()


def _skip_unless_hopper():
    if torch.cuda.is_available() and torch.cuda.get_device_capability() != (9, 0):
        pytest.skip(f"needs a Hopper GPU; found {torch.cuda.get_device_name()}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    item.stash[_FAILED] = True
    result = yield
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()  # A fault belongs to the test that launched the kernel.
    item.stash[_FAILED] = False
    return result


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    """A kernel's fault ruins its process's CUDA context, which would fail every later test."""
    if not item.stash.get(_FAILED, True) or not torch.cuda.is_initialized():
        return
    try:
        torch.cuda.synchronize()
    except RuntimeError:
        if hasattr(item.config, "workerinput"):
            os._exit(1)  # The failure has been reported, and xdist starts a new worker.
        item.session.shouldfail = f"{item.nodeid} ruined the CUDA context; with -n the other tests go on"


class _InstantFailures:
    """Names each failure as it happens, so that the log of a run that is killed still has it."""

    def __init__(self, config):
        self.config = config

    def pytest_runtest_logreport(self, report):
        if report.failed and (terminal := self.config.pluginmanager.get_plugin("terminalreporter")):
            terminal.write(f"\nFAILED {report.nodeid}\n{report.longreprtext[-2500:]}\n", flush=True)


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def device(request):
    """Runs a test on the CPU reference and on the kernels."""
    return request.param


@pytest.fixture
def cuda(request):
    """The device of a test that is about kernels alone. Using it marks the test `gpu`."""
    return "cpu" if request.config.getoption("--compile-for") else "cuda"


@pytest.fixture(params=FAMILIES)
def family(request):
    """Runs a test on each family of product kernels that the GPU has."""
    if request.param in ("wgmma", "stream") and request.node.get_closest_marker("gpu"):
        _skip_unless_hopper()
    return request.param


@pytest.fixture
def tf32():
    """Allows TF32 products."""
    before = torch.get_float32_matmul_precision()
    torch.set_float32_matmul_precision("high")
    yield
    torch.set_float32_matmul_precision(before)


@pytest.fixture
def batch_invariant():
    kernelpack.set_batch_invariant(True)
    yield
    kernelpack.set_batch_invariant(False)


@pytest.fixture(autouse=True)
def _seeded():
    random.seed(0)
    np.random.seed(0)
    torch.manual_seed(0)


@pytest.fixture(autouse=True)
def _poisoned_allocations():
    """Outputs and workspace start as NaN, so that an element that no kernel wrote shows."""
    direct.poison_allocations(True)


@pytest.fixture(autouse=True)
def _compiled_for_another_gpu(request):
    if gpu_name := request.config.getoption("--compile-for"):
        with compiling_for(gpu_name):
            yield
    else:
        yield


@pytest.fixture(autouse=True)
def _exclusive(request, tmp_path_factory):
    if not request.node.get_closest_marker("exclusive"):
        yield
        return
    # The parent is the one folder that all xdist workers share.
    with FileLock(tmp_path_factory.getbasetemp().parent / "exclusive.lock"):
        yield
        torch.cuda.empty_cache()
