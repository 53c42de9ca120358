"""A lowered node computes what the Python function does."""

import dataclasses
import math

import onnx
import onnxruntime
import pytest
import torch
from onnx import helper

import kernelpack
import kernelpack.onnx
from kernelpack._numerics import formats
from kernelpack.onnx._schema import DOMAIN, SCHEMAS
from tests.support.rewriting import (
    assert_agree,
    declare,
    op_types,
    parse,
    random_inputs,
    run_ours,
    run_standard,
)

DTYPES = [torch.float32, torch.float16, torch.bfloat16]
PLAIN_ACTIVATIONS = [None, "silu", "relu", "relu2", "gelu", "gelu_tanh"]
FORMATS = ["fp8_block", "fp8_channel", "fp8_tensor", "int4_g16", "int4_channel", "mxfp4", "nvfp4"]
EXPERTS, HIDDEN, INTERMEDIATE = 5, 136, 72


def check_node(op_type, inputs, expected, opset=20, **attributes):
    __tracebackhide__ = True
    expected = list(expected) if isinstance(expected, tuple) else [expected]
    names = (
        [name if name in inputs else "" for name in SCHEMAS[op_type].inputs] if op_type in SCHEMAS else inputs
    )
    outputs = [declare(f"out{index}", each, range(each.ndim)) for index, each in enumerate(expected)]
    attributes = {name: "none" if value is None else value for name, value in attributes.items()}
    node = helper.make_node(op_type, names, [each.name for each in outputs], domain=DOMAIN, **attributes)
    graph = helper.make_graph([node], "graph", [declare(*each) for each in inputs.items()], outputs)
    imports = [helper.make_opsetid("", opset), helper.make_opsetid(DOMAIN, 1)]
    model = helper.make_model(graph, opset_imports=imports, ir_version=10)
    onnx.checker.check_model(kernelpack.onnx.lower(model), full_check=True)
    assert_agree(found := run_ours(model, inputs), expected)
    return found


def weight(*shape, dtype=torch.float32):
    return (torch.randn(shape) * shape[-1] ** -0.5).to(dtype)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("leading", [(), (0,), (2, 3)])
@pytest.mark.parametrize("opset", [15, 20])
def test_row_ops(dtype, leading, opset):
    x, residual = (torch.randn(*leading, 48).to(dtype) for _ in range(2))
    scale, options = torch.randn(48), {"eps": 0.5, "weight_offset": 1.0}
    check_node("SiluAndMul", {"x": x}, kernelpack.silu_and_mul(x), opset)
    check_node("RMSNorm", {"x": x}, kernelpack.rms_norm(x, **options), opset, **options)
    expected = kernelpack.add_rms_norm(x, residual, scale, **options)
    check_node("AddRMSNorm", {"x": x, "residual": residual, "weight": scale}, expected, opset, **options)


def test_a_float16_norm_does_not_overflow():
    x = torch.ones(1, 1024, dtype=torch.float16)
    x[0, 0] = 10000
    check_node("RMSNorm", {"x": x}, kernelpack.rms_norm(x))


@pytest.mark.parametrize("scoring", ["softmax", "sigmoid"])
@pytest.mark.parametrize("has_bias", [False, True])
@pytest.mark.parametrize("leading", [(), (0,), (2, 9)])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"renormalize": False, "scale": 2.5},
        {"groups": 4, "top_groups": 2},
        {"groups": 16, "top_groups": 5},
    ],
)
def test_route(scoring, has_bias, leading, options):
    inputs = {"logits": torch.randn(*leading, 16).half()} | ({"bias": torch.randn(16)} if has_bias else {})
    options = {"top_k": 3, "scoring": scoring, **options}
    check_node("Route", inputs, kernelpack.route(**inputs, **options), **options)


@pytest.mark.parametrize("leading", [(5,), (2, 3)])
def test_route_with_padding(leading):
    padding = (torch.arange(math.prod(leading)) % 3).byte().view(*leading, 1)
    inputs = {"logits": torch.randn(*leading, 16), "padding": padding}
    check_node("Route", inputs, kernelpack.route(**inputs, top_k=3), top_k=3)


@pytest.mark.parametrize("scoring", ["softmax", "sigmoid"])
@pytest.mark.parametrize("groups", [{}, {"groups": 4, "top_groups": 2}])
def test_route_with_ties_and_logits_that_are_not_finite(scoring, groups):
    logits = torch.randint(0, 2, (8, 8)).float()
    logits[0], logits[1], logits[2], logits[3, :7], logits[4] = math.nan, math.inf, -math.inf, -math.inf, -30
    options = {"top_k": 3, "scoring": scoring, **groups}
    check_node("Route", {"logits": logits}, kernelpack.route(logits, **options), **options)


