"""The benchmark's cases are right, and a wrong contender is never timed."""

import dataclasses
import math
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
import torch

import kernelpack
from kernelpack._bench import dense, flashinfer, fp8, grouped, host, marlin, moe, quantized_gemm, rows
from kernelpack._bench.case import entrants, measure
from kernelpack._bench.hardware import Ceilings
from kernelpack._bench.results import OURS, OURS_IN_16_BITS, Result, Selection
from kernelpack._numerics.error import check_rows
from tests.support.compiling import observing_calls

TORCH_ONLY = Selection(peers=("torch",))
CEILINGS = Ceilings(read_bytes_per_us=4.0, copy_bytes_per_us=2.0, flops_per_us=10.0)
SIZES = moe.Sizes(hidden=128, intermediate=128, experts=8, top_k=2)

CASES = {
    "gemm": lambda like: dense.gemm_case("", 5, 64, 32, like, TORCH_ONLY),
    "gemm_float32": lambda like: dense.gemm_case("", 5, 64, 32, like.float(), TORCH_ONLY),
    "mlp": lambda like: dense.mlp_case("", 5, 64, 32, like, TORCH_ONLY),
    "moe": lambda like: moe.moe_case("", 20, False, moe.Layer.random(SIZES, like), TORCH_ONLY),
    "moe_fp8": lambda like: moe.moe_case(
        "", 20, True, moe.Layer.random(SIZES, like, "fp8_block"), TORCH_ONLY
    ),
    "moe_int4": lambda like: moe.moe_case(
        "", 20, True, moe.Layer.random(SIZES, like, "int4_g128"), TORCH_ONLY
    ),
    "moe_mxfp4": lambda like: moe.moe_case("", 20, True, moe.Layer.random(SIZES, like, "mxfp4"), TORCH_ONLY),
    "moe_int4_a8": lambda like: moe.moe_case(
        "", 20, True, moe.Layer.random(SIZES, like, "int4_g128", True), TORCH_ONLY
    ),
    "moe_fp8_a16": lambda like: moe.moe_case(
        "", 20, True, moe.Layer.random(SIZES, like, "fp8_block", False), TORCH_ONLY
    ),
    "moe_fp12": lambda like: moe.moe_case("", 20, True, moe.Layer.random(SIZES, like, "fp12"), TORCH_ONLY),
    "mlp_fp12": lambda like: dense.fp12_mlp_case("", 5, 128, 128, like, TORCH_ONLY),
    "gemm_int4": lambda like: quantized_gemm.gemm_case("", 5, 64, 256, "int4_g128", False, like, TORCH_ONLY),
    "gemm_fp8": lambda like: quantized_gemm.gemm_case("", 5, 128, 256, "fp8_block", True, like, TORCH_ONLY),
    "gemm_fp8_a16": lambda like: quantized_gemm.gemm_case(
        "", 5, 128, 256, "fp8_channel", False, like, TORCH_ONLY
    ),
    "rms_norm": lambda like: rows.norm_case("", 5, 64, like, TORCH_ONLY),
    "add_rms_norm": lambda like: rows.add_norm_case("", 5, 64, like, TORCH_ONLY),
    "route": lambda like: rows.route_case("", 50, rows.Router(16, 2), like.float(), TORCH_ONLY),
    "grouped_route": lambda like: rows.route_case("", 50, rows.Router(16, 2, 4, 2), like.float(), TORCH_ONLY),
}


def bfloat16_on(device):
    return torch.empty(0, dtype=torch.bfloat16, device=device)


@pytest.mark.parametrize("name", CASES)
def test_contenders_agree_with_the_reference(device, monkeypatch, name):
    monkeypatch.setattr(grouped, "_fused", lambda function: function)  # Compiling takes too long for a test.
    case = CASES[name](bfloat16_on(device))
    contenders = entrants(case.contenders, TORCH_ONLY)
    assert OURS in contenders
    inputs = case.input_sets[-1]
    for call in contenders.values():
        case.check(call(*inputs), case.reference(*inputs))


