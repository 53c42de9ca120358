"""Tells whether a table still matches the kernels. It needs no GPU and compiles nothing."""

from __future__ import annotations

import functools
from collections.abc import Iterator

from kernelpack._core.registry import OPS, Op
from kernelpack._tables.files import TableFile, file_name, may_hold
from kernelpack._tables.fingerprints import Fingerprints
from kernelpack._tables.schema import TableError, stored_config

_REFRESH = "re-tune, or run `kernelpack tune --refresh`"


def verify(file: TableFile, architecture: str | None = None, *, only_tokens: int | None = None) -> None:
    """Raises TableError with the first fault.

    `only_tokens` leaves out the slow checks that do not bear on that count's entry: the other entries' keys,
    and the search space.
    """
    for fault in _faults(file, architecture, only_tokens):
        raise TableError(fault)


def _faults(file: TableFile, architecture: str | None, only_tokens: int | None) -> Iterator[str]:
    table, places = file.table, file.places
    if table.op not in OPS:
        yield f"{places['op']}: op is {table.op!r}; it must be one of {', '.join(sorted(OPS))} (see --import)"
    elif not may_hold(file.path.name, name := file_name(table.op, table.shape)):
        yield f"{places['op']}: the file's name is for another op or shape; rename it {name}, or re-tune"
    elif architecture not in (None, table.gpu.architecture):
        yield f"{places['gpu']}: the table is for {table.gpu.architecture}, not {architecture}; re-tune"
    else:
        for entry in table.buckets:
            try:
                stored_config(OPS[table.op], entry.config)
            except ValueError as error:
                yield f"{file.locate(entry)} is not valid: {error}; correct it, or re-tune"
        if table.tuned_entries:
            yield from _stale_stamps(file, OPS[table.op], only_tokens)


def _stale_stamps(file: TableFile, op: Op, only_tokens: int | None) -> Iterator[str]:
    table, places = file.table, file.places
    if table.problem is None:
        yield f"{places['problem']}: problem is missing, which entries that are not pinned need; re-tune"
        return
    # An edited problem or config may fail an op's planner in any way.
    try:
        current = _fingerprints(file, op)
        shape = op.shape(current.problem)
        space_has_changed = only_tokens is None and current.space_hash() != table.space_hash
    except Exception as error:
        yield f"{places['problem']}: this is no problem of {op.name} ({error!r:.200}); re-tune"
        return
    if shape != table.shape:
        yield f"{places['shape']}: the table was tuned for the shape {dict(shape)}; re-tune"
    plans, changed = [], []
    for entry in table.tuned_entries:
        try:
            plans.append(current.plan(entry.config))
            if only_tokens is None or only_tokens in entry.bucket:
                key = current.compile_key(plans[-1], entry.toolchain or table.toolchain)
                changed += [entry] if key != entry.compile_key else []
        except Exception as error:
            yield f"{file.locate(entry)} cannot be planned: {error}; re-tune"
            return
    if current.source_hash(plans) != table.source_hash:
        first = f", first for the bucket of {changed[0].bucket}" if changed else ""
        yield f"{places['source_hash']}: the kernels' source has changed{first}; {_REFRESH}"
    for entry in changed:
        yield f"{file.locate(entry)} has a compile key that does not recompute; {_REFRESH}"
    if space_has_changed:
        yield f"{places['space_hash']}: the search space has changed; {_REFRESH}"


@functools.lru_cache(maxsize=64)
def _fingerprints(file: TableFile, op: Op) -> Fingerprints:
    """Kept, since serving verifies a table again for each bucket that it meets."""
    assert file.table.problem is not None
    return Fingerprints(op, file.table.problem.as_problem(op), file.table.gpu.as_gpu())
