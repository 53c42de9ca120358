"""Plain `torch.onnx.export` of code that calls kernelpack gives our nodes."""

import onnx
import onnxruntime
import pytest
import torch

import kernelpack
import kernelpack.onnx
import kernelpack.transformers
from kernelpack import extend
from kernelpack._core.registry import OPS
from tests.support import ort
from tests.support.rewriting import assert_agree, export_logits, op_types, run_ours
from tests.support.tiny_models import logits, tiny_model, token_ids

HIDDEN, INTERMEDIATE, EXPERTS = 128, 64, 4


class Calls(torch.nn.Module):
    """`function(x, **weights)`."""

    def __init__(self, function, **weights):
        super().__init__()
        self.function = function
        for name, weight in weights.items():
            self.register_buffer(name, weight)

    def forward(self, x):
        return self.function(x, **dict(self.named_buffers()))


def weight(*shape):
    return (torch.randn(shape) * shape[-1] ** -0.5).half()


def check_export(module, expected_types, device="cpu", only_ours=False, dtype=torch.float16):
    """Exports at one size and runs at another."""
    example, x = torch.randn(2, 3, HIDDEN).to(dtype), torch.randn(1, 7, HIDDEN).to(dtype)
    shapes = ({0: "batch", 1: "sequence"},)
    model = torch.onnx.export(module.eval(), (example,), dynamic_shapes=shapes, verbose=False).model_proto
    onnx.checker.check_model(model)
    assert [each for each in op_types(model) if each.startswith("kp.") or not only_ours] == expected_types
    assert_agree(run_ours(model, {"x": x}, device), module(x), device)
    return model


def attributes(node):
    return {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}


def test_a_moe_layer_keeps_its_routing(device):
    def layer(x, scale, router, w1, w2, b2):
        normed = kernelpack.rms_norm(x, scale, 1e-5)
        scores = kernelpack.gemm(normed, router.T, out_dtype=torch.float32)
        weights, ids = kernelpack.route(scores, 2, scoring="sigmoid", scale=1.5)
        return (kernelpack.moe(normed, w1, w2, weights, ids, activation="swiglu_oai", b2=b2), ids)

    module = Calls(
        layer,
        scale=torch.rand(HIDDEN).half(),
        router=weight(EXPERTS, HIDDEN),
        w1=weight(EXPERTS, 2 * INTERMEDIATE, HIDDEN),
        w2=weight(EXPERTS, HIDDEN, INTERMEDIATE),
        b2=weight(EXPERTS, HIDDEN),
    )
    model = check_export(module, ["kp.RMSNorm", "kp.Gemm", "kp.Route", "kp.MoE"], device)
    assert attributes(model.graph.node[1])["transpose_b"] == 1


def test_a_patched_transformers_model_gives_the_logits_of_the_original():
    module = tiny_model("mixtral", num_hidden_layers=1)
    expected = logits(module)
    kernelpack.transformers.patch(module)
    model = export_logits(module).model_proto
    assert {"kp.Route", "kp.MoE"} <= set(op_types(model))
    assert_agree(run_ours(model, {"input_ids": token_ids()}), [expected], roundings=16)


def test_pairs_transposed_views_fp8_and_outputs_written_in_place():
    quantized = kernelpack.quantize(weight(2 * HIDDEN, HIDDEN), "fp8_block")

    def block(x, gate, up, down, data, scale):
        hidden = kernelpack.gemm(x, kernelpack.QuantizedWeight(data, scale, "fp8_block").T)
        hidden, residual = kernelpack.silu_and_mul(hidden), -x
        kernelpack.add_rms_norm(hidden, residual, inplace=True)
        kernelpack.mlp(hidden, (gate, up), down.T, residual=residual, out=residual)
        return hidden, residual

    pair = {name: weight(INTERMEDIATE, HIDDEN) for name in ("gate", "up", "down")}
    module = Calls(block, **pair, data=quantized.data, scale=quantized.scale)
    model = check_export(module, ["kp.Gemm", "kp.SiluAndMul", "Neg", "kp.AddRMSNorm", "kp.MLP"])
    assert (
        attributes(model.graph.node[0])["transpose_b"]
        == attributes(model.graph.node[-1])["transpose_w2"]
        == 1
    )


def buffers(name, quantized):
    parts = {
        "data": quantized.data,
        "scale": quantized.scale,
        "zero": quantized.zero,
        "global_scale": quantized.global_scale,
    }
    return {f"{name}_{part}": each for part, each in parts.items() if each is not None}


def rebuilt(name, weight_format, parts):
    own = {key.removeprefix(f"{name}_"): each for key, each in parts.items() if key.startswith(name)}
    return kernelpack.QuantizedWeight(format=weight_format, **own)


