"""MatMulNBits and QMoE, against ONNX Runtime's CPU kernels on the plain build of the same weights."""

import ml_dtypes
import numpy as np
import onnx
import pytest
import torch
from onnx import numpy_helper

import kernelpack.onnx
from kernelpack.onnx._fuse import fused_for_writing
from kernelpack.onnx._fuse.store import Origin
from tests.support.four_bit_nodes import (
    NORMALIZED,
    OAI,
    RANDOM,
    SWIGLU,
    Experts,
    Layer,
    build,
    linear,
    packed,
    prepacked,
)
from tests.support.rewriting import (
    assert_agree,
    check_fusion,
    op_types,
    random_inputs,
    reasons,
    run_ours,
    run_standard,
)

E2M1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6])


def stored(model):
    return {each.name: each.SerializeToString() for each in model.graph.initializer}


@pytest.mark.parametrize(
    "parts", [(), ("zero",), ("float_zero",), ("", "groups"), ("zero", "", "bias")], ids=str
)
def test_matmul_nbits(parts, device):
    result = check_fusion(linear(Layer(inputs=96), *parts, inputs=96), ["kp.Gemm"], device)
    assert result.report.weight_share == 1 and result.report.left == ()


@pytest.mark.parametrize(("inputs", "block"), [(80, 32), (130, 16), (48, 128), (1024, 512), (600, 512)])
def test_ragged_and_long_blocks(inputs, block, device):
    layer = Layer(inputs=inputs, block=block)
    model = linear(layer, "zero", inputs=inputs)
    fused, x = kernelpack.onnx.fuse(model).model, random_inputs(model)
    assert op_types(fused) == ["kp.Gemm"]
    codes = np.stack([layer.arrays["w"] & 15, layer.arrays["w"] >> 4], -1).reshape(64, -1, block)
    weight = (codes - layer.arrays["w_float_zero"][..., None].astype(float)) * layer.arrays["w_scale"][
        ..., None
    ]
    expected = (x["x"].double() @ torch.from_numpy(weight.reshape(64, -1)[:, :inputs].T)).half()
    assert_agree(run_ours(fused, x, device), [expected], device)
    if block <= 256:  # The CPU kernel takes no longer ones.
        assert_agree(run_standard(model, x), [expected])


def test_flat_scales_and_zero_points():
    layer = Layer(inputs=96)
    flat = {name: layer.arrays[name].ravel() for name in ("w_scale", "w_zero")}
    check_fusion(linear(layer, "zero", inputs=96, **flat), ["kp.Gemm"])


@pytest.mark.parametrize(("setting", "architecture"), [(1, 80), (2, 90)])
def test_prepacked_matmul_nbits_becomes_what_the_plain_one_does(setting, architecture):
    layer = Layer(block=64)
    model = linear(
        layer, attributes=f", weight_prepacked = {setting}", w=prepacked(layer.arrays["w"], architecture)
    )
    x = random_inputs(model)
    assert_agree(run_ours(kernelpack.onnx.fuse(model).model, x), run_standard(linear(layer), x))


def mlp(gate, up, down, *parts, up_parts=None):
    body = f"""gate = {gate("x", *parts)}  up = {up("x", *(parts if up_parts is None else up_parts))}
        s = Sigmoid(gate)  a = Mul(gate, s)  h = Mul(a, up)  p = {down("h", *parts)}  y = Add(p, x)"""
    return build("(T[b, s, 128] x) => (T[b, s, 128] y)", body, gate.arrays | up.arrays | down.arrays)


@pytest.mark.parametrize("parts", [(), ("zero", "", "bias")], ids=str)
def test_an_mlp(parts, device):
    check_fusion(mlp(Layer("g"), Layer("u"), Layer("d", 128, 64), *parts), ["kp.MLP"], device)


def test_gate_and_up_as_halves_and_an_epilogue():
    both, down, last = Layer("g", 128), Layer("d", 128, 64), Layer("w")
    body = f"""p = {both("x", "zero")}  gate, up = Split <axis = -1, num_outputs = 2> (p)
        a = Gelu(gate)  h = Mul(a, up)  m = {down("h")}  q = {last("m")}  r = Add(q, w_bias)  y = Relu(r)"""
    model = build("(T[t, 128] x) => (T[t, 64] y)", body, both.arrays | down.arrays | last.arrays)
    check_fusion(model, ["kp.MLP", "kp.Gemm"])


