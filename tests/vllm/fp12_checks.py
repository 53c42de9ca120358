"""`--quantization fp12`. test_plugin.py runs this file."""

import json
import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file
from vllm.config import WeightTransferConfig, set_current_vllm_config
from vllm.model_executor.model_loader import ShardedStateLoader, dummy_loader
from vllm.model_executor.model_loader.reload.inplace import reload_weights

from kernelpack.vllm import _fp12
from tests.support.vllm_harness import engine_config, head_logits_of, load, problems_run
from tests.support.vllm_models import relative_errors, save_dense, save_model

IDS = torch.arange(3, 12)


def load_fp12(folder, **arguments):
    return load(folder, quantization="fp12", **arguments)


def logits_of(model, config):
    return head_logits_of(model, config, IDS)


def assert_as_close_as_bfloat16(folder, reference, plugin, **arguments):
    """Returns the fp12 model and its log line."""
    model, config = load_fp12(folder, **arguments)
    line, expected = plugin.line(), reference(IDS[None]).logits[0]
    error = relative_errors(logits_of(model, config), expected).median()
    assert error < 0.02
    assert error < 1.2 * relative_errors(logits_of(*load(folder, **arguments)), expected).median()
    return model, line


def bytes_of(model):
    return sum(weight.untyped_storage().nbytes() for weight in model.parameters())


@pytest.mark.every_release
def test_a_moe_model_gives_transformers_logits(saved, plugin):
    _, line = assert_as_close_as_bfloat16(*saved("bf16"), plugin)
    assert "took 1 head (fp12), 1 linear (bfloat16), 2 linear (fp12), 1 moe (fp12)," in line
    assert "kept in 16 bits 1 linear (routers" in line


@pytest.mark.parametrize(
    ("settings", "arguments", "said"),
    [
        ({"attention_bias": True}, {}, "1 head (fp12), 4 linear (fp12)"),
        ({}, {"model_impl": "transformers"}, "1 head (fp12), 4 linear (fp12)"),
        ({"tie_word_embeddings": True}, {}, "kept in 16 bits 1 head (tied to the embeddings)"),
        ({"intermediate_size": 200}, {}, "kept in 16 bits 1 linear (their sizes or groups do not fit"),
    ],
)
def test_a_dense_model_gives_transformers_logits(tmp_path, plugin, settings, arguments, said):
    _, line = assert_as_close_as_bfloat16(tmp_path, save_dense(tmp_path, **settings), plugin, **arguments)
    assert said in line


def test_converted_layers_hold_twelve_bits_and_nothing_called_weight(saved):
    plain, (model, _) = load(saved("bf16")[0])[0], load_fp12(saved("bf16")[0])
    kept = {name: each for name, each in model.named_parameters() if each.dtype == torch.bfloat16}
    assert all(name.endswith(("norm.weight", "gate.weight", "embed_tokens.weight")) for name in kept)
    assert all(name in kept for name, _ in model.named_parameters() if name.endswith("weight"))
    unchanged = sum(each.nbytes for each in kept.values())
    assert bytes_of(model) - unchanged == (bytes_of(plain) - unchanged) * (12 + 8 / 128) / 16


@pytest.mark.parametrize("load_format", ["auto", "dummy"])
def test_one_layer_at_a_time_is_held_in_16_bits(tmp_path, monkeypatch, load_format):
    save_model(tmp_path, "bf16", layers=2)
    quantize, initialize = _fp12.quantize, _fp12.initialize_online_processing
    layers, sources, held = [], [], []

    def noting(weight, format):
        if not layers:  # The start-up check comes first, on random weights.
            return quantize(weight, format)
        assert all(each.expired() for each in sources)
        sources.append(torch.multiprocessing.reductions.StorageWeakRef(weight.untyped_storage()))
        resident = [[each for each in layer.parameters() if not each.is_meta] for layer in layers]
        held.append(sum(any(each.dtype == torch.bfloat16 for each in weights) for weights in resident))
        return quantize(weight, format)

    monkeypatch.setattr(_fp12, "quantize", noting)
    monkeypatch.setattr(_fp12, "initialize_online_processing", lambda it: layers.append(it) or initialize(it))
    load_fp12(tmp_path, load_format=load_format)
    assert held == [1] * 9


