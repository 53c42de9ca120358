"""Rounds a matrix to the nearest values of a weight format."""

from typing import NamedTuple

import torch
import torch.nn.functional as F

from kernelpack._numerics.formats import E2M1_MAGNITUDES, INT4_ZERO, WeightFormat, pack_nibbles, scale_values

_FP8_MAX = 448.0
_INT4_MAX = 7.5  # Half a step beyond the last code, which uses all 16 of them.
_E2M1_MAX = E2M1_MAGNITUDES[-1]


class Rounded(NamedTuple):
    data: torch.Tensor
    scale: torch.Tensor
    global_scale: torch.Tensor | None = None


def round_matrix(matrix: torch.Tensor, format: WeightFormat) -> Rounded:
    """Scales map their group's largest magnitude to the format's. They are NaN where it is not finite."""
    largest = _largest_magnitudes(matrix.float().abs(), format)

    def divided_by(scale: torch.Tensor) -> torch.Tensor:
        return matrix / format.per_weight(scale_values(scale, torch.float32), matrix.shape)

    if format.code == "e4m3":
        scale = _usable(largest / _FP8_MAX, torch.float32)
        return Rounded(divided_by(scale).clamp(-_FP8_MAX, _FP8_MAX).to(torch.float8_e4m3fn), scale)
    largest = largest.where(largest.isfinite(), torch.nan)  # No 4-bit code could show it.
    if format.code == "int4":
        scale = _usable(largest / _INT4_MAX, torch.float32 if matrix.itemsize > 2 else matrix.dtype)
        codes = (divided_by(scale).nan_to_num().round() + INT4_ZERO).clamp(0, 15)
        return Rounded(pack_nibbles(codes), scale)
    if not format.needs_global_scale:
        exponents = ((largest.double() / _E2M1_MAX).log2().ceil() + 127).clamp(0, 254)
        scale = exponents.nan_to_num(255).to(torch.uint8)
        return Rounded(_nearest_e2m1(divided_by(scale)), scale)
    global_scale = _usable(largest.nan_to_num().amax() / (_E2M1_MAX * _FP8_MAX), torch.float32)
    scale = (largest / (_E2M1_MAX * global_scale)).clamp(2**-9, _FP8_MAX).to(torch.float8_e4m3fn)
    return Rounded(_nearest_e2m1(divided_by(scale) / global_scale), scale, global_scale)


def _largest_magnitudes(magnitudes: torch.Tensor, format: WeightFormat) -> torch.Tensor:
    rows, columns = magnitudes.shape
    height, width = (
        min(group or size, size) for size, group in zip((rows, columns), format.group, strict=True)
    )
    padded = F.pad(magnitudes, (0, -columns % width, 0, -rows % height))
    return padded.reshape(len(padded) // height, height, -1, width).amax((1, 3))


def _usable(scale: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """Never zero, and never so small that its rounding would cut weights off."""
    limits = torch.finfo(dtype)
    least = limits.tiny if dtype != torch.float16 else limits.tiny * limits.eps
    return torch.where(scale == 0, 1.0, scale).clamp(min=least).to(dtype)


def _nearest_e2m1(values: torch.Tensor) -> torch.Tensor:
    magnitudes = values.new_tensor(E2M1_MAGNITUDES)
    midpoints = (magnitudes[:-1] + magnitudes[1:]) / 2
    sizes = values.abs().contiguous()
    lower, upper = (torch.bucketize(sizes, midpoints, right=right) for right in (False, True))
    return pack_nibbles(lower.where(lower % 2 == 0, upper) + 8 * (values < 0))  # Ties go to the even code.
