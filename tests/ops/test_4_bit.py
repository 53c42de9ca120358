"""gemm, mlp and moe with INT4, MXFP4 and NVFP4 weights."""

import math

import pytest
import torch

from kernelpack import QuantizedWeight
from kernelpack._core.gpu import find_gpu
from kernelpack._core.sizes import evaluate
from kernelpack._runtime.planner import build_plan
from tests.support.accuracy import assert_same_bits
from tests.support.compiling import described
from tests.support.products import (
    OPS,
    call,
    check,
    check_token_counts,
    gemm_args,
    make_args,
    mlp_args,
    moe_args,
    some_tokens,
    tiled_families,
    variants,
)
from tests.support.references import exact_weight

HALF = {"dtype": torch.float16}
INT4 = {"weight_format": "int4_g128"}
MXFP4 = {"weight_format": "mxfp4"}
both_types = pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=str)


def wgmma(tokens, features, depth_bytes, **rest):
    return dict(
        kernel="wgmma", tile_tokens=tokens, tile_features=features, tile_depth_bytes=depth_bytes, **rest
    )


def every_code(rows, device):
    """Rows of 512 weights, in which each byte occurs once."""
    return torch.stack([torch.randperm(256, device=device) for _ in range(rows)]).to(torch.uint8)


def weights_as_multiplied(weight, dtype, family):
    """Each weight on its own, in float32."""
    identity = torch.eye(weight.shape[-1], dtype=dtype, device=weight.data.device)
    return call("gemm", {"a": identity, "b": weight.T, "out_dtype": torch.float32}, family).T


@both_types
def test_every_mxfp4_code_is_exact_under_every_scale(device, family, dtype):
    scale = torch.arange(255, dtype=torch.uint8, device=device)[:, None].repeat(1, 16)
    weight = QuantizedWeight(every_code(255, device), scale, "mxfp4")
    assert_same_bits(weights_as_multiplied(weight, dtype, family), exact_weight(weight).float())


@both_types
def test_every_nvfp4_code_is_exact_under_every_scale(device, family, dtype):
    scale = (
        torch.arange(256, dtype=torch.uint8, device=device)[:, None].repeat(1, 32).view(torch.float8_e4m3fn)
    )
    weight = QuantizedWeight(
        every_code(256, device), scale, "nvfp4", global_scale=torch.tensor(0.25, device=device)
    )
    assert_same_bits(weights_as_multiplied(weight, dtype, family), exact_weight(weight).float())


