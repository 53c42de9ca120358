"""MatMulNBits and QMoE, against ONNX Runtime's CPU kernels on the plain build of the same weights."""

import ml_dtypes
import numpy as np
import onnx
import pytest
import torch
from onnx import numpy_helper

import kernelpack.onnx
from tests.support.rewriting import (
    assert_agree,
    check_fusion,
    op_types,
    parse,
    random_inputs,
    reasons,
    run_ours,
    run_standard,
)

RANDOM = np.random.default_rng(0)
E2M1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6])
OAI = "activation_alpha = 1.702, activation_beta = 1.0, swiglu_limit = 7.0"
SWIGLU = 'activation_type = "swiglu", swiglu_fusion = 1'
NORMALIZED = f"{SWIGLU}, normalize_routing_weights = 1"  # The CPU's QMoE normalizes even if told not to.


def packed(codes):
    codes = np.pad(codes, [(0, 0)] * (codes.ndim - 1) + [(0, codes.shape[-1] % 2)]).astype(np.uint8)
    return codes[..., 0::2] | codes[..., 1::2] << 4


def prepacked(rows, architecture=80):
    """By ONNX Runtime's own packer."""
    quantizer = pytest.importorskip("onnxruntime.quantization.cuda_quantizer")
    outputs, inputs = len(rows), rows[0].size * 2
    flat = quantizer._pack_weights_for_cuda_mixed_gemm(rows, outputs, inputs, 4, architecture)
    return flat.view(np.uint8).reshape(rows.shape)


def signed_scales(shape, inputs):
    magnitudes = RANDOM.uniform(0.5, 1.5, shape) / (5 * inputs**0.5)
    return (magnitudes * RANDOM.choice([-1, 1], shape)).astype(np.float16)


def build(signature, body, arrays):
    model = parse(f"{signature} {{ {body} }}".replace("T[", "float16["))
    used = {name for node in model.graph.node for name in node.input}
    model.graph.initializer.extend(
        numpy_helper.from_array(np.ascontiguousarray(arrays[name]), name) for name in arrays if name in used
    )
    return model


def stored(model):
    return {each.name: each.SerializeToString() for each in model.graph.initializer}


class Layer:
    """A MatMulNBits node, and its arrays."""

    def __init__(self, name="w", outputs=64, inputs=128, block=32):
        blocks = -(-inputs // block)
        self.name, self.sizes = name, f"K = {inputs}, N = {outputs}, block_size = {block}"
        zeros = RANDOM.integers(16, size=(outputs, blocks))
        self.arrays = {
            name: RANDOM.integers(256, size=(outputs, blocks, block // 2), dtype=np.uint8),
            f"{name}_scale": signed_scales((outputs, blocks), inputs),
            f"{name}_zero": packed(zeros),
            f"{name}_float_zero": zeros.astype(np.float16),
            f"{name}_groups": (np.arange(inputs) // block).astype(np.int32),
            f"{name}_bias": RANDOM.normal(size=outputs).astype(np.float16),
        }

    def __call__(self, x, *parts, attributes=""):
        inputs = [x, self.name, *(f"{self.name}_{part}" if part else '""' for part in ("scale", *parts))]
        return f"com.microsoft.MatMulNBits <{self.sizes} {attributes}> ({', '.join(inputs)})"


def linear(layer, *parts, attributes="", inputs=128, outputs=64, **arrays):
    signature = f"(T[b, s, {inputs}] x) => (T[b, s, {outputs}] y)"
    return build(signature, f"y = {layer('x', *parts, attributes=attributes)}", layer.arrays | arrays)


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


class Experts:
    """The codes and parts of four experts, from which QMoE and MoE nodes are built."""

    def __init__(self, hidden=128, intermediate=64, block=32, gated=True):
        self.hidden, self.block, self.arrays = hidden, block, {}
        shapes = {"1": (4, (1 + gated) * intermediate, hidden), "2": (4, hidden, intermediate)}
        self.codes = {layer: RANDOM.integers(16, size=shape) for layer, shape in shapes.items()}
        for layer, (_, outputs, inputs) in shapes.items():
            shape = (4, outputs, inputs // block) if block else (4, outputs)
            self.arrays |= {
                f"w{layer}": packed(self.codes[layer]),
                f"s{layer}": signed_scales(shape, inputs),
                f"z{layer}": packed(RANDOM.integers(16, size=shape)),
                f"b{layer}": RANDOM.normal(size=(4, outputs)).astype(np.float16),
            }

    def model(self, attributes, more="", node="QMoE", **arrays):
        inputs = "w1, s1, b1, w2, s2, b2" if node == "QMoE" else "w1, b1, w2, b2"
        if node == "QMoE" and self.block:
            attributes += f", block_size = {self.block}"
        # The factor takes some values past swiglu's limit.
        body = f"""x = Sum(small, small, small, small)
            y = com.microsoft.{node} <k = 2, {attributes}> (x, logits, {inputs} {more})"""
        signature = f"(T[t, {self.hidden}] small, T[t, 4] logits) => (T[t, {self.hidden}] y)"
        return build(signature, body, self.arrays | arrays)

    def prepacked(self):
        stacks = {name: np.stack([*map(prepacked, self.arrays[name])]) for name in ("w1", "w2")}
        return {name: each.reshape(4, 2 * each.shape[2], -1) for name, each in stacks.items()}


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
        (32, f"{OAI}, weights_prepacked = 0", ""),
        (32, "swiglu_limit = 2.0", ZERO_POINTS),
        (0, "activation_alpha = 1.702, activation_beta = 1.0", ""),
        (0, OAI, ZERO_POINTS),
    ],
    ids=["raw", "zero points and a limit", "channels without a limit", "channels with zero points"],
)
def test_int4_experts(block, attributes, more, device):
    model = Experts(block=block).model(f"{NORMALIZED}, {attributes}", more)
    assert_fuses_to(model, model, device)


@pytest.mark.parametrize("mark", ["", ", weights_prepacked = 1"])
def test_prepacked_experts_become_what_the_plain_ones_do(mark):
    experts = Experts()  # Its first matrices are square, so only the second show the layout.
    assert_fuses_to(experts.model(NORMALIZED + mark, **experts.prepacked()), experts.model(NORMALIZED))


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
