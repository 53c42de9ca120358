"""Which releases of vLLM the plugin runs on."""

import re

from kernelpack.vllm._interface import find_changes

TESTED_RELEASES = ((0, 35), (0, 36))  # The requirements in tests/vllm pin a package of each.
_MOST_CHANGES_NAMED = 5


def is_tested(version: str) -> bool:
    return _release(version) in TESTED_RELEASES


def why_unusable(version: str) -> str | None:
    """For a release that was not tested. None if it still has all that the plugin relies on."""
    if (release := _release(version)) and release < TESTED_RELEASES[0]:
        return f"kernelpack needs {'.'.join(map(str, TESTED_RELEASES[0]))} or later"
    if not (changes := find_changes()):
        return None
    named, others = changes[:_MOST_CHANGES_NAMED], len(changes) - _MOST_CHANGES_NAMED
    return "it has changed what kernelpack relies on: " + "; ".join(named + [f"{others} more"] * (others > 0))


def _release(version: str) -> tuple[int, int] | None:
    """None for a build from source that has no number."""
    numbers = re.match(r"(\d+)\.(\d+)", version)
    return (int(numbers[1]), int(numbers[2])) if numbers else None
