"""A problem: all of a call that is fixed, and so may be compiled in."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.sizes import SizeLike

MAX_RANK = 8
VECTOR_BYTES = 16


@dataclass(frozen=True)
class Operand:
    """One array that an op reads or writes.

    A `rows` operand is `[..., width]`. Its leading sizes and strides are run-time variables, its leading
    shape equals the first input's, and the product of that shape is the token count. A `broadcast`
    operand has rows whose leading shape need only broadcast. All of a `fixed` operand's layout is fixed.
    """

    name: str
    role: Literal["rows", "broadcast", "fixed"] = "fixed"
    optional: bool = False
    pairs_with: str | None = None  # The input that this one may interleave with; see Layout.interleaved.
    may_alias: tuple[str, ...] = ()  # The inputs that this output may be exactly; other overlap is refused.


@dataclass(frozen=True)
class Layout:
    """The fixed part of an array's description. Strides count elements.

    For rows, `shape` and `strides` cover the last dimension alone, and `levels` counts the (size, stride)
    pairs that the leading dimensions merge into. A dimension of size 0 or 1 has its contiguous stride.
    """

    dtype: str
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    levels: int = 0
    # The address is a multiple of 16. For rows, so is each leading stride in bytes, which is also
    # below 2**32 and at least the row's width.
    aligned: bool = True
    interleaved: bool = False  # The array starts one element after the one it pairs with.

    @classmethod
    def contiguous(cls, operand: Operand, dtype: str, shape: Sequence[int]) -> Layout:
        """The layout of a newly allocated array; for rows, `shape` is `(width,)`."""
        strides = tuple(math.prod(max(size, 1) for size in shape[axis + 1 :]) for axis in range(len(shape)))
        if operand.role == "fixed":
            return cls(dtype, tuple(shape), strides)
        row_bytes = max(shape[0], 1) * DTYPES[dtype].size_bytes
        return cls(dtype, tuple(shape), strides, levels=1, aligned=row_bytes % VECTOR_BYTES == 0)

    @property
    def width(self) -> int:
        return self.shape[-1]

    @property
    def element_bytes(self) -> int:
        return DTYPES[self.dtype].size_bytes


@dataclass(frozen=True)
class Output:
    """What an op returns in one output; for rows, `shape` is `(width,)`."""

    dtype: str
    shape: tuple[SizeLike, ...]


@dataclass(frozen=True)
class Problem:
    layouts: Mapping[str, Layout]  # The inputs that are present, and the outputs that the caller gave.
    options: Any  # An instance of the op's Options.

    def __getitem__(self, name: str) -> Layout:
        return self.layouts[name]

    def __contains__(self, name: str) -> bool:
        return name in self.layouts

    def require_dtype(self, name: str, allowed: Collection[str]) -> None:
        """Absent operands pass this and the other checks."""
        if name in self and self[name].dtype not in allowed:
            wanted = " or ".join(dict.fromkeys(allowed))
            raise TypeError(f"{name} has type {self[name].dtype}; it must be {wanted}")

    def require_shape(self, name: str, shape: Sequence[int | None], meaning: str) -> None:
        """None allows any size. `meaning` spells the shape for people, as in `[E, H, I]`."""
        if name not in self:
            return
        found = self[name].shape
        if len(found) == len(shape) and all(
            want in (None, size) for size, want in zip(found, shape, strict=True)
        ):
            return

        def spell(sizes: Sequence[int | None]) -> str:
            leading = ["..."] if self[name].levels else []
            return "[" + ", ".join([*leading, *("*" if size is None else str(size) for size in sizes)]) + "]"

        raise ValueError(f"{name} has shape {spell(found)}; it must be {meaning} = {spell(shape)}")
