"""A pytest plugin in which the real vLLM makes, loads and calls layers on the CPU.

Importing vLLM changes a process, so test_plugin.py runs the checks that use this in one of its own.
"""

import tests.support.vllm_on_cpu  # noqa: F401  It must come first.

# isort: split
import functools
import gc
import logging
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch
import torch.nn.functional as F
import vllm
from vllm import ir
from vllm.config import set_current_vllm_config
from vllm.distributed import init_distributed_environment, initialize_model_parallel
from vllm.engine.arg_utils import EngineArgs
from vllm.forward_context import set_forward_context
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.fused_moe.layer import FusedMoEFactory
from vllm.model_executor.model_loader import base_loader, get_model
from vllm.model_executor.models.deepseek_v2 import DeepseekV3ForCausalLM
from vllm.model_executor.models.gemma3 import Gemma3ForCausalLM
from vllm.model_executor.models.gpt_oss import GptOssForCausalLM
from vllm.model_executor.models.qwen3 import Qwen3ForCausalLM
from vllm.model_executor.models.qwen3_moe import Qwen3MoeForCausalLM
from vllm.model_executor.models.transformers import TransformersForCausalLM
from vllm.v1.worker.workspace import init_workspace_manager

import kernelpack.vllm
from kernelpack import _demands, _warmup
from kernelpack._core.gpu import KNOWN_GPUS
from kernelpack._runtime import direct
from kernelpack._runtime.describe import describe
from kernelpack.vllm import _choices, _compiling, _norms
from tests.support.vllm_models import save_model
from tests.support.vllm_ranks import TwoRanks

VLLM_PROCESSING = base_loader.process_weights_after_loading
COMPILE = _demands._compile
VLLM_INITIALIZING = base_loader.initialize_model
WIDTH = 128
FAMILIES = (
    DeepseekV3ForCausalLM,
    Gemma3ForCausalLM,
    GptOssForCausalLM,
    Qwen3ForCausalLM,
    Qwen3MoeForCausalLM,
)


def pytest_configure(config):
    config.addinivalue_line("markers", "every_release: exercises a hook, so it runs on each tested release")


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    @functools.cache
    def save(format, **sizes):
        folder = tmp_path_factory.mktemp(format)
        return folder, save_model(folder, format, layers=1, **sizes)

    return save


@pytest.fixture(scope="session")
def two_ranks(tmp_path_factory):
    for kind in (*FAMILIES, TransformersForCausalLM):  # Or vLLM starts a process to look at each.
        vllm.ModelRegistry.register_model(kind.__name__, kind)
    gc.freeze()  # vLLM collects twice in each load.
    ranks = TwoRanks(tmp_path_factory.mktemp("ranks") / "store")
    yield ranks
    ranks.stop()


@pytest.fixture(scope="session", autouse=True)
def _one_rank(two_ranks, saved, tmp_path_factory):
    with set_current_vllm_config(engine_config(saved("bf16")[0])):
        init_distributed_environment(1, 0, (tmp_path_factory.mktemp("rank") / "store").as_uri(), 0, "gloo")
        initialize_model_parallel()
    init_workspace_manager(torch.device("cpu"))
    gc.freeze()


@pytest.fixture(autouse=True)
def plugin(monkeypatch):
    with plugin_on(monkeypatch) as state:
        yield state