@pytest.mark.parametrize(
    ("block", "up_parts", "reason"), [(64, (), "different formats"), (32, ("zero",), "both or neither")]
)
def test_an_mlp_of_unlike_weights_stays_three_products(block, up_parts, reason):
    model = mlp(Layer("g"), Layer("u"), Layer("d", 128, 64, block), up_parts=up_parts)
    result = check_fusion(model, ["kp.Gemm", "kp.Gemm", "Mul", "kp.Gemm"])
    assert reason in reasons(result) and result.report.weight_share == 1


def tied(layer, attributes="", **arrays):
    body = f"""table = Reshape(w, shape)
        e = com.microsoft.GatherBlockQuantized <block_size = 32> (table, ids, w_scale)
        sum = Add(e, x)  y = {layer("sum", attributes=attributes)}"""
    constants = {"shape": np.array([64, 64]), "ids": np.array([5, 0, 63])}
    return build("(T[3, 128] x) => (T[3, 64] y, T[3, 128] e)", body, layer.arrays | constants | arrays)


def test_a_tied_head_is_stored_once():
    result = check_fusion(tied(Layer()), ["GatherBlockQuantized", "Add", "kp.Gemm"])
    assert stored(result.model).keys() == {"w/reshaped", "w_scale", "ids"}


def test_unpacking_leaves_the_bytes_that_another_node_reads():
    layer = Layer()
    data = prepacked(layer.arrays["w"])
    fused = kernelpack.onnx.fuse(tied(layer, ", weight_prepacked = 1", w=data)).model
    x = random_inputs(fused)
    y, embedded = run_ours(fused, x)
    assert torch.equal(embedded, run_standard(tied(layer, w=data), x)[1])
    assert_agree([y[None]], run_standard(linear(layer), {"x": (embedded + x["x"])[None]}))


def test_weights_in_a_file_are_read_only_to_rearrange_them(tmp_path):
    model, path = linear(Layer(outputs=1024), "zero", outputs=1024), tmp_path / "model.onnx"
    x = random_inputs(model)
    expected = run_standard(model, x)
    onnx.save(model, path, save_as_external_data=True)
    fused = kernelpack.onnx.fuse(path).model
    assert {each.name for each in fused.graph.initializer if each.raw_data} == {"w_zero/unpacked"}
    kernelpack.onnx.save(fused, tmp_path / "fused.onnx")
    assert_agree(run_ours(onnx.load(tmp_path / "fused.onnx"), x), expected)
    assert "model's path" in reasons(kernelpack.onnx.fuse(onnx.load(path, load_external_data=False)))


@pytest.mark.parametrize(
    ("parts", "options", "reason"),
    [
        ((), {"attributes": ", bits = 8"}, "8 bits; quantize them to 4"),
        ((), {"attributes": ", weight_prepacked = 3"}, "weight_prepacked=3"),
        ((), {"attributes": ", weight_prepacked = 1"}, "no whole number of that layout's tiles"),
        ((), {"attributes": ", later = 1"}, "it sets later"),
        ((), {"w": np.zeros((0, 3, 16), np.uint8)}, "not the uint8 tensor"),
        ((), {"w_scale": np.ones((64, 2), np.float16)}, "[64, 3] is needed"),
        (("zero",), {"w_zero": np.ones((64, 3), np.uint8)}, "does not fit its scales"),
        (("float_zero",), {"w_float_zero": np.full((64, 3), 7.5, np.float16)}, "whole numbers"),
        (("", "groups"), {"w_groups": np.arange(96, dtype=np.int32) % 3}, "desc_act"),
    ],
)
def test_matmul_nbits_that_stays(parts, options, reason):
    model = linear(Layer(inputs=96), *parts, inputs=96, **options)
    result = kernelpack.onnx.fuse(model)
    assert reason in reasons(result) and op_types(result.model) == ["MatMulNBits"]
    assert stored(result.model) == stored(model) and result.report.weight_share == 0


