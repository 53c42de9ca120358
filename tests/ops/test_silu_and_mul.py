import math

import pytest
import torch
import torch.nn.functional as F

import kernelpack
from kernelpack._core.registry import find_op
from tests.support.accuracy import assert_accurate, assert_same_bits
from tests.support.products import normal
from tests.support.rows import FLOATS, LAYOUTS, assert_compiles, each_architecture, laid_out


def check(x, **options):
    __tracebackhide__ = True
    gate, up = x.double().tensor_split(2, dim=-1)
    result = kernelpack.silu_and_mul(x, **options)
    assert result.dtype == x.dtype
    assert_accurate(result, F.silu(gate) * up)
    return result


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("width", [0, 1, 20, 768])
def test_widths_and_types(device, width, dtype):
    for tokens in (0, 1, 333):
        check(normal(tokens, 2 * width, device=device, dtype=dtype, scale=3.0))


def test_the_gate_comes_first(device):
    result = kernelpack.silu_and_mul(torch.tensor([[1.0, 2.0]], device=device))
    assert result.item() == pytest.approx(1.4621, abs=1e-4)


def test_extreme_values_stay_in_their_place(device):
    check(torch.tensor([[-1e4, 1e4, math.nan, -100, 1, 1, 1, 1], [1, 2, 3, 4, 5, 6, 7, 8]], device=device))


@pytest.mark.memcheck
@pytest.mark.parametrize("layout", LAYOUTS[1:])
def test_any_layout_gives_the_bits_of_a_contiguous_copy(device, layout):
    x = normal(3, 5, 1536, device=device)
    expected = check(x)
    out = laid_out(torch.zeros_like(expected), layout)
    assert check(laid_out(x, layout), out=out) is out
    assert_same_bits(out, expected)


def test_bad_arguments():
    with pytest.raises(ValueError, match=r"x has shape \[..., 7\]; its last size must be even"):
        kernelpack.silu_and_mul(torch.zeros(2, 7))
    with pytest.raises(TypeError, match="x has type int64"):
        kernelpack.silu_and_mul(torch.zeros(2, 8, dtype=torch.int64))
    x = torch.zeros(2, 8)
    with pytest.raises(ValueError, match="overlap"):
        kernelpack.silu_and_mul(x, out=x[:, :4])


@each_architecture
def test_compiles(gpu_name):
    op = find_op("silu_and_mul")
    assert_compiles(op, op.sample({"width": 1536}, 4, torch.device("cpu")), gpu_name)
