"""Fusing keeps the results of graphs in which patterns overlap and share values at random."""

import random
import re

import torch

import kernelpack.onnx
from tests.support import ort
from tests.support.rewriting import assert_agree, parse, random_inputs, run_ours, run_standard

INPUTS = """float[t, 8] x, float[8, 8] w0, float[8, 8] w1, float[8] vector, float[1, 8] row,
    float[t, 1] column"""
CONSTANTS = """<float two = {2}, float eps = {0.5}, int64[1] last = {-1},
    int64[2] thin = {-1, 4}, int64[2] rows = {-1, 8}>"""
# `$` is a new value, `A` mostly the latest, `B` any earlier one, `W` a matrix and `V` what broadcasts.
STEPS = (
    "$ = MatMul(A, W)",
    "$t = Transpose(W)  $ = MatMul(A, $t)",
    "$ = Gemm <transB = 1> (A, W, V)",
    "$ = Add(A, V)",
    "$ = Add(B, A)",
    "$ = Mul(A, V)",
    "$ = Mul(A, B)",
    "$ = Relu(A)",
    "$ = Gelu(A)",
    "$t = Reshape(A, thin)  $r = Relu($t)  $ = Reshape($r, rows)",
    "$s = Sigmoid(A)  $ = Mul(A, $s)",
    "$g = MatMul(A, W)  $a = Relu($g)  $u = MatMul(A, W)  $h = Mul($a, $u)  $ = MatMul($h, W)",
    "$p = Pow(A, two)  $m = ReduceMean($p, last)  $v = Add($m, eps)  $d = Sqrt($v)  $ = Div(A, $d)",
    "$ = SimplifiedLayerNormalization <epsilon = 0.5> (A, vector)",
    '$, "", "", $a = com.microsoft.SkipSimplifiedLayerNormalization <epsilon = 0.5> (A, B, vector)',
)


def random_model():
    values, lines = ["x"], []
    for number in range(10):
        step, name = random.choice(STEPS), f"v{number}"
        words = {
            "A": values[-1] if random.random() < 0.85 else random.choice(values),
            "B": random.choice(values),
            "W": random.choice(["w0", "w1"]),
            "V": random.choice(["vector", "vector", "row", "column"]),
        }
        lines.append(re.sub(r"\b[ABWV]\b", lambda word, words=words: words[word[0]], step).replace("$", name))
        values += [*(name + each for each in "agh" if f"${each}" in step and random.random() < 0.3), name]
    outputs = ", ".join(f"float[t, 8] {name}" for name in sorted({values[-1], random.choice(values[1:])}))
    model = parse(f"({INPUTS}) => ({outputs}) {CONSTANTS} {{ {'  '.join(lines)} }}")
    for value in [each for each in model.graph.input if each.name[0] == "w" and random.random() < 0.5]:
        model.graph.initializer.append(ort.initializer(value.name, torch.randn(8, 8) / 3))
        model.graph.input.remove(value)
    return model


def test_random_graphs():
    fused_types = set()
    for _ in range(60):
        model = random_model()
        result, inputs = kernelpack.onnx.fuse(model, reorder_weights=True), random_inputs(model)
        assert_agree(run_ours(result.model, inputs), run_standard(model, inputs), roundings=64)
        fused_types.update(result.report.counts)
    assert fused_types == {"Gemm", "MLP", "RMSNorm", "AddRMSNorm"}
