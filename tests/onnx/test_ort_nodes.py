"""The native library in real ONNX Runtime, with a stand-in for the CUDA driver."""

import json
import subprocess
import sys
import threading
import types
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from onnx import helper

import kernelpack.onnx
from kernelpack._core.dtypes import dtype_name
from kernelpack._core.registry import OPS
from kernelpack._runtime import direct
from kernelpack._runtime.arrays import raw_array
from kernelpack.onnx import _library
from kernelpack.onnx._calls import operand_views, read_node
from kernelpack.onnx._compile import compile_model
from kernelpack.onnx._schema import DOMAIN
from tests.support import ort
from tests.support.ort import CASES, DEFAULT_CASES, align_model, make_model, node_model, run, start
from tests.support.probe import PROBE, Caller, ProbeOp


@pytest.fixture(autouse=True)
def driver():
    with ort.stand_in_driver() as stand_in:
        yield stand_in


@pytest.fixture
def requests(monkeypatch):
    """What the library asks Python to plan."""
    made, make_plan = [], _library._make_plan
    monkeypatch.setattr(_library, "_make_plan", lambda *request: made.append(request) or make_plan(*request))
    return made


class Intercepted(Exception):
    pass


def intercept(*arguments):
    raise Intercepted(*arguments)


def python_call(case, inputs):
    token = direct.interceptor.set(intercept)
    with pytest.raises(Intercepted) as caught:
        case.python(**inputs)
    direct.interceptor.reset(token)
    return caught.value.args[:2]


def described(tensors):
    """Strides of dimensions of size 1 mean nothing."""
    return {
        name: (dtype, tuple(shape), [step for size, step in zip(shape, strides, strict=True) if size > 1], at)
        for name, (dtype, shape, strides, at) in tensors
    }


@pytest.mark.parametrize("name", CASES)
def test_a_node_asks_for_what_the_python_call_does(name, monkeypatch, tf32):
    case, asked = CASES[name], []
    inputs = case.inputs()
    model = case.model(inputs)
    monkeypatch.setattr(_library, "_make_plan", lambda *request: intercept(asked.append(request)))
    with pytest.raises(Exception, match="node 'layer': None"):
        run(start(model), inputs)

    ((signature, arrays, _),) = asked
    op, call = python_call(case, inputs)
    assert signature.startswith(f"{op.name} ")
    assert op.parse_options(json.loads(signature.partition(" ")[2])) == op.parse_options(call.options)
    expected = described((name, raw_array(name, each)) for name, each in call.tensors.items())
    assert (
        described((each.name, array) for each, array in zip(op.inputs, arrays, strict=False) if array)
        == expected
    )

    node_call = read_node(model.graph.node[0])
    views = operand_views(node_call, inputs)
    assert (node_call.signature, node_call.scalars) == (signature, pytest.approx(call.scalars))
    assert described((name, raw_array(name, each)) for name, each in views.items()) == expected


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
@pytest.mark.parametrize("name", CASES)
def test_types_and_shapes_are_inferred(name, dtype):
    case = CASES[name]
    inputs = case.inputs(dtype)
    expected = [
        (
            f"tensor({dtype_name(each.dtype).replace('float32', 'float')})",
            ["batch", "sequence", each.shape[-1]],
        )
        for each in ort.as_tuple(case.python(**inputs))
    ]
    assert [(each.type, each.shape) for each in start(case.model(inputs)).get_outputs()] == expected


def arguments(launch, operands):
    """With addresses as offsets into the operands, or None for the workspace."""

    def located(value):
        if isinstance(value, dict):
            return value | {"address": located(value["address"])}
        offsets = ((index, value - each.data_ptr(), each.nbytes) for index, each in enumerate(operands))
        return next(((index, offset) for index, offset, size in offsets if 0 <= offset < size), None)

    is_address = {path: each.kind in ("pointer", "tensor_map") for path, each in launch.binary.fields.items()}
    fields = {
        path: located(value) if value and is_address[path] else value for path, value in launch.fields.items()
    }
    return launch.binary.key, launch.grid, launch.attributes, fields


