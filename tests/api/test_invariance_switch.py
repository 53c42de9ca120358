"""`set_batch_invariant` reaches every way of choosing a config, and every form that stores a call."""

import os
import subprocess
import sys

import onnx
import pytest
import torch
from typer.testing import CliRunner

import kernelpack
import kernelpack.onnx
from kernelpack._cli import app
from kernelpack._core.buckets import DEFAULT_BUCKETS
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import find_op
from kernelpack._core.switches import is_enabled
from kernelpack._models.calls import sample_call
from kernelpack._runtime.planner import build_plan
from kernelpack._runtime.selection import choices
from kernelpack.onnx._schema import DOMAIN
from kernelpack.tuning._samples import sample_problem
from tests.support import ort
from tests.support.products import make_args

H100 = find_gpu("h100")
INVARIANT = {"batch_invariant": True}
QWEN3 = {"hidden": 2048, "intermediate": 768, "experts": 128, "top_k": 8}


def served(op_name, shape, tokens, gpu=H100):
    """The choice that a call gets, found without compiling."""
    op = find_op(op_name)
    problem = sample_problem(op, shape)
    for choice in choices(op, problem, tokens, gpu):
        try:
            build_plan(op, problem, choice.config, gpu)
            return choice
        except ConfigError as error:
            choice.reject(error)


@pytest.mark.parametrize("gpu", ["h100", "a100"])
@pytest.mark.parametrize("weight_format", ["none", "fp12", "fp8_block", "int4_g128"])
@pytest.mark.parametrize(
    ("op", "shape"),
    [
        ("gemm", {"n": 8, "k": 7168}),
        ("gemm", {"n": 512, "k": 1056}),
        ("gemm", {"n": 6144, "k": 4096}),
        ("mlp", {"hidden": 128, "intermediate": 256}),
        ("mlp", {"hidden": 7168, "intermediate": 256}),
        ("moe", QWEN3),
    ],
    ids=str,
)
def test_the_heuristic_gives_all_buckets_one_family_and_one_split(op, shape, weight_format, gpu):
    op, gpu = find_op(op), find_gpu(gpu)
    problem = sample_problem(op, shape | INVARIANT | {"weight_format": weight_format})
    orders = set()
    for bucket in DEFAULT_BUCKETS[::2]:
        config = op.heuristic(problem, bucket.typical_tokens, gpu)
        build_plan(op, problem, config, gpu)
        tilings = {name: each for name, each in config.model_dump().items() if isinstance(each, dict)}
        orders.add(tuple((name, each["kernel"], each.get("split_k")) for name, each in tilings.items()))
    assert len(orders) == 1


def test_a_tuned_entry_serves_only_if_it_is_invariant(monkeypatch):
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    shape = {"n": 6144, "k": 4096}
    usual, invariant = served("gemm", shape, 1), served("gemm", shape | INVARIANT, 1)
    assert (usual.config.product.kernel, invariant.config.product.kernel) == ("stream", "wgmma")
    assert "nvidia-h100" in usual.origin and "nvidia-h100" not in invariant.origin
    assert served("gemm", shape, 1024).origin == served("gemm", shape | INVARIANT, 1024).origin != "heuristic"


@pytest.mark.parametrize(
    ("op", "features", "config", "message"),
    [
        (
            "gemm",
            {},
            {"product": {"kernel": "stream"}},
            "kernel is stream; for batch invariance it must be wgmma",
        ),
        ("gemm", {}, {"product": {"kernel": "general"}}, "kernel is general"),
        ("gemm", {}, {"product": {"kernel": "wgmma", "split_k": 2}}, "split_k is 2; .* must be 1"),
        ("gemm", {"k": 2048}, {"product": {"kernel": "wgmma"}}, "split_k is 1; .* must be 4"),
        (
            "gemm",
            {"k": 2304},
            {"product": {"kernel": "wgmma", "split_k": 4, "tile_depth_bytes": 512}},
            "tile_depth_bytes is 512",
        ),
        (
            "gemm",
            {"weight_format": "fp8_block"},
            {"product": {"kernel": "wgmma", "multiplies_fp8": False}},
            "multiplies_fp8 is False",
        ),
        ("moe", {}, {"first": {"kernel": "stream"}, "second": {"kernel": "stream"}}, "kernel is stream"),
        ("mlp", {}, {"fused": {"kernel": "general"}}, "needs first and second"),
        ("mlp", {"hidden": 64}, {"fused": {"kernel": "wgmma", "split": 2}}, "a split of 1"),
    ],
)
def test_a_config_that_is_not_invariant_is_refused_by_name(batch_invariant, op, features, config, message):
    with pytest.raises(ValueError, match=message):
        kernelpack.explain(op, gpu="h100", config=config, **make_args(op, "cpu", 4, **features))


def test_a_norm_keeps_the_threads_of_a_row(batch_invariant):
    x = torch.empty(1, 7168, dtype=torch.bfloat16, device="meta")
    with pytest.raises(ValueError, match="threads_per_row is 128; for batch invariance it must be 224"):
        kernelpack.explain("rms_norm", x, gpu="h100", config={"threads_per_row": 128})


