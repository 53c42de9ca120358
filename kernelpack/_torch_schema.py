"""An op's torch schema, which `.pt2` files store, and which so may only grow at its end.

It has the inputs, scalars and options of the op's first release, then the config as text, then `Op.added`.
"""

import json
import types
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from kernelpack._core.registry import Op

_SCHEMA_TYPES = {bool: "bool", int: "int", float: "float", str: "str"}


class Parameter(NamedTuple):
    place: int  # In the op's own order: inputs, scalars, options, config.
    name: str
    type: str
    default: Any = None  # As the torch op takes it. The schema shows only those of added parameters.
    is_text: bool = False  # An option whose type no schema can spell travels as its repr.


def parameters(op: Op) -> list[Parameter]:
    declared: list[tuple[Any, ...]] = [
        *((each.name, "Tensor?" if each.optional else "Tensor") for each in op.inputs),
        *((name, "float", default) for name, default in op.scalars.items()),
        *((name, *_describe_option(field)) for name, field in op.Options.model_fields.items()),
        ("config", "str?"),
    ]
    ages = {name: age for age, name in enumerate(op.added)}
    placed = (Parameter(place, *fields) for place, fields in enumerate(declared))
    return sorted(placed, key=lambda each: ages.get(each.name, -1))


def schema(op: Op) -> str:
    spelled = (
        f"{each.type} {each.name}" + (f"={_literal(each.default)}" if each.name in op.added else "")
        for each in parameters(op)
    )
    return f"{op.name}({', '.join(spelled)}) -> ({', '.join('Tensor' for _ in op.outputs)})"


def _describe_option(field: FieldInfo) -> tuple[str, Any, bool]:
    default = field.get_default(call_default_factory=True)
    kind = _schema_type(field.annotation)
    return (kind, default, False) if kind else ("str", repr(default), True)


def value_types(annotation: Any) -> set[type]:
    """The types that an option's values may have."""
    if get_origin(annotation) in (Union, types.UnionType):
        return {kind for member in get_args(annotation) for kind in value_types(member)}
    return set(map(type, get_args(annotation))) if get_origin(annotation) is Literal else {annotation}


def _schema_type(annotation: Any) -> str | None:
    kinds = value_types(annotation)
    present = kinds - {types.NoneType}
    spelling = _SCHEMA_TYPES.get(next(iter(present))) if len(present) == 1 else None
    return spelling and spelling + ("" if present == kinds else "?")


def _literal(value: object) -> str:
    return json.dumps(value) if isinstance(value, str) else repr(value)
