import json
import shutil

import pytest
import torch
from typer.testing import CliRunner

import kernelpack
from kernelpack import _demands, _warmup
from kernelpack._cli import app
from kernelpack._core import cache, compiler
from kernelpack._core.errors import CompileError
from kernelpack._core.gpu import find_gpu
from kernelpack._models import needs
from kernelpack._runtime import direct
from kernelpack._runtime.planner import compile_plan
from tests.support.checkpoints import save_as_compressed_tensors
from tests.support.compiling import observing_calls
from tests.support.model_configs import shrunk_fields
from tests.support.shrunk_models import moe_families, shrunk_config, shrunk_model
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
    monkeypatch.setattr(_demands, "_compile", lambda distinct, *_: found.extend(distinct) or (0, set()))
    return found


@pytest.fixture
def without_transformers(monkeypatch):
    for module in (needs, _warmup):
        monkeypatch.setattr(module, "has_transformers", lambda: False)


def problems_of(call):
    seen = []
    with observing_calls(lambda op, problem, *_: seen.append((op, problem))):
        call()
    return seen


def assert_warmed(demands, seen):
    assert seen
    assert [each for each in seen if each not in [(each.op, each.problem) for each in demands]] == []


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


def test_it_covers_modules_with_fp12_weights_and_refuses_float16(tmp_path, demands):
    tiny_config("deepseek_v3").save_pretrained(tmp_path)
    assert not kernelpack.warmup(tmp_path, gpu="h100", dtype="bfloat16", weight_format="fp12").gaps
    options = {"shared_intermediate_size": 128, "weight_format": "fp12", "dtype": torch.bfloat16}
    layer = kernelpack.nn.MoE(128, 128, 8, 2, **options)
    assert_warmed(demands, problems_of(lambda: layer(torch.randn(3, 128).bfloat16())))
    with pytest.raises(ValueError, match=r"dtype is float16; with fp12 weights it must be bfloat16$"):
        kernelpack.warmup(tmp_path, gpu="h100", dtype="float16", weight_format="fp12")


def test_it_covers_a_call_that_is_given_its_output(demands):
    class Norm(torch.nn.Module):
        def forward(self, x):
            return kernelpack.rms_norm(x, out=torch.empty_like(x))

    x = torch.randn(3, 128)
    kernelpack.warmup(Norm(), gpu="h100", example_inputs=[x])
    assert problems_of(lambda: Norm()(x)) == [(each.op, each.problem) for each in demands]


def test_it_covers_the_routing_of_a_tensor_parallel_model(demands, without_transformers):
    kernelpack.warmup("DeepSeek-V3", gpu="h100", tp=8)
    logits, bias = torch.randn(5, 256), torch.randn(256)
    (seen,) = problems_of(
        lambda: kernelpack.route(logits, 8, scoring="sigmoid", bias=bias, groups=8, top_groups=4, scale=2.5)
    )
    assert seen in [(each.op, each.problem) for each in demands]


def test_it_covers_the_models_own_activation_biases_and_format(demands, without_transformers):
    kernelpack.warmup("openai/gpt-oss-20b", gpu="h100", only="functions")
    (problem,) = (each.problem for each in demands if each.op.name == "moe")
    assert (problem.options.activation, problem.options.weight_format) == ("swiglu_oai", "mxfp4")
    assert (problem["b1"].shape, problem["b2"].shape) == ((32, 5760), (32, 2880))


@pytest.mark.parametrize("family", ["glm4_moe", "deepseek_v32", "minimax_m2"])
def test_it_covers_a_models_own_routing(family, tmp_path, demands):
    shrunk_config(family).save_pretrained(tmp_path)
    kernelpack.warmup(tmp_path, gpu="h100", only="functions")
    routes = [each.problem for each in demands if each.op.name == "route"]
    assert {(each.options.scoring, "bias" in each) for each in routes} == {
        ("softmax", False),
        ("sigmoid", True),
    }


def test_it_covers_every_expert_parallel_rank(tmp_path, demands):
    tiny_config("mixtral").save_pretrained(tmp_path)
    kernelpack.warmup(tmp_path, gpu="h100", ep=3)
    layer = kernelpack.nn.MoE(128, 128, 8, 2, dtype=torch.bfloat16)
    x, routing = torch.randn(3, 128).bfloat16(), kernelpack.route(torch.randn(3, 8), 2)
    for rank in range(3):
        shard = kernelpack.distributed.shard_experts(layer.w1, layer.w2, rank=rank, world_size=3)
        arguments, expert_map = (x, shard["w1"], shard["w2"], *routing), torch.zeros(8, dtype=torch.int32)
        assert_warmed(demands, problems_of(lambda: kernelpack.moe(*arguments, expert_map=expert_map)))  # noqa: B023


