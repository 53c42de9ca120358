"""The registry of ops. The API, tuner, benchmark and ONNX binding all read it, and know no op by name."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias, TypeVar

import pydantic
import torch

from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.numbers import plain
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.switches import BATCH_INVARIANT, is_batch_invariant

if TYPE_CHECKING:
    from kernelpack._core.plan import Plan

Shape: TypeAlias = Mapping[str, Any]  # Names to integers, strings and booleans.


class Settings(pydantic.BaseModel):
    """Base of every op's Options (what to compute) and Config (how)."""

    model_config = pydantic.ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle lacks the fields that later releases added."""
        defaults = vars(self.model_construct())
        super().__setstate__(state | {"__dict__": defaults | state["__dict__"]})


@dataclass(frozen=True)
class Call:
    """Everything that one call of an op takes."""

    tensors: Mapping[str, torch.Tensor]
    options: Mapping[str, Any] = field(default_factory=dict)
    scalars: Mapping[str, float] = field(default_factory=dict)


class Op(ABC):
    """One op: its operands, checks, reference, config space, heuristic and planner."""

    name: ClassVar[str]
    inputs: ClassVar[tuple[Operand, ...]]  # The first has rows. Later releases only append.
    outputs: ClassVar[tuple[Operand, ...]] = (Operand("out", "rows"),)
    scalars: ClassVar[Mapping[str, float]] = {}  # Run-time floats, with their defaults.
    Options: ClassVar[type[Settings]] = Settings
    Config: ClassVar[type[Settings]] = Settings
    # The optional inputs and the options that came after the op's first release, oldest first. Saved programs
    # and models know nothing of them, so each has a default that keeps what the op did before.
    added: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def check(self, problem: Problem) -> Sequence[Output]:
        """Raise TypeError or ValueError for bad inputs, else describe the outputs."""

    @abstractmethod
    def reference(self, call: Call) -> Sequence[torch.Tensor]:
        """The outputs in plain PyTorch: in float64 for float64 tensors, else with float32 sums."""

    @abstractmethod
    def plan(self, plan: Plan, config: Any) -> None:
        """Add launches that are right for every token count, or raise ConfigError."""

    def heuristic(self, problem: Problem, tokens: int, gpu: Gpu) -> Settings:
        """A valid config for the bucket that ends at `tokens`."""
        return self.Config()

    def space(self, problem: Problem, tokens: int, gpu: Gpu) -> Sequence[Sequence[Mapping[str, Any]]]:
        """The tuner's rounds. Each lists changes, of top-level fields, to try on the best config so far."""
        return []

    def shape(self, problem: Problem) -> Shape:
        """The sizes, type and options that decide speed: the key of this problem in a table."""
        first = problem[self.inputs[0].name]
        return {"width": first.width, "dtype": first.dtype}

    def sample(self, shape: Shape, tokens: int, device: torch.device) -> Call:
        """A realistic random call with that `shape`. Keys that have defaults may be left out."""
        raise NotImplementedError(f"{self.name} cannot be tuned, since it defines no sample()")

    @property
    def operands(self) -> tuple[Operand, ...]:
        return self.inputs + self.outputs

    def parse_options(self, options: Mapping[str, Any]) -> Settings:
        try:
            return self.Options.model_validate(plain(options))
        except pydantic.ValidationError as error:
            is_type_error = error.errors()[0]["type"].endswith("_type")
            raise (TypeError if is_type_error else ValueError)(describe_invalid(error)) from None

    def parse_config(self, config: object) -> Settings:
        try:
            return self.Config.model_validate(plain(config))
        except pydantic.ValidationError as error:
            raise ConfigError(describe_invalid(error, "config")) from None


def invariance_keys(problem: Problem) -> Shape:
    """The part of Op.shape that gives batch-invariant calls a table of their own."""
    return {BATCH_INVARIANT: True} if problem.options.batch_invariant else {}


def switched_options(op: Op) -> dict[str, bool]:
    """The option that `set_batch_invariant` now stands for, if the op has it."""
    return (
        {BATCH_INVARIANT: True} if is_batch_invariant() and BATCH_INVARIANT in op.Options.model_fields else {}
    )


def describe_invalid(error: pydantic.ValidationError, *parents: str) -> str:
    return "; ".join(
        f"{'.'.join(map(str, (*parents, *each['loc'])))} is {each['input']!r:.80}: {each['msg']}"
        for each in error.errors()
    )


OPS: dict[str, Op] = {}

OpClass = TypeVar("OpClass", bound=type[Op])


def register(op_class: OpClass) -> OpClass:
    """Class decorator that adds an op to the registry."""
    op = op_class()
    # The name becomes part of file names, CUDA source and torch.ops.
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", op.name):
        raise ValueError(f"op name {op.name!r} must be up to 64 lower-case letters, digits and underscores")
    if op.name in OPS:
        raise ValueError(f"an op named {op.name!r} is already registered, by {type(OPS[op.name]).__module__}")
    if not op.inputs or op.inputs[0].role != "rows" or op.inputs[0].optional:
        raise ValueError(f"the first input of {op.name} must be required and have the role 'rows'")
    have_defaults = {
        *(operand.name for operand in op.inputs if operand.optional),
        *(name for name, field in op.Options.model_fields.items() if not field.is_required()),
    }
    for name in op.added:
        if name not in have_defaults:
            raise ValueError(
                f"{op.name} adds {name!r}; it must be an optional input, or an option with a default"
            )
    OPS[op.name] = op
    return op_class


def find_op(name: str) -> Op:
    if name not in OPS:
        raise ValueError(f"op is {name!r}; it must be one of {', '.join(sorted(OPS))}")
    return OPS[name]
