import math

import pytest
import torch

from tests.support.accuracy import assert_same_bits
from tests.support.products import (
    call,
    check,
    check_token_counts,
    family_config,
    moe_args,
    own_choice_and_families,
    tiled_families,
    variants,
)

GPT_OSS = dict(pair="interleaved", transposed=True, biases=True, activation="swiglu_oai", x_scale=4.0)
SIZE_NAMES = ("tokens", "hidden", "experts", "intermediate", "top_k")


@variants(
    plain={},
    ragged=dict(hidden=200, intermediate=136, **GPT_OSS | {"transposed": False}),
    expert_parallel=dict(
        intermediate=352,
        experts=5,
        global_experts=20,
        wide_routing=True,
        dtype=torch.float16,
        pair="separate",
    ),
    ungated=dict(
        hidden=72, intermediate=32, experts=3, top_k=1, gated=False, activation="relu2", biases=True
    ),
)
def test_each_family_matches_the_reference(device, family, features):
    check_token_counts("moe", moe_args(device, 700, **features), family)


@tiled_families
def test_gpt_oss_layout(device, family):
    check_token_counts("moe", moe_args(device, 700, hidden=200, intermediate=136, **GPT_OSS), family)


@tiled_families
@pytest.mark.parametrize("gather", [False, True])
def test_rows_may_be_gathered_or_copied_first(device, family, gather):
    args = moe_args(device, 700, config=family_config("moe", family) | {"gather": gather})
    check_token_counts("moe", args)


@pytest.mark.memcheck
@variants(
    two_batches=dict(hidden=576, experts=16, top_k=11),
    dropped_slots=dict(hidden=1088, experts=5, global_experts=20, dtype=torch.float16),
    float32=dict(hidden=1056, top_k=2, dtype=torch.float32),
)
def test_results_of_a_size_that_the_sum_discards_from_l2(cuda, features):
    check("moe", moe_args(cuda, 601, intermediate=128, **features))


@variants(
    float32=dict(hidden=96, intermediate=80, dtype=torch.float32, biases=True, activation="gelu"),
    odd=dict(hidden=77, intermediate=45, experts=5, top_k=3, activation="gelu_tanh"),
    one_expert=dict(hidden=64, intermediate=32, experts=1, top_k=1),
    experts_60=dict(hidden=64, intermediate=32, experts=60),
    experts_257=dict(hidden=64, intermediate=32, experts=257, top_k=9),
    experts_1024=dict(hidden=64, intermediate=32, experts=1024),
    experts_2048_top_32=dict(hidden=64, intermediate=32, experts=2048, top_k=32),
)
def test_own_choice_matches_the_reference(device, features):
    args = moe_args(device, 300, **features)
    if features.get("experts", 0) > 300:  # The reference is slow when many experts are in use.
        args["topk_ids"] |= 0b11100
    check_token_counts("moe", args, counts=(1, 300))


@pytest.mark.parametrize("sizes", [(48, 512, 64, 1024, 8), (110, 1024, 16, 512, 4), (256, 2048, 32, 1408, 6)])
def test_model_sized_layers(cuda, sizes):
    check("moe", moe_args(cuda, **dict(zip(SIZE_NAMES, sizes, strict=True))))


def test_gpt_oss_layer(cuda):
    args = moe_args(cuda, 500, hidden=2880, intermediate=2880, experts=4, top_k=2, **GPT_OSS)
    check_token_counts("moe", args, counts=(2, 500))


def test_tf32(device, tf32):
    check("moe", moe_args(device, 130, dtype=torch.float32))


@own_choice_and_families
def test_invalid_slots_add_exactly_zero(device, family):
    args = moe_args(device, 3, experts=4, top_k=2)
    ids = torch.tensor([[0, -1], [-1, -1], [4, 2]], device=device, dtype=torch.int32)
    is_valid = (ids >= 0) & (ids < 4)
    weights = args["topk_weights"]
    result = check("moe", args | {"topk_ids": ids, "topk_weights": weights.where(is_valid, math.nan)}, family)
    harmless = {"topk_ids": ids.where(is_valid, 1), "topk_weights": weights.where(is_valid, 0)}
    assert_same_bits(result, call("moe", args | harmless, family))
    assert not result[1].any()


@pytest.mark.parametrize("tokens", [1, 130])
@pytest.mark.parametrize("global_experts", [None, 8])
def test_wide_ids_are_not_truncated(device, tokens, global_experts):
    args = moe_args(device, tokens, wide_routing=True, global_experts=global_experts)
    args["topk_ids"][:, :3] += torch.tensor([2**32, -(2**32), 2**31], device=device)
    check("moe", args)


@pytest.mark.parametrize("tokens", [1, 130])
def test_expert_map_entries_out_of_range_add_nothing(device, tokens):
    args = moe_args(device, tokens, wide_routing=True, global_experts=8)
    args["expert_map"] = torch.tensor([7, 8, -2, 0, 2**32 + 1, -1, 0, 3], device=device)
    check("moe", args)


@own_choice_and_families
@pytest.mark.parametrize("ids", [[5, 5, 5, 5], [7, 0, 7, 2], [-1, -1, 0, -1], [-1, 8, -5, 99]], ids=str)
def test_every_token_makes_the_same_choice(device, family, ids):
    args = moe_args(device, 700)
    args["topk_ids"][:] = torch.tensor(ids, device=device)
    check_token_counts("moe", args, family, counts=(1, 33, 700))


def test_an_unused_expert_may_hold_nan(device, family):
    args = moe_args(device, 130)
    args["topk_ids"] |= 1
    for weight in (args["w1"], args["w2"]):
        weight[::2] = math.nan
    assert check("moe", args, family).isfinite().all()


@tiled_families
def test_a_ragged_expert_does_not_read_the_next_one(device, family):
    args = moe_args(device, 130, hidden=200, intermediate=136, **GPT_OSS)
    args["topk_ids"] &= ~1
    for weight in (*args["w1"], args["w2"], *args["b1"], args["b2"]):
        weight[1::2] = math.nan
    assert check("moe", args, family).isfinite().all()


def test_fifty_runs_give_the_same_bits(device):
    args = moe_args(device, 33, experts=8, top_k=4)
    first = check("moe", args)
    for run in range(50):
        assert_same_bits(call("moe", args), first, f"run {run}")


@pytest.mark.parametrize("tokens", [1, 130])
def test_routing_may_be_a_view(device, tokens):
    args = moe_args(device, tokens)
    expected = call("moe", args)
    views = {
        "topk_ids": args["topk_ids"].repeat_interleave(2, -1)[:, ::2],
        "topk_weights": args["topk_weights"].repeat(1, 3)[:, 4:8],
    }
    assert_same_bits(call("moe", args | views), expected)


def test_many_waves_of_tiles(cuda, family):
    check("moe", moe_args(cuda, 20_001), family)
