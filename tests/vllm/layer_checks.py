"""Which layers the plugin takes, and what they compute. test_plugin.py runs this file."""

import json
import shutil

import pytest
import torch
from vllm import ir
from vllm.forward_context import set_forward_context
from vllm.model_executor.layers.fused_moe.config import RoutedScaleMode
from vllm.model_executor.layers.layernorm import GemmaRMSNorm, RMSNorm
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.quantization.mxfp4 import Mxfp4Config
from vllm.model_executor.layers.quantization.utils.quant_utils import (
    get_and_maybe_dequant_weights,
    kMxfp4Dynamic,
    kMxfp8Dynamic,
)

import kernelpack.vllm
from kernelpack.vllm import _weights
from tests.support.vllm_harness import (
    WIDTH,
    experts,
    head_logits_of,
    load,
    logits_of,
    problems_run,
    processed,
)
from tests.support.vllm_models import VOCABULARY, relative_errors, save_dense


@pytest.mark.parametrize(
    ("format", "taken"),
    [
        ("bf16", "1 head (bfloat16), 3 linear (bfloat16), 1 moe (bfloat16), 5 norm (bfloat16), 1 route"),
        ("fp8", "1 linear (bfloat16), 2 linear (fp8_block), 1 moe (fp8_block), 5 norm"),
        ("fp8_block", "2 linear (fp8_block), 1 moe (fp8_block)"),
        ("fp8_channel", "2 linear (fp8_channel), 1 moe (fp8_channel)"),
        ("fp8_tensor", "1 moe (fp8_tensor)"),
        ("fp8_weight_only", "2 linear (weight-only fp8_block), 1 moe (bfloat16)"),
        ("int4", "2 linear (int4_g128), 1 moe (int4_g128)"),
        ("w4a8", "2 linear (int4_g128 with FP8 activations), 1 moe (int4_g128 with FP8 activations)"),
        ("mxfp4_fp8", "3 linear (bfloat16), 1 moe (mxfp4 with FP8 activations)"),
        ("int4_zeros", "2 linear (int4_g128), 1 moe (int4_g128)"),
        ("gptq", "2 linear (int4_g128), 1 moe (int4_g128)"),
        ("awq", "2 linear (int4_g128), 1 moe (int4_g128)"),
        ("mxfp4", "3 linear (bfloat16), 1 moe (mxfp4), 3 norm (bfloat16), 1 route (float32); left nothing"),
        ("nvfp4", "2 linear (nvfp4), 1 moe (nvfp4)"),
        ("nvfp4_weight_only", "2 linear (nvfp4), 1 moe (nvfp4)"),
        ("nvfp4_modelopt", "2 linear (nvfp4), 1 moe (nvfp4)"),
        ("nvfp4_modelopt_weight_only", "2 linear (nvfp4), 1 moe (nvfp4)"),
    ],
)
@pytest.mark.every_release
def test_a_saved_model_gives_transformers_logits(saved, plugin, monkeypatch, format, taken):
    monkeypatch.setattr(_weights, "_EXPERTS_REPACKED_AT_ONCE", 3)
    plugin.switch("force" if format == "fp8_channel" else "1")  # vLLM's own linear kernels need a GPU.
    folder, reference = saved(format)
    model, config = load(folder)
    assert taken in plugin.line() and "; left nothing" in plugin.line()

    ids = torch.randint(VOCABULARY, (12,))
    with problems_run(monkeypatch) as problems:
        errors = relative_errors(head_logits_of(model, config, ids), reference(ids[None]).logits[0])
        head_logits_of(model, config, ids[:1])
    assert errors.median() < 0.02 and errors.max() < 0.05
    assert {name for name, _ in problems} == {"moe", "gemm", "rms_norm", "add_rms_norm", "route"}
    assert not [each for each in problems if each not in plugin.warmed]


def fp8_permissions(problems):
    return {
        problem.options.allow_fp8
        for name, problem in problems
        if name in ("gemm", "moe") and problem.options.weight_format
    }


