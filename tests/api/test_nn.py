import copy
import io

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import kernelpack
from tests.support.accuracy import assert_accurate
from tests.support.compiling import observing_calls
from tests.support.weights import FOUR_BIT_FORMATS, with_every_part


def plain_mlp(x, w1, w2, b1=None, b2=None):
    gate, up = F.linear(x, w1, b1).chunk(2, -1)
    return F.linear(F.silu(gate) * up, w2, b2)


def plain_moe(x, state, weights, ids):
    experts = torch.stack([plain_mlp(x, w1, w2) for w1, w2 in zip(state["w1"], state["w2"], strict=True)], -2)
    chosen = experts.gather(-2, ids[..., None].expand(*ids.shape, x.shape[-1]))
    shared = plain_mlp(x, state["shared_expert.w1"], state["shared_expert.w2"])
    return (weights[..., None].to(x.dtype) * chosen).sum(-2) + shared


def exact_state(module):
    return {name: tensor.double() for name, tensor in module.state_dict().items()}


def test_moe_routes_runs_the_experts_and_adds_the_shared_one(device):
    layer = kernelpack.nn.MoE(
        128, 128, 8, 2, shared_intermediate_size=128, device=device, dtype=torch.bfloat16
    )
    x, state = torch.randn(1, 5, 128).to(device, torch.bfloat16), exact_state(layer)
    best, ids = F.linear(x.double(), state["router_weight"]).topk(2)
    exact = plain_moe(x.double(), state, best.softmax(-1), ids)
    assert_accurate(layer(x), exact, plain_moe(x, layer.state_dict(), best.softmax(-1), ids))


def test_moe_passes_its_routing_settings_on():
    settings = {"scoring": "sigmoid", "renormalize": False, "groups": 4, "top_groups": 2, "scale": 2.5}
    layer = kernelpack.nn.MoE(16, 8, 8, 2, shared_intermediate_size=8, routing_bias=True, **settings)
    layer.routing_bias.normal_()
    x = torch.randn(9, 16)
    routing = kernelpack.route(x @ layer.router_weight.T, 2, bias=layer.routing_bias, **settings)
    torch.testing.assert_close(layer(x), plain_moe(x, layer.state_dict(), routing[0], routing[1].long()))


def test_mlp_with_biases_and_a_residual():
    layer = kernelpack.nn.MLP(16, 24, bias=True)
    layer.load_state_dict({name: torch.randn_like(each) for name, each in layer.state_dict().items()})
    x, residual = torch.randn(2, 3, 16)
    assert_accurate(layer(x, residual), plain_mlp(x.double(), **exact_state(layer)) + residual)


def test_an_ungated_mlp():
    layer, x = kernelpack.nn.MLP(16, 24, gated=False, activation="relu"), torch.randn(3, 16)
    torch.testing.assert_close(layer(x), F.relu(x @ layer.w1.T) @ layer.w2.T)


def test_limit_reaches_the_experts_and_the_shared_one():
    layer, x = kernelpack.nn.MoE(1, 1, 1, 1, shared_intermediate_size=1, limit=10), torch.full((1, 1), 20.0)
    layer.load_state_dict({name: torch.ones_like(each) for name, each in layer.state_dict().items()})
    assert layer(x).item() == pytest.approx(2 * 99.995, abs=1e-3)


def test_numpy_scalars_are_sizes_and_options():
    sizes, options = (
        np.array([16, 8, 4, 2]),
        {"groups": np.int32(2), "gated": np.True_, "limit": np.float32(1)},
    )
    layer, x = kernelpack.nn.MoE(*sizes, **options), torch.randn(3, 16)
    assert torch.equal(torch.compile(layer, fullgraph=True, backend="eager")(x), layer(x))


@pytest.mark.parametrize("format", ["fp12", "fp8_block", *FOUR_BIT_FORMATS])
def test_quantized_weights_survive_a_state_dict_and_a_change_of_type(device, format):
    source, x = kernelpack.nn.MLP(128, 128, bias=True), torch.randn(3, 128).to(device, torch.bfloat16)
    source.w1, source.w2 = weights = [with_every_part(each, format) for each in (source.w1, source.w2)]
    expected = kernelpack.mlp(x.cpu(), *weights, b1=source.b1, b2=source.b2)
    assert {"w1.data", "w1.scale", "b1"} <= source.state_dict().keys()

    options = {"bias": True, "weight_format": format, "dtype": torch.bfloat16}
    copied, assigned = (kernelpack.nn.MLP(128, 128, device=each, **options) for each in (device, "meta"))
    copied(x)
    copied.load_state_dict(source.state_dict())
    assigned.load_state_dict(source.state_dict(), assign=True)
    torch.save(copied, pickled := io.BytesIO())
    unpickled = torch.load(io.BytesIO(pickled.getvalue()), weights_only=False)
    for layer in (copied, assigned, copy.deepcopy(copied), unpickled):
        layer.half().to(device, torch.bfloat16)
        assert torch.equal(layer.w2.weight.dequantize().cpu(), weights[1].dequantize())
        torch.testing.assert_close(
            layer(x).cpu(), expected, rtol=0.05, atol=0.05 * expected.abs().max().item()
        )


