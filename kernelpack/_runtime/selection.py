"""Chooses the config for a problem and a token count."""

from __future__ import annotations

import functools
import os
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kernelpack._core.buckets import EVERY_COUNT, Bucket, default_bucket
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.paths import data_folder
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Op, Settings, Shape
from kernelpack._tables.files import TableFile, config_folder, file_name, read_table, table_paths
from kernelpack._tables.schema import (
    Entry,
    StaleTableError,
    TableError,
    TunedProblem,
    intersection,
    stored_config,
    uncovered,
)
from kernelpack._tables.verify import validate, verify

_FALLING_BACK = "kernelpack keeps to the entries that are valid, else its heuristic"

_warned: dict[Path, object] = {}


def _raise(error: ConfigError) -> None:
    raise error


@dataclass(frozen=True)
class Choice:
    config: Settings
    bucket: Bucket  # Every token count in it gets this same choice.
    origin: str
    # Called when the config cannot serve. Returning moves on to the next choice.
    reject: Callable[[ConfigError], None] = field(default=_raise, compare=False, repr=False)


def choices(op: Op, problem: Problem, tokens: int, gpu: Gpu, config: object = None) -> Iterator[Choice]:
    """The configs to try, best first."""
    if config is not None:
        yield Choice(op.parse_config(config), EVERY_COUNT, "config=")
        return
    alike = EVERY_COUNT  # The counts that every table so far treats as it does `tokens`.
    for file in _tables(op, op.shape(problem), tokens, gpu):
        entry = next((each for each in file.table.buckets if tokens in each.bucket), None)
        if entry is None:
            gaps = uncovered(alike, (each.bucket for each in file.table.buckets))
            alike = next(gap for gap in gaps if tokens in gap)
            continue
        alike = intersection(alike, entry.bucket)
        try:
            chosen = stored_config(op, entry.config)
        except ConfigError:
            continue  # Verifying the table has reported it.
        origin = f"{file.path}, {'pinned' if entry.pinned else 'tuned'} for {entry.bucket}"
        if file.table.gpu.name != gpu.name:
            origin += f" on {file.table.gpu.name}, the nearest GPU"
        yield Choice(chosen, alike, origin, functools.partial(_reject, file, entry, op, problem, gpu))
    bucket = default_bucket(tokens)
    yield Choice(op.heuristic(problem, bucket.typical_tokens, gpu), intersection(alike, bucket), "heuristic")


def _tables(op: Op, shape: Shape, tokens: int, gpu: Gpu) -> Iterator[TableFile]:
    """The user's tables and then the shipped ones; of each, this GPU's and then the nearest."""
    for folder in dict.fromkeys(filter(None, (config_folder(), data_folder("configs")))):
        if folder == config_folder() and not folder.is_dir():
            _report(folder, f"KERNELPACK_CONFIG_DIR is {folder}, which is no folder")
        files = filter(None, map(_read, table_paths(folder, file_name(op.name, shape))))
        matching = [file for file in files if _is_for(file, op, shape)]
        for file in sorted(matching, key=lambda file: _distance(file, gpu)):
            fits = file.table.gpu.architecture == gpu.architecture
            # One folder may serve several architectures, but a GPU's name belongs to one.
            if fits or file.table.gpu.name == gpu.name:
                _verify(file, tokens, gpu)
            if fits:
                yield file


def _is_for(file: TableFile, op: Op, shape: Shape) -> bool:
    """Reports a table that was plainly meant for this op, and can serve none of its calls."""
    table = file.table
    if (table.op, table.shape) == (op.name, shape):
        return True
    has_other_keys = table.op == op.name and table.shape.keys() != shape.keys()
    if file.path.name == file_name(op.name, shape) or has_other_keys:
        _report(file.path, f"{file.places['op']}: op and shape must read like {op.name} and {dict(shape)}")
    return False


def _distance(file: TableFile, gpu: Gpu) -> tuple[bool, int, int, bool]:
    tuned = file.table.gpu.as_gpu()
    common_words = set(tuned.name.lower().split()) & set(gpu.name.lower().split())
    has_no_pin = not any(entry.pinned for entry in file.table.buckets)
    return tuned.name != gpu.name, -len(common_words), abs(tuned.sm_count - gpu.sm_count), has_no_pin


def _read(path: Path) -> TableFile | None:
    try:
        found = path.stat()
        return _read_version(path, (found.st_ino, found.st_mtime_ns, found.st_size))
    except (OSError, TableError) as error:
        _report(path, str(error))
        return None


@functools.lru_cache(maxsize=1024)
def _read_version(path: Path, version: object) -> TableFile:
    return read_table(path)


def _verify(file: TableFile, tokens: int, gpu: Gpu) -> None:
    try:
        if _is_shipped(file):  # Its age is nothing that a user could mend.
            validate(file, gpu.architecture)
        else:
            verify(file, gpu.architecture, only_tokens=None if _is_strict() else tokens)
    except StaleTableError as error:
        _report(file.path, str(error), "The table still serves")
    except TableError as error:
        _report(file.path, str(error))


def _is_shipped(file: TableFile) -> bool:
    return file.path.is_relative_to(data_folder("configs"))


def _reject(file: TableFile, entry: Entry, op: Op, problem: Problem, gpu: Gpu, error: ConfigError) -> None:
    """A tuned entry promises nothing for other layouts and options than those that were timed."""
    has_less_memory = gpu.shared_bytes < file.table.gpu.as_gpu().shared_bytes
    should_serve = has_less_memory or TunedProblem.of(op, problem) == file.table.problem
    if entry.pinned or (should_serve and not _is_shipped(file)):
        _report(file.path, f"{file.locate(entry)} cannot serve this call: {error}")


def _report(path: Path, fault: str, outcome: str = _FALLING_BACK) -> None:
    """Warns once for each file."""
    if _is_strict():
        raise TableError(fault) from None
    mine = object()
    if _warned.setdefault(path, mine) is mine:  # Atomic, unlike a test and an insertion.
        warnings.warn(f"{fault}. {outcome}", stacklevel=2)


def _is_strict() -> bool:
    return os.environ.get("KERNELPACK_STRICT", "") not in ("", "0")
