"""Layers of published models give the model's own output on a real prompt."""

import pytest
import torch
from torch.utils._pytree import tree_map_only

import kernelpack
from tests.support.accuracy import assert_accurate, relative_error
from tests.support.products import call, some_tokens
from tests.support.real_layers import real_layer
from tests.support.references import Reference

pytestmark = pytest.mark.real_model


def recorded(model, op, device):
    return tree_map_only(torch.Tensor, lambda tensor: tensor.to(device), real_layer(model)[op])


def assert_matches_the_model(result, model_output, exact):
    """The model's own rounding errors are the measure."""
    assert relative_error(model_output, exact) < 0.01, "the reference is not what the model computes"
    assert_accurate(result, exact, model_output)
    assert relative_error(result, model_output.double()) < 0.01


def check_prefill_and_decode(op, args, model_output):
    exact = getattr(Reference(torch.float64), op)(**args)
    assert_matches_the_model(call(op, args), model_output, exact)
    one_by_one = [call(op, some_tokens(args, slice(token, token + 1))) for token in range(len(exact))]
    assert_matches_the_model(torch.cat(one_by_one), model_output, exact)


@pytest.mark.parametrize(("model", "op"), [("granite", "moe"), ("smollm2", "mlp")])
def test_prefill_and_decode(device, model, op):
    check_prefill_and_decode(op, *recorded(model, op, device))


def test_smollm2_in_int4(cuda):
    x, weights, model_output = recorded("smollm2_int4", "mlp", cuda)
    gate, up, down = (kernelpack.QuantizedWeight(*parts, "int4_g32") for parts in weights)
    check_prefill_and_decode("mlp", dict(x=x, w1=(gate, up), w2=down), model_output)


def test_smollm2_norm(device):
    args, model_output = recorded("smollm2", "rms_norm", device)
    x = args["x"].double()
    exact = x * (x.square().mean(-1, keepdim=True) + args["eps"]).rsqrt() * args["weight"]
    assert_matches_the_model(kernelpack.rms_norm(**args), model_output, exact)
