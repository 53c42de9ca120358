"""Residuals whose dynamic sizes are sure to be equal fuse, whatever their names. The others stay."""

import pytest
import torch

import kernelpack.onnx
from tests.support.rewriting import assert_agree, op_types, parse, random_inputs, run_ours, run_standard

INPUTS = "float[b, s, 8] x, float[c, u, 8] other, float[8, 8] w, float[8, 24] wide, float[24, 8] narrow"
CONSTANTS = """int64 zero = {0}, int64 one = {1}, int64[1] first = {0}, int64[1] second = {1},
    int64[1] third = {2}, int64[1] eight = {8}, int64[2] heads = {2, 4}, int64[1] rest = {-1},
    int64[3] copied = {0, 0, 8}, int64[2] rows = {-1, 24}, int64[2] halves = {-1, 12}, int64[1] last = {24}"""
SIZES = """shape = Shape(x)  b0 = Gather(shape, zero)  s0 = Gather(shape, one)
    b = Unsqueeze <axes = [0]> (b0)  s = Unsqueeze <axes = [0]> (s0)"""


def fused(body, declared=""):
    """ONNX follows no sizes through Shape at opset 11, at which many published encoders are."""
    text = f"({INPUTS}) => (float[m, n, 8] y) <{CONSTANTS} {declared}> {{ {SIZES}  {body}  y = Neg(z) }}"
    model = parse(text, opset=11)
    return model, kernelpack.onnx.fuse(model)


def assert_same_results(model, result, **shapes):
    given = random_inputs(model) | {name: torch.randn(shape) for name, shape in shapes.items()}
    assert_agree(run_ours(result.model, given), run_standard(model, given))


@pytest.mark.parametrize(
    "body",
    [
        """to = Concat <axis = 0> (b, s, heads)  split = Reshape(x, to)
        t = Transpose <perm = [0, 2, 1, 3]> (split)  back = Transpose <perm = [0, 2, 1, 3]> (t)
        sizes = Shape(back)  lead = Slice(sizes, first, third)
        merged = Concat <axis = 0> (lead, eight)  h = Reshape(back, merged)""",
        "to = Concat <axis = 0> (b, rest, heads)  split = Reshape(x, to)  h = Reshape(split, copied)",
    ],
)
@pytest.mark.parametrize("declared", ["", ", float[h_0, h_1, 8] h, float[p_0, p_1, 8] p"])
def test_sizes_that_come_from_the_input(body, declared):
    model, result = fused(f"{body}  p = MatMul(h, w)  z = Add(p, x)", declared)
    assert op_types(result.model)[-2:] == ["kp.Gemm", "Neg"]
    assert_same_results(model, result, x=(2, 5, 8))


@pytest.mark.parametrize(
    ("body", "shapes"),
    [
        ("to = Concat <axis = 0> (s, b, eight)  h = Reshape(x, to)", {"x": (1, 5, 8)}),
        ("h = Slice(x, first, second, second)", {"x": (2, 5, 8)}),
        ("h = Slice(x, second, s, second)", {"x": (2, 2, 8)}),
        (
            "to = Concat <axis = 0> (b, rest, eight)  h = Reshape(other, to)",
            {"x": (2, 5, 8), "other": (1, 2, 8)},
        ),
    ],
)
def test_a_product_that_may_be_smaller_than_its_residual_keeps_the_add(body, shapes):
    model, result = fused(f"{body}  p = MatMul(h, w)  z = Add(p, x)")
    assert op_types(result.model)[-2:] == ["Add", "Neg"]
    assert_same_results(model, result, **shapes)


@pytest.mark.parametrize(
    ("between", "is_mlp"),
    [
        ("to = Concat <axis = 0> (b, s, last)  r = Reshape(p, to)  a = Relu(r)  h = Reshape(a, rows)", True),
        ("r = Reshape(p, halves)  a = Relu(r)  h = Reshape(a, rows)", True),
        ("r = Reshape(p, halves)  a = Relu(r)  t = Transpose(a)  h = Reshape(t, rows)", False),
        ("r = Reshape(p, halves)  a = Relu(r)  n = Shape(a)  k = Reshape(a, n)  h = Reshape(k, rows)", False),
    ],
)
def test_reshapes_inside_an_mlp(between, is_mlp):
    body = f"f = Flatten <axis = 2> (x)  p = MatMul(f, wide)  {between}  q = MatMul(h, narrow)"
    model, result = fused(f"{body}  z = Reshape(q, shape)")
    assert ("MLP" in result.report.counts) == is_mlp
    assert_same_results(model, result, x=(2, 5, 8))
