import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import kernelpack
from kernelpack._core.registry import find_op
from tests.support.accuracy import assert_same_bits
from tests.support.rows import LAYOUTS, assert_compiles, each_architecture, laid_out


def check(ids, tile_m, experts):
    __tracebackhide__ = True
    count = ids.numel()
    members = [[] for _ in range(experts)]
    for slot, expert in enumerate(ids.flatten().tolist()):
        if 0 <= expert < experts:
            members[expert].append(slot)
    slots, tiles = [], []
    for expert, own_slots in enumerate(members):
        slots += own_slots + [count] * (-len(own_slots) % tile_m)
        tiles += [expert] * (len(slots) // tile_m - len(tiles))
    unused = (count + min(count, experts) * (tile_m - 1)) // tile_m - len(tiles)
    expected = (slots + [count] * unused * tile_m, tiles + [-1] * unused, [len(slots)])
    for result, wanted in zip(kernelpack.moe_align(ids, tile_m, experts), expected, strict=True):
        assert_same_bits(result, torch.tensor(wanted, dtype=torch.int32), f"{count} slots")


def test_a_small_example(device):
    ids = torch.tensor([[2, 0], [-1, 2], [4, 2]], device=device)
    sorted_slots, tile_experts, padded_count = kernelpack.moe_align(ids, 2, 4)
    assert sorted_slots.tolist() == [1, 6, 0, 3, 5, 6, 6, 6, 6, 6]
    assert tile_experts.tolist() == [0, 2, 2, -1, -1]
    assert padded_count.tolist() == [6]


@pytest.mark.memcheck
@pytest.mark.parametrize(
    ("experts", "top_k", "tile_m"), [(1, 1, 1), (60, 4, 16), (257, 8, 128), (4096, 32, 3)]
)
def test_few_and_many_slots(device, experts, top_k, tile_m):
    for tokens in (0, 1, 33, 8192 // top_k, 8192 // top_k + 1, 40_000 // top_k):
        check(
            torch.randint(-1, experts + 1, (tokens, top_k), device=device, dtype=torch.int32), tile_m, experts
        )


def test_wide_ids_do_not_wrap(device):
    check(torch.tensor([[2**32, 1], [2**32 + 1, -(2**32)]], device=device), 2, 4)


@settings(max_examples=6)
@given(
    shape=st.tuples(st.integers(1, 400), st.integers(1, 5), st.integers(1, 12)),
    experts=st.integers(1, 1500),
    tile_m=st.integers(1, 200),
    dtype=st.sampled_from([torch.int32, torch.int64]),
    layout=st.sampled_from(LAYOUTS),
)
def test_random_problems(device, shape, experts, tile_m, dtype, layout):
    check(
        laid_out(torch.randint(-1, experts + 1, shape, device=device, dtype=dtype), layout), tile_m, experts
    )


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"topk_ids": torch.zeros(2, 2)}, TypeError, "topk_ids has type float32"),
        ({"topk_ids": torch.zeros(2, 0, dtype=torch.int32)}, ValueError, "last size must be 1 to"),
        ({"tile_m": 0}, ValueError, "tile_m is 0"),
        ({"num_experts": 4097}, ValueError, "num_experts is 4097.*4096"),
    ],
)
def test_bad_arguments(change, error, message):
    arguments = {"topk_ids": torch.zeros(2, 2, dtype=torch.int32), "tile_m": 16, "num_experts": 8}
    with pytest.raises(error, match=message):
        kernelpack.moe_align(**arguments | change)


@each_architecture
def test_compiles(gpu_name):
    op = find_op("moe_align")
    assert_compiles(op, op.sample({"experts": 256, "top_k": 8}, 2, torch.device("cpu")), gpu_name)
