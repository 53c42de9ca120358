"""Reads a YAML file within limits, and remembers the line of each value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from kernelpack._tables.schema import TableError

MAX_BYTES = 256 * 1024
MAX_DEPTH = 16

_HINTS = {  # For what pasting brings along.
    "```": "remove the Markdown fence",
    "\N{NO-BREAK SPACE}": "replace the no-break spaces with plain ones",
    "\t": "indent with spaces, not tabs",
}

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


Location: TypeAlias = tuple[str | int, ...]  # The keys and indices that lead to a value.


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    content: Any
    root: yaml.Node

    def place(self, *location: str | int) -> str:
        return f"{self.path}:{self.line(*location) + 1}"

    def line(self, *location: str | int) -> int:
        """From 0: that of the value at this location, or of the nearest one above it."""
        node, line = self.root, self.root.start_mark.line
        for step in location:
            if found := _children(node).get(step):
                line, node = found[0].start_mark.line, found[1]
        return int(line)

    def line_starts(self) -> dict[int, Location]:
        """For each line on which values begin, the outermost of them."""
        starts: dict[int, Location] = {}

        def visit(node: yaml.Node, location: Location) -> None:
            for step, (start, child) in _children(node).items():
                starts.setdefault(start.start_mark.line, (*location, step))
                visit(child, (*location, step))

        visit(self.root, ())
        return starts

    def tokens(self) -> Iterator[Any]:
        yield from yaml.scan(self.text, _Loader)


def read_document(path: Path) -> Document:
    return parse_document(path, read_text(path))


def parse_document(path: Path, text: str) -> Document:
    try:
        _check_nesting(path, text)
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            raise TableError(f"{path}:1: the file is empty")
        _check_nodes(path, [root])
        return Document(path, text, loader.construct_document(root), root)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        nearby = "".join(text.splitlines()[max(line - 1, 0) : line + 1])
        hint = next((f"; {hint}" for cause, hint in _HINTS.items() if cause in nearby), "")
        raise TableError(f"{path}:{line + 1}: {error.problem} {error.context or ''}".strip() + hint) from None
    except TableError:
        raise
    except (ValueError, LookupError, AttributeError) as error:  # From PyYAML, for the likes of 2024-13-45.
        raise TableError(f"{path}: a value is not of the type that it looks like: {error}") from None


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TableError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        line = data.count(b"\n") + 1
        raise TableError(f"{path}:{line}: the file passes the limit of {MAX_BYTES // 1024} KiB")
    try:
        return str(yaml.reader.Reader(data).prefix(len(data))).strip("\N{BYTE ORDER MARK}\0")
    except yaml.reader.ReaderError as error:
        # The position of a control character counts characters, and that of a bad byte counts bytes.
        offset = data.find(chr(error.character).encode()) if error.encoding == "unicode" else error.position
        line = data.count(b"\n", 0, offset) + 1
        raise TableError(f"{path}:{line}: {error.reason}; save the file as plain UTF-8 text") from None


def _check_nesting(path: Path, text: str) -> None:
    """Runs on the flat stream of events, since building nodes recurses and aliases multiply."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        line = event.start_mark.line + 1 if event.start_mark else 1
        if depth > MAX_DEPTH:
            raise TableError(f"{path}:{line}: nested more than {MAX_DEPTH} levels deep")
        if isinstance(event, yaml.AliasEvent):
            raise TableError(f"{path}:{line}: write the value out; aliases are not read")


def _check_nodes(path: Path, nodes: Sequence[yaml.Node]) -> None:
    """Without a word, PyYAML would keep the last of two equal keys, and read 010 as 8 and 1:30 as 90."""
    for node in nodes:
        if node.tag == "tag:yaml.org,2002:int" and re.match(r"[+-]?0[0-9_]|.*:", str(node.value)):
            raise TableError(
                f"{path}:{node.start_mark.line + 1}: {node.value!s:.40} is no decimal number in YAML; "
                "write it without a leading zero or a colon"
            )
        if isinstance(node, yaml.SequenceNode):
            _check_nodes(path, node.value)
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, _ in node.value:
                if key.tag != "tag:yaml.org,2002:str":
                    raise TableError(f"{path}:{key.start_mark.line + 1}: a key must be a name")
                if str(key.value) in seen:
                    raise TableError(f"{path}:{key.start_mark.line + 1}: {key.value} appears twice")
                seen.add(str(key.value))
            _check_nodes(path, [value for _, value in node.value])


def _children(node: yaml.Node) -> dict[str | int, tuple[yaml.Node, yaml.Node]]:
    """By key or index: the node where each child begins, and its value."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: (key, value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return {index: (item, item) for index, item in enumerate(node.value)}
    return {}
