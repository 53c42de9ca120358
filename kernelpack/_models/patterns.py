"""The patterns by which a checkpoint's config names its layers."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from kernelpack._models.parts import JOINED, Names

EVERY_LAYER = "re:"
# The modules that may hold a language model's layers. Each library nests them in its own order.
_WRAPPERS = r"(?:(?:model|language_model|text_model|thinker|llm)\b\.?)*"
_LAYERS_PREFIX = re.compile(rf"{_WRAPPERS}(?=layers\.)")
_STATED_PREFIX = re.compile(rf"(?:re:)?[\^.*]*({_WRAPPERS})(layers\b)?")


class Patterns:
    """Each is a regular expression after `re:`, or whole parts of a dotted name in which * is anything.

    With `substrings`, a plain one also matches within a part, as AWQ's do.
    """

    def __init__(self, patterns: Iterable[str] = (), *, substrings: bool = False) -> None:
        self.texts, self._substrings = list(patterns), substrings
        self._plain: dict[str, list[int]] = defaultdict(list)  # A list may name every matrix of every expert.
        self._others: dict[int, re.Pattern[str]] = {}
        for index, text in enumerate(self.texts):
            if re.fullmatch(r"[\w.-]+", text):
                self._plain[text.strip(".")].append(index)
            else:
                self._others[index] = _compiled(text)

    def matching(self, names: Sequence[str]) -> list[int]:
        """The indices, in order, of the patterns that match any of the names."""
        runs = {run for name in (*names, *_joined_names(names)) for run in _runs_of_parts(name)}
        found = {index for run in runs & self._plain.keys() for index in self._plain[run]}
        found.update(index for index, pattern in self._others.items() if any(map(pattern.match, names)))
        if self._substrings:
            # vLLM holds a layer's experts in one module, so that "gate" is not their gate_proj.
            modules = "\n".join({re.sub(r"(?<=\.experts)\..*", "", name) for name in names})
            found.update(index for index, text in enumerate(self.texts) if text and text in modules)
        return sorted(found)


def stated_prefixes(texts: Iterable[str]) -> set[str]:
    """What these patterns or tensors' names put before a language model's `layers`."""
    starts = {_STATED_PREFIX.match(text.replace("\\", "")) for text in texts}
    return {
        f"{start[1].rstrip('.')}.".lstrip(".")
        for start in starts
        if start and (start[2] or start[1].strip(".") not in ("", "model"))
    }


def with_prefixes(names: Names, prefixes: Collection[str]) -> Names:
    tails = [name[found.end() :] for name in names if (found := _LAYERS_PREFIX.match(name))]
    return (*names, *(prefix + tail for prefix in prefixes for tail in tails))


def _compiled(pattern: str) -> re.Pattern[str]:
    if not re.fullmatch(r"[\w.*-]*", pattern):
        return re.compile(pattern.removeprefix("re:"))
    glob = re.escape(pattern.strip(".").removesuffix(".*")).replace(r"\*", ".*")
    return re.compile(rf"(.*\.)?{glob}(\.|$)")


def _runs_of_parts(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[start:stop]) for stop in range(len(parts) + 1) for start in range(stop)]


def _joined_names(names: Sequence[str]) -> list[str]:
    """A config that was written for vLLM may name the one layer that it makes of several."""
    split = (name.rpartition(".") for name in names)
    return [f"{parent}.{JOINED[leaf]}" for parent, _, leaf in split if leaf in JOINED]