@pytest.mark.parametrize("tokens", [0, 1, 37])
def test_moe_align(tokens):
    ids = torch.randint(-1, 7, (tokens, 3), dtype=torch.int32)
    attributes = {"op": "moe_align", "options": '{"tile_m": 4, "num_experts": 6}'}
    attributes |= {"output_types": [onnx.TensorProto.INT32] * 3, "output_ranks": [1] * 3}
    check_node("Call", {"ids": ids}, kernelpack.moe_align(ids, 4, 6), **attributes)


@pytest.mark.parametrize("activation", PLAIN_ACTIVATIONS)
@pytest.mark.parametrize("dtype", DTYPES)
def test_gemm(activation, dtype):
    inputs = {
        "a": torch.randn(2, 3, 40),
        "b": weight(40, 24),
        "c": torch.randn(3, 1),
        "bias": torch.randn(24),
    }
    inputs = {name: each.to(dtype) for name, each in inputs.items()}
    options = {"alpha": 0.5, "beta": -2.0, "activation": activation}
    check_node("Gemm", inputs, kernelpack.gemm(**inputs, **options), **options)


def test_gemm_transposed_to_float32_without_reading_c():
    a, b, c = torch.randn(3, 40).half(), weight(24, 40).half(), torch.full((3, 24), math.nan).half()
    expected = kernelpack.gemm(a, b.T, c, beta=0.0, out_dtype=torch.float32)
    check_node("Gemm", {"a": a, "b": b, "c": c}, expected, beta=0.0, out_dtype="float32", transpose_b=1)


def quantized(plain, weight_format):
    """With zero points, if the format takes them."""
    rounded = kernelpack.quantize(plain, weight_format)
    if not weight_format.startswith("int4"):
        return rounded
    return dataclasses.replace(rounded, zero=torch.randint(6, 11, rounded.scale.shape, dtype=torch.uint8))


def parts(name, stored):
    suffixes = {
        "": stored.data,
        "_scale": stored.scale,
        "_zero": stored.zero,
        "_global_scale": stored.global_scale,
    }
    return {name + suffix: each for suffix, each in suffixes.items() if each is not None}


@pytest.mark.parametrize("transpose_b", [0, 1])
@pytest.mark.parametrize(
    ("weight_format", "scale_type"),
    [(name, each) for name in [*FORMATS, "int4_g512"] for each in formats.FORMATS[name].scale_types],
)
def test_quantized_gemm(weight_format, scale_type, transpose_b):
    a, b = torch.randn(3, 300).half(), kernelpack.quantize(weight(200, 300), weight_format)
    if b.scale.dtype != (dtype := getattr(torch, scale_type)):
        b = dataclasses.replace(b, scale=b.scale.to(torch.float8_e8m0fnu if dtype == torch.uint8 else dtype))
    inputs = {"a": a, **parts("b", b if transpose_b else b.T)}
    check_node("Gemm", inputs, kernelpack.gemm(a, b.T), weight_format=weight_format, transpose_b=transpose_b)


@pytest.mark.parametrize("transpose_b", [0, 1])
@pytest.mark.parametrize("depth", [1, 2, 31, 32, 33, 128, 191, 300])
def test_any_fp12_bytes_are_decoded_exactly_at_any_depth(depth, transpose_b):
    data = torch.randint(256, (64, math.ceil(1.5 * depth))).byte()
    b = kernelpack.QuantizedWeight(data, torch.randint(100, 150, (64, math.ceil(depth / 128))).byte(), "fp12")
    inputs = {"a": torch.eye(depth).bfloat16(), **parts("b", b if transpose_b else b.T)}
    expected = b.T.dequantize(torch.bfloat16)
    found = check_node("Gemm", inputs, expected, 15, weight_format="fp12", transpose_b=transpose_b)
    assert torch.equal(found[0], expected)


def test_a_signed_scale_and_the_order_of_nibbles():
    inputs = {
        "a": torch.eye(2).half(),
        "b": torch.tensor([[0xA3]]).byte(),
        "b_scale": torch.tensor([[-0.25]]),
    }
    check_node(
        "Gemm", inputs, torch.tensor([[1.25], [-0.5]]).half(), 15, weight_format="int4_g16", transpose_b=1
    )


