"""Adds measured entries to a table, also while other processes do the same."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from kernelpack._tables.files import TableFile, read_table, write_table
from kernelpack._tables.fingerprints import Fingerprints, toolchain
from kernelpack._tables.schema import (
    SCHEMA_VERSION,
    Entry,
    Table,
    TableError,
    TunedGpu,
    TunedProblem,
    uncovered,
)


def existing_table(path: Path, current: Fingerprints) -> TableFile | None:
    """Raises TableError for a file that a merge would destroy."""
    if not path.exists():
        return None
    file = read_table(path)
    wanted = (current.op.name, current.op.shape(current.problem), current.gpu.architecture)
    if (file.table.op, file.table.shape, file.table.gpu.architecture) != wanted:
        raise TableError(f"{path} holds a table for another op, shape or architecture; move it away")
    return file


def merge_entries(path: Path, current: Fingerprints, measured: Sequence[Entry]) -> None:
    """New entries replace tuned ones where they overlap, and give way to pinned ones."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.parent / ".lock"):
        file = existing_table(path, current)
        pinned = [entry for entry in file.table.buckets if entry.pinned] if file else []
        older = list(_with_their_toolchain(file.table)) if file else []
        tuned = [*_outside(measured, pinned), *_outside(older, measured)]
        plans = []
        for entry in tuned:
            with suppress(ValueError):  # An older entry that is no longer valid stays, for --check to name.
                plans.append(current.plan(entry.config))
        table = Table(
            schema_version=SCHEMA_VERSION,
            op=current.op.name,
            shape=dict(current.op.shape(current.problem)),
            gpu=TunedGpu.of(current.gpu),
            toolchain=toolchain(),
            source_hash=current.source_hash(plans),
            space_hash=current.space_hash(),
            problem=TunedProblem.of(current.op, current.problem),
            buckets=sorted([*pinned, *tuned], key=lambda entry: entry.bucket.first),
        )
        write_table(path, table)


def _with_their_toolchain(table: Table) -> Iterator[Entry]:
    for entry in table.tuned_entries:
        recorded = entry.toolchain or table.toolchain
        yield entry.model_copy(update={"toolchain": None if recorded == toolchain() else recorded})


def _outside(entries: Sequence[Entry], covers: Sequence[Entry]) -> list[Entry]:
    taken = [cover.bucket for cover in covers]
    return [entry.covering(part) for entry in entries for part in uncovered(entry.bucket, taken)]
