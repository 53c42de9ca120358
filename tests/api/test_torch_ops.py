import contextlib
import functools
import io
import subprocess
import sys

import numpy as np
import pytest
import torch

import kernelpack
from kernelpack import _torch_ops
from kernelpack._core.problem import Operand, Output
from kernelpack._core.registry import OPS, Op, Settings, register
from kernelpack._runtime import direct
from tests.support.accuracy import assert_same_bits
from tests.support.weights import with_every_part

GENERAL = {"product": {"kernel": "general"}}


@pytest.fixture(autouse=True)
def _fresh_compiler():
    torch.compiler.reset()


def normal(*shape, device="cpu"):
    return (torch.randn(shape) * shape[-1] ** -0.5).to(device, torch.bfloat16)


class EveryOp(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.norm = kernelpack.nn.RMSNorm(128)
        self.moe = kernelpack.nn.MoE(128, 128, 8, 2, shared_intermediate_size=128)
        self.bfloat16()

    def forward(self, x):
        hidden, total = self.norm(self.norm(x), x)
        _, ids = kernelpack.route(x[:, :8], 2)
        _, _, padded_count = kernelpack.moe_align(ids, 16, 8)
        return self.moe(hidden), total, kernelpack.silu_and_mul(x), padded_count


def assert_all_same(found, expected):
    for index, pair in enumerate(zip(found, expected, strict=True)):
        assert_same_bits(*pair, note=f"output {index}")


def test_opcheck_passes_for_every_op(device):
    class Calls(torch.utils._python_dispatch.TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            if function.namespace == "kernelpack":
                calls[function] = args
            return function(*args, **kwargs or {})

    calls = {}
    module, x = EveryOp().to(device), normal(5, 128, device=device)
    program = torch.export.export(module, (x,)).module()
    with Calls():
        program(x)
    built_in = {name for name, op in OPS.items() if type(op).__module__.startswith("kernelpack._ops")}
    assert {function.__name__.removesuffix(".default") for function in calls} == built_in
    for function, arguments in calls.items():
        torch.library.opcheck(function, arguments)


def test_one_graph_serves_every_token_count(device):
    module = EveryOp().to(device)
    compiled = torch.compile(module, fullgraph=True, dynamic=True, backend="aot_eager")
    for tokens in (3, 5, 40):
        x = normal(tokens, 128, device=device)
        with torch.compiler.set_stance("default" if tokens == 3 else "fail_on_recompile"):
            assert_all_same(compiled(x), module(x))


@pytest.mark.gpu
@pytest.mark.parametrize("mode", ["default", "reduce-overhead"])
def test_inductor_equals_eager(mode):
    module = EveryOp().cuda()
    compiled = torch.compile(module, fullgraph=True, mode=mode)
    skips_before = torch._dynamo.utils.counters["inductor"]["cudagraph_skips"]
    with torch.no_grad():
        for tokens in (3, 3, 3, 5, 5, 5, 3):  # A graph is warmed up, recorded and then replayed.
            x = normal(tokens, 128, device="cuda")
            assert_all_same(compiled(x), module(x))
    assert torch._dynamo.utils.counters["inductor"]["cudagraph_skips"] == skips_before


@pytest.mark.parametrize("strict", [False, True])
def test_an_exported_program_takes_any_token_count_after_saving(device, strict):
    module, file = EveryOp().to(device), io.BytesIO()
    tokens = torch.export.Dim("tokens", max=4096)
    example = (normal(3, 128, device=device),)
    torch.export.save(
        torch.export.export(module, example, dynamic_shapes=({0: tokens},), strict=strict), file
    )
    file.seek(0)
    x = normal(40, 128, device=device)
    assert_all_same(torch.export.load(file).module()(x), module(x))


def test_out_and_inplace_write_to_the_callers_tensors(device):
    def layer(x, residual, weight, out):
        kernelpack.add_rms_norm(x, residual, inplace=True)
        return kernelpack.gemm(x, weight.T, out, alpha=0.5, activation="relu", out=out)

    eager = [normal(*shape, device=device) for shape in ((5, 128), (5, 128), (128, 128), (5, 128))]
    traced = [each.clone() for each in eager]
    layer(*eager)
    assert torch.compile(layer, fullgraph=True, backend="aot_eager")(*traced) is traced[-1]
    assert_all_same(traced, eager)


@pytest.mark.parametrize("as_model", [False, True])
def test_a_config_reaches_the_op(device, as_model, monkeypatch):
    settings = {"threads_per_row": 32, "rows_per_block": 2}
    config = OPS["rms_norm"].parse_config(settings) if as_model else settings
    x = normal(5, 128, device=device)
    expected, seen, run = kernelpack.rms_norm(x, config=config), [], direct.run_plain_tensors
    monkeypatch.setattr(direct, "run_plain_tensors", lambda *args: seen.append(args[-1]) or run(*args))
    compiled = torch.compile(kernelpack.rms_norm, fullgraph=True, dynamic=True, backend="aot_eager")
    assert_same_bits(compiled(x, config=config), expected)
    assert settings.items() <= seen[-1].items()


def test_pairs_quantized_weights_and_nested_configs_are_traced(device):
    gate, up, down = (kernelpack.quantize(normal(128, 128, device=device), "fp8_block") for _ in range(3))

    def layer(x):
        return kernelpack.gemm(kernelpack.mlp(x, (gate, up), down), down.T, config=GENERAL)

    x = normal(5, 128, device=device)
    assert_same_bits(torch.compile(layer, fullgraph=True, backend="aot_eager")(x), layer(x))


class PackedOps(torch.nn.Module):
    def __init__(self, format, device):
        super().__init__()
        self.experts, self.dense = (
            [with_every_part(normal(*leading, 128, 128, device=device), format) for _ in range(3)]
            for leading in ((4,), ())
        )

    def forward(self, x):
        routed = kernelpack.moe(
            x, self.experts[:2], self.experts[2], *kernelpack.route(x[:, :4], 2), limit=0.05
        )
        dense = kernelpack.mlp(x, self.dense[:2], self.dense[2], limit=0.05)
        return routed, dense, kernelpack.gemm(x, self.dense[2].T)


@pytest.mark.parametrize("format", ["int4_g32", "mxfp4", "nvfp4", "fp12"])
def test_packed_weights_and_limit_are_compiled_and_exported(device, format):
    module, x, file = PackedOps(format, device), normal(5, 128, device=device), io.BytesIO()
    assert_all_same(torch.compile(module, fullgraph=True, backend="aot_eager")(x), module(x))
    tokens = {0: torch.export.Dim("tokens", max=4096)}
    torch.export.save(torch.export.export(module, (x[:3],), dynamic_shapes=(tokens,)), file)
    file.seek(0)
    assert_all_same(torch.export.load(file).module()(x), module(x))


@pytest.mark.parametrize("requires_grad", [False, True])
def test_numpy_scalars_are_options_and_config_fields(device, requires_grad):
    def layer(x, integer, real, boolean):
        normed = kernelpack.rms_norm(x, eps=real(0.5), config={"threads_per_row": integer(32)})
        return kernelpack.route(normed, integer(2), groups=integer(2), renormalize=boolean(False))

    x = normal(5, 128, device=device).requires_grad_(requires_grad)
    assert_all_same(layer(x, np.int64, np.float32, np.bool_), layer(x.detach(), int, float, bool))
    with pytest.raises(TypeError, match=r"top_k is 2\.0"):
        kernelpack.route(x, np.float64(2))


def test_torchs_default_device_and_type_change_no_result():
    module, x = EveryOp(), normal(5, 128)
    packed = PackedOps("mxfp4", "cpu")
    expected = (*module(x), *packed(x))
    torch.set_default_dtype(torch.float16)
    try:
        with torch.device("meta"), torch.autocast("cpu", torch.float16):
            found = (*module(x), *packed(x))
    finally:
        torch.set_default_dtype(torch.float32)
    assert_all_same(found, expected)


@pytest.mark.parametrize("compiled", [False, True])
def test_inputs_may_require_grad_and_backward_raises(device, compiled):
    x, weight = normal(5, 128, device=device), normal(128, device=device)
    norm = (
        torch.compile(kernelpack.rms_norm, fullgraph=True, backend="aot_eager")
        if compiled
        else kernelpack.rms_norm
    )
    y = norm(x, torch.nn.Parameter(weight))
    assert_same_bits(y, kernelpack.rms_norm(x, weight))
    with pytest.raises(RuntimeError, match=r"kernelpack\.rms_norm is for inference only"):
        y.sum().backward()


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"b": None}, TypeError, "b is None"),
        ({"b": torch.ones(3, 4)}, ValueError, "b has shape"),
        ({"alpha": "1"}, TypeError, "alpha has type str"),
        ({"activation": "swish"}, ValueError, "activation is 'swish'"),
        ({"out": torch.ones(3, 2, 4)}, ValueError, "out has shape"),
        ({"out": torch.ones(2, 4).half()}, TypeError, "out has type float16"),
        ({"config": {"tile": 1}}, ValueError, r"config\.tile"),
    ],
)
def test_bad_arguments_raise_as_on_the_direct_path(changes, error, message):
    for requires_grad in (False, True):
        with pytest.raises(error, match=message):
            kernelpack.gemm(
                **{"a": torch.ones(2, 8, requires_grad=requires_grad), "b": torch.ones(8, 4)} | changes
            )


