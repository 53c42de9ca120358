"""From one of our nodes to the call of an op, and back. ops/ort/attributes.cpp and views.cpp do the same."""

import contextlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import onnx
import onnx_ir as ir
import torch

from kernelpack._core.registry import Op, find_op
from kernelpack._numerics.formats import FORMATS
from kernelpack.onnx._schema import (
    DOMAIN,
    GENERAL_NODE,
    INTERLEAVED,
    ONNX_TYPES,
    PLANS_INPUT,
    SCHEMAS,
    Attribute,
    NodeSchema,
    Transposition,
)

# The general node runs any registered op. ONNX Runtime cannot list a node's attributes, so the options
# are one JSON object. `scalars` has all of the op's, in order, and the last two have an entry per output.
_GENERAL_ATTRIBUTES = ("op", "options", "scalars", "output_types", "output_ranks")


@dataclass(frozen=True)
class NodeCall:
    """What one node asks of the registry, with the defaults filled in."""

    op: Op
    schema: NodeSchema | None  # The general node has none.
    inputs: Mapping[str, str]  # Operand names to the graph's value names, for the inputs that are present.
    options: Mapping[str, Any]  # As the op's Options take them.
    scalars: Mapping[str, float]
    views: frozenset[str]  # Those of the schema's that are set.
    signature: str  # The op and its options, as the native library spells them to look up plans.

    @property
    def transpositions(self) -> list[Transposition]:
        """Those of the weights that are present and stored transposed."""
        possible = self.schema.transpositions if self.schema else ()
        return [each for each in possible if each.attribute in self.views and each.weight in self.inputs]


def describe_node(node: onnx.NodeProto | ir.Node) -> str:
    node = ir.serde.serialize_node(node) if isinstance(node, ir.Node) else node
    return f"{node.op_type} node {node.name or (node.output[0] if node.output else '')!r}"


@contextlib.contextmanager
def named_in_errors(node: onnx.NodeProto | ir.Node) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"{describe_node(node)}: {error}") from error.__cause__


def read_node(node: onnx.NodeProto) -> NodeCall:
    """Checks a node of our domain."""
    with named_in_errors(node):
        return _read_node(node)


def _read_node(node: onnx.NodeProto) -> NodeCall:
    given = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
    given = {name: value.decode() if isinstance(value, bytes) else value for name, value in given.items()}
    inputs = node.input[:PLANS_INPUT]
    while inputs and not inputs[-1]:
        inputs.pop()
    if schema := SCHEMAS.get(node.op_type):
        _refuse_unknown(given, list(schema.attributes))
        op, options, scalars = schema.op, _values(given, schema.options), _values(given, schema.scalars)
        views = frozenset(name for name, is_set in _values(given, schema.views).items() if is_set)
        options_text = _spell_options(op, options)
    elif node.op_type == GENERAL_NODE:
        _refuse_unknown(given, _GENERAL_ATTRIBUTES)
        op = find_op(given.get("op", ""))
        options_text = given.get("options", "{}")
        options = parse_options(options_text)
        values = given.get("scalars", [])
        if len(values) != len(op.scalars):
            raise ValueError(f"scalars has {len(values)} values; {op.name} needs {list(op.scalars)}")
        scalars, views = dict(zip(op.scalars, values, strict=True)), frozenset[str]()
    else:
        raise ValueError(f"{DOMAIN} has no such node; it has {', '.join([*SCHEMAS, GENERAL_NODE])}")
    op.parse_options(options)
    if len(inputs) > len(op.inputs) or len(node.output) != len(op.outputs):
        raise ValueError(
            f"it has {len(inputs)} inputs and {len(node.output)} outputs; "
            f"{op.name} takes up to {len(op.inputs)} and gives {len(op.outputs)}"
        )
    present = {operand.name: name for operand, name in zip(op.inputs, inputs, strict=False) if name}
    for operand in op.inputs:
        if not operand.optional and operand.name not in present:
            raise ValueError(f"input {operand.name} is absent; it is required")
    return NodeCall(op, schema, present, options, scalars, views, f"{op.name} {options_text}")


def parse_options(text: str) -> dict[str, Any]:
    try:
        options = json.loads(text)
    except (TypeError, json.JSONDecodeError):
        options = None
    if not isinstance(options, dict):
        raise ValueError(f"options is {text!r:.80}; it must be a JSON object")
    return options


