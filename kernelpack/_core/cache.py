"""The disk cache of compiled kernels. A damaged entry is a miss, and a failed write is no error."""

import functools
import hashlib
import os
import stat
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

from kernelpack._core.paths import write_atomically

_DIGEST_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    if chosen := os.environ.get("KERNELPACK_CACHE_DIR"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "kernelpack")


def _folders(*, writing: bool) -> list[Path]:
    """The cache folder, then a temporary one for when that cannot be written."""
    with suppress(OSError):
        spare = Path(tempfile.gettempdir(), f"kernelpack-{os.getuid()}")
        if writing:
            spare.mkdir(mode=0o700, exist_ok=True)
        # Entries are GPU code, so a folder that someone else could have filled is not used.
        found = spare.lstat()
        if stat.S_ISDIR(found.st_mode) and found.st_uid == os.getuid() and not found.st_mode & 0o022:
            return [cache_folder(), spare]
    return [cache_folder()]


def _digest(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()


def load(key: str) -> bytes | None:
    for folder in _folders(writing=False):
        with suppress(OSError):
            entry = (folder / f"{key}.kernel").read_bytes()
            digest, content = entry[:_DIGEST_BYTES], entry[_DIGEST_BYTES:]
            if _digest(key, content) == digest:
                return content
    return None


def store(key: str, content: bytes) -> None:
    name, entry = f"{key}.kernel", _digest(key, content) + content
    try:
        write_atomically(cache_folder() / name, entry)
    except OSError as error:
        _warn_unwritable(cache_folder(), error.strerror)
        for spare in _folders(writing=True)[1:]:
            with suppress(OSError):
                write_atomically(spare / name, entry)


@functools.cache
def _warn_unwritable(folder: Path, reason: str) -> None:
    warnings.warn(
        f"kernelpack cannot write its cache in {folder} ({reason}), and will try the temporary folder; "
        "set KERNELPACK_CACHE_DIR to a writable folder to keep compiled kernels",
        stacklevel=2,
    )
