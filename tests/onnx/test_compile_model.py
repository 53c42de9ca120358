"""Compiled models run in real ONNX Runtime with no help from Python."""

import re
import sys

import numpy as np
import onnx
import pytest
import torch
from onnx import helper

import kernelpack.onnx
from kernelpack import _cli
from kernelpack._core.buckets import DEFAULT_BOUNDS, Bucket
from kernelpack._core.compiler import Binary
from kernelpack._core.gpu import KNOWN_GPUS, find_gpu
from kernelpack._runtime import planner
from kernelpack._runtime.selection import Choice, choices
from kernelpack.onnx import _library
from kernelpack.onnx._compile import compile_model
from kernelpack.onnx._schema import DOMAIN, PLANS_INPUT
from tests.support import ort
from tests.support.ort import CASES, node_model, run, start, stored_plans
from tests.support.rewriting import parse

H100 = find_gpu("h100")
COMMAND = "Run `kernelpack onnx compile IN OUT --gpu h100`"


@pytest.fixture(autouse=True)
def driver():
    with ort.stand_in_driver() as stand_in, ort.without_python():
        yield stand_in


def compiled(model, gpu=H100):
    return compile_model(parse(model) if isinstance(model, str) else model, gpu).model


def norm_model():
    return node_model("RMSNorm", {"x": torch.ones(1, 64)})


def ones(*shape, dtype=np.float32):
    return np.ones(shape, dtype)


def test_every_token_count_has_the_plan_that_python_would_make(driver):
    layer = ort.MoeLayer()
    session = start(compiled(layer.model()))
    feeds = [
        {"x": ones(tokens, 256, dtype=np.float16)}
        for bound in DEFAULT_BOUNDS
        for tokens in (bound, bound + 1)
    ]

    def launches(session):
        driver.launches.clear()
        for feed in [{"x": ones(0, 256, dtype=np.float16)}, *feeds]:
            assert session.run(None, feed)[0].shape == feed["x"].shape
        return [(each.binary.key, each.grid) for each in driver.launches]

    stored = launches(session)
    _library.native_library().kernelpack_set_planner(_library.planner)
    assert stored == launches(start(layer.model()))


def test_nodes_share_one_copy_of_each_plan_and_cubin():
    one = compiled(norm_model())
    three = compiled(
        """(float[n, 64] x) => (float[n, 64] w) {
        y = ai.kernelpack.RMSNorm(x)  z = ai.kernelpack.RMSNorm <eps = 0.5> (y)
        w = ai.kernelpack.RMSNorm(z) }"""
    )
    cubins, plans = stored_plans(three)
    assert [cubins, plans] == stored_plans(one)
    assert (len(set(cubins)), len(set(plans))) == (len(cubins), len(plans))
    assert len(plans) < len(DEFAULT_BOUNDS)
    assert {node.input[PLANS_INPUT] for node in three.graph.node} == {"kernelpack_plans"}
    onnx.checker.check_model(three)


def test_a_table_that_divides_a_bucket_leaves_no_gap(monkeypatch):
    def single_counts(op, problem, tokens, gpu, config):
        yield Choice(next(choices(op, problem, tokens, gpu)).config, Bucket(tokens, tokens), "test")

    monkeypatch.setattr(planner, "choices", single_counts)
    model = "(float[7, 64] x) => (float[7, 64] y) { y = ai.kernelpack.RMSNorm(x) }"
    assert start(compiled(model)).run(None, {"x": ones(7, 64)})[0].shape == (7, 64)


def test_compiling_again_replaces_the_plans_and_lowering_drops_them():
    source = norm_model()
    before = source.SerializeToString()
    model = compiled(compiled(source, find_gpu("a100")))
    assert source.SerializeToString() == before
    assert stored_plans(model) == stored_plans(compiled(source))
    assert "kernelpack_plans" not in {each.name for each in kernelpack.onnx.lower(model).graph.initializer}


@pytest.mark.parametrize(
    "name",
    ["moe-interleaved", "mlp-fp8-channel", "gemm-fp8", "gemm-int4", "moe-mxfp4", "moe-fp12", "mlp-limit"],
)
def test_views_quantized_weights_and_limit(name, driver):
    inputs = CASES[name].inputs()
    run(start(compiled(ort.with_fixed_sizes(CASES[name].model(inputs), inputs))), inputs)
    assert driver.launches


def test_the_general_node(driver):
    ids = torch.zeros(3, 2, dtype=torch.int32)
    model = ort.align_model(ids)
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_value = 3
    run(start(compiled(model)), {"topk_ids": ids})
    assert driver.launches


