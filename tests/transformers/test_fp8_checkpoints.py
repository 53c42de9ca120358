"""FP8 checkpoints of compressed-tensors: the precision of activations, and code that reads a weight."""

import pytest
import torch

import kernelpack
from tests.support.accuracy import relative_error
from tests.support.checkpoints import save_as_compressed_tensors
from tests.support.compiling import observing_calls
from tests.support.shrunk_models import result, shrunk_model
from tests.support.tiny_models import logits, tiny_model, transformers

patch = kernelpack.transformers.patch


def load(folder, **options):
    return transformers.AutoModelForCausalLM.from_pretrained(folder, **options)


def permissions(model):
    found = set()

    def note(op, problem, *_):
        if op.name in ("gemm", "mlp"):
            found.add((op.name, problem.options.allow_fp8))

    with observing_calls(note):
        logits(model)
    return found


@pytest.mark.parametrize(
    ("preset", "weight_only", "allow_fp8"),
    [
        ("FP8_DYNAMIC", True, False),
        ("FP8_BLOCK", True, False),
        ("FP8_DYNAMIC", False, None),
        ("W4A16", True, None),
        ("W4AFP8", False, True),
        ("W4AFP8", True, None),
        ("W4A8", False, None),
    ],
)
def test_the_checkpoint_says_whether_activations_may_be_fp8(tmp_path, preset, weight_only, allow_fp8):
    options = {"weight_only": weight_only, "layout": "pack-quantized" if preset == "W4AFP8" else None}
    save_as_compressed_tensors(tiny_model("llama").bfloat16(), tmp_path, preset, **options)
    model = load(tmp_path)
    assert patch(model).left == {}
    assert permissions(model) == {("gemm", allow_fp8), ("mlp", allow_fp8)}


def test_int4_weights_that_take_a_byte_each_are_left(tmp_path):
    save_as_compressed_tensors(tiny_model("llama").bfloat16(), tmp_path, "W4AFP8", layout="naive-quantized")
    left = patch(load(tmp_path)).left
    assert left["model.layers.0.mlp.up_proj"].endswith(
        "its INT4 weights take a byte each; they must be pack-quantized"
    )


@pytest.mark.parametrize(("weight_only", "allow_fp8"), [(True, False), (False, None)])
def test_transformers_own_fp8_layers_follow_the_checkpoint_too(tmp_path, monkeypatch, weight_only, allow_fp8):
    from transformers.quantizers.quantizer_compressed_tensors import CompressedTensorsHfQuantizer

    monkeypatch.setattr(  # It would want a GPU.
        CompressedTensorsHfQuantizer,
        "validate_environment",
        lambda self, *_, **__: setattr(self, "use_fp8_kernel", True),
    )
    save_as_compressed_tensors(
        tiny_model("llama").bfloat16(), tmp_path, "FP8_DYNAMIC", weight_only=weight_only
    )
    model = load(tmp_path)
    if type(model.model.layers[0].mlp.up_proj).__name__ != "CompressedTensorsFP8Linear":
        pytest.skip(f"transformers {transformers.__version__} has no FP8 layer for compressed-tensors")
    assert patch(model).left == {}
    assert permissions(model) == {("gemm", allow_fp8), ("mlp", allow_fp8)}


@torch.no_grad()
def test_weight_only_fp8_is_as_accurate_as_16_bits_at_many_tokens(tmp_path, cuda):
    """Rounding the activations to FP8 would cost 2.6% a product."""
    save_as_compressed_tensors(tiny_model("llama").bfloat16(), tmp_path, "FP8_DYNAMIC", weight_only=True)
    model, exact = load(tmp_path), load(tmp_path)
    logits(exact)
    patch(model)
    x = torch.randn(2048, 128).bfloat16()
    for name in ("model.layers.0.mlp", "model.layers.0.self_attn.q_proj"):
        found = model.get_submodule(name).to(cuda)(x.to(cuda))
        assert relative_error(found.cpu(), exact.get_submodule(name).double()(x.double())) < 0.01


def test_a_router_that_reads_its_childs_weight_gets_the_weight(tmp_path):
    longcat = shrunk_model("longcat_flash").bfloat16()
    save_as_compressed_tensors(longcat, tmp_path, "FP8_DYNAMIC", weight_only=True)
    model, unpatched = load(tmp_path), load(tmp_path)
    assert patch(model).changed["model.layers.0.mlp.router.classifier"] == "gemm"
    with pytest.warns(UserWarning, match="The weight of a quantized layer was used directly"):
        found = result(model)
    errors = (found - result(unpatched)).float().norm(dim=-1) / found.float().norm(dim=-1)
    assert errors.median() < 0.05  # Rounding changes a few tokens' experts.
    weight, expected = (each.model.layers[0].mlp.router.classifier.weight for each in (model, unpatched))
    torch.testing.assert_close(weight, expected)


@pytest.mark.parametrize("strict", [False, True])
def test_an_export_leaves_the_layers_packed(tmp_path, strict):
    save_as_compressed_tensors(tiny_model("llama").bfloat16(), tmp_path, "FP8_DYNAMIC", weight_only=True)
    model, x = load(tmp_path).requires_grad_(False), torch.randn(3, 128).bfloat16()
    patch(model)
    mlp = model.model.layers[0].mlp
    assert torch.equal(torch.export.export(mlp, (x,), strict=strict).module()(x), mlp(x))
    assert mlp.state_dict()["up_proj.weight"].dtype == torch.float8_e4m3fn


def test_a_cast_leaves_fp8_codes_and_scales_as_they_are(tmp_path):
    save_as_compressed_tensors(tiny_model("llama").bfloat16(), tmp_path, "FP8_DYNAMIC")
    model = load(tmp_path)
    patch(model)
    layer = model.model.layers[0].mlp.up_proj
    types = {name: each.dtype for name, each in layer.state_dict().items()}
    model.to(torch.float16)
    assert {name: each.dtype for name, each in layer.state_dict().items()} == types | {"bias": torch.float16}
    with pytest.warns(UserWarning, match="used directly"):
        assert layer.weight.dtype == torch.float16
