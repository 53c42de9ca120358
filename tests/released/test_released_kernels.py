"""Kernels that users wrote on an earlier release's tile library still compile and run."""

import importlib.util
import json
from pathlib import Path

import pytest
import torch

import kernelpack
from kernelpack._core.registry import OPS

HERE = Path(__file__).parent
EXAMPLE = (HERE / "v0_1/softcap.cuh.txt").read_text()
TILE_NAMES = json.loads((HERE / "v0_2/tile_names.json").read_text())  # They include all of 0.1's.

# The high byte of each value of x is an FP8 code.
WIDENING = """
#include "tile/mma.cuh"

template <class Spec>
struct Softcap : kp::KernelBase {
  static constexpr int threads = Spec::threads;
  struct Args {
    const kp::uint32* x;
    kp::uint32* out;
    kp::int64 x_stride, out_stride;
    float cap;
  };
  static void run(const Args& args) {
    args.out[threadIdx.x] = kp::widen_float8_pair<typename Spec::Element>(args.x[threadIdx.x]);
  }
};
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


@pytest.mark.parametrize("header", TILE_NAMES)
def test_a_header_still_brings_its_names(header, softcap_with):
    uses = "".join(f"using kp::{name};\n" for name in TILE_NAMES[header])
    assert_compiles(softcap_with(f'#include "tile/{header}"\n{uses}{EXAMPLE}'), torch.zeros(3, 100))


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_every_fp8_value_is_widened_exactly(dtype, softcap_with, device):
    softcap, codes = softcap_with(WIDENING), torch.arange(256, dtype=torch.uint8)
    codes = torch.cat([codes, codes.roll(1)])
    x = torch.stack([codes.flip(0), codes], -1).view(dtype).T.contiguous().to(device)
    assert_compiles(softcap, x)
    if device != "cpu":
        expected = codes.view(torch.float8_e4m3fn).to(dtype)
        torch.testing.assert_close(softcap(x)[0].cpu(), expected, rtol=0, atol=0, equal_nan=True)
