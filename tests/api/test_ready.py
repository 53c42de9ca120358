import asyncio
import threading

import numpy as np
import pytest
import torch

import kernelpack
from kernelpack import _ready

LONG_CYCLES = 10**9  # About half a second, in which the event loop gets many turns.


def test_host_arrays_come_straight_back():
    x, y = torch.ones(2), np.ones(2)
    assert asyncio.run(kernelpack.ready(x)) is x
    pair, single = asyncio.run(kernelpack.ready((x, x), y))
    assert pair[1] is x and single is y


def test_what_is_no_array_is_refused_at_the_call():
    with pytest.raises(TypeError, match="a result is a dict"):
        kernelpack.ready({"logits": torch.ones(1)})


def test_slow_waits_block_neither_the_loop_nor_a_quick_one():
    class Event(threading.Event):
        synchronize = threading.Event.wait

    async def serve():
        slow, quick = Event(), Event()
        waits = [asyncio.create_task(_ready._wait([slow], index)) for index in range(40)]
        try:
            await asyncio.sleep(0)
            quick.set()
            assert await asyncio.wait_for(_ready._wait([quick], "quick"), 60) == "quick"
            assert not any(wait.done() for wait in waits)
            waits[0].cancel()
        finally:
            slow.set()
        return await asyncio.gather(*waits[1:])

    assert asyncio.run(serve()) == list(range(1, 40))


@pytest.mark.gpu
@pytest.mark.parametrize("library", ["torch", "cupy"])
def test_it_waits_for_the_stream_of_the_call_while_the_loop_runs(library):
    import cupy

    x, stream = torch.randn(5, 128, device="cuda"), torch.cuda.Stream()
    expected = kernelpack.rms_norm(x).cpu()

    async def serve():
        current = torch.cuda.stream(stream) if library == "torch" else cupy.cuda.Stream.from_external(stream)
        array = x if library == "torch" else cupy.from_dlpack(x)
        with current:
            kernelpack.rms_norm(array)  # Allocating for the first time may wait for the GPU.
        with torch.cuda.stream(stream):
            torch.cuda._sleep(LONG_CYCLES)
        with current:
            request = asyncio.create_task(kernelpack.ready(kernelpack.rms_norm(array)))
        turns_while_busy = 0
        while not request.done():
            await asyncio.sleep(0.001)
            turns_while_busy += not stream.query()
        assert stream.query()
        assert turns_while_busy > 1
        return request.result()

    assert torch.equal(torch.from_dlpack(asyncio.run(serve())).cpu(), expected)


@pytest.mark.gpu
def test_it_is_refused_during_graph_capture():
    x = torch.ones(4, device="cuda")
    with torch.cuda.graph(torch.cuda.CUDAGraph()), pytest.raises(RuntimeError, match="being captured"):
        kernelpack.ready(x + 1)
