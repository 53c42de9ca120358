"""`patch` on 4-bit checkpoints, and on the FP8 ones of compressed-tensors."""

import copy
import pickle

import pytest
import torch
from torch import nn

import kernelpack
from tests.support.accuracy import relative_error
from tests.support.checkpoints import (
    needing_gptqmodel,
    save_as_compressed_tensors,
    save_as_gptq_or_awq,
    save_as_mxfp4,
    stand_in_for_triton,
)
from tests.support.compiling import observing_calls
from tests.support.tiny_models import as_fp8, assert_as_close_as, logits, tiny_model, transformers

patch = kernelpack.transformers.patch


def load(folder, **options):
    return transformers.AutoModelForCausalLM.from_pretrained(folder, **options)


def formats_run(model):
    found = set()
    with observing_calls(
        lambda op, problem, *_: found.add((op.name, vars(problem.options).get("weight_format")))
    ):
        logits(model)
    return {pair for pair in found if pair[1]}


def assert_same_state(model, state):
    found = model.state_dict()
    assert found.keys() == state.keys()
    for name, tensor in state.items():
        assert torch.equal(found[name].flatten().view(torch.uint8), tensor.flatten().view(torch.uint8)), name


def compressed(folder, preset="W4A16", family="llama", dtype=torch.bfloat16, **changes):
    save_as_compressed_tensors(tiny_model(family).to(dtype), folder, preset, **changes)
    return folder


@pytest.mark.parametrize(
    ("preset", "changes", "weight_format"),
    [
        ("W4A16", {}, "int4_g128"),
        ("W4A16_ASYM", {"group_size": 32}, "int4_g32"),
        ("W4A16_ASYM", {"strategy": "channel", "group_size": None}, "int4_channel"),
        ("MXFP4A16", {}, "mxfp4"),
        ("NVFP4A16", {}, "nvfp4"),
        ("FP8_DYNAMIC", {}, "fp8_channel"),
        ("FP8_BLOCK", {}, "fp8_block"),
    ],
)
def test_a_compressed_tensors_checkpoint_stays_packed(tmp_path, preset, changes, weight_format):
    model, unpatched = load(compressed(tmp_path / "in", preset, **changes)), load(tmp_path / "in")
    state, baseline = model.state_dict(), logits(unpatched)
    exact = tiny_model("llama")
    exact.load_state_dict(unpatched.state_dict(), strict=False)

    assert patch(model).left == {}

    assert formats_run(model) == {("gemm", weight_format), ("mlp", weight_format)}
    assert_as_close_as(logits(model), baseline, logits(exact))
    assert [each.data_ptr() for each in model.state_dict().values()] == [
        each.data_ptr() for each in state.values()
    ]
    model.save_pretrained(tmp_path / "out")
    assert torch.equal(logits(load(tmp_path / "out")), baseline)


def test_a_compressed_layer_follows_its_state_and_can_be_copied(tmp_path):
    model, other = (load(compressed(tmp_path / name, "W4A16_ASYM")) for name in "ab")
    patch(model)
    model.load_state_dict(other.state_dict())
    expected = logits(other)
    assert relative_error(logits(model), expected.double()) < 0.02
    layer = pickle.loads(pickle.dumps(model.model.layers[0].mlp.up_proj))
    with pytest.warns(UserWarning, match="used directly"):
        assert torch.equal(layer.weight, other.model.layers[0].mlp.up_proj.weight)
    mlp, x = model.model.layers[0].mlp.requires_grad_(False), torch.randn(3, 128).bfloat16()
    assert torch.equal(torch.compile(mlp, fullgraph=True, backend="eager")(x), mlp(x))


def test_layers_of_another_format_are_decompressed_beside_ours(tmp_path):
    model = load(compressed(tmp_path))
    layer = model.model.layers[0].self_attn.q_proj
    layer.register_buffer("unknown", torch.ones(1))
    assert patch(model).left.keys() == {"model.layers.0.self_attn.q_proj"}
    assert layer.weight.dtype == torch.bfloat16
    assert ("mlp", "int4_g128") in formats_run(model)
    assert relative_error(logits(model), logits(load(tmp_path)).double()) < 0.02


def test_layers_that_the_checkpoint_ignores_run_in_16_bits(tmp_path):
    model = load(compressed(tmp_path, ignore=[r"re:model\.layers\.0\.", r"re:.*1\.mlp\.down_proj"]))
    report = patch(model)
    assert report.changed["model.layers.0.mlp"] == "mlp"
    assert report.changed["model.layers.1.mlp.up_proj"] == "gemm"
    assert report.left == {"model.layers.1.mlp": "its layers differ in type or format, and so run one by one"}
    assert relative_error(logits(model), logits(load(tmp_path)).double()) < 0.02


