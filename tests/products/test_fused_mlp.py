"""The MLP in a single launch, on mma.sync and on wgmma."""

import pytest
import torch

import kernelpack
from kernelpack._core.errors import ConfigError
from tests.support.accuracy import assert_same_bits
from tests.support.compiling import compiling_for
from tests.support.products import check, mlp_args, normal, some_tokens, variants

NARROW = {"hidden": 128, "intermediate": 256}
RAGGED = {"hidden": 72, "intermediate": 200, "outputs": 104, "biases": True, "residual": True}
PLAIN = {"gated": False, "activation": "gelu", "output_activation": "relu", "dtype": torch.float16}


def general(**tiling):
    return {"fused": {"kernel": "general", **tiling}}


def wgmma(**tiling):
    return {"fused": {"kernel": "wgmma", **tiling}}


def scoring_head(device, tokens, dtype=torch.float32):
    shapes = ((tokens, 16), (16, 16), (16,), (tokens,))
    x, w, v, r = (normal(*shape, device=device, dtype=dtype) for shape in shapes)
    options = {"gated": False, "activation": None, "output_activation": "relu"}
    return {"x": x, "w1": w.T, "w2": v[None], "residual": r[:, None], **options}


def compiled_for(gpu, args):
    with compiling_for(gpu) as plans:
        kernelpack.mlp(**args)
    return plans[0]


def check_with_any_batch(args):
    whole = check("mlp", args, "general")
    if whole.is_cuda:
        for tokens in (slice(1), slice(5, 70)):
            assert_same_bits(kernelpack.mlp(**some_tokens(args, tokens)), whole[tokens])


@pytest.mark.parametrize("gpu", ["a100", "a10", "l40s", "h100", "b200", "rtx5090"])
@pytest.mark.parametrize("tokens", [16, 16384])
def test_narrow_layers_take_one_launch_and_no_workspace(gpu, tokens):
    layer = mlp_args("cpu", tokens, **(NARROW if tokens > 16 else {"hidden": 64, "intermediate": 128}))
    layers = [(scoring_head("cpu", tokens), False), (layer, gpu == "h100")]
    for args, is_wgmma in layers:
        compiled = compiled_for(gpu, args)
        (binary,) = compiled.binaries
        assert compiled.plan.workspace_bytes == 0
        assert ("wgmma.mma_async" if is_wgmma else "mma.sync") in binary.ptx


@variants(wide={"hidden": 576, "intermediate": 1536}, too_few_tokens_for_its_weights=NARROW)
def test_other_layers_take_two_launches(features):
    assert len(compiled_for("a100", mlp_args("cpu", 16, **features)).binaries) == 2


@pytest.mark.parametrize(
    ("gpu", "config", "features", "message"),
    [
        ("a100", wgmma(), NARROW, "Hopper"),
        ("h100", wgmma(split=2, warpgroups=2), NARROW, "must be 1"),
        ("h100", wgmma(warpgroups=4), NARROW, "registers"),
        ("h100", wgmma(), {**NARROW, "dtype": torch.float32}, "16-bit"),
        ("h100", wgmma(), {"hidden": 128, "intermediate": 250}, "aligned"),
        ("h100", wgmma(), {"hidden": 128, "intermediate": 512}, "shared memory"),
        ("a10", general(), {"hidden": 64, "intermediate": 2048}, "shared memory"),
    ],
)
def test_what_a_kernel_cannot_run_is_refused(gpu, config, features, message):
    with pytest.raises(ConfigError, match=message):
        compiled_for(gpu, mlp_args("cpu", 4, **features, config=config))


@pytest.mark.parametrize("tokens", [16, 1_000_000])
def test_scoring_head(cuda, tokens):
    check("mlp", scoring_head(cuda, tokens))


@variants(
    narrow={**NARROW, "config": general()},
    ragged={**RAGGED, "transposed": True, "config": general(tile_tokens=48, stages=2)},
    odd={"hidden": 33, "intermediate": 7, "outputs": 131, **PLAIN, "config": general(tile_tokens=16)},
    float32={**RAGGED, "dtype": torch.float32, "config": general(tile_tokens=32, tile_features=16)},
    fp8={**RAGGED, "weight_format": "fp8_block", "config": general(tile_tokens=32, depth_bytes=256)},
    interleaved={**RAGGED, "pair": "interleaved", "transposed": True, "config": general()},
)
def test_general(cuda, features):
    check_with_any_batch(mlp_args(cuda, 300, **features))


@pytest.mark.hopper
@variants(
    narrow={**NARROW, "config": wgmma(warpgroups=3)},
    narrow_split={**NARROW, "config": wgmma(split=4)},
    ragged={**RAGGED, "activation": "swiglu_oai", "config": wgmma(warpgroups=2)},
    transposed={**RAGGED, "transposed": True, "config": wgmma(warpgroups=3)},
    plain={"hidden": 64, "intermediate": 64, **PLAIN, "config": wgmma(warpgroups=4)},
    plain_split={**RAGGED, **PLAIN, "transposed": True, "config": wgmma(split=2)},
    odd_outputs={**RAGGED, "intermediate": 136, "outputs": 37, "config": wgmma(split=4)},
    wide_outputs={"hidden": 64, "intermediate": 128, "outputs": 256, "config": wgmma(warpgroups=2)},
)
def test_wgmma(cuda, features):
    # Enough for every warpgroup to come back for another tile.
    check_with_any_batch(mlp_args(cuda, (70_001 if cuda == "cuda" else 70), **features))


@pytest.mark.memcheck
@pytest.mark.parametrize(
    "config",
    [general(), *(pytest.param(each, marks=pytest.mark.hopper) for each in (wgmma(), wgmma(split=2)))],
    ids=["general", "wgmma", "split"],
)
def test_out_may_be_the_residual(cuda, config):
    args = mlp_args(cuda, 70, **RAGGED, config=config)
    check("mlp", args | {"out": args["residual"]}, "general")