@pytest.mark.parametrize(
    ("weight_format", "tp", "widths"),
    [
        ("mxfp4", 4, {736, 704}),
        ("int4_g128", 2, {1536, 1344}),
        ("fp12", 2, {1536, 1344}),
        ("fp8_channel", 8, {368, 360, 352}),
    ],
)
def test_it_covers_every_tensor_parallel_rank(weight_format, tp, widths, demands, without_transformers):
    kernelpack.warmup("gpt-oss-20b", gpu="h100", tp=tp, weight_format=weight_format, only="functions")
    w1, w2 = (torch.ones(shape, dtype=torch.bfloat16) for shape in ((5760, 128), (128, 2880)))
    if weight_format != "none":
        w1, w2 = (kernelpack.quantize(weight, weight_format) for weight in (w1, w2))
    shards = (
        kernelpack.distributed.shard_intermediate(w1, w2, rank=rank, world_size=tp) for rank in range(tp)
    )
    warmed = {each.op.shape(each.problem)["intermediate"] for each in demands if each.op.name == "moe"}
    assert {shard["w2"].shape[-1] for shard in shards} <= warmed == widths


def patched_and_unaligned():
    """As from_pretrained leaves a model in its mapped file, whose header may have any length."""
    model = tiny_model("qwen3_moe").bfloat16()
    for weight in model.parameters():
        memory = torch.frombuffer(bytearray(weight.nbytes + 32), dtype=weight.dtype, offset=8)
        weight.data = memory[: weight.numel()].view_as(weight).copy_(weight.data)
    kernelpack.transformers.patch(model)
    return model


def test_a_model_on_its_mapped_file_is_warmed_as_it_will_be_on_a_gpu(demands):
    model = patched_and_unaligned()
    kernelpack.warmup(model, gpu="h100", example_inputs=[token_ids("cpu", 2, 2)])
    model._apply(torch.clone)
    assert_same_problems(demands, problems_of(lambda: logits(model, token_ids("cpu", 2, 2))))


def test_a_model_that_was_warmed_on_the_cpu_serves_without_compiling(cuda, empty_cache, monkeypatch, request):
    model, gpu = patched_and_unaligned(), request.config.getoption("--compile-for")
    kernelpack.warmup(model, 4, gpu=gpu, example_inputs=[token_ids("cpu", 2, 2)], progress=False)
    monkeypatch.setenv("KERNELPACK_NO_COMPILE", "1")
    model._apply(lambda tensor: tensor.to(cuda, copy=True))
    seen = problems_of(lambda: logits(model, token_ids(cuda, 2, 2)))
    assert {"moe", "rms_norm"} <= {op.name for op, _ in seen}


def test_weights_that_share_memory_on_the_cpu_are_warmed_as_they_will_be_on_a_gpu(demands):
    class Layer(torch.nn.Module):
        def forward(self, x):
            return kernelpack.mlp(x, (self.gate, self.up), self.down.T, b2=self.bias[1:])

    layer, memory, x = Layer(), torch.randn(3 * 64 * 64 + 66), torch.randn(3, 64)
    rows = memory[1:-65].view(-1, 64)
    for name, view in {
        "gate": rows[:128:2],
        "up": rows[1:128:2],
        "down": rows[128:],
        "bias": memory[-65:],
    }.items():
        layer.register_buffer(name, view)
    kernelpack.warmup(layer, gpu="h100", example_inputs=[x])
    layer._apply(torch.clone)
    assert_same_problems(demands, problems_of(lambda: layer(x)))


def test_a_weight_only_fp8_checkpoint_is_warmed_for_16_bit_activations(tmp_path, demands):
    weights = {"type": "float", "num_bits": 8, "strategy": "channel"}
    groups = {"all": {"weights": weights, "targets": ["Linear"], "input_activations": None}}
    quantization = {"quant_method": "compressed-tensors", "config_groups": groups}
    tiny_config("llama", quantization_config=quantization).save_pretrained(tmp_path)
    kernelpack.warmup(tmp_path, gpu="h100", dtype="bfloat16")
    quantized = [each for each in demands if getattr(each.problem.options, "weight_format", None)]
    assert {(each.op.name, each.problem.options.allow_fp8) for each in quantized} == {
        ("gemm", False),
        ("mlp", False),
    }


