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
from typing import BinaryIO, NoReturn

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
    """A file that takes the place of `path` when the block ends. An error or SIGTERM leaves the old one.

    It keeps the old file's mode and owner. A new one is open to nobody whom the mode of one of `sources`,
    the files that its content comes from, shuts out.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, "It is no ordinary file, and so cannot be replaced", str(path))
    mode = 0o600 if old else 0o666
    for source in sources:
        mode &= source.stat().st_mode | 0o600
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    with unwinding_on_sigterm():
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


class _Terminated(BaseException):
    pass


def _raise_terminated(*_: object) -> NoReturn:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one would cut the cleaning short.
    raise _Terminated


@contextmanager
def unwinding_on_sigterm() -> Iterator[None]:
    """Lets the block's `finally` and `except BaseException` clauses run before SIGTERM ends the process."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, _raise_terminated)
    try:
        yield
    finally:
        if signal.signal(signal.SIGTERM, signal.SIG_DFL) == signal.SIG_IGN:
            signal.raise_signal(signal.SIGTERM)
            raise SystemExit(128 + signal.SIGTERM)  # A container's first process outlives the signal.
