"""Waiting for the GPU from asyncio."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import torch

from kernelpack._runtime.arrays import is_cupy, on_cupy_device

# Threads start on demand. With a small pool, a quick request would queue behind waits for slow streams.
_WAITERS = ThreadPoolExecutor(max_workers=1024, thread_name_prefix="kernelpack-ready")


def ready(*results: Any) -> Coroutine[Any, Any, Any]:
    """`await ready(y)` gives y once the GPU has done the work now queued on the current stream of y's device.

    The stream is read by this call and not by the await, so call it where the results were computed.
    Results may be arrays, or tuples and lists of them; several come back as a tuple.
    """
    places = {place for array in _arrays(results) if (place := _place(array))}
    return _wait([record(device) for record, device in places], results[0] if len(results) == 1 else results)


async def _wait(events: Sequence[Any], value: Any) -> Any:
    for event in events:
        await asyncio.get_running_loop().run_in_executor(_WAITERS, event.synchronize)
    return value


def _arrays(values: Sequence[Any]) -> Iterator[Any]:
    for value in values:
        yield from _arrays(value) if isinstance(value, tuple | list) else [value]


def _place(array: Any) -> tuple[Callable[[int], Any], int] | None:
    """How to record an event behind an array, and on which device; None for one on the host."""
    if isinstance(array, torch.Tensor):
        return (_record_for_torch, array.device.index) if array.is_cuda else None
    if is_cupy(array):
        return _record_for_cupy, array.device.id
    if isinstance(array, np.ndarray):
        return None
    raise TypeError(f"a result is a {type(array).__name__}; it must be a torch, CuPy or NumPy array")


def _record_for_torch(device: int) -> Any:
    with torch.cuda.device(device):
        _refuse_capture(torch.cuda.is_current_stream_capturing())
        event = torch.cuda.Event(blocking=True)  # The waiting thread sleeps; by default it would spin.
        event.record()
    return event


def _record_for_cupy(device: int) -> Any:
    import cupy

    with on_cupy_device(device):
        _refuse_capture(cupy.cuda.get_current_stream().is_capturing())
        event = cupy.cuda.Event(block=True, disable_timing=True)
        event.record()
    return event


def _refuse_capture(is_capturing: bool) -> None:
    if is_capturing:
        raise RuntimeError("ready was called while a CUDA graph is being captured; call it after a replay")
