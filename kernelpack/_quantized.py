"""Quantized weights, held as checkpoints store them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, get_args

import torch
import torch.nn.functional as F

from kernelpack._core.dtypes import FLOATS, dtype_name

WeightFormat: TypeAlias = Literal["fp8_block", "fp8_channel", "fp8_tensor"]

SCALE_BLOCK = 128
_FP8_MAX = 448.0


def scale_shapes(format: str, shape: tuple[int, ...], transposed: bool = False) -> list[tuple[int, ...]]:
    """The shapes that the scale of a weight may have, the usual one first.

    A weight is [..., outputs, inputs], or if transposed [..., inputs, outputs].
    """
    *batch, rows, columns = shape
    if format == "fp8_block":
        return [(*batch, -(-rows // SCALE_BLOCK), -(-columns // SCALE_BLOCK))]
    if format == "fp8_channel":
        return (
            [(*batch, columns), (*batch, 1, columns)] if transposed else [(*batch, rows), (*batch, rows, 1)]
        )
    return [(*batch,), (*batch, 1), (*batch, 1, 1)]


def check_scale(name: str, format: str, scale_shape: tuple[int, ...], allowed: list[tuple[int, ...]]) -> None:
    if scale_shape not in allowed:
        wanted = " or ".join(str(list(shape)) for shape in allowed)
        raise ValueError(
            f"{name} has shape {list(scale_shape)}; for this {format} weight it must be {wanted}"
        )


def dequantized(
    data: torch.Tensor, scale: torch.Tensor, format: str, transposed: bool = False
) -> torch.Tensor:
    """In the scale's type."""
    *batch, rows, columns = data.shape
    if format == "fp8_block":
        scale = scale.repeat_interleave(SCALE_BLOCK, -2).repeat_interleave(SCALE_BLOCK, -1)[
            ..., :rows, :columns
        ]
    elif format == "fp8_channel":
        scale = scale.reshape(*batch, 1, columns) if transposed else scale.reshape(*batch, rows, 1)
    else:
        scale = scale.reshape(*batch, 1, 1)
    return data.to(scale.dtype) * scale


@dataclass(frozen=True, eq=False)
class QuantizedWeight:
    """e4m3 `data` of shape [..., outputs, inputs], and the float32 `scale` that multiplies it.

    `fp8_block` has a scale per 128x128 block, `fp8_channel` one per output and `fp8_tensor` one per matrix.
    """

    data: torch.Tensor
    scale: torch.Tensor
    format: str
    _transposed: bool = field(default=False, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        _check_format(self.format)
        for name, tensor, dtype in (("data", self.data, "float8_e4m3fn"), ("scale", self.scale, "float32")):
            if not isinstance(tensor, torch.Tensor):
                raise TypeError(f"{name} is a {type(tensor).__name__}; it must be a torch tensor")
            if dtype_name(tensor.dtype) != dtype:
                raise TypeError(f"{name} has type {dtype_name(tensor.dtype)}; {self.format} needs {dtype}")
        if self.data.ndim < 2:
            raise ValueError(f"data has shape {list(self.data.shape)}; it must be [..., outputs, inputs]")
        if self.scale.device != self.data.device:
            raise ValueError(f"scale is on {self.scale.device}; it must be on {self.data.device}, like data")
        allowed = scale_shapes(self.format, tuple(self.data.shape), self._transposed)
        check_scale("scale", self.format, tuple(self.scale.shape), allowed)

    @property
    def shape(self) -> torch.Size:
        return self.data.shape

    @property
    def T(self) -> QuantizedWeight:
        """A view with the last two dimensions swapped, as `gemm` takes it."""
        scale = self.scale.mT if self.scale.ndim == self.data.ndim else self.scale
        return QuantizedWeight(self.data.mT, scale, self.format, _transposed=not self._transposed)

    def dequantize(self, dtype: torch.dtype = torch.float32) -> torch.Tensor:
        scale = self.scale.to(torch.promote_types(dtype, torch.float32))
        return dequantized(self.data, scale, self.format, self._transposed).to(dtype)


def quantize(weight: torch.Tensor, format: str) -> QuantizedWeight:
    """Rounds a weight of shape [..., outputs, inputs], so that each scale's largest value is FP8's."""
    _check_format(format)
    if not isinstance(weight, torch.Tensor) or dtype_name(weight.dtype) not in (*FLOATS, "float64"):
        found = dtype_name(weight.dtype) if isinstance(weight, torch.Tensor) else type(weight).__name__
        raise TypeError(
            f"weight has type {found}; it must be a floating-point torch tensor of 16 bits or more"
        )
    if weight.ndim < 2 or weight.numel() == 0:
        raise ValueError(
            f"weight has shape {list(weight.shape)}; it must be [..., outputs, inputs], not empty"
        )
    data = torch.empty(weight.shape, dtype=torch.float8_e4m3fn, device=weight.device)
    scales = []
    # One matrix at a time, since all of a layer's experts may not fit in float32.
    matrices = weight.detach().reshape(-1, *weight.shape[-2:])
    for matrix, target in zip(matrices, data.view(matrices.shape), strict=True):
        largest = _largest_magnitudes(matrix.float().abs(), format)
        scale = torch.where(largest == 0, 1.0, largest / _FP8_MAX).clamp(min=torch.finfo().tiny)
        target.copy_(
            (matrix / dequantized(torch.ones_like(matrix), scale, format)).clamp(-_FP8_MAX, _FP8_MAX)
        )
        scales.append(scale)
    return QuantizedWeight(
        data, torch.stack(scales).view(scale_shapes(format, tuple(weight.shape))[0]), format
    )


def _largest_magnitudes(magnitudes: torch.Tensor, format: str) -> torch.Tensor:
    if format != "fp8_block":
        return magnitudes.amax(-1) if format == "fp8_channel" else magnitudes.amax()
    rows, columns = magnitudes.shape
    padded = F.pad(magnitudes, (0, -columns % SCALE_BLOCK, 0, -rows % SCALE_BLOCK))
    return padded.reshape(len(padded) // SCALE_BLOCK, SCALE_BLOCK, -1, SCALE_BLOCK).amax((1, 3))


def _check_format(format: str) -> None:
    if format not in get_args(WeightFormat):
        raise ValueError(f"format is {format!r}; it must be one of {', '.join(get_args(WeightFormat))}")


def unwrap_weights(*weights: Any, transposed: bool = False) -> tuple[Any, Any, str | None]:
    """Splits an op's weights, some of which may be None, into their data, scales and common format."""
    for weight in weights:
        if isinstance(weight, QuantizedWeight):
            break
    else:
        return weights, (None,) * len(weights), None
    for other in weights:
        if other is None:
            continue
        if not isinstance(other, QuantizedWeight) or other.format != weight.format:
            found = other.format if isinstance(other, QuantizedWeight) else "not quantized"
            raise TypeError(f"one weight is {weight.format} and another is {found}; all must have one format")
        if other.format == "fp8_channel" and other._transposed != transposed:
            raise ValueError(
                "an fp8_channel weight has its scales along the inputs; they must be along the outputs: "
                "quantize it as [outputs, inputs], and pass its .T to gemm only"
            )
    data = [None if each is None else each.data for each in weights]
    return data, [None if each is None else each.scale for each in weights], weight.format
