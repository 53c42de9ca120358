"""Carries a user's comments from a table's old text into its new one."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import yaml

from kernelpack._tables.yaml_file import Document, Location


class Comment(NamedTuple):
    line: int
    text: str
    follows_code: bool


def with_comments(new: Document, old: Document, moved: Callable[[Location], Location]) -> str:
    """The new text, with each old comment at its value, or if that is gone at the nearest one above it.

    `moved` says where an old value lies now.
    """
    lines, starts = new.text.splitlines(), old.line_starts()
    above: dict[int, list[str]] = defaultdict(list)
    for comment in _comments(old):
        earlier = max((line for line in starts if line <= comment.line), default=None)
        later = min((line for line in starts if line > comment.line), default=None)
        if earlier is None or (later is None and not comment.follows_code):
            above[0 if earlier is None else len(lines)].append(comment.text)
        elif later is None or comment.follows_code:
            lines[new.line(*moved(starts[earlier]))] += f"  {comment.text}"
        else:
            line = new.line(*moved(starts[later]))
            indent = len(lines[line]) - len(lines[line].lstrip())
            above[line].append(" " * indent + comment.text)
    blocks = ([*above[number], *lines[number : number + 1]] for number in range(len(lines) + 1))
    return "".join(f"{line}\n" for block in blocks for line in block)


def _comments(document: Document) -> Iterator[Comment]:
    """The parser drops them, so they are what its tokens leave of each line."""
    lines = document.text.splitlines()
    code_ends = [0] * len(lines)
    for token in document.tokens():
        start, end = token.start_mark, token.end_mark
        if isinstance(token, yaml.ScalarToken):
            code_ends[start.line : end.line] = map(len, lines[start.line : end.line])
        if end.line < len(lines) and (start.line, start.column) != (end.line, end.column):
            code_ends[end.line] = end.column
    for number, (line, code_end) in enumerate(zip(lines, code_ends, strict=True)):
        if (rest := line[code_end:].strip()).startswith("#"):
            yield Comment(number, rest, code_end > 0)
