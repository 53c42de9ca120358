"""The formats of quantized weights: a code, and the scales that go with it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import torch

from kernelpack._core.dtypes import FLOATS
from kernelpack._numerics.codes import E2M1, E4M3, E4M7, FLOAT8, INT4, INT4_ZERO, Code

SCALE_BLOCK = 128  # The side of a block of FP8 weights, and the run of FP8 activations, that share a scale.
E8M0 = "uint8"  # Scales of this type are exponents: a byte stands for 2 ** (byte - 127).

_INT4_GROUPS = [2**power for power in range(4, 29)]


@dataclass(frozen=True)
class WeightFormat:
    """A weight is `(value of its code - zero) * scale * global_scale`, of which a format has some parts.

    Shapes here are logical ones: [..., outputs, inputs], or if transposed [..., inputs, outputs].
    """

    name: str
    code: Code
    scale_types: tuple[str, ...]  # The usual one first.
    group: tuple[int | None, int | None]  # The outputs and the inputs that share a scale; None is all.
    takes_zero: bool = False
    needs_global_scale: bool = False
    source_type: str | None = None  # The type whose values it keeps, and the only one that it runs with.

    @property
    def is_fp8(self) -> bool:
        return self.code is E4M3

    @property
    def activation_types(self) -> tuple[str, ...]:
        return (self.source_type,) if self.source_type else ("bfloat16", "float16")

    def require_activation_type(self, dtype: str) -> None:
        if dtype not in self.activation_types:
            wanted = " or ".join(self.activation_types)
            raise ValueError(f"dtype is {dtype}; with {self.name} weights it must be {wanted}")

    def usual_scale_type(self, activation_type: str) -> str:
        """Checkpoints store INT4's scales in the model's type."""
        return activation_type if self.code is INT4 else self.scale_types[0]

    def stored_shape(self, shape: Sequence[int]) -> tuple[int, ...]:
        """That of the data of a weight that is not transposed."""
        stored_size = self.code.stored_size(shape[-1])
        if self.code.inputs_of(stored_size) != shape[-1]:
            raise ValueError(f"a weight has shape {list(shape)}; {self.name} needs an even number of inputs")
        return (*shape[:-1], stored_size)

    def logical_shape(self, stored: Sequence[int], transposed: bool = False) -> tuple[int, ...]:
        *batch, outputs, stored_inputs = _swapped(stored, transposed)
        inputs = self.code.inputs_of(stored_inputs)
        if self.code.stored_size(inputs) != stored_inputs:
            raise ValueError(
                f"a weight has rows of {stored_inputs} bytes; no row of {self.name} has that many"
            )
        return _swapped((*batch, outputs, inputs), transposed)

    def scale_shapes(self, shape: Sequence[int], transposed: bool = False) -> list[tuple[int, ...]]:
        """Those that a weight's scale and zero may have, the usual one first."""
        *batch, outputs, inputs = _swapped(shape, transposed)
        rows, columns = (
            1 if group is None else -(-size // group)
            for size, group in zip((outputs, inputs), self.group, strict=True)
        )
        whole = _swapped((*batch, rows, columns), transposed)
        if self.group == (None, None):
            return global_scale_shapes(shape)
        return [(*batch, rows), whole] if self.group[1] is None else [whole]

    def check_parts(
        self,
        shape: Sequence[int],
        parts: Mapping[str, tuple[str, Sequence[int]]],
        transposed: bool = False,
        prefix: str = "",
    ) -> None:
        """`parts` has the type and shape of those that a weight has, of scale, zero and global_scale."""
        scale_shapes = self.scale_shapes(shape, transposed)
        rules = {  # Whether it is needed, its types, and its shapes.
            "scale": (True, self.scale_types, scale_shapes),
            "zero": (False, ["uint8"] * self.takes_zero, scale_shapes),
            "global_scale": (
                self.needs_global_scale,
                ["float32"] * self.needs_global_scale,
                global_scale_shapes(shape),
            ),
        }
        for part, (is_needed, types, shapes) in rules.items():
            name = prefix + part
            if part not in parts:
                if is_needed:
                    raise ValueError(f"{name} is missing; {self.name} needs it")
                continue
            found_type, found_shape = parts[part]
            if not types:
                raise ValueError(f"{name} is given; {self.name} has none")
            if found_type not in types:
                raise TypeError(f"{name} has type {found_type}; {self.name} needs {' or '.join(types)}")
            if tuple(found_shape) not in shapes:
                wanted = " or ".join(str(list(each)) for each in shapes)
                raise ValueError(
                    f"{name} has shape {list(found_shape)}; for this {self.name} weight it must be {wanted}"
                )

    def per_weight(self, grouped: torch.Tensor, shape: Sequence[int]) -> torch.Tensor:
        """Scales or zero points, repeated until they broadcast over a weight that is not transposed."""
        grouped = grouped.reshape(self.scale_shapes(shape)[-1])
        for axis, group in zip((-2, -1), self.group, strict=True):
            if group is not None and group > 1 and grouped.shape[axis] > 1:
                grouped = grouped.repeat_interleave(group, axis).narrow(axis, 0, shape[axis])
        return grouped

    def dequantize(
        self,
        dtype: torch.dtype,
        data: torch.Tensor,
        scale: torch.Tensor,
        zero: torch.Tensor | None = None,
        global_scale: torch.Tensor | None = None,
        *,
        transposed: bool = False,
    ) -> torch.Tensor:
        """Computes in `dtype`, which is float32 or float64."""
        if transposed:
            scale = scale.mT if scale.ndim == data.ndim else scale
            zero = zero.mT if zero is not None and zero.ndim == data.ndim else zero
            return self.dequantize(dtype, data.mT, scale, zero, global_scale).mT
        values = self.code.decode(data, dtype)
        if self.takes_zero:
            values = values - (INT4_ZERO if zero is None else self.per_weight(zero, values.shape))
        values = values * self.per_weight(scale_values(scale, dtype), values.shape)
        return values if global_scale is None else values * global_scale.reshape(*data.shape[:-2], 1, 1)


def _fp8(name: str, group: tuple[int | None, int | None]) -> WeightFormat:
    scale_types = ("float32", "bfloat16", "float16", E8M0)
    return WeightFormat(name, E4M3, scale_types, group)


def _int4(name: str, inputs: int | None) -> WeightFormat:
    return WeightFormat(name, INT4, FLOATS, (1, inputs), takes_zero=True)


FP12 = WeightFormat("fp12", E4M7, (E8M0,), (1, 128), source_type="bfloat16")
FP8_BLOCK = _fp8("fp8_block", (SCALE_BLOCK, SCALE_BLOCK))
FP8_CHANNEL = _fp8("fp8_channel", (1, None))
FP8_TENSOR = _fp8("fp8_tensor", (None, None))
_INT4_FORMATS = [*(_int4(f"int4_g{inputs}", inputs) for inputs in _INT4_GROUPS), _int4("int4_channel", None)]
MXFP4 = WeightFormat("mxfp4", E2M1, (E8M0,), (1, 32))
NVFP4 = WeightFormat("nvfp4", E2M1, (FLOAT8,), (1, 16), needs_global_scale=True)

FORMATS: Mapping[str, WeightFormat] = {
    each.name: each for each in (FP8_BLOCK, FP8_CHANNEL, FP8_TENSOR, *_INT4_FORMATS, MXFP4, NVFP4, FP12)
}
FORMAT_CHOICES = (
    "fp8_block, fp8_channel, fp8_tensor, int4_g16, int4_g32 or with a larger power of two, int4_channel, "
    "mxfp4, nvfp4, fp12"
)


def find_format(name: object, field: str = "format") -> WeightFormat:
    if not isinstance(name, str) or name not in FORMATS:
        raise ValueError(f"{field} is {name!r}; it must be one of {FORMAT_CHOICES}")
    return FORMATS[name]


def global_scale_shapes(shape: Sequence[int]) -> list[tuple[int, ...]]:
    """Those of one value for each matrix."""
    return [(*shape[:-2], *ones) for ones in ((), (1,), (1, 1))]


def scale_values(scale: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    return (scale.view(torch.float8_e8m0fnu) if scale.dtype == torch.uint8 else scale).to(dtype)


def _swapped(shape: Sequence[int], transposed: bool) -> tuple[int, ...]:
    return (*shape[:-2], shape[-1], shape[-2]) if transposed else tuple(shape)