def test_every_way_in_which_c_may_broadcast(driver):
    session = start(
        compiled(
            """(float16[2, 3, 64] a, float16[64, 64] b, float16[p, q, 64] c) => (float16[2, 3, 64] y) {
            y = ai.kernelpack.Gemm(a, b, c) }"""
        )
    )
    for shape in ((1, 1), (1, 3), (2, 1), (2, 3)):
        shapes = {"a": (2, 3, 64), "b": (64, 64), "c": (*shape, 64)}
        session.run(None, {name: ones(*each, dtype=np.float16) for name, each in shapes.items()})
    assert len(driver.launches) >= 4


def test_a_width_that_the_graph_has_lost_comes_from_the_weights(driver):
    model = """(float[n] flat, int64[k] shape, float[64] weight) => (float[?, ?] y) {
        x = Reshape(flat, shape)  first = ai.kernelpack.RMSNorm(x, weight)  twice = Add(first, first)
        y = ai.kernelpack.RMSNorm(twice, weight) }"""
    start(compiled(model)).run(None, {"flat": ones(192), "shape": np.array([3, 64]), "weight": ones(64)})
    assert len(driver.launches) == 2


def test_nodes_in_branches_and_functions(driver):
    text = """(float[n, 64] x, bool flag) => (float[n, 64] y) {
        y = If(flag) <then_branch = a () => (float[n, 64] p) { p = ai.kernelpack.RMSNorm(x) },
                      else_branch = b () => (float[n, 64] q) { q = local.Twice(x) }> }"""
    function = f"""<domain: "local", opset_import: ["{DOMAIN}": 1]>
        Twice (u) => (w) {{ v = ai.kernelpack.RMSNorm(u)  w = ai.kernelpack.RMSNorm(v) }}"""
    session = start(compiled(parse(text, functions=function)))
    for flag, total in ((True, 1), (False, 3)):
        session.run(None, {"x": ones(3, 64), "flag": np.array(flag)})
        assert len(driver.launches) == total


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (
            "(float[n] x) => (float[n] y) { y = Relu(x) }",
            "has no ai.kernelpack node; run `kernelpack onnx fuse`",
        ),
        (
            "(float[n, w] x) => (float[n, w] y) { y = ai.kernelpack.RMSNorm(x) }",
            "RMSNorm node 'y': the last dimension of x is not fixed; declare it",
        ),
        (
            "(float[n, 8] a, float[8, w] b) => (float[n, w] y) { y = ai.kernelpack.Gemm(a, b) }",
            "Gemm node 'y': the shape of b is not fixed",
        ),
    ],
)
def test_a_model_that_cannot_be_compiled_says_why(model, message):
    with pytest.raises(ValueError, match=message):
        compiled(model)


@pytest.mark.parametrize("gpu_name", [*KNOWN_GPUS, "sm_103"])
def test_a_missing_plan_names_the_command_for_this_gpu(gpu_name):
    with (
        ort.stand_in_driver(gpu_name),
        pytest.raises(Exception, match=r"stores no plan .*float32\[3, 64\]") as caught,
    ):
        start(norm_model()).run(None, {"x": ones(3, 64)})
    named = re.search(r"kernelpack onnx compile IN OUT --gpu (\w+)", str(caught.value))[1]
    assert find_gpu(named).architecture == find_gpu(gpu_name).architecture


def test_a_foreign_plan_names_the_command():
    with pytest.raises(
        Exception, match=f"node 'layer': .*compiled for sm_80, and this GPU is sm_90. {COMMAND}"
    ):
        start(compiled(norm_model(), find_gpu("a100"))).run(None, {"x": ones(3, 64)})


SMALL_NORM = "(float[3, 64] x) => (float[3, 64] y) { y = ai.kernelpack.RMSNorm(x) }"


def test_one_model_serves_a_mixed_fleet(driver):
    model = kernelpack.onnx.compile(parse(SMALL_NORM), ["a100", "h100", "A100"])
    for name in ("a100", "h100"):
        with ort.stand_in_driver(name) as other:
            other.binaries = driver.binaries
            start(model).run(None, {"x": ones(3, 64)})
        assert f".target {other.gpu.architecture}" in other.launches[0].binary.ptx
    with (
        ort.stand_in_driver("l40s"),
        pytest.raises(Exception, match="compiled for sm_80, sm_90a, and this GPU is sm_89"),
    ):
        start(model).run(None, {"x": ones(3, 64)})
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_param = "tokens"
    with ort.stand_in_driver(), pytest.raises(Exception, match="stores no plan"):
        start(model).run(None, {"x": ones(9000, 64)})


def test_gpus_of_one_architecture_share_the_plans_of_the_first_and_are_told_so():
    with pytest.warns(UserWarning, match="NVIDIA H200 will run the plans made for NVIDIA H100"):
        model = kernelpack.onnx.compile(parse(SMALL_NORM), ("h100", "h200"))
    assert stored_plans(model) == stored_plans(kernelpack.onnx.compile(parse(SMALL_NORM), "h100"))


