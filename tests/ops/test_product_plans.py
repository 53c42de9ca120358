"""What the plans of gemm, mlp and moe hold. These tests need no GPU."""

import re

import pytest
import torch

from kernelpack._core.buckets import DEFAULT_BOUNDS
from kernelpack._core.gpu import KNOWN_GPUS, find_gpu
from kernelpack._core.registry import find_op
from kernelpack._core.sizes import evaluate
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import build_plan, compile_plan
from tests.support.compiling import assert_compiled_cleanly, described
from tests.support.products import family_config, make_args, variants

H100 = find_gpu("h100")
QWEN3 = dict(hidden=2048, intermediate=768, experts=128, top_k=8)
DEEPSEEK = dict(hidden=7168, intermediate=256, experts=256, top_k=8)
MIXTRAL = dict(hidden=4096, intermediate=14336, experts=8, top_k=2)
LLAMA = dict(hidden=4096, intermediate=14336)
FP8 = {"weight_format": "fp8_block"}
INT4 = {"weight_format": "int4_g128"}
GPT_OSS = dict(hidden=2880, intermediate=2880, experts=32, top_k=4, weight_format="mxfp4")


def problem_of(op_name, shape):
    op = find_op(op_name)
    call = op.sample(shape, 1, torch.device("meta"))
    return op, describe(op, call.tensors, call.options)[0]


def chosen_plan(op, problem, tokens, gpu=H100):
    return build_plan(op, problem, op.heuristic(problem, tokens, gpu), gpu)


def kernel_names(plan):
    return [launch.kernel.name for launch in plan.launches]


@pytest.mark.parametrize(
    ("op_name", "shape", "tokens", "instruction"),
    [
        ("gemm", dict(n=8192, k=8192), 8192, "f32.bf16.bf16"),
        ("gemm", dict(n=6144, k=4096, dtype="float16"), 16, "f32.f16.f16"),
        ("mlp", dict(hidden=128, intermediate=256), 262144, "f32.bf16.bf16"),
        ("moe", QWEN3, 4096, "f32.bf16.bf16"),
        ("moe", QWEN3 | {"dtype": "float16"}, 16384, "f32.f16.f16"),
        ("moe", MIXTRAL | FP8, 4096, "f32.e4m3.e4m3"),
        ("moe", QWEN3 | INT4, 64, "f32.bf16.bf16"),
        ("moe", GPT_OSS, 4096, "f32.bf16.bf16"),
    ],
)
def test_hopper_products_hold_wgmma_and_spill_nothing(op_name, shape, tokens, instruction):
    compiled = compile_plan(*problem_of(op_name, shape), tokens, H100)
    assert_compiled_cleanly(compiled)
    named = zip(kernel_names(compiled.plan), compiled.binaries, strict=True)
    products = [binary.ptx for name, binary in named if name.endswith(("product", "mlp"))]
    assert products
    for ptx in products:
        assert "wgmma.mma_async" in ptx
        assert instruction in ptx


@variants(unquantized=QWEN3, fp8=DEEPSEEK | FP8, mxfp4=GPT_OSS)
def test_one_token_takes_two_stream_kernels_that_spill_nothing(features):
    op, problem = problem_of("moe", features)
    compiled = compile_plan(op, problem, 1, H100, op.heuristic(problem, 1, H100))
    assert_compiled_cleanly(compiled)
    assert kernel_names(compiled.plan) == ["kp_stream_product"] * 2


@variants(deepseek=DEEPSEEK, qwen3_fp8=QWEN3 | FP8, mixtral_float16=MIXTRAL | {"dtype": "float16"})
@pytest.mark.parametrize("tokens", [8, 128])
def test_experts_with_few_rows_load_256_bytes_of_each_weight_row_on_an_h100(features, tokens):
    op, problem = problem_of("moe", features)
    config = op.heuristic(problem, tokens, H100)
    assert min(config.first.tile_depth_bytes, config.second.tile_depth_bytes) >= 256
    assert op.heuristic(problem, tokens, find_gpu("h200")).first.tile_depth_bytes == 128
    assert_compiled_cleanly(compile_plan(op, problem, tokens, H100, config))