def test_4_bit_weights_and_limits(device):
    def block(x, **parts):
        projected = kernelpack.gemm(x, rebuilt("b", "int4_g32", parts).T)
        mixed = kernelpack.mlp(
            projected, *(rebuilt(name, "nvfp4", parts) for name in ("v1", "v2")), limit=0.5
        )
        whole, down = (rebuilt(name, "mxfp4", parts) for name in ("w1", "w2"))
        pair = [
            kernelpack.QuantizedWeight(whole.data[:, half::2], whole.scale[:, half::2], "mxfp4")
            for half in (0, 1)
        ]
        routing = kernelpack.route(x[..., :EXPERTS], 2)
        return projected, mixed, kernelpack.moe(x, pair, down, *routing, activation="swiglu_oai", limit=1.0)

    parts = buffers("b", kernelpack.quantize(weight(HIDDEN, HIDDEN), "int4_g32"))
    parts["b_zero"] = torch.randint(7, 10, parts["b_scale"].shape, dtype=torch.uint8)
    for name, weight_format, experts in (("v", "nvfp4", ()), ("w", "mxfp4", (EXPERTS,))):
        parts |= buffers(
            f"{name}1", kernelpack.quantize(weight(*experts, 2 * INTERMEDIATE, HIDDEN), weight_format)
        )
        parts |= buffers(
            f"{name}2", kernelpack.quantize(weight(*experts, HIDDEN, INTERMEDIATE), weight_format)
        )
    model = check_export(
        Calls(block, **parts), ["kp.Gemm", "kp.MLP", "kp.Route", "kp.MoE"], device, only_ours=True
    )
    assert attributes(model.graph.node[0])["transpose_b"] == 1


def test_a_module_with_fp12_weights(device):
    options = {"shared_intermediate_size": 45, "weight_format": "fp12", "dtype": torch.bfloat16}
    module = Calls(lambda x, **_: (module.layer(x),))
    module.layer = kernelpack.nn.MoE(HIDDEN, INTERMEDIATE, EXPERTS, 2, **options)
    check_export(module, ["kp.Gemm", "kp.Route", "kp.MoE", "kp.MLP"], device, dtype=torch.bfloat16)


def test_packed_weights_in_the_types_that_checkpoints_have(tmp_path):
    def products(x, words, signed, scale):
        return [
            kernelpack.gemm(x, kernelpack.QuantizedWeight(each, scale, "int4_g32").T)
            for each in (words, signed)
        ]

    quantized = kernelpack.quantize(weight(HIDDEN, HIDDEN), "int4_g32")
    words, signed = (quantized.data.clone().view(each) for each in (torch.int32, torch.int8))
    module = Calls(products, words=words, signed=signed, scale=quantized.scale)
    model = check_export(module, ["kp.Gemm"] * 2, only_ours=True)
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = str(tmp_path / "loaded.onnx")
    with ort.stand_in_driver():
        ort.start(model, options=options)
    assert op_types(onnx.load(tmp_path / "loaded.onnx")) == ["kp.Gemm"] * 2


@pytest.fixture(scope="module")
def centred():
    @extend.register
    class Centred(extend.Op):
        name = "centred_for_export"
        inputs = (extend.Operand("x", "rows"), extend.Operand("shift", optional=True))
        scalars = {"factor": 1.0}  # noqa: RUF012

        def check(self, problem):
            return [extend.Output(problem["x"].dtype, (problem["x"].width,))]

        def reference(self, call):
            x = call.tensors["x"].float()
            result = (x - x.mean(-1, keepdim=True)) * call.scalars["factor"] + call.tensors["shift"]
            return [result.to(call.tensors["x"].dtype)]

        def plan(self, plan, config):
            raise extend.ConfigError("this op has only a reference")

    yield Centred
    del OPS["centred_for_export"]


def test_other_ops_become_the_general_node_and_lower(centred):
    def calls(x, shift):
        y = centred(x, shift, factor=3.0)
        return y, *kernelpack.moe_align(kernelpack.route(x, 2)[1], 4, HIDDEN)

    check_export(Calls(calls, shift=weight(HIDDEN)), ["kp.Call", "kp.Route", "kp.Call"])


def test_a_config_is_named_in_a_warning():
    module = Calls(
        lambda x, w: (kernelpack.gemm(x, w.T, config={"product": {"kernel": "general"}}),),
        w=weight(64, HIDDEN),
    )
    with pytest.warns(UserWarning, match=r"config=.*general.* of kernelpack\.gemm is not exported"):
        check_export(module, ["kp.Gemm"])


@pytest.mark.parametrize("allow_fp8", [None, False, True])
def test_allow_fp8_is_kept(allow_fp8):
    def layers(x, **parts):
        w1, w2 = (
            kernelpack.QuantizedWeight(parts[name], parts[f"{name}_scale"], "fp8_channel")
            for name in ("w1", "w2")
        )
        dense = [
            kernelpack.QuantizedWeight(parts[name], parts[f"{name}_scale"], "fp8_channel")
            for name in ("v1", "v2")
        ]
        logits = kernelpack.gemm(x, dense[0].T, allow_fp8=allow_fp8)[..., :EXPERTS]
        mixed = kernelpack.moe(x, w1, w2, *kernelpack.route(logits, 2), allow_fp8=allow_fp8)
        return (kernelpack.mlp(mixed, *dense, allow_fp8=allow_fp8),)

    shapes = {"1": (2 * INTERMEDIATE, HIDDEN), "2": (HIDDEN, INTERMEDIATE)}
    parts = {}
    for name in ("w1", "w2", "v1", "v2"):
        quantized = kernelpack.quantize(
            weight(*[EXPERTS] * (name[0] == "w"), *shapes[name[1]]), "fp8_channel"
        )
        parts |= {name: quantized.data, f"{name}_scale": quantized.scale}
    example = (torch.randn(3, HIDDEN).half(),)
    model = torch.onnx.export(Calls(layers, **parts).eval(), example, verbose=False).model_proto
    products = [node for node in model.graph.node if node.op_type in ("Gemm", "MoE", "MLP")]
    assert [attributes(node).get("allow_fp8") for node in products] == [allow_fp8] * 3