def test_the_tuner_and_warmup_follow_the_switch(batch_invariant, tmp_path):
    arguments = [
        "tune",
        "gemm:n=128,k=2048",
        "route:experts=8,top_k=2",
        "--tokens=1",
        "--dry-run",
        "--gpu=h100",
    ]
    output = CliRunner().invoke(app, [*arguments, "-o", str(tmp_path)], catch_exceptions=False).output
    targets = [line for line in output.splitlines() if not line.startswith(" ")]
    assert ["batch_invariant=true" in target for target in targets] == [True, False]
    assert sample_call("rms_norm", {"width": 64})[1].options == INVARIANT


@pytest.mark.parametrize("tokens", [1, 4096])
def test_the_tuner_tries_only_invariant_configs(tokens):
    for name, shape in (("gemm", {"n": 128, "k": 2048}), ("moe", QWEN3), ("add_rms_norm", {"width": 4096})):
        op = find_op(name)
        problem = sample_problem(op, shape | INVARIANT)
        start = op.heuristic(problem, tokens, H100).model_dump()
        for change in (change for changes in op.space(problem, tokens, H100) for change in changes):
            assert build_plan(op, problem, op.parse_config(start | change), H100).launches


def test_a_table_can_be_for_invariant_calls_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("KERNELPACK_CONFIG_DIR", str(tmp_path))
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    (tmp_path / "mine.yaml").write_text(
        "schema_version: 1\nop: rms_norm\nshape: {width: 64, dtype: bfloat16, batch_invariant: true}\n"
        "gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a}\n"
        "buckets: [{max_tokens: null, pinned: true, config: {threads_per_row: 8, rows_per_block: 4}}]\n"
    )
    assert "mine.yaml" in served("rms_norm", {"width": 64} | INVARIANT, 5).origin
    assert served("rms_norm", {"width": 64}, 5).origin == "heuristic"


def options_in(graph):
    nodes = graph.find_nodes(op="call_function", target=torch.ops.kernelpack.rms_norm.default)
    nodes += graph.find_nodes(op="call_function", target=torch.ops.kernelpack.gemm.default)
    return [any(each is True for each in node.args) for node in nodes]


class Layer(torch.nn.Module):
    def forward(self, x):
        return kernelpack.gemm(kernelpack.rms_norm(x, eps=0.5), x.T, alpha=2.0, beta=2.0)


def test_compiled_code_follows_the_switch(batch_invariant):
    seen = []

    def backend(module, _):
        seen.append(options_in(module.graph))
        return module

    compiled = torch.compile(Layer(), backend=backend, fullgraph=True)
    for enabled in (True, False, True):
        kernelpack.set_batch_invariant(enabled)
        compiled(torch.ones(8, 8))
    assert seen == [[True, True], [False, False]]


def test_exports_keep_the_switch(batch_invariant):
    x = torch.ones(8, 8)
    assert options_in(torch.export.export(Layer(), (x,)).graph) == [True, True]
    model = torch.onnx.export(Layer().eval(), (x,), dynamo=True, verbose=False).model_proto
    assert invariant_nodes(model) == ["RMSNorm", "Gemm"]


def invariant_nodes(model):
    return [
        node.op_type
        for node in model.graph.node
        if any(each.name == "batch_invariant" and each.i for each in node.attribute)
    ]


@pytest.mark.parametrize(("switch", "first", "kept"), [(False, 1, True), (True, 0, True), (False, 0, False)])
def test_a_fused_node_is_invariant_by_the_switch_or_by_its_parts(batch_invariant, switch, first, kept):
    kernelpack.set_batch_invariant(switch)
    nodes = [
        onnx.helper.make_node(
            "Gemm", ["x", "w"], ["h"], domain=DOMAIN, activation="relu", batch_invariant=first
        ),
        onnx.helper.make_node("Gemm", ["h", "w"], ["y"], domain=DOMAIN),
    ]
    inputs = {"x": torch.ones(3, 64).half(), "w": torch.ones(64, 64).half()}
    fused = kernelpack.onnx.fuse(ort.make_model(nodes, inputs, ["y"])).model
    assert [node.op_type for node in fused.graph.node] == ["MLP"]
    assert invariant_nodes(fused) == ["MLP"] * kept


def test_the_variable_turns_it_on():
    script = "import kernelpack; print(kernelpack.is_batch_invariant())"
    environment = os.environ | {"KERNELPACK_BATCH_INVARIANT": "1"}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == "True\n"


def test_a_variable_is_read_as_people_type_it(monkeypatch):
    for text, expected in {"1": True, "True\r": True, "0": False, "false": False, " off": False}.items():
        monkeypatch.setenv("KERNELPACK_BATCH_INVARIANT", text)
        assert is_enabled("KERNELPACK_BATCH_INVARIANT") is expected
    monkeypatch.setenv("KERNELPACK_BATCH_INVARIANT", "moe")
    with pytest.raises(ValueError, match="KERNELPACK_BATCH_INVARIANT is 'moe'; it must be 0 or 1"):
        is_enabled("KERNELPACK_BATCH_INVARIANT")


def test_text_is_no_value_for_the_switch():
    with pytest.raises(TypeError, match="enabled is '0'; it must be True or False"):
        kernelpack.set_batch_invariant("0")
