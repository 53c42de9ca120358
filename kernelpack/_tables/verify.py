"""Tells whether a table is valid, and whether it was timed on today's kernels. It compiles nothing."""

import functools

from kernelpack._core.gpu import KNOWN_GPUS
from kernelpack._core.plan import Plan
from kernelpack._core.registry import OPS, Op
from kernelpack._tables.files import TableFile, file_name, spells_a_shape
from kernelpack._tables.fingerprints import Fingerprints
from kernelpack._tables.schema import StaleTableError, TableError, stored_config

_REFRESH = "re-tune, or run `kernelpack tune --refresh`"


def validate(file: TableFile, architecture: str | None = None) -> None:
    """Raises TableError unless every config parses, and every tuned one plans."""
    table, places = file.table, file.places
    if table.op not in OPS:
        known = ", ".join(sorted(OPS))
        raise TableError(f"{places['op']}: op is {table.op!r}; it must be one of {known} (see --import)")
    if spells_a_shape(file.path.name) and file.path.name != (name := file_name(table.op, table.shape)):
        raise TableError(
            f"{places['op']}: the file's name is for another op or shape; rename it {name}, or re-tune"
        )
    named = [known.architecture for known in KNOWN_GPUS.values() if table.is_for(known.name)]
    if architecture is None and named and table.gpu.architecture not in named:
        architecture = named[0]
    if architecture not in (None, table.gpu.architecture):
        raise TableError(
            f"{places['gpu']}: the table is for {table.gpu.architecture}, not {architecture}; re-tune"
        )
    for entry in table.buckets:
        try:
            stored_config(OPS[table.op], entry.config)
        except ValueError as error:
            raise TableError(f"{file.locate(entry)} is not valid: {error}; correct it, or re-tune") from None
    tuned_plans(file)


def verify(file: TableFile, architecture: str | None = None, *, only_tokens: int | None = None) -> None:
    """Validates the table, then raises StaleTableError if it was timed on other kernels or candidates.

    `only_tokens` leaves out the slow checks that do not bear on that count's entry: the other entries' keys,
    and the search space.
    """
    validate(file, architecture)
    table, places, plans = file.table, file.places, tuned_plans(file)
    if not plans:
        return
    current = _fingerprints(file, OPS[table.op])
    changed = [
        entry
        for entry, plan in zip(table.tuned_entries, plans, strict=True)
        if (only_tokens is None or only_tokens in entry.bucket)
        and current.compile_key(plan, entry.toolchain or table.toolchain) != entry.compile_key
    ]
    if current.source_hash(plans) != table.source_hash:
        first = f", first for the bucket of {changed[0].bucket}" if changed else ""
        raise StaleTableError(f"{places['source_hash']}: the kernels' source has changed{first}; {_REFRESH}")
    for entry in changed:
        raise StaleTableError(f"{file.locate(entry)} has a compile key that does not recompute; {_REFRESH}")
    if only_tokens is None and current.space_hash() != table.space_hash:
        raise StaleTableError(f"{places['space_hash']}: the search space has changed; {_REFRESH}")


def tuned_plans(file: TableFile) -> list[Plan]:
    """Of each tuned entry, for the call that was timed."""
    plans = []
    for entry in file.table.tuned_entries:
        current = _fingerprints(file, OPS[file.table.op])
        try:
            plans.append(current.plan(entry.config))
        except Exception as error:  # An edited config may fail an op's planner in any way.
            raise TableError(f"{file.locate(entry)} cannot be planned: {error}; re-tune") from None
    return plans


@functools.lru_cache(maxsize=64)
def _fingerprints(file: TableFile, op: Op) -> Fingerprints:
    """Kept, since serving verifies a table again for each bucket that it meets."""
    table, places = file.table, file.places
    if table.problem is None:
        raise TableError(
            f"{places['problem']}: problem is missing, which entries that are not pinned need; re-tune"
        )
    try:
        problem = table.problem.as_problem(op)
        shape = op.shape(problem)
    except Exception as error:
        raise TableError(
            f"{places['problem']}: this is no problem of {op.name} ({error!r:.200}); re-tune"
        ) from None
    if shape != table.shape:
        raise TableError(f"{places['shape']}: the table was tuned for the shape {dict(shape)}; re-tune")
    return Fingerprints(op, problem, table.gpu.as_gpu())