def test_dummy_weights_are_converted_after_they_are_filled(saved, monkeypatch):
    def fill(weight, **_):
        if weight.is_floating_point():
            weight.data.fill_(0.5)

    monkeypatch.setattr(dummy_loader, "initialize_single_dummy_weight", fill)
    model, _ = load_fp12(saved("bf16")[0], load_format="dummy")
    assert (model.compute_logits(torch.ones(1, 512, dtype=torch.bfloat16)) == 256).all()
    experts = model.model.layers[0].mlp.experts.routed_experts
    assert type(experts.quant_method.moe_kernel.fused_experts).__name__ == "KernelpackExperts"


def test_every_call_is_compiled_for_while_the_model_loads(saved, plugin, monkeypatch):
    plugin.switch("moe,linear")
    model, config = load_fp12(saved("bf16")[0], max_num_batched_tokens=256)
    with problems_run(monkeypatch) as problems:
        logits_of(model, config)
    assert len(problems) == 5
    assert [each for each in problems if each not in plugin.warmed] == []
    assert set(plugin.most_rows) == {256}


def test_dynamo_traces_converted_layers_whole(saved, plugin):
    plugin.switch("moe,linear")
    model, config = load_fp12(saved("bf16")[0])
    expected, graphs = logits_of(model, config), []
    model.model.forward = torch.compile(
        model.model.forward,
        backend=lambda graph, _: graphs.append(graph) or graph,
        fullgraph=True,
        dynamic=True,
    )
    assert torch.equal(logits_of(model, config), expected)
    assert graphs[0].code.count("'fp12'") == 2


def test_compiled_graphs_are_kept_apart_from_those_in_16_bits(saved):
    digests = [each(saved("bf16")[0])[1].additional_config["kernelpack"] for each in (load, load_fp12)]
    assert digests[0] != digests[1]


def test_latent_attention_keeps_the_weight_that_it_reads(tmp_path, plugin):
    experts = {"n_routed_experts": 8, "num_experts_per_tok": 2, "moe_intermediate_size": 128, "n_group": 1}
    experts |= {"first_k_dense_replace": 0, "topk_group": 1, "topk_method": "noaux_tc"}
    save_dense(tmp_path, "DeepseekV3", **experts, q_lora_rank=128)
    model, plain = (each(tmp_path, attention_backend="TRITON_MLA")[0] for each in (load_fp12, load))
    ours, theirs = (each.model.layers[0].self_attn for each in (model, plain))
    assert torch.equal(ours.mla_attn.mla_attn.W_UV, theirs.mla_attn.mla_attn.W_UV)
    assert ours.o_proj.weight_packed.dtype == torch.uint8


def test_experts_that_a_model_loads_with_its_own_code_stay_in_16_bits(tmp_path, plugin):
    reference = save_dense(tmp_path, "GptOss", num_local_experts=4, num_experts_per_tok=4)
    _, line = assert_as_close_as_bfloat16(tmp_path, reference, plugin)
    assert "1 moe (the model loads them with its own code)" in line


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"enable_lora": True}, "1 head (LoRA reads its weight), 1 linear (routers"),
        ({"hf_overrides": {"head_dtype": "float32"}}, "1 head (head_dtype is torch.float32)"),
        ({"cpu_offload_gb": 1}, "1 head (weights are offloaded), 3 linear (weights are offloaded), 1 moe"),
        ({"speculative_config": {"method": "ngram", "num_speculative_tokens": 1}}, "1 head (a draft may"),
    ],
)
def test_features_that_read_weights_keep_them_in_16_bits(saved, plugin, arguments, said):
    model, _ = load_fp12(saved("bf16")[0], **arguments)
    assert f"kept in 16 bits {said}" in plugin.line()
    assert torch.equal(model.lm_head.weight.float(), saved("bf16")[1].lm_head.weight)
    assert not any(weight.is_meta for weight in model.parameters())


def test_the_experts_of_other_ranks_may_arrive_after_the_conversion(saved, monkeypatch):
    layer = load_fp12(saved("bf16")[0])[0].model.layers[0].mlp.experts.routed_experts
    late = [("7.down_proj.weight", torch.zeros(512, 256))]
    with pytest.raises(ValueError, match=r"expert 7 of .* arrived after its conversion"):
        list(layer.load_weights(late))
    monkeypatch.setattr(layer, "_map_global_expert_id_to_local_expert_id", lambda _: -1)
    assert list(layer.load_weights(late)) == []


