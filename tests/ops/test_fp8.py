"""gemm, mlp and moe with FP8 weights."""

import math

import pytest
import torch

import kernelpack
from kernelpack._numerics.formats import scale_values
from tests.support.accuracy import assert_accurate, assert_same_bits, relative_error
from tests.support.products import (
    FORMATS,
    OPS,
    call,
    check,
    check_token_counts,
    gemm_args,
    input_name,
    make_args,
    mlp_args,
    moe_args,
    rows_that_fit_fp8,
    some_tokens,
    variants,
)
from tests.support.references import Reference

BLOCK = {"weight_format": "fp8_block"}


@pytest.mark.parametrize("weight_format", FORMATS)
def test_gemm_is_as_accurate_as_16_bits_when_activations_fit_fp8(device, family, weight_format):
    args = gemm_args(device, 700, n=328, k=400, c=True, bias=True, alpha=0.01, weight_format=weight_format)
    args["a"] = rows_that_fit_fp8(700, 400, device)
    for tokens in (1, 64, 700):
        batch = some_tokens(args, slice(tokens))
        exact, baseline = (Reference(dtype).gemm(**batch) for dtype in (torch.float64, torch.bfloat16))
        assert_accurate(call("gemm", batch, family), exact, baseline)


@variants(
    block=BLOCK,
    # Up's first row lies inside a block of scales.
    block_of_ragged_sizes=dict(hidden=208, intermediate=192, experts=3, top_k=2, **BLOCK),
    channel=dict(intermediate=176, weight_format="fp8_channel", dtype=torch.float16, biases=True),
)
def test_moe(device, family, features):
    check_token_counts("moe", moe_args(device, 700, **features), family)


def test_mlp(device, family):
    args = mlp_args(device, 700, outputs=200, pair="separate", residual=True, weight_format="fp8_tensor")
    check_token_counts("mlp", args, family)


@pytest.mark.parametrize("scale_dtype", [torch.bfloat16, torch.float16, torch.float8_e8m0fnu], ids=str)
def test_scales_of_other_types_give_what_their_values_do(device, family, scale_dtype):
    args = moe_args(device, 130, scale_dtype=scale_dtype, **BLOCK)
    widened = {
        name: kernelpack.QuantizedWeight(weight.data, scale_values(weight.scale, torch.float32), "fp8_block")
        for name, weight in (("w1", args["w1"]), ("w2", args["w2"]))
    }
    assert_accurate(check("moe", args, family), call("moe", args | widened, family).double())


@pytest.mark.hopper
@pytest.mark.parametrize("gather", [False, True])
def test_tokens_as_rows_with_16_bit_scales(cuda, gather):
    config = {"first": token_rows(128), "second": token_rows(256), "gather": gather}
    check("moe", moe_args(cuda, 620, scale_dtype=torch.bfloat16, **BLOCK) | {"config": config})


def token_rows(features, **rest):
    return dict(
        kernel="wgmma", tile_tokens=128, tile_features=features, consumers=2, tokens_as_rows=True, **rest
    )


@pytest.mark.hopper
@pytest.mark.memcheck
@variants(
    block=dict(n=328, c=True, bias=True, **BLOCK),
    channel=dict(n=512, c=True, bias=True, activation="relu", weight_format="fp8_channel"),
    unstaged=dict(n=301, c=True, bias=True, out_dtype=torch.float32, **BLOCK),
)
def test_tokens_as_rows_gives_the_same_gemm(cuda, features):
    args = gemm_args(cuda, 333, k=400, **features)
    config = {"product": token_rows(256, multicast=2 if features["n"] == 512 else 1)}
    for tokens in (1, 70, 333):
        batch = some_tokens(args, slice(tokens))
        result = check("gemm", batch | {"config": config})
        assert relative_error(result, call("gemm", batch, "wgmma").double()) < 1e-3


@pytest.mark.hopper
@pytest.mark.parametrize("depth", [128, 640], ids=["one step", "five steps"])
def test_awaiting_the_next_stage_early_needs_only_two_stages(cuda, depth):
    args = gemm_args(cuda, 9000, n=512, k=depth, **BLOCK)  # More tiles than SMs.
    result = check("gemm", args | {"config": {"product": token_rows(256, multicast=2, stages=2)}})
    assert_same_bits(result, call("gemm", args | {"config": {"product": token_rows(256)}}))