@contextmanager
def plugin_on(monkeypatch, setting="1"):
    """Turns the plugin on, for an H100. It notes the problems that it would compile for, and their rows."""
    state = SimpleNamespace(gpu="h100", warmed=[], most_rows=[], lines=[])

    def note(demands, max_tokens, *_):
        state.most_rows += [max_tokens * demand.rows_per_token for demand in demands]
        state.warmed += [(demand.op.name, demand.problem) for demand in demands]
        return 0, set()

    def switch(text):
        monkeypatch.setattr(base_loader, "process_weights_after_loading", VLLM_PROCESSING)
        monkeypatch.setattr(base_loader, "initialize_model", VLLM_INITIALIZING)
        monkeypatch.setenv("KERNELPACK_VLLM", text)
        kernelpack.vllm.register()

    def line():
        (only,) = state.lines
        return only

    def keep(record):  # A filter, since vLLM drops our handlers whenever it makes a config.
        state.lines.append(record.getMessage())
        return True

    for module in (_choices, _compiling, _warmup):
        monkeypatch.setattr(module, "find_gpu", lambda *_: KNOWN_GPUS[state.gpu])
    monkeypatch.setattr(_demands, "_compile", note)
    monkeypatch.setenv("VLLM_DISABLE_SHARED_EXPERTS_STREAM", "1")  # A second stream needs CUDA.
    monkeypatch.setattr(_norms, "_taken", [])
    monkeypatch.setattr(logging.getLogger("vllm"), "propagate", True)
    monkeypatch.setattr(logging.getLogger("vllm.kernelpack"), "filters", [keep])
    monkeypatch.setattr(vllm._custom_ops, "topk_softmax", topk_softmax)
    monkeypatch.setattr(Attention, "forward", attention)
    state.switch, state.line = switch, line
    switch(setting)
    with ir.ops.rms_norm.set_priority(["native"]), ir.ops.fused_add_rms_norm.set_priority(["native"]):
        yield state


@pytest.fixture
def without_vllms_kernels(monkeypatch):
    """They would need a GPU to repack the quantized layers that are left to them."""
    stand_in = replace(base_loader.process_weights_after_loading, theirs=lambda *_: None)
    monkeypatch.setattr(base_loader, "process_weights_after_loading", stand_in)


def topk_softmax(weights, ids, _, logits, renormalize, **unused):
    best = logits.float().softmax(-1).topk(ids.shape[1])
    weights.copy_(best.values / best.values.sum(-1, keepdim=True) if renormalize else best.values)
    ids.copy_(best.indices)


def attention(self, *parts):
    query, key, value = (part.float().unflatten(1, (-1, self.head_size)).transpose(0, 1) for part in parts)
    key, value = (each.repeat_interleave(len(query) // len(each), 0) for each in (key, value))
    scores = query @ key.mT * self.impl.scale + torch.full((len(parts[0]),) * 2, -torch.inf).triu(1)
    sinks = torch.full((len(query),), -torch.inf) if self.impl.sinks is None else self.impl.sinks.float()
    weights = torch.cat([scores, sinks[:, None, None].expand(-1, len(parts[0]), 1)], -1).softmax(-1)[..., :-1]
    return (weights @ value).transpose(0, 1).flatten(1).to(parts[0].dtype)


def engine_config(folder, **arguments):
    settings = {"compilation_config": {"mode": 0, "custom_ops": ["none"]}, "attention_backend": "TRITON_ATTN"}
    return EngineArgs(
        str(folder), skip_tokenizer_init=True, max_model_len=64, **settings | arguments
    ).create_engine_config()


def load(folder, **arguments):
    config = engine_config(folder, **arguments)
    with set_current_vllm_config(config):
        return get_model(vllm_config=config), config


@torch.inference_mode()
def logits_of(model, config, ids):
    with set_forward_context(None, config, num_tokens=len(ids)):
        return F.linear(model(ids, torch.arange(len(ids))).float(), model.lm_head.weight.float())


@torch.inference_mode()
def head_logits_of(model, config, ids):
    """Through the model's own output head."""
    with set_forward_context(None, config, num_tokens=len(ids)):
        return model.compute_logits(model(ids, torch.arange(len(ids)))).float()


@contextmanager
def problems_run(monkeypatch):
    problems, run = [], direct.run_reference

    def noting(op, call, config):
        problems.append((op.name, describe(op, call.tensors, call.options)[0]))
        return run(op, call, config)

    with monkeypatch.context() as patch:
        patch.setattr(direct, "run_reference", noting)
        yield problems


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
