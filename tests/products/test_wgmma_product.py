"""Tilings of the wgmma family that take paths of their own."""

import pytest
import torch

import kernelpack
from tests.support.accuracy import assert_same_bits
from tests.support.products import (
    call,
    check,
    check_token_counts,
    gemm_args,
    make_args,
    moe_args,
    some_tokens,
    variants,
    wgmma,
)

SHARED_WEIGHTS = dict(multicast=2, multicast_weights=True)


def token_rows(features, tokens, **rest):
    return wgmma(features, tokens, tokens_as_rows=True, **rest)


@pytest.mark.hopper
@pytest.mark.memcheck
@pytest.mark.parametrize(
    "tiling",
    [token_rows(96, 128, **SHARED_WEIGHTS), token_rows(192, 128, consumers=2), token_rows(128, 64)],
    ids=["96", "192", "128"],
)
@variants(
    staged=dict(n=424, c=True, bias=True, activation="relu", dtype=torch.float16),
    unstaged=dict(n=301, c=True, out_dtype=torch.float32),
)
def test_16_bit_gemm_with_tokens_as_rows(cuda, tiling, features):
    args = gemm_args(cuda, 333, k=200, **features) | {"config": {"product": tiling}}
    check_token_counts("gemm", args, counts=(1, 70, 333))


@pytest.mark.hopper
@pytest.mark.parametrize("op", ["mlp", "moe"])
def test_gated_layers_with_tokens_as_rows(cuda, op):
    args = make_args(op, cuda, 620, hidden=208, intermediate=136, biases=True)
    args["config"] = {"first": token_rows(96, 128), "second": token_rows(144, 64)}
    check_token_counts(op, args, counts=(1, 130, 620))


@pytest.mark.hopper
@pytest.mark.parametrize("tiling", [wgmma(64, 48), token_rows(96, 64)], ids=["weights", "tokens"])
def test_a_patch_writes_nothing_beyond_its_tile(cuda, tiling):
    """In place, a value that one tile wrote into another's rows or features would be added to there."""
    args = gemm_args(cuda, 4000, n=1000, k=64, c=True) | {"config": {"product": tiling}}
    for tokens in (5, 29, 57, 3990):
        whole = args["c"].clone()
        check("gemm", some_tokens(args, slice(tokens)) | dict.fromkeys(("c", "out"), whole[:tokens]))
        assert_same_bits(whole[tokens:], args["c"][tokens:])


@pytest.mark.hopper
@pytest.mark.memcheck
@pytest.mark.parametrize(
    "first",
    [
        wgmma(64, 8, tile_depth_bytes=256),
        wgmma(64, 48, split_k=2),
        wgmma(128, 112, consumers=2),
        token_rows(128, 128, consumers=2),
    ],
    ids=["deep", "split", "wide", "tokens"],
)
def test_gathered_fp8_rows_give_the_same_bits_as_copied_ones(cuda, first):
    args = moe_args(cuda, 300, hidden=336, intermediate=128, experts=3, top_k=2, weight_format="fp8_block")
    args["x"] *= 2.0 ** torch.randint(-3, 2, (300, 1), device=cuda)  # So that a wrong token's scale shows.
    args["topk_ids"][1:3, 0] = -1
    config = {"first": first, "second": wgmma(64, 64)}
    gathered = check("moe", args | {"config": config | {"gather": True}})
    assert_same_bits(gathered, call("moe", args | {"config": config | {"gather": False}}))


@pytest.mark.hopper
@pytest.mark.memcheck
@pytest.mark.parametrize(
    "first",
    [
        wgmma(32, 8, tile_depth_bytes=512, blocks_per_sm=2),
        wgmma(96, 16, tile_depth_bytes=256, split_k=2),
        wgmma(96, 48, consumers=3),
        wgmma(64, 144, consumers=2, multicast=2),
    ],
    ids=["one", "split", "three", "multicast"],
)
@variants(
    fp12=dict(weight_format="fp12"),
    int4=dict(weight_format="int4_g32", zeros=True, pair="interleaved"),
    fp8=dict(weight_format="fp8_block", allow_fp8=False, dtype=torch.float16),
)
def test_gate_and_up_stacked_in_one_instruction(cuda, first, features):
    args = moe_args(cuda, 400, hidden=1024, intermediate=224, biases=True, **features)
    args["config"] = {"first": first, "second": {"kernel": "general"}, "gather": "multicast" not in first}
    check_token_counts("moe", args, counts=(3, 400))


@pytest.mark.parametrize(
    ("tiling", "features", "reason"),
    [
        (
            wgmma(384, 16, consumers=3, tile_depth_bytes=1024),
            {"weight_format": "fp8_block"},
            "at most 32 blocks",
        ),
        (wgmma(96, 64), {}, "multiple of 64 features"),
        (wgmma(32, 64), {"weight_format": "fp12"}, "with gated weights that are decoded, of 32"),
        (token_rows(80, 64), {}, "multiple of 64 features"),
        (token_rows(96, 48), {}, "multiple of 64 tokens"),
        (token_rows(288, 64), {}, "at most 256 weight rows"),
        (token_rows(240, 64, consumers=3, alternate=True), {}, "three consumers"),
        (token_rows(96, 64, split_k=2), {}, "default depth and split_k"),
        (token_rows(96, 64), {"transposed": True}, "inputs are contiguous"),
        (token_rows(96, 128), {"weight_format": "fp8_block"}, "with FP8"),
    ],
)
def test_impossible_tilings_are_refused_with_the_reason(tiling, features, reason):
    args = gemm_args("cpu", 64, **features)
    with pytest.raises(ValueError, match=reason):
        kernelpack.explain("gemm", **args, gpu="h100", config={"product": tiling})


@pytest.mark.hopper
@pytest.mark.parametrize("zeros", [False, True])
def test_a_wide_tile_with_several_windows_of_float32_scales(cuda, zeros):
    args = gemm_args(cuda, 200, k=4096, weight_format="int4_g128", zeros=zeros, scale_dtype=torch.float32)
    args["config"] = {"product": wgmma(128, 128, consumers=2, tile_depth_bytes=256)}
    check_token_counts("gemm", args, counts=(200,))


@pytest.mark.hopper
@variants(
    int4=dict(weight_format="int4_g128", zeros=True),
    mxfp4=dict(weight_format="mxfp4"),
    nvfp4_float16=dict(weight_format="nvfp4", dtype=torch.float16),
)
def test_long_loads_of_4_bit_weights(cuda, features):
    args = gemm_args(cuda, 20, k=2336, **features)
    args["config"] = {"product": wgmma(64, 16, tile_depth_bytes=1024, promotion_bytes=256)}
    check_token_counts("gemm", args, counts=(20,))