@pytest.mark.parametrize(
    ("gpus", "message"), [([], "gpus is empty"), (["h100", "h1"], "gpu is 'h1'"), (90, "gpu is 90")]
)
def test_bad_gpus_are_named(gpus, message):
    with pytest.raises((TypeError, ValueError), match=message):
        kernelpack.onnx.compile(parse(SMALL_NORM), gpus)


def test_a_plan_is_not_used_for_options_edited_since():
    model = compiled(
        "(float[3, 8] x) => (float[3, 2] w, int32[3, 2] i) { w, i = ai.kernelpack.Route <top_k = 2> (x) }"
    )
    model.graph.node[0].attribute.append(helper.make_attribute("scoring", "sigmoid"))
    with pytest.raises(Exception, match=f"stores no plan for route .*sigmoid.*{COMMAND}"):
        start(model).run(None, {"x": ones(3, 8)})


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda good: b"\0" + good[1:], "holds no kernelpack plans"),
        (lambda good: good[:8] + b"\2" + good[9:], "format version 2"),
        (lambda good: good[:500] + bytes([good[500] ^ 1]) + good[501:], "bad cubin"),
        (lambda good: good[:-1] + bytes([good[-1] ^ 1]), "bad checksum"),
        (lambda good: good[:-1], "end too soon"),
        (lambda good: good + b"\0", "follow their end"),
    ],
)
def test_a_damaged_plan_names_the_command(damage, message, driver):
    model = compiled(norm_model())
    (tensor,) = model.graph.initializer
    tensor.raw_data = damage(tensor.raw_data)
    tensor.dims[0] = len(tensor.raw_data)
    session = start(model)
    for _ in range(2):
        with pytest.raises(Exception, match=f"node 'layer': .*{message}.*{COMMAND}"):
            session.run(None, {"x": ones(3, 64)})
    assert not driver.launches


def test_a_model_compiled_in_version_1_still_runs(driver):
    model = onnx.load(ort.FIXTURE)
    entries = "".join(
        f".entry {name.decode()}(" for name in re.findall(rb"kp_[a-z_]+", ort.FIXTURE.read_bytes())
    )
    driver.binaries[ort.FIXTURE_CUBIN] = Binary(
        "", ort.FIXTURE_CUBIN, f"{entries}\n// kp.launch 32 0 4\n", ""
    )
    shapes = {
        each.name: [size.dim_value for size in each.type.tensor_type.shape.dim] for each in model.graph.input
    }
    results = start(model).run(None, {name: ones(*shape, dtype=np.float16) for name, shape in shapes.items()})
    assert [each.shape for each in results] == [(6, 256), (300, 256)]
    assert len(driver.launches) >= len(model.graph.node)


def test_the_commands_fuse_compile_and_lower_a_model_with_external_weights(
    tmp_path, monkeypatch, capsys, driver
):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["kernelpack", "onnx", *map(str, arguments)])
        with pytest.raises(SystemExit) as caught:
            _cli.main()
        return caught.value.code or capsys.readouterr().out

    model = parse("(float[n, 512] x) => (float[n, 512] y) { y = RMSNormalization(x, weight) }", opset=23)
    model.graph.initializer.append(ort.initializer("weight", torch.full([512], 2.0)))
    source, fused, lowered = (tmp_path / name for name in ("model.onnx", "out/fused.onnx", "lowered.onnx"))
    onnx.save(model, source, save_as_external_data=True, location="weights")
    assert "1 RMSNorm" in command("fuse", source, fused)
    assert "it must be one of a10" in command("compile", fused, fused, "--gpu", "h1")
    printed = command("compile", fused, fused, "--gpu", "h100", "--gpu", "a100")
    assert re.search("1 nodes.*H100.* and .*A100", printed)
    start(str(fused)).run(None, {"x": ones(3, 512)})
    assert len(driver.launches) == 1
    command("lower", fused, lowered)
    np.testing.assert_allclose(start(str(lowered)).run(None, {"x": ones(3, 512)})[0], 2, rtol=1e-4)

    before = fused.read_bytes()
    assert command("compile", source, fused, "--gpu", "h100").startswith("kernelpack: the model has no")
    assert "No such file" in command("fuse", tmp_path / "absent.onnx", fused)
    onnx.save(node_model("RMSNorm", {"x": torch.ones(1, 8)}, eps=1), source)
    for arguments in (("lower",), ("compile", "--gpu", "h100")):
        assert "node 'layer': attribute eps is 1" in command(*arguments, source, fused)
    assert fused.read_bytes() == before
