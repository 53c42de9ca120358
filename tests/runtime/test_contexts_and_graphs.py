"""Launches stay in the caller's context, and a captured graph's memory lives as long as the graph."""

import gc
import weakref

import numpy as np
import pytest
import torch

import kernelpack
from kernelpack._runtime import direct
from tests.support.probe import PROBE, Caller, ProbeOp
from tests.support.stand_in_driver import FIRST_CONTEXT

ARRAYS = (("float32", (1, 4), (4, 1), 4096), *[None] * 5)
GREEN_CONTEXT = 2 * FIRST_CONTEXT
BUSY_CYCLES = 200_000_000


def test_a_context_of_the_callers_is_used_for_its_own_device_alone():
    call = Caller(ProbeOp())
    for context, ordinal in ((FIRST_CONTEXT, 0), (GREEN_CONTEXT, 0), (GREEN_CONTEXT, 1), (FIRST_CONTEXT, 0)):
        call.driver.contexts[:] = [context]
        call.dispatcher.run_raw(ARRAYS, (1.0,), (1,), None, ordinal, 0, lambda *_: (None, 8192))
        assert call.driver.contexts == [context]
    used = [launch.context for launch in call.driver.launches]
    assert used == [FIRST_CONTEXT, GREEN_CONTEXT, FIRST_CONTEXT + 1, FIRST_CONTEXT]
    assert len(call.driver.libraries) == 1


def test_what_is_allocated_during_a_capture_lives_as_long_as_the_graph():
    def fill(plan):
        plan.launch(PROBE, 1, {"pointers": [plan.allocate("float32", 100)]})

    call, made = Caller(ProbeOp(fill)), []

    def allocate(shape, dtype):
        made.append(weakref.ref(array := np.empty(shape, dtype)))
        return array, 8192

    def alive_after_a_call(stream, keeps_for_graphs=True):
        call.dispatcher.run_raw(ARRAYS, (1.0,), (1,), None, 0, stream, allocate, keeps_for_graphs)
        return sum(each() is not None for each in made)

    call.driver.captures = {7: 70, 8: 80}
    assert [alive_after_a_call(0), alive_after_a_call(7, keeps_for_graphs=False)] == [0, 0]
    assert [alive_after_a_call(7), alive_after_a_call(8)] == [3, 6]  # Two outputs and the workspace, each.
    call.driver.destroy_graph(70)
    assert alive_after_a_call(0) == 3
    call.driver.destroy_graph(80)
    assert alive_after_a_call(0) == 0


@pytest.mark.gpu
def test_replaying_a_cupy_graph_changes_no_other_array():
    import cupy

    shapes = ((64, 256), (4, 256, 256), (4, 256, 128), (64, 4))
    x, w1, w2, logits = (cupy.asarray((np.random.randn(*each) / 8).astype(np.float16)) for each in shapes)
    pool = cupy.get_default_memory_pool()
    cupy.cuda.Device().synchronize()

    def layer():
        return kernelpack.moe(x, w1, w2, *kernelpack.route(logits, 2))

    with cupy.cuda.Stream(non_blocking=True) as stream:
        expected, used_bytes = layer().get(), pool.used_bytes()
        stream.begin_capture()
        result = layer()
        graph = stream.end_capture()
        # These take whatever the pool has free.
        others = [cupy.full(2**power, 7, np.uint8) for power in range(22, 8, -1) for _ in range(4)]
        graph.launch(stream)
        stream.synchronize()
        assert all((each.get() == 7).all() for each in others)
        np.testing.assert_array_equal(result.get(), expected)

        del graph, result, others
        for _ in range(200):  # The driver reports the graph's end from another thread.
            gc.collect()
            layer().get()
            if pool.used_bytes() <= used_bytes:
                break
        assert pool.used_bytes() <= used_bytes


@pytest.mark.gpu
@pytest.mark.parametrize("kind", ["torch", "cupy"])
def test_a_call_in_a_green_context_waits_for_the_work_before_it(kind):
    import cupy

    direct.poison_allocations(False)
    x, out = torch.zeros(4, 64, device="cuda"), torch.zeros(4, 64, device="cuda")
    given = cupy.from_dlpack(x) if kind == "cupy" else x
    green = torch.cuda.green_contexts.GreenContext.create(num_sms=16, device_id=0)

    def slowly_fill_then_norm(value):
        torch.cuda._sleep(BUSY_CYCLES)
        x.fill_(value)
        with cupy.cuda.ExternalStream(torch.cuda.current_stream().cuda_stream):
            context = cupy.cuda.driver.ctxGetCurrent()
            result = kernelpack.rms_norm(given)
            kernelpack.rms_norm(given, out=out)
            assert cupy.cuda.driver.ctxGetCurrent() == context
        torch.cuda.current_stream().synchronize()
        return [out.mean().item(), torch.as_tensor(result, device="cuda").mean().item()]

    assert slowly_fill_then_norm(3) == pytest.approx([1, 1])
    green.set_context()
    try:
        # The first call in a context may wait for the device, to load its kernel.
        found = [slowly_fill_then_norm(value) for value in (-3, 3, -3)]
    finally:
        green.pop_context()
        torch.cuda.synchronize()
    assert found == [pytest.approx([sign, sign]) for sign in (-1, 1, -1)]
