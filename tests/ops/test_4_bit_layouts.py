"""4-bit weights whose scales and zero points lie, or are sized, unlike those of a checkpoint."""

from dataclasses import replace

import pytest
import torch

import kernelpack
from kernelpack import QuantizedWeight
from tests.support.products import check, check_token_counts, gemm_args, moe_args, normal, variants


def inside_a_larger(part, start, filler):
    """The same values, in rows of an odd stride, among others that must not count."""
    *rows, width = part.shape
    larger = part.new_full((*rows, (start + width + 1) | 1), filler)
    return larger[..., start : start + width].copy_(part)


def among_poison(weight, start):
    scale = inside_a_larger(weight.scale, start, 255 if weight.scale.dtype == torch.uint8 else torch.nan)
    zero = None if weight.zero is None else inside_a_larger(weight.zero, start + 2, 255)
    return replace(weight, scale=scale, zero=zero)


def with_weight(args, change):
    return args | {"b": change(args["b"].T).T}


@pytest.mark.memcheck
def test_gate_and_up_whose_parts_lie_differently(cuda, family):
    """The depth takes two windows of scales, and ends inside a step and inside a group."""
    args = moe_args(cuda, 40, 1056, 96, pair="separate", weight_format="int4_g64", zeros=True)
    gate, up = args["w1"]
    args["w1"] = (among_poison(gate, 3), up)
    check("moe", args, family)


@pytest.mark.hopper
@pytest.mark.memcheck
@variants(
    mxfp4=dict(k=1120, weight_format="mxfp4", dtype=torch.float16),
    nvfp4=dict(k=560, weight_format="nvfp4"),
)
def test_what_lies_beside_the_scales_and_codes_does_not_count(cuda, features):
    def change(weight):
        data = weight.data.new_full((100, 576), 0x77)[:, : weight.data.shape[1]].copy_(weight.data)
        return replace(among_poison(weight, 5), data=data)

    check("gemm", with_weight(gemm_args(cuda, 20, n=100, **features), change), "wgmma")


def test_zero_points_for_each_channel(cuda, family):
    args = gemm_args(cuda, 3, n=100, k=288, weight_format="int4_channel", zeros=True)
    check(
        "gemm",
        with_weight(args, lambda weight: replace(weight, zero=weight.zero.repeat(2)[1::2, None])),
        family,
    )


def test_a_group_that_is_longer_than_any_row(cuda):
    args = gemm_args(cuda, 20, n=100, k=288, weight_format=f"int4_g{2**28}", zeros=True)
    check_token_counts("gemm", args, counts=(1, 20))


def test_scales_and_zero_points_that_are_broadcast(cuda):
    def change(weight):
        scale, zero = weight.scale[:1], weight.zero[:, :1]
        return replace(weight, scale=scale.expand_as(weight.scale), zero=zero.expand_as(weight.zero))

    args = gemm_args(cuda, 20, n=100, k=288, weight_format="int4_g32", zeros=True)
    check_token_counts("gemm", with_weight(args, change), counts=(1, 20))


@pytest.mark.parametrize(("n", "k"), [(24, 0), (0, 64)])
def test_an_empty_weight(cuda, n, k):
    data = torch.zeros(n, k // 2, dtype=torch.uint8, device=cuda)
    weight = QuantizedWeight(data, normal(n, k // 32, device=cuda), "int4_g32")
    bias = normal(n, device=cuda)
    assert torch.equal(kernelpack.gemm(normal(20, k, device=cuda), weight.T, bias=bias), bias.expand(20, n))
