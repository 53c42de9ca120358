"""`allow_fp8` decides whether activations may be rounded to FP8."""

import pytest
import torch

import kernelpack
from tests.support.accuracy import assert_same_bits
from tests.support.products import FORMATS, OPS, call, check_token_counts, family_config, make_args


def rounds_activations(op, args):
    explanation = kernelpack.explain(op, gpu="h100", **args)
    return "using Element = kp::float8;" in explanation.source


@pytest.mark.parametrize(("allowed", "rounds"), [(None, True), (True, True), (False, False)])
def test_fp8_weights_round_activations_unless_that_is_forbidden(allowed, rounds):
    args = make_args("gemm", "cpu", 64, weight_format="fp8_block", allow_fp8=allowed)
    assert rounds_activations("gemm", args) == rounds


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize("weight_format", FORMATS)
def test_activations_keep_16_bits_at_every_token_count(device, op, weight_format):
    args = make_args(op, device, 3000, weight_format=weight_format, allow_fp8=False)
    check_token_counts(op, args, counts=(1, 40, 3000))


@pytest.mark.parametrize("weight_format", [None, "int4_g128"])
def test_true_is_only_a_permission(device, weight_format):
    args = make_args("gemm", device, 64, weight_format=weight_format)
    assert_same_bits(call("gemm", args | {"allow_fp8": True}), call("gemm", args))


def test_a_config_that_would_round_is_refused_by_name():
    args = make_args("gemm", "cpu", 64, weight_format="fp8_block", allow_fp8=False)
    with pytest.raises(ValueError, match="allow_fp8 is False"):
        kernelpack.explain("gemm", gpu="h100", config=family_config("gemm", "wgmma"), **args)


def test_an_exported_program_keeps_the_option():
    args = make_args("gemm", "cpu", 4, weight_format="fp8_block")

    class Layer(torch.nn.Module):
        def forward(self, a):
            return kernelpack.gemm(a, args["b"], allow_fp8=False)

    graph = torch.export.export(Layer(), (args["a"],)).graph
    (node,) = graph.find_nodes(op="call_function", target=torch.ops.kernelpack.gemm.default)
    assert node.normalized_arguments(graph, normalize_to_only_use_kwargs=True).kwargs["allow_fp8"] is False


def test_a_value_that_is_no_boolean_is_refused():
    with pytest.raises(TypeError, match="allow_fp8"):
        call("gemm", make_args("gemm", "cpu", 4, allow_fp8="no"))