@pytest.mark.parametrize(
    ("format", "allow_fp8"),
    [
        ("fp8_weight_only", False),
        ("fp8_channel_weight_only", False),
        ("modelopt_weight_only", False),
        ("modelopt", None),
        ("fp8", None),
        ("fp8_channel", None),
        ("int4", None),
        ("mxfp4", None),
        ("nvfp4", None),
        ("w4a8", True),
        ("mxfp4_fp8", True),
    ],
)
def test_the_checkpoint_says_whether_activations_may_be_fp8(saved, plugin, monkeypatch, format, allow_fp8):
    plugin.switch("force")
    model, config = load(saved(format)[0])
    with problems_run(monkeypatch) as problems:
        logits_of(model, config, torch.arange(2))
    assert fp8_permissions(problems) == fp8_permissions(plugin.warmed) == {allow_fp8}


def test_linear_layers_in_fp8_channel_are_left_for_speed(saved, plugin, without_vllms_kernels):
    load(saved("fp8_channel")[0])
    assert "left 2 linear (not known to be faster in fp8_channel)" in plugin.line()


@pytest.mark.parametrize(
    ("format", "is_left"), [("fp8", True), ("w4a8", True), ("nvfp4_weight_only", True), ("int4", False)]
)
def test_a_strict_scheme_leaves_formats_that_may_round_activations(
    saved, plugin, without_vllms_kernels, monkeypatch, format, is_left
):
    monkeypatch.setenv("VLLM_STRICT_QUANT_SCHEME", "1")
    load(saved(format)[0])
    reason = "(VLLM_STRICT_QUANT_SCHEME is set)"
    assert (f"left 2 linear {reason}, 1 moe {reason};" if is_left else "left nothing") in plugin.line()


@pytest.mark.parametrize(
    ("of_checkpoint", "of_model", "is_strict", "said"),
    [
        (None, None, False, "took 1 moe (mxfp4)"),
        (kMxfp4Dynamic, None, False, "took 1 moe (mxfp4)"),
        (kMxfp8Dynamic, None, False, "took 1 moe (mxfp4 with FP8 activations)"),  # As in DeepSeek-V4.
        (None, kMxfp8Dynamic, False, "took 1 moe (mxfp4 with FP8 activations)"),
        (None, kMxfp4Dynamic, False, "left 1 moe (the model prescribes how activations are rounded)"),
        (kMxfp8Dynamic, None, True, "left 1 moe (VLLM_STRICT_QUANT_SCHEME is set)"),
        (None, kMxfp8Dynamic, True, "left 1 moe (VLLM_STRICT_QUANT_SCHEME is set)"),
    ],
)
@pytest.mark.every_release
def test_mxfp4_experts_follow_the_activations_that_they_were_trained_for(
    config, plugin, without_vllms_kernels, monkeypatch, of_checkpoint, of_model, is_strict, said
):
    runner = experts(quant_config=Mxfp4Config(), qat_activation_key=of_model)
    runner.routed_experts.quant_method.activation_key = of_checkpoint
    monkeypatch.setenv("VLLM_STRICT_QUANT_SCHEME", str(int(is_strict)))
    processed(runner, config)
    assert said in plugin.line()
    assert (True in fp8_permissions(plugin.warmed)) == ("with FP8" in said)


def test_int4_weights_with_int8_activations_never_get_fp8(saved, plugin, without_vllms_kernels, tmp_path):
    folder = shutil.copytree(saved("w4a8")[0], tmp_path / "int8")
    fields = json.loads((folder / "config.json").read_text())
    fields["quantization_config"]["config_groups"]["all"]["input_activations"]["type"] = "int"
    fields["quantization_config"]["ignore"].append("re:.*experts.*")
    (folder / "config.json").write_text(json.dumps(fields))
    load(folder, load_format="dummy")
    assert "left 2 linear (weights of CompressedTensors" in plugin.line()
    assert fp8_permissions(plugin.warmed) == set()


