"""The plugin inside the real vLLM, whose own code makes, loads and calls the layers. Products run on the CPU.

Importing vLLM changes a process, so test_plugin.py runs this file in one of its own.
"""

from tests.support.vllm_on_cpu import CUDA_STARTS  # It must come first.

# isort: split
import functools
import gc
import logging
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import torch
import torch.nn.functional as F
import vllm
from vllm import ir
from vllm.config import LoRAConfig, set_current_vllm_config
from vllm.distributed import init_distributed_environment, initialize_model_parallel
from vllm.engine.arg_utils import EngineArgs
from vllm.forward_context import set_forward_context
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.fused_moe.config import RoutedScaleMode
from vllm.model_executor.layers.fused_moe.layer import FusedMoEFactory
from vllm.model_executor.layers.layernorm import GemmaRMSNorm, RMSNorm
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.quantization.mxfp4 import Mxfp4Config
from vllm.model_executor.layers.quantization.utils.quant_utils import get_and_maybe_dequant_weights
from vllm.model_executor.model_loader import base_loader, get_model, get_model_loader
from vllm.model_executor.models.gpt_oss import GptOssForCausalLM
from vllm.model_executor.models.qwen3_moe import Qwen3MoeForCausalLM
from vllm.v1.worker.workspace import init_workspace_manager

import kernelpack.vllm
from kernelpack import _warmup
from kernelpack._core.gpu import KNOWN_GPUS
from kernelpack._runtime import direct
from kernelpack._runtime.describe import describe
from kernelpack.vllm import _model, _norms, _weights
from tests.support.vllm_models import VOCABULARY, relative_errors, save_model

VLLM_PROCESSING = base_loader.process_weights_after_loading
WIDTH = 128


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    @functools.cache
    def save(format):
        folder = tmp_path_factory.mktemp(format)
        return folder, save_model(folder, format, layers=1)

    return save


@pytest.fixture(scope="module", autouse=True)
def _one_rank(saved, tmp_path_factory):
    for kind in (Qwen3MoeForCausalLM, GptOssForCausalLM):  # Or vLLM starts a process to look at each.
        vllm.ModelRegistry.register_model(kind.__name__, kind)
    with set_current_vllm_config(engine_config(saved("bf16")[0])):
        init_distributed_environment(1, 0, (tmp_path_factory.mktemp("rank") / "store").as_uri(), 0, "gloo")
        initialize_model_parallel()
    init_workspace_manager(torch.device("cpu"))
    gc.freeze()  # vLLM collects twice in each load.


@pytest.fixture(autouse=True)
def plugin(monkeypatch, caplog):
    """Turns the plugin on. It plans for an H100, and notes the problems that it would compile for."""
    state = SimpleNamespace(gpu="h100", warmed=[])

    def note(demands, *_):
        state.warmed += [(demand.op.name, demand.problem) for demand in demands]
        return 0, 0

    def switch(text):
        monkeypatch.setattr(base_loader, "process_weights_after_loading", VLLM_PROCESSING)
        monkeypatch.setenv("KERNELPACK_VLLM", text)
        kernelpack.vllm.register()

    def line():
        (only,) = [each.getMessage() for each in caplog.records if each.name == "vllm.kernelpack"]
        return only

    for module in (_model, _warmup):
        monkeypatch.setattr(module, "find_gpu", lambda *_: KNOWN_GPUS[state.gpu])
    monkeypatch.setattr(_warmup, "_compile", note)
    monkeypatch.setattr(_norms, "_taken", [])
    monkeypatch.setattr(logging.getLogger("vllm"), "propagate", True)
    monkeypatch.setattr(vllm._custom_ops, "topk_softmax", topk_softmax)
    monkeypatch.setattr(Attention, "forward", attention)
    state.switch, state.line = switch, line
    switch("1")
    with ir.ops.rms_norm.set_priority(["native"]), ir.ops.fused_add_rms_norm.set_priority(["native"]):
        yield state


def topk_softmax(weights, ids, _, logits, renormalize, **unused):
    best = logits.float().softmax(-1).topk(ids.shape[1])
    weights.copy_(best.values / best.values.sum(-1, keepdim=True) if renormalize else best.values)
    ids.copy_(best.indices)