@both_types
def test_every_int4_code_is_exact_under_every_zero(device, family, dtype):
    zero = (torch.arange(64 * 16, device=device).view(64, 16) // 3 % 16).to(torch.uint8)
    widest = 100 if dtype == torch.bfloat16 else 10
    scale = (
        torch.randint(-widest, widest, (64, 16), device=device).exp2()
        * torch.randn(64, 16, device=device).sign()
    )
    weight = QuantizedWeight(every_code(64, device), scale.to(dtype), "int4_g32", zero=zero)
    assert_same_bits(weights_as_multiplied(weight, dtype, family), exact_weight(weight).float())


@pytest.mark.parametrize("zero", [None, 15])
@pytest.mark.parametrize(("weight_format", "depth"), [("int4_g128", 160), ("int4_channel", 288)])
def test_the_padding_of_a_ragged_depth_does_not_overflow_float16(device, family, weight_format, depth, zero):
    """Its zero bytes would decode to -8 or -15 times the scale, though no real weight is that large."""
    codes = torch.randint(9, 16, (64, depth), dtype=torch.uint8, device=device)
    scale = torch.full((64, 2 if weight_format == "int4_g128" else 1), 8192.0, device=device).half()
    zeros = zero and torch.full_like(scale, zero, dtype=torch.uint8)
    weight = QuantizedWeight(codes[:, 0::2] | codes[:, 1::2] << 4, scale, weight_format, zero=zeros)
    assert_same_bits(weights_as_multiplied(weight, torch.float16, family), exact_weight(weight).float())


@tiled_families
@pytest.mark.parametrize("tile_tokens", [16, 128])
def test_padding_is_cleared_from_the_middle_of_a_slice(device, family, tile_tokens):
    rows = torch.full((64, 160), 0xF9, dtype=torch.uint8, device=device)
    weight = QuantizedWeight(rows[:, :149], torch.full((64, 3), 8192.0, device=device), "int4_g128")
    config = {"product": wgmma(tile_tokens, 64, 512) if family == "wgmma" else {"kernel": family}}
    args = {"a": torch.eye(298, device=device).half(), "b": weight.T, "config": config}
    assert_same_bits(call("gemm", args).T, exact_weight(weight).half())


@both_types
def test_an_mxfp4_scale_of_nan_stays_in_its_feature(device, family, dtype):
    args = gemm_args(device, 5, dtype=dtype, **MXFP4)
    args["b"].scale[3, 70] = 255
    assert check("gemm", args, family).isnan().all(0).nonzero().tolist() == [[70]]


@pytest.mark.memcheck
@variants(
    int4=INT4,
    int4_with_zeros=dict(
        hidden=224, intermediate=160, weight_format="int4_g64", zeros=True, biases=True, **HALF
    ),
    mxfp4_interleaved=dict(hidden=288, intermediate=96, pair="interleaved", global_experts=12, **MXFP4),
    mxfp4_in_float16=dict(activation="swiglu_oai", biases=True, **MXFP4, **HALF),
    nvfp4=dict(pair="separate", limit=0.5, weight_format="nvfp4"),
)
def test_moe(device, family, features):
    check_token_counts("moe", moe_args(device, 300, **features), family, counts=(1, 7, 300))


@variants(
    float32_scales=dict(weight_format="int4_g16", scale_dtype=torch.float32, zeros=True),
    channel=dict(weight_format="int4_channel", scale_dtype=torch.float16, gated=False, activation="gelu"),
    nvfp4=dict(weight_format="nvfp4", **HALF),
)
def test_mlp(device, family, features):
    args = mlp_args(device, 130, hidden=1184, intermediate=96, outputs=77, residual=True, **features)
    check_token_counts("mlp", args, family, counts=(2, 130))


@pytest.mark.parametrize("op", OPS)
@variants(int4=INT4, mxfp4=MXFP4)
def test_own_choice(device, op, features):
    check_token_counts(op, make_args(op, device, 1500, **features), counts=(0, 1, 12, 90, 1500))


@variants(
    odd_sizes=dict(hidden=130, intermediate=78, zeros=True, **INT4),
    transposed_memory=dict(transposed=True, **MXFP4),
    narrow=dict(hidden=64, intermediate=128, weight_format="nvfp4"),
)
def test_layouts_beyond_the_fast_path(device, features):
    check("mlp", mlp_args(device, 70, **features))


def test_scales_in_transposed_memory(device):
    args = gemm_args(device, 70, **INT4)
    weight = args["b"].T
    args["b"] = QuantizedWeight(weight.data, weight.scale.T.contiguous().T, weight.format).T
    check_token_counts("gemm", args, counts=(1, 70))


@pytest.mark.hopper
@pytest.mark.memcheck
@pytest.mark.parametrize(
    "tiling",
    [
        wgmma(8, 64, 512, blocks_per_sm=3),
        wgmma(16, 128, 512, consumers=2, blocks_per_sm=2, split_k=3),
        wgmma(64, 384, 256, consumers=3),
        wgmma(128, 128, 128, consumers=2, alternate=True),
        wgmma(256, 128, 256, consumers=2, multicast=2),
        wgmma(128, 256, 128, consumers=2, multicast=2, multicast_weights=True),
    ],
    ids=lambda tiling: "-".join(map(str, tiling.values())),
)
@variants(int4=dict(weight_format="int4_g32", zeros=True), mxfp4=MXFP4)
def test_scales_follow_a_long_depth_from_tile_to_tile(cuda, features, tiling):
    args = gemm_args(cuda, 2100 if tiling["tile_tokens"] > 16 else 200, n=2000, k=2336, **features)
    check("gemm", args | {"config": {"product": tiling}})


def test_gpt_oss_runs_as_it_is_stored(cuda, family):
    layer = dict(hidden=2880, intermediate=2880, experts=2, top_k=2, activation="swiglu_oai", biases=True)
    args = moe_args(cuda, 40, pair="interleaved", **layer, **MXFP4)
    assert args["w1"][0].scale.stride() == (5760 * 90, 180, 1)
    check_token_counts("moe", args, family, counts=(1, 40))
    for weight in (*args["w1"], args["w2"]):
        weight.data.zero_()
    args["b2"].fill_(1)
    assert (call("moe", args, family) == 1).all()


@pytest.mark.gpu
def test_tokens_depend_on_neither_their_batch_nor_its_nan(family):
    args = moe_args("cuda", 300, **INT4)
    whole = call("moe", args, family)
    args["x"][[2, 59]] = math.nan
    for index in (slice(3, 4), slice(60, 190)):
        assert_same_bits(call("moe", some_tokens(args, index), family), whole[index])
    assert_same_bits(call("moe", args, family)[60:], whole[60:])


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize("tokens", [1, 300, 9000])
def test_the_workspace_holds_no_weights(op, tokens):
    def workspace_bytes(**features):
        found, problem = described(op, make_args(op, "cpu", 1, **features))
        gpu = find_gpu("h100")
        plan = build_plan(found, problem, found.heuristic(problem, tokens, gpu), gpu)
        return evaluate(plan.workspace_bytes, tokens=tokens, sm_count=gpu.sm_count)

    x_bytes = tokens * 256 * 2
    assert workspace_bytes(**INT4) <= workspace_bytes() + x_bytes
