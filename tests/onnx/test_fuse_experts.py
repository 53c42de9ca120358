"""com.microsoft.MoE, against what ONNX Runtime's own kernels compute."""

import warnings

import pytest

import kernelpack.onnx
from tests.support.accuracy import relative_error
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

ROUTED = ["kp.Route", "kp.MoE"]
OAI = "activation_alpha = 1.702, activation_beta = 1.0, swiglu_limit = 7.0"
FC3 = 'x, logits, w1, "", w2, b2, w3'


def model(attributes, inputs="x, logits, w1, b1, w2, b2", dtype="float", leading="t", tokens="t", k=2):
    rows = 64 if "glu" in attributes and "w3" not in inputs else 32
    # The factor takes some values past swiglu's limit.
    text = f"""(T[{leading}, 128] small, T[{tokens}, 8] logits, T[8, {rows}, 128] w1, T[8, {rows}] b1,
        T[8, 128, 32] w2, T[8, 128] b2, T[8, 32, 128] w3) => (T[{leading}, 128] y) {{
        x = Sum(small, small, small, small)  y = com.microsoft.MoE <k = {k}, {attributes}> ({inputs}) }}"""
    return parse(text.replace("T[", f"{dtype}["))


@pytest.mark.parametrize(
    "attributes",
    [
        "normalize_routing_weights = 0",
        "normalize_routing_weights = 1, use_sparse_mixer = 0",
        *(f'activation_type = "{name}"' for name in ("identity", "relu", "silu", "gelu")),
        'activation_type = "swiglu", swiglu_fusion = 1',
        f'activation_type = "swiglu", swiglu_fusion = 1, {OAI}',
        f'activation_type = "swiglu", swiglu_fusion = 1, {OAI.replace("7.0", "3.0")}',
        'activation_type = "swiglu", swiglu_fusion = 1, swiglu_limit = 2.0',
    ],
)
def test_against_the_cpu_kernel(attributes):
    check_fusion(model(attributes), ["Sum", *ROUTED])


def test_swiglu_that_names_no_layout_has_alternating_rows():
    stated = model('activation_type = "swiglu", swiglu_fusion = 1')
    fused, given = kernelpack.onnx.fuse(model('activation_type = "swiglu"')).model, random_inputs(stated)
    assert op_types(fused) == ["Sum", *ROUTED]
    assert_agree(run_ours(fused, given), run_standard(stated, given))


def test_three_dimensions(device):
    original = model('activation_type = "silu"', leading="2, s", tokens="6")
    check_fusion(original, ["Sum", "kp.Route", "Flatten", "kp.MoE", "Shape", "Reshape"], device)


@pytest.mark.gpu
def test_interleaved_rows_against_the_cuda_kernel():
    original = model(f'activation_type = "swiglu", swiglu_fusion = 1, {OAI}', dtype="float16")
    check_fusion(original, ["Sum", *ROUTED], "cuda", "cuda")


# The CPU kernel has none of these.
NOT_INTERLEAVED = {
    "stacked": ('activation_type = "swiglu", swiglu_fusion = 2, normalize_routing_weights = 1', {}),
    "fc3": ('activation_type = "silu"', {"inputs": FC3}),
    "swiglu with fc3": ('activation_type = "swiglu"', {"inputs": FC3}),
}


def by_the_schema(given, attributes, has_fc3, activation="silu", gated=True):
    w1, b1 = ((given["w1"], given["w3"]), None) if has_fc3 else (given["w1"], given["b1"])
    routing = kernelpack.route(given["logits"], 2, renormalize="normalize" in attributes)
    options = {"activation": activation, "gated": gated, "b1": b1, "b2": given["b2"]}
    return [kernelpack.moe(4 * given["small"], w1, given["w2"], *routing, **options)]


@pytest.mark.parametrize(
    ("attributes", "options", "activation", "gated"),
    [
        *((*each, "silu", True) for each in NOT_INTERLEAVED.values()),
        ('activation_type = "geglu", swiglu_fusion = 2', {}, "gelu_tanh", True),
        ('activation_type = "relu2"', {}, "relu2", False),
    ],
)
def test_forms_without_a_cpu_kernel_follow_the_schema(attributes, options, activation, gated):
    original = model(attributes, **options)
    given = random_inputs(original)
    expected = by_the_schema(given, attributes, bool(options), activation, gated)
    assert_agree(run_ours(kernelpack.onnx.fuse(original).model, given), expected)


@pytest.mark.gpu
@pytest.mark.parametrize("layout", NOT_INTERLEAVED)
def test_other_layouts_against_the_schema_and_the_cuda_kernel(layout):
    """ONNX Runtime picks one of two kernels by timing them, and its Hopper one takes up for gate."""
    attributes, options = NOT_INTERLEAVED[layout]
    original = model(attributes, dtype="float16", **options)
    given = random_inputs(original)
    expected = by_the_schema(given, attributes, bool(options))
    assert_agree(run_ours(kernelpack.onnx.fuse(original).model, given, "cuda"), expected)

    theirs = run_standard(original, given, "cuda")
    if relative_error(theirs[0], expected[0].double()) > 0.1:
        warnings.warn(f"ONNX Runtime swaps gate and up in the layout {layout!r}", stacklevel=1)
        rolled = {name: given[name].roll(32, 1) for name in ("w1", "b1")}
        swapped = given | ({"w1": given["w3"], "w3": given["w1"]} if options else rolled)
        expected = by_the_schema(swapped, attributes, bool(options))
    assert_agree(theirs, expected)


@pytest.mark.parametrize(
    ("attributes", "options", "reason"),
    [
        ("use_sparse_mixer = 1", {}, "it sets use_sparse_mixer"),
        ("a_later_attribute = 3", {}, "it sets a_later_attribute"),
        ('activation_type = "geglu"', {}, "swiglu_fusion is 0"),
        ('activation_type = "silu", swiglu_limit = 10.0', {"inputs": FC3}, "alpha, beta and limit"),
        (
            'activation_type = "swiglu", swiglu_fusion = 1, activation_alpha = 1.702',
            {},
            "alpha, beta and limit",
        ),
        ('activation_type = "relu"', {"inputs": FC3}, "relu with fc3"),
        ('activation_type = "silu"', {"inputs": "x, logits, w1, b1, w2, b2, w3"}, "first-layer biases"),
        ('activation_type = "silu"', {"inputs": 'x, logits, w2, "", w1'}, "fc1 is not declared as"),
        ('activation_type = "silu"', {"inputs": 'x, logits, w1, "", w3'}, "w2 has shape"),
        ('activation_type = "silu"', {"k": 9}, "top_k is 9"),
    ],
)
def test_forms_that_stay(attributes, options, reason):
    result = kernelpack.onnx.fuse(model(attributes, **options))
    assert op_types(result.model) == ["Sum", "MoE"] and reason in reasons(result)
