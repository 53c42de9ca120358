"""Chooses the config for a problem and a token count."""

import functools
import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kernelpack._core.buckets import EVERY_COUNT, Bucket, default_bucket
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.paths import data_folder
from kernelpack._core.problem import Problem
from kernelpack._core.registry import OPS, Op, Settings, Shape
from kernelpack._core.switches import BATCH_INVARIANT, is_enabled
from kernelpack._tables.files import (
    TableFile,
    config_folder,
    file_name,
    read_table,
    spells_a_shape,
    table_paths,
)
from kernelpack._tables.ranking import Layer, clashes, ranked_layers
from kernelpack._tables.schema import (
    Entry,
    StaleTableError,
    TableError,
    TunedProblem,
    intersection,
    stored_config,
    uncovered,
)
from kernelpack._tables.spelling import shape_fault
from kernelpack._tables.verify import validate, verify
from kernelpack._tables.yaml_file import read_text

_STRICT = "KERNELPACK_STRICT"
_FALLING_BACK = "kernelpack keeps to the entries that are valid, else its heuristic"

_warned: dict[tuple[Path, str], object] = {}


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
    for layer in (each for shape in _shapes(op, problem) for each in _layers(op, shape, tokens, gpu)):
        file, entry = layer.file, next((each for each in layer.entries if tokens in each.bucket), None)
        if entry is None:
            gaps = uncovered(alike, (each.bucket for each in layer.entries))
            alike = next(gap for gap in gaps if tokens in gap)
            continue
        alike = intersection(alike, entry.bucket)
        try:
            chosen = stored_config(op, entry.config)
        except ConfigError:
            continue  # Verifying the table has reported it.
        origin = f"{file.path}, {'pinned' if entry.pinned else 'tuned'} for {entry.bucket}"
        if not file.table.is_for(gpu.name):
            origin += f" on {file.table.gpu.name}, the nearest GPU"
        yield Choice(chosen, alike, origin, functools.partial(_reject, file, entry, op, problem, gpu))
    bucket = default_bucket(tokens)
    yield Choice(op.heuristic(problem, bucket.typical_tokens, gpu), intersection(alike, bucket), "heuristic")


def _shapes(op: Op, problem: Problem) -> Iterator[Shape]:
    """A batch-invariant call also tries the ordinary table. Planning refuses the entries that do not suit."""
    yield (shape := op.shape(problem))
    if BATCH_INVARIANT in shape:
        yield {key: value for key, value in shape.items() if key != BATCH_INVARIANT}


def _layers(op: Op, shape: Shape, tokens: int, gpu: Gpu) -> Iterator[Layer]:
    """Of the user's tables, and then of the shipped ones."""
    for folder in dict.fromkeys(filter(None, (config_folder(), data_folder("configs")))):
        if not folder.is_dir():
            if folder == config_folder():
                _report(folder, f"KERNELPACK_CONFIG_DIR is {folder}, which is no folder")
            continue
        files = (_read(path, file_name(op.name, shape)) for path in table_paths(folder, _report))
        fitting = []
        for file in (file for file in files if file and _is_for(file, op, shape)):
            # One folder may serve several architectures, but a GPU's name belongs to one.
            if file.table.gpu.architecture == gpu.architecture:
                fitting.append(file)
            elif file.table.is_for(gpu.name):
                _verify(file, tokens, gpu)
        for file, fault in clashes(fitting, gpu):
            _report(file.path, fault, "kernelpack takes the other")
        for layer in ranked_layers(fitting, gpu):
            _verify(layer.file, tokens, gpu)
            yield layer


def _is_for(file: TableFile, op: Op, shape: Shape) -> bool:
    """Reports a table that was plainly meant for this op, and can serve none of its calls."""
    table = file.table
    if (table.op, table.shape) == (op.name, shape):
        return True
    # The tuner may have written it for an op that only another process registers.
    is_misnamed = table.op not in OPS and table.problem is None and table.shape == shape
    if table.op == op.name and (fault := shape_fault(table.shape, shape)):
        _report(file.path, f"{file.places['shape']}: {fault}")
    elif is_misnamed or file.path.name == file_name(op.name, shape):
        _report(file.path, f"{file.places['op']}: op and shape must read like {op.name} and {dict(shape)}")
    return False


def _read(path: Path, wanted_name: str) -> TableFile | None:
    try:
        found = path.stat()
        version = (found.st_ino, found.st_mtime_ns, found.st_size)
        if path.name == wanted_name or _may_be_misnamed(path, version):
            return _read_version(path, version)
    except (OSError, TableError) as error:
        _report(path, str(error))
    return None


@functools.lru_cache(maxsize=4096)
def _may_be_misnamed(path: Path, version: object) -> bool:
    """Serving reads no table that the tuner named for another shape, unless someone has pinned an entry."""
    return not spells_a_shape(path.name) or bool(re.search(r"^[^#\n]*pinned", read_text(path), re.MULTILINE))


@functools.lru_cache(maxsize=1024)
def _read_version(path: Path, version: object) -> TableFile:
    return read_table(path)


def _verify(file: TableFile, tokens: int, gpu: Gpu) -> None:
    try:
        if _is_shipped(file):  # Its age is nothing that a user could mend.
            validate(file, gpu.architecture)
        else:
            verify(file, gpu.architecture, only_tokens=None if is_enabled(_STRICT) else tokens)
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
    """Warns once for each file and outcome."""
    if is_enabled(_STRICT):
        raise TableError(fault) from None
    mine = object()
    if _warned.setdefault((path, outcome), mine) is mine:  # Atomic, unlike a test and an insertion.
        warnings.warn(f"{fault}. {outcome}", stacklevel=2)
