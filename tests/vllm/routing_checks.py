"""The choice of experts. test_plugin.py runs this file."""

import pytest
import torch
import transformers
from torch.utils._python_dispatch import TorchDispatchMode
from vllm.config.aux_output import AuxOutputConfig
from vllm.forward_context import set_forward_context
from vllm.model_executor.layers.fused_moe.layer import FusedMoEFactory
from vllm.model_executor.layers.fused_moe.router.grouped_topk_router import grouped_topk
from vllm.utils.torch_utils import set_default_torch_dtype

import kernelpack
from kernelpack.vllm import _experts, _routing
from tests.support.vllm_harness import WIDTH, experts, load, problems_run, processed

pytestmark = pytest.mark.every_release

EXPERTS, TOP_K = 32, 4
BIAS = torch.randn(EXPERTS, generator=torch.Generator().manual_seed(0)) / 8
BIASED = {"e_score_correction_bias": BIAS, "routed_scaling_factor": 2.5}
GROUPED = {"use_grouped_topk": True, "num_expert_group": 4, "topk_group": 2}
DEEPSEEK = GROUPED | BIASED | {"scoring_func": "sigmoid"}


@pytest.fixture(autouse=True)
def _only_routing(plugin):
    plugin.switch("route")


def runner_with(**arguments):
    with set_default_torch_dtype(torch.bfloat16):
        return FusedMoEFactory(EXPERTS, TOP_K, WIDTH, WIDTH, prefix="model.layers.0.experts", **arguments)


@torch.inference_mode()
def chosen(runner, config, logits, is_padding=None):
    with set_forward_context(None, config, num_tokens=len(logits), is_padding=is_padding):
        return runner.router.select_experts(torch.empty(len(logits), WIDTH), logits)


def spread(weights, ids):
    return torch.zeros(len(ids), EXPERTS).scatter(1, ids.long(), weights.float())


@pytest.mark.parametrize(
    ("kind", "arguments"),
    [
        ("FusedTopKRouter", {}),
        ("FusedTopKRouter", {"scoring_func": "sigmoid", "renormalize": False}),
        ("FusedTopKBiasRouter", BIASED),
        ("FusedTopKBiasRouter", BIASED | {"scoring_func": "sigmoid"}),
        ("GroupedTopKRouter", GROUPED | {"renormalize": False, "routed_scaling_factor": 16.0}),
        ("GroupedTopKRouter", DEEPSEEK),
    ],
)
def test_each_router_chooses_as_vllms_pytorch_code_does(config, plugin, monkeypatch, kind, arguments):
    monkeypatch.setenv("VLLM_USE_FUSED_MOE_GROUPED_TOPK", "0")
    runner = processed(runner_with(**arguments), config)
    assert type(runner.router).__name__ == kind and "took 1 route" in plugin.line()
    logits = torch.randn(50, EXPERTS, generator=torch.Generator().manual_seed(1))
    settings = {"renormalize": True, "num_expert_group": 1, "topk_group": 1} | arguments
    settings.pop("use_grouped_topk", None)
    with problems_run(monkeypatch) as problems, torch.compiler.set_stance("force_eager"):
        found, expected = chosen(runner, config, logits), grouped_topk(logits, logits, TOP_K, **settings)
    torch.testing.assert_close(spread(*found), spread(*expected))
    assert len(problems) == 1 and problems[0] in plugin.warmed


