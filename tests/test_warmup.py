import json
import shutil

import pytest
import torch
from typer.testing import CliRunner

import kernelpack
from kernelpack import _warmup
from kernelpack._cli import app
from kernelpack._core import cache, compiler
from kernelpack._core.errors import CompileError
from kernelpack._core.gpu import find_gpu
from kernelpack._runtime import direct
from kernelpack._runtime.planner import compile_plan
from tests.support.compiling import observing_calls
from tests.support.tiny_models import as_fp8, logits, tiny_config, tiny_model, token_ids, transformers

SMALL = {"hidden_size": 128, "intermediate_size": 128, "num_attention_heads": 2}


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KERNELPACK_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(cache.tempfile, "gettempdir", lambda: str(tmp_path))
    direct.forget_plans()
    return tmp_path / "cache"


@pytest.fixture
def demands(monkeypatch):
    """What warm-up would compile, in place of compiling it."""
    found = []
    monkeypatch.setattr(_warmup, "_compile", lambda distinct, *_: found.extend(distinct) or (0, 0))
    return found


def problems_of(call):
    seen = []
    with observing_calls(lambda op, problem, *_: seen.append((op, problem))):
        call()
    return seen


def assert_same_problems(demands, seen):
    warmed = [(each.op, each.problem) for each in demands]
    assert [each for each in seen if each not in warmed] == []
    assert [each for each in warmed if each not in seen] == []


def serve(model, device="cpu"):
    for batch, length in ((1, 1), (1, 3), (3, 1), (2, 2)):
        logits(model, token_ids(device, batch, length))


@pytest.mark.parametrize(
    ("family", "changes"),
    [
        ("qwen3_moe", {}),
        ("deepseek_v3", {}),
        ("gpt_oss", {}),
        ("granitemoe", {}),
        ("gemma3_text", {"head_dim": 64}),
    ],
)
def test_it_finds_exactly_the_problems_of_a_loaded_model(family, changes, tmp_path, demands):
    tiny_model(family, **changes).bfloat16().save_pretrained(tmp_path)
    kernelpack.warmup(tmp_path, gpu="h100", only="transformers")

    kernelpack.transformers.register()
    model = transformers.AutoModelForCausalLM.from_pretrained(tmp_path, experts_implementation="kernelpack")
    model._apply(torch.clone)  # Aligned, as on a GPU; a mapped file's tensors are not.
    logits(model)  # The first call also checks the experts.
    seen = problems_of(lambda: serve(model))
    kernelpack.transformers.patch(model)
    assert_same_problems(demands, seen + problems_of(lambda: serve(model)))


def test_it_finds_the_problems_of_an_fp8_model(tmp_path, demands):
    tiny_config("qwen3").save_pretrained(tmp_path)
    kernelpack.warmup(tmp_path, gpu="h100", only="transformers", dtype="bfloat16", weight_format="fp8_block")
    model = tiny_model("qwen3").bfloat16()
    as_fp8(model)
    kernelpack.transformers.patch(model)
    assert_same_problems(demands, problems_of(lambda: serve(model)))
    assert {
        each.problem["x"].width: each.rows_per_token for each in demands if each.op.name == "rms_norm"
    } == {
        128: 1,
        64: 2,
    }


def test_it_covers_the_functions_and_modules_with_a_models_sizes(tmp_path, demands):
    tiny_config("deepseek_v3").save_pretrained(tmp_path)
    kernelpack.warmup(tmp_path, gpu="h100", only="functions")
    layer = kernelpack.nn.MoE(128, 128, 8, 2, shared_intermediate_size=128, dtype=torch.bfloat16)
    norm, x = kernelpack.nn.RMSNorm(128, dtype=torch.bfloat16), torch.randn(3, 128).bfloat16()
    seen = problems_of(
        lambda: (layer(norm(x)), norm(x, x), layer.shared_expert(x), kernelpack.gemm(x, layer.w2[0].T))
    )
    assert len(seen) == 8
    assert [each for each in seen if each not in [(each.op, each.problem) for each in demands]] == []