@pytest.mark.parametrize(
    "cast", [torch.nn.Module.bfloat16, torch.nn.Module.half, lambda layer: layer.type(torch.bfloat16)]
)
@pytest.mark.parametrize("format", ["fp12", "fp8_block", "nvfp4", "int4_g32"])
def test_no_cast_changes_codes_scales_or_the_routing_bias(cast, format):
    layer = kernelpack.nn.MoE(32, 32, 4, 2, weight_format=format, routing_bias=True)
    layer.routing_bias.normal_(5, 0.05)
    before = copy.deepcopy(layer.state_dict())
    after = cast(layer).state_dict()
    assert after.pop("router_weight").itemsize == 2
    for name, tensor in after.items():
        assert tensor.dtype == before[name].dtype and torch.equal(tensor.float(), before[name].float()), name


def test_a_cast_changes_no_tokens_experts(device):
    options = {"scoring": "sigmoid", "routing_bias": True, "dtype": torch.bfloat16}
    layer, x = kernelpack.nn.MoE(128, 128, 256, 2, **options), torch.randn(16, 128).to(device, torch.bfloat16)
    layer.routing_bias.normal_(5, 0.05)
    expected = copy.deepcopy(layer).to(device)(x)
    torch.testing.assert_close(layer.to(device, torch.bfloat16)(x), expected)


@pytest.mark.parametrize("allow_fp8", [None, False, True])
def test_allow_fp8_reaches_the_experts_and_the_shared_one(allow_fp8):
    options = {"weight_format": "fp8_channel", "allow_fp8": allow_fp8, "dtype": torch.bfloat16}
    layer, found = kernelpack.nn.MoE(32, 32, 4, 2, shared_intermediate_size=32, **options), {}
    with observing_calls(lambda op, problem, *_: found.update({op.name: vars(problem.options)})):
        layer(torch.randn(3, 32).bfloat16())
    assert found["moe"]["allow_fp8"] is found["mlp"]["allow_fp8"] is allow_fp8


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(("format", "part"), [("nvfp4", "w1.global_scale"), ("fp12", "w1.scale")])
def test_a_quantized_module_is_exported_and_then_still_runs(strict, format, part):
    layer = kernelpack.nn.MoE(32, 32, 4, 2, weight_format=format, limit=0.5, dtype=torch.bfloat16)
    x = torch.randn(3, 32).bfloat16()
    program = torch.export.export(layer, (x,), strict=strict)
    assert part in program.state_dict
    assert torch.equal(program.module()(x), layer(x))


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (
            {"weight_format": "int4_g16"},
            r"w1 is not this module's int4_g32 weight: scale has shape \[128, 4\]",
        ),
        ({"weight_format": "int4_g32", "gated": False}, r"its shape is \[64, 64\]; it must be \[128, 64\]"),
        ({}, "Missing key.*w1.data"),
    ],
)
def test_the_state_of_another_weight_is_refused(other, message):
    layer = kernelpack.nn.MLP(64, 64, weight_format="int4_g32")
    before = layer.w1.weight.dequantize()
    with pytest.raises(RuntimeError, match=message):
        layer.load_state_dict(kernelpack.nn.MLP(64, 64, **other).state_dict())
    assert torch.equal(layer.w1.weight.dequantize(), before)


@pytest.mark.parametrize("offset", [0.0, 1.0])
def test_rms_norm_starts_as_a_plain_norm(offset):
    layer = kernelpack.nn.RMSNorm(16, 0.5, weight_offset=offset)
    x, residual = torch.randn(2, 3, 16)
    torch.testing.assert_close(layer(x), F.rms_norm(x, [16], eps=0.5))
    torch.testing.assert_close(layer(x, residual), (F.rms_norm(x + residual, [16], eps=0.5), x + residual))


@pytest.mark.parametrize(
    ("build", "error", "message"),
    [
        (lambda nn: nn.RMSNorm(0), ValueError, "hidden_size is 0"),
        (lambda nn: nn.MLP(8, 2.5), TypeError, r"intermediate_size is 2\.5"),
        (lambda nn: nn.MLP(8, 8, activation="swish"), ValueError, "activation is 'swish'"),
        (lambda nn: nn.MLP(8, 8, weight_format="int3"), ValueError, "weight_format is 'int3'"),
        (lambda nn: nn.MLP(8, 8, weight_format="fp12", dtype=torch.half), TypeError, "float16.*fp12"),
        (lambda nn: nn.MLP(8, 8, limit=-1.0), ValueError, "limit is -1"),
        (lambda nn: nn.MoE(8, 8, 4, 5), ValueError, "top_k is 5"),
        (lambda nn: nn.MoE(8, 8, 4, 1, groups=3), ValueError, "groups is 3"),
    ],
)
def test_bad_settings_are_refused_at_construction(build, error, message):
    with pytest.raises(error, match=message):
        build(kernelpack.nn)
