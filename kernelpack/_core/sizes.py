"""Integer expressions over a call's run-time variables, which the executor evaluates."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias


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

TOKENS = Size("tokens")
SM_COUNT = Size("sm_count")

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "multiply": operator.mul,
    "divide": operator.floordiv,
    "minimum": min,
    "maximum": max,
}


def _combine(operation: str, left: SizeLike, right: SizeLike) -> SizeLike:
    if isinstance(left, int) and isinstance(right, int):
        return _OPERATIONS[operation](left, right)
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


def evaluate(size: SizeLike, *, tokens: int, sm_count: int) -> int:
    """The value of a size that depends on no operand's leading layout."""
    if isinstance(size, int):
        return size
    if size.operation in ("tokens", "sm_count"):
        return tokens if size.operation == "tokens" else sm_count
    left, right = (evaluate(side, tokens=tokens, sm_count=sm_count) for side in (size.left, size.right))
    return _OPERATIONS[size.operation](left, right)