@pytest.mark.parametrize("shape", [QWEN3, DEEPSEEK])
@pytest.mark.parametrize("tokens", [16, 64])
def test_int4_experts_with_few_tokens_get_long_loads_on_an_h100(shape, tokens):
    op, problem = problem_of("moe", shape | {"weight_format": "int4_g128"})
    assert op.heuristic(problem, tokens, H100).first.tile_depth_bytes == 1024
    assert op.heuristic(problem, tokens, find_gpu("h200")).first.tile_depth_bytes == 512


@pytest.mark.parametrize("weight_format", ["int4_g128", "mxfp4"])
def test_the_tuner_tries_more_consumers_for_4_bit_experts(weight_format):
    op, problem = problem_of("moe", DEEPSEEK | {"weight_format": weight_format})
    _, firsts, seconds = op.space(problem, 16, H100)
    tiled = [each["first"] for each in firsts if each["first"]["kernel"] == "wgmma"]
    assert {(1, 3), (3, 1), (2, 2)} <= {(each["consumers"], each["blocks_per_sm"]) for each in tiled}
    assert 384 in {each["second"]["tile_features"] for each in seconds}


@pytest.mark.parametrize(("experts", "kernel"), [(32, "wgmma"), (128, "stream")])
def test_one_token_is_sorted_if_most_of_its_experts_are_on_other_ranks(experts, kernel):
    shape = DEEPSEEK | dict(experts=experts, global_experts=256, intermediate=2048)
    op, problem = problem_of("moe", shape)
    assert op.heuristic(problem, 1, H100).second.kernel == kernel


def test_gathered_rows_are_fenced_before_wgmma_reads_them():
    compiled = compile_plan(*problem_of("moe", QWEN3), 8, H100)
    first_product = compiled.binaries[kernel_names(compiled.plan).index("kp_wgmma_product")]
    before_products = first_product.ptx.partition("wgmma.mma_async")[0]
    assert "cp.async.cg" in before_products
    assert "fence.proxy.async" in before_products.rpartition("mbarrier.try_wait")[2]


def test_what_is_read_while_the_previous_kernel_runs_goes_past_l1():
    def loads(ptx):
        return set(re.findall(r"ld\.global\.(\w+)", ptx))

    second_stream = compile_plan(*problem_of("moe", QWEN3), 1, H100).binaries[-1]
    *_, second_product, combine = compile_plan(*problem_of("moe", QWEN3), 8, H100).binaries
    assert loads(second_product.ptx) == {"cg"}
    for binary in (second_stream, combine):
        assert loads(binary.ptx.partition("griddepcontrol.wait")[0]) == {"cg"}


@pytest.mark.parametrize(("hidden", "discards"), [(2048, True), (2880, True), (2056, False)])
def test_the_sum_discards_only_lines_that_lie_within_one_row(hidden, discards):
    *_, combine = compile_plan(*problem_of("moe", QWEN3 | {"hidden": hidden}), 8, H100).binaries
    assert ("discard.global.L2" in combine.ptx) == discards


@pytest.mark.parametrize("gpu_name", ["b200", "sm_103"])
def test_4_bit_weights_spill_nothing_on_blackwell(gpu_name):
    shape = dict(n=2048, k=1024, weight_format="mxfp4")
    assert_compiled_cleanly(compile_plan(*problem_of("gemm", shape), 4096, find_gpu(gpu_name)))


@variants(
    stacked={},
    transposed=dict(transposed=True),
    separate=dict(pair="separate"),
    interleaved_rows=dict(pair="interleaved"),
    interleaved_columns=dict(pair="interleaved", transposed=True),
)
def test_every_aligned_16_bit_weight_runs_on_wgmma(features):
    args = make_args("moe", "meta", 512, hidden=2880, intermediate=2880, **features)
    assert kernel_names(chosen_plan(*described("moe", args), 512)).count("kp_wgmma_product") == 2


