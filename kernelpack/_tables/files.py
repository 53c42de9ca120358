"""Names, finds, reads and writes table files."""

import functools
import hashlib
import os
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import pydantic
import yaml

from kernelpack._core.paths import user_path, write_atomically
from kernelpack._core.registry import Shape, describe_invalid
from kernelpack._tables.comments import with_comments
from kernelpack._tables.schema import SCHEMA_VERSION, Entry, Table, TableError
from kernelpack._tables.yaml_file import Document, Location, parse_document, read_document

_MAX_NAME_LENGTH = 200
_MAX_FOLDERS = 1000
_HEADING = (
    "# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.\n"
)


@dataclass(frozen=True, eq=False)
class TableFile:
    path: Path
    table: Table  # Its buckets are in order, and each has both bounds.
    places: Mapping[str | int, str]  # `file:line` of each top-level key, and of each entry by its min_tokens.
    document: Document
    order: Sequence[int]  # Each entry's index in the file.

    def locate(self, entry: Entry) -> str:
        return f"{self.places[entry.bucket.first]}: the bucket of {entry.bucket}"


def config_folder() -> Path | None:
    chosen = os.environ.get("KERNELPACK_CONFIG_DIR")
    return user_path(chosen) if chosen else None


def file_name(op_name: str, shape: Shape) -> str:
    """It spells the shape, so that serving finds its table without reading the others."""
    sizes = "-".join(quote(f"{key}={value}", safe="=").lower() for key, value in sorted(shape.items()))
    if len(sizes) > _MAX_NAME_LENGTH - len(op_name):
        sizes = f"shape={hashlib.sha256(sizes.encode()).hexdigest()[:16]}"
    return f"{op_name}-{sizes}.yaml"


def table_path(folder: Path, gpu_name: str, op_name: str, shape: Shape) -> Path:
    return folder / "-".join(re.findall(r"[a-z0-9]+", gpu_name.lower())) / file_name(op_name, shape)


def spells_a_shape(name: str) -> bool:
    """Whether a file is named as the tuner names them."""
    return re.fullmatch(r"[a-z0-9_]+-[\w%.~-]+=[\w%.~=-]*\.yaml", name, re.ASCII) is not None


def _raise(path: Path, fault: str) -> None:
    raise TableError(fault)


def table_paths(folder: Path, on_fault: Callable[[Path, str], None] = _raise) -> list[Path]:
    """The YAML files at any depth, the shallowest first."""
    return [path for path in visible_files(folder, on_fault) if path.suffix.lower() in (".yaml", ".yml")]


def visible_files(folder: Path, on_fault: Callable[[Path, str], None] = _raise) -> Iterator[Path]:
    waiting, seen = deque([folder]), set()
    while waiting:
        parent = waiting.popleft()
        if (real := os.path.realpath(parent)) in seen:
            continue
        seen.add(real)
        if len(seen) > _MAX_FOLDERS:
            on_fault(folder, f"{folder} holds over {_MAX_FOLDERS} folders; give the tables one of their own")
            return
        try:
            entries = sorted(os.scandir(parent), key=lambda entry: entry.name)
        except OSError as error:
            on_fault(parent, f"{parent}: {error.strerror}")
            continue
        for entry in entries:
            if entry.name.startswith(".") or entry.name == "lost+found":
                continue
            if os.path.isdir(entry):
                waiting.append(parent / entry.name)
            else:
                yield parent / entry.name


def read_table(path: Path) -> TableFile:
    """Checks the file's form. Whether it still matches the kernels is for `verify` to say."""
    document = read_document(path)
    table = _validated(document)
    places: dict[str | int, str] = {key: document.place(key) for key in Table.model_fields}
    entries: list[Entry] = []
    order = sorted(range(len(table.buckets)), key=lambda index: _upper_bound(table.buckets[index]))
    for index in order:
        entry, place = table.buckets[index], document.place("buckets", index)
        above_previous = _upper_bound(entries[-1]) + 1 if entries else 0
        first = above_previous if entry.min_tokens is None else entry.min_tokens
        if first < above_previous or above_previous > _upper_bound(entry):
            raise TableError(
                f"{place}: this bucket overlaps that of {entries[-1].bucket}; remove one, or re-tune"
            )
        if first > _upper_bound(entry):
            raise TableError(f"{place}: min_tokens is {first}; it must be at most {entry.max_tokens}")
        entries.append(entry.model_copy(update={"min_tokens": first}))
        places[first] = place
    return TableFile(path, table.model_copy(update={"buckets": entries}), places, document, order)


def write_table(path: Path, table: Table) -> None:
    """It keeps the comments of the table that it replaces, and writes through a link."""
    fields = table.model_dump(mode="json", exclude_defaults=True)
    text = yaml.safe_dump(fields, sort_keys=False, default_flow_style=None, width=2**16, allow_unicode=True)
    if path.exists():
        old = read_table(path)
        text = with_comments(parse_document(path, text), old.document, functools.partial(_moved, old, table))
    write_atomically(path.resolve(), (_HEADING + text.replace(_HEADING, "")).encode())


def _moved(old: TableFile, new: Table, location: Location) -> Location:
    """An entry lives on in the one that now has its first token count."""
    if location[0] != "buckets" or len(location) == 1:
        return location
    _, index, *within = location
    first = old.table.buckets[old.order.index(int(index))].bucket.first
    heir = next((place for place, entry in enumerate(new.buckets) if first in entry.bucket), -1)
    return ("buckets", heir, *within)


def _upper_bound(entry: Entry) -> int:
    return 2**63 if entry.max_tokens is None else entry.max_tokens


def _validated(document: Document) -> Table:
    fields = document.content
    if not isinstance(fields, dict):
        raise TableError(f"{document.place()}: a table must be a mapping, with keys such as op and buckets")
    if fields.get("schema_version", SCHEMA_VERSION) not in (SCHEMA_VERSION, str(SCHEMA_VERSION)):
        raise TableError(
            f"{document.place('schema_version')}: schema_version is {fields['schema_version']!r:.40}; "
            f"this release reads {SCHEMA_VERSION}; move the file away and re-tune"
        )
    try:
        return Table.model_validate(fields)
    except pydantic.ValidationError as error:
        # A misspelt key is also a missing one; the misspelling is the one with a line.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        key = first["loc"][-1]
        reasons = {"extra_forbidden": f"{key} is not a known key", "missing": f"{key} is missing"}
        reason = reasons.get(first["type"]) or describe_invalid(error)[:400]
        value = first["input"]
        if (
            first["type"] not in reasons
            and isinstance(value, str)
            and re.fullmatch("[0-9]+|true|false", value)
        ):
            reason = f"{key} is {value!r:.40}, which is text; write it without quotes"
        raise TableError(f"{document.place(*first['loc'])}: {reason}") from None
