"""Builds a folder aside, and puts it in its place only once it is whole."""

import contextlib
import fcntl
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from kernelpack._core.paths import unwinding_on_termination


def check_empty(folder: Path) -> None:
    scratch = _scratch_name(folder)
    if os.path.lexists(folder) and (not folder.is_dir() or set(os.listdir(folder)) - {scratch}):
        raise ValueError(f"{folder} exists; it must be a new folder or an empty one")


def make_folders(folder: Path, like: Path | None) -> None:
    """Each is no more open than its counterpart."""
    if not folder.is_dir():
        make_folders(folder.parent, like and like.parent)
        folder.mkdir(like.stat().st_mode & 0o777 | 0o700 if like else 0o777)


@contextlib.contextmanager
def staged(folder: Path, like: Path | None) -> Iterator[Path]:
    """Yields a draft, whose files appear in `folder` if the block succeeds. Other files there stay."""
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with unwinding_on_termination(), _scratch(folder) as scratch:
        draft = scratch / "draft"
        if draft.exists():  # Of a process that was killed.
            shutil.rmtree(draft)
        make_folders(draft, like)
        yield draft
        if folder.exists():  # It keeps its owner and mode, and may be a mount point.
            _move_contents(draft, folder)
        else:
            draft.rename(folder)


def _scratch_name(folder: Path) -> str:
    """Always the same, so that a retry finds and removes what a killed process left."""
    return f".{folder.resolve().name}.kernelpack-partial"


@contextlib.contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """A private folder from which files can be renamed into `folder`, and that no other process is using."""
    scratch, inside = folder.parent / _scratch_name(folder), folder / _scratch_name(folder)
    for each in (scratch, inside):
        if os.path.lexists(each) and (each.is_symlink() or each.stat().st_uid != os.geteuid()):
            raise ValueError(f"{each} is a link or another user's, and is in the way; delete it")
    if inside.exists():
        scratch = inside
    elif folder.exists() and not scratch.exists():
        inside.mkdir(0o700)
        try:
            inside.rename(scratch)
        except OSError:  # The folder is a mount point, or its parent is not ours to write.
            scratch = inside
    scratch.mkdir(0o700, exist_ok=True)
    with (scratch / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ValueError(f"another deploy is writing {folder}") from None
        try:
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _move_contents(draft: Path, folder: Path) -> None:
    names = sorted(os.listdir(draft))
    if taken := [name for name in names if os.path.lexists(folder / name)]:
        raise ValueError(f"something else has written {', '.join(taken)} to {folder}; nothing was deployed")
    try:
        for name in names:
            (draft / name).rename(folder / name)
    except BaseException:
        for name in set(names) - set(os.listdir(draft)):
            (folder / name).rename(draft / name)
        raise
