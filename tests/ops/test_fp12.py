"""gemm, mlp and moe with fp12 weights."""

import pytest
import torch

import kernelpack
from kernelpack import QuantizedWeight
from tests.support.accuracy import assert_same_bits
from tests.support.products import (
    OPS,
    call,
    check,
    check_token_counts,
    gemm_args,
    make_args,
    mlp_args,
    moe_args,
    variants,
)
from tests.support.references import exact_weight

FP12 = {"weight_format": "fp12"}


def wgmma(tokens, features, depth_bytes, **rest):
    return dict(
        kernel="wgmma", tile_tokens=tokens, tile_features=features, tile_depth_bytes=depth_bytes, **rest
    )


def as_multiplied(weight, family):
    identity = torch.eye(weight.shape[-1], dtype=torch.bfloat16, device=weight.data.device)
    return call("gemm", {"a": identity, "b": weight.T, "out_dtype": torch.float32}, family).T


def test_weights_are_decoded_exactly_under_every_scale(device, family):
    data = torch.randint(256, (255, 768), dtype=torch.uint8, device=device)
    scale = torch.arange(255, dtype=torch.uint8, device=device)[:, None].repeat(1, 4)
    # Random codes under the smallest scales are finer than bfloat16, and `quantize` makes none such.
    weight = kernelpack.quantize(QuantizedWeight(data, scale, "fp12").dequantize(), "fp12")
    assert weight.scale.min() == 0 and weight.scale.max() == 254
    assert torch.equal(as_multiplied(weight, family), exact_weight(weight).float())


@pytest.mark.memcheck
@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("depth", [1, 31, 150, 277])
def test_a_short_last_block(device, depth, transposed):
    weight = gemm_args(device, 1, n=70, k=depth, transposed=transposed, **FP12)["b"].T
    assert torch.equal(as_multiplied(weight, None), exact_weight(weight).float())


def test_a_group_of_nan_stays_in_its_feature(device, family):
    args = gemm_args(device, 5, **FP12)
    args["b"].scale[3, 70] = 255
    assert check("gemm", args, family).isnan().all(0).nonzero().tolist() == [[70]]


@pytest.mark.memcheck
@variants(
    plain={},
    ragged=dict(hidden=224, intermediate=160, biases=True, global_experts=12),
    interleaved=dict(hidden=288, intermediate=96, pair="interleaved", activation="swiglu_oai"),
)
def test_moe(device, family, features):
    check_token_counts("moe", moe_args(device, 300, **FP12, **features), family, counts=(1, 7, 300))


@pytest.mark.memcheck
def test_mlp(device, family):
    args = mlp_args(
        device, 130, hidden=1184, intermediate=96, outputs=77, pair="separate", residual=True, **FP12
    )
    check_token_counts("mlp", args, family, counts=(2, 130))


@pytest.mark.parametrize("op", OPS)
def test_own_choice(device, op):
    check_token_counts(op, make_args(op, device, 1500, **FP12), counts=(0, 1, 3, 12, 90, 1500))


@variants(odd_sizes=dict(hidden=131, intermediate=77), narrow=dict(hidden=64, intermediate=128))
def test_layouts_beyond_the_fast_path(device, features):
    check("mlp", mlp_args(device, 70, **FP12, **features))


@pytest.mark.hopper
@pytest.mark.memcheck
@pytest.mark.parametrize(
    "tiling",
    [
        wgmma(8, 64, 512, blocks_per_sm=2),
        wgmma(16, 128, 256, consumers=2, split_k=3),
        wgmma(128, 128, 256, consumers=2, alternate=True),
        wgmma(64, 64, 128, consumers=2, alternate=True),
        wgmma(256, 128, 128, consumers=2, multicast=2),
        wgmma(128, 256, 128, consumers=2, multicast=2, multicast_weights=True),
    ],
    ids=lambda tiling: "-".join(map(str, tiling.values())),
)
@pytest.mark.parametrize("depth", [4576, 4640])
def test_a_long_depth_gives_the_bits_of_the_same_weights_in_bfloat16(cuda, tiling, depth):
    args = gemm_args(cuda, 1100 if tiling["tile_tokens"] > 16 else 200, n=2000, k=depth, **FP12)
    args["config"] = {"product": tiling}
    result = check("gemm", args)
    plain = {"b": args["b"].dequantize(torch.bfloat16).T.contiguous().T}
    assert_same_bits(result, call("gemm", args | plain))


@pytest.mark.parametrize("op", OPS)
def test_float16_activations_are_refused_by_name(op):
    args = make_args(op, "cpu", 2, **FP12)
    name = "a" if op == "gemm" else "x"
    with pytest.raises(TypeError, match="has type float16; it must be bfloat16, since the weights are fp12"):
        call(op, args | {name: args[name].half()})
