"""`kernelpack tune --check`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from kernelpack._core.errors import CompileError
from kernelpack._core.gpu import Gpu
from kernelpack._core.registry import OPS
from kernelpack._runtime.planner import compile_launches
from kernelpack._tables.files import TableFile, file_name, read_table, table_paths, visible_files
from kernelpack._tables.fingerprints import Fingerprints, toolchain
from kernelpack._tables.ranking import clashes
from kernelpack._tables.schema import TableError
from kernelpack._tables.verify import verify
from kernelpack.tuning._samples import sample_problem


def check(folder: Path, gpu: Gpu | None) -> bool:
    """Tells whether every table in the folder is valid and up to date."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is no folder, so there are no tables to check")
    paths = table_paths(folder)
    for path in visible_files(folder):
        if path not in paths and {".yaml", ".yml"} & {suffix.lower() for suffix in path.suffixes}:
            print(f"Warning: {path} is not read, since its name does not end in .yaml.")
    if not paths:
        raise ValueError(f"{folder} holds no tables, which are files whose names end in .yaml")
    files, faults = [], {}
    for path in paths:
        try:
            file = read_table(path)
            verify(file, gpu.architecture if gpu else None)
            _compile_pinned(file)
            files.append(file)
        except TableError as error:
            faults[path] = str(error)
    faults |= {file.path: fault for file, fault in _clashes(files)}
    for fault in faults.values():
        print(fault)
    used = {entry.toolchain or file.table.toolchain for file in files for entry in file.table.tuned_entries}
    for other in sorted(map(str, used - {toolchain()})):
        print(f"Warning: some entries were timed with {other}, and this is {toolchain()}.")
    print(f"{len(paths) - len(faults)} of {len(paths)} tables in {folder} pass.")
    return not faults


def _compile_pinned(file: TableFile) -> None:
    """No measurement vouches for a pinned entry, and only the compiler knows whether it fits."""
    table, op = file.table, OPS[file.table.op]
    for entry in (entry for entry in table.buckets if entry.pinned):
        try:
            problem = table.problem.as_problem(op) if table.problem else sample_problem(op, table.shape)
            if op.shape(problem) != table.shape:
                raise ValueError(f"shape must be written in full, as {dict(op.shape(problem))}")
            compile_launches(Fingerprints(op, problem, table.gpu.as_gpu()).plan(entry.config))
        except (TypeError, ValueError, CompileError) as error:
            raise TableError(f"{file.locate(entry)} cannot serve: {error}") from None


def _clashes(files: Sequence[TableFile]) -> Iterator[tuple[TableFile, str]]:
    """On each GPU that was tuned on, or without one on each that is named."""
    groups = defaultdict(list)
    for file in files:
        groups[file_name(file.table.op, file.table.shape), file.table.gpu.architecture].append(file)
    for group in groups.values():
        for file in [file for file in group if not file.table.is_handwritten] or group:
            yield from clashes(group, file.table.gpu.as_gpu())
