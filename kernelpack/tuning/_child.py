"""An object that lives in another process, which may crash or hang at no cost to this one."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

_START_LOCK = threading.Lock()


class ChildError(RuntimeError):
    """A method raised, or its process crashed or ran out of time. The process is gone in every case."""


class Child:
    """Builds `factory()` in a process of its own, and again after each failure.

    Without `uses_cuda` it starts at once, as a fork of a server that has imported torch. CUDA would not
    survive that fork if anything in the server had touched the driver.
    """

    def __init__(self, factory: Callable[[], object], uses_cuda: bool = False) -> None:
        self._factory = factory
        self._context: Any = multiprocessing.get_context("spawn" if uses_cuda else "forkserver")
        self._running: tuple[BaseProcess, Connection] | None = None

    def start(self) -> tuple[BaseProcess, Connection]:
        with _START_LOCK:
            if self._running is None:
                self._context.set_forkserver_preload(["torch", "pydantic"])
                ours, theirs = self._context.Pipe()
                arguments = (theirs, self._factory, dict(os.environ))
                process = self._context.Process(target=_serve, args=arguments, daemon=True)
                process.start()
                theirs.close()
                self._running = process, ours
            return self._running

    def call(self, method: str, *args: object, timeout_s: float) -> Any:
        _, connection = self.start()
        try:
            connection.send((method, args))
            answered = connection.poll(timeout_s)
            failure, result = connection.recv() if answered else (f"no answer in {timeout_s:.0f} s", None)
        except (EOFError, OSError):
            failure = "its process crashed"
        if failure is None:
            return result
        self.stop()
        raise ChildError(failure)

    def stop(self) -> None:
        with _START_LOCK:
            running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()


def _serve(connection: Connection, factory: Callable[[], object], environment: dict[str, str]) -> None:
    os.environ.clear()  # The server's may be older than the parent's.
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the parent saves its work, then ends us.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, BrokenPipeError):
        try:
            target = factory()
            while True:
                method, args = connection.recv()
                result = getattr(target, method)(*args)
                sys.stdout.flush()
                connection.send((None, result))
        except Exception as error:
            connection.send((f"{type(error).__name__}: {error}", None))
            threading.Event().wait()  # Leaving first could fail the parent's send, and hide the reason.


def _exit_with_parent() -> None:
    """Else a hanging kernel would outlive a run that was killed, and keep the GPU."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