@pytest.mark.hopper
@pytest.mark.parametrize("experts", [1, 3])
def test_the_bare_product_agrees_with_the_reference(experts):
    case = fp8.product_case("", 384 * experts, experts, 256, 384, torch.empty(0, device="cuda"), TORCH_ONLY)
    check_rows(case.contenders[OURS](*case.input_sets[0]), case.reference(*case.input_sets[0]), 0.01)


@pytest.mark.parametrize(
    ("format", "allow_fp8", "bytes_per_weight", "arithmetic", "peers"),
    [
        ("fp8_block", None, 1 + 4 / 128**2, "fp8", {"vllm", "deepgemm"}),
        ("fp8_block", False, 1 + 4 / 128**2, "16-bit", set()),
        ("int4_g128", None, 1 / 2 + 2 / 128, "16-bit", {"marlin"}),
        ("int4_g128", True, 1 / 2 + 2 / 128, "fp8", set()),
        ("mxfp4", None, 1 / 2 + 1 / 32, "16-bit", {"marlin"}),
    ],
)
def test_quantized_experts_have_their_peers_and_their_bytes(
    format, allow_fp8, bytes_per_weight, arithmetic, peers
):
    layer = moe.Layer.random(SIZES, bfloat16_on("cpu"), format, allow_fp8)
    assert (layer.expert_bytes, layer.arithmetic) == (3 * 128 * 128 * bytes_per_weight, arithmetic)
    assert set(moe.contenders(layer, 512, Selection())) == {OURS, "humming", "humming-grouped", *peers}


def test_a_suite_sets_its_options_for_its_own_calls_alone():
    like, seen = bfloat16_on("cpu"), []
    cases = [
        moe.with_batch_invariance(CASES["moe"](like)),
        *(CASES[name](like) for name in ("moe", "moe_int4_a8")),
    ]
    with observing_calls(lambda _, problem, *__: seen.append(problem.options)):
        for case in cases:
            case.contenders[OURS](*case.input_sets[0])
    assert [(each.batch_invariant, each.allow_fp8) for each in seen] == [
        (True, None),
        (False, None),
        (False, True),
    ]


def test_flashinfer_is_tuned_once_for_each_size_and_sums_in_both_ways(monkeypatch):
    tunings, atomic_sums = [], []
    peer = SimpleNamespace(
        interleave_up_gate_sm90=lambda w1: w1,
        autotune=lambda tunes, tuning_buckets: nullcontext(tunings.append((tunes, *tuning_buckets))),
        cute_dsl_fused_moe_bf16=lambda *_, use_fused_finalize: atomic_sums.append(use_fused_finalize),
    )
    monkeypatch.setattr(flashinfer, "peer_module", lambda name: peer)
    layer = moe.Layer.random(SIZES, bfloat16_on("cpu"))
    for name, tokens in [("flashinfer", 8), ("flashinfer", 8), ("flashinfer", 64), ("flashinfer-atomic", 8)]:
        case = moe.moe_case("", tokens, False, layer, Selection())
        case.contenders[name](*case.input_sets[0])
    assert tunings == [(True, 8), (False, 8), (True, 64), (True, 8)]
    assert atomic_sums == [False, False, False, True]


@pytest.mark.parametrize("op", ["mlp", "moe"])
def test_fp12_is_timed_beside_the_16_bit_peers_and_our_own_bfloat16(op):
    plain, case = (CASES[name](bfloat16_on("cpu")) for name in (op, f"{op}_fp12"))
    assert set(case.contenders) == {*plain.contenders, OURS_IN_16_BITS}
    formats = []
    with observing_calls(lambda _, problem, *__: formats.append(problem.options.weight_format)):
        for name in (OURS, OURS_IN_16_BITS):
            case.contenders[name](*case.input_sets[0])
    assert formats == ["fp12", None]
    matrices = (case.read_bytes - case.written_bytes) / (128 * 128 * (1.5 + 1 / 128))
    assert matrices == 3 if op == "mlp" else 3 * 6 < matrices <= 3 * 8