@pytest.mark.hopper
@pytest.mark.memcheck
@variants(
    block=BLOCK,
    ragged=dict(hidden=208, intermediate=192, experts=3, top_k=2, biases=True, **BLOCK),
    channel=dict(intermediate=176, weight_format="fp8_channel", dtype=torch.float16),
)
def test_moe_with_tokens_as_rows(cuda, features):
    args = moe_args(cuda, 620, **features) | {"config": {"first": token_rows(128), "second": token_rows(256)}}
    check_token_counts("moe", args, counts=(1, 130, 620))
    assert_same_bits(call("moe", some_tokens(args, slice(60, 190))), call("moe", args)[60:190])


@pytest.mark.parametrize("op", OPS)
def test_own_choice(device, op):
    check_token_counts(op, make_args(op, device, 3000, **BLOCK), counts=(0, 1, 40, 3000))


@variants(
    up_off_the_tiles=dict(intermediate=144, **BLOCK),
    odd_sizes=dict(hidden=131, intermediate=77, **BLOCK),
    transposed_memory=dict(transposed=True, gated=False, activation="gelu", weight_format="fp8_channel"),
    narrow=dict(hidden=128, intermediate=128, **BLOCK),
)
def test_layouts_beyond_the_fast_path(device, features):
    check("mlp", mlp_args(device, 70, **features))


@pytest.mark.parametrize("op", ["gemm", "moe"])
def test_zero_rows_outliers_and_nan_stay_in_their_rows(device, family, op):
    args = make_args(op, device, 130, **BLOCK)
    x = args[input_name(op)]
    x[[0, 64]] = 0
    x[1, :128] = 0
    x[2, 5] = x[70, 200] = 1e4
    x[3] *= 1e-20
    result = check(op, args, family)
    assert not result[[0, 64]].any()
    x[4, 9] = math.nan
    with_nan = call(op, args, family)
    assert with_nan[4].isnan().all()
    result[4] = math.nan
    assert_same_bits(with_nan, result)


def test_zero_rows_and_outliers_in_weights(device, family):
    args = gemm_args(device, 130, **BLOCK)
    weight = args["b"].T.dequantize()
    weight[:128], weight[130] = 0, 0
    weight[300, 7] = 1e4
    result = check("gemm", args | {"b": kernelpack.quantize(weight, "fp8_block").T}, family)
    assert not result[:, :128].any()


@pytest.mark.gpu
def test_a_token_does_not_depend_on_its_batch_under_a_fixed_config(family):
    args = moe_args("cuda", 700, **BLOCK)
    whole = call("moe", args, family)
    for index in (slice(3, 4), slice(60, 190)):
        assert_same_bits(call("moe", some_tokens(args, index), family), whole[index])


@pytest.mark.hopper
def test_the_error_is_within_a_fifth_of_vllms():
    pytest.importorskip("vllm")
    from vllm.model_executor.layers.fused_moe.config import fp8_w8a8_moe_quant_config
    from vllm.model_executor.layers.fused_moe.fused_moe import fused_experts

    args = moe_args("cuda", 3000, **BLOCK)
    w1, w2 = args["w1"], args["w2"]
    scales = fp8_w8a8_moe_quant_config(w1_scale=w1.scale, w2_scale=w2.scale, block_shape=[128, 128])
    for tokens in (1, 3000):
        batch = some_tokens(args, slice(tokens))
        exact = Reference(torch.float64).moe(**batch)
        theirs = fused_experts(
            batch["x"].clone(),
            w1.data,
            w2.data,
            batch["topk_weights"],
            batch["topk_ids"],
            quant_config=scales,
        )
        ours_error, their_error = relative_error(call("moe", batch), exact), relative_error(theirs, exact)
        assert their_error < 0.1, "vLLM did not compute the same layer"
        assert ours_error <= 1.2 * their_error, f"{tokens} tokens"
