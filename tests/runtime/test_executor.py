"""Real plans, run by the real executor against the stand-in driver."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from kernelpack._core.plan import TensorMap
from kernelpack._core.registry import OPS
from kernelpack._core.sizes import SM_COUNT, TOKENS, ceil_div, maximum, minimum
from tests.support.probe import PROBE, Caller, ProbeConfig, ProbeOp
from tests.support.stand_in_driver import (
    CLUSTER_DIMENSION,
    FIRST_CONTEXT,
    PROGRAMMATIC_SERIALIZATION,
    StandInDriver,
)


def caller_with_sizes(*sizes, small=0, grid=1):
    """All callers made here share one cubin."""
    return Caller(
        ProbeOp(lambda plan: plan.launch(PROBE, grid, {"small": small, "large": [*sizes, 0, 0, 0, 0][:4]}))
    )


def map_of_x(plan, row_bytes=None):
    row_bytes = plan.level_stride("x") * 2 if row_bytes is None else row_bytes
    return TensorMap(plan.address("x"), 2, (plan.layout("x").width, TOKENS), (row_bytes,), (32, 8), 64, 128)


def many_rows(tokens):
    return torch.zeros(1, 4).expand(tokens, 4)


def test_every_kind_of_field_reaches_the_kernel():
    def fill(plan):
        plan.allocate("float32", TOKENS * 100)
        args = {
            "map": map_of_x(plan),
            "small": TOKENS,
            "large": [2**40, plan.level_stride("x"), plan.level_stride("out"), plan.level_size("out")],
            "reals": [plan.scalar("alpha"), 3],
            "pointers": [plan.address("out") + TOKENS * 4, plan.allocate("int32", 1), plan.address("counts")],
        }
        plan.launch(PROBE, (TOKENS * 2, 3, 4), args, cluster=2)

    call = Caller(ProbeOp(fill))
    x = torch.zeros(5, 80, dtype=torch.bfloat16)[:, :64]
    out, counts = call(x, alpha=0.5)

    (launch,) = call.driver.launches
    workspace = call.allocations[-1]
    assert (out.shape, out.dtype, counts.shape, counts.dtype) == ((5, 64), x.dtype, (6,), torch.int32)
    assert workspace.nbytes == 2048 + 256
    assert (launch.name, launch.grid, launch.block) == ("kp_probe", (10, 3, 4), (96, 1, 1))
    assert launch.shared_bytes == 100 * 1024
    assert launch.attributes == {CLUSTER_DIMENSION: [2, 1, 1], PROGRAMMATIC_SERIALIZATION: [1, 0, 0]}
    assert launch.fields == {
        "map": {
            "address": x.data_ptr(),
            "element_bytes": 2,
            "shape": [64, 5],
            "strides_bytes": [160],
            "box": [32, 8],
            "swizzle_bytes": 64,
            "promotion_bytes": 128,
        },
        "small": 5,
        **{f"large[{index}]": value for index, value in enumerate([2**40, 80, 64, 5])},
        "reals[0]": 0.5,
        "reals[1]": 3.0,
        "pointers[0]": out.data_ptr() + 20,
        "pointers[1]": workspace.data_ptr() + 2048,
        "pointers[2]": counts.data_ptr(),
    }


def test_fields_left_out_are_zero_after_a_launch_that_set_them():
    def fill(plan):
        plan.launch(PROBE, 1, {"small": -1, "large": [-1] * 4})
        plan.launch(PROBE, 1, {})

    call = Caller(ProbeOp(fill))
    call(torch.zeros(1, 4))
    assert [any(launch.args) for launch in call.driver.launches] == [True, False]


def test_sizes_evaluate_as_in_python():
    call = caller_with_sizes(
        ceil_div(TOKENS, 4), (TOKENS * -1) // 4, minimum(TOKENS * 20, SM_COUNT), maximum(TOKENS + -7, 0)
    )
    for tokens in (1, 4, 7, 9):
        call(torch.zeros(tokens, 4))
        _, *values = call.driver.launches[-1].fields.values()
        assert values == [-(-tokens // 4), -tokens // 4, min(tokens * 20, 132), max(tokens - 7, 0)]


def test_levels_count_from_the_innermost():
    def fill(plan):
        large = [read("x", level) for level in (0, 1) for read in (plan.level_size, plan.level_stride)]
        plan.launch(PROBE, 1, {"small": TOKENS, "large": large})

    call = Caller(ProbeOp(fill))
    out, _ = call(torch.zeros(4, 384)[:, :128].view(4, 2, 64))
    assert list(call.driver.launches[0].fields.values()) == [8, 2, 64, 4, 384]
    assert out.shape == (4, 2, 64)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"small": TOKENS * 2**29},
            "x has 4 tokens, at which kp_probe needs small = 2147483648, which overflows",
        ),
        ({"small": TOKENS * 2**62}, "overflows 64 bits"),
        ({"grid": TOKENS * 2**29}, "2147483648 blocks along x"),
        ({"grid": (1, TOKENS * 2**14)}, "65536 blocks along y, and a grid holds up to 65535"),
        ({"small": TOKENS // minimum(TOKENS, 0)}, "divided by 0"),
    ],
)
def test_a_size_out_of_range_is_refused_before_anything_is_allocated_or_launched(options, message):
    def fill(plan):
        plan.launch(PROBE, 1, {})
        plan.launch(PROBE, options.get("grid", 1), {"small": options.get("small", 0), "large": [0] * 4})

    call = Caller(ProbeOp(fill))
    with pytest.raises(ValueError, match=message):
        call(many_rows(4))
    assert call.driver.launches == call.allocations == []


def test_a_grid_must_hold_whole_clusters():
    with pytest.raises(ValueError, match="grid of 3 blocks; it must be a multiple of the cluster size, 2"):
        Caller(ProbeOp(lambda plan: plan.launch(PROBE, TOKENS, {}, cluster=2)))(many_rows(3))


def test_an_empty_grid_is_skipped_with_its_tensor_maps():
    def fill(plan):
        plan.launch(PROBE, TOKENS, {"map": map_of_x(plan)})
        plan.launch(PROBE, 1, {"map": map_of_x(plan)})

    call = Caller(ProbeOp(fill))
    out, counts = call(torch.zeros(0, 64, dtype=torch.float16))
    assert (out.shape, counts.shape) == ((0, 64), (1,))
    assert [launch.fields for launch in call.driver.launches] == [{"map": None}]
    assert call.driver.tensor_maps == {}


def test_a_tensor_map_ignores_the_stride_of_a_single_row():
    call = Caller(ProbeOp(lambda plan: plan.launch(PROBE, 1, {"map": map_of_x(plan, row_bytes=3)})))
    call(torch.zeros(1, 33, dtype=torch.float16))
    assert call.driver.tensor_maps[1]["strides_bytes"] == [80]
    with pytest.raises(RuntimeError, match=r"tensor map of shape \[33, 2\], byte strides \[3\]"):
        call(torch.zeros(2, 33, dtype=torch.float16))


def test_given_outputs_are_checked_returned_and_marked_as_written():
    call = Caller(ProbeOp())
    x, out, counts = torch.zeros(3, 4), torch.zeros(3, 4), torch.zeros(4, dtype=torch.int32)
    returned = call(x, out=out, counts=counts)
    assert returned[0] is out and returned[1] is counts and call.allocations == []
    assert (x._version, out._version, counts._version) == (0, 1, 1)
    with pytest.raises(ValueError, match=r"counts has shape \[4\]; it must be the result's shape = \[5\]"):
        call(torch.zeros(4, 4), counts=counts)
    with torch.inference_mode():
        assert call(x, out=torch.zeros(3, 4))[0].is_inference()


def test_python_plans_once_per_bucket_and_layout():
    call = Caller(ProbeOp())
    for tokens, stride in [(5, 8), (8, 12), (6, 400), (7, 8)]:
        call(torch.zeros(tokens, stride)[:, :8], alpha=stride)
    assert len(call.driver.plans) == 1
    call(torch.zeros(9, 8))
    call(torch.zeros(5, 9)[:, :8])
    call(torch.zeros(5, 8), level=2)
    call(torch.zeros(5, 8))
    assert len(call.driver.plans) == 4
    assert len(call.driver.libraries) == 1


@pytest.mark.parametrize("equal_to_one", [True, 1.0, [1], "1"])
def test_a_bad_option_is_refused_even_if_it_equals_a_cached_one(equal_to_one):
    call = Caller(ProbeOp())
    call(torch.zeros(1, 4), level=1)
    with pytest.raises(TypeError, match="level is"):
        call(torch.zeros(1, 4), level=equal_to_one)


def test_configs_are_told_apart_by_value():
    call, x, config = Caller(ProbeOp()), torch.zeros(1, 4), {"stages": 2}
    call(x, config)
    call(x, dict(config))
    config["stages"] = 3
    call(x, config)
    for stages in (4, 4, 5, 2**70, 2**71):
        call(x, ProbeConfig(stages=stages))
    assert [plan.choice.config.stages for plan in call.driver.plans] == [2, 3, 4, 5, 2**70, 2**71]
    config["stages"] = config
    with pytest.raises(ValueError, match=r"config\.stages"):
        call(x, config)


def test_the_cache_drops_the_signature_unused_for_longest():
    call = Caller(ProbeOp(), max_signatures=2)
    for width in (4, 8, 4, 12, 4, 8):
        call(torch.zeros(1, width))
    assert [plan.plan.problem["x"].width for plan in call.driver.plans] == [4, 8, 12, 8]


def test_threads_that_miss_together_all_launch_and_load_once():
    barrier = threading.Barrier(4, timeout=60)

    def fill(plan):
        barrier.wait()
        plan.launch(PROBE, TOKENS, {})

    call = Caller(ProbeOp(fill))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda tokens: call(many_rows(tokens)), (5, 6, 7, 8)))
    assert sorted(launch.grid[0] for launch in call.driver.launches) == [5, 6, 7, 8]
    assert len(call.driver.libraries) == len(call.driver.functions) == 1


@pytest.mark.parametrize("before", [[], [FIRST_CONTEXT], [FIRST_CONTEXT + 3]])
def test_launches_use_their_device_and_stream_and_restore_the_context(before):
    call = Caller(ProbeOp())
    call.driver.contexts.extend(before)
    arrays = (("float32", (1, 4), (4, 1), 4096), *[None] * 5)
    for ordinal in (0, 1, 0):
        call.dispatcher.run_raw(arrays, (1.0,), (1,), None, ordinal, 77 + ordinal, lambda *_: (None, 8192))
        assert call.driver.contexts == before
    seen = [(launch.context - FIRST_CONTEXT, launch.stream) for launch in call.driver.launches]
    assert seen == [(0, 77), (1, 78), (0, 77)]
    assert (len(call.driver.libraries), len(call.driver.functions)) == (1, 2)
    with pytest.raises(ValueError, match="not aligned to 16 bytes"):
        call.dispatcher.run_raw(arrays, (1.0,), (1,), None, 0, 0, lambda *_: (None, 8196))


@pytest.mark.parametrize("entry_point", ["cuLibraryLoadData", "cuFuncSetAttribute", "cuLaunchKernelEx"])
def test_a_driver_error_names_the_kernel_and_the_next_call_works(entry_point):
    call = Caller(ProbeOp())
    call.driver.failing.add(entry_point)
    with pytest.raises(RuntimeError, match=r"CUDA error 1 while \w+ kp_probe: the stand-in refused"):
        call(torch.zeros(1, 4))
    assert call.driver.contexts == []
    call.driver.failing.clear()
    call(torch.zeros(1, 4))
    assert len(call.driver.launches) == 1


@pytest.mark.parametrize("entry_point", ["cuLibraryLoadData", "cuKernelGetFunction"])
@pytest.mark.parametrize(
    ("version", "remedy"), [(13010, r"13\.1, .*nvrtc==13\.1\.\*"), (12080, "12.8, .*580")]
)
def test_a_kernel_that_is_too_new_for_the_driver_names_the_remedy(entry_point, version, remedy):
    call = Caller(ProbeOp())
    call.driver.failing, call.driver.error, call.driver.version = {entry_point}, 200, version
    with pytest.raises(RuntimeError, match=f"cannot load kp_probe .* supports CUDA {remedy}"):
        call(torch.zeros(1, 4))


def test_an_old_driver_is_named():
    with pytest.raises(RuntimeError, match="driver lacks cuLibraryLoadData"):
        StandInDriver(missing={"cuLibraryLoadData"})


@pytest.mark.parametrize(
    ("gpu", "no_pdl", "overlaps"),
    [("h100", "0", True), ("h100", "False\r", True), ("h100", "1", False), ("a100", "", False)],
)
def test_dependent_launch_needs_hopper_and_can_be_turned_off(gpu, no_pdl, overlaps, monkeypatch):
    monkeypatch.setenv("KERNELPACK_NO_PDL", no_pdl)
    call = Caller(ProbeOp(), StandInDriver(gpu))
    call(torch.zeros(1, 4))
    assert list(call.driver.launches[0].attributes) == [PROGRAMMATIC_SERIALIZATION] * overlaps


def test_a_plan_for_another_gpu_is_refused():
    call = Caller(ProbeOp(), StandInDriver("a100"))
    call(torch.zeros(1, 4))
    call.driver.gpu = StandInDriver("h100").gpu
    with pytest.raises(ValueError, match="compiled for sm_90a, and device 0 is sm_80"):
        call(torch.zeros(2, 4))


def test_the_warm_path_takes_parameters_and_leaves_the_rest_to_python():
    class Weight(torch.nn.Parameter):
        pass

    class Watching(TorchDispatchMode):
        pass

    call, x = Caller(ProbeOp()), torch.zeros(1, 4)
    with torch.no_grad():
        assert call(x, gate=torch.nn.Parameter(x), up=Weight(x)) is not None
    assert call(x, gate=torch.nn.Parameter(x, requires_grad=False)) is not None
    for other in (torch.nn.Parameter(x), x.numpy(), x.double(), x.to("meta"), x.to_sparse(), "text"):
        assert call(x, gate=other) is None
    assert call(x.view(torch.complex64).conj().imag) is None
    assert call(x, alpha=torch.tensor(1.0)) is None
    with Watching():
        assert call(x) is None
    assert len(call.driver.launches) == 2


SHAPES = {
    "moe": {"hidden": 256, "intermediate": 128, "experts": 8, "top_k": 2},
    "mlp": {"hidden": 512, "intermediate": 256},
    "gemm": {"n": 256, "k": 128},
    "add_rms_norm": {"width": 256},
}


@pytest.mark.parametrize("tokens", [1, 600])
@pytest.mark.parametrize("name", SHAPES)
def test_built_in_plans_point_only_into_the_calls_own_memory(name, tokens):
    op = OPS[name]
    sample = op.sample(SHAPES[name], tokens, torch.device("cpu"))
    tensors = dict(sample.tensors)
    call = Caller(op)
    call(tensors.pop(op.inputs[0].name), **tensors, **sample.options)

    (compiled,) = call.driver.plans
    storages = [each.untyped_storage() for each in (*sample.tensors.values(), *call.allocations)]
    assert call.driver.launches[-1].name == compiled.plan.launches[-1].kernel.name
    for launch in call.driver.launches:
        for path, value in launch.fields.items():
            if launch.binary.fields[path].kind == "pointer":
                first = last = value
            elif launch.binary.fields[path].kind == "tensor_map":
                steps = zip(value["shape"], [value["element_bytes"], *value["strides_bytes"]], strict=True)
                first = value["address"]
                last = first + sum((size - 1) * stride for size, stride in steps)
            else:
                continue
            assert any(
                each.data_ptr() <= first <= last < each.data_ptr() + each.nbytes() for each in storages
            ), path