def test_overlapping_outputs_are_refused_when_a_weight_requires_grad(device):
    rows, weight = normal(5, 128, device=device), normal(128, device=device).requires_grad_()
    with pytest.raises(ValueError, match="overlap"):
        kernelpack.rms_norm(rows[:4], weight, out=rows[1:])
    with pytest.raises(ValueError, match="overlap"):
        kernelpack.add_rms_norm(rows, rows, weight, inplace=True)


def test_fake_calls_are_checked():
    x = torch.empty(4, 8, device="meta")
    with pytest.raises(ValueError, match=r"residual has leading shape \[3\]; it must be \[4\]"):
        torch.ops.kernelpack.add_rms_norm(x, x[:3], None, 1e-6, 0.0, None)
    with pytest.raises(ValueError, match="weight has shape"):
        torch.ops.kernelpack.rms_norm(x, x[0, :3], 1e-6, 0.0, None)


def test_an_op_registered_later_is_traced():
    @register
    class Columns(Op):
        name = "traced_columns"
        inputs = (Operand("x", "rows"),)

        class Options(Settings):
            columns: tuple[int, ...]  # No torch schema has this type.

        def check(self, problem):
            return [Output(problem["x"].dtype, (len(problem.options.columns),))]

        def reference(self, call):
            return [call.tensors["x"][..., list(call.options["columns"])]]

        def plan(self, plan, config):
            raise NotImplementedError

    def columns(x):
        return kernelpack._dispatch.run("traced_columns", (x, None), (), ((2, 0),), None)

    try:
        x = torch.randn(3, 4)
        assert torch.equal(torch.compile(columns, fullgraph=True, backend="aot_eager")(x), x[:, [2, 0]])
        assert "str columns" in str(torch.ops.kernelpack.traced_columns.default._schema)
    finally:
        del OPS["traced_columns"]


