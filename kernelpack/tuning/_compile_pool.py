"""Compiles each distinct kernel once, into the disk cache, ahead of the process that times it."""

import itertools
import os
import queue
import threading
from concurrent.futures import Future
from typing import NamedTuple

from kernelpack._core.errors import CompileError, ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.plan import Launch
from kernelpack.tuning._child import Child, ChildError

_COMPILE_TIMEOUT_S = 300.0


class Compiled(NamedTuple):
    spill_bytes: int = 0
    failure: str | None = None


class _Compiler:
    def __init__(self) -> None:
        os.nice(5)  # The process that feeds the GPU comes first.

    def compile(self, launch: Launch, gpu: Gpu) -> Compiled:
        try:
            return Compiled(launch.compile(gpu).spill_bytes)
        except (CompileError, ConfigError) as error:
            return Compiled(failure=f"{type(error).__name__}: {error}")


class CompilePool:
    def __init__(self, gpu: Gpu, process_count: int) -> None:
        self._gpu = gpu
        self._futures: dict[object, Future[Compiled]] = {}
        self._queue: queue.PriorityQueue[tuple[int, int, tuple[Launch, Future[Compiled]] | None]]
        self._queue = queue.PriorityQueue()
        self._order = itertools.count()
        self._children = [Child(_Compiler) for _ in range(process_count)]
        for child in self._children:
            threading.Thread(target=self._feed, args=(child,), daemon=True).start()

    @property
    def wants_work(self) -> bool:
        return self._queue.qsize() < 4 * len(self._children)

    def submit(self, launch: Launch, priority: int) -> Future[Compiled]:
        """The lowest `priority`, from 0, goes first."""
        key = (launch.kernel.header, launch.source)
        if key not in self._futures:
            self._futures[key] = Future()
            self._queue.put((priority, next(self._order), (launch, self._futures[key])))
        return self._futures[key]

    def close(self) -> None:
        for _ in self._children:
            self._queue.put((-1, next(self._order), None))
        for child in self._children:
            child.stop()

    def _feed(self, child: Child) -> None:
        while work := self._queue.get()[-1]:
            launch, future = work
            try:
                future.set_result(child.call("compile", launch, self._gpu, timeout_s=_COMPILE_TIMEOUT_S))
            except ChildError as error:
                future.set_result(Compiled(failure=f"compiling {launch.kernel.name}: {error}"))
            except Exception as error:
                future.set_exception(error)
        child.stop()
