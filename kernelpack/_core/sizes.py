"""Integer expressions over a call's run-time variables, which the executor evaluates."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar, cast


@dataclass(frozen=True)
class Size:
    """A variable (`tokens`, `sm_count`, `level_size`, `level_stride`) or an operation on two values."""

    operation: str
    left: SizeLike = 0
    right: SizeLike = 0

    def __add__(self, other: SizeLike) -> SizeLike:
        return _combine("add", self, other)

    def __mul__(self, other: SizeLike) -> SizeLike:
        return _combine("multiply", self, other)

    def __floordiv__(self, other: SizeLike) -> SizeLike:
        return _combine("divide", self, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __bool__(self) -> bool:
        raise TypeError("a run-time size has no value while planning")


SizeLike: TypeAlias = Size | int
Operations: TypeAlias = Mapping[str, Callable[[Any, Any], Any]]
Value = TypeVar("Value")

TOKENS = Size("tokens")
SM_COUNT = Size("sm_count")

OPERATIONS: Operations = {
    "add": operator.add,
    "multiply": operator.mul,
    "divide": operator.floordiv,
    "minimum": min,
    "maximum": max,
}


def _combine(operation: str, left: SizeLike, right: SizeLike) -> SizeLike:
    if isinstance(left, int) and isinstance(right, int):
        return int(OPERATIONS[operation](left, right))
    if (operation, right) in (("add", 0), ("multiply", 1), ("divide", 1)):
        return left
    return Size(operation, left, right)


def minimum(left: SizeLike, right: SizeLike) -> SizeLike:
    return _combine("minimum", left, right)


def maximum(left: SizeLike, right: SizeLike) -> SizeLike:
    return _combine("maximum", left, right)


def ceil_div(value: SizeLike, divisor: int) -> SizeLike:
    return (value + (divisor - 1)) // divisor


def round_up(value: SizeLike, multiple: int) -> SizeLike:
    return ceil_div(value, multiple) * multiple


def evaluate(size: SizeLike, operations: Operations = OPERATIONS, **variables: Value) -> Value | int:
    """The value of a size, given `tokens` and `sm_count`. With other `operations`, these may be symbolic."""
    if isinstance(size, int):
        return size
    if size.operation in variables:
        return variables[size.operation]
    sides = (evaluate(side, operations, **variables) for side in (size.left, size.right))
    return cast(Value, operations[size.operation](*sides))