def test_it_covers_the_zero_points_and_scales_of_a_checkpoint(tmp_path, demands):
    awq = {"quant_method": "awq", "bits": 4, "group_size": 32}
    (tmp_path / "config.json").write_text(json.dumps(SMALL | {"quantization_config": awq}))
    kernelpack.warmup(tmp_path, gpu="h100")
    codes, zeros = (torch.ones(rows, 16, dtype=torch.int32) for rows in (128, 4))
    weight = kernelpack.QuantizedWeight.from_awq(codes, torch.ones(4, 128).half(), zeros)
    assert_warmed(demands, problems_of(lambda: kernelpack.gemm(torch.ones(3, 128).bfloat16(), weight.T)))


@pytest.mark.parametrize("preset", ["W4A16_ASYM", "NVFP4A16", "FP8_DYNAMIC"])
def test_it_finds_the_kernels_of_a_compressed_tensors_model(preset, tmp_path, demands):
    ignored = [r"re:.*1\.mlp\.down_proj"]
    save_as_compressed_tensors(tiny_model("llama").bfloat16(), tmp_path, preset, ignore=ignored)
    kernelpack.warmup(tmp_path, gpu="h100", only="transformers")
    model = transformers.AutoModelForCausalLM.from_pretrained(tmp_path)
    model._apply(torch.clone)
    kernelpack.transformers.patch(model)
    assert_same_problems(demands, problems_of(lambda: serve(model)))


def test_it_finds_the_problems_of_a_vision_tower(tmp_path, demands):
    vision = {"depth": 1, "hidden_size": 32, "intermediate_size": 48, "num_heads": 2, "out_hidden_size": 128}
    text = tiny_config("qwen2").to_dict() | {"model_type": "qwen2_5_vl_text"}
    text["rope_parameters"] |= {"mrope_section": [8, 12, 12]}
    config = transformers.AutoConfig.for_model("qwen2_5_vl", text_config=text, vision_config=vision)
    config.save_pretrained(tmp_path)
    kernelpack.warmup(tmp_path, gpu="h100", only="transformers")
    model = transformers.AutoModelForImageTextToText.from_config(config, dtype=torch.bfloat16)
    kernelpack.transformers.patch(model)
    pixels, grid = torch.randn(16, 3 * 2 * 14 * 14), torch.tensor([[1, 4, 4]])
    with torch.no_grad():
        seen = problems_of(lambda: model.get_image_features(pixels, grid))
    assert_same_problems(demands, seen + problems_of(lambda: serve(model)))


# Softmax and sigmoid routers, latent attention, biases, a limit, plain experts, hybrids and wrappers.
TEN_KINDS = """qwen3_moe deepseek_v3 gpt_oss glm5_next nemotron_h granitemoehybrid qwen3_5_moe lfm2_moe
llama4 gemma4""".split()  # noqa: SIM905
# Shrunk, Inkling-2 cannot be loaded and Jamba has no attention. The other two need a decoder's ids.
CANNOT_GENERATE = ("inkling2", "inkling2_loop", "jamba", "nllb_moe", "switch_transformers")


def pytest_generate_tests(metafunc):
    if "warmed_family" in metafunc.fixturenames:
        is_whole = metafunc.config.getoption("--every-family")
        whole = [family for family in moe_families() if family not in CANNOT_GENERATE]
        metafunc.parametrize("warmed_family", whole if is_whole else ["inkling", "llama4"])


@torch.no_grad()
def generate(model):
    """Prompts of up to four tokens in all, and a step after each, with the cache that a server would use."""
    for batch, length in ((1, 1), (1, 3), (2, 1), (2, 2)):
        output = model(input_ids=token_ids(model.device, batch, length), use_cache=True)
        past = {key: each for key, each in output.items() if isinstance(each, transformers.Cache)}
        output = model(input_ids=token_ids(model.device, batch, 1), use_cache=True, **past)
        assert output[0].isfinite().all()


