"""Registering the plugin, and what it prepares while a model loads. test_plugin.py runs this file."""

from pathlib import Path

import pytest
import torch
import transformers
from vllm.compilation.caching import compute_env_and_config_hashes
from vllm.config import set_current_vllm_config
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.models.transformers.causal import _PPMissingLinear
from vllm.model_executor.models.utils import init_vllm_registered_model
from vllm.utils.torch_utils import set_default_torch_dtype

import kernelpack.vllm
from kernelpack import _demands
from tests.support.vllm_harness import (
    COMPILE,
    WIDTH,
    engine_config,
    experts,
    load,
    problems_run,
    processed,
)
from tests.support.vllm_models import VOCABULARY
from tests.support.vllm_on_cpu import CUDA_STARTS

SIZES = {
    "hidden_size": WIDTH,
    "intermediate_size": WIDTH,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
}


def saved_config(folder, hf_config, family):
    hf_config.architectures, hf_config.dtype = [family], "bfloat16"
    hf_config.save_pretrained(folder)
    return folder


def filled(module):
    """vLLM leaves in new weights whatever the memory held, and that may overflow in the start-up check."""
    for weight in module.parameters():
        weight.data.normal_()
    return module


def linear(outputs):
    return filled(ReplicatedLinear(WIDTH, outputs, params_dtype=torch.bfloat16))


@pytest.mark.every_release
def test_compiled_graphs_are_kept_apart(config):
    before = repr(config.compile_factors())
    processed(linear(WIDTH), config)
    assert repr(config.compile_factors()) != before


@pytest.mark.every_release
def test_a_multimodal_models_language_part_gets_graphs_of_its_own(plugin, tmp_path):
    """vLLM's Gemma 3 makes its language part in this way. Its vision part would need torchvision."""
    text = transformers.Gemma3TextConfig(**SIZES, vocab_size=VOCABULARY, num_key_value_heads=2, head_dim=64)
    folder = saved_config(tmp_path, text, "Gemma3ForCausalLM")

    def cache_key(switch):
        plugin.switch(switch)
        config = engine_config(folder)
        with set_current_vllm_config(config), set_default_torch_dtype(torch.bfloat16):
            language = init_vllm_registered_model(config, hf_config=text, prefix="language_model")
            processed(filled(language), config)
        assert language.model.vllm_config is not config
        return compute_env_and_config_hashes(language.model.vllm_config)[:2]

    assert cache_key("0") == cache_key("0") != cache_key("linear")
    assert "took 1 head (bfloat16), 4 linear" in plugin.line()


def test_graphs_are_kept_apart_in_a_cache_folder_that_the_user_names(config, tmp_path):
    config.compilation_config.cache_dir = str(tmp_path)
    processed(linear(WIDTH), config)
    assert Path(config.compilation_config.cache_dir).parent == tmp_path


def test_a_layer_of_another_pipeline_stage_is_passed_over(config, plugin):
    processed(torch.nn.Sequential(_PPMissingLinear(), experts()), config)
    assert plugin.line().startswith("kernelpack took 1 moe (bfloat16), 1 route (float32); left nothing")


def test_an_error_in_an_offer_leaves_that_layer_alone(config, plugin):
    broken = linear(WIDTH)
    del broken.quant_method
    processed(torch.nn.Sequential(broken, experts()), config)
    assert plugin.line().startswith(
        "kernelpack took 1 moe (bfloat16), 1 route (float32); left 1 linear (AttributeError: "
    )


@pytest.fixture
def compiling(config, plugin, monkeypatch):
    """The plugin really compiles, for one token."""
    monkeypatch.setattr(_demands, "_compile", COMPILE)
    config.scheduler_config.max_num_batched_tokens = 1
    plugin.switch("force")


def test_a_layer_whose_kernels_may_not_be_compiled_is_left(compiling, config, caplog, monkeypatch, tmp_path):
    monkeypatch.setenv("KERNELPACK_CACHE_DIR", str(tmp_path))
    processed(linear(WIDTH), config)
    monkeypatch.setenv("KERNELPACK_NO_COMPILE", "1")
    warm, cold = processed(torch.nn.Sequential(linear(WIDTH), linear(5 * WIDTH + 8)), config)
    last = [each for each in caplog.records if each.name == "vllm.kernelpack"][-1]
    assert last.levelname == "WARNING"
    assert "took 1 linear (bfloat16); left 1 linear (KERNELPACK_NO_COMPILE is set" in last.getMessage()
    assert warm.quant_method._gemm_impl.__module__.startswith("kernelpack.")
    assert not cold.quant_method._gemm_impl.__module__.startswith("kernelpack.")


@pytest.mark.filterwarnings("ignore:kernelpack cannot write its cache")
def test_a_cache_that_cannot_be_written_stops_no_server(compiling, config, plugin, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("KERNELPACK_CACHE_DIR", str(tmp_path / "file" / "cache"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    processed(linear(WIDTH), config)
    assert plugin.line().startswith("kernelpack took 1 linear (bfloat16); left nothing")


def test_latent_attention_projects_a_long_context_with_warm_kernels(plugin, monkeypatch, tmp_path):
    deepseek = transformers.DeepseekV3Config(
        **SIZES, vocab_size=VOCABULARY, num_key_value_heads=2, q_lora_rank=WIDTH
    )
    model, _ = load(
        saved_config(tmp_path, deepseek, "DeepseekV3ForCausalLM"),
        load_format="dummy",
        attention_backend="TRITON_MLA",
        max_num_batched_tokens=256,
    )
    cached = torch.zeros(3, deepseek.kv_lora_rank + deepseek.qk_rope_head_dim, dtype=torch.bfloat16)
    with problems_run(monkeypatch) as problems, torch.inference_mode():
        model.model.layers[0].self_attn.kv_b_proj(cached[:, : deepseek.kv_lora_rank])
    (problem,) = problems
    assert plugin.most_rows[plugin.warmed.index(problem)] >= 65536


def test_other_models_compile_no_further_than_the_largest_batch(saved, plugin):
    plugin.switch("moe,linear")
    load(saved("bf16")[0], max_num_batched_tokens=256)
    assert set(plugin.most_rows) == {256}


def test_registering_twice_is_harmless(config, plugin):
    kernelpack.vllm.register()
    processed(experts(), config)
    assert plugin.line().startswith("kernelpack took 1 moe (bfloat16), 1 route (float32); left nothing")


@pytest.mark.every_release
def test_cuda_is_not_started_before_a_worker_could_fork():
    """By now the plugin is registered, and all that it imports is imported."""
    assert not CUDA_STARTS
    with pytest.raises(RuntimeError, match="There is no CUDA"):
        torch.cuda.current_device()
    assert CUDA_STARTS.pop()
