"""`kernelpack warmup MODEL` compiles what the plugin then needs. test_plugin.py runs this file."""

import pytest
import transformers

import kernelpack
from kernelpack import _demands
from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import find_op
from tests.support.vllm_harness import load
from tests.support.vllm_models import save_dense

SIZES = {"hidden_size": 256, "intermediate_size": 384, "num_attention_heads": 4, "num_key_value_heads": 4}
SIZES |= {"num_hidden_layers": 1, "vocab_size": 256, "dtype": "bfloat16"}


def kernels(problems):
    demands = [_demands.Demand(find_op(name), problem, None, 1) for name, problem in problems]
    plans = (
        _demands._first_plan(each, tokens, find_gpu("h100"))[1] for each in demands for tokens in (1, 256)
    )
    return {launch.source for launches in plans for launch in launches}


def permissions(problems):
    return {(name, each.options.allow_fp8) for name, each in problems if name in ("gemm", "moe")}


def assert_warm(folder, plugin, **arguments):
    plugin.switch("force")
    load(folder, **arguments)
    needed, plugin.warmed[:] = list(plugin.warmed), []
    kernelpack.warmup(folder, gpu="h100", only="vllm")
    warm = kernels(plugin.warmed)
    assert needed
    assert permissions(needed) == permissions(plugin.warmed)
    assert [each for each in needed if not kernels([each]) <= warm] == []


@pytest.mark.parametrize(
    "format", ["fp8_tensor", "fp8_channel_weight_only", "awq", "w4a8", "mxfp4", "mxfp4_fp8", "nvfp4"]
)
def test_warmup_covers_each_layout_of_weights(format, saved, plugin):
    assert_warm(saved(format)[0], plugin)


def test_warmup_covers_a_padded_head(tmp_path, plugin):
    save_dense(tmp_path)
    assert_warm(tmp_path, plugin)


def test_warmup_covers_dense_and_shared_mlps_and_latent_attention(tmp_path, plugin, monkeypatch):
    monkeypatch.setenv("VLLM_DISABLE_SHARED_EXPERTS_STREAM", "1")  # It would be a CUDA stream.
    experts = {"n_routed_experts": 8, "num_experts_per_tok": 2, "moe_intermediate_size": 128, "n_group": 2}
    layers = {
        "num_hidden_layers": 2,
        "first_k_dense_replace": 1,
        "topk_group": 1,
        "topk_method": "noaux_tc",
        "scoring_func": "sigmoid",
        "q_lora_rank": 128,
    }
    config = transformers.DeepseekV3Config(
        **SIZES | experts | layers, architectures=["DeepseekV3ForCausalLM"]
    )
    config.save_pretrained(tmp_path)
    assert_warm(tmp_path, plugin, load_format="dummy", attention_backend="TRITON_MLA")
