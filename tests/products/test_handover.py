"""A second product that starts on the rows that the first has finished."""

import pytest
import torch

import kernelpack
from kernelpack._core.gpu import find_gpu
from kernelpack._runtime.planner import compile_plan
from tests.support.accuracy import assert_same_bits
from tests.support.compiling import described
from tests.support.products import call, check, moe_args, some_tokens, variants, wgmma

# Several tiles for each block of the first product, so that some rows are ready early and others are not.
LAYER = dict(hidden=1024, intermediate=640, experts=128, top_k=4)


def handing_over(config):
    return config | {"first": config["first"] | {"hands_over": True}}


def layer_and_config(device, tokens, first, second, gather=True, **features):
    return moe_args(device, tokens, **LAYER, **features), {"first": first, "second": second, "gather": gather}


@pytest.mark.hopper
@pytest.mark.memcheck
@variants(
    direct=dict(first=wgmma(64, 8, blocks_per_sm=2, band=1), second=wgmma(64, 8, blocks_per_sm=2, band=1)),
    unequal_heights=dict(
        first=wgmma(64, 16, band=4), second=wgmma(128, 48, blocks_per_sm=2), dtype=torch.float16, biases=True
    ),
    copied=dict(first=wgmma(64, 32, multicast=2), second=wgmma(128, 32, multicast=2), gather=False),
    fp8=dict(first=wgmma(128, 32, consumers=2), second=wgmma(64, 32), weight_format="fp8_block"),
    int4=dict(first=wgmma(128, 16, consumers=2), second=wgmma(64, 16), weight_format="int4_g128"),
)
def test_handing_over_changes_no_bit(cuda, features):
    args, config = layer_and_config(cuda, 600, **features)
    check("moe", args | {"config": handing_over(config)})
    # New inputs every time, or rows that were read too early would still be right from the call before.
    for tokens in (1, 40, *[600] * 4):
        fresh = some_tokens(args | {"x": torch.randn_like(args["x"])}, slice(tokens))
        early = call("moe", fresh | {"config": handing_over(config)})
        assert_same_bits(early, call("moe", fresh | {"config": config}))


@pytest.mark.gpu
@pytest.mark.hopper
@variants(bfloat16={}, int4=dict(weight_format="int4_g128"), fp8=dict(weight_format="fp8_block"))
@pytest.mark.parametrize("tokens", [24, 500])
def test_calls_in_a_graph_read_no_row_too_early(features, tokens):
    """Only in a graph do launches follow each other closely enough to overlap."""
    args = moe_args("cuda", tokens, **LAYER | {"hidden": 2048}, **features)
    op, problem = described("moe", args)
    config = op.heuristic(problem, tokens, find_gpu()).model_dump()
    calls = [args | {"x": torch.randn_like(args["x"]), "config": config} for _ in range(16)]
    in_turn = config | {"first": config["first"] | {"hands_over": False}}
    expected = torch.stack([call("moe", each | {"config": in_turn}) for each in calls])
    call("moe", calls[0])
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        results = [call("moe", each) for each in calls]
    for _ in range(20):
        graph.replay()
        assert_same_bits(torch.stack(results), expected)


@pytest.mark.hopper
def test_handing_over_with_every_slot_dropped(cuda):
    args, config = layer_and_config(cuda, 40, wgmma(64, 8), wgmma(64, 8))
    args["topk_ids"].fill_(-1)
    assert not call("moe", args | {"config": handing_over(config)}).any()


def test_rows_are_released_before_the_next_kernel_is_let_go():
    args, config = layer_and_config("meta", 64, wgmma(64, 16), wgmma(64, 16))
    *_, first, second, _ = compile_plan(
        *described("moe", args), 64, find_gpu("h100"), handing_over(config)
    ).binaries
    before, _ = first.ptx.split("griddepcontrol.launch_dependents")
    assert before.rindex("cp.async.bulk.wait_group 0") < before.rindex("fence.release.gpu")
    assert "griddepcontrol.wait" in second.ptx and "fence.acquire.gpu" in second.ptx


@pytest.mark.parametrize(
    ("first", "second", "features", "reason"),
    [
        (wgmma(64, 16, hands_over=True, split_k=2), wgmma(64, 16), {}, "neither alternate nor split_k"),
        (wgmma(64, 16, hands_over=True), {"kernel": "general"}, {}, "a second wgmma product"),
        (
            wgmma(64, 16, hands_over=True),
            wgmma(64, 16),
            {"weight_format": "fp8_block"},
            "no quantizing kernel",
        ),
        (wgmma(64, 16), wgmma(64, 16, hands_over=True), {}, "the first product of moe"),
    ],
)
def test_what_cannot_overlap_is_refused_with_the_reason(first, second, features, reason):
    args, config = layer_and_config("meta", 64, first, second, **features)
    with pytest.raises(ValueError, match=reason):
        kernelpack.explain("moe", **args, gpu="h100", config=config)