def attention(self, *parts):
    query, key, value = (part.float().unflatten(1, (-1, self.head_size)).transpose(0, 1) for part in parts)
    key, value = (each.repeat_interleave(len(query) // len(each), 0) for each in (key, value))
    scores = query @ key.mT * self.impl.scale + torch.full((len(parts[0]),) * 2, -torch.inf).triu(1)
    sinks = torch.full((len(query),), -torch.inf) if self.impl.sinks is None else self.impl.sinks.float()
    shares = torch.cat([scores, sinks[:, None, None].expand(-1, len(parts[0]), 1)], -1).softmax(-1)[..., :-1]
    return (shares @ value).transpose(0, 1).flatten(1).to(parts[0].dtype)


def engine_config(folder, **arguments):
    settings = {"compilation_config": {"mode": 0, "custom_ops": ["none"]}, "attention_backend": "TRITON_ATTN"}
    return EngineArgs(
        str(folder), skip_tokenizer_init=True, max_model_len=64, **settings | arguments
    ).create_engine_config()


def load(folder):
    config = engine_config(folder)
    with set_current_vllm_config(config):
        return get_model(vllm_config=config), config


@torch.inference_mode()
def logits_of(model, config, ids):
    with set_forward_context(None, config, num_tokens=len(ids)):
        return F.linear(model(ids, torch.arange(len(ids))).float(), model.lm_head.weight.float())


@contextmanager
def problems_run(monkeypatch):
    problems, run = [], direct.run_reference

    def noting(op, call, config):
        problems.append((op.name, describe(op, call.tensors, call.options)[0]))
        return run(op, call, config)

    with monkeypatch.context() as patch:
        patch.setattr(direct, "run_reference", noting)
        yield problems


@pytest.mark.parametrize(
    ("format", "taken"),
    [
        ("bf16", "3 linear (bfloat16), 1 moe (bfloat16), 5 norm (bfloat16); left nothing"),
        ("fp8", "1 linear (bfloat16), 2 linear (fp8_block), 1 moe (fp8_block), 5 norm"),
        ("fp8_channel", "2 linear (fp8_channel), 1 moe (fp8_channel)"),
        ("fp8_tensor", "1 moe (fp8_tensor)"),
        ("int4", "2 linear (int4_g128), 1 moe (int4_g128)"),
        ("int4_zeros", "2 linear (int4_g128), 1 moe (int4_g128)"),
        ("gptq", "2 linear (int4_g128), 1 moe (int4_g128)"),
        ("awq", "2 linear (int4_g128), 1 moe (int4_g128)"),
        ("mxfp4", "3 linear (bfloat16), 1 moe (mxfp4), 3 norm (bfloat16); left nothing"),
    ],
)
def test_a_saved_model_gives_transformers_logits(saved, plugin, monkeypatch, format, taken):
    monkeypatch.setattr(_weights, "_EXPERTS_REPACKED_AT_ONCE", 3)
    plugin.switch("force" if format == "fp8_channel" else "1")  # vLLM's own linear kernels need a GPU.
    folder, reference = saved(format)
    model, config = load(folder)
    assert taken in plugin.line()

    ids = torch.randint(VOCABULARY, (12,))
    with problems_run(monkeypatch) as problems:
        errors = relative_errors(logits_of(model, config, ids), reference(ids[None]).logits[0])
        logits_of(model, config, ids[:1])
    assert errors.median() < 0.02 and errors.max() < 0.05
    assert {name for name, _ in problems} == {"moe", "gemm", "rms_norm", "add_rms_norm"}
    assert not [each for each in problems if each not in plugin.warmed]


@pytest.mark.parametrize("format", ["bf16", "fp8", "gptq", "awq", "mxfp4"])
def test_weights_stay_where_they_were_loaded_and_can_be_loaded_again(saved, monkeypatch, format):
    def addresses(model):
        return {name: each.data_ptr() for name, each in model.named_parameters() if "qzeros" not in name}

    as_loaded, process = {}, base_loader.process_weights_after_loading

    def noting(model, *arguments):
        as_loaded.update(addresses(model))
        process(model, *arguments)

    monkeypatch.setattr(base_loader, "process_weights_after_loading", noting)
    folder, _ = saved(format)
    model, config = load(folder)
    assert addresses(model) == as_loaded

    ids = torch.arange(2)
    before = logits_of(model, config, ids)
    for weight in model.parameters():
        if weight.ndim:
            weight.data.view(torch.uint8).zero_()
    with set_current_vllm_config(config):
        get_model_loader(config.load_config).reload_model(config, config.model_config, model)
    assert torch.equal(logits_of(model, config, ids), before)


@pytest.mark.parametrize("format", ["bf16", "awq"])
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


@pytest.fixture
def config(saved):
    config = engine_config(saved("bf16")[0])
    with set_current_vllm_config(config):
        yield config


def processed(layer, config):
    base_loader.process_weights_after_loading(
        torch.nn.Sequential(layer), config.model_config, torch.device("cpu")
    )
    return layer


def experts(gate=1.0, up=1.0, down=1.0, **arguments):
    """Two experts whose matrices are multiples of the identity."""
    with vllm.utils.torch_utils.set_default_torch_dtype(torch.bfloat16):
        runner = FusedMoEFactory(2, 1, WIDTH, WIDTH, prefix="model.layers.0.experts", **arguments)
    eye, layer = torch.eye(WIDTH), runner.routed_experts
    for name, matrix in {"w13": torch.cat([gate * eye, up * eye]), "w2": down * eye}.items():
        weight = getattr(layer, f"{name}_weight")
        if weight.dtype == torch.uint8:  # vLLM may have padded it.
            stored = kernelpack.quantize(matrix, "mxfp4")
            getattr(layer, f"{name}_weight_scale")[:, : len(matrix), : WIDTH // 32] = stored.scale
            weight[:, : len(matrix), : WIDTH // 2] = stored.data
        else:
            weight.copy_(matrix[: weight.shape[1]])
    return runner


@torch.inference_mode()
def result_of(runner, config, x, logits=(1.0, 0.0)):
    with set_forward_context(None, config, num_tokens=1):
        result = runner(torch.full((1, WIDTH), x, dtype=torch.bfloat16), torch.tensor([logits]))
    assert type(runner.routed_experts.quant_method.moe_kernel.fused_experts).__name__ == "KernelpackExperts"
    return result.unique().item()


def rounded(value):
    return pytest.approx(value, rel=2**-8)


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
def test_activations(config, arguments, x, expected):
    assert result_of(processed(experts(**arguments), config), config, x) == rounded(expected)


def test_the_routed_scale_leaves_the_shared_expert_alone(config, monkeypatch):
    monkeypatch.setenv("VLLM_DISABLE_SHARED_EXPERTS_STREAM", "1")
    scaling = {"routed_scaling_factor": 2.5, "routed_scale_mode": RoutedScaleMode.OUTPUT}
    runner = experts(gate=32, up=1 / 32, shared_experts=torch.nn.Identity(), **scaling)
    assert result_of(processed(runner, config), config, 1.0) == 3.5


def test_another_ranks_expert_adds_nothing(config):
    runner = experts(gate=32, up=1 / 32)
    runner.routed_experts._expert_map = torch.tensor([-1, 0], dtype=torch.int32)
    runner.routed_experts.w2_weight[0] *= 3
    processed(runner, config)
    assert result_of(runner, config, 1.0, logits=(1.0, 0.0)) == 0
    assert result_of(runner, config, 1.0, logits=(0.0, 1.0)) == 3


def set_lora(runner, config, plugin):
    config.lora_config = LoRAConfig()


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
        ({}, set_lora, "LoRA is on"),
        ({}, set_backend("batched_triton"), "a batched-expert layout"),
        ({}, set_backend("triton"), "the MoE backend is set to triton"),
        ({}, set_a100, "NVIDIA A100-SXM4-80GB is not a Hopper GPU"),
        ({}, lambda _, __, plugin: plugin.switch("norm,linear"), "not in KERNELPACK_VLLM"),
    ],
)
def test_declined_experts_keep_vllms_kernel(config, plugin, arguments, change, reason):
    runner = experts(**arguments)
    method = runner.routed_experts.quant_method
    if change:
        change(runner, config, plugin)
    processed(runner, config)
    assert plugin.line() == f"kernelpack took nothing; left 1 moe ({reason})"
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


def test_compiled_graphs_are_kept_apart(config):
    before = repr(config.compile_factors())
    processed(ReplicatedLinear(WIDTH, WIDTH, params_dtype=torch.bfloat16), config)
    assert repr(config.compile_factors()) != before


@pytest.mark.parametrize("kind", [RMSNorm, GemmaRMSNorm])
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


def test_norms_are_left_to_inductor(config, plugin):
    config.compilation_config.mode = 3
    processed(RMSNorm(WIDTH), config)
    assert "left 1 norm (Inductor fuses them with their neighbours)" in plugin.line()
    assert ir.ops.rms_norm.get_priority() == ["native"]


def test_registering_twice_is_harmless(config, plugin):
    kernelpack.vllm.register()
    processed(experts(), config)
    assert plugin.line().startswith("kernelpack took 1 moe (bfloat16); left nothing")


def test_cuda_is_not_started_before_a_worker_could_fork():
    """By now the plugin is registered, and all that it imports is imported."""
    assert not CUDA_STARTS
    with pytest.raises(RuntimeError, match="There is no CUDA"):
        torch.cuda.current_device()
    assert CUDA_STARTS.pop()


def test_another_release_of_vllm_is_left_alone(plugin, monkeypatch):
    monkeypatch.setattr(vllm, "__version__", "0.36.0")
    plugin.switch("force")
    assert "this is vLLM 0.36.0 and kernelpack knows the hooks of 0.35 only" in plugin.line()
    assert base_loader.process_weights_after_loading is VLLM_PROCESSING