@pytest.mark.parametrize("arguments", [{}, {"weight_transfer_config": WeightTransferConfig()}])
@pytest.mark.every_release
def test_new_weights_are_converted_where_the_old_ones_lie(saved, arguments):
    """With a weight transfer, vLLM would otherwise write 16-bit tensors straight into the layers."""
    folder, _ = saved("bf16")
    model, config = load_fp12(folder, load_format="dummy", **arguments)
    addresses = {name: each.data_ptr() for name, each in model.named_parameters()}
    for _ in range(2):
        with set_current_vllm_config(config):
            reload_weights(config, model, load_file(folder / "model.safetensors").items(), None, True)
    assert {name: each.data_ptr() for name, each in model.named_parameters()} == addresses
    assert torch.equal(logits_of(model, config), logits_of(*load_fp12(folder)))


@pytest.mark.every_release
def test_other_updates_and_saving_are_refused_before_any_harm(saved, plugin, tmp_path):
    plugin.switch("moe")
    model, config = load_fp12(saved("bf16")[0])
    before = logits_of(model, config)
    zeros = [("model.norm.weight", torch.zeros(512))]
    with pytest.raises(ValueError, match="load_weights cannot write to layers that are in fp12"):
        model.load_weights(zeros)
    with pytest.raises(ValueError, match="is_checkpoint_format is False"):
        reload_weights(config, model, zeros, None, is_checkpoint_format=False)
    with pytest.raises(ValueError, match=r"the fp12 weights of .*Nothing was written"):
        ShardedStateLoader.save_model(model, str(tmp_path))
    assert torch.equal(logits_of(model, config), before)
    assert not list(tmp_path.iterdir())


def test_a_weight_that_the_checkpoint_lacks_is_named(saved, tmp_path):
    shutil.copy(saved("bf16")[0] / "config.json", tmp_path)
    tensors = load_file(saved("bf16")[0] / "model.safetensors")
    del tensors["model.layers.0.self_attn.o_proj.weight"]
    save_file(tensors, tmp_path / "model.safetensors")
    with pytest.raises(ValueError, match=r"the weight of model.layers.0.self_attn.o_proj was not loaded"):
        load_fp12(tmp_path)


@pytest.mark.parametrize("format", ["fp8", "gptq", "mxfp4"])
@pytest.mark.every_release
def test_a_quantized_checkpoint_is_refused(saved, format):
    with pytest.raises(ValueError, match="needs a bfloat16 checkpoint, and this one is already quantized"):
        engine_config(saved(format)[0], quantization="fp12")


def test_a_float16_checkpoint_is_refused(saved, tmp_path):
    settings = json.loads((saved("bf16")[0] / "config.json").read_text())
    (tmp_path / "config.json").write_text(json.dumps(settings | {"dtype": "float16"}))
    with pytest.raises(ValueError, match=r"float16 is not supported for quantization method fp12.*bfloat16"):
        engine_config(tmp_path, quantization="fp12")


@pytest.mark.parametrize(
    ("arguments", "mode", "said"),
    [
        ({"load_format": "sharded_state"}, "auto", "cannot convert what --load-format sharded_state loads"),
        ({}, "direct", "direct reload: fp12 is not supported"),
    ],
)
@pytest.mark.every_release
def test_ways_of_loading_that_cannot_convert_are_refused(saved, monkeypatch, arguments, mode, said):
    monkeypatch.setenv("VLLM_RELOAD_MODE", mode)
    with pytest.raises((ValueError, RuntimeError), match=said):
        load_fp12(saved("bf16")[0], **arguments)


def test_with_the_plugin_off_the_flag_says_how_to_turn_it_on(saved, plugin, monkeypatch):
    monkeypatch.setattr("vllm.model_executor.layers.quantization._CUSTOMIZED_METHOD_TO_QUANT_CONFIG", {})
    plugin.switch("0")
    with pytest.raises(ValueError, match="fp12 runs on kernelpack's kernels; set KERNELPACK_VLLM=1"):
        engine_config(saved("bf16")[0], quantization="fp12")
