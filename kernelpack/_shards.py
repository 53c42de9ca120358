"""Cuts the weights of a MoE or an MLP into one rank's shard."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import torch

from kernelpack._api import Pair, Weight, _split_pair
from kernelpack._core.numbers import checked_int, plain
from kernelpack._core.problem import VECTOR_BYTES
from kernelpack._numerics.formats import FORMATS, WeightFormat
from kernelpack._quantized import QuantizedWeight, unwrap_weights


def shard_span(size: int, rank: int, world_size: int, unit: int = 1) -> range:
    """A rank's part of `range(size)`, in whole units. The first ranks take one more of them."""
    each, extra = divmod(-(-size // unit), world_size)
    start, stop = ((index * each + min(index, extra)) * unit for index in (rank, rank + 1))
    return range(min(start, size), min(stop, size))


def expert_shard(num_experts: int, rank: int, world_size: int) -> range:
    rank, world_size = _checked_rank(rank, world_size)
    num_experts = checked_int("num_experts", num_experts, 0)
    if num_experts < world_size:
        raise ValueError(f"there are {num_experts} experts; {world_size} ranks need at least one each")
    return shard_span(num_experts, rank, world_size)


def shard_experts(
    w1: Weight | Pair,
    w2: Weight,
    *,
    rank: int,
    world_size: int,
    b1: torch.Tensor | Pair | None = None,
    b2: torch.Tensor | None = None,
) -> dict[str, Any]:
    """Copies of one rank's experts, as keyword arguments of `expert_parallel_moe` or `all_to_all_moe`."""
    _check_array("w2", w2, (3,), "[E, H, I]")
    num_experts = w2.shape[0]
    spans = [expert_shard(num_experts, rank, world_size)]
    shard = {"num_experts": num_experts}
    for name, value in {"w1": w1, "w2": w2, "b1": b1, "b2": b2}.items():
        for part in _parts(name, value):
            _check_array(
                name, part, (3 if name[0] == "w" else 2,), f"{num_experts} experts' ones", 0, num_experts
            )
        shard[name] = _take(value, 0, spans)
    return shard


def shard_intermediate(
    w1: Weight | Pair,
    w2: Weight,
    *,
    rank: int,
    world_size: int,
    gated: bool = True,
    b1: torch.Tensor | Pair | None = None,
    b2: torch.Tensor | None = None,
) -> dict[str, Any]:
    """Copies of one rank's part of the intermediate size I, as keyword arguments of `tensor_parallel_*`."""
    rank, world_size = _checked_rank(rank, world_size)
    _check_array("w2", w2, (2, 3), "[H, I] or [E, H, I]")
    width, rank_of_w2 = w2.shape[-1], len(w2.shape)
    format = FORMATS.get(unwrap_weights(*_parts("w1", w1), w2)[2] or "")
    rows_per_scale = (format.group[0] if format else None) or 1
    unit = shard_unit(
        width, world_size, FORMATS[w2.format] if isinstance(w2, QuantizedWeight) else w2.element_size()
    )
    if not shard_span(width, world_size - 1, world_size, unit):
        raise ValueError(f"w2 has {width} columns; {world_size} ranks need at least one part of {unit} each")
    span = shard_span(width, rank, world_size, unit)

    shard = {"w2": _take(w2, -1, [span]), "b2": b2, "gated": gated}
    for name, value, axis, rank_wanted in (("w1", w1, -2, rank_of_w2), ("b1", b1, -1, rank_of_w2 - 1)):
        parts = _parts(name, value)
        is_joined = gated and len(parts) == 1
        for part in parts:
            rows = (1 + is_joined) * width
            _check_array(name, part, (rank_wanted,), f"one with {rows} outputs, to match w2", axis, rows)
        if is_joined and name == "w1" and width % rows_per_scale:
            raise ValueError(
                f"w1's gate and up share a block of scales, as I is {width}; pass them as a pair"
            )
        spans = [span, range(span.start + width, span.stop + width)] if is_joined else [span]
        shard[name] = _take(value, axis, spans)
    return shard


def shard_unit(width: int, world_size: int, stored: WeightFormat | int) -> int:
    """The columns that stay together: those of one byte, those of one scale, and if possible 16 bytes.

    `stored` is the weights' format, or the bytes of a plain element.
    """
    if isinstance(stored, WeightFormat):
        least, vector = stored.group[1] or stored.code.inputs_of(1), stored.code.inputs_of(VECTOR_BYTES)
    else:
        least, vector = 1, VECTOR_BYTES // stored
    # The fast kernels need aligned rows.
    return max(least, vector) if width >= vector * world_size else least


def _checked_rank(rank: int, world_size: int) -> tuple[int, int]:
    rank, world_size = plain((rank, world_size))
    if not isinstance(rank, int) or not isinstance(world_size, int):
        raise TypeError(f"rank is {rank!r} and world_size is {world_size!r}; both must be ints")
    if not 0 <= rank < world_size:
        raise ValueError(f"rank is {rank}; it must be at least 0 and below world_size, {world_size}")
    return rank, world_size


def _check_array(
    name: str, array: object, ranks: Sequence[int], meaning: str, axis: int = 0, size: int | None = None
) -> None:
    if not isinstance(array, torch.Tensor | QuantizedWeight):
        raise TypeError(f"{name} is a {type(array).__name__}; it must be a torch tensor or a QuantizedWeight")
    if len(array.shape) not in ranks or size not in (None, array.shape[axis]):
        raise ValueError(f"{name} has shape {list(array.shape)}; it must be {meaning}")


def _parts(name: str, value: Any) -> list[Any]:
    return [part for part in _split_pair(name, value) if part is not None]


def _take(value: Any, axis: int, spans: Sequence[range]) -> Any:
    """Always a copy, so that the whole weight can be freed."""
    if value is None:
        return None
    if isinstance(value, tuple | list):
        return tuple(_take(part, axis, spans) for part in value)
    if isinstance(value, QuantizedWeight):
        return _take_quantized(value, axis, spans)
    return torch.cat([value.detach().narrow(axis, span.start, len(span)) for span in spans], axis)


def _take_quantized(weight: QuantizedWeight, axis: int, spans: Sequence[range]) -> QuantizedWeight:
    """`axis` is 0 for experts, -2 for outputs and -1 for inputs."""
    format = FORMATS[weight.format]

    def take(part: torch.Tensor | None, step: int | None) -> Any:
        """Each of the part's elements along the axis serves `step` weights, or if that is None, all."""
        if part is None or step is None:
            return None if part is None else part.detach().clone()
        steps = [range(span.start // step, -(-span.stop // step)) for span in spans]
        return _take(part, axis % weight.data.ndim, steps)

    per_scale = format.group[axis] if axis else 1
    stored = [range(*map(format.code.stored_size, (span.start, span.stop))) for span in spans]
    return dataclasses.replace(
        weight,
        data=_take(weight.data, axis, stored if axis == -1 else spans),
        scale=take(weight.scale, per_scale),
        zero=take(weight.zero, per_scale),
        global_scale=take(weight.global_scale, None if axis else 1),
    )
