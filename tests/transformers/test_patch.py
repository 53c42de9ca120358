import copy
import pickle

import pytest
import torch
import torch.nn.functional as F
from torch import nn

import kernelpack
from kernelpack._numerics.error import row_errors
from tests.support.compiling import observing_calls
from tests.support.tiny_models import (
    FAMILIES,
    MOE_FAMILIES,
    assert_as_close_as,
    logits,
    tiny_model,
    token_ids,
    transformers,
)


def assert_close(actual, expected):
    torch.testing.assert_close(actual, expected, rtol=1e-4, atol=1e-4)


def ops_called(model):
    names = set()
    with observing_calls(lambda op, *_: names.add(op.name)):
        logits(model)
    return names


def patched(family, **changes):
    model = tiny_model(family, **changes)
    kernelpack.transformers.patch(model)
    return model


@pytest.mark.parametrize("family", FAMILIES)
def test_patch_replaces_every_module_and_keeps_the_logits_and_tensors(family):
    model = tiny_model(family)
    expected, random_state = logits(model), torch.get_rng_state()
    addresses = {name: tensor.data_ptr() for name, tensor in model.state_dict().items()}

    report = kernelpack.transformers.patch(model)

    assert report.left == {}
    assert torch.equal(torch.get_rng_state(), random_state)
    assert_close(logits(model), expected)
    assert {name: tensor.data_ptr() for name, tensor in model.state_dict().items()} == addresses
    assert not [value for each in model.modules() for value in vars(each).values() if torch.is_tensor(value)]
    wanted = {"rms_norm"} | ({"gemm", "route", "moe"} if family in MOE_FAMILIES else set())
    assert ops_called(model) == wanted | (
        set() if family in ("mixtral", "granitemoe", "gpt_oss") else {"mlp"}
    )
    assert kernelpack.transformers.patch(model) == report


@pytest.mark.parametrize("family", FAMILIES)
def test_bfloat16_is_as_accurate_as_the_original(family, device):
    model = tiny_model(family).bfloat16()
    exact = logits(copy.deepcopy(model).float())
    baseline = logits(model.to(device))
    assert kernelpack.transformers.patch(model).left == {}
    assert_as_close_as(logits(model), baseline, exact)


def test_greedy_tokens_are_the_same_in_float32(device):
    model = tiny_model("qwen3_moe").to(device)
    settings = {"inputs": token_ids(device, length=1), "max_new_tokens": 6, "do_sample": False}
    expected = model.generate(**settings)
    kernelpack.transformers.patch(model)
    assert torch.equal(model.generate(**settings), expected)


@pytest.mark.parametrize("family", MOE_FAMILIES)
def test_from_pretrained_takes_the_registered_name(family, tmp_path):
    original = tiny_model(family)
    original.save_pretrained(tmp_path)
    kernelpack.transformers.register()
    model = transformers.AutoModelForCausalLM.from_pretrained(tmp_path, experts_implementation="kernelpack")
    assert_close(logits(model), logits(original))
    assert ops_called(model) == {"moe"}


def test_the_registered_experts_take_transformers_own_routing(device):
    model = tiny_model("mixtral").bfloat16()
    exact = logits(copy.deepcopy(model).float())
    baseline = logits(model.to(device))
    kernelpack.transformers.register()
    model.set_experts_implementation("kernelpack")
    assert_as_close_as(logits(model), baseline, exact)


@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize(("gated", "concatenated"), [(False, True), (True, True), (True, False)])
def test_the_layout_bias_and_gate_flags_are_honoured(transposed, gated, concatenated):
    from transformers.integrations.moe import batched_mm_experts_forward, use_experts_implementation

    @use_experts_implementation(
        is_transposed=transposed, has_bias=True, has_gate=gated, is_concatenated=concatenated
    )
    class FlaggedExperts(nn.Module):
        def __init__(self, config):
            super().__init__()
            self.num_experts, self.act_fn = 3, nn.ReLU()
            first = ("gate_up_proj", 48, 16) if gated else ("up_proj", 24, 16)
            for name, outputs, inputs in (first, ("down_proj", 16, 24)):
                shape = (3, inputs, outputs) if transposed else (3, outputs, inputs)
                setattr(self, name, nn.Parameter(torch.randn(shape) / 4))
                setattr(self, f"{name}_bias", nn.Parameter(torch.randn(3, outputs)))

        def _apply_gate(self, both):
            gate, up = both.chunk(2, -1) if concatenated else (both[..., ::2], both[..., 1::2])
            return self.act_fn(gate) * up

        forward = batched_mm_experts_forward

    kernelpack.transformers.register()
    experts = FlaggedExperts(transformers.PreTrainedConfig(experts_implementation="kernelpack"))
    inputs = (torch.randn(5, 16), torch.randint(3, (5, 2)), torch.rand(5, 2))
    assert_close(experts(*inputs), batched_mm_experts_forward(experts, *inputs))