def test_it_covers_the_routing_of_a_tensor_parallel_model(demands):
    kernelpack.warmup("DeepSeek-V3", gpu="h100", tp=8)
    logits, bias = torch.randn(5, 256), torch.randn(256)
    (seen,) = problems_of(
        lambda: kernelpack.route(logits, 8, scoring="sigmoid", bias=bias, groups=8, top_groups=4, scale=2.5)
    )
    assert seen in [(each.op, each.problem) for each in demands]


@pytest.mark.parametrize(("model", "is_noted"), [("gpt-oss-20b", True), ("Llama-3-8B", False)])
def test_it_says_when_the_models_activation_is_not_covered(model, is_noted, demands):
    assert ("only with SiLU" in str(kernelpack.warmup(model, gpu="h100", only="functions"))) == is_noted


def test_a_copied_cache_serves_every_count_and_a_miss_is_an_error(empty_cache, tmp_path, monkeypatch):
    norm, x = kernelpack.nn.RMSNorm(1024), torch.randn(2, 1024)
    compiled, run_nvrtc = [], compiler._run_nvrtc
    monkeypatch.setattr(compiler, "_run_nvrtc", lambda *args: compiled.append(args) or run_nvrtc(*args))
    warmed = kernelpack.warmup(norm, 3000, gpu="h100", example_inputs=(x,), progress=False)
    assert warmed.kernels == len(compiled) == len(list(empty_cache.iterdir()))

    monkeypatch.setenv("KERNELPACK_CACHE_DIR", str(shutil.move(empty_cache, tmp_path / "image")))
    monkeypatch.setenv("KERNELPACK_NO_COMPILE", "1")
    [(op, problem)] = problems_of(lambda: norm(x))
    for tokens in (0, 1, 2, 3, 100, 513, 2049, 3000):
        compile_plan(op, problem, tokens, find_gpu("h100"))
    with pytest.raises(CompileError, match=r"KERNELPACK_NO_COMPILE is set.*kernelpack warmup"):
        compile_plan(op, problem, 1, find_gpu("a100"))


@pytest.mark.gpu
def test_a_warmed_model_serves_without_compiling(empty_cache, tmp_path, monkeypatch):
    model = tiny_model("qwen3_moe").bfloat16()
    model.save_pretrained(tmp_path)
    kernelpack.warmup(tmp_path, 4, only="transformers", progress=False)
    monkeypatch.setenv("KERNELPACK_NO_COMPILE", "1")
    kernelpack.transformers.register()
    model.cuda().set_experts_implementation("kernelpack")
    serve(model, "cuda")
    kernelpack.transformers.patch(model)
    serve(model, "cuda")
    with pytest.raises(CompileError, match="KERNELPACK_NO_COMPILE"):
        kernelpack.rms_norm(torch.ones(1, 24, device="cuda"))


def test_the_command_reports_what_it_did_and_did_not_cover(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps(SMALL))
    result = CliRunner().invoke(app, ["warmup", str(tmp_path), "--max-tokens", "1", "--gpu", "h100"])
    assert result.exit_code == 0, result.exception
    assert "buckets on NVIDIA H100" in result.output
    assert "A transformers model is not covered: transformers has no model_type None" in result.output


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"max_tokens": 0}, ValueError, "max_tokens is 0"),
        ({"max_tokens": "8"}, TypeError, "max_tokens is '8'"),
        ({"gpu": "h1000"}, ValueError, "gpu is 'h1000'"),
        ({"only": "all"}, ValueError, "only is 'all'"),
        ({"only": "transformers", "tp": 2}, ValueError, "tp is 2"),
        ({"model": 3}, TypeError, "model is a int"),
        ({"model": torch.nn.ReLU()}, ValueError, "example_inputs must be"),
        ({"model": torch.nn.ReLU(), "example_inputs": (torch.ones(1, 2),)}, ValueError, "makes no call"),
    ],
)
def test_bad_arguments_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        kernelpack.warmup(**{"model": "Llama-3-8B", "gpu": "h100"} | arguments)
