"""Plain products, the order in which weights are stored, and what the report says of them."""

import ml_dtypes
import numpy as np
import onnx
import pytest
import torch
from onnx import numpy_helper
from typer.testing import CliRunner

import kernelpack.onnx
from kernelpack._cli import app
from tests.support.rewriting import (
    assert_agree,
    check_fusion,
    op_types,
    parse,
    random_inputs,
    run_ours,
    run_standard,
)

SHAPES = {"w": (32, 48), "v": (32, 48), "u": (48, 32), "stack": (4, 32, 48), "filters": (48, 32, 1)}
GATED = "g = MatMul(x, w)  a = Relu(g)  b = MatMul(x, v)  h = Mul(a, b)  y = MatMul(h, u)"
TIED = "table = Transpose(w)  e = Gather(table, ids)  s = Add(e, x)  y = MatMul(s, w)"


def model(body, outputs="float[3, 48] y"):
    result = parse(f"(float[3, 32] x) => ({outputs}) <int64[3] ids = {{1, 0, 3}}> {{ {body} }}")
    used = {name for node in result.graph.node for name in node.input}
    for name in (name for name in SHAPES if name in used):
        array = np.random.default_rng(ord(name[0])).normal(size=SHAPES[name]).astype(np.float32)
        result.graph.initializer.append(numpy_helper.from_array(array, name))
    return result


def matrices(model):
    return sorted(tuple(each.dims) for each in model.graph.initializer if len(each.dims) > 1)


@pytest.mark.parametrize(
    "body", ["y = MatMul(x, w)", "y = Gemm <alpha = 0.5> (x, w)", "t = Transpose(u)  y = MatMul(x, t)"]
)
def test_a_plain_product_by_a_weight(body, device):
    assert check_fusion(model(body), ["kp.Gemm"], device).report.weight_share == 1


def test_a_product_of_two_weights_is_left_to_be_folded():
    check_fusion(model("m = MatMul(w, u)  y = Add(m, m)", "float[32, 32] y"), ["MatMul", "Add"])


@pytest.mark.parametrize(
    ("body", "outputs", "nodes", "shapes"),
    [
        ("y = MatMul(x, w)", "float[3, 48] y", ["kp.Gemm"], [(48, 32)]),
        (GATED, "float[3, 32] y", ["kp.MLP"], [(32, 48), (48, 32), (48, 32)]),
        (TIED, "float[3, 48] y", ["Gather", "Add", "kp.Gemm"], [(48, 32)]),
        (
            "p = MatMul(x, w)  n = Neg(x)  q = MatMul(n, w)  y = Sub(p, q)",
            "float[3, 48] y",
            ["kp.Gemm", "Neg", "kp.Gemm", "Sub"],
            [(48, 32)],
        ),
        (
            GATED + "  z = Neg(v)",
            "float[3, 32] y, float[32, 48] z",
            ["kp.MLP", "Neg"],
            [(32, 48), (32, 48), (32, 48)],
        ),
    ],
    ids=["gemm", "mlp", "tied embedding", "shared by ours", "shared with another node"],
)
def test_reordered_weights_are_stored_once(body, outputs, nodes, shapes, device):
    original = model(body, outputs)
    fused, x = kernelpack.onnx.fuse(original, reorder_weights=True).model, random_inputs(original)
    assert (op_types(fused), matrices(fused)) == (nodes, shapes)
    assert_agree(run_ours(fused, x, device), run_standard(original, x), device)
    assert kernelpack.onnx.fuse(fused, reorder_weights=True).model.graph.node == fused.graph.node


def test_a_tall_bfloat16_weight_is_transposed_exactly():
    original = parse("(bfloat16[t, 150] x) => (bfloat16[t, 7] y) { y = MatMul(x, w) }")
    weight = np.random.default_rng(0).normal(size=(150, 7)).astype(ml_dtypes.bfloat16)
    original.graph.initializer.append(numpy_helper.from_array(weight, "w"))
    (stored,) = kernelpack.onnx.fuse(original, reorder_weights=True).model.graph.initializer
    assert stored.name == "w/transposed" and np.array_equal(numpy_helper.to_array(stored), weight.T)


def test_a_weight_that_a_run_may_replace_keeps_its_order():
    original = model("y = MatMul(x, w)")
    original.graph.input.append(onnx.helper.make_tensor_value_info("w", onnx.TensorProto.FLOAT, SHAPES["w"]))
    fused = kernelpack.onnx.fuse(original, reorder_weights=True).model
    assert op_types(fused) == ["kp.Gemm"] and fused.graph.initializer[-1] == original.graph.initializer[-1]