@pytest.mark.parametrize(
    "name",
    [
        *DEFAULT_CASES,
        "route-grouped",
        "gemm-epilogue",
        "gemm-int4",
        "moe-mxfp4",
        "moe-fp12",
        "add_rms_norm-weighted",
    ],
)
def test_a_node_launches_what_the_python_call_does(name, driver, tf32):
    case = CASES[name]
    inputs = case.inputs()
    op, call = python_call(case, inputs)
    caller = Caller(op)
    tensors = dict(call.tensors)
    results = ort.as_tuple(caller(tensors.pop(op.inputs[0].name), **tensors, **call.options, **call.scalars))
    run(start(case.model(inputs)), inputs, results)
    operands = [*inputs.values(), *results]
    assert driver.launches
    assert [arguments(each, operands) for each in driver.launches] == [
        arguments(each, operands) for each in caller.driver.launches
    ]


def norm_session(**attributes):
    return start(node_model("RMSNorm", {"x": torch.ones(1, 64)}, **attributes))


def rows(count):
    return {"x": np.ones((count, 64), np.float32)}


def test_python_is_asked_once_per_bucket_for_all_nodes(requests, driver):
    nodes = [helper.make_node("RMSNorm", [a], [b], domain=DOMAIN) for a, b in zip("xyz", "yzw", strict=True)]
    session = start(make_model(nodes, {"x": torch.ones(1, 64)}, ["w"]))
    for count in (5, 8, 6, 9, 5):
        assert session.run(None, rows(count))[0].shape == (count, 64)
    assert [request[1][0][1] for request in requests] == [[5, 64], [9, 64]]
    assert len(driver.launches) == 15


def test_zero_tokens_give_an_empty_result_and_the_next_run_works(driver):
    session = norm_session()
    assert session.run(None, rows(0))[0].shape == (0, 64)
    assert not driver.launches
    session.run(None, rows(1))
    assert len(driver.launches) == 1


def test_threads_plan_at_the_same_time(driver, monkeypatch):
    session, make_plan, all_inside = norm_session(), _library._make_plan, threading.Barrier(4, timeout=60)
    monkeypatch.setattr(_library, "_make_plan", lambda *request: (all_inside.wait(), make_plan(*request))[1])
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda count: session.run(None, rows(count))[0].shape[0], (5, 6, 7, 8))
        assert list(results) == [5, 6, 7, 8]
    assert len(driver.launches) == 4


def test_onnx_runtimes_own_threads_can_plan(driver):
    driver._threads = types.SimpleNamespace()  # Python keeps no locals for a thread that it did not start.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    options.register_custom_ops_library(kernelpack.onnx.library_path())
    model = node_model("RMSNorm", {"x": torch.ones(1, 64)}).SerializeToString()
    session, done = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]), threading.Event()
    inputs = rows(5)
    session.run_async(["out"], inputs, lambda *_: done.set(), None)
    assert done.wait(60)
    assert len(driver.launches) == 1


