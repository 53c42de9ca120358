"""Version 1 of the nodes in `ai.kernelpack`. Models store these names and orders, so they only ever grow.

A node's inputs and outputs are its op's operands. Its attributes are the op's options and scalars, plus those
that stand in for strides and pairs. scripts/generate_nodes.py writes all this out for the native library.
"""

import types
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

import onnx

from kernelpack._core.registry import Op, find_op
from kernelpack._torch_schema import value_types

DOMAIN = "ai.kernelpack"
VERSION = 1
GENERAL_NODE = "Call"
PLANS_INPUT = 31  # Where `compile` attaches the plans to any node, past all inputs that an op may gain.

ONNX_TYPES = {
    "bfloat16": onnx.TensorProto.BFLOAT16,
    "float16": onnx.TensorProto.FLOAT16,
    "float32": onnx.TensorProto.FLOAT,
    "float8_e4m3fn": onnx.TensorProto.FLOAT8E4M3FN,
    "int32": onnx.TensorProto.INT32,
    "int64": onnx.TensorProto.INT64,
    "uint8": onnx.TensorProto.UINT8,
}

INTERLEAVED = "interleaved"
GROUPED_PARTS = ("scale", "zero")  # Of a quantized weight, and laid out like it.

_NODE_DEFAULTS = {"allow_tf32": True}  # Where ONNX Runtime's habit is not torch's.

Default: TypeAlias = int | float | str | type | None  # A bare type marks a required attribute.


class Attribute(NamedTuple):
    """Models spell a boolean as an integer. None is "none" for a text, and no attribute for a number."""

    name: str
    kind: type
    default: Any = None
    is_required: bool = False

    def spell(self, value: Any) -> Default:
        if value is None:
            return "none" if self.kind is str else None
        return int(value) if self.kind is bool else self.kind(value)


class Result(NamedTuple):
    """An output has the first input's leading sizes. This gives its last size and its type."""

    source: str  # An operand, or an integer option.
    axis: int = -1
    divisor: int = 1
    dtype: str | None = None  # By default the first input's.


class Transposition(NamedTuple):
    """The attribute says that the weight, and its parts of the same rank, have the last two axes swapped."""

    attribute: str
    weight: str
    parts: tuple[str, ...]


class Pair(NamedTuple):
    """With `interleaved`, the input `gate` holds both. If it has no rows of its own, both get all of it."""

    gate: str
    up: str
    has_rows: Literal["always", "by_format", "never"]


@dataclass(frozen=True)
class NodeSchema:
    op_name: str
    results: tuple[Result, ...]

    @property
    def op(self) -> Op:
        return find_op(self.op_name)

    @property
    def inputs(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.op.inputs)

    @property
    def required(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.op.inputs if not each.optional)

    @property
    def outputs(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.op.outputs)

    @cached_property
    def options(self) -> tuple[Attribute, ...]:
        return tuple(
            Attribute(name, _kind(field.annotation), is_required=True)
            if field.is_required()
            else Attribute(name, _kind(field.annotation), _NODE_DEFAULTS.get(name, field.default))
            for name, field in self.op.Options.model_fields.items()
        )

    @cached_property
    def scalars(self) -> tuple[Attribute, ...]:
        return tuple(Attribute(name, float, default) for name, default in self.op.scalars.items())

    @cached_property
    def views(self) -> tuple[Attribute, ...]:
        names = [each.attribute for each in self.transpositions] + [INTERLEAVED] * bool(self.pairs)
        return tuple(Attribute(name, bool, False) for name in dict.fromkeys(names))

    @cached_property
    def attributes(self) -> Mapping[str, Default]:
        """All of them, with their defaults as a model would spell them."""
        return {
            each.name: each.kind if each.is_required else each.spell(each.default)
            for each in (*self.options, *self.scalars, *self.views)
        }

    @cached_property
    def transpositions(self) -> tuple[Transposition, ...]:
        """One for each weight, which is an input that may have a scale. Gate and up share an attribute."""
        return tuple(
            Transposition(
                f"transpose_{name.removesuffix('_up')}",
                name,
                tuple(f"{name}_{part}" for part in GROUPED_PARTS),
            )
            for name in self.inputs
            if f"{name}_scale" in self.inputs
        )

    @cached_property
    def pairs(self) -> tuple[Pair, ...]:
        """The weights come first, and tell which axis holds the rows."""
        pairs = []
        for name in self.inputs:
            stem, up, part = name.partition("_up")
            if up:
                by_format = part.removeprefix("_") in GROUPED_PARTS
                pairs.append(
                    Pair(stem + part, name, "by_format" if by_format else "never" if part else "always")
                )
        return tuple(pairs)


def _kind(annotation: Any) -> type:
    """The one type that an option has when it is not None."""
    (kind,) = value_types(annotation) - {types.NoneType}
    return kind


SCHEMAS = {
    "MoE": NodeSchema("moe", (Result("x"),)),
    "Route": NodeSchema("route", (Result("top_k", dtype="float32"), Result("top_k", dtype="int32"))),
    "SiluAndMul": NodeSchema("silu_and_mul", (Result("x", divisor=2),)),
    "MLP": NodeSchema("mlp", (Result("w2", axis=-2),)),
    "Gemm": NodeSchema("gemm", (Result("b"),)),
    "RMSNorm": NodeSchema("rms_norm", (Result("x"),)),
    "AddRMSNorm": NodeSchema("add_rms_norm", (Result("x"), Result("x"))),
}
