"""Where the package's data lies, and how files are named and written."""

import errno
import os
import signal
import stat
import threading
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_PACKAGE = Path(__file__).parents[1]


def data_folder(name: str) -> Path:
    """`ops` or `configs`: inside the package in a wheel, beside it in a checkout."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def user_path(path: str | os.PathLike[str]) -> Path:
    """A path that a user gave. No shell expands the `~` of `--output=~/a`, a Dockerfile or Python code."""
    return Path(os.path.expanduser(path))


def write_atomically(path: Path, content: bytes, *, sources: Iterable[Path] = ()) -> None:
    with replacing(path, sources=sources) as file:
        file.write(content)


@contextmanager
def replacing(path: Path, *, sources: Iterable[Path] = ()) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends. An error or a signal leaves the old one.

    It keeps the old file's mode and owner. A new file is as private as its `sources`, the files that its
    content comes from.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, "It is no ordinary file, and so cannot be replaced", str(path))
    mode = 0o600 if old else common_mode(sources)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    with unwinding_on_termination():
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                if old:
                    _copy_access(old, file.fileno())
                yield file
            os.replace(draft, path)
        except OSError as error:
            if error.errno and error.filename in (None, str(draft)):  # The user knows nothing of the draft.
                raise OSError(error.errno, error.strerror, str(path)) from None
            raise
        finally:
            with suppress(OSError):
                draft.unlink()


def common_mode(files: Iterable[Path]) -> int:
    """The mode of a new file that gives nobody more access than each of these files does."""
    mode = 0o666
    for file in files:
        mode &= file.stat().st_mode | 0o600
    return mode


def _copy_access(old: os.stat_result, descriptor: int) -> None:
    for owner in (old.st_uid, -1):  # Only root may give a file away.
        with suppress(OSError):
            os.fchown(descriptor, owner, old.st_gid)
    new = os.fstat(descriptor)
    mode = stat.S_IMODE(old.st_mode)
    if new.st_gid != old.st_gid:  # Another group gets no more than everyone has.
        mode &= ~stat.S_IRWXG | mode << 3
    if mode != stat.S_IMODE(new.st_mode):
        os.fchmod(descriptor, mode)


@contextmanager
def unwinding_on_termination() -> Iterator[None]:
    """Lets the block's `finally` and `except BaseException` clauses run before SIGTERM or SIGHUP ends it.

    A signal that the program handles or ignores, as under nohup, is left alone.
    """
    endings = (signal.SIGTERM, signal.SIGHUP) if threading.current_thread() is threading.main_thread() else ()
    caught = [number for number in endings if signal.getsignal(number) == signal.SIG_DFL]
    received: list[int] = []

    def unwind(number: int, _: object) -> None:
        if not received:  # A second signal would cut the cleaning short.
            received.append(number)
            raise SystemExit(128 + number)  # A container's first process outlives the signal, and exits so.

    try:
        for number in caught:
            signal.signal(number, unwind)
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