def warmed_and_loaded(family, folder, **options):
    """Only the config is there while it is warmed."""
    (folder / "config.json").write_text(json.dumps(shrunk_fields(family) | {"dtype": "bfloat16"}))
    kernelpack.warmup(folder, 4, only="transformers", progress=False, **options)
    model = shrunk_model(family)
    model.save_pretrained(folder / "weights")
    model = type(model).from_pretrained(folder / "weights", dtype=torch.bfloat16)
    kernelpack.transformers.patch(model._apply(torch.clone))
    return model


def test_it_finds_the_problems_of_a_family_that_generates(warmed_family, tmp_path, demands):
    model = warmed_and_loaded(warmed_family, tmp_path, gpu="h100")
    assert_warmed(demands, problems_of(lambda: generate(model)))


@pytest.mark.parametrize("name", TEN_KINDS)
def test_a_family_generates_without_compiling(name, cuda, empty_cache, tmp_path, monkeypatch, request):
    model = warmed_and_loaded(name, tmp_path, gpu=request.config.getoption("--compile-for"))
    monkeypatch.setenv("KERNELPACK_NO_COMPILE", "1")
    seen = problems_of(lambda: generate(model.to(cuda)))
    assert {"moe", "rms_norm"} <= {op.name for op, _ in seen}
    with pytest.raises(CompileError, match="KERNELPACK_NO_COMPILE"):
        kernelpack.rms_norm(torch.ones(1, 24, device=cuda))


def test_a_cache_that_cannot_be_written_is_a_failure_and_a_good_one_is_then_filled(empty_cache, monkeypatch):
    def warm():
        norm = kernelpack.nn.RMSNorm(1024)
        return kernelpack.warmup(norm, 1, gpu="h100", example_inputs=(torch.randn(2, 1024),), progress=False)

    empty_cache.write_text("a file, where the folder would be")
    with (
        pytest.warns(UserWarning, match="cannot write"),
        pytest.raises(OSError, match="1 of 1 kernels could not"),
    ):
        warm()
    empty_cache.unlink()
    assert warm().kernels == len(list(empty_cache.iterdir())) == 1


@pytest.mark.parametrize(
    "command", [["warmup", "--only", "functions"], ["tune", "--dry-run", "--tokens", "1"]]
)
def test_experts_that_are_not_covered_fail_the_command_after_the_rest(command, tmp_path, demands):
    tiny_config("mixtral", hidden_act="mish").save_pretrained(tmp_path)
    result = CliRunner().invoke(app, [*command, str(tmp_path), "--gpu", "h100"])
    assert result.exit_code == 1
    assert "Experts not covered: 2 x model.layers.*.mlp.experts" in result.output + str(result.exception)
    assert demands or "rms_norm:" in result.output


def test_a_model_that_cannot_be_traced_is_a_gap(tmp_path, demands, monkeypatch):
    tiny_config("llama").save_pretrained(tmp_path)
    monkeypatch.setattr(transformers.LlamaModel, "forward", lambda *_, **__: 1 / 0)
    with pytest.warns(UserWarning, match="does not run without weights: division by zero"):
        assert len(kernelpack.warmup(tmp_path, gpu="h100").gaps) == 1
    assert {each.op.name for each in demands} == {"mlp", "gemm", "rms_norm", "add_rms_norm"}
    assert CliRunner().invoke(app, ["warmup", str(tmp_path), "--gpu", "h100"]).exit_code == 1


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
    assert "A transformers model is not covered: the config has no model_type" in result.output


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"max_tokens": 0}, ValueError, "max_tokens is 0"),
        ({"max_tokens": "8"}, TypeError, "max_tokens is '8'"),
        ({"gpu": "h1000"}, ValueError, "gpu is 'h1000'"),
        ({"only": "all"}, ValueError, "only is 'all'"),
        ({"only": "transformers", "tp": 2}, ValueError, "tp is 2"),
        ({"only": "transformers", "model": "Mixtral-8x7B", "ep": 2}, ValueError, "ep is 2"),
        ({"dtype": "float32", "weight_format": "fp8_block"}, ValueError, "it must be bfloat16 or float16"),
        ({"model": 3}, TypeError, "model is a int"),
        ({"model": torch.nn.ReLU()}, ValueError, "example_inputs must be"),
        ({"model": torch.nn.ReLU(), "example_inputs": (torch.ones(1, 2),)}, ValueError, "makes no call"),
    ],
)
def test_bad_arguments_are_refused(arguments, error, message, without_transformers):
    with pytest.raises(error, match=message):
        kernelpack.warmup(**{"model": "Llama-3-8B", "gpu": "h100"} | arguments)
