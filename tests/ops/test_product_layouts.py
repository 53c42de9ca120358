"""Strides, alignment and ranks that gemm, mlp and moe must all accept."""

import math
from unittest import mock

import numpy as np
import pytest
import torch

from tests.support.accuracy import assert_same_bits
from tests.support.products import (
    OPS,
    assert_right,
    call,
    check,
    input_name,
    make_args,
    moe_args,
    some_tokens,
)

each_op = pytest.mark.parametrize("op", OPS)


def amid_nan(tensor, *, offset=0, step=1, margin=0):
    """A copy inside a larger buffer, so that a stray read shows in the result."""
    *leading, width = tensor.shape
    buffer = tensor.new_full((offset + math.prod(leading) * (width * step + margin),), math.nan)
    return buffer[offset:].view(*leading, width * step + margin)[..., : width * step : step].copy_(tensor)


@each_op
@pytest.mark.parametrize("tokens", [5, 130])
def test_a_new_row_stride_compiles_nothing(device, op, tokens):
    args, name = make_args(op, device, tokens), input_name(op)
    expected = check(op, args)
    with mock.patch("kernelpack._core.plan.Launch.compile", side_effect=AssertionError("compiled again")):
        for margin in (8, 64, 1000, 4096):
            assert_same_bits(call(op, args | {name: amid_nan(args[name], margin=margin)}), expected)


@each_op
@pytest.mark.parametrize("layout", [{"offset": 1}, {"step": 2}, {"margin": 3}], ids=str)
def test_an_irregular_input_gives_the_bits_of_a_contiguous_one(device, family, op, layout):
    args, name = make_args(op, device, 130), input_name(op)
    assert_same_bits(call(op, args | {name: amid_nan(args[name], **layout)}, family), call(op, args, family))


@each_op
@pytest.mark.parametrize("layout", [{"offset": 1}, {"step": 2}, {"margin": 8}], ids=str)
def test_irregular_weights(device, op, layout):
    args = make_args(op, device, 9)
    check(op, args | {name: amid_nan(args[name], **layout) for name in ("b", "w1", "w2") if name in args})


@each_op
@pytest.mark.parametrize("layout", [{"margin": 8}, {"offset": 1, "margin": 1}, {"step": 2}], ids=str)
def test_nothing_beside_out_is_written(device, family, op, layout):
    args = make_args(op, device, 130)
    expected = call(op, args, family)
    out = amid_nan(torch.full_like(expected, math.nan).repeat(2, 1), **layout)[:130]
    assert call(op, args | {"out": out}, family) is out
    assert_same_bits(out, expected)
    assert int(out._base.isnan().logical_not().sum()) == out.numel()


@each_op
@pytest.mark.parametrize(
    "arrange",
    [
        lambda rows: rows.view(2, 3, 4, -1),
        lambda rows: rows.view(2, 3, 4, -1).permute(2, 0, 1, 3),
        lambda rows: rows.view(6, 4, -1)[:, -1],
        lambda rows: rows[:1].expand(24, -1),
        lambda rows: rows[0],
    ],
    ids=["batched", "permuted", "last_position", "expanded", "one_token"],
)
def test_leading_dimensions(device, op, arrange):
    args = make_args(op, device, 24)
    rows = {name: arrange(args[name]) for name in ("a", "x", "topk_weights", "topk_ids") if name in args}
    check(op, args | rows, "general")


@each_op
def test_zero_tokens_give_an_empty_result_and_the_next_call_works(device, op):
    args = make_args(op, device, 1)
    assert check(op, some_tokens(args, slice(0))).shape[0] == 0
    check(op, args)


@each_op
def test_zero_tokens_in_each_family(device, family, op):
    assert check(op, make_args(op, device, 0), family).shape[0] == 0


def test_experts_may_share_their_memory(device):
    args = moe_args(device, 9)
    check("moe", args | {name: args[name][:1].expand(8, -1, -1) for name in ("w1", "w2")})


@each_op
def test_numpy_arrays_give_a_numpy_array(op):
    args = make_args(op, "cpu", 5, dtype=torch.float16)
    result = call(op, {name: value.numpy() for name, value in args.items()})
    assert isinstance(result, np.ndarray)
    assert_right(op, args, torch.from_numpy(result))


@each_op
@pytest.mark.gpu
def test_cupy_arrays_give_a_cupy_array(op):
    import cupy

    args = make_args(op, "cuda", 5, dtype=torch.float16)
    result = call(op, {name: cupy.from_dlpack(value) for name, value in args.items()})
    assert isinstance(result, cupy.ndarray)
    assert_right(op, args, torch.from_dlpack(result))
