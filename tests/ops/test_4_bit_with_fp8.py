"""INT4 and MXFP4 weights with FP8 activations."""

import math

import pytest
import torch

import kernelpack
from kernelpack import QuantizedWeight
from tests.support.accuracy import assert_accurate, assert_same_bits
from tests.support.products import call, make_args, rows_that_fit_fp8, some_tokens, variants
from tests.support.references import Reference

pytestmark = pytest.mark.hopper


def fp8(**fields):
    return {"kernel": "wgmma", "multiplies_fp8": True, **fields}


NARROW = fp8(tile_tokens=8, tile_depth_bytes=512, blocks_per_sm=2)
TWO_BLOCKS = fp8(tile_tokens=32, tile_features=256, consumers=2, tile_depth_bytes=256, split_k=2)
WIDE = fp8(tile_tokens=192, tile_features=128, consumers=2, tile_depth_bytes=256)
tilings = pytest.mark.parametrize("tiling", [NARROW, TWO_BLOCKS, WIDE], ids=["narrow", "two", "wide"])
formats = pytest.mark.parametrize("weight_format", ["int4_g128", "mxfp4"])


def ragged_gemm(device, weight_format, **features):
    """Its activations lose nothing to FP8, so it must be as accurate as a 16-bit product."""
    args = make_args("gemm", device, 300, n=600, k=2336, alpha=0.01, weight_format=weight_format, **features)
    return args | {"a": rows_that_fit_fp8(300, 2336, device).to(args["a"].dtype)}


def multiply(args, tiling):
    return call("gemm", args | {"config": {"product": tiling}, "allow_fp8": True})


def check_gemm(args, tiling):
    exact, baseline = (Reference(dtype).gemm(**args) for dtype in (torch.float64, args["a"].dtype))
    assert_accurate(multiply(args, tiling), exact, baseline, floor=2**-7)


def with_scales(args, scale):
    return args | {"b": QuantizedWeight(args["b"].T.data, scale, "mxfp4").T}


@pytest.mark.memcheck
@tilings
@pytest.mark.parametrize("weight_format", ["int4_g128", "int4_channel", "mxfp4"])
def test_gemm(cuda, weight_format, tiling):
    check_gemm(ragged_gemm(cuda, weight_format), tiling)


@formats
@variants(
    multicast=fp8(tile_tokens=160, tile_features=128, consumers=2, multicast=2),
    multicast_weights=fp8(tile_tokens=96, tile_features=64, multicast=2, multicast_weights=True),
    alternate=fp8(tile_tokens=48, tile_features=64, consumers=2, alternate=True),
)
def test_gemm_with_an_epilogue_in_float16(cuda, weight_format, features):
    args = ragged_gemm(cuda, weight_format, dtype=torch.float16, c=True, bias=True, activation="relu")
    check_gemm(some_tokens(args, slice(271)), features)


@tilings
@pytest.mark.parametrize("spread", [12, 13, 40, 180])
def test_neighbouring_scales_may_lie_far_apart(cuda, tiling, spread):
    """Each token reads a single group, so no larger group can hide what becomes of a small one."""
    args = ragged_gemm(cuda, "mxfp4")
    scale = torch.randint_like(args["b"].T.scale, spread) + (127 - spread // 2)
    group = torch.arange(2336, device=cuda) // 32
    args["a"] = torch.where(group == torch.arange(300, device=cuda)[:, None] % 73, 448.0, 0).bfloat16()
    args = with_scales(args, scale) | {"alpha": 1.0}
    assert_same_bits(multiply(args, tiling), Reference(torch.float64).gemm(**args).bfloat16())


@tilings
def test_a_scale_of_nan_reaches_only_its_own_feature(cuda, tiling):
    args = ragged_gemm(cuda, "mxfp4")
    scale = args["b"].T.scale.clone()
    scale[5, 3], scale[6, 3], scale[599, 72] = 255, 0, 255
    check_gemm(with_scales(args, scale), tiling)


@formats
def test_tokens_are_scaled_one_by_one(cuda, weight_format):
    args = ragged_gemm(cuda, weight_format)
    plain = multiply(args, WIDE)
    factors = 2.0 ** torch.randint(-60, 60, (300, 1), device=cuda).bfloat16()
    factors[7], factors[8], factors[9] = 0, math.nan, math.inf
    expected = (plain * factors).index_fill(0, torch.tensor([9], device=cuda), math.nan)
    assert_same_bits(multiply(args | {"a": args["a"] * factors}, WIDE), expected)


@formats
def test_a_long_sum_of_one_sign_does_not_drift(cuda, weight_format):
    """FP8 instructions keep about 14 bits as they add, which over this depth would lose most of the terms."""
    weight = kernelpack.quantize(torch.rand(256, 32768, device=cuda, dtype=torch.bfloat16), weight_format)
    args = {"a": rows_that_fit_fp8(40, 32768, cuda).abs(), "b": weight.T}
    check_gemm(args, NARROW)


@pytest.mark.memcheck
@formats
@pytest.mark.parametrize(
    ("first", "second", "gather"),
    [
        (fp8(tile_tokens=16, tile_depth_bytes=256, blocks_per_sm=2), fp8(tile_tokens=32), True),
        (fp8(tile_tokens=96, tile_features=96, consumers=3, hands_over=True), {"kernel": "wgmma"}, True),
        (fp8(tile_tokens=160, consumers=2), WIDE, False),
    ],
    ids=["narrow", "mixed", "spread"],
)
def test_moe(cuda, weight_format, first, second, gather):
    sizes = {"hidden": 352, "intermediate": 416, "global_experts": 11}
    args = make_args("moe", cuda, 500, weight_format=weight_format, biases=True, **sizes)
    config = {"first": first, "second": second, "gather": gather}
    for each in (some_tokens(args, slice(3)), args):
        exact, baseline = Reference(torch.float64).moe(**each), Reference(torch.bfloat16, True).moe(**each)
        assert_accurate(call("moe", each | {"config": config, "allow_fp8": True}), exact, baseline)
