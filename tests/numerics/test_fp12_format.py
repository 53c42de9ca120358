"""The fp12 format: which weights it keeps, how far it moves the others, and the order of its bits."""

import math

import pytest
import torch

import kernelpack
from kernelpack import QuantizedWeight, quantize
from tests.support.accuracy import assert_same_bits
from tests.support.references import exact_weight


def every_finite_bfloat16(device):
    values = torch.arange(-(2**15), 2**15, device=device).short().view(torch.bfloat16)
    return values[values.isfinite()]


@pytest.mark.parametrize("order", ["sorted", "near", "shuffled"])
def test_weights_near_their_groups_largest_are_kept_and_others_barely_move(device, order):
    values = every_finite_bfloat16(device)
    spread = {"sorted": 0, "near": 20 * 128, "shuffled": 2**20}[order]  # An exponent has 128 values.
    ranks = torch.arange(len(values), device=device) + spread * torch.rand(len(values), device=device)
    groups = values[ranks.argsort()].view(-1, 128)
    restored = quantize(groups.view(-1, 384), "fp12").dequantize(torch.float64).view_as(groups)
    largest, errors = groups.double().abs().amax(-1, keepdim=True), (restored - groups).abs()
    assert not errors[groups.double().abs() >= largest * 2**-14].any()
    assert (errors <= largest * 2**-22).all()
    assert errors.any() == (order != "sorted")


@pytest.mark.parametrize("inputs", [1, 2, 31, 32, 33, 127, 129, 200, 576])
def test_any_depth_takes_12_bits_a_weight_in_the_documented_order(device, inputs):
    original = (1 + torch.rand(2, 5, inputs, device=device) * 200).bfloat16()
    original *= torch.randn_like(original).sign()
    weight = quantize(original, "fp12")
    assert (weight.shape, weight.data.shape[-1]) == (original.shape, math.ceil(1.5 * inputs))
    assert (weight.data.dtype, weight.scale.dtype) == (torch.uint8, torch.uint8)
    assert weight.scale.shape == (2, 5, math.ceil(inputs / 128))
    assert_same_bits(exact_weight(weight), original.double())
    assert_same_bits(weight.T.dequantize(torch.bfloat16), original.mT)


def test_any_bytes_are_decoded_as_documented():
    weight = QuantizedWeight(torch.randint(256, (64, 230)).byte(), torch.randint(256, (64, 2)).byte(), "fp12")
    assert_same_bits(weight.dequantize(torch.float64), exact_weight(weight))


def test_the_bytes_of_a_known_row():
    row = torch.zeros(1, 34)
    row[0, [0, 1, 24, 25, 32, 33]] = torch.tensor([3, -(2**-20), -2, 2**-13 * (1 + 2**-7), 1, -3])
    weight = quantize(row, "fp12")
    words = [0x800107C0 | 0x08007800, 0, 0, 0, 0, 0, 0, 0, 0x10000000 | 0x08000000, 0, 0, 0]
    expected = b"".join(word.to_bytes(4, "little") for word in words) + (0xFC0700).to_bytes(3, "little")
    assert (bytes(weight.data[0].tolist()), weight.scale.tolist()) == (expected, [[128]])


def test_float32_is_rounded_to_bfloat16_first():
    original = torch.randn(8, 300)
    assert torch.equal(quantize(original, "fp12").data, quantize(original.bfloat16(), "fp12").data)


@pytest.mark.parametrize("value", [math.nan, -math.nan, math.inf, -math.inf])
def test_a_value_that_is_not_finite_makes_its_own_group_nan(device, value):
    original = torch.ones(2, 300, device=device)
    original[1, 130] = value
    restored = quantize(original, "fp12").dequantize()
    original[1, 128:256] = math.nan
    assert_same_bits(restored, original)


def test_it_takes_views_and_the_meta_device():
    original = torch.nn.Parameter(torch.randn(2, 77, 6).mT)
    assert torch.equal(quantize(original, "fp12").data, quantize(original.contiguous(), "fp12").data)
    assert quantize(original.to("meta"), "fp12").dequantize().shape == original.shape


@pytest.mark.parametrize("width", [384, 300])
def test_shards_hold_their_own_columns(width):
    w1, w2 = quantize(torch.randn(2, 2 * width, 64), "fp12"), quantize(torch.randn(2, 64, width), "fp12")
    shards = [kernelpack.distributed.shard_intermediate(w1, w2, rank=rank, world_size=2) for rank in (0, 1)]
    assert torch.equal(torch.cat([each["w2"].dequantize() for each in shards], -1), w2.dequantize())


def test_float16_is_refused_by_name():
    with pytest.raises(TypeError, match=r"weight has type float16.*fp12"):
        quantize(torch.ones(2, 32).half(), "fp12")


def test_rows_of_an_impossible_length_are_refused():
    with pytest.raises(ValueError, match="rows of 49 bytes; no row of fp12 has that many"):
        QuantizedWeight(torch.ones(2, 49).byte(), torch.ones(2, 1).byte(), "fp12")
