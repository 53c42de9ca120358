"""What a table holds."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal

import pydantic
from pydantic import Field, PositiveInt

from kernelpack._core.buckets import Bucket
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu, listed_gpu, typical_gpu
from kernelpack._core.problem import Layout, Problem
from kernelpack._core.registry import Op, Settings, describe_invalid
from kernelpack._tables.spelling import abbreviates, shape_value

SCHEMA_VERSION: Literal[1] = 1

TokenCount = Annotated[int, Field(ge=0, lt=2**62)]


class TableError(ValueError):
    """A table is malformed, or holds a config that cannot serve."""


class StaleTableError(TableError):
    """A valid table was timed on other kernels, or among other candidates, than today's."""


class TunedGpu(Settings):
    name: str
    architecture: str = Field(pattern=r"^sm_[0-9]{2,3}a?$")
    sm_count: PositiveInt | None = None
    shared_bytes: PositiveInt | None = None

    @pydantic.field_validator("architecture", mode="before")
    @classmethod
    def _as_compiled_for(cls, name: object) -> object:
        """sm_90 and sm_90a are one GPU."""
        found = re.fullmatch(r"sm_?([0-9]{2,3})[af]?", str(name).strip().lower())
        return typical_gpu(int(found[1])).architecture if found else name

    @classmethod
    def of(cls, gpu: Gpu) -> TunedGpu:
        return cls(
            name=gpu.name, architecture=gpu.architecture, sm_count=gpu.sm_count, shared_bytes=gpu.shared_bytes
        )

    def as_gpu(self) -> Gpu:
        """Sizes that a handwritten table leaves out are those of the most similar known GPU."""
        capability = int(self.architecture.removeprefix("sm_").removesuffix("a"))
        return listed_gpu(self.name, capability, self.sm_count, self.shared_bytes)


class TunedProblem(Settings):
    """The call that was timed. With it, a table is verified without making any array."""

    model_config = pydantic.ConfigDict(strict=False)  # YAML has no tuples or dataclasses.

    options: dict[str, Any]
    layouts: dict[str, Layout]

    @classmethod
    def of(cls, op: Op, problem: Problem) -> TunedProblem:
        """An option that the op gained later is left out at its default, as it is in older tables."""
        unused = set(op.added) - problem.options.model_dump(exclude_defaults=True).keys()
        options = problem.options.model_dump(mode="json", exclude=unused)
        return cls(options=options, layouts=dict(problem.layouts))

    def as_problem(self, op: Op) -> Problem:
        return Problem(self.layouts, op.Options.model_validate_json(json.dumps(self.options)))


class Entry(Settings):
    min_tokens: TokenCount | None = None  # By default, just above the bucket below.
    max_tokens: TokenCount | None  # None is the open bucket.
    config: dict[str, Any]
    pinned: bool = False
    median_us: float | None = None
    samples: PositiveInt | None = None
    compile_key: str | None = None
    toolchain: str | None = None  # Where it is not the table's.

    @pydantic.model_validator(mode="after")
    def _has_a_key_or_is_pinned(self) -> Entry:
        if not self.pinned and self.compile_key is None:
            raise ValueError("an entry written by hand needs `pinned: true`, since it has no compile_key")
        return self

    @property
    def bucket(self) -> Bucket:
        """Final once the table has been read, which fills in `min_tokens`."""
        return Bucket(self.min_tokens or 0, self.max_tokens)

    def covering(self, bucket: Bucket) -> Entry:
        return self.model_copy(update={"min_tokens": bucket.first, "max_tokens": bucket.last})


class Table(Settings):
    schema_version: Literal[1]
    op: str
    shape: dict[str, bool | int | str]
    gpu: TunedGpu
    # A table with only pinned entries needs none of these four.
    toolchain: str | None = None
    source_hash: str | None = None
    space_hash: str | None = None
    problem: TunedProblem | None = None
    buckets: list[Entry]

    @pydantic.model_validator(mode="before")
    @classmethod
    def _with_shape_as_ops_spell_it(cls, fields: Any) -> Any:
        if isinstance(fields.get("shape"), dict) and fields.get("problem") is None:
            return fields | {"shape": {key: shape_value(key, each) for key, each in fields["shape"].items()}}
        return fields

    @property
    def is_handwritten(self) -> bool:
        """At least in part: the driver's names all begin alike."""
        return self.problem is None or not self.gpu.name.startswith("NVIDIA")

    def is_for(self, gpu_name: str) -> bool:
        """The tuner writes a GPU's whole name, and people a part of it."""
        return self.gpu.name == gpu_name or (self.is_handwritten and abbreviates(self.gpu.name, gpu_name))

    @property
    def tuned_entries(self) -> list[Entry]:
        return [entry for entry in self.buckets if not entry.pinned]


def stored_config(op: Op, fields: dict[str, Any]) -> Settings:
    """Parses as JSON does, in which a list may stand for a tuple and a string for an enum."""
    try:
        return op.Config.model_validate_json(json.dumps(fields, default=str))
    except pydantic.ValidationError as error:
        raise ConfigError(describe_invalid(error, "config")) from None


def uncovered(bucket: Bucket, covers: Iterable[Bucket]) -> list[Bucket]:
    """The parts of `bucket` that lie in none of `covers`, which do not overlap each other."""
    parts, first = [], bucket.first
    for cover in sorted(covers, key=lambda cover: cover.first):
        parts.append(intersection(bucket, Bucket(first, cover.first - 1)))
        if cover.last is None:
            break
        first = cover.last + 1
    else:
        parts.append(intersection(bucket, Bucket(first, None)))
    return [part for part in parts if part.first in part]


def overlap(one: Bucket, other: Bucket) -> bool:
    return one.first in other or other.first in one


def intersection(one: Bucket, other: Bucket) -> Bucket:
    lasts = [last for last in (one.last, other.last) if last is not None]
    return Bucket(max(one.first, other.first), min(lasts, default=None))