def two_layers(experts, layout, dtype, weight_format=None, transposed=()):
    """The same weights as a function's arguments, and as a node's inputs and attributes."""

    def make(rows, columns):
        plain = weight(*experts, rows, columns, dtype=dtype)
        return quantized(plain, weight_format) if weight_format else plain

    def every_second_row(whole, start):
        if not weight_format:
            return whole[..., start::2, :]
        rows = (*(slice(None) for _ in experts), slice(start, None, 2))
        names = ["data"] if weight_format == "fp8_tensor" else ["data", "scale", "zero"]
        return dataclasses.replace(
            whole, **{name: each[rows] for name in names if (each := getattr(whole, name)) is not None}
        )

    rows = INTERMEDIATE * (1 if layout in ("plain", "pair") else 2)
    weights = {"w1": make(rows, HIDDEN), "w2": make(HIDDEN, INTERMEDIATE)}
    inputs = {"b1": torch.randn(*experts, rows).to(dtype), "b2": torch.randn(*experts, HIDDEN).to(dtype)}
    arguments = weights | inputs | {"gated": layout != "plain"}
    if layout == "pair":
        weights["w1_up"], inputs["b1_up"] = make(rows, HIDDEN), torch.randn_like(inputs["b1"])
        arguments |= {"w1": (weights["w1"], weights["w1_up"]), "b1": (inputs["b1"], inputs["b1_up"])}
    if layout == "interleaved":
        arguments["w1"] = tuple(every_second_row(weights["w1"], start) for start in (0, 1))
        arguments["b1"] = inputs["b1"][..., ::2], inputs["b1"][..., 1::2]
    for name, each in weights.items():
        stored = (each.T if weight_format else each.mT) if name[:2] in transposed else each
        inputs |= parts(name, stored) if weight_format else {name: stored}
    attributes = {"gated": layout != "plain", "interleaved": layout == "interleaved"}
    attributes |= {f"transpose_{name}": 1 for name in transposed} | {"weight_format": weight_format}
    return arguments, inputs, attributes


def check_mlp_and_moe(layout, dtype, activation="silu", leading=(2, 3), limit=None, **storage):
    x, residual = ((4 * torch.randn(*leading, HIDDEN)).to(dtype) for _ in range(2))
    arguments, inputs, attributes = two_layers((), layout, dtype, **storage)
    common = {"activation": activation} | ({"limit": limit} if limit else {})
    options = common | {"output_activation": "relu"}
    expected = kernelpack.mlp(x, residual=residual, **arguments, **options)
    check_node("MLP", {"x": x, "residual": residual, **inputs}, expected, **attributes, **options)

    arguments, inputs, attributes = two_layers((EXPERTS,), layout, dtype, **storage)
    topk_weights, ids = kernelpack.route(torch.randn(*leading, EXPERTS), 2)
    expected = kernelpack.moe(x, topk_weights=topk_weights, topk_ids=ids, **common, **arguments)
    inputs |= {"x": x, "topk_weights": topk_weights, "topk_ids": ids}
    check_node("MoE", inputs, expected, **common, **attributes)


@pytest.mark.parametrize("layout", ["plain", "stacked", "pair", "interleaved"])
@pytest.mark.parametrize("transposed", [(), ("w1",), ("w2",)])
@pytest.mark.parametrize("weight_format", [None, *FORMATS, "fp12"])
def test_weight_layouts_and_formats(layout, transposed, weight_format):
    if (layout, weight_format) != ("interleaved", "fp8_block"):
        dtype = torch.bfloat16 if weight_format == "fp12" else torch.float16
        check_mlp_and_moe(layout, dtype, weight_format=weight_format, transposed=transposed)
        return
    _, inputs, attributes = two_layers((), "stacked", torch.float16, weight_format, transposed)
    x = torch.randn(1, HIDDEN).half()
    with pytest.raises(ValueError, match=r"MLP node .* no fp8_block"):
        check_node("MLP", {"x": x, **inputs}, x, **attributes | {"interleaved": 1})


@pytest.mark.parametrize("activation", [*PLAIN_ACTIVATIONS, "swiglu_oai"])
def test_gated_activations(activation):
    check_mlp_and_moe("stacked", torch.float32, activation)


@pytest.mark.parametrize("activation", ["silu", "swiglu_oai"])
@pytest.mark.parametrize("limit", [0.5, 10.0])
def test_a_limit(activation, limit):
    check_mlp_and_moe("stacked", torch.float32, activation, limit=limit)


