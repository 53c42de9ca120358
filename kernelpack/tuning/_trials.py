"""Trials, and the JSONL log from which a search resumes."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

import pydantic

from kernelpack._core.paths import write_atomically

Config: TypeAlias = dict[str, Any]

_LOG_FORMAT = 1


@dataclass(frozen=True)
class Trial:
    """One attempt at one config. A measured trial has a median time, and an invalid one a reason."""

    config: Config
    state: Literal["measured", "invalid"]
    median_us: float | None = None
    samples: int = 0
    reason: str | None = None
    runoff: bool = False

    def __post_init__(self) -> None:
        if (self.state == "measured") != (self.median_us is not None):
            raise ValueError("a trial has a time if and only if it is measured")
        if not 0 <= (self.median_us or 0) < math.inf:
            raise ValueError(f"median_us is {self.median_us}; it must be finite, and 0 or more")


def invalid(config: Config, reason: str | BaseException) -> Trial:
    text = reason if isinstance(reason, str) else f"{type(reason).__name__}: {reason}"
    return Trial(config, "invalid", reason=text.strip()[:1000])


def canonical(value: object) -> str:
    """Equal for a config and for what the log gives back of it."""
    return json.dumps(json.loads(json.dumps(value, default=repr)), sort_keys=True)


class TrialLog:
    """A first line that identifies the search, then a line per trial."""

    def __init__(self, path: Path, identity: Mapping[str, object]) -> None:
        self._path = path
        self._header = json.loads(canonical({"log_format": _LOG_FORMAT, **identity}))
        self.earlier_trials = self._resume()

    def append(self, trial: Trial) -> None:
        with self._path.open("a") as file:
            file.write(json.dumps(vars(trial), default=repr) + "\n")

    def _resume(self) -> list[Trial]:
        header = json.dumps(self._header).encode() + b"\n"
        content = self._path.read_bytes() if self._path.exists() else b""
        if header.startswith(content):  # New, or torn within its first line.
            write_atomically(self._path, header)
            return []
        first, *lines = content.split(b"\n")
        self._check_header(first)
        parser = pydantic.TypeAdapter(Trial)
        trials = []
        for number, line in enumerate(lines, start=2):
            try:
                trials += [parser.validate_json(line)] if line.strip() else []
            except ValueError:
                if number <= len(lines):
                    raise ValueError(f"{self._path}:{number}: this is no trial; remove the line") from None
                content = content.removesuffix(line)  # The run was killed while it wrote this.
        if lines[-1:] != [b""]:
            write_atomically(self._path, content.rstrip(b"\n") + b"\n")
        return trials

    def _check_header(self, line: bytes) -> None:
        try:
            found = json.loads(line)
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict) or "log_format" not in found:
            raise ValueError(f"{self._path}:1: this is no tuning log; choose another path")
        for key, value in self._header.items():
            if found.get(key) != value:
                raise ValueError(
                    f"{self._path} is the log of another {key.replace('_', ' ')}: {found.get(key)!r:.200}, "
                    f"not {value!r:.200}; choose another path, or delete it"
                )
