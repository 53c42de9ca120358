"""The one reader of JSON that users give."""

import json
from pathlib import Path
from typing import Any

MAX_CONFIG_BYTES = 4 * 2**20
_MAX_DEPTH = 64  # Far below where code that walks or writes the result would run out of stack.


def read_json_object(path: Path, max_bytes: int = MAX_CONFIG_BYTES) -> dict[str, Any]:
    """Raises ValueError, in one line that names the file, unless the file holds a JSON object."""
    with path.open("rb") as file:
        content = file.read(max_bytes + 1)
    if len(content) > max_bytes:
        raise ValueError(f"{path} is larger than {max_bytes} bytes, so it is no config")
    return parse_json_object(path, content)


def parse_json_object(path: Path, content: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(content, object_pairs_hook=_without_conflicts)
        _require_shallow(fields)
    except RecursionError:
        raise ValueError(f"{path} is nested more than {_MAX_DEPTH} levels deep") from None
    except ValueError as error:
        raise ValueError(f"{path} is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise ValueError(f"{path} holds a JSON {type(fields).__name__}; it must hold an object")
    return fields


def _without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    for key, value in pairs:
        if fields[key] is not value and fields[key] != value:
            raise ValueError(f"{key:.80} is given twice, as {value!r:.40} and as {fields[key]!r:.40}")
    return fields


def _require_shallow(value: object, depth: int = 0) -> None:
    if depth > _MAX_DEPTH:
        raise RecursionError
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _require_shallow(each, depth + 1)
