"""Finds the headers that a kernel includes."""

import re
from collections.abc import Sequence
from pathlib import Path

from kernelpack._core.errors import CompileError
from kernelpack._core.paths import data_folder

_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)


def included_headers(source: str, folders: Sequence[Path] = ()) -> dict[str, str]:
    """The text of every header that `source` reaches, by its name, looked up in `folders` and then `ops/`."""
    roots = [*folders, data_folder("ops")]
    headers: dict[str, str] = {}
    pending = _INCLUDE.findall(source)
    while pending:
        name = pending.pop()
        if name in headers:
            continue
        path = next((root / name for root in roots if (root / name).is_file()), None)
        if path is None:
            raise CompileError(f"header {name!r} is in none of {', '.join(map(str, roots))}")
        headers[name] = path.read_text(encoding="utf-8-sig")
        pending += _INCLUDE.findall(headers[name])
    return dict(sorted(headers.items()))
