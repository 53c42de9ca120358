"""Names, finds, reads and writes table files."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import pydantic
import yaml

from kernelpack._core.paths import write_atomically
from kernelpack._core.registry import Shape, describe_invalid
from kernelpack._tables.schema import SCHEMA_VERSION, Entry, Table, TableError
from kernelpack._tables.yaml_file import Document, read_document

_MAX_NAME_LENGTH = 200
_HEADING = (
    "# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.\n"
)


@dataclass(frozen=True, eq=False)
class TableFile:
    path: Path
    table: Table  # Its buckets are in order, and each has both bounds.
    places: Mapping[str | int, str]  # `file:line` of each top-level key, and of each entry by its min_tokens.

    def locate(self, entry: Entry) -> str:
        return f"{self.places[entry.bucket.first]}: the bucket of {entry.bucket}"


def config_folder() -> Path | None:
    chosen = os.environ.get("KERNELPACK_CONFIG_DIR")
    return Path(chosen).expanduser() if chosen else None


def file_name(op_name: str, shape: Shape) -> str:
    """It spells the shape, so that serving finds its table without reading the others."""
    sizes = "-".join(quote(f"{key}={value}", safe="=").lower() for key, value in sorted(shape.items()))
    if len(sizes) > _MAX_NAME_LENGTH - len(op_name):
        sizes = f"shape={hashlib.sha256(sizes.encode()).hexdigest()[:16]}"
    return f"{op_name}-{sizes}.yaml"


def table_path(folder: Path, gpu_name: str, op_name: str, shape: Shape) -> Path:
    return folder / "-".join(re.findall(r"[a-z0-9]+", gpu_name.lower())) / file_name(op_name, shape)


def may_hold(name: str, wanted_name: str) -> bool:
    """A name without `=` tells nothing of the shape, so such a file has to be read."""
    return name == wanted_name or "=" not in name


def table_paths(folder: Path, wanted_name: str | None = None) -> list[Path]:
    """The YAML files in a folder and in its direct subfolders, or those that may hold one table."""
    paths = []
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if parent == str(folder) and not name.startswith(".")]
        paths += [
            Path(parent, name)
            for name in names
            if name.endswith((".yaml", ".yml"))
            and not name.startswith(".")
            and may_hold(name, wanted_name or name)
        ]
    return sorted(paths)


def read_table(path: Path) -> TableFile:
    """Checks the file's form. Whether it still matches the kernels is for `verify` to say."""
    document = read_document(path)
    table = _validated(document)
    places: dict[str | int, str] = {key: document.place(key) for key in Table.model_fields}
    entries: list[Entry] = []
    for index, entry in sorted(enumerate(table.buckets), key=lambda pair: _upper_bound(pair[1])):
        place = document.place("buckets", index)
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
    return TableFile(path, table.model_copy(update={"buckets": entries}), places)


def write_table(path: Path, table: Table) -> None:
    fields = table.model_dump(mode="json", exclude_defaults=True)
    text = yaml.safe_dump(fields, sort_keys=False, default_flow_style=None, width=2**16, allow_unicode=True)
    write_atomically(path, (_HEADING + text).encode())


def _upper_bound(entry: Entry) -> int:
    return 2**63 if entry.max_tokens is None else entry.max_tokens


def _validated(document: Document) -> Table:
    fields = document.content
    if not isinstance(fields, dict):
        raise TableError(f"{document.place()}: a table must be a mapping, with keys such as op and buckets")
    if fields.get("schema_version", SCHEMA_VERSION) != SCHEMA_VERSION:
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
        raise TableError(f"{document.place(*first['loc'])}: {reason}") from None