def test_deepseek_v3_chooses_as_transformers_does(tmp_path, plugin):
    sizes = {"hidden_size": WIDTH, "moe_intermediate_size": WIDTH, "q_lora_rank": WIDTH, "vocab_size": 64}
    sizes |= {"num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 2}
    routing = {"n_routed_experts": EXPERTS, "num_experts_per_tok": TOP_K, "n_group": 4, "topk_group": 2}
    torch.manual_seed(0)
    reference = transformers.DeepseekV3ForCausalLM(
        transformers.DeepseekV3Config(
            **sizes, **routing, first_k_dense_replace=0, topk_method="noaux_tc", scoring_func="sigmoid"
        )
    ).requires_grad_(False)
    theirs = reference.model.layers[0].mlp
    theirs.gate.weight.normal_(0, WIDTH**-0.5)
    theirs.gate.e_score_correction_bias.copy_(BIAS)
    reference.bfloat16().save_pretrained(tmp_path)
    plugin.switch("route,moe")
    model, config = load(tmp_path, attention_backend="TRITON_MLA")
    assert "1 route (float32); left" in plugin.line()
    x = torch.randn(20, WIDTH, dtype=torch.bfloat16)
    with torch.inference_mode(), set_forward_context(None, config, num_tokens=len(x)):
        found = model.model.layers[0].mlp(x).float()
    expected = theirs.float()(x.float()[None])[0]
    assert ((found - expected).norm(dim=1) / expected.norm(dim=1)).median() < 0.02


@pytest.mark.parametrize("is_skipped", [True, False])
def test_padding_gets_no_experts_unless_vllm_is_told_otherwise(config, plugin, monkeypatch, is_skipped):
    if not is_skipped:
        monkeypatch.setenv("VLLM_MOE_SKIP_PADDING", "0")
    runner, logits = processed(runner_with(), config), torch.randn(4, EXPERTS, dtype=torch.bfloat16)
    with problems_run(monkeypatch) as problems:
        weights, ids = chosen(runner, config, logits, torch.arange(8) >= 3)
    assert torch.equal(ids[:3], chosen(runner, config, logits)[1][:3])
    assert (ids[3] == -1).all() == (weights[3] == 0).all() == is_skipped
    assert problems[0] in plugin.warmed


def test_nothing_but_views_surrounds_route_and_moe_gets_its_very_results(config, plugin, monkeypatch):
    plugin.switch("route,moe")
    runner, passed, others = processed(experts(), config), [], []
    results = torch.ones(1, 1), torch.zeros(1, 1, dtype=torch.int32)
    monkeypatch.setattr(_routing, "route", lambda *_, **__: results)
    runner.routed_experts.quant_method.moe_kernel.fused_experts._moe = lambda _, **named: passed.append(named)

    class Noting(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            others.extend([] if function.is_view else [function])
            return function(*args, **kwargs or {})

    x, logits, mask = torch.ones(1, WIDTH).bfloat16(), torch.ones(1, 2).bfloat16(), torch.zeros(4).bool()
    with torch.inference_mode(), set_forward_context(None, config, num_tokens=1, is_padding=mask):
        with Noting():
            runner.router.select_experts(x, logits, runner.routed_experts.quant_method.topk_indices_dtype)
        runner(x, logits)
    assert others == []
    assert passed[0]["topk_weights"] is results[0] and passed[0]["topk_ids"] is results[1]


def test_logits_that_were_not_compiled_for_go_to_vllm(config, monkeypatch):
    runner, logits = processed(runner_with(), config), torch.arange(EXPERTS).half()[None]
    with problems_run(monkeypatch) as problems:
        assert chosen(runner, config, logits)[1].tolist() == [[31, 30, 29, 28]]
    assert problems == []


@pytest.mark.parametrize(
    ("arguments", "changes", "reason"),
    [
        ({"custom_routing_function": print}, {}, "the router is a CustomRoutingRouter"),
        (BIASED | {"scoring_func": "sqrtsoftplus"}, {}, "the scores are sqrtsoftplus"),
        (GROUPED | {"num_expert_group": EXPERTS}, {}, "vLLM ignores their groups"),
        (BIASED, {"_hash_indices_table": torch.zeros(8, TOP_K)}, "a table gives each token's experts"),
        (BIASED, {"num_fused_shared_experts": 1}, "shared experts are routed too"),
        (BIASED, {"bias_vl": BIAS}, "image tokens have a bias of their own"),
        ({}, {"eplb_state": object()}, "vLLM balances the experts' load"),
    ],
)
def test_other_routers_are_left(config, plugin, without_vllms_kernels, arguments, changes, reason):
    runner = runner_with(**arguments)
    vars(runner.router).update(changes)
    processed(runner, config)
    assert f"1 route ({reason})" in plugin.line()
    assert "_compute_routing" not in vars(runner.router)


def test_routing_that_is_recorded_is_left(saved, plugin):
    load(saved("bf16")[0], aux_output_config=AuxOutputConfig(enable_return_routed_experts=True))
    assert "1 route (vLLM records the chosen experts)" in plugin.line()


@pytest.mark.parametrize("is_left", [False, True])
def test_routing_is_left_with_experts_whose_kernel_routes(
    config, plugin, without_vllms_kernels, monkeypatch, is_left
):
    runner = experts()
    monkeypatch.setattr(type(runner.routed_experts.quant_method), "is_monolithic", True)
    if is_left:  # As late as can be: by the start-up check.
        monkeypatch.setattr(_experts, "moe", lambda x, **others: kernelpack.moe(-x, **others))
    plugin.switch("1")
    processed(runner, config)
    assert ("1 route (vLLM's kernel for the experts chooses" in plugin.line()) == is_left


@pytest.mark.parametrize(
    "fault",
    [
        {"bias": None},
        {"top_groups": 4},
        {"scale": 2.49},
        {"renormalize": False},
        {"scoring": "softmax"},
        {"padding": None},
    ],
    ids=lambda fault: next(iter(fault)),
)
def test_the_start_up_check_finds_a_wrong_choice(config, plugin, monkeypatch, fault):
    monkeypatch.setattr(_routing, "route", lambda logits, **named: kernelpack.route(logits, **named | fault))
    processed(runner_with(**DEEPSEEK), config)
    assert "1 route (the start-up check found" in plugin.line()


@pytest.mark.parametrize("arguments", [{}, GROUPED, DEEPSEEK | {"e_score_correction_bias": 0 * BIAS + 7}])
def test_ties_that_fall_the_other_way_are_no_fault(config, plugin, monkeypatch, arguments):
    def backwards(logits, **named):
        weights, ids = kernelpack.route(logits.flip(1), **named)
        return weights, ids.where(ids < 0, EXPERTS - 1 - ids)

    monkeypatch.setattr(_routing, "route", backwards)
    processed(runner_with(**arguments), config)
    assert "took 1 route" in plugin.line()
