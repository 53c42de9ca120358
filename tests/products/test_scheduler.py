"""The wgmma kernel's scheduler gives every tile to one block, however many blocks run at once."""

import pytest
import torch

from kernelpack._core.gpu import find_gpu
from kernelpack._runtime.planner import compile_plan
from tests.support.accuracy import assert_same_bits
from tests.support.compiling import described
from tests.support.products import call, check, gemm_args, moe_args, some_tokens, variants, wgmma

# The second product has so many tiles that every block goes round its queue more than once.
LAYER = dict(hidden=2048, intermediate=128, experts=128, top_k=2)


LAYERS = variants(
    handing_over=dict(first=wgmma(64, 16, hands_over=True), second=wgmma(64, 16, blocks_per_sm=2)),
    alternating_clusters=dict(
        first=wgmma(64, 32, multicast=2, consumers=2, alternate=True),
        second=wgmma(64, 32, multicast=2, consumers=3, alternate=True),
        gather=False,
    ),
    fp8=dict(first=wgmma(64, 16), second=wgmma(64, 32, multicast=2), weight_format="fp8_block"),
    fp8_token_rows=dict(
        first=wgmma(128, 128, consumers=2, tokens_as_rows=True),
        second=wgmma(256, 128, consumers=2, tokens_as_rows=True, multicast=2),
        weight_format="fp8_block",
    ),
    mxfp4_many_consumers=dict(
        first=wgmma(64, 8, tile_depth_bytes=1024, consumers=2, blocks_per_sm=2, hands_over=True),
        second=wgmma(384, 32, tile_depth_bytes=256, consumers=3),
        weight_format="mxfp4",
    ),
    int4=dict(
        first=wgmma(32, 8, tile_depth_bytes=1024),
        second=wgmma(64, 16, tile_depth_bytes=256, consumers=3, alternate=True),
        weight_format="int4_g128",
    ),
)


def layer(device, tokens, first, second, gather=True, **features):
    config = {"first": first, "second": second, "gather": gather}
    return moe_args(device, tokens, **LAYER, **features) | {"config": config}


@pytest.mark.hopper
@pytest.mark.memcheck
@LAYERS
def test_blocks_claim_every_tile(cuda, features):
    args = layer(cuda, 300, **features)
    for tokens in (1, 300):
        check("moe", some_tokens(args, slice(tokens)))


@pytest.mark.hopper
@pytest.mark.parametrize("tiling", [wgmma(64, 32), wgmma(64, 64, consumers=2, alternate=True, multicast=2)])
def test_blocks_that_take_turns_compute_every_tile_once(cuda, tiling):
    args = gemm_args(cuda, 9000, n=1152, k=128, c=True) | {"config": {"product": tiling}}
    for tokens in (1, 700, 9000):
        in_place = dict.fromkeys(("c", "out"), args["c"][:tokens].clone())
        check("gemm", some_tokens(args, slice(tokens)) | in_place)


@pytest.mark.gpu
@pytest.mark.hopper
@LAYERS
def test_a_green_context_with_few_sms_gives_the_same_bits(features):
    args = layer("cuda", 300, **features)
    expected = call("moe", args)
    torch.cuda.synchronize()
    green = torch.cuda.green_contexts.GreenContext.create(num_sms=16, device_id=0)
    green.set_context()
    try:
        results = [call("moe", args) for _ in range(3)]
        torch.cuda.current_stream().synchronize()
    finally:
        green.pop_context()
    for result in results:
        assert_same_bits(result, expected)


@pytest.mark.gpu
@pytest.mark.hopper
@LAYERS
def test_calls_that_share_the_gpu_give_the_same_bits(features):
    args = layer("cuda", 300, **features)
    expected, streams, results = call("moe", args), [torch.cuda.Stream() for _ in range(4)], []
    for stream in streams:
        stream.wait_stream(torch.cuda.current_stream())
    for stream in streams * 8:
        with torch.cuda.stream(stream):
            results.append(call("moe", args))
    torch.cuda.synchronize()
    for result in results:
        assert_same_bits(result, expected)


def test_a_stored_config_with_waves_plans_the_same_kernels():
    def sources(second):
        args = layer("meta", 64, wgmma(64, 16), second)
        config = args.pop("config")
        return [
            each.ptx for each in compile_plan(*described("moe", args), 64, find_gpu("h100"), config).binaries
        ]

    assert sources(wgmma(64, 16, waves=8)) == sources(wgmma(64, 16))