@pytest.mark.parametrize(
    ("options", "is_called_first", "reason"),
    [
        ({"preset": "W8A16"}, False, "int8 weights with a scale for each"),
        ({"group_size": 8}, False, "not supported: int4 weights with a scale for each group of 8"),
        ({"dtype": torch.float32}, False, "the model is in float32"),
        ({}, True, "patch the model before its first call"),
    ],
)
def test_other_compressed_layers_are_named_and_still_run(tmp_path, options, is_called_first, reason):
    model = load(compressed(tmp_path, **options))
    if is_called_first:
        logits(model)
    assert reason in patch(model).left["model.layers.0.mlp.up_proj"]
    assert relative_error(logits(model), logits(load(tmp_path)).double()) < 0.02


@pytest.fixture
def mxfp4_checkpoint(tmp_path, monkeypatch):
    """Its folder, and a float32 model with the same weights."""
    stand_in_for_triton(monkeypatch)
    exact = tiny_model("gpt_oss", intermediate_size=96).bfloat16().float()
    save_as_mxfp4(exact, tmp_path)
    return tmp_path, exact


def test_gpt_oss_runs_in_mxfp4(mxfp4_checkpoint, device):
    if transformers.__version__.startswith("5.17") and not torch.cuda.is_available():
        pytest.skip("this release keeps MXFP4 packed only on a GPU")
    folder, exact = mxfp4_checkpoint
    model = load(folder, dtype=torch.bfloat16)
    report = patch(model)
    assert report.left == {}
    assert report.changed["model.layers.0.mlp.router"] == "gemm and route"
    assert patch(model) == report
    assert formats_run(model.to(device)) == {("moe", "mxfp4")}
    assert_as_close_as(logits(model), logits(copy.deepcopy(exact).bfloat16()), logits(exact))


def test_mxfp4_experts_follow_their_limit_and_refuse_another_alpha(mxfp4_checkpoint):
    if transformers.__version__.startswith("5.17") and not torch.cuda.is_available():
        pytest.skip("this release keeps MXFP4 packed only on a GPU")
    folder, exact = mxfp4_checkpoint
    model = load(folder, dtype=torch.bfloat16)
    patch(model)
    for layer in (*model.model.layers, *exact.model.layers):
        layer.mlp.experts.limit = 0.25
    assert_as_close_as(logits(model), logits(copy.deepcopy(exact).bfloat16()), logits(exact))
    model.model.layers[0].mlp.experts.alpha = 1.0
    with pytest.raises(ValueError, match=r"alpha is 1\.0"):
        logits(model)


def test_patched_mxfp4_experts_are_saved_as_they_were_loaded(mxfp4_checkpoint):
    if transformers.__version__.startswith("5.17"):
        pytest.skip("this release saves MXFP4 at gpt-oss's own sizes alone")
    folder, _ = mxfp4_checkpoint
    model = load(folder, dtype=torch.bfloat16)
    patch(model)
    model.save_pretrained(folder / "again")
    again = load(folder / "again", dtype=torch.bfloat16)
    patch(again)
    assert_same_state(again, model.state_dict())


def test_mxfp4_experts_without_weights_are_patched_on_the_meta_device_alone():
    from transformers.integrations.mxfp4 import Mxfp4GptOssExperts

    model = tiny_model("gpt_oss").bfloat16()
    block = model.model.layers[0].mlp
    block.experts = Mxfp4GptOssExperts(model.config)
    assert patch(block).left["experts"] == "no MXFP4 checkpoint has been loaded into it"
    assert patch(block.to("meta")).left == {}
    assert block(torch.empty(1, 3, 128, dtype=torch.bfloat16, device="meta"))[0].shape == (1, 3, 128)


@pytest.mark.parametrize("expert_format", ["fp8_block", "mxfp4"])
def test_deepseek_v4s_e8m0_scales_fp4_experts_and_limit(expert_format, device):
    """Its tensors, in the modules that transformers gives every `fp8` checkpoint."""
    model = tiny_model("qwen3_moe").bfloat16()
    exact = copy.deepcopy(model.model.layers[1].mlp.experts).float()
    as_fp8(model)
    experts = model.model.layers[1].mlp.experts
    for name in ("gate_up_proj", "down_proj"):
        weight = kernelpack.quantize(getattr(exact, name), expert_format)
        is_fp4 = expert_format == "mxfp4"
        data = weight.data.view(torch.int8) if is_fp4 else weight.data
        scale = (weight.scale.view if is_fp4 else weight.scale.to)(torch.float8_e8m0fnu)
        setattr(experts, name, nn.Parameter(data, requires_grad=False))
        setattr(experts, f"{name}_scale_inv", nn.Parameter(scale, requires_grad=False))
        getattr(exact, name).data = kernelpack.QuantizedWeight(data, scale, expert_format).dequantize()
    experts.limit = 0.5
    assert patch(model).left == {}

    x, weights, ids = torch.randn(2, 128).bfloat16(), torch.rand(2, 2), torch.tensor([[0, 3], [7, 3]])
    with torch.no_grad():
        expected = kernelpack.moe(x.float(), exact.gate_up_proj, exact.down_proj, weights, ids, limit=0.5)
        allowed = []
        with observing_calls(lambda _, problem, *__: allowed.append(problem.options.allow_fp8)):
            found = experts.to(device)(x.to(device), ids.to(device), weights.to(device))
    assert allowed == [True if is_fp4 else None]
    may_round_to_fp8 = device == "cuda" and not is_fp4
    assert relative_error(found.cpu(), expected.double()) < (0.06 if may_round_to_fp8 else 0.01)


