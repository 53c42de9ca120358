"""How checkpoints describe quantized weights, and which format each description means."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kernelpack._numerics.codes import E2M1, E4M3, INT4
from kernelpack._numerics.formats import FORMATS, MXFP4, WeightFormat

_CODES = {INT4: ("int", 4), E4M3: ("float", 8), E2M1: ("float", 4)}


class UnsupportedFormat(ValueError):
    """kernelpack has no format for some weights. The message describes them."""


@dataclass(frozen=True)
class Scheme:
    """What a checkpoint says of a layer's weight."""

    format: WeightFormat | None = None  # None if it is not quantized.
    has_zero: bool = False
    scale_type: str | None = None  # None is the format's usual one.
    # Only where the checkpoint departs from the format's default: False for FP8 weights with 16-bit
    # activations, and True for 4-bit weights with FP8 activations.
    allow_fp8: bool | None = None

    @classmethod
    def of(
        cls,
        format: WeightFormat,
        *,
        has_zero: bool = False,
        scale_type: str | None = None,
        is_weight_only: bool = False,
        has_fp8_activations: bool = False,
    ) -> "Scheme":
        """Drops the details in which the format leaves no choice, so that equal schemes compare equal."""
        allow_fp8 = False if is_weight_only and format.is_fp8 else None
        if has_fp8_activations and (format.code is INT4 or format is MXFP4):
            allow_fp8 = True
        return cls(
            format,
            has_zero and format.takes_zero,
            scale_type if len(format.scale_types) > 1 else None,
            allow_fp8,
        )

    @property
    def may_round_activations(self) -> bool:
        return bool(self.format and self.format.is_fp8) if self.allow_fp8 is None else self.allow_fp8


PLAIN = Scheme()


def format_of(kind: str, bits: object, group: object) -> WeightFormat:
    """`kind` is "int" or "float". `group` is what has one scale: a number of inputs, the two sides of a
    block, "channel" (also written -1) or "tensor".
    """
    group = "channel" if group == -1 else list(group) if isinstance(group, tuple) else group
    for format in FORMATS.values():
        if _CODES.get(format.code) == (kind, bits) and _group_of(format) == group:
            return format
    unit = (
        group if isinstance(group, str) else f"{'block' if isinstance(group, list) else 'group'} of {group}"
    )
    raise UnsupportedFormat(f"{kind}{bits} weights with a scale for each {unit}")


def compressed_tensors_format(weights: Mapping[str, Any]) -> WeightFormat:
    """For the `weights` of a config group of compressed-tensors, whose names may be text or enums."""
    kind, strategy = _word(weights["type"]), _word(weights["strategy"])
    sizes = {"group": "group_size", "tensor_group": "group_size", "block": "block_structure"}
    format = format_of(kind, weights["num_bits"], weights.get(sizes.get(strategy, "")) or strategy)
    if format.needs_global_scale != (strategy == "tensor_group"):
        having = "without" if format.needs_global_scale else "with"
        raise UnsupportedFormat(f"{format.name} weights {having} a global scale")
    return format


def are_fp8(activations: Mapping[str, Any] | None) -> bool:
    """For the `input_activations` of such a group. They are 8-bit integers unless it says otherwise."""
    stated = activations or {}
    return _word(stated.get("type")) == "float" and stated.get("num_bits", 8) == 8


def _word(name: object) -> str:
    return str(getattr(name, "value", name)).lower()


def _group_of(format: WeightFormat) -> object:
    outputs, inputs = format.group
    if outputs is None:
        return "tensor"
    return [outputs, inputs] if outputs > 1 else inputs or "channel"
