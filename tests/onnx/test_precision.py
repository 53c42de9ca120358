"""What a node's weights and attributes say about precision holds in every way of running it."""

import contextlib

import onnx
import pytest
import torch

import kernelpack
import kernelpack.onnx
from kernelpack.onnx._schema import DOMAIN, ONNX_TYPES
from tests.support import ort
from tests.support.accuracy import relative_error
from tests.support.rewriting import op_types, run_ours

TOKENS = 256  # Enough for the kernel that multiplies in FP8.


def fp8_gemm(device="cpu", **attributes):
    case = ort.CASES["gemm-fp8"]
    inputs = case.inputs(leading=(TOKENS,), device=device)
    return ort.with_fixed_sizes(
        ort.node_model("Gemm", inputs, **case.attributes, **attributes), inputs
    ), inputs


def exact(inputs):
    weight = kernelpack.QuantizedWeight(inputs["b"], inputs["b_scale"], "fp8_block")
    return inputs["a"].double() @ weight.dequantize(torch.float32).double().T


def test_allow_fp8_selects_among_stored_plans():
    launched = {}
    with ort.stand_in_driver() as driver:
        for allow_fp8 in (None, 0, 1):
            model, inputs = fp8_gemm(allow_fp8=allow_fp8)
            compiled = kernelpack.onnx.compile(model, "h100")
            (signature,) = {key for key, _ in ort.stored_plans(compiled)[1]}
            assert (b"allow_fp8" in signature) == (allow_fp8 is not None)
            driver.launches.clear()
            with ort.without_python():
                ort.run(ort.start(compiled), inputs)
            launched[allow_fp8] = [each.name for each in driver.launches]
    assert launched[None] == launched[1] != launched[0]
    assert any("quantize" in name for name in launched[1])
    assert not any("quantize" in name for name in launched[0])


def test_without_allow_fp8_the_activations_keep_16_bits(device):
    model, inputs = fp8_gemm(allow_fp8=0)
    model.graph.output[0].type.tensor_type.elem_type = ONNX_TYPES["float16"]
    assert relative_error(run_ours(model, inputs, device)[0], exact(inputs)) < 2e-3


@pytest.mark.parametrize(
    ("first", "second", "merged"), [(1, 1, 1), (1, None, 0), (0, 1, 0), (None, None, None)]
)
def test_an_mlp_allows_fp8_only_if_all_of_its_products_did(first, second, merged):
    nodes = [
        onnx.helper.make_node("Gemm", ["x", "w"], ["h"], domain=DOMAIN, activation="relu", allow_fp8=first),
        onnx.helper.make_node("Gemm", ["h", "w"], ["y"], domain=DOMAIN, allow_fp8=second),
    ]
    inputs = {"x": torch.ones(3, 64).half(), "w": torch.ones(64, 64).half()}
    fused = kernelpack.onnx.fuse(ort.make_model(nodes, inputs, ["y"])).model
    assert op_types(fused) == ["kp.MLP"]
    assert {each.name: each.i for each in fused.graph.node[0].attribute}.get("allow_fp8") == merged


def with_zero_points(case, name, last, is_general=False):
    """All inputs but the first are constants, and the last zero point of `name` is `last`."""
    inputs = ort.CASES[case].inputs(leading=(3,))
    inputs[name].view(-1)[-1] = last
    model = ort.with_fixed_sizes(ort.CASES[case].model(inputs), inputs)
    model.graph.initializer.extend(ort.initializer(*each) for each in list(inputs.items())[1:])
    del model.graph.input[1:]
    if is_general:
        general = {"op": "gemm", "options": '{"weight_format": "int4_g32"}', "scalars": [1.0, 1.0]}
        general |= {"output_types": [ONNX_TYPES["float16"]], "output_ranks": [2]}
        node = model.graph.node[0]
        node.CopyFrom(
            onnx.helper.make_node("Call", node.input, node.output, "layer", domain=DOMAIN, **general)
        )
    return model


ZERO_POINTS = [
    ("gemm-int4", "b_zero"),
    ("mlp-int4-transposed", "w1_up_zero"),
    ("mlp-int4-transposed", "w2_zero"),
]


@pytest.mark.parametrize(
    ("case", "name", "is_general"), [*((*each, False) for each in ZERO_POINTS), ("gemm-int4", "b_zero", True)]
)
def test_the_library_refuses_packed_zero_points_as_it_loads_a_model(case, name, is_general, device):
    with ort.stand_in_driver() if device == "cpu" else contextlib.nullcontext(), ort.without_python():
        ort.start(with_zero_points(case, name, 15, is_general), device)
        with pytest.raises(Exception, match=f"node 'layer': {name} holds 136; it must be unpacked"):
            ort.start(with_zero_points(case, name, 0x88, is_general), device)


@pytest.mark.parametrize(("case", "name"), ZERO_POINTS)
@pytest.mark.parametrize("is_external", [False, True])
def test_lower_and_compile_refuse_packed_zero_points(case, name, is_external, tmp_path, monkeypatch):
    monkeypatch.setattr("kernelpack.onnx._files._SMALL_BYTES", 0)
    path = tmp_path / "model.onnx"
    onnx.save(with_zero_points(case, name, 16), path, save_as_external_data=is_external, size_threshold=0)
    for rewrite in (kernelpack.onnx.lower, lambda model: kernelpack.onnx.compile(model, "h100")):
        with pytest.raises(ValueError, match=f"node 'layer': {name} holds 16; it must be unpacked"):
            rewrite(path)