def test_a_call_makes_no_quantized_weight(saved, monkeypatch):
    """Making one with zero points waits for the GPU."""
    model, config = load(saved("awq")[0])
    made = []
    monkeypatch.setattr(
        kernelpack.QuantizedWeight, "__post_init__", lambda weight: made.append(weight.format)
    )
    logits_of(model, config, torch.arange(2))
    assert not made


@pytest.mark.parametrize("format", ["bf16", "awq"])
@pytest.mark.every_release
def test_torch_compile_sees_one_op_for_a_linear_layer(saved, format):
    layer, targets = load(saved(format)[0])[0].model.layers[0].self_attn.qkv_proj, []

    def backend(graph, _):
        targets.extend(str(node.target) for node in graph.graph.nodes)
        return graph

    x = torch.randn(3, layer.input_size, dtype=torch.bfloat16)
    torch._dynamo.mark_dynamic(x, 0)
    with torch.inference_mode():
        assert torch.equal(torch.compile(layer, backend=backend, fullgraph=True)(x)[0], layer(x)[0])
    assert targets.count("kernelpack.gemm.default") == 1


@pytest.mark.parametrize("format", ["fp8", "awq"])
def test_latent_attention_can_read_a_taken_weight(saved, format):
    folder, reference = saved(format)
    found = get_and_maybe_dequant_weights(load(folder)[0].model.layers[0].self_attn.o_proj, torch.bfloat16)
    assert torch.equal(found, reference.model.layers[0].self_attn.o_proj.weight.bfloat16())


@torch.inference_mode()
def result_of(runner, config, x, logits=(1.0, 0.0)):
    with set_forward_context(None, config, num_tokens=1):
        result = runner(torch.full((1, WIDTH), x, dtype=torch.bfloat16), torch.tensor([logits]))
    assert type(runner.routed_experts.quant_method.moe_kernel.fused_experts).__name__ == "KernelpackExperts"
    return result.unique().item()


def rounded(value):
    return pytest.approx(value, rel=2**-8)


@pytest.mark.every_release
def test_a_router_weight_on_the_input_counts_once(config):
    runner = processed(experts(apply_router_weight_on_input=True, renormalize=False), config)
    assert result_of(runner, config, 2.0, logits=(0.0, 0.0)) == rounded(0.7311)


@pytest.mark.parametrize(
    ("arguments", "x", "expected"),
    [
        ({"swiglu_limit": 10.0}, 20.0, 99.995),
        ({"swiglu_limit": 10.0, "quant_config": Mxfp4Config()}, 20.0, 99.995),
        ({"activation": "gelu"}, 1.0, 0.8413),
        ({"activation": "relu2_no_mul", "ckpt_names": ("up_proj", "down_proj", None)}, 3.0, 9.0),
        (
            {
                "activation": "swigluoai_uninterleave",
                "swiglu_alpha": 1.702,
                "swiglu_beta": 1.0,
                "swiglu_limit": 5.0,
            },
            20.0,
            29.994,
        ),
    ],
)
@pytest.mark.every_release
def test_activations(config, arguments, x, expected):
    assert result_of(processed(experts(**arguments), config), config, x) == rounded(expected)


@pytest.mark.every_release
def test_the_routed_scale_leaves_the_shared_expert_alone(config):
    scaling = {"routed_scaling_factor": 2.5, "routed_scale_mode": RoutedScaleMode.OUTPUT}
    runner = experts(gate=32, up=1 / 32, shared_experts=torch.nn.Identity(), **scaling)
    assert result_of(processed(runner, config), config, 1.0) == 3.5


@pytest.mark.every_release
def test_another_ranks_expert_adds_nothing(config):
    runner = experts(gate=32, up=1 / 32)
    runner.routed_experts._expert_map = torch.tensor([-1, 0], dtype=torch.int32)
    runner.routed_experts.w2_weight[0] *= 3
    processed(runner, config)
    assert result_of(runner, config, 1.0, logits=(1.0, 0.0)) == 0
    assert result_of(runner, config, 1.0, logits=(0.0, 1.0)) == 3


