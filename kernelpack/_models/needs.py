"""What one rank of a model needs of kernelpack. `tune` and `warmup` both start here."""

import importlib.util
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from kernelpack._core.dtypes import FLOATS, dtype_name
from kernelpack._core.registry import Shape
from kernelpack._models import keys
from kernelpack._models.checkpoint import Checkpoint, find_checkpoint
from kernelpack._models.parts import Experts, FeedForward, Mlp, Norm, Part, Projection, Reading, grouped
from kernelpack._models.patterns import EVERY_LAYER
from kernelpack._models.quantization import Quantization, read_quantization
from kernelpack._models.ranks import rank_parts
from kernelpack._models.rules import Rule
from kernelpack._numerics.formats import FORMAT_CHOICES, FORMATS
from kernelpack._numerics.schemes import Scheme, UnsupportedFormat
from kernelpack._tables.spelling import shape_value

BY_HAND = (
    "name the shapes yourself, as in `kernelpack tune moe:hidden=2048,intermediate=768,experts=128,top_k=8 "
    "mlp:hidden=2048,intermediate=6144 gemm:n=5120,k=2048`, and warm up with kernelpack.warmup(module)"
)
MAX_SIZE = 2**24  # Of one side of a weight. Within it, no count of bytes overflows.

Item = TypeVar("Item")


@dataclass(frozen=True)
class Needs:
    checkpoint: Checkpoint
    dtype: str
    quantization: Quantization
    hidden: int
    parts: list[Part]  # Each distinct one once.
    notes: list[str]
    gaps: list[str]  # Experts that no part stands for.
    tp: int

    def shapes(self) -> list[tuple[str, Shape]]:
        """The distinct ops and shapes to tune, the costliest kind first."""
        kinds: tuple[Any, ...] = (Experts, Mlp, Projection, Norm)
        shapes = [part.shape(self.dtype) for kind in kinds for part in self.parts if isinstance(part, kind)]
        if any(isinstance(part, Norm) and part.width == self.hidden for part in self.parts):
            shapes.append(("add_rms_norm", {"width": self.hidden, "dtype": self.dtype}))
        return distinct(shapes)


def read_needs(
    model: str | Path, tp: int = 1, ep: int = 1, dtype: object = None, weight_format: str | None = None
) -> Needs:
    """`model` is a preset, a Hugging Face name, a config.json or its folder.

    `dtype` and `weight_format` default to the checkpoint's; the format "none" is not quantized.
    """
    for name, ranks in (("tp", tp), ("ep", ep)):
        if isinstance(ranks, bool) or not isinstance(ranks, int) or ranks < 1:
            raise ValueError(f"{name} is {ranks!r}; it must be a whole number from 1")
    checkpoint = find_checkpoint(model)
    element = _element_type(checkpoint, dtype)
    try:
        quantization = read_quantization(checkpoint) if weight_format is None else _given(weight_format)
        reading = _read(checkpoint, element)
        parts = list(quantization.apply(reading.parts))
    except UnsupportedFormat as format:
        raise ValueError(
            f"{model} is quantized with {format}, which kernelpack does not support; if you convert its "
            f"weights, give the weight format: none, {FORMAT_CHOICES}"
        ) from None
    for part in parts:
        _require_runnable(part, element, checkpoint)
    if not reading.parts:
        raise ValueError(f"{model} has no layer that kernelpack runs; {BY_HAND}")
    if ep > 1 and not reading.gaps and not any(isinstance(part, Experts) for part in reading.parts):
        raise ValueError(f"ep is {ep}, but {model} has no experts")
    notes = [f"Not covered: {note}" for note in reading.notes]
    if idle := quantization.idle_patterns(reading):
        notes.append(f"Listed as not quantized, but no module of the model: {', '.join(idle):.300}")
    if idle := quantization.idle_targets(parts):
        notes.append(f"Listed as quantized, but every layer is read in 16 bits: {', '.join(idle):.300}")
    if tp > 1:
        unknown = (part for part in parts if isinstance(part, Projection) and part.split is None)
        notes += grouped((part.names[0], "taken whole, as its split by tp is not known") for part in unknown)
    gaps = [f"Experts not covered: {gap}" for gap in reading.gaps]
    shards = distinct(rank_parts(parts, tp, ep, element))
    return Needs(checkpoint, element, quantization, reading.hidden, shards, notes, gaps, tp)


def has_transformers() -> bool:
    return importlib.util.find_spec("transformers") is not None


def distinct(items: Iterable[Item]) -> list[Item]:
    """For items that have no hash."""
    found: list[Item] = []
    for item in items:
        if item not in found:
            found.append(item)
    return found


def _element_type(checkpoint: Checkpoint, dtype: object) -> str:
    stated = checkpoint.dtype or "bfloat16"
    name = shape_value("dtype", dtype_name(dtype)) if dtype is not None else stated
    if not isinstance(name, str) or (name := name.removeprefix("torch.")) not in FLOATS:
        place = f"{checkpoint.path}: " if dtype is None else ""
        raise ValueError(f"{place}dtype is {name!r}; it must be one of {', '.join(FLOATS)}")
    return name


def _given(weight_format: object) -> Quantization:
    name = shape_value("weight_format", weight_format) if isinstance(weight_format, str) else None
    if not isinstance(name, str) or name not in ("none", *FORMATS):
        raise ValueError(f"weight_format is {weight_format!r}; it must be none or one of {FORMAT_CHOICES}")
    return Quantization([Rule(EVERY_LAYER, Scheme(FORMATS[name]))] if name in FORMATS else [])


def _require_runnable(part: Part, dtype: str, checkpoint: Checkpoint) -> None:
    if isinstance(part, Projection | FeedForward) and part.scheme.format:
        part.scheme.format.require_activation_type(dtype)
    if (size := max(each for each in vars(part).values() if isinstance(each, int))) > MAX_SIZE:
        raise ValueError(f"{checkpoint.path}: it gives a layer the size {size}; the most is {MAX_SIZE}")


def _read(checkpoint: Checkpoint, dtype: str) -> Reading:
    """From its modules; or, where there can be none, from the keys of a family that is known to allow it."""
    if not checkpoint.names_a_family:
        return keys.read_keys(checkpoint)
    if not has_transformers():
        if keys.knows(checkpoint):
            return keys.read_keys(checkpoint)
        family = checkpoint.fields.get("model_type")
        raise ValueError(f"{checkpoint.path}: to read a {family!r} model, install transformers; or {BY_HAND}")

    from kernelpack._models.modules import read_modules

    try:
        return read_modules(checkpoint.fields, dtype)
    except ValueError as error:
        if not keys.knows(checkpoint):
            raise ValueError(f"{checkpoint.path}: {error}; {BY_HAND}") from error
        reading = keys.read_keys(checkpoint)
        return replace(reading, notes=[*reading.notes, f"whatever its keys do not show, since {error}"])
