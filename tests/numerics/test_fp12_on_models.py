"""fp12 changes a model far less than bfloat16 arithmetic does. scripts/check_fp12.py measures that."""

import copy

import pytest
import torch

import kernelpack
from scripts import check_fp12
from tests.support.accuracy import relative_error
from tests.support.real_layers import real_layer
from tests.support.references import Reference
from tests.support.tiny_models import tiny_model, token_ids


def test_the_script_counts_the_weights_that_change_and_measures_their_effect():
    model = tiny_model("qwen3_moe", num_hidden_layers=1).bfloat16()
    before = copy.deepcopy(model.state_dict())
    rounding, changes = check_fp12.measure(model, [token_ids("cpu", 1, 3)], tokens=4)
    changed = {name: int((each != before[name]).sum()) for name, each in model.state_dict().items()}
    assert changed["model.embed_tokens.weight"] == 0
    assert 0 < rounding.rounded == sum(changed.values()) < rounding.weights / 2000
    assert 0 < rounding.worst_row_error < 2**-22 * 128**0.5
    alone, _, arithmetic = (each.logit_error for each in changes.values())
    assert 0 < alone < arithmetic / 100


@pytest.mark.real_model
@pytest.mark.parametrize(("model", "op"), [("granite", "moe"), ("smollm2", "mlp")])
def test_a_real_layer_barely_changes(model, op):
    args, model_output = real_layer(model)[op]
    original = {"w1": torch.cat(args["w1"]) if op == "mlp" else args["w1"], "w2": args["w2"]}
    stored = {name: kernelpack.quantize(each, "fp12").dequantize() for name, each in original.items()}
    for name, each in original.items():
        assert 0 < (stored[name] != each).count_nonzero() < each.numel() / 2000
    exact, found = (getattr(Reference(torch.float64), op)(**args | each) for each in (original, stored))
    assert relative_error(found, exact) < relative_error(model_output, exact) / 1000
