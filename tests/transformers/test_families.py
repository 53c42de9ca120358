"""`patch` on shrunk models of transformers' families: a few by default, and all with --every-family."""

import copy
import functools
import re

import pytest
import torch

import kernelpack
from tests.support.accuracy import relative_error
from tests.support.compiling import observing_calls
from tests.support.shrunk_models import moe_families, result, shrunk_model
from tests.support.tiny_models import assert_as_close_as, transformers

# One of each kind, with the ops that it runs beside rms_norm.
QUICK = {
    "afmoe": "moe gemm route mlp",  # The router's weight is in a child, and its bias is an argument.
    "dbrx": "moe",
    "deepseek_v4": "moe mlp",  # A limit.
    "ernie4_5_moe": "moe gemm route mlp",  # The router's bias is in a child.
    "glm5_next": "moe gemm route mlp",  # A limit.
    "gpt2": "mlp",  # Plain, and transposed.
    "kimi_linear": "moe gemm route mlp",
    "lfm2_moe": "moe gemm route mlp",  # w1, w2 and w3.
    "llama4": "moe gemm route mlp",
    "longcat_flash": "moe mlp",  # Its block reads the router's ids.
    "nemotron_h": "moe gemm route mlp",  # Plain experts.
    "phi3": "mlp",  # Gate and up are joined.
}
DENSE = [
    *("cohere2", "gemma", "gemma2", "gemma3", "glm4", "gpt2", "gpt_neox", "granite", "lfm2", "llama"),
    *("mistral", "nemotron", "olmo2", "olmo3", "phi", "phi3", "qwen2", "qwen3", "qwen3_5", "smollm3"),
    *("starcoder2", "t5"),
]


def pytest_generate_tests(metafunc):
    if "any_family" in metafunc.fixturenames:
        is_whole = metafunc.config.getoption("--every-family")
        metafunc.parametrize("any_family", moe_families() + DENSE if is_whole else list(QUICK))


def built(family):
    if not hasattr(transformers.models, family):
        pytest.skip(f"transformers {transformers.__version__} has no {family}")
    torch.manual_seed(0)
    return shrunk_model(family)


def stores_identity_experts(longcat):
    """transformers 5.17 gives them gate and up weights, which it never reads."""
    experts = longcat.model.layers[0].mlp.experts
    return len(experts.gate_up_proj) > len(experts.down_proj)


@functools.cache
def outcome(family):
    """The class of each module, the report, the ops that then ran, and the change of the result."""
    model, ops = built(family), set()
    expected, report = result(model), kernelpack.transformers.patch(model)
    with observing_calls(lambda op, *_: ops.add(op.name)):
        error = relative_error(result(model), expected.double())
    return {name: type(each).__name__ for name, each in model.named_modules()}, report, ops, error


def test_the_logits_stay_and_each_module_is_reported_once(any_family):
    classes, report, ops, error = outcome(any_family)
    assert error < 1e-5
    assert ops == {op for text in report.changed.values() for op in text.split(" and ")}
    assert not report.changed.keys() & report.left.keys()
    for name, class_name in classes.items():
        is_block = f"{name}.experts" in classes
        if re.search(r"(Experts|Router|MLP|Mlp|Norm|NormGated)$", class_name) and not is_block:
            assert name in report.changed | report.left, class_name
    if any_family == "longcat_flash" and stores_identity_experts(built(any_family)):
        assert ops == {"rms_norm", "mlp"} and "layout" in report.left["model.layers.0.mlp.experts"]
    elif any_family in QUICK:
        assert ops - {"rms_norm"} == set(QUICK[any_family].split())
    elif any_family in DENSE:
        assert "mlp" in ops


def test_most_families_have_their_experts_and_routers_patched(request):
    if not request.config.getoption("--every-family"):
        pytest.skip("needs --every-family")
    families = moe_families()
    for op, pattern, fraction in (("moe", r"\.experts$", 0.9), ("route", r"\.(gate|router)$", 0.5)):
        left = [
            family
            for family in families
            if op not in outcome(family)[2]
            or any(re.search(pattern, name) for name in outcome(family)[1].left)
        ]
        print(f"{op}: {len(families) - len(left)} of {len(families)} families; not {', '.join(left)}")
        assert len(left) <= (1 - fraction) * len(families)


@pytest.mark.parametrize("name", QUICK)
def test_a_model_without_weights_gets_the_same_report(name):
    assert kernelpack.transformers.patch(built(name).to("meta")) == outcome(name)[1]


@pytest.mark.parametrize("name", ["afmoe", "deepseek_v4", "gpt2", "llama4", "phi3"])
def test_bfloat16_is_as_accurate_as_the_original(name, device):
    model = built(name).bfloat16()
    exact = result(copy.deepcopy(model).float())
    baseline = result(model.to(device))
    kernelpack.transformers.patch(model)
    assert_as_close_as(result(model), baseline, exact)


@pytest.mark.parametrize("name", ["deepseek_v4", "glm5_next", "minimax_m3_vl"])
@torch.no_grad()
def test_limits_clamp_experts_and_mlps(name):
    block = built(name).base_model.layers[-1].mlp
    x, routing = 30 * torch.randn(5, 64), (torch.randint(8, (5, 2)), torch.rand(5, 2))
    expected = block.experts(x, *routing), block.shared_experts(x)
    assert {"experts", "shared_experts"} <= kernelpack.transformers.patch(block).changed.keys()
    torch.testing.assert_close((block.experts(x, *routing), block.shared_experts(x)), expected)


@pytest.mark.parametrize(
    ("name", "logits_type"),
    [("afmoe", torch.float32), ("ernie4_5_moe", torch.float32), ("lfm2_moe", torch.bfloat16)],
)
def test_a_router_rounds_its_logits_where_the_original_does(name, logits_type):
    model = built(name).bfloat16()
    path = next(path for path, ops in outcome(name)[1].changed.items() if "route" in ops)
    router, bias = model.get_submodule(path), [] if name == "ernie4_5_moe" else [torch.randn(8)]
    x = torch.randn(1, 32, 64).bfloat16()[slice(None) if name == "afmoe" else 0]
    expected = router(x, *bias)[0]
    kernelpack.transformers.patch(model)
    assert expected.dtype == logits_type
    torch.testing.assert_close(router(x, *bias)[0], expected, rtol=1e-5, atol=1e-5)