@pytest.mark.parametrize("leading", [(), (0,), (2, 0)])
def test_one_token_and_none(leading):
    if leading == (2, 0) and onnxruntime.__version__.startswith("1.30."):
        pytest.skip("this release's MatMulAddFusion breaks any product whose second size is fixed at 0")
    check_mlp_and_moe("stacked", torch.bfloat16, leading=leading)


@pytest.mark.parametrize("expert_map", [None, [-1, 3, 0, 9, 1]])
def test_bad_slots_add_nothing(expert_map):
    ids = torch.tensor([[1, -1], [-1, -7], [5, 2], [2, 2], [0, 3], [2**40, 4]])
    topk_weights = torch.rand(ids.shape).masked_fill((ids < 0) | (ids >= EXPERTS), math.nan)
    inputs = {"x": torch.randn(6, 16), "w1": weight(EXPERTS, 16, 16), "w2": weight(EXPERTS, 16, 8)}
    inputs |= {"topk_weights": topk_weights, "topk_ids": ids}
    inputs |= {} if expert_map is None else {"expert_map": torch.tensor(expert_map, dtype=torch.int32)}
    expected = kernelpack.moe(**inputs)
    assert expected.isfinite().all()
    check_node("MoE", inputs, expected)


def check_norm_model(model, eps=1e-6):
    inputs = random_inputs(model)
    before = model.SerializeToString()
    assert_agree(run_ours(model, inputs), [kernelpack.rms_norm(inputs["x"], eps=eps)])
    assert model.SerializeToString() == before


def test_nodes_in_a_subgraph_with_names_that_collide():
    check_norm_model(
        parse("""(float[t, 8] x, bool flag) => (float[t, 8] y) {
            "z/Mul" = Identity(x)
            y = If(flag) <
                then_branch = yes () => (float[t, 8] z) { z = ai.kernelpack.RMSNorm("z/Mul") },
                else_branch = no () => (float[t, 8] z) {
                    "z/Sqrt" = Neg(x)  z = ai.kernelpack.RMSNorm("z/Sqrt") }>
        }""")
    )


def test_nodes_in_a_function_take_the_callers_attributes():
    function = """<domain: "local", opset_import: ["": 20, "ai.kernelpack": 1]>
        Norm <tiny> (a) => (b) { b = ai.kernelpack.RMSNorm <eps: float = @tiny> (a) }"""
    text = "(float[t, 8] x) => (float[t, 8] y) { y = local.Norm <tiny = 0.5> (x) }"
    check_norm_model(parse(text, functions=function), eps=0.5)


def test_an_input_of_unknown_type_and_shape():
    check_norm_model(
        parse("""(float[t, 8] x) => (float[t, 8] y) <int32 zero = {0}, int64[1] first = {0}> {
            hidden = com.microsoft.ExpandDims(x, zero)  rows = Squeeze(hidden, first)
            y = ai.kernelpack.RMSNorm(rows)
        }""")
    )


@pytest.mark.parametrize("opset", [11, 14])
def test_an_old_opset_is_raised(opset):
    squeeze = "Squeeze <axes = [0]> (wide)" if opset < 13 else "Squeeze(wide)"
    model = parse(
        f"(float[1, 3, 8] wide) => (float[3, 8] y) {{ x = {squeeze}  y = ai.kernelpack.RMSNorm(x) }}", opset
    )
    inputs = random_inputs(model)
    assert_agree(run_ours(model, inputs), [kernelpack.rms_norm(inputs["wide"][0])])


def test_a_model_without_our_nodes_stays():
    model = parse("(float[3] x) => (float[3] y) { y = Relu(x) }", opset=11)
    lowered = kernelpack.onnx.lower(model)
    assert op_types(lowered) == ["Relu"] and lowered.opset_import[0].version == 11
    assert run_standard(lowered, {"x": torch.tensor([-1.0, 0, 1])})[0].tolist() == [0, 0, 1]


@pytest.mark.parametrize(
    ("node", "message"),
    [
        ("Softmax(x)", "no such node"),
        ("RMSNorm <epsilon = 1.0> (x)", "'epsilon' is unknown"),
        ("RMSNorm(x, w)", r"weight has shape \[4, 8\]"),
        ('MLP <activation = "swish"> (x, w, w)', "activation is 'swish'"),
        ("Gemm(x, w)", r"b has shape \[4, 8\]"),
    ],
)
def test_a_bad_node_is_named(node, message):
    model = parse(
        f"(float[t, 8] x, float[4, 8] w) => (float[t, 8] y) {{ [culprit] y = ai.kernelpack.{node} }}"
    )
    with pytest.raises(ValueError, match=f"node 'culprit': .*{message}"):
        kernelpack.onnx.lower(model)
