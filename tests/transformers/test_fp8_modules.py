import copy

import pytest
import torch
from torch import nn

import kernelpack
from kernelpack import _api
from tests.support.accuracy import relative_error
from tests.support.references import rounded_to_fp8
from tests.support.tiny_models import as_fp8, assert_as_close_as, logits, tiny_model, transformers


def fp8_model(family="qwen3_moe", block=(128, 128), dtype=torch.bfloat16, **changes):
    """The model, and a float32 one with the same weights."""
    model = tiny_model(family, **changes).to(dtype)
    exact = copy.deepcopy(model).float()
    exact.load_state_dict(as_fp8(model, block))
    return model, exact


def assert_matches(model, exact):
    """The CPU keeps activations in 16 bits; the kernels may round them to FP8, as the baseline here does."""
    baseline = copy.deepcopy(exact).bfloat16()
    for name, module in baseline.named_modules():
        if model.device.type == "cuda" and name.endswith(("_proj", "experts")):
            module.register_forward_pre_hook(
                lambda _, xs: (rounded_to_fp8(xs[0].float()).bfloat16(), *xs[1:])
            )
    assert_as_close_as(logits(model), logits(baseline), logits(exact))


def test_a_block_checkpoint_runs_on_its_own_tensors(device, monkeypatch):
    model, exact = fp8_model()
    report = kernelpack.transformers.patch(model.to(device))
    assert report.left == {}
    assert report.changed["model.layers.0.self_attn.q_proj"] == "gemm"

    passed, run = set(), _api.run

    def noting_run(name, tensors, *rest):
        passed.update(each.data_ptr() for each in tensors if each is not None)
        return run(name, tensors, *rest)

    monkeypatch.setattr(_api, "run", noting_run)
    assert_matches(model, exact)
    assert {each.data_ptr() for name, each in model.state_dict().items() if "_proj" in name} <= passed


@pytest.mark.parametrize(
    ("family", "block"), [("deepseek_v3", (128, 128)), ("mixtral", None), ("qwen3", None)]
)
def test_other_families_and_one_scale_per_matrix(family, block):
    model, exact = fp8_model(family, block)
    assert kernelpack.transformers.patch(model).left == {}
    assert_matches(model, exact)


def test_the_registered_experts_take_fp8():
    model, exact = fp8_model()
    kernelpack.transformers.register()
    model.set_experts_implementation("kernelpack")
    x = torch.randn(1, 5, 128).bfloat16()
    found, expected = model.model.layers[1].mlp(x), exact.model.layers[1].mlp(x.float())
    assert relative_error(found.detach(), expected.detach()) < 0.04


@pytest.mark.parametrize("is_patched", [False, True])
def test_fp8_modules_compile_as_one_graph_before_their_first_call(is_patched):
    model, _ = fp8_model("deepseek_v3" if is_patched else "qwen3_moe")
    kernelpack.transformers.register()
    model.set_experts_implementation("kernelpack")
    if is_patched:
        kernelpack.transformers.patch(model)
    block, x = model.model.layers[1].mlp, torch.randn(1, 5, 128).bfloat16()
    with torch.no_grad():
        assert torch.equal(torch.compile(block, fullgraph=True, backend="eager")(x), block(x))


def test_a_scale_per_channel():
    from transformers.integrations.fbgemm_fp8 import FbgemmFp8Linear

    weight, x = kernelpack.quantize(torch.randn(48, 32), "fp8_channel"), torch.randn(3, 32).bfloat16()
    layer = FbgemmFp8Linear(32, 48, bias=True)
    state = {"weight": weight.data, "weight_scale": weight.scale[:, None], "bias": torch.randn(48)}
    layer.load_state_dict(state)
    assert kernelpack.transformers.patch(layer).changed == {"": "gemm"}
    assert relative_error(layer(x).detach(), x.float() @ weight.dequantize().T + state["bias"]) < 0.01


def retype(module, name, dtype):
    setattr(
        module, name, nn.Parameter(torch.empty_like(getattr(module, name), dtype=dtype), requires_grad=False)
    )


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda experts: setattr(experts, "block_size", (1, 32)), r"block of \[1, 32\]"),
        (lambda experts: retype(experts, "down_proj", torch.int8), "scale has type float32; mxfp4 needs"),
        (lambda experts: retype(experts, "down_proj", torch.float8_e5m2), "float8_e5m2"),
        (lambda experts: retype(experts, "down_proj_scale_inv", torch.float64), "scale has type float64"),
        (lambda experts: experts.register_buffer("zero_point", torch.zeros(1)), "tensor zero_point"),
        (lambda experts: vars(experts).update(limit=2.0, limit_after_act=True), "its forward differs"),
    ],
)
def test_other_formats_are_refused_by_name(damage, reason):
    if reason == "its forward differs" and transformers.__version__.startswith("5.17"):
        pytest.skip("this release has no limit_after_act")
    model, _ = fp8_model()
    block = model.model.layers[1].mlp
    damage(block.experts)
    kernelpack.transformers.register()
    model.set_experts_implementation("kernelpack")
    with pytest.raises(ValueError, match=f"cannot run FP8Experts: .*{reason}") as refusal:
        block(torch.randn(1, 2, 128).bfloat16())
    assert kernelpack.transformers.patch(model).left["model.layers.1.mlp.experts"] in str(refusal.value)


def test_experts_whose_gate_and_up_share_a_block_are_refused():
    model, _ = fp8_model(moe_intermediate_size=96)
    assert "96 wide" in kernelpack.transformers.patch(model).left["model.layers.1.mlp.experts"]


def test_linear_layers_of_other_libraries_are_named_and_left():
    class Linear4bit(nn.Linear):
        pass

    model = tiny_model("llama")
    first, second = (layer.mlp for layer in model.model.layers)
    first.up_proj.__class__ = Linear4bit
    retype(first.up_proj, "weight", torch.uint8)
    second.up_proj.register_buffer("weight_scale", torch.ones(1))
    left = kernelpack.transformers.patch(model).left
    assert "Linear4bit" in left["model.layers.0.mlp"]
    assert "Linear4bit" in left["model.layers.0.mlp.up_proj"]
    assert "weight_scale" in left["model.layers.1.mlp"]
