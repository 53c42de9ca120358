import math

import pytest
import torch
import torch.nn.functional as F

from kernelpack._core.gpu import find_gpu
from kernelpack._core.plan import Address, Plan
from kernelpack._core.registry import Call
from kernelpack._core.sizes import TOKENS, evaluate
from kernelpack._runtime import direct
from kernelpack._runtime.describe import describe
from kernelpack._steps.rows import readable_rows, writable_rows
from kernelpack._steps.sort import most_tiles
from tests.steps import probes
from tests.support.accuracy import assert_accurate, assert_same_bits
from tests.support.rows import LAYOUTS, assert_compiles, each_architecture, laid_out

SORT, SPREAD_AND_COMBINE, QUANTIZE = probes.Sort(), probes.SpreadAndCombine(), probes.Quantize()


def expected_rows(ids, experts=probes.EXPERTS, row_multiple=probes.ROW_MULTIPLE):
    """Each slot's row, and each expert's (first row, count)."""
    members = [[] for _ in range(experts)]
    for slot, expert in enumerate(ids.flatten().tolist()):
        if 0 <= expert < experts:
            members[expert].append(slot)
    slot_rows, extents, first = [-1] * ids.numel(), [], 0
    for slots in members:
        for place, slot in enumerate(slots):
            slot_rows[slot] = first + place
        extents.append((first, len(slots)))
        first += math.ceil(len(slots) / row_multiple) * row_multiple
    return torch.tensor(slot_rows, dtype=torch.int32, device=ids.device), extents


def expected_tiles(extents, step, height):
    tiles = []
    for expert, (first, count) in enumerate(extents):
        units, tile_count = math.ceil(count / step), math.ceil(count / height)
        for tiles_left in range(tile_count, 0, -1):
            share = math.ceil(units / tiles_left)
            rows = min(share * step, count)
            tiles.append([expert, first, rows, tile_count - 1])
            first, count, units = first + rows, count - rows, units - share
    return tiles


def sort_call(ids, experts, row_multiple, heights, tile_step=1, **tensors):
    values = (experts, row_multiple, *heights, tile_step)
    options = dict(zip(probes.SortOptions.model_fields, values, strict=True))
    return Call({"topk_ids": ids, **tensors}, options)


def check_sort(call, local_ids):
    experts, row_multiple, *heights, tile_step = call.options.values()
    row_slots, slot_rows, *tables = direct.run_call(SORT, call)
    note = f"{local_ids.numel()} slots"
    wanted, extents = expected_rows(local_ids, experts, row_multiple)
    assert_same_bits(slot_rows, wanted, note)
    wanted_slots = torch.full_like(row_slots, len(wanted))
    wanted_slots[wanted[wanted >= 0]] = (wanted >= 0).nonzero().flatten().int()
    assert_same_bits(row_slots, wanted_slots, note)
    for height, tiles, count in zip(heights, tables[::2], tables[1::2], strict=True):
        step = row_multiple if height % tile_step else max(tile_step, row_multiple)
        assert tiles.view(-1, 4)[: int(count)].tolist() == expected_tiles(extents, step, height), note


