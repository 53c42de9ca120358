"""Reads a shape's values and a GPU's name as people type them."""

import re

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.registry import Shape
from kernelpack._core.switches import BATCH_INVARIANT
from kernelpack._numerics.decoders import unusual_allow_fp8
from kernelpack._numerics.formats import FORMAT_CHOICES, FORMATS

_SHORT_DTYPES = {"bf16": "bfloat16", "fp16": "float16", "half": "float16", "fp32": "float32"}
_KINDS = {bool: "true or false", int: "a whole number, as in 4096", str: "text"}
_NAMES = {  # The values that a key may have, and how to say so.
    "dtype": (DTYPES.keys(), ", ".join(DTYPES)),
    "weight_format": ({"none", *FORMATS}, f"none, {FORMAT_CHOICES}"),
}


def shape_value(key: str, value: object) -> object:
    """As `Op.shape` spells it. A value that has no plain meaning stays as it is."""
    if key == "weight_format" and value is None:
        return "none"
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    if key in _NAMES:
        word = word.removeprefix("torch.")
        return _SHORT_DTYPES.get(word, word) if key == "dtype" else word
    if re.fullmatch(r"[+-]?[0-9]{1,30}", word):
        return int(word)
    return {"true": True, "false": False}.get(word, value)


def value_fault(key: str, value: object, kind: type) -> str | None:
    """Why no shape in which `key` is of that kind can have this value, if none can."""
    if type(value) is not kind:
        return f"{key} is {value!r}; it must be {_KINDS.get(kind, kind.__name__)}"
    if key in _NAMES and value not in _NAMES[key][0]:
        return f"{key} is {value!r}; it must be one of {_NAMES[key][1]}"
    if isinstance(value, int) and value < 0:
        return f"{key} is {value}; it cannot be negative"
    return None


def _required_keys(shape: Shape) -> Shape:
    """Without the keys that a shape has only where an option is not at its default."""
    format = FORMATS.get(shape.get("weight_format", ""))
    optional = {BATCH_INVARIANT: True, "allow_fp8": unusual_allow_fp8(format)}
    return {key: value for key, value in shape.items() if key not in optional or value is not optional[key]}


def shape_fault(shape: Shape, example: Shape) -> str | None:
    """Why `shape` is none of the op that has the shape `example`, if it is not."""
    shape, example = _required_keys(shape), _required_keys(example)
    if shape.keys() != example.keys():
        return f"shape has the keys {', '.join(shape)}; it must have {', '.join(example)}"
    faults = (
        value_fault(key, shape[key], type(value)) for key, value in example.items() if shape[key] != value
    )
    return next(filter(None, faults), None)


def model_words(gpu_name: str) -> frozenset[str]:
    """The words of a GPU's name that tell it from others."""
    return frozenset(re.findall(r"[a-z0-9]+", gpu_name.lower())) - {"nvidia", "geforce"}


def abbreviates(short: str, gpu_name: str) -> bool:
    """As `h100` does `NVIDIA H100 80GB HBM3`."""
    return bool(model_words(short)) and model_words(short) <= model_words(gpu_name)