def test_the_registered_experts_refuse_what_they_cannot_run():
    model = tiny_model("mixtral", hidden_act="mish")
    kernelpack.transformers.register()
    model.set_experts_implementation("kernelpack")
    with pytest.raises(ValueError, match="cannot run MixtralExperts: its activation MishActivation"):
        logits(model)


def test_replacements_follow_later_changes_to_the_weights(tmp_path):
    model, other = patched("gpt_oss"), tiny_model("gpt_oss")
    logits(model)
    model.load_state_dict(copy.deepcopy(other.state_dict()), assign=True)
    assert_close(logits(model), logits(other))

    model.save_pretrained(tmp_path)
    assert_close(logits(transformers.AutoModelForCausalLM.from_pretrained(tmp_path)), logits(other))

    assert_close(logits(model.double()), logits(other.double()))
    assert logits(model.bfloat16()).dtype == torch.bfloat16
    assert "moe" in ops_called(model)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda module: pickle.loads(pickle.dumps(module))])
def test_a_copy_is_patched_and_has_its_own_weights(duplicate):
    block, x = patched("deepseek_v3").model.layers[1].mlp, torch.randn(1, 3, 128)
    twin, expected = duplicate(block), block(x)
    block.experts.down_proj.data.zero_()
    assert torch.equal(twin(x), expected)
    assert "KernelpackDeepseekV3Experts" in repr(twin)


def test_the_input_may_be_passed_by_its_original_name():
    norm, x = patched("llama").model.norm, torch.randn(3, 128)
    assert torch.equal(norm(hidden_states=x), norm(x))


def test_router_logits_are_still_reported():
    model = tiny_model("mixtral")
    twin = copy.deepcopy(model)
    kernelpack.transformers.patch(model)
    found, expected = (each(token_ids(), output_router_logits=True).router_logits for each in (model, twin))
    assert len(found) == 2
    assert_close(found, expected)


def test_autocast_works():
    model = tiny_model("qwen3_moe")
    exact = logits(model)
    with torch.autocast("cpu"):
        baseline = logits(model)
        assert kernelpack.transformers.patch(model).left == {}
        assert_as_close_as(logits(model), baseline, exact)


@pytest.mark.parametrize("register", [False, True])
def test_a_model_compiles_into_one_graph(register):
    model = tiny_model("gpt_oss" if register else "deepseek_v3")
    expected = logits(model)
    if register:
        kernelpack.transformers.register()
        model.set_experts_implementation("kernelpack")
    else:
        kernelpack.transformers.patch(model)
    assert_close(logits(torch.compile(model, fullgraph=True, backend="eager")), expected)


def test_modules_that_compute_something_else_are_left():
    model = tiny_model("qwen3_moe")
    dense, sparse = model.model.layers

    class ClampedMLP(type(dense.mlp)):
        def forward(self, x):
            return self.down_proj(self.act_fn(self.gate_proj(x).clamp(max=10)) * self.up_proj(x))

    class LateEpsRMSNorm(type(model.model.norm)):
        def forward(self, x):
            return self.weight * x / (x.square().mean(-1, keepdim=True).sqrt() + self.variance_epsilon)

    class DoubledExperts(type(sparse.mlp.experts)):
        def forward(self, x, ids, weights):
            return 2 * super().forward(x, ids, weights)

    dense.mlp.__class__, model.model.norm.__class__ = ClampedMLP, LateEpsRMSNorm
    sparse.mlp.experts.__class__ = DoubledExperts
    sparse.input_layernorm.forward = lambda x: x
    expected = logits(model)

    report = kernelpack.transformers.patch(model)

    differs = "its forward differs from kernelpack's on a test input"
    assert report.left == {
        "model.layers.0.mlp": differs,
        "model.norm": differs,
        "model.layers.1.mlp.experts": differs,
        "model.layers.1.mlp.gate": "its experts were left as they are",
        "model.layers.1.input_layernorm": "another library has replaced or wrapped its forward",
    }
    assert "changed 2 x model.layers.*.self_attn.q_norm: rms_norm" in str(report).splitlines()
    assert_close(logits(model), expected)