def test_float32_activations_and_weights_that_a_run_may_replace_stay():
    model = linear(Layer())
    model.graph.input.append(onnx.helper.make_tensor_value_info("w", onnx.TensorProto.UINT8, [64, 4, 16]))
    assert "is an input of the graph" in reasons(kernelpack.onnx.fuse(model))
    model.graph.input[0].type.tensor_type.elem_type = onnx.TensorProto.FLOAT
    assert "build the model for CUDA" in reasons(kernelpack.onnx.fuse(model))


ROUTED = ["Sum", "kp.Route", "kp.MoE"]
ZERO_POINTS, GLOBAL_SCALES = ', "", "", "", z1, z2', ', ""' * 7 + ", g1, g2"


def assert_fuses_to(model, plain, device="cpu"):
    result, given = kernelpack.onnx.fuse(model), random_inputs(model, 5)
    assert op_types(result.model) == ROUTED and result.report.weight_share == 1, str(result.report)
    is_wide = plain.graph.input[0].type.tensor_type.elem_type == onnx.TensorProto.FLOAT
    (expected,) = run_standard(plain, {name: x.float() if is_wide else x for name, x in given.items()})
    assert_agree(run_ours(result.model, given, device), [expected.half()], device)


@pytest.mark.parametrize(
    ("block", "attributes", "more"),
    [
        (32, OAI, ""),
        (32, "swiglu_limit = 2.0", ZERO_POINTS),
        (0, "activation_alpha = 1.702, activation_beta = 1.0", ""),
        (0, OAI, ZERO_POINTS),
    ],
    ids=["raw", "zero points and a limit", "channels without a limit", "channels with zero points"],
)
def test_int4_experts(block, attributes, more, device):
    model = Experts(block=block).model(f"{NORMALIZED}, {attributes}, weights_prepacked = 0", more)
    assert_fuses_to(model, model, device)


@pytest.mark.parametrize("mark", ["", ", weights_prepacked = 1"])
def test_prepacked_experts_become_what_the_plain_ones_do(mark):
    experts = Experts()  # Its first matrices are square, so only the second show the layout.
    assert_fuses_to(experts.model(NORMALIZED + mark, **experts.prepacked()), experts.model(NORMALIZED))


def test_experts_too_small_for_the_prepacked_layout_are_plain():
    model = Experts(128, 32).model(NORMALIZED)
    assert_fuses_to(model, model)


def test_swiglu_that_names_no_layout_has_alternating_rows():
    experts, marks = Experts(), "normalize_routing_weights = 1, weights_prepacked = 0"
    assert_fuses_to(experts.model(f'activation_type = "swiglu", {marks}'), experts.model(NORMALIZED))


@pytest.mark.parametrize("is_prepacked", [False, True])
def test_experts_that_each_provider_reads_in_its_own_way_stay(is_prepacked):
    experts = Experts(256, 64)
    result = kernelpack.onnx.fuse(
        experts.model(SWIGLU, **experts.prepacked(in_rows=True) if is_prepacked else {})
    )
    assert op_types(result.model) == ["Sum", "QMoE"] and result.report.weight_share == 0
    assert "as prepacked on CUDA and as plain on the CPU" in reasons(result)


def in_float32(model):
    """The CPU's float16 MoE is wrong in ONNX Runtime 1.30."""
    for tensor in model.graph.initializer:
        tensor.CopyFrom(
            numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float32), tensor.name)
        )
    for value in (*model.graph.input, *model.graph.output):
        value.type.tensor_type.elem_type = onnx.TensorProto.FLOAT
    return model


