"""Serving with LoRA adapters. test_plugin.py runs this file."""

import copy

import peft
import pytest
import torch
from vllm.config import set_current_vllm_config
from vllm.lora.layers import FusedMoEWithLoRA, LoRAMapping
from vllm.lora.request import LoRARequest
from vllm.lora.worker_manager import LRUCacheWorkerLoRAManager

from tests.support.vllm_harness import head_logits_of, load, problems_run
from tests.support.vllm_models import VOCABULARY, relative_errors, save_adapter, save_dense

IDS = torch.randint(VOCABULARY - 6, (12,), generator=torch.Generator().manual_seed(0))
ATTENTION = ["qkv_proj", "o_proj"]


def load_with_lora(folder, **arguments):
    """As vLLM's model runner does it."""
    model, config = load(folder, enable_lora=True, max_num_batched_tokens=256, **arguments)
    with set_current_vllm_config(config):
        manager = LRUCacheWorkerLoRAManager(config, torch.device("cpu"), model.embedding_modules)
        return manager.create_lora_manager(model, config), config, manager


def assert_like_peft(folder, reference, adapter, plugin, monkeypatch, **arguments):
    save_adapter(adapter, reference)
    plain = reference(IDS[None]).logits[0]
    adapted = peft.PeftModel.from_pretrained(copy.deepcopy(reference), adapter)(IDS[None]).logits[0]
    assert relative_errors(plain, adapted).median() > 0.2

    model, config, manager = load_with_lora(folder, **arguments)
    for requests, expected in [({LoRARequest("adapter", 1, str(adapter))}, adapted), (set(), plain)]:
        slots = [len(requests)] * len(IDS)
        manager.set_active_adapters(requests, LoRAMapping(slots, slots, is_prefill=True))
        with problems_run(monkeypatch) as problems:
            assert relative_errors(head_logits_of(model, config, IDS), expected).median() < 0.02
        assert [each for each in problems if each not in plugin.warmed] == []
    return [name for name, _ in problems]


@pytest.mark.parametrize(
    "format", ["bf16", "fp8", pytest.param("int4", marks=pytest.mark.every_release), "gptq", "awq", "mxfp4"]
)
def test_adapters_on_attention_give_pefts_logits(saved, tmp_path, plugin, monkeypatch, format):
    calls = assert_like_peft(*saved(format), tmp_path, plugin, monkeypatch, lora_target_modules=ATTENTION)
    assert "; left nothing" in plugin.line()
    assert calls.count("moe") == 1 and calls.count("gemm") >= 2


@pytest.mark.parametrize(
    ("quantization", "said"),
    [
        (None, "took 1 head (bfloat16), 4 linear (bfloat16), 5 norm"),
        ("fp12", "kept in 16 bits 1 head (LoRA reads its weight)"),
    ],
)
def test_adapters_on_all_of_a_dense_model_give_pefts_logits(
    tmp_path, plugin, monkeypatch, quantization, said
):
    reference = save_dense(tmp_path)
    calls = assert_like_peft(
        tmp_path, reference, tmp_path / "adapter", plugin, monkeypatch, quantization=quantization
    )
    assert said in plugin.line() and calls.count("gemm") == 5


@pytest.mark.every_release
@pytest.mark.parametrize(
    ("targets", "is_wrapped"), [(None, True), (["experts"], True), (["gate_proj", "down_proj"], False)]
)
def test_experts_are_left_exactly_if_vllm_wraps_them(saved, plugin, targets, is_wrapped):
    model, _, _ = load_with_lora(saved("bf16")[0], lora_target_modules=targets)
    assert isinstance(model.model.layers[0].mlp.experts, FusedMoEWithLoRA) == is_wrapped
    assert ("left 1 moe (vLLM gives them LoRA adapters" if is_wrapped else "left nothing") in plugin.line()
    assert "3 linear (bfloat16)" in plugin.line()
