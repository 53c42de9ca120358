#!/usr/bin/env python3
"""Writes the native library's table of nodes from the registry. Run it after changing an op or a format.

The result is committed, so that building the library needs no torch.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from kernelpack._numerics.formats import FORMATS
from kernelpack.onnx._schema import SCHEMAS, Attribute, NodeSchema, Result

TARGET = Path(__file__).parents[1] / "ops/ort/node_table.inc"
_KINDS = {bool: "flag", int: "integer", float: "real", str: "text"}


def source() -> str:
    nodes = "".join(_node(op_type, schema) for op_type, schema in SCHEMAS.items())
    grouped = (
        _braced([_text(each.name), str(each.group[0] or 0)])
        for each in FORMATS.values()
        if each.group[0] != 1
    )
    return (
        "// Written by scripts/generate_nodes.py from kernelpack/onnx/_schema.py. Do not edit.\n\n"
        f"constexpr std::pair<std::string_view, int> shared_scales[] = {_braced(grouped)};\n\n"
        f"std::vector<Schema> named_schemas() {{\n  return {{\n{nodes}  }};\n}}\n"
    )


def _node(op_type: str, schema: NodeSchema) -> str:
    """The members of a Schema, in order."""
    place = schema.inputs.index
    lists = {
        "inputs": map(_text, schema.inputs),
        "outputs": map(_result, schema.results),
        "options": (_option(each, each.name in schema.op.added) for each in schema.options),
        "scalars": (_braced([_text(each.name), f"{each.default!r}f"]) for each in schema.scalars),
        "transpositions": (
            _braced([_text(attribute), str(place(weight)), _braced(str(place(each)) for each in parts)])
            for attribute, weight, parts in schema.transpositions
        ),
        "pairs": (
            _braced([str(place(gate)), str(place(up)), f"Pair::Rows::{has_rows}"])
            for gate, up, has_rows in schema.pairs
        ),
    }
    lines = [f"{{{_text(op_type)}, {_text(schema.op_name)}, {len(schema.required)},"]
    for name, members in lists.items():
        lines += [f" {{  // {name}", *(f"   {each}," for each in members), " },"]
    return "".join(f"    {line}\n" for line in [*lines, "},"])


def _result(result: Result) -> str:
    width = _braced([_text(result.source), str(result.axis), str(result.divisor)])
    return _braced([width, f"DType::{result.dtype}" if result.dtype else "{}"])


def _option(option: Attribute, is_added: bool) -> str:
    spelt = f"{option.default:.17g}" if isinstance(option.default, float) else json.dumps(option.default)
    default = "nullptr" if option.is_required else _text(spelt)
    return _braced(
        [_text(option.name), f"Option::Kind::{_KINDS[option.kind]}", default, json.dumps(is_added)]
    )


def _text(text: str) -> str:
    return json.dumps(text)


def _braced(members: Iterable[str]) -> str:
    return "{" + ", ".join(members) + "}"


if __name__ == "__main__":
    TARGET.write_text(source())