def fp4_models(kind, mark="", global_scale=None):
    """QMoE with e2m1 codes, and MoE with the same weights."""
    experts, arrays, plain = Experts(block=32 if kind == "fp4" else 16), {}, {}
    for layer, codes in experts.codes.items():
        scales = 2.0 ** RANDOM.integers(-7, -4, experts.arrays[f"s{layer}"].shape)
        factors = np.ones(4) if kind == "fp4" else 2.0 ** RANDOM.integers(-8, -5, 4)
        scales = scales if kind == "fp4" else scales * 96
        columns = packed(codes.swapaxes(1, 2))
        arrays |= {
            f"w{layer}": packed(codes).reshape(columns.shape) if "1" in mark else columns,
            f"s{layer}": scales.astype(
                ml_dtypes.float8_e8m0fnu if kind == "fp4" else ml_dtypes.float8_e4m3fn
            ),
            f"g{layer}": np.float32(factors * (global_scale or 1)),
        }
        weights = E2M1[codes] * scales.repeat(experts.block, -1) * factors[:, None, None]
        plain[f"w{layer}"] = weights.astype(np.float16)
    quantized = experts.model(f'{SWIGLU}, {OAI}, quant_type = "{kind}" {mark}', GLOBAL_SCALES, **arrays)
    return quantized, in_float32(experts.model(f"{SWIGLU}, {OAI}", node="MoE", **plain))


@pytest.mark.parametrize(("kind", "mark"), [("fp4", ""), ("nvfp4", ""), ("nvfp4", ", weights_prepacked = 1")])
def test_fp4_experts(kind, mark, device):
    assert_fuses_to(*fp4_models(kind, mark), device)


@pytest.mark.gpu
@pytest.mark.parametrize("is_prepacked", [False, True])
def test_int4_experts_against_the_cuda_kernel(is_prepacked):
    experts = Experts(256, 128)
    mark, arrays = ("", experts.prepacked()) if is_prepacked else (", weights_prepacked = 0", {})
    model = experts.model(f"{SWIGLU}, {OAI} {mark}", **arrays)
    fused, given = kernelpack.onnx.fuse(model).model, random_inputs(model, 5)
    assert_agree(run_ours(fused, given, "cuda"), run_standard(model, given, "cuda"), "cuda", roundings=8)


@pytest.mark.gpu
@pytest.mark.parametrize("block", [0, 32])
def test_experts_of_older_builders_against_the_cuda_kernel(block, tmp_path):
    """They name neither the packing nor the order of gate and up, and declare the shape of plain weights."""
    experts = Experts(256, 128, block)
    model = experts.model(f'activation_type = "swiglu", {OAI}', **experts.prepacked(in_rows=True))
    given = random_inputs(model, 5)
    with fused_for_writing(model, tmp_path, origin=Origin(is_for_cuda=True)) as result:
        assert op_types(result.model) == ROUTED
        ours = run_ours(result.model, given, "cuda")
    assert_agree(ours, run_standard(model, given, "cuda"), "cuda", roundings=8)


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        (lambda: Experts(64, 64, gated=False).model('activation_type = "relu"'), "set weights_prepacked"),
        (lambda: (e := Experts()).model(f"{SWIGLU}, weights_prepacked = 0", **e.prepacked()), "not those of"),
        (lambda: Experts(128, 32).model(f"{SWIGLU}, weights_prepacked = 1"), "that layout's tiles"),
        (lambda: Experts().model(f"{SWIGLU}, expert_weight_bits = 8"), "8 bits"),
        (lambda: Experts().model(f"{SWIGLU}, fc2_expert_weight_bits = 2"), "2 bits"),
        (lambda: Experts().model(f'{SWIGLU}, quant_type = "wfp4afp8"'), "quant_type is wfp4afp8"),
        (
            lambda: Experts().model(f"{SWIGLU}, swiglu_limit_after_activation = 1"),
            "it sets swiglu_limit_after",
        ),
        (lambda: Experts().model(SWIGLU, ', ""' * 6 + ", logits"), "router_weights"),
        (lambda: Experts().model(SWIGLU, s2=np.ones((4, 96, 2), np.float16)), "do not fit each other"),
        (lambda: fp4_models("fp4", global_scale=3)[0], "global scales other than 1"),
    ],
)
def test_experts_that_stay(model, reason):
    result = kernelpack.onnx.fuse(original := model())
    assert reason in reasons(result) and op_types(result.model) == ["Sum", "QMoE"]
    assert stored(result.model) == stored(original)
