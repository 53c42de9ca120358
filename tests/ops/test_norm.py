import math

import pytest
import torch
import torch.nn.functional as F
from hypothesis import given, settings
from hypothesis import strategies as st

import kernelpack
from kernelpack._core.buckets import DEFAULT_BOUNDS
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import Call, find_op
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import build_plan
from tests.support.accuracy import assert_accurate, assert_same_bits
from tests.support.products import normal
from tests.support.rows import FLOATS, LAYOUTS, assert_compiles, each_architecture, laid_out

VARIANTS = {
    "rows_share_a_warp": (72, {"threads_per_row": 4, "rows_per_block": 32}),
    "rows_share_a_block": (1000, {"threads_per_row": 96, "rows_per_block": 3}),
    "block_per_row": (4096, {"threads_per_row": 256}),
    "persistent": (1000, {"threads_per_row": 64, "rows_per_block": 2, "persistent_blocks": 1}),
    "looping": (5003, {"threads_per_row": 32, "rows_per_block": 2}),
    "persistent_and_looping": (4800, {"threads_per_row": 64, "persistent_blocks": 2}),
}
each_variant = pytest.mark.parametrize(("width", "config"), VARIANTS.values(), ids=VARIANTS)


def assert_normalized(result, x, weight=None, eps=1e-6, weight_offset=0.0):
    __tracebackhide__ = True
    assert result.dtype == x.dtype
    factor = None if weight is None else weight.double() + weight_offset
    assert_accurate(result, F.rms_norm(x.double(), x.shape[-1:], factor, eps), note=f"x is {list(x.shape)}")


def check_both(x, residual, weight, config=None, **scalars):
    __tracebackhide__ = True
    assert_normalized(kernelpack.rms_norm(x, weight, config=config, **scalars), x, weight, **scalars)
    result, total = kernelpack.add_rms_norm(x, residual, weight, config=config, **scalars)
    assert_same_bits(total, x + residual)
    assert_normalized(result, total, weight, **scalars)


def inputs(device, *shape, dtype=torch.bfloat16, weight_dtype=None):
    x, residual = (normal(*shape, device=device, dtype=dtype) for _ in range(2))
    return x, residual, normal(shape[-1], device=device, dtype=weight_dtype or dtype)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("width", [1, 128, 769, 7168, 131_072])
def test_widths_and_types(device, width, dtype):
    check_both(*inputs(device, 5, width, dtype=dtype))


@pytest.mark.memcheck
@each_variant
def test_variants(cuda, width, config):
    for tokens in (1, 701):
        check_both(
            *inputs(cuda, tokens, width, weight_dtype=torch.float32), config, eps=0.1, weight_offset=1.0
        )


@each_variant
def test_a_row_does_not_depend_on_the_batch(cuda, width, config):
    x, residual, weight = inputs(cuda, 701, width, weight_dtype=torch.float32)
    x[300], x[302, 0] = math.nan, math.inf
    whole, _ = kernelpack.add_rms_norm(x, residual, weight, config=config)
    for rows in (slice(301, 302), slice(650, None)):
        assert_same_bits(
            kernelpack.add_rms_norm(x[rows], residual[rows], weight, config=config)[0], whole[rows]
        )


@each_variant
def test_in_place(device, width, config):
    x, residual, weight = inputs(device, 701, width, weight_dtype=torch.float32)
    expected = kernelpack.add_rms_norm(x, residual, weight, config=config)
    results = kernelpack.add_rms_norm(x, residual, weight, inplace=True, config=config)
    for result, given_array, wanted in zip(results, (x, residual), expected, strict=True):
        assert result is given_array
        assert_same_bits(result, wanted)
    wanted = kernelpack.rms_norm(x, weight, config=config)
    assert_same_bits(kernelpack.rms_norm(x, weight, out=x, config=config), wanted)


def test_both_sides_of_every_bucket_edge(cuda):
    x, _, weight = inputs(cuda, DEFAULT_BOUNDS[-1] + 1, 576)
    for tokens in sorted({0, *DEFAULT_BOUNDS, *(bound + 1 for bound in DEFAULT_BOUNDS)}):
        assert_normalized(kernelpack.rms_norm(x[:tokens], weight), x[:tokens], weight)


@pytest.mark.memcheck
@pytest.mark.parametrize("layout", LAYOUTS[1:])
def test_any_layout_gives_the_bits_of_a_contiguous_copy(device, layout):
    x, residual, weight = inputs(device, 3, 5, 1004)
    expected = kernelpack.add_rms_norm(x, residual, weight)
    x, residual, weight = (laid_out(each, layout) for each in (x, residual, weight))
    for inplace in (False, True):
        results = kernelpack.add_rms_norm(x, residual, weight, inplace=inplace)
        for result, wanted in zip(results, expected, strict=True):
            assert_same_bits(result, wanted)


def test_nothing_is_written_between_rows(device):
    x, _, weight = inputs(device, 9, 1004)
    buffer = torch.full((9, 1016), 7.0, dtype=x.dtype, device=device)
    assert_normalized(kernelpack.rms_norm(x, weight, out=buffer[:, :1004]), x, weight)
    assert (buffer[:, 1004:] == 7).all()


def test_heads_of_a_fused_projection_take_one_launch(device):
    q = normal(4, 384, device=device)[:, :128].view(4, 2, 64)
    weight = normal(64, device=device)
    assert_normalized(kernelpack.rms_norm(q, weight), q, weight)
    op = find_op("rms_norm")
    problem, _ = describe(op, {"x": q, "weight": weight}, {})
    plan = build_plan(op, problem, op.Config(), find_gpu("h100"))
    assert (len(plan.launches), plan.workspace_bytes) == (1, 0)


