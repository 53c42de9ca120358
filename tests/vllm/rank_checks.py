"""A model on two ranks. test_plugin.py runs this file."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import torch
from vllm.forward_context import set_forward_context
from vllm.model_executor.model_loader import get_model

import kernelpack
from kernelpack.vllm import _choices, _experts, _ranks, _routing
from tests.support.vllm_harness import engine_config, head_logits_of, load, plugin_on, problems_run
from tests.support.vllm_models import EXPERTS, INTERMEDIATE, VOCABULARY, relative_errors
from tests.support.vllm_ranks import groups_of

PROMPTS = torch.randint(VOCABULARY, (17,), generator=torch.Generator().manual_seed(0)).split([12, 5])
LAYOUTS = {
    "tensor": {"tensor_parallel_size": 2},
    "expert": {"tensor_parallel_size": 2, "enable_expert_parallel": True},
    # Here each rank has a prompt of its own, and they send each other tokens.
    "data_and_expert": {"data_parallel_size": 2, "enable_expert_parallel": True},
}


@contextmanager
def part_of_model(rank, folder, layout, **arguments):
    config = engine_config(folder, distributed_executor_backend="mp", **LAYOUTS[layout], **arguments)
    parallel = config.parallel_config
    parallel.data_parallel_rank = parallel.data_parallel_index = rank % parallel.data_parallel_size
    with groups_of(config):
        model = get_model(vllm_config=config)
        model.model.embed_tokens.use_fused_embedding = False  # That kernel needs CUDA.
        yield model, config


def load_and_run(rank, setting, folder, layout, quantization):
    with (
        pytest.MonkeyPatch.context() as monkeypatch,
        plugin_on(monkeypatch, setting) as plugin,
        part_of_model(rank, folder, layout, quantization=quantization) as (model, config),
        problems_run(monkeypatch) as problems,
    ):
        prompts = PROMPTS[: config.parallel_config.data_parallel_size]
        ids, counts = prompts[rank % len(prompts)], torch.tensor([len(each) for each in prompts])
        with torch.inference_mode(), set_forward_context(None, config, len(ids), counts):
            logits = model.compute_logits(model(ids, torch.arange(len(ids))))
    experts = model.model.layers[0].mlp.experts.routed_experts
    return SimpleNamespace(
        ids=ids.tolist(),
        logits=logits.tolist(),
        line=plugin.line(),
        ops={name for name, _ in problems},
        not_compiled=[str(each) for each in problems if each not in plugin.warmed],
        share=(experts.local_num_experts, experts.intermediate_size_per_partition),
    )


@pytest.mark.parametrize(
    ("format", "layout", "quantization"),
    [
        *((format, layout, None) for format in ("bf16", "fp8", "int4") for layout in LAYOUTS),
        ("awq", "tensor", None),
        ("w4a8", "expert", None),
        ("nvfp4_modelopt", "tensor", None),
        ("bf16", "expert", "fp12"),
    ],
)
def test_two_ranks_give_one_ranks_logits(saved, two_ranks, plugin, format, layout, quantization):
    folder, _ = saved(format, kv_heads=4)  # So that each rank's keys fill a block of FP8 weights.
    model, config = load(folder, quantization=quantization)
    share = (EXPERTS, INTERMEDIATE // 2) if layout == "tensor" else (EXPERTS // 2, INTERMEDIATE)
    for found in two_ranks.run(load_and_run, "1", folder, layout, quantization):
        assert "; left nothing" in found.line and found.share == share
        assert found.ops == {"moe", "gemm", "rms_norm", "add_rms_norm", "route"} and found.not_compiled == []
        expected = head_logits_of(model, config, torch.tensor(found.ids))
        assert relative_errors(torch.tensor(found.logits), expected).max() < 0.02


def load_with_fault(rank, folder, plant):
    """The log line, and whether the experts are still vLLM's."""
    with pytest.MonkeyPatch.context() as monkeypatch, plugin_on(monkeypatch) as plugin:
        plant(rank, plugin, monkeypatch)
        with part_of_model(rank, folder, "data_and_expert") as (model, _):
            method = model.model.layers[0].mlp.experts.routed_experts.quant_method
            return "".join(plugin.lines), type(method).__module__.startswith("vllm.")


def wrong_experts(rank, plugin, monkeypatch):
    if rank == 1:
        monkeypatch.setattr(_experts, "moe", lambda x, **others: kernelpack.moe(-x, **others))


def test_what_one_rank_leaves_the_other_leaves_too(saved, two_ranks):
    (first, is_left), (second, is_left_too) = two_ranks.run(load_with_fault, saved("bf16")[0], wrong_experts)
    taken = "took 1 head (bfloat16), 3 linear (bfloat16), 5 norm (bfloat16), 1 route (float32); left 1 moe"
    assert f"{taken} (on rank 1, the start-up check found" in first
    assert f"{taken} (the start-up check found" in second
    assert is_left and is_left_too


def wrong_routing(rank, plugin, monkeypatch):
    if rank == 1:
        monkeypatch.setattr(_routing, "route", lambda logits, **others: kernelpack.route(-logits, **others))


def test_all_ranks_route_alike(saved, two_ranks):
    (first, _), (second, _) = two_ranks.run(load_with_fault, saved("bf16")[0], wrong_routing)
    assert "; left 1 route (on rank 1, the start-up check found" in first
    assert "; left 1 route (the start-up check found" in second


def plugin_off(rank, plugin, monkeypatch):
    monkeypatch.setattr(_ranks, "_PATIENCE_S", 0.1)
    plugin.switch("0" if rank == 1 else "1")


def too_late(rank, plugin, monkeypatch):
    def in_turn(*arguments):
        for turn in range(2):
            if turn == rank:
                reasons = _ranks.left_by_any_rank(*arguments)
            torch.distributed.barrier()
        return reasons

    monkeypatch.setattr(_ranks, "_PATIENCE_S", 0.1)
    monkeypatch.setattr(_choices, "left_by_any_rank", in_turn)


@pytest.mark.every_release
@pytest.mark.parametrize("plant", [plugin_off, too_late])
def test_no_rank_takes_a_layer_if_one_does_not_answer(saved, two_ranks, plant):
    (first, is_left), (second, is_left_too) = two_ranks.run(load_with_fault, saved("bf16")[0], plant)
    assert "took nothing; left 1 head (rank 1 did not answer in 0.1 s; set KERNELPACK_VLLM" in first
    assert second == ("" if plant is plugin_off else first)
    assert is_left and is_left_too