class Scale(Op):
    name = "growing_scale"
    inputs = (Operand("x", "rows"),)
    scalars = {"factor": 1.0}  # noqa: RUF012

    class Options(Settings):
        negates: bool = False

    def check(self, problem):
        return [Output(problem["x"].dtype, problem["x"].shape)]

    def reference(self, call):
        scaled = call.tensors["x"] * call.scalars["factor"] * (-1 if call.options["negates"] else 1)
        return [(scaled + call.tensors.get("bias", 0)) ** call.options.get("power", 1)]

    def plan(self, plan, config):
        raise NotImplementedError


class GrownScale(Scale):
    inputs = (*Scale.inputs, Operand("bias", optional=True))
    added = ("power", "bias", "order")

    class Options(Settings):
        power: int = 1
        negates: bool = False
        order: tuple[int, ...] = (0, 1)


@contextlib.contextmanager
def as_released_with(op_class):
    """The op exists only meanwhile, as in a process of its own."""
    with (
        torch.library._scoped_library("kernelpack", "FRAGMENT") as library,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(_torch_ops, "_LIBRARY", library)
        try:
            patch.setattr(_torch_ops, "_define", functools.cache(_torch_ops._define.__wrapped__))
            yield kernelpack.extend.register(op_class)
        finally:
            del OPS[op_class.name]


def test_a_program_saved_before_an_op_gained_an_option_and_an_input_still_runs():
    def saved(function, **arguments):
        class Caller(torch.nn.Module):
            def forward(self, x):
                return function(x, factor=3.0, negates=True, config={}, **arguments)

        torch.export.save(torch.export.export(Caller(), (x,)), file := io.BytesIO())
        return io.BytesIO(file.getvalue())

    x = torch.arange(6.0).view(2, 3)
    with as_released_with(Scale) as scale:
        earlier = saved(scale)
    with as_released_with(GrownScale) as scale:
        assert "power" in str(torch.ops.kernelpack.growing_scale.default._schema)
        assert torch.equal(torch.export.load(earlier).module()(x), -3 * x)
        assert torch.equal(
            torch.export.load(saved(scale, bias=x[0].clone(), power=2)).module()(x), (x[0] - 3 * x) ** 2
        )


def test_importing_defines_the_ops_and_loads_submodules_only_on_use():
    script = """
import sys, torch, kernelpack
torch.ops.kernelpack.moe.default
heavy = {"torch._dynamo", "transformers", "onnx", "cupy", "kernelpack.tuning", "kernelpack._warmup"}
assert not heavy & sys.modules.keys(), heavy & sys.modules.keys()
assert kernelpack.nn.MoE and kernelpack.distributed.all_to_all_moe and kernelpack.extend and kernelpack.warmup
assert {"nn", "transformers", "onnx", "tuning", "ready"} <= set(dir(kernelpack))
assert not hasattr(kernelpack, "missing")
"""
    subprocess.run([sys.executable, "-c", script], check=True)