def test_the_process_ends_cleanly_while_a_thread_is_planning():
    script = """
import atexit, threading, time, numpy, torch
from kernelpack.onnx import _library
from tests.support import ort

context, inside, served = ort.stand_in_driver(), threading.Event(), threading.Event()

@atexit.register  # Runs after the library's own handler.
def end():
    print("ending", flush=True)
    served.wait()  # ONNX Runtime aborts if a run returns into an interpreter that has ended.

driver = context.__enter__()
session = ort.start(ort.node_model("RMSNorm", {"x": torch.ones(1, 64)}))

def make_plan(*request):
    inside.set()
    threading.main_thread().join()
    time.sleep(0.2)
    print("planned", flush=True)
    raise ValueError

def serve():
    try:
        session.run(None, {"x": numpy.ones((1, 64), "float32")})
    except Exception:
        served.set()

_library._make_plan = make_plan
threading.Thread(target=serve, daemon=True).start()
inside.wait()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout) == (0, "planned\nending\n"), result.stderr


def test_registering_twice_is_harmless():
    options = onnxruntime.SessionOptions()
    model = node_model("RMSNorm", {"x": torch.ones(1, 64)})
    start(model, options=options)
    assert start(model, options=options).run(None, rows(5))[0].shape == (5, 64)


def test_an_unknown_size_is_not_taken_for_a_constant():
    nodes = [
        helper.make_node("SiluAndMul", ["x"], ["y"], domain=DOMAIN),
        helper.make_node("Shape", ["y"], ["z"]),
    ]
    model = make_model(nodes, {}, ["z"])
    for shape in ([None, None], [5, "width"], None):
        model.graph.ClearField("input")
        model.graph.input.append(helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, shape))
        assert start(model).run(None, rows(5))[0].tolist() == [5, 32]


def test_an_input_of_unknown_rank_still_types_the_output():
    inputs = CASES["moe"].inputs()
    model = CASES["moe"].model(inputs)
    model.graph.input[0].type.tensor_type.ClearField("shape")
    assert start(model).get_outputs()[0].type == "tensor(float16)"


def test_the_general_node_runs_moe_align():
    ids = torch.tensor([[0, 1], [1, 3], [2, 2]], dtype=torch.int32)
    results = start(align_model(ids)).run(None, {"topk_ids": ids.numpy()})
    expected = kernelpack.moe_align(ids, 4, 4)
    assert [(each.shape, each.dtype) for each in results] == [(each.shape, np.int32) for each in expected]


def probe_model(**attributes):
    given = {"op": "probe", "scalars": [0.5], "output_types": [1, 6], "output_ranks": [2, 1]} | attributes
    node = helper.make_node("Call", ["x", "", "", "c"], ["y", "counts"], "layer", domain=DOMAIN, **given)
    return make_model([node], dict.fromkeys("xc", torch.ones(1, 64)), ["y", "counts"])


@pytest.fixture
def probe(monkeypatch):
    def fill_plan(plan):
        reals = [plan.scalar("alpha"), float(plan.problem.options.level)]
        plan.launch(
            PROBE, 1, {"reals": reals, "pointers": [plan.allocate("float32", 2**18), plan.address("c")]}
        )

    monkeypatch.setitem(OPS, "probe", ProbeOp(fill_plan))
    return dict.fromkeys("xc", torch.ones(3, 64))


def test_the_general_node_runs_a_users_op(probe, driver):
    outputs = run(start(probe_model(options='{"level": 3}')), probe).get_outputs()
    assert [each.shape() for each in outputs] == [[3, 64], [4]]
    fields = driver.launches[0].fields
    assert (fields["reals[0]"], fields["reals[1]"], fields["pointers[1]"]) == (
        0.5,
        3.0,
        probe["c"].data_ptr(),
    )


def test_a_captured_workspace_is_shared_lent_to_no_one_else_and_freed_with_the_session(probe, driver):
    model = probe_model()
    model.graph.node.append(model.graph.node[0])
    second = model.graph.node[1]
    second.name, second.input[0], second.output[:] = "next", "y", ["z", "n"]
    model.graph.output[0].name = "z"

    def workspaces(session, is_captured):
        driver.launches.clear()
        driver.captures = {0: 1} if is_captured else {}
        run(session, probe)
        assert len(driver.launches) == 2
        return {launch.fields["pointers[0]"] for launch in driver.launches}

    session, other = start(model), start(model)
    captured = workspaces(session, True)
    assert [(at, len(each)) for at, each in driver.allocations.items()] == [(*captured, 2**20)]
    assert workspaces(session, True) == captured
    assert not captured & (workspaces(session, False) | workspaces(other, True))
    del other
    assert driver.allocations.keys() == captured
    del session
    assert not driver.allocations


def test_workspace_goes_back_to_onnx_runtime_even_if_a_launch_fails(probe, driver):
    session = start(probe_model())
    for _ in range(20):
        run(session, probe)
        driver.failing = {"cuLaunchKernelEx"}
        with pytest.raises(Exception, match="Call node 'layer': CUDA error 1 while launching"):
            run(session, probe)
        driver.failing = set()
    addresses = {launch.fields["pointers[0]"] for launch in driver.launches}
    assert 0 not in addresses and len(addresses) <= 3


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ({"op": "nothing"}, "op is 'nothing'; it must be one of"),
        ({"op": None}, "attribute op is absent"),
        ({"options": "[1"}, "it must be a JSON object"),
        ({"options": '{"depth": 1}'}, "depth"),
        ({"scalars": None}, "scalars has 0 values; probe needs 1"),
        ({"output_types": [10, 6]}, "output out is float16 in the graph; the op gives float32"),
    ],
)
def test_a_bad_general_node_is_named(attributes, message, probe, driver):
    with pytest.raises(Exception, match=f"Call node 'layer': .*{message}"):
        run(start(probe_model(**attributes)), probe)
    assert not driver.launches


@pytest.mark.parametrize(
    ("name", "attributes", "inputs", "message"),
    [
        ("route", {"top_k": None}, {}, "attribute top_k is absent"),
        ("gemm", {"alpha": 2}, {}, "attribute alpha is .*it must be of type float"),
        ("gemm", {"activation": 'si"lu\n'}, {}, "activation is 'si\"lu"),
        ("gemm", {"weight_format": "int4"}, {}, "weight_format is 'int4'"),
        ("gemm", {"transpose_b": 1}, {"b": torch.ones(256).half()}, "b has fewer than two dimensions"),
        ("gemm", {}, {"b": torch.ones(256, 8)}, "b has type float32; it must be float16"),
        ("gemm", {}, {"b": torch.ones(7, 8).half()}, r"has shape \["),
        ("mlp", {"interleaved": 1, "gated": 0}, {}, "interleaved is 1; it needs gated=1"),
        ("mlp", {"interleaved": 1}, {"w1_up": torch.ones(2, 2).half()}, "no separate up inputs"),
        ("mlp", {"interleaved": 1}, {"w1": torch.ones(3, 256).half()}, "w1 has no even number of rows"),
        ("mlp", {"limit": 7}, {}, "attribute limit is .*it must be of type float"),
        ("mlp", {"limit": 0.0}, {}, "limit is 0"),
        ("mlp", {"limit": float("inf")}, {}, "limit is inf"),
        ("mlp", {"limit": float("nan")}, {}, "limit is -?nan"),
        ("gemm-int4", {"transpose_b": 0}, {}, r"b has shape \[768, 128\]"),
        ("gemm-int4", {}, {"b_zero": torch.ones(384, 4).byte()}, r"b_zero has shape \[4, 384\]"),
        ("gemm-int4", {"weight_format": "nvfp4"}, {}, "b_scale has type float16; nvfp4 needs float8_e4m3fn"),
        ("gemm-fp12", {}, {"a": torch.ones(2, 3, 256).half()}, "type float16; it must be bfloat16.*fp12"),
        ("gemm-fp12", {}, {"b": torch.ones(384, 385).byte()}, "rows of 385 bytes; no row of fp12"),
        ("moe-fp8", {"interleaved": 1}, {}, "no fp8_block weights"),
        ("moe-fp8", {}, {"w2_scale": torch.ones(4, 1, 2)}, r"w2_scale has shape \[4, 1, 2\]"),
    ],
)
def test_a_bad_node_is_named_by_the_library_and_by_compile(name, attributes, inputs, message, driver):
    case = CASES[name]
    inputs = case.inputs() | inputs
    model = node_model(case.op_type, inputs, **case.attributes | attributes)
    expected = f"{case.op_type} node 'layer': .*{message}"
    with pytest.raises(Exception, match=expected):
        run(start(model), inputs)
    assert not driver.launches
    with pytest.raises((TypeError, ValueError), match=expected):
        compile_model(model, driver.gpu)


def test_an_unsupported_type_is_named():
    model = node_model("RMSNorm", {"x": torch.ones(1, 64), "weight": torch.ones(64)})
    model.graph.input[1].type.tensor_type.elem_type = onnx.TensorProto.DOUBLE
    with pytest.raises(Exception, match="RMSNorm node 'layer': weight has type number 11 of ONNX"):
        start(model).run(None, rows(1) | {"weight": np.ones(64)})


def test_an_input_from_a_later_release_is_refused():
    node = helper.make_node("SiluAndMul", ["x", "x"], ["y"], domain=DOMAIN)
    with pytest.raises(
        Exception, match="SiluAndMul node 'y': it has 2 inputs; in this release it takes up to 1"
    ):
        start(make_model([node], {"x": torch.ones(1, 64)}, ["y"]))


def test_an_interrupt_while_planning_is_a_status_and_the_session_goes_on(monkeypatch):
    def interrupted(*request):
        raise KeyboardInterrupt

    session = norm_session()
    with monkeypatch.context() as patch, pytest.raises(Exception, match="node 'layer': KeyboardInterrupt"):
        patch.setattr(_library, "_make_plan", interrupted)
        session.run(None, rows(5))
    assert session.run(None, rows(5))[0].shape == (5, 64)


def test_bound_outputs_may_not_overlap_inputs_or_be_misaligned(driver):
    memory = torch.ones(1024)
    x, session = memory[:320].view(5, 64), norm_session()
    for start_at, message in ((64, "out overlaps x"), (513, "not aligned to 16 bytes")):
        with pytest.raises(Exception, match=message):
            run(session, {"x": x}, [memory[start_at:][:320].view(5, 64)])
    assert not driver.launches
    run(session, {"x": x}, [x])
    assert len(driver.launches) == 1
