"""The nodes are derived from the registry, and stay what stored models take them for."""

import runpy

import pytest
import torch
from onnx import helper

from kernelpack._core.problem import Operand
from kernelpack._core.registry import OPS
from kernelpack.onnx._calls import read_node, write_node
from kernelpack.onnx._schema import DOMAIN, SCHEMAS, NodeSchema
from tests.support.ort import ROOT, node_model

_PRODUCT = {"weight_format": "none", "allow_tf32": 1, "allow_fp8": None, "batch_invariant": 0}
_TWO_LAYERS = {"activation": "silu", "gated": 1, "transpose_w1": 0, "transpose_w2": 0, "interleaved": 0}
_TWO_LAYERS |= _PRODUCT | {"limit": None}
_GEMM = {"alpha": 1.0, "beta": 1.0, "activation": "none", "out_dtype": "none", "transpose_b": 0}
_ROUTE = {"top_k": int, "scoring": "softmax", "renormalize": 1, "groups": 1, "top_groups": 1, "scale": 1.0}
_NORM = {"eps": 1e-6, "weight_offset": 0.0, "batch_invariant": 0}
_PARTS = (
    "w1_up b1_up w1_scale w1_up_scale w2_scale "
    "w1_zero w1_up_zero w2_zero w1_global_scale w1_up_global_scale w2_global_scale"
)

# Required inputs, optional inputs, outputs and attributes. Only optional inputs and attributes may be added.
VERSION_1 = {
    "MoE": ("x w1 w2 topk_weights topk_ids", f"b1 b2 expert_map {_PARTS}", "out", _TWO_LAYERS),
    "Route": ("logits", "bias padding", "weights ids", _ROUTE),
    "SiluAndMul": ("x", "", "out", {}),
    "MLP": ("x w1 w2", f"b1 b2 residual {_PARTS}", "out", _TWO_LAYERS | {"output_activation": "none"}),
    "Gemm": ("a b", "c bias b_scale b_zero b_global_scale", "out", _GEMM | _PRODUCT),
    "RMSNorm": ("x", "weight", "out", _NORM),
    "AddRMSNorm": ("x residual", "weight", "out sum", _NORM),
}
# How compiled models find the plans of nodes whose attributes are at their defaults.
SIGNATURES = {
    "MoE": 'moe {"activation": "silu", "gated": true, "weight_format": null, "allow_tf32": true}',
    "Route": 'route {"top_k": 2, "scoring": "softmax", "renormalize": true, "groups": 1, "top_groups": 1}',
    "SiluAndMul": "silu_and_mul {}",
    "MLP": 'mlp {"activation": "silu", "gated": true, "output_activation": null, "weight_format": null, '
    '"allow_tf32": true}',
    "Gemm": 'gemm {"activation": null, "out_dtype": null, "weight_format": null, "allow_tf32": true}',
    "RMSNorm": "rms_norm {}",
    "AddRMSNorm": "add_rms_norm {}",
}


def default_node(op_type, **attributes):
    inputs = dict.fromkeys(SCHEMAS[op_type].required, torch.ones(1, 8))
    return node_model(op_type, inputs, top_k=2 if op_type == "Route" else None, **attributes).graph.node[0]


@pytest.mark.parametrize("op_type", SCHEMAS)
def test_a_node_is_as_version_1_has_it(op_type):
    schema, (required, optional, outputs, attributes) = SCHEMAS[op_type], VERSION_1[op_type]
    assert schema.required == tuple(required.split())
    assert schema.inputs == tuple(f"{required} {optional}".split())
    assert schema.outputs == tuple(outputs.split())
    assert {name: repr(each) for name, each in schema.attributes.items()} == {
        name: repr(each) for name, each in attributes.items()
    }
    assert read_node(default_node(op_type)).signature == SIGNATURES[op_type]


def test_the_librarys_table_is_up_to_date():
    script = runpy.run_path(str(ROOT / "scripts/generate_nodes.py"))
    assert script["TARGET"].read_text() == script["source"](), "run scripts/generate_nodes.py"


@pytest.fixture
def grown(monkeypatch):
    """Gemm with one more input and one more option."""
    before = type(OPS["gemm"])

    class Grown(before):
        class Options(before.Options):
            rounds: int = 1

        inputs = (*before.inputs, Operand("mask", optional=True))
        added = (*before.added, "mask", "rounds")

    monkeypatch.setitem(OPS, "gemm", Grown())
    monkeypatch.setitem(SCHEMAS, "Gemm", NodeSchema("gemm", SCHEMAS["Gemm"].results))
    return OPS["gemm"]


def test_what_an_op_gains_changes_no_signature_until_it_is_used(grown):
    assert SCHEMAS["Gemm"].inputs[-1] == "mask"
    for attributes in ({}, {"rounds": 1}):
        assert read_node(default_node("Gemm", **attributes)).signature == SIGNATURES["Gemm"]
    assert read_node(default_node("Gemm", rounds=2)).signature == SIGNATURES["Gemm"][:-1] + ', "rounds": 2}'


@pytest.mark.parametrize("is_general", [False, True])
def test_a_later_option_is_written_only_when_it_is_used(grown, is_general, monkeypatch):
    if is_general:
        monkeypatch.delitem(SCHEMAS, "Gemm")
    for rounds in (1, 2):
        op_type, attributes = write_node(grown, {"rounds": rounds}, {}, [("float32", 2)])
        assert ("rounds" in str(attributes)) == (rounds == 2)
        call = read_node(helper.make_node(op_type, ["a", "b"], ["y"], domain=DOMAIN, **attributes))
        assert grown.parse_options(call.options).rounds == rounds
