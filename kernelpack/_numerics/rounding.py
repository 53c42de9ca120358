"""Rounds a weight to the nearest values of a weight format, one tile at a time to keep memory bounded."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import torch
import torch.nn.functional as F

from kernelpack._numerics.codes import E4M3, E4M7, INT4
from kernelpack._numerics.formats import WeightFormat, scale_values

_TILE_WEIGHTS = 2**22
_MAX_TILE_INPUTS = 2**15  # A power of two, as groups are, so a tile holds whole groups or lies within one.


class Scales(NamedTuple):
    scale: torch.Tensor
    global_scale: torch.Tensor | None = None


class _Tile(NamedTuple):
    weights: tuple[slice, slice]
    groups: tuple[slice, slice]
    stored: tuple[slice, slice]


def round_weight(weight: torch.Tensor, format: WeightFormat) -> tuple[torch.Tensor, Scales]:
    """The data and scales of a weight [..., outputs, inputs]."""
    *batch, _, _ = stored_shape = format.stored_shape(weight.shape)
    data = weight.new_empty(stored_shape, dtype=getattr(torch, format.code.storage))
    if format.group[0] == 1 and not format.needs_global_scale and weight.is_contiguous():
        # Rows are independent, so small matrices can fill tiles together, which saves launches on a GPU.
        rows = max(1, _TILE_WEIGHTS // weight.shape[-1])
        parts = list(zip(*(each.flatten(0, -2).split(rows) for each in (weight, data)), strict=True))
    else:
        parts = [(weight[at], data[at]) for at in itertools.product(*map(range, batch))]
    scales, global_scales = zip(*(_round_matrix(part, format, codes) for part, codes in parts), strict=True)
    scale = torch.cat(scales).view(format.scale_shapes(weight.shape)[0])
    return data, Scales(scale, torch.stack(global_scales).view(batch) if format.needs_global_scale else None)


def _round_matrix(matrix: torch.Tensor, format: WeightFormat, data: torch.Tensor) -> Scales:
    """Writes the codes to `data`, and returns their scales."""
    if format.source_type:
        matrix = matrix.to(getattr(torch, format.source_type))
    largest = matrix.new_zeros(format.scale_shapes(matrix.shape)[-1], dtype=torch.float32)
    for tile in _tiles(matrix.shape, format):
        largest[tile.groups].clamp_(min=_largest_magnitudes(matrix[tile.weights], format))
    scale, global_scale = scales = _scales(largest, format, matrix.dtype)
    for tile in _tiles(matrix.shape, format):
        weights = matrix[tile.weights]
        values = weights / format.per_weight(scale_values(scale[tile.groups], torch.float32), weights.shape)
        data[tile.stored] = format.code.encode(values if global_scale is None else values / global_scale)
    return scales


def _tiles(shape: torch.Size, format: WeightFormat) -> Iterator[_Tile]:
    def units(start: int, size: int, unit: int | None) -> slice:
        return slice(start // unit, -(-(start + size) // unit)) if unit else slice(None)

    width = min(shape[1], _MAX_TILE_INPUTS)
    height = _TILE_WEIGHTS // width
    height -= height % (format.group[0] or 1)
    for row in range(0, shape[0], height):
        for column in range(0, shape[1], width):
            rows = units(row, height, 1)
            yield _Tile(
                weights=(rows, units(column, width, 1)),
                groups=(units(row, height, format.group[0]), units(column, width, format.group[1])),
                stored=(rows, slice(*map(format.code.stored_size, (column, column + width)))),
            )


def _largest_magnitudes(weights: torch.Tensor, format: WeightFormat) -> torch.Tensor:
    rows, columns = weights.shape
    height, width = (
        min(group or size, size) for size, group in zip((rows, columns), format.group, strict=True)
    )
    padded = F.pad(weights.abs(), (0, -columns % width, 0, -rows % height))
    return padded.reshape(len(padded) // height, height, -1, width).amax((1, 3)).float()


def _scales(largest: torch.Tensor, format: WeightFormat, weight_type: torch.dtype) -> Scales:
    """Each maps its group's largest magnitude to the format's, and is NaN where that is not finite."""
    if format.code is E4M3:
        return Scales(_usable(largest / E4M3.largest, torch.float32))
    if format.code is E4M7:
        return Scales((largest.view(torch.int32) >> 23).to(torch.uint8))  # Its own exponent.
    largest.nan_to_num_(torch.nan, posinf=torch.nan)  # No 4-bit code could show it.
    if format.code is INT4:
        return Scales(
            _usable(largest / INT4.largest, torch.float32 if weight_type.itemsize > 2 else weight_type)
        )
    if not format.needs_global_scale:
        exponents = largest.double().div_(format.code.largest).log2_().ceil_().add_(127).clamp_(0, 254)
        return Scales(exponents.nan_to_num_(255).to(torch.uint8))
    global_scale = _usable(largest.nan_to_num().amax() / (format.code.largest * E4M3.largest), torch.float32)
    scale = largest.div_(format.code.largest * global_scale).clamp_(2**-9, E4M3.largest)
    return Scales(scale.to(torch.float8_e4m3fn), global_scale)


def _usable(scale: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """Never zero, and never so small that its rounding would cut weights off."""
    limits = torch.finfo(dtype)
    least = limits.tiny if dtype != torch.float16 else limits.tiny * limits.eps
    return scale.masked_fill_(scale == 0, 1.0).clamp_(min=least).to(dtype)
