"""VLLM_BATCH_INVARIANT=1. test_plugin.py runs this file.

vLLM's own kernels for that mode need a GPU, so a layer that reached one would fail here.
"""

import pytest
import torch
from vllm.config import set_current_vllm_config
from vllm.model_executor.layers.fused_moe.router.gate_linear import GateLinear
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding

import kernelpack
from tests.support.vllm_harness import WIDTH, engine_config, head_logits_of, load, problems_run, processed
from tests.support.vllm_models import VOCABULARY, relative_errors, save_dense

IDS = torch.randint(VOCABULARY - 6, (12,), generator=torch.Generator().manual_seed(0))
TRITON_NORMS = {"mode": 0, "custom_ops": ["none", "+rms_norm"]}  # As whenever Inductor is off.


@pytest.fixture(autouse=True)
def _invariant_mode(monkeypatch):
    monkeypatch.setenv("VLLM_BATCH_INVARIANT", "1")
    yield
    kernelpack.set_batch_invariant(False)


def assert_right_and_invariant(folder, reference, plugin, monkeypatch, **arguments):
    model, config = load(folder, compilation_config=TRITON_NORMS, **arguments)
    with problems_run(monkeypatch) as problems:
        errors = relative_errors(head_logits_of(model, config, IDS), reference(IDS[None]).logits[0])
        head_logits_of(model, config, IDS[:1])
    assert errors.median() < 0.02 and errors.max() < 0.05
    assert {"gemm", "rms_norm", "add_rms_norm"} <= {name for name, _ in problems}
    assert all(problem.options.batch_invariant for name, problem in problems if name != "route")
    assert [each for each in problems if each not in plugin.warmed] == []
    assert "; left nothing;" in plugin.line() and "batch-invariant kernels ready" in plugin.line()


@pytest.mark.parametrize(
    ("format", "quantization", "taken"),
    [
        ("bf16", None, "1 head (bfloat16), 3 linear (bfloat16), 1 moe (bfloat16), 5 norm"),
        ("bf16", "fp12", "1 head (fp12), 1 linear (bfloat16), 2 linear (fp12), 1 moe (fp12), 5 norm"),
        ("fp8", None, "1 head (bfloat16), 1 linear (bfloat16), 2 linear (fp8_block), 1 moe (fp8_block)"),
        ("int4", None, "1 head (bfloat16), 1 linear (bfloat16), 2 linear (int4_g128), 1 moe (int4_g128)"),
        ("gptq", None, "2 linear (int4_g128), 1 moe (int4_g128)"),
    ],
)
def test_every_layer_runs_on_invariant_kernels(saved, plugin, monkeypatch, format, quantization, taken):
    assert_right_and_invariant(*saved(format), plugin, monkeypatch, quantization=quantization)
    assert taken in plugin.line()


@pytest.mark.parametrize("quantization", [None, "fp12"])
@pytest.mark.every_release
def test_a_tied_head_is_taken(tmp_path, plugin, monkeypatch, quantization):
    reference = save_dense(tmp_path, tie_word_embeddings=True)
    assert_right_and_invariant(tmp_path, reference, plugin, monkeypatch, quantization=quantization)
    assert "took 1 head (bfloat16)" in plugin.line()


def test_embeddings_that_serve_as_the_head_are_taken(config):
    config.model_config.hf_text_config.tie_word_embeddings = True
    table = VocabParallelEmbedding(VOCABULARY, WIDTH, params_dtype=torch.bfloat16)
    table.weight.fill_(0.5)
    processed(table, config)
    assert (table.quant_method.apply(table, torch.ones(1, WIDTH, dtype=torch.bfloat16)) == WIDTH / 2).all()


@pytest.mark.every_release
def test_a_router_with_float32_logits_is_taken(config):
    router = GateLinear(WIDTH, 8, out_dtype=torch.float32, params_dtype=torch.bfloat16)
    router.weight.data.fill_(0.5)
    logits, _ = processed(router, config)(torch.ones(1, WIDTH, dtype=torch.bfloat16))
    assert logits.dtype == torch.float32 and (logits == WIDTH / 2).all()


@pytest.mark.parametrize(
    ("custom_ops", "said"), [(["none"], "left 1 norm (Inductor"), (["none", "+rms_norm"], "took 1 norm")]
)
@pytest.mark.every_release
def test_under_inductor_norms_are_taken_from_the_triton_kernel_alone(saved, plugin, custom_ops, said):
    config = engine_config(saved("bf16")[0], compilation_config={"mode": 0, "custom_ops": custom_ops})
    config.compilation_config.mode = 3
    with set_current_vllm_config(config):
        processed(RMSNorm(WIDTH, dtype=torch.bfloat16), config)
    assert said in plugin.line()


def test_dynamo_traces_the_invariant_calls(saved):
    model, config = load(saved("bf16")[0], compilation_config=TRITON_NORMS)
    expected, graphs = head_logits_of(model, config, IDS), []
    model.model.forward = torch.compile(
        model.model.forward,
        backend=lambda graph, _: graphs.append(graph) or graph,
        fullgraph=True,
        dynamic=True,
    )
    assert torch.equal(head_logits_of(model, config, IDS), expected)
    calls = [node for node in graphs[0].graph.nodes if str(node.target).startswith("kernelpack.")]
    assert len(calls) == 2 + 5  # The router is inside vLLM's op for the experts.
    for call in calls:
        names = [argument.name for argument in call.target._schema.arguments]
        assert (dict(zip(names, call.args, strict=False)) | call.kwargs)["batch_invariant"] is True


def test_compiled_graphs_are_kept_apart_by_mode(saved, plugin, monkeypatch):
    plugin.switch("moe")  # The same layers in both modes.
    digests = []
    for mode in "01":
        monkeypatch.setenv("VLLM_BATCH_INVARIANT", mode)
        digests.append(load(saved("bf16")[0])[1].additional_config["kernelpack"])
    assert digests[0] != digests[1]
