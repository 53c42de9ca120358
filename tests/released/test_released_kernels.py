"""A kernel that was written by a released manual still compiles and runs."""

import importlib.util
from pathlib import Path

import pytest
import torch

import kernelpack
from kernelpack._core.registry import OPS

HERE = Path(__file__).parent
EXAMPLE = (HERE / "v0_1/softcap.cuh.txt").read_text()
# The headers that the manuals of 0.2 and 0.3 list, but for mma.cuh, whose upgrade step is in CHANGELOG.md.
HEADERS = (
    *("activations", "barriers", "decode", "kernel", "memory", "mma_sync", "padded_tile", "pairs"),
    *("pipeline", "quantize", "reductions", "register_operands", "rows", "tma", "types", "wgmma"),
)
# What those manuals name, and their example does not use.
OTHER_NAMES = """
using kp::shared_memory;
using kp::TensorMap;
static_assert(kp::KernelBase::shared_bytes >= 0 && kp::KernelBase::blocks_per_sm >= 0);
"""


@pytest.fixture
def softcap_with(tmp_path):
    """The manual's op of release 0.1, on a header of the test's."""

    def load(header):
        (tmp_path / "softcap.cuh").write_text(header)
        source, text = tmp_path / "my_ops.py", (HERE / "v0_1/my_ops.py.txt").read_text()
        source.write_text(text.replace('name = "softcap"', f'name = "{name}"'))
        spec = importlib.util.spec_from_file_location("released_ops", source)
        spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
        return module.softcap

    name = tmp_path.name.lower()  # Torch keeps an op's name for good.
    yield load
    OPS.pop(name, None)


def assert_compiles(softcap, x):
    assert kernelpack.explain(softcap, x, gpu="h100").kernels[0].name == "kp_softcap"


def test_the_manuals_own_kernel_compiles_and_runs(softcap_with, device):
    softcap, x = softcap_with(EXAMPLE), 20 * torch.randn(3, 100, device=device)
    torch.testing.assert_close(softcap(x, cap=5.0), 5 * torch.tanh(x / 5))
    assert_compiles(softcap, x)


def test_the_headers_and_names_that_the_manual_lists_exist(softcap_with):
    includes = "".join(f'#include "tile/{name}.cuh"\n' for name in HEADERS)
    assert_compiles(softcap_with(includes + OTHER_NAMES + EXAMPLE), torch.zeros(3, 100))
