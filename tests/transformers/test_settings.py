"""A setting that changes after `patch` takes effect."""

import copy

import pytest
import torch
from torch import nn

import kernelpack
from tests.support.accuracy import relative_error
from tests.support.compiling import observing_calls
from tests.support.shrunk_models import result, shrunk_model
from tests.support.tiny_models import logits, tiny_model, token_ids

patch = kernelpack.transformers.patch


def call_count(model):
    calls = []
    with observing_calls(lambda op, *_: calls.append(op.name)):
        result(model)
    return len(calls)


@pytest.mark.parametrize(
    ("family", "path", "value", "is_taken_again"),
    [
        ("deepseek_v3", "model.layers.1.mlp.gate.routed_scaling_factor", 9.0, True),
        ("deepseek_v3", "model.layers.1.mlp.gate.norm_topk_prob", False, True),
        ("deepseek_v3", "model.layers.0.mlp.act_fn", nn.ReLU(), True),
        ("deepseek_v3", "model.layers.0.mlp.act_fn", nn.Tanh(), False),
        ("deepseek_v3", "model.layers.0.mlp.up_proj.bias", nn.Parameter(torch.ones(48)), False),
        ("deepseek_v3", "model.layers.1.mlp.experts.act_fn", nn.ReLU(), True),
        ("gpt_oss", "model.layers.0.mlp.experts.limit", 0.25, True),
        ("gpt_oss", "model.layers.0.mlp.experts._apply_gate", lambda both: both[..., ::2], False),
        ("dbrx", "transformer.blocks.0.ffn.experts.mlp.activation_fn", nn.ReLU(), True),
        ("llama4", "model.layers.0.feed_forward.experts.act_fn", nn.ReLU(), True),
    ],
)
def test_a_changed_setting_takes_effect(family, path, value, is_taken_again):
    unpatched = shrunk_model(family)
    model, before = copy.deepcopy(unpatched), result(unpatched)
    patch(model)
    calls = call_count(model)
    owner, _, name = path.rpartition(".")
    for each in (model, unpatched):
        setattr(each.get_submodule(owner), name, value)
    expected = result(unpatched).double()
    assert relative_error(before, expected) > 1e-3
    assert relative_error(result(model), expected) < 1e-5

    patch(model)
    assert relative_error(result(model), expected) < 1e-5
    assert (call_count(model) == calls) == is_taken_again


@pytest.mark.parametrize("is_patched", [False, True])
def test_the_registered_experts_follow_a_changed_setting(is_patched):
    unpatched = tiny_model("mixtral")
    model = copy.deepcopy(unpatched)
    kernelpack.transformers.register()
    model.set_experts_implementation("kernelpack")
    if is_patched:
        patch(model)
    logits(model)
    for each in (model, unpatched):
        each.model.layers[0].mlp.experts.act_fn = nn.ReLU()
    assert relative_error(logits(model), logits(unpatched).double()) < 1e-5


@torch.no_grad()
def test_a_field_of_the_config_takes_effect_in_a_compiled_module_too():
    class ScaledMLP(type(tiny_model("llama").model.layers[0].mlp)):
        def forward(self, x):
            return super().forward(x) * self.config.output_scale

    mlp, x = ScaledMLP(tiny_model("llama", output_scale=1.0).config), torch.randn(3, 128)
    assert patch(mlp).changed == {"": "mlp"}
    compiled = torch.compile(mlp, fullgraph=True, backend="eager")
    before = compiled(x)
    mlp.config.output_scale = 2.0
    for each in (mlp, compiled):
        torch.testing.assert_close(each(x), 2 * before)


def test_a_backward_pass_raises():
    model = tiny_model("llama")
    patch(model)
    with pytest.raises(RuntimeError, match=r"backward|inference"):
        model(token_ids()).logits.sum().backward()


def test_dropout_runs_in_training_mode():
    unpatched = shrunk_model("gpt2")
    model = copy.deepcopy(unpatched)
    assert "mlp" in patch(model.train()).changed.values()
    results = []
    for each in (model, unpatched.train()):
        torch.manual_seed(1)
        results.append(result(each))
    torch.testing.assert_close(*results)
    assert call_count(model.eval()) > 0
