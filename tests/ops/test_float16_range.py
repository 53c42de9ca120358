"""Values that must be held in range: by `limit`, and by the routing weight."""

import pytest
import torch

from tests.support.products import call, check, check_token_counts, make_args, mlp_args, moe_args, variants


@pytest.mark.parametrize("op", ["mlp", "moe"])
@pytest.mark.parametrize(("activation", "limit"), [("silu", 0.5), ("swiglu_oai", 9.0)])
def test_limit(device, family, op, activation, limit):
    args = make_args(op, device, 70, activation=activation, limit=limit, x_scale=8.0)
    check_token_counts(op, args, family, counts=(1, 70))


@pytest.mark.parametrize("kernel", ["general", pytest.param("wgmma", marks=pytest.mark.hopper)])
def test_limit_in_a_fused_mlp(cuda, kernel):
    args = mlp_args(cuda, 200, hidden=64, intermediate=128, limit=0.5)
    check("mlp", args | {"config": {"fused": {"kernel": kernel}}})


@pytest.mark.parametrize("tokens", [1, 2, 200])
def test_a_float16_expert_may_overflow_where_its_weighted_output_does_not(device, family, tokens):
    args = moe_args(device, tokens, dtype=torch.float16, gated=False, activation=None, top_k=1)
    args["x"].fill_(1), args["w1"].fill_(1 / 256), args["w2"].fill_(0)
    args["w2"][..., :256] = 512  # Each result is 131,072.
    args["topk_weights"].fill_(1 / 16)
    assert (call("moe", args, family) == 8192).all()


def second(features, tokens, **rest):
    return {"second": dict(kernel="wgmma", tile_features=features, tile_tokens=tokens, **rest)}


@pytest.mark.hopper
@pytest.mark.memcheck
@variants(
    one_block=second(128, 256, consumers=2),
    blocks_in_turn=second(128, 192, consumers=2, alternate=True, multicast=2),
    three_blocks_and_half_a_patch=second(192, 80) | {"biases": True},
    tokens_as_rows=second(96, 128, tokens_as_rows=True) | {"biases": True},
    split_depth=second(64, 32, split_k=2),
    from_registers=second(64, 8),
    held_for_two_blocks=second(256, 128, consumers=2),
    fp8=second(256, 128, consumers=2, tokens_as_rows=True) | {"weight_format": "fp8_block"},
    int4=second(128, 48) | {"weight_format": "int4_g128"},
)
def test_each_float16_row_gets_its_own_routing_weight(cuda, features):
    layer = dict(features)
    first = dict(kernel="wgmma", tile_features=128, tile_tokens=96, consumers=2)
    config = {"first": first, "second": layer.pop("second")}
    args = moe_args(cuda, 700, hidden=384, dtype=torch.float16, **layer)
    check_token_counts("moe", args | {"config": config}, counts=(3, 90, 700))