@pytest.mark.parametrize(
    ("sizes", "has_unaligned_ends"),
    [({}, False), (dict(hidden=288, intermediate=100, experts=5), True)],
    ids=["gpt_oss", "odd_sizes"],
)
@variants(mxfp4={}, int4_with_zeros=dict(weight_format="int4_g32", zeros=True))
def test_scales_whose_rows_alternate_end_where_their_whole_array_does(features, sizes, has_unaligned_ends):
    args = make_args("moe", "meta", 4096, pair="interleaved", **GPT_OSS | features | sizes)
    launches = chosen_plan(*described("moe", args), 4096).launches
    first = next(each for each in launches if each.kernel.name == "kp_wgmma_product")
    assert first.kernel.constants["has_unaligned_ends"] == has_unaligned_ends


@pytest.mark.parametrize("weight_format", ["fp8_tensor", "fp8_channel", "nvfp4"])
def test_a_pair_whose_scales_have_no_rows_has_a_plan(weight_format):
    args = make_args("mlp", "meta", 64, pair="separate", weight_format=weight_format)
    assert chosen_plan(*described("mlp", args), 64).launches


def test_launch_counts():
    def count(op_name, shape, tokens):
        return len(chosen_plan(*problem_of(op_name, shape), tokens).launches)

    assert count("gemm", dict(n=4096, k=4096), 4096) == 1
    assert count("mlp", LLAMA, 4096) == 2
    assert count("mlp", dict(hidden=128, intermediate=256), 262144) == 1
    scoring_head = dict(hidden=16, intermediate=16, outputs=1, gated=False, dtype="float32")
    assert count("mlp", scoring_head, 16) == count("mlp", scoring_head, 10**6) == 1


@variants(qwen3=QWEN3, deepseek=DEEPSEEK, mixtral=MIXTRAL)
@pytest.mark.parametrize("tokens", [1, 64, 4096, 16384])
def test_moe_workspace_is_two_rows_a_slot_with_padding_and_indices(features, tokens):
    plan = chosen_plan(*problem_of("moe", features), tokens)
    slots = tokens * features["top_k"]
    padded_slots = slots + 15 * min(slots, features["experts"])
    row_bytes, index_bytes = 2 * (features["hidden"] + features["intermediate"]), 16
    allowed_bytes = padded_slots * (row_bytes + index_bytes) + 2**16
    assert evaluate(plan.workspace_bytes, tokens=tokens, sm_count=H100.sm_count) <= allowed_bytes


@pytest.mark.parametrize("gpu_name", ["a10", "h100", "b200"])
@pytest.mark.parametrize(
    ("op_name", "shape"),
    [("gemm", dict(n=6144, k=4096)), ("gemm", dict(n=1, k=1)), ("mlp", LLAMA | FP8), ("moe", DEEPSEEK)],
)
def test_every_bucket_has_a_plan(gpu_name, op_name, shape):
    op, problem = problem_of(op_name, shape)
    for tokens in DEFAULT_BOUNDS:
        names = kernel_names(chosen_plan(op, problem, tokens, KNOWN_GPUS[gpu_name]))
        assert names
        assert gpu_name == "h100" or not any("wgmma" in name for name in names)


def test_moe_refuses_a_config_that_streams_only_one_product():
    op, problem = problem_of("moe", QWEN3)
    config = op.parse_config(family_config("moe", "wgmma") | {"first": {"kernel": "stream"}})
    with pytest.raises(ValueError, match="both products or neither"):
        build_plan(op, problem, config, H100)


def test_a_product_without_features_has_a_plan():
    op, problem = described("mlp", make_args("mlp", "cpu", 64, intermediate=0))
    assert chosen_plan(op, problem, 64).launches