@pytest.fixture
def gptqmodel():
    with needing_gptqmodel():
        yield


def gptqmodel_checkpoint(folder, method, **settings):
    """Loaded, with a float32 model of the same weights."""
    exact = tiny_model("llama").half()
    save_as_gptq_or_awq(exact, folder, method, **settings)
    return load(folder, device_map="cpu", dtype=torch.float16), exact.float()


@pytest.mark.parametrize(
    ("method", "settings"),
    [
        pytest.param("gptq", {}, marks=pytest.mark.slow),  # The default back ends compile C++.
        ("gptq", {"backend": "torch"}),
        ("gptq", {"backend": "torch", "symmetric": True}),
        ("gptq", {"backend": "torch", "checkpoint_format": "gptq_v2"}),
        pytest.param("awq", {}, marks=pytest.mark.slow),
        ("awq", {"backend": "torch_awq"}),
    ],
    ids=str,
)
def test_gptq_and_awq_checkpoints_run_packed(gptqmodel, tmp_path, method, settings):
    model, exact = gptqmodel_checkpoint(tmp_path / "a", method, **settings)
    state, size = copy.deepcopy(model.state_dict()), model.get_memory_footprint()
    unpatched = load(tmp_path / "a", device_map="cpu", dtype=torch.float16)
    assert relative_error(logits(unpatched), logits(exact).double()) < 4e-3
    assert patch(model).left == {}
    assert formats_run(model) == {("gemm", "int4_g32"), ("mlp", "int4_g32")}
    model.train(model.model.layers[0].mlp.up_proj.SUPPORTS_TRAINING)  # The AVX-512 layers never train.
    assert relative_error(logits(model.eval().to("cpu")), logits(exact).double()) < 4e-3
    assert model.get_memory_footprint() < 1.2 * size
    assert_same_state(model, state)

    other, exact = gptqmodel_checkpoint(tmp_path / "b", method, **settings)
    model.load_state_dict(other.state_dict())
    assert relative_error(logits(model), logits(exact).double()) < 4e-3


@pytest.mark.slow
@pytest.mark.parametrize("method", ["gptq", "awq"])
def test_gptq_and_awq_layers_that_a_first_call_repacked_are_left(gptqmodel, tmp_path, method):
    model, _ = gptqmodel_checkpoint(tmp_path, method)
    before = logits(model.bfloat16())
    assert "patch the model before its first call" in patch(model).left["model.layers.0.mlp.up_proj"]
    assert relative_error(logits(model), before.double()) < 0.02


def test_scattered_gptq_groups_are_named_and_left(gptqmodel, tmp_path):
    model, _ = gptqmodel_checkpoint(tmp_path, "gptq", backend="torch")
    layer = model.model.layers[0].mlp.up_proj
    layer.g_idx = layer.g_idx.flip(0)
    assert "desc_act" in patch(model).left["model.layers.0.mlp.up_proj"]


def test_a_layer_that_may_have_reordered_its_codes_is_left():
    class MarlinLinear(nn.Module):
        in_features = out_features = 128

    layer = MarlinLinear()
    layer.qweight = nn.Buffer(torch.zeros(16, 128, dtype=torch.int32))
    assert 'this MarlinLinear is not supported; load with backend="torch"' in patch(layer).left[""]


@pytest.mark.real_model
@pytest.mark.slow
def test_a_published_model_in_int4_gives_the_same_greedy_tokens(tmp_path):
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    try:
        model, tokenizer = load(name, dtype=torch.float16), transformers.AutoTokenizer.from_pretrained(name)
    except OSError as error:
        pytest.skip(f"{name} cannot be fetched: {error}")
    save_as_compressed_tensors(model, tmp_path, "W4A16", group_size=32)
    prompt = tokenizer("The three primary colours, and why there are three:", return_tensors="pt")
    settings = {"max_new_tokens": 24, "min_new_tokens": 24, "do_sample": False, **prompt}
    model = load(tmp_path)
    assert patch(model).left == {}
    assert model.generate(**settings).tolist() == load(tmp_path).generate(**settings).tolist()