def test_unusual_leading_shapes(device):
    base = normal(3, 4, 5, 2, 64, device=device)
    for x in (base.permute(2, 0, 3, 1, 4), base[0, 0, 0, 0], base[0, 0, :, :1].expand(5, 3, 64)):
        assert_normalized(kernelpack.rms_norm(x), x)


def test_squares_do_not_overflow_float16(device):
    x = torch.ones(1, 1024, dtype=torch.float16, device=device)
    x[0, 0] = 10000
    assert kernelpack.rms_norm(x)[0].tolist() == pytest.approx([32] + [0.0032] * 1023, rel=1e-3)


def test_nan_stays_in_its_row_and_zeros_stay_zero(device):
    x, _, weight = inputs(device, 5, 128)
    x[1, 3], x[2] = math.nan, 0
    result = kernelpack.rms_norm(x, weight)
    assert result[1].isnan().all() and (result[2] == 0).all()
    assert_normalized(result, x, weight)


@pytest.mark.parametrize("shape", [(0, 128), (3, 0, 128), (3, 0)])
def test_empty_arrays(device, shape):
    check_both(*inputs(device, *shape))
    check_both(*inputs(device, 5, 128))


@pytest.mark.exclusive
def test_offsets_beyond_32_bits(cuda):
    x = torch.empty(3, 2**30 + 8, dtype=torch.bfloat16, device=cuda)[:, :128].normal_()
    before = x.clone()
    assert_normalized(kernelpack.rms_norm(x, out=x), before)


@settings(max_examples=12)
@given(
    leading=st.lists(st.integers(1, 9), max_size=3),
    width=st.integers(1, 9000),
    dtype=st.sampled_from(FLOATS),
    layouts=st.tuples(*[st.sampled_from(LAYOUTS)] * 3),
    weight_kind=st.sampled_from(["same", "float32", "none"]),
    weight_offset=st.sampled_from([0.0, 1.0]),
)
def test_random_problems(device, leading, width, dtype, layouts, weight_kind, weight_offset):
    weight_dtype = torch.float32 if weight_kind == "float32" else None
    x, residual, weight = map(
        laid_out, inputs(device, *leading, width, dtype=dtype, weight_dtype=weight_dtype), layouts
    )
    check_both(x, residual, None if weight_kind == "none" else weight, weight_offset=weight_offset)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"x": torch.zeros(2, 8, dtype=torch.int32)}, TypeError, "x has type int32"),
        ({"residual": torch.zeros(2, 8).half()}, TypeError, "residual has type float16; it must be float32"),
        ({"residual": torch.zeros(2, 9)}, ValueError, r"residual has shape \[..., 9\]"),
        ({"weight": torch.zeros(8).half()}, TypeError, "weight has type float16"),
        ({"weight": torch.zeros(1, 8)}, ValueError, r"weight has shape \[1, 8\]; it must be \[H\] = \[8\]"),
    ],
)
def test_bad_arguments(change, error, message):
    with pytest.raises(error, match=message):
        kernelpack.add_rms_norm(**{"x": torch.zeros(2, 8), "residual": torch.zeros(2, 8), **change})


def test_partial_overlap_is_refused(device):
    buffer = torch.ones(5, 8, device=device)
    with pytest.raises(ValueError, match="overlap"):
        kernelpack.rms_norm(buffer[:4], out=buffer[1:])
    with pytest.raises(ValueError, match="overlap"):
        kernelpack.add_rms_norm(buffer, buffer, inplace=True)
    assert (buffer == 1).all()


@pytest.mark.parametrize(("threads", "rows"), [(48, 2), (1024, 1), (8, 2), (256, 4)])
def test_impossible_blocks_are_refused(threads, rows):
    config = {"threads_per_row": threads, "rows_per_block": rows}
    with pytest.raises(ConfigError, match="threads_per_row"):
        assert_compiles(find_op("rms_norm"), Call({"x": torch.zeros(2, 8)}), "h100", config)


@pytest.mark.parametrize("width", [1, 100, 576, 7168, 131_072])
def test_the_heuristic_and_the_space_give_valid_configs(width):
    op, gpu = find_op("add_rms_norm"), find_gpu("h100")
    problem, _ = describe(op, op.sample({"width": width}, 2, torch.device("cpu")).tensors, {})
    assert op.shape(problem) == {"width": width, "dtype": "bfloat16"}
    for tokens in DEFAULT_BOUNDS:
        start = op.heuristic(problem, tokens, gpu).model_dump()
        for change in [{}, *(each for changes in op.space(problem, tokens, gpu) for each in changes)]:
            assert len(build_plan(op, problem, op.parse_config(start | change), gpu).launches) == 1


@each_architecture
def test_compiles(gpu_name):
    names = ("x", "residual", "weight")
    for width, config in (VARIANTS["rows_share_a_warp"], VARIANTS["persistent"], (131_072, None)):
        tensors = dict(zip(names, inputs("cpu", 2, width, weight_dtype=torch.float32), strict=True))
        assert_compiles(find_op("add_rms_norm"), Call(tensors), gpu_name, config)
    op = find_op("rms_norm")
    assert_compiles(op, op.sample({"width": 4096}, 4096, torch.device("meta")), gpu_name)
