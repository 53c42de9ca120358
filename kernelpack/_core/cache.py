"""The disk cache of compiled kernels. A damaged entry is a miss, and a failed write is a warning."""

import functools
import hashlib
import os
import stat
import tempfile
import warnings
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kernelpack._core.paths import user_path, write_atomically

_DIGEST_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    if chosen := os.environ.get("KERNELPACK_CACHE_DIR"):
        return user_path(chosen)
    return user_path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "kernelpack"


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


def _read(folder: Path, key: str) -> bytes | None:
    with suppress(OSError):
        entry = (folder / f"{key}.kernel").read_bytes()
        digest, content = entry[:_DIGEST_BYTES], entry[_DIGEST_BYTES:]
        if _digest(key, content) == digest:
            return content
    return None


def _write(folder: Path, key: str, content: bytes) -> None:
    write_atomically(folder / f"{key}.kernel", _digest(key, content) + content)


def load(key: str) -> bytes | None:
    for folder in _folders(writing=False):
        if (content := _read(folder, key)) is not None:
            if folder != cache_folder():
                with suppress(OSError):
                    _write(cache_folder(), key, content)
            return content
    return None


def store(key: str, content: bytes) -> None:
    try:
        _write(cache_folder(), key, content)
    except OSError as error:
        _warn_unwritable(cache_folder(), error.strerror)
        for spare in _folders(writing=True)[1:]:
            with suppress(OSError):
                _write(spare, key, content)


def require_stored(keys: Iterable[str]) -> None:
    """Raises OSError unless the cache folder itself holds these compiled kernels, whole."""
    folder, wanted = cache_folder(), set(keys)
    if missing := [key for key in wanted if _read(folder, key) is None]:
        raise OSError(
            f"{len(missing)} of {len(wanted)} kernels could not be written to {folder}; "
            "set KERNELPACK_CACHE_DIR to a writable folder with free space"
        )


@functools.cache
def _warn_unwritable(folder: Path, reason: str) -> None:
    warnings.warn(
        f"kernelpack cannot write its cache in {folder} ({reason}), and will try the temporary folder; "
        "set KERNELPACK_CACHE_DIR to a writable folder to keep compiled kernels",
        stacklevel=2,
    )