@pytest.mark.memcheck
@pytest.mark.parametrize(
    ("experts", "top_k", "row_multiple", "heights"),
    [(128, 8, 8, (64, 128)), (1, 1, 1, (16, 16)), (257, 6, 64, (192, 64)), (4096, 32, 16, (16, 256))],
)
def test_sort_on_both_sides_of_every_threshold(cuda, experts, top_k, row_multiple, heights):
    for slots in (0, 512, 8192, 32768, 70000):
        for tokens in (max(slots // top_k, 1), slots // top_k + 1):
            skewed = torch.rand(tokens, top_k, device=cuda) ** 3
            ids = (skewed * (experts + 1)).int().masked_fill(torch.rand_like(skewed) < 0.05, -1)
            check_sort(sort_call(ids, experts, row_multiple, heights), ids)


def test_tiles_are_split_in_steps_where_their_height_allows(cuda):
    ids = (torch.rand(700, 4, device=cuda) ** 2 * 12).int()
    check_sort(sort_call(ids, 12, 16, (128, 96), tile_step=64), ids)


def test_sort_with_one_busy_expert_or_none(cuda):
    for tokens, expert in [(40, 127), (5000, 3), (40, -1), (5000, 128)]:
        ids = torch.full((tokens, 8), expert, dtype=torch.int32, device=cuda)
        check_sort(sort_call(ids, 128, 8, (64, 128)), ids)


@pytest.mark.parametrize("map_dtype", [torch.int32, torch.int64])
def test_sort_through_an_expert_map(cuda, map_dtype):
    expert_map = laid_out(torch.randint(-2, 12, (40,), device=cuda, dtype=map_dtype), "spaced")
    for tokens in (7, 2000):
        ids = torch.randint(-1, 42, (tokens, 3, 5), device=cuda)
        ids[0, 0, 0] = 2**32 + 1
        local_ids = expert_map[ids.clamp(0, 39)].where((ids >= 0) & (ids < 40), -1)
        check_sort(sort_call(laid_out(ids, "two_levels"), 10, 8, (8, 32), expert_map=expert_map), local_ids)


@pytest.mark.parametrize(
    ("slots", "experts", "height", "tiles"), [(0, 4, 8, 0), (3, 4, 8, 3), (11, 4, 8, 4), (12, 4, 8, 5)]
)
def test_the_bound_on_tiles_is_tight(slots, experts, height, tiles):
    assert evaluate(most_tiles(TOKENS, experts, height), tokens=slots, sm_count=0) == tiles


def mixing_call(device, leading, width, top_k, dtype=torch.bfloat16, y_dtype=None, layout="contiguous"):
    ids = torch.randint(-1, probes.EXPERTS + 1, (*leading, top_k), device=device)
    dropped = (ids < 0) | (ids == probes.EXPERTS)
    tensors = {
        "x": torch.randn(*leading, width, device=device).to(dtype),
        "topk_ids": ids,
        "weights": torch.rand(ids.shape, device=device).masked_fill(dropped, math.nan),
        "out": torch.zeros(*leading, width, device=device, dtype=dtype),
    }
    y = laid_out(torch.randn(2048, width, device=device).to(y_dtype or dtype), "wide_rows")
    return Call({"y": y, **{name: laid_out(tensor, layout) for name, tensor in tensors.items()}})


def check_mixing(call):
    x, ids, weights, y = (call.tensors[name] for name in ("x", "topk_ids", "weights", "y"))
    spread, out = direct.run_call(SPREAD_AND_COMBINE, call)
    rows = expected_rows(ids)[0].view(ids.shape)
    assert_same_bits(spread[rows[rows >= 0]], x[..., None, :].expand(*ids.shape, -1)[rows >= 0])
    terms = weights.double()[..., None] * y.double()[rows]
    assert_accurate(out, terms.where(rows[..., None] >= 0, 0.0).sum(-2))


@pytest.mark.memcheck
@pytest.mark.parametrize("layout", LAYOUTS)
def test_spread_and_combine_in_every_layout(cuda, layout):
    check_mixing(mixing_call(cuda, (7, 5), 200, 4, layout=layout))


@pytest.mark.parametrize(
    ("width", "top_k", "dtype", "y_dtype"),
    [(1, 1, torch.float16, None), (2051, 11, torch.float32, None), (2880, 32, torch.bfloat16, torch.float32)],
)
def test_spread_and_combine_at_odd_sizes(cuda, width, top_k, dtype, y_dtype):
    check_mixing(mixing_call(cuda, (37,), width, top_k, dtype, y_dtype))


@pytest.mark.parametrize(
    ("layout", "copies_to_read", "copies_to_read_unaligned", "copies_to_write"),
    [("wide_rows", 0, 0, 0), ("shifted", 1, 0, 0), ("spaced", 1, 0, 1), ("two_levels", 1, 1, 1)],
)
def test_only_irregular_rows_are_copied(layout, copies_to_read, copies_to_read_unaligned, copies_to_write):
    tensors = mixing_call("cpu", (7, 5), 200, 4, layout=layout).tensors
    problem, _ = describe(SPREAD_AND_COMBINE, tensors, {})

    def write(plan):
        with writable_rows(plan, "out") as rows:
            assert not plan.launches
            return rows

    for use, copies in [
        (lambda plan: readable_rows(plan, "x"), copies_to_read),
        (lambda plan: readable_rows(plan, "x", aligned=False), copies_to_read_unaligned),
        (write, copies_to_write),
    ]:
        plan = Plan(SPREAD_AND_COMBINE, problem, find_gpu("h100"))
        assert (use(plan).address == Address(None)) == bool(copies)
        assert len(plan.launches) == copies


@pytest.mark.hopper
@pytest.mark.memcheck
@pytest.mark.parametrize(("width", "top_k", "dtype"), [(512, 0, torch.bfloat16), (331, 3, torch.float16)])
def test_quantize_rows(width, top_k, dtype):
    x = (torch.randn(37, width, device="cuda") * torch.logspace(-3, 3, 37, device="cuda")[:, None]).to(dtype)
    x[3, 128:256], x[5, 7] = 0, math.nan
    tensors, tokens = {"x": x}, torch.arange(37, device="cuda")
    rows = tokens
    if top_k:
        tensors["topk_ids"] = torch.randint(-1, probes.EXPERTS, (37, top_k), device="cuda")
        rows = expected_rows(tensors["topk_ids"])[0]
        rows, tokens = rows[rows >= 0], tokens.repeat_interleave(top_k)[rows >= 0]
    data, scales = direct.run_call(QUANTIZE, Call(tensors))

    blocks = F.pad(x.double(), (0, -width % 128)).unflatten(1, (-1, 128))[tokens]
    wanted_scales = (blocks.nan_to_num(0).abs().amax(-1) / 448).clamp(min=2**-126)
    torch.testing.assert_close(scales.T[rows].double(), wanted_scales, rtol=2**-22, atol=0)

    # The kernel's quotient is a few float32 roundings off, so a tie between two codes may fall either way.
    quotients = (blocks / wanted_scales[..., None]).flatten(1)[:, :width]
    lower, upper = ((quotients * (1 + slack)).float().to(data.dtype).float() for slack in (-(2**-20), 2**-20))
    found = data.float()[rows]
    assert_same_bits(found, lower.where(found == lower, upper))


@each_architecture
def test_steps_compile(gpu_name):
    assert_compiles(SPREAD_AND_COMBINE, mixing_call("cpu", (7, 5), 200, 11, layout="two_levels"), gpu_name)
    ids = torch.zeros(4, 32, dtype=torch.int64)
    assert_compiles(SORT, sort_call(ids, 4096, 16, (16, 256), expert_map=ids[0]), gpu_name)


def test_quantize_rows_compiles():
    tensors = {
        "x": torch.zeros(4, 331, dtype=torch.float16),
        "topk_ids": torch.zeros(4, 3, dtype=torch.int32),
    }
    assert_compiles(QUANTIZE, Call(tensors), "h100")