def set_backend(name):
    return lambda runner, *_: setattr(runner.moe_config, "moe_backend", name)


def set_a100(runner, config, plugin):
    plugin.gpu = "a100"


@pytest.mark.parametrize(
    ("arguments", "change", "reason"),
    [
        ({"activation": "swiglustep"}, None, "the activation swiglustep"),
        ({"activation": "gelu", "swiglu_limit": 3.0}, None, "the activation gelu, limit 3.0"),
        ({"activation": "swigluoai", "swiglu_alpha": 2.0}, None, "the activation swigluoai, alpha 2.0"),
        ({}, set_backend("batched_triton"), "a batched-expert layout"),
        ({}, set_backend("triton"), "the MoE backend is set to triton"),
        ({}, set_a100, "NVIDIA A100-SXM4-80GB is not a Hopper GPU"),
        ({}, lambda _, __, plugin: plugin.switch("norm,linear"), "not in KERNELPACK_VLLM"),
    ],
)
@pytest.mark.every_release
def test_declined_experts_keep_vllms_kernel(config, plugin, arguments, change, reason):
    plugin.switch("moe")
    runner = experts(**arguments)
    method = runner.routed_experts.quant_method
    if change:
        change(runner, config, plugin)
    processed(runner, config)
    assert (
        plugin.line() == f"kernelpack took nothing; left 1 moe ({reason}), 1 route (not in KERNELPACK_VLLM)"
    )
    assert runner.routed_experts.quant_method is method
    assert type(method.moe_kernel.fused_experts).__module__.startswith("vllm.")
    assert not config.additional_config


def test_force_takes_other_gpus(config, plugin):
    plugin.gpu = "a100"
    plugin.switch("moe,force")
    assert result_of(processed(experts(), config), config, 1.0) == rounded(0.7311)


def test_a_layer_that_would_get_the_general_kernels_is_left(config, plugin):
    processed(ReplicatedLinear(100, 64, params_dtype=torch.bfloat16), config)
    assert "left 1 linear (their sizes or groups do not fit the Hopper kernels)" in plugin.line()


@pytest.mark.parametrize("kind", [RMSNorm, GemmaRMSNorm])
@pytest.mark.every_release
def test_norms_agree_with_vllms(config, monkeypatch, kind):
    norm = kind(WIDTH).bfloat16().requires_grad_(False)
    norm.weight.normal_()
    x, residual = torch.randn(2, 3, WIDTH, dtype=torch.bfloat16)
    expected = norm(x), *norm(x, residual)
    processed(norm, config)
    with problems_run(monkeypatch) as problems:
        torch.testing.assert_close((norm(x), *norm(x, residual)), expected, rtol=0.02, atol=0.02)
        ir.ops.rms_norm(x, norm.weight, 1e-6, WIDTH // 2)
    assert [name for name, _ in problems] == ["rms_norm", "add_rms_norm"]


@pytest.mark.parametrize("is_tied", [False, True])
@pytest.mark.every_release
def test_the_output_head_is_taken(tmp_path, plugin, monkeypatch, is_tied):
    reference, ids = save_dense(tmp_path, tie_word_embeddings=is_tied), torch.arange(5)
    model, config = load(tmp_path)
    assert "took 1 head (bfloat16)" in plugin.line()
    assert relative_errors(head_logits_of(model, config, ids), reference(ids[None]).logits[0]).max() < 0.02
    with problems_run(monkeypatch) as problems, torch.inference_mode():
        model.compute_logits(torch.ones(3, reference.config.hidden_size, dtype=torch.bfloat16))
    assert len(problems) == 1 and problems[0] in plugin.warmed


def test_narrow_norms_are_left_to_inductor(config, plugin):
    config.compilation_config.mode = 3
    processed(RMSNorm(WIDTH), config)
    assert "left 1 norm (Inductor fuses them with their neighbours)" in plugin.line()
    assert ir.ops.rms_norm.get_priority() == ["native"]
