"""The start-up check. test_plugin.py runs this file."""

from dataclasses import replace

import pytest
import torch
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.model_loader import base_loader

import kernelpack
from kernelpack._numerics.formats import FP8_BLOCK
from kernelpack.vllm import _experts, _fp12, _linear, _norms, _reference, _weights
from tests.support.vllm_harness import WIDTH, experts, head_logits_of, load, problems_run, processed
from tests.support.vllm_models import relative_errors

FOUND = "(the start-up check found a relative error of "


def swap_gate_and_up(monkeypatch):
    def swapped(x, *, w1, **others):
        if isinstance(w1, tuple):
            w1 = w1[::-1]
        elif isinstance(w1, torch.Tensor):
            w1 = w1.roll(w1.shape[1] // 2, 1)
        else:
            data, scale = (each.roll(each.shape[1] // 2, 1) for each in (w1.data.view(torch.uint8), w1.scale))
            w1 = replace(w1, data=data.view(w1.data.dtype), scale=scale)
        return kernelpack.moe(x, w1=w1, **others)

    monkeypatch.setattr(_experts, "moe", swapped)


def change_weights(monkeypatch, change):
    weight = _weights.Storage.weight

    def changed(storage, *parts):
        return change(weight(storage, *parts)) if storage.format else weight(storage, *parts)

    monkeypatch.setattr(_weights.Storage, "weight", changed)


def invert_scales(monkeypatch):
    change_weights(monkeypatch, lambda weight: replace(weight, scale=1 / weight.scale))


def drop_zero_points(monkeypatch):
    change_weights(monkeypatch, lambda weight: replace(weight, zero=None))


def drop_biases(monkeypatch):
    monkeypatch.setattr(_experts, "_bias", lambda *_: None)


@pytest.mark.parametrize(
    ("format", "plant", "left"),
    [
        *((each, swap_gate_and_up, ["moe"]) for each in ("bf16", "fp8", "fp8_tensor", "int4", "mxfp4")),
        *((each, invert_scales, ["linear", "linear", "moe"]) for each in ("fp8", "gptq")),
        *((each, drop_zero_points, ["linear", "linear", "moe"]) for each in ("int4_zeros", "awq")),
        ("mxfp4", drop_biases, ["moe"]),
    ],
)
def test_a_planted_fault_leaves_that_kind(
    saved, plugin, without_vllms_kernels, monkeypatch, caplog, format, plant, left
):
    plant(monkeypatch)
    model, _ = load(saved(format)[0])
    line = plugin.line()
    if format == "mxfp4":  # vLLM's kernel for these has its own top-k.
        routing = ", 1 route (vLLM's kernel for the experts chooses them itself)"
        assert routing in line
        line = line.replace(routing, "")
    reasons = [each.split(" ", 2) for each in line.split("; ")[1].removeprefix("left ").split(", ")]
    assert [part for count, part, _ in reasons for _ in range(int(count))] == left
    assert all(reason.startswith(FOUND) for *_, reason in reasons)
    assert f"norm (bfloat16){'' if format == 'mxfp4' else ', 1 route (float32)'}; left" in line
    assert [each.levelname for each in caplog.records if each.name == "vllm.kernelpack"] == ["WARNING"]
    (layer,) = [each for name, each in model.named_modules() if name.endswith("routed_experts")]
    assert type(layer.quant_method).__module__.startswith("vllm.")


def test_a_layer_that_is_left_keeps_its_weights_as_they_were_loaded(
    saved, plugin, without_vllms_kernels, monkeypatch
):
    invert_scales(monkeypatch)
    checked = load(saved("awq")[0])[0].state_dict()
    monkeypatch.setattr(base_loader, "process_weights_after_loading", lambda *_: None)
    unchecked = load(saved("awq")[0])[0].state_dict()
    torch.testing.assert_close(checked, unchecked, rtol=0, atol=0)


def test_swapped_halves_are_found_in_tiny_dummy_weights(saved, plugin, monkeypatch):
    swap_gate_and_up(monkeypatch)
    load(saved("bf16")[0], load_format="dummy")
    assert f"left 1 moe {FOUND}" in plugin.line()


def test_a_fault_in_fp12_keeps_the_layers_in_16_bits(saved, plugin, monkeypatch):
    monkeypatch.setattr(_fp12, "quantize", lambda weight, format: kernelpack.quantize(-weight, format))
    folder, reference = saved("bf16")
    model, config = load(folder, quantization="fp12")
    took, _, kept, _ = plugin.line().split("; ")
    assert "fp12" not in took and f"1 head {FOUND}" in kept and f"1 moe {FOUND}" in kept
    ids = torch.arange(4)
    assert relative_errors(head_logits_of(model, config, ids), reference(ids[None]).logits[0]).median() < 0.02


def linear(weight):
    layer = ReplicatedLinear(WIDTH, WIDTH, bias=False, params_dtype=torch.bfloat16)
    layer.weight.data.copy_(weight)
    return layer


@pytest.mark.parametrize("count", [2, 128])
def test_a_kernel_that_is_wrong_for_one_batch_size_is_found(config, plugin, monkeypatch, count):
    def wrong(x, *arguments, **options):
        return kernelpack.gemm(x, *arguments, **options) * (torch.nan if len(x) == count else 1)

    monkeypatch.setattr(_linear, "gemm", wrong)
    processed(linear(torch.eye(WIDTH)), config)
    assert f"left 1 linear {FOUND}nan)" in plugin.line()


def test_a_wrong_norm_is_found(config, plugin, monkeypatch):
    monkeypatch.setattr(
        _norms, "rms_norm", lambda *arguments: kernelpack.rms_norm(*arguments, weight_offset=1)
    )
    processed(RMSNorm(WIDTH, dtype=torch.bfloat16), config)
    assert f"left 1 norm {FOUND}1)" in plugin.line()


def test_an_error_in_the_check_leaves_that_kind(config, plugin, monkeypatch):
    def full(*_):
        raise torch.OutOfMemoryError("out of memory\nand some advice")

    monkeypatch.setattr(_reference, "experts", full)
    processed(torch.nn.Sequential(linear(torch.eye(WIDTH)), experts()), config)
    assert "; left 1 moe (the start-up check met OutOfMemoryError: out of memory); " in plugin.line()


@pytest.mark.parametrize("value", [0, 1e-30, 1e-6, 1, 1e18, torch.nan])
def test_extreme_weights_are_no_fault(config, plugin, value):
    layers = linear(value * torch.randn(WIDTH, WIDTH)), experts(value, value, value)
    processed(torch.nn.Sequential(*layers), config)
    assert "; left nothing" in plugin.line()


@pytest.mark.parametrize(
    ("format", "dtype"),
    [
        *((each, "bfloat16") for each in ("fp8", "int4_zeros", "w4a8", "awq", "mxfp4")),
        *((each, "float16") for each in ("bf16", "gptq")),
    ],
)
def test_dummy_weights_are_no_fault(saved, plugin, format, dtype):
    load(saved(format)[0], load_format="dummy", dtype=dtype)
    assert "; left nothing" in plugin.line()


@pytest.mark.parametrize("load_format", ["auto", "dummy"])
def test_rounding_activations_to_fp8_is_no_fault(saved, plugin, monkeypatch, load_format):
    """The CPU never rounds them, so the reference does it here, which makes the same difference."""
    product = _reference.product

    def rounding(layer, x, *arguments):
        is_fp8 = any(each.dtype == torch.float8_e4m3fn for each in layer.parameters())
        groups = x.float().reshape(-1, FP8_BLOCK.group[1])
        scale = groups.abs().amax(1, keepdim=True) / 448
        rounded = (groups / scale).to(torch.float8_e4m3fn).float() * scale
        return product(layer, rounded.view_as(x) if is_fp8 else x, *arguments)

    monkeypatch.setattr(_reference, "product", rounding)
    load(saved("fp8")[0], load_format=load_format)
    assert "; left nothing" in plugin.line()


@pytest.mark.parametrize(
    ("format", "factor", "is_left"), [("int4", 1.05, True), ("w4a8", 1.05, False), ("w4a8", 1.2, True)]
)
def test_the_tolerance_follows_the_checkpoints_activations(
    saved, plugin, without_vllms_kernels, monkeypatch, format, factor, is_left
):
    change_weights(monkeypatch, lambda weight: replace(weight, scale=weight.scale * factor))
    load(saved(format)[0])
    assert (f"linear {FOUND}" in plugin.line()) == is_left


@pytest.mark.parametrize("format", ["fp8", "int4_zeros", "gptq", "awq"])
def test_the_check_decodes_a_few_rows_at_a_time_and_needs_no_other_kernels(
    saved, plugin, monkeypatch, format
):
    monkeypatch.setattr(_reference, "_WEIGHTS_AT_ONCE", 100_000)
    decoded, sizes = _reference._decoded, []
    monkeypatch.setattr(
        _reference, "_decoded", lambda *all: sizes.append((it := decoded(*all)).numel()) or it
    )
    with problems_run(monkeypatch) as problems:
        load(saved(format)[0])
    assert "; left nothing" in plugin.line()
    assert max(sizes) <= 100_000
    assert {name for name, _ in problems} == {"gemm", "moe", "rms_norm", "route"}
    assert [each for each in problems if each not in plugin.warmed] == []


def test_one_layer_of_a_kind_is_checked_and_no_random_state_is_used(config, monkeypatch):
    layers, before = torch.nn.Sequential(*(linear(torch.eye(WIDTH)) for _ in range(3))), torch.get_rng_state()
    with problems_run(monkeypatch) as problems:
        processed(layers, config)
    assert len(problems) == 2  # A few tokens, and many.
    assert torch.equal(torch.get_rng_state(), before)