class Anonymous(nn.Module):
    """An MLP that no name and no size gives away."""

    def __init__(self, formula):
        super().__init__()
        self.a, self.b, self.c = (nn.Linear(24, 24) for _ in range(3))
        self.limit, self.formula = 300, formula

    def forward(self, x):
        return self.formula(self, x)


@pytest.mark.parametrize(
    ("formula", "is_taken"),
    [
        (lambda m, x: m.a(F.gelu(m.c(x)) * m.b(x)), True),
        (lambda m, x: m.b(F.gelu(m.a(x), approximate="tanh") * m.c(x)), True),
        (lambda m, x: m.c(F.silu(m.a(x).clamp(max=300)) * m.b(x).clamp(-300, 300)), True),
        (lambda m, x: m.c(F.silu(m.a(x).clamp(max=300)) * m.b(x)), False),
        (lambda m, x: m.c(F.mish(m.a(x)) * m.b(x)), False),
        (lambda m, x: m.c(F.silu(m.a(x)) * m.b(x)) + x, False),
        (lambda m, x: m.c(F.silu(m.a(x)) * m.b(x)).float(), False),
    ],
)
@torch.no_grad()
def test_the_probe_finds_an_mlps_wiring_activation_and_limit(formula, is_taken):
    module, x = Anonymous(formula), torch.randn(4, 24) * torch.tensor([0.1, 1, 10, 1e3])[:, None]
    expected, report = module(x), kernelpack.transformers.patch(module)
    assert (list(report.changed), list(report.left)) == (([""], []) if is_taken else ([], [""]))
    assert row_errors(module(x), expected).max() < 1e-5


def test_an_adapter_or_hook_added_later_still_runs():
    model = tiny_model("llama")
    twin = copy.deepcopy(model)
    kernelpack.transformers.patch(model)
    for first, second in (model.model.layers, twin.model.layers):
        first.mlp.up_proj = nn.Sequential(first.mlp.up_proj, nn.Tanh())
        second.mlp.down_proj.register_forward_hook(lambda module, inputs, output: -output)
    assert_close(logits(model), logits(twin))


@pytest.mark.parametrize(
    ("family", "child"),
    [("llama", "mlp.act_fn"), ("hunyuan_v1_moe", "mlp.gate.wg"), ("llama4_text", "feed_forward.experts")],
)
def test_a_hook_on_any_bypassed_child_still_runs(family, child):
    model = tiny_model(family, head_dim=64, intermediate_size_mlp=128, num_experts=4, moe_topk=2)
    twin = copy.deepcopy(model)
    assert kernelpack.transformers.patch(model).left == {}
    for each in (model, twin):
        each.model.layers[0].get_submodule(child).register_forward_hook(lambda _, inputs, output: -output)
    assert_close(logits(model), logits(twin))


def test_what_is_no_model_is_refused():
    with pytest.raises(TypeError, match="model is a str"):
        kernelpack.transformers.patch("gpt2")


@pytest.mark.real_model
@pytest.mark.parametrize(
    "name",
    [
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        pytest.param("ibm-granite/granite-3.1-1b-a400m-instruct", marks=pytest.mark.slow),
    ],
)
def test_published_models_give_the_same_greedy_tokens(name):
    try:
        model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    except OSError as error:
        pytest.skip(f"{name} cannot be fetched: {error}")
    prompt = tokenizer("The three primary colours, and why there are three:", return_tensors="pt")
    settings = {"max_new_tokens": 24, "min_new_tokens": 24, "do_sample": False, **prompt}
    expected = model.generate(**settings)
    assert kernelpack.transformers.patch(model).left == {}
    assert tokenizer.decode(model.generate(**settings)[0]) == tokenizer.decode(expected[0])
