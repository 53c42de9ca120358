"""`allow_fp8` decides whether activations may be rounded to FP8."""

import pytest
import torch

import kernelpack
from tests.support.accuracy import assert_accurate, assert_same_bits
from tests.support.products import (
    FORMATS,
    OPS,
    call,
    check_token_counts,
    make_args,
    rows_that_fit_fp8,
    variants,
)
from tests.support.references import Reference


def wgmma(**fields):
    return {"kernel": "wgmma", **fields}


def rounds_activations(op, args):
    explanation = kernelpack.explain(op, gpu="h100", **args)
    return "using Element = kp::float8;" in explanation.source


@pytest.mark.parametrize(("allowed", "rounds"), [(None, True), (True, True), (False, False)])
def test_fp8_weights_round_activations_unless_that_is_forbidden(allowed, rounds):
    args = make_args("gemm", "cpu", 64, weight_format="fp8_block", allow_fp8=allowed)
    assert rounds_activations("gemm", args) == rounds


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize("weight_format", FORMATS)
def test_activations_keep_16_bits_at_every_token_count(device, op, weight_format):
    args = make_args(op, device, 3000, weight_format=weight_format, allow_fp8=False)
    check_token_counts(op, args, counts=(1, 40, 3000))


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize("weight_format", ["int4_g128", "int4_channel", "mxfp4"])
def test_4_bit_weights_round_activations_only_where_that_is_allowed_and_pays(op, weight_format):
    def rounds(tokens, **options):
        sizes = {"n": 4096, "k": 2048} if op == "gemm" else {"hidden": 2048, "intermediate": 1024}
        args = make_args(op, "meta", tokens, weight_format=weight_format, **sizes, **options)
        return rounds_activations(op, args)

    assert rounds(8192, allow_fp8=True)
    assert not rounds(8192)
    assert not rounds(8192, allow_fp8=False)
    assert not rounds(1, allow_fp8=True)


@pytest.mark.parametrize("weight_format", [None, "int4_g32", "nvfp4"])
def test_true_is_only_a_permission(device, weight_format):
    args = make_args("gemm", device, 64, weight_format=weight_format)
    assert_same_bits(call("gemm", args | {"allow_fp8": True}), call("gemm", args))


def test_a_config_that_would_round_is_refused_by_name():
    args = make_args("gemm", "cpu", 64, weight_format="fp8_block", allow_fp8=False)
    with pytest.raises(ValueError, match="multiplies_fp8 needs allow_fp8=True"):
        kernelpack.explain("gemm", gpu="h100", config={"product": wgmma(multiplies_fp8=True)}, **args)


@pytest.mark.parametrize(
    "features",
    [
        {},
        {"weight_format": "nvfp4"},
        {"weight_format": "int4_g64"},
        {"weight_format": "int4_g128", "zeros": True},
    ],
    ids=str,
)
def test_a_format_without_a_decoder_to_fp8_is_refused(features):
    args = make_args("gemm", "cpu", 64, allow_fp8=True, **features)
    with pytest.raises(ValueError, match="multiplies_fp8 needs FP8 or MXFP4 weights, or INT4"):
        kernelpack.explain("gemm", gpu="h100", config={"product": wgmma(multiplies_fp8=True)}, **args)


@pytest.mark.hopper
@pytest.mark.memcheck
@pytest.mark.parametrize(
    "tiling",
    [
        wgmma(tile_tokens=8, tile_depth_bytes=512, blocks_per_sm=2),
        wgmma(tile_tokens=32, tile_features=256, consumers=2, tile_depth_bytes=256, split_k=2),
        wgmma(tile_tokens=192, tile_features=128, consumers=2, tile_depth_bytes=256),
        wgmma(tile_tokens=128, tile_features=128, consumers=2),
    ],
    ids=lambda tiling: str(tiling["tile_tokens"]),
)
@variants(
    fp8_block_to_16_bits=dict(weight_format="fp8_block", allow_fp8=False),
    fp8_channel_to_float16=dict(weight_format="fp8_channel", allow_fp8=False, dtype=torch.float16),
    mxfp4_to_float16=dict(weight_format="mxfp4", allow_fp8=False, dtype=torch.float16),
)
def test_16_bit_decoders_that_scale_partial_sums(cuda, features, tiling):
    args = make_args("gemm", cuda, 300, n=600, k=2336, alpha=0.01, **features)
    args["a"] = rows_that_fit_fp8(300, 2336, cuda).to(args["a"].dtype)
    allowed = args.pop("allow_fp8")
    exact, baseline = (Reference(dtype).gemm(**args) for dtype in (torch.float64, args["a"].dtype))
    config = {"product": tiling | {"multiplies_fp8": allowed}}
    assert_accurate(call("gemm", args | {"config": config, "allow_fp8": allowed}), exact, baseline)


def test_an_exported_program_keeps_the_option():
    args = make_args("gemm", "cpu", 4, weight_format="fp8_block")

    class Layer(torch.nn.Module):
        def forward(self, a):
            return kernelpack.gemm(a, args["b"], allow_fp8=False)

    graph = torch.export.export(Layer(), (args["a"],)).graph
    (node,) = graph.find_nodes(op="call_function", target=torch.ops.kernelpack.gemm.default)
    assert node.normalized_arguments(graph, normalize_to_only_use_kwargs=True).kwargs["allow_fp8"] is False


def test_a_value_that_is_no_boolean_is_refused():
    with pytest.raises(TypeError, match="allow_fp8"):
        call("gemm", make_args("gemm", "cpu", 4, allow_fp8="no"))
