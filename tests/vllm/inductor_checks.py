"""Which norms the plugin takes where Inductor compiles the model. test_plugin.py runs this file."""

import pytest
import torch
from torch._inductor.virtualized import V
from torch.fx.experimental.proxy_tensor import make_fx
from vllm import ir
from vllm.compilation.passes.ir.lowering_pass import VllmIRLoweringPass
from vllm.config import set_current_vllm_config
from vllm.model_executor.layers.layernorm import GemmaRMSNorm
from vllm.model_executor.model_loader import get_model

from kernelpack.vllm import _speed
from tests.support.vllm_harness import engine_config, processed
from tests.support.vllm_models import HIDDEN, save_dense

pytestmark = pytest.mark.every_release

NEIGHBOURS = "norm (Inductor fuses them with their neighbours)"


def load_for_inductor(folder, monkeypatch, **arguments):
    """The model itself stays uncompiled."""
    config, is_inductors = engine_config(folder, **arguments), _speed._is_inductors
    compiled = engine_config(folder)
    compiled.compilation_config.mode = 3
    monkeypatch.setattr(_speed, "_is_inductors", lambda offer, _: is_inductors(offer, compiled))
    with set_current_vllm_config(config):
        return get_model(vllm_config=config), config


def lowered(model, config):
    """The ops that vLLM's lowering makes of a layer's norms."""
    layer = model.model.layers[0]
    weights = layer.input_layernorm.weight.data, layer.self_attn.q_norm.weight.data

    def norms(x, weight, of_heads):
        x, residual = ir.ops.fused_add_rms_norm(ir.ops.rms_norm(x, weight, 1e-6), x, weight, 1e-6)
        return ir.ops.rms_norm(x.unflatten(1, (-1, len(of_heads))), of_heads, 1e-6), residual

    with ir.enable_torch_wrap(True):
        graph = make_fx(norms, tracing_mode="fake")(torch.ones(3, HIDDEN).bfloat16(), *weights).graph
    fake_mode = next(iter(graph.nodes)).meta["val"].fake_mode
    with V.set_fake_mode(fake_mode), fake_mode:
        VllmIRLoweringPass(config)(graph)
    return [str(node.target) for node in graph.nodes if node.op == "call_function"]


def test_only_the_norms_of_the_hidden_width_are_lowered_to_ours(saved, plugin, monkeypatch):
    ops = lowered(*load_for_inductor(saved("bf16")[0], monkeypatch))
    assert f"3 norm (bfloat16), 1 route (float32); left 2 {NEIGHBOURS};" in plugin.line()
    ours = [each for each in ops if each.startswith("kernelpack.")]
    assert ours == ["kernelpack.rms_norm.default", "kernelpack.add_rms_norm.default"]
    assert ops.count("aten.rsqrt.default") == 1


@pytest.mark.parametrize(
    ("format", "switch", "is_left"),
    [
        ("fp8_channel", "1", True),
        ("fp8", "moe,norm", True),
        ("fp8", "1", False),
        ("fp8_channel_weight_only", "moe,norm", False),
        ("int4", "moe,norm", False),
        ("fp8_channel", "norm,force", False),
    ],
)
def test_norms_are_left_before_vllms_fp8_quantization(
    saved, plugin, monkeypatch, request, format, switch, is_left
):
    plugin.switch(switch)
    request.getfixturevalue("without_vllms_kernels")
    load_for_inductor(saved(format)[0], monkeypatch)
    assert ("3 norm (Inductor fuses them with vLLM's FP8 quantization)" in plugin.line()) == is_left
    assert ("kernelpack" in ir.ops.rms_norm.get_priority()) != is_left


def test_gemmas_norms_are_left(config, plugin):
    config.compilation_config.mode = 3
    processed(GemmaRMSNorm(HIDDEN), config)
    assert f"left 1 {NEIGHBOURS}" in plugin.line()


def test_the_norms_of_the_transformers_backend_are_left(tmp_path, plugin, monkeypatch):
    save_dense(tmp_path, "Llama")
    load_for_inductor(tmp_path, monkeypatch, model_impl="transformers")
    assert f"left 3 {NEIGHBOURS}" in plugin.line()