def _refuse_unknown(given: Mapping[str, Any], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise ValueError(f"attribute {name!r} is unknown; the node has {', '.join(known) or 'none'}")


def _values(given: Mapping[str, Any], attributes: Sequence[Attribute]) -> dict[str, Any]:
    values = {}
    for name, kind, default, is_required in attributes:
        if name not in given:
            if is_required:
                raise ValueError(f"attribute {name} is absent; it is required")
            values[name] = default
            continue
        value, spelt = given[name], int if kind is bool else kind
        if type(value) is not spelt:
            raise TypeError(f"attribute {name} is {value!r:.80}; it must be of type {spelt.__name__}")
        values[name] = None if value == "none" else kind(value)
    return values


def _telling(op: Op, options: Mapping[str, Any]) -> dict[str, Any]:
    """Leaves out the later options that are at their defaults, as models from before them do."""
    fields = op.Options.model_fields
    return {
        name: value
        for name, value in options.items()
        if name not in op.added or value != fields[name].get_default(call_default_factory=True)
    }


def _spell_options(op: Op, options: Mapping[str, Any]) -> str:
    """As JSON, with floats in a form that C++ writes alike."""
    members = (
        f'"{name}": {value:.17g}' if isinstance(value, float) else f'"{name}": {json.dumps(value)}'
        for name, value in _telling(op, options).items()
    )
    return "{" + ", ".join(members) + "}"


def possible_calls(call: NodeCall, *, is_float32: bool) -> list[NodeCall]:
    """What the library may make of a node: in float32, the provider can take its TF32 away."""
    if not (is_float32 and call.schema and call.options.get("allow_tf32")):
        return [call]
    options = {**call.options, "allow_tf32": False}
    return [
        call,
        replace(call, options=options, signature=f"{call.op.name} {_spell_options(call.op, options)}"),
    ]


def write_node(
    op: Op, options: Mapping[str, Any], scalars: Mapping[str, float], outputs: Sequence[tuple[str, int]]
) -> tuple[str, dict[str, Any]]:
    """The type and attributes of the node for a call. `outputs` has each output's type name and rank."""
    options = _telling(op, options)
    for op_type, schema in SCHEMAS.items():
        if schema.op_name == op.name:
            values, known = {**scalars, **options}, (*schema.scalars, *schema.options)
            return op_type, {
                each.name: each.spell(values[each.name]) for each in known if each.name in values
            }
    attributes: dict[str, Any] = {
        "op": op.name,
        "options": json.dumps(options),
        "output_types": [int(ONNX_TYPES[dtype]) for dtype, _ in outputs],
        "output_ranks": [rank for _, rank in outputs],
    }
    if op.scalars:
        attributes["scalars"] = [float(scalars.get(name, default)) for name, default in op.scalars.items()]
    return GENERAL_NODE, attributes


def operand_views(call: NodeCall, inputs: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """The op's operands, as views of the node's inputs."""
    views = dict(inputs)
    for each in call.transpositions:
        if views[each.weight].ndim < 2:
            raise ValueError(f"{each.weight} has fewer than two dimensions; {each.attribute} needs two")
        views |= transposed(each, views)
    return views | _halves(call, views) if INTERLEAVED in call.views else views


def transposed(transposition: Transposition, tensors: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    rank = tensors[transposition.weight].ndim
    present = tensors.keys() & (transposition.weight, *transposition.parts)
    return {name: tensors[name].mT for name in present if tensors[name].ndim == rank}


def check_interleaving(call: NodeCall) -> None:
    pairs, format = call.schema.pairs if call.schema else (), FORMATS.get(call.options["weight_format"])
    has_blocks = format is not None and format.group[0] not in (1, None)
    if not call.options["gated"] or has_blocks or any(pair.up in call.inputs for pair in pairs):
        raise ValueError("interleaved is 1; it needs gated=1, no separate up inputs and no fp8_block weights")


def _halves(call: NodeCall, tensors: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """The even rows are the gate's, and the odd ones are up's."""
    assert call.schema is not None
    check_interleaving(call)
    format = FORMATS.get(call.options["weight_format"])
    has_rows = {"always": True, "by_format": format is None or format.group[0] == 1, "never": False}
    axis, halves = tensors[call.schema.pairs[0].gate].ndim - 2, {}
    for pair in call.schema.pairs:
        if (whole := tensors.get(pair.gate)) is None:
            continue
        if not has_rows[pair.has_rows]:
            halves[pair.up] = whole
        elif 0 <= axis < whole.ndim and whole.shape[axis] % 2 == 0:
            both = whole.unflatten(axis, (whole.shape[axis] // 2, 2))
            halves[pair.gate], halves[pair.up] = both.unbind(axis + 1)
        else:
            raise ValueError(f"{pair.gate} has no even number of rows; interleaved needs one")
    return halves