@pytest.mark.parametrize("declares_shapes", [True, False])
def test_lora_inputs_with_empty_defaults_can_still_be_fed(declares_shapes, device):
    original = model("p = MatMul(x, w)  low = MatMul(x, a)  delta = MatMul(low, b)  y = Add(p, delta)")
    for name, shape in (("a", (32, "rank")), ("b", ("rank", 48))):
        original.graph.input.append(
            onnx.helper.make_tensor_value_info(name, 1, shape if declares_shapes else None)
        )
        empty = np.zeros([0 if size == "rank" else size for size in shape], np.float32)
        original.graph.initializer.append(numpy_helper.from_array(empty, name))
    result = kernelpack.onnx.fuse(original, reorder_weights=True)
    assert result.report.counts == {"Gemm": 1} and result.report.weight_share == 1
    assert result.model.graph.input == original.graph.input
    x, adapter = {"x": torch.randn(3, 32)}, {"a": torch.randn(32, 4), "b": torch.randn(4, 48)}
    for feeds in (x, x | adapter):
        assert_agree(run_ours(result.model, feeds, device), run_standard(original, feeds), device)


@pytest.mark.parametrize("is_external", [False, True])
@pytest.mark.parametrize(("flags", "shape"), [([], (48, 32)), (["--no-reorder-weights"], (32, 48))])
def test_the_command_reorders_unless_told_not_to(flags, shape, is_external, tmp_path):
    original, source, target = model(TIED), tmp_path / "in.onnx", tmp_path / "out/fused.onnx"
    onnx.save(model(TIED), source, save_as_external_data=is_external)
    printed = CliRunner().invoke(app, ["onnx", "fuse", str(source), str(target), *flags]).output
    assert printed.startswith("100% of the products' weight bytes")
    names = sorted(each.name for each in target.parent.iterdir())
    assert names == ["fused.onnx", "fused.onnx.data"][: 1 + is_external]
    fused, x = onnx.load(target), random_inputs(original)
    assert matrices(fused) == [shape]
    assert_agree(run_ours(fused, x), run_standard(original, x))


def test_the_report():
    body = """e = Gather(u, ids)  s = Add(e, x)  p = MatMul(s, w)  q = com.microsoft.FusedMatMul(x, v)
        r = com.microsoft.FusedMatMul(s, v)  k = Transpose(x)  a = MatMul(x, k)  t = MatMul(a, p)
        y = Sum(t, q, r)"""
    report = kernelpack.onnx.fuse(model(body)).report
    assert report.weight_share == 0.5 and [each.output for each in report.fused] == ["p"]
    assert str(report).splitlines() == [
        "50% of the products' weight bytes are in kernelpack's nodes (6.1 kB of 12.3 kB).",
        "Fused:",
        "     1 Gemm",
        "Left:",
        "     2 FusedMatMul ('q', ...): fuse the model as it was before ONNX Runtime's optimizer",
        "            6.1 kB  q",
        "            6.1 kB  r",
        "     1 Gather ('e'): it looks rows up and multiplies nothing, so there is nothing to gain",
        "            6.1 kB  e",
        "     2 MatMul ('a', ...): it has no bias, residual or activation that can be fused, and no weight",
    ]


@pytest.mark.parametrize(
    ("body", "pattern", "remedy"),
    [
        (
            "own = Gather(stack, ids)  y = MatMul(x, own)",
            "MatMul",
            "transformers.patch on the model and export",
        ),
        ('y = Einsum <equation = "th,ehi->eti"> (x, stack)', "Einsum", "transformers.patch"),
        ("k = Transpose(x)  t = Unsqueeze(k, ids)  y = Conv(t, filters)", "Conv", "no kernel for it"),
        ("d = Cast <to = 3> (w)  y = MatMulInteger(x, d)", "MatMulInteger", "4-bit MatMulNBits"),
    ],
)
def test_every_node_with_a_large_weight_is_named_with_its_remedy(body, pattern, remedy):
    report = kernelpack.onnx.fuse(model(body, "float[a, b, c] y")).report
    (left,) = report.left
    assert (left.pattern, left.output) == (pattern, "y") and remedy in left.reason
    assert left.weight_bytes == report.left_weight_bytes > 0 and str(report).startswith("0% of")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("dynamo", [False, True], ids=["TorchScript", "torch.export"])
def test_the_mlp_of_gpt2(dynamo, tmp_path):
    gpt2 = pytest.importorskip("transformers.models.gpt2.modeling_gpt2")
    module = gpt2.GPT2MLP(48, gpt2.GPT2Config(n_embd=32)).eval()
    for parameter in module.parameters():
        torch.nn.init.normal_(parameter, std=0.2)
    sizes = {0: "batch", 1: "sequence"}
    options = {"dynamic_shapes": (sizes,)} if dynamo else {"dynamic_axes": {"x": sizes}, "opset_version": 13}
    example, path = (torch.ones(2, 5, 32),), tmp_path / "mlp.onnx"
    torch.onnx.export(module, example, path, input_names=["x"], dynamo=dynamo, verbose=False, **options)
    result, x = kernelpack.onnx.fuse(path), torch.randn(3, 7, 32)
    assert result.report.counts == {"MLP": 1} and result.report.left == ()
    assert_agree(run_ours(kernelpack.onnx.fuse(onnx.load(path)).model, {"x": x}), [module(x).detach()])