def test_our_own_bfloat16_is_no_peer():
    assert Result("moe_fp12", "", 1, {OURS: 2.0, OURS_IN_16_BITS: 3.0, "torch": 4.0}).speedup == 2


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["mlp_fp12", "moe_fp12"])
def test_the_fp12_suites_run_in_graphs(name):
    result = measure(name, CASES[name](bfloat16_on("cuda")), Selection(peers=("marlin",)), CEILINGS)
    assert (set(result.times_us), result.left_out) == ({OURS, OURS_IN_16_BITS}, {})


def test_padding_for_marlin_keeps_the_result():
    layer = moe.Layer.random(moe.Sizes(96, 160, 2, 1), bfloat16_on("cpu"), "mxfp4")
    w1, w2 = marlin.padded_experts(layer.w1, layer.w2)
    assert (w1.shape, w2.shape) == ((2, 512, 256), (2, 256, 256))
    x, routing = torch.randn(2, 256).bfloat16(), (torch.ones(2, 1), torch.tensor([[0], [1]]))
    expected = kernelpack.moe(x[:, :96], layer.w1, layer.w2, *routing)
    check_rows(kernelpack.moe(x, w1, w2, *routing)[:, :96], expected, 0.01)


def test_filters_ignore_case_and_keep_a_suites_only_baseline():
    selection = Selection(match="Qwen3", peers=("torch",))
    assert selection.wants("qwen3-30b", 1)
    assert not selection.wants("mixtral", 1)
    names = [OURS, "torch-inplace", "vllm", "transformers"]
    assert list(filter(selection.wants_contender, names)) == [OURS, "torch-inplace", "transformers"]


def test_skewed_routing_favours_some_experts():
    layer = moe.Layer.random(SIZES, bfloat16_on("cpu"))
    uniform, skewed = (
        moe.moe_case("", 1000, skew, layer, TORCH_ONLY).input_sets[0][2].flatten().bincount()
        for skew in (False, True)
    )
    assert uniform.max() < 1.5 * uniform.min()
    assert skewed.max() > 4 * skewed.min()


@pytest.mark.parametrize("wrong", [1.1, math.nan, math.inf])
def test_one_wrong_row_fails_the_check(wrong):
    expected = torch.ones(1000, 4)
    output = expected.clone()
    output[77] = wrong
    with pytest.raises(ValueError, match="row 77 has relative error"):
        check_rows(output, expected, 0.02)


def test_the_floor_is_the_slower_of_memory_and_arithmetic():
    assert CEILINGS.floor_us(read_bytes=40, written_bytes=0, flops=50, arithmetic="16-bit") == 10
    assert CEILINGS.floor_us(read_bytes=40, written_bytes=40, flops=50, arithmetic="16-bit") == 40
    assert CEILINGS.floor_us(read_bytes=0, written_bytes=40, flops=50, arithmetic="16-bit") == 10
    assert CEILINGS.floor_us(read_bytes=4, written_bytes=0, flops=500, arithmetic="fp8") == 25


def with_bad_peers(case):
    def broken(*inputs):
        raise ImportError("no such library")

    contenders = {**case.contenders, "torch-wrong": lambda x, weight: x, "torch-broken": broken}
    return dataclasses.replace(case, contenders=contenders)


def assert_only_bad_peers_are_left_out(result):
    assert set(result.times_us) == {OURS, "torch"}
    assert "relative error" in result.left_out["torch-wrong"]
    assert result.left_out["torch-broken"] == "ImportError: no such library"


def test_host_timing_leaves_out_bad_peers():
    case = with_bad_peers(CASES["rms_norm"](bfloat16_on("cpu")))
    assert_only_bad_peers_are_left_out(host.measure_host(case, TORCH_ONLY))


@pytest.mark.gpu
def test_graph_timing_leaves_out_bad_peers():
    result = measure("rms_norm", with_bad_peers(CASES["rms_norm"](bfloat16_on("cuda"))), TORCH_ONLY, CEILINGS)
    assert_only_bad_peers_are_left_out(result)
    assert result.peak_bytes[OURS] >= 5 * 64 * 2
