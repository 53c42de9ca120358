"""Plain `torch.onnx.export` of code that calls kernelpack gives our nodes."""

import onnx
import pytest
import torch

import kernelpack
import kernelpack.onnx
import kernelpack.transformers
from kernelpack import extend
from kernelpack._core.registry import OPS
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


def check_export(module, expected_types, device="cpu"):
    """Exports at one size and runs at another."""
    example, x = torch.randn(2, 3, HIDDEN).half(), torch.randn(1, 7, HIDDEN).half()
    shapes = ({0: "batch", 1: "sequence"},)
    model = torch.onnx.export(module.eval(), (example,), dynamic_shapes=shapes, verbose=False).model_proto
    onnx.checker.check_model(model)
    assert op_types(model) == expected_types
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
