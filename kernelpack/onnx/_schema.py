"""Version 1 of the nodes in `ai.kernelpack`. Models store these names and orders, so they only ever grow.

A node's inputs and outputs are its op's operands. Its attributes are the op's options and scalars, with
None spelt "none" and booleans as integers, plus those that stand in for strides: see `operand_views`.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import onnx
import torch

from kernelpack._core.registry import Op, find_op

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

# The weights that each attribute says are stored with their last two dimensions swapped.
TRANSPOSES = {"transpose_w1": ("w1", "w1_up"), "transpose_w2": ("w2",), "transpose_b": ("b",)}
_VIEW_ATTRIBUTES = (*TRANSPOSES, "interleaved")
_BOOLEANS = ("gated", "renormalize", "allow_tf32", *_VIEW_ATTRIBUTES)

Default: TypeAlias = int | float | str | type  # A bare type marks a required attribute.


@dataclass(frozen=True)
class NodeSchema:
    op_name: str
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ("out",)
    attributes: Mapping[str, Default] = field(default_factory=dict)

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.required + self.optional


_PAIRS_AND_SCALES = ("w1_up", "b1_up", "w1_scale", "w1_up_scale", "w2_scale")
_PRODUCT: dict[str, Default] = {"weight_format": "none", "allow_tf32": 1}
_TWO_LAYERS: dict[str, Default] = {
    "activation": "silu",
    "gated": 1,
    "transpose_w1": 0,
    "transpose_w2": 0,
    "interleaved": 0,
}
_NORM = {"eps": 1e-6, "weight_offset": 0.0}

SCHEMAS = {
    "MoE": NodeSchema(
        "moe",
        ("x", "w1", "w2", "topk_weights", "topk_ids"),
        ("b1", "b2", "expert_map", *_PAIRS_AND_SCALES),
        attributes={**_TWO_LAYERS, **_PRODUCT},
    ),
    "Route": NodeSchema(
        "route",
        ("logits",),
        ("bias",),
        ("weights", "ids"),
        {"top_k": int, "scoring": "softmax", "renormalize": 1, "groups": 1, "top_groups": 1, "scale": 1.0},
    ),
    "SiluAndMul": NodeSchema("silu_and_mul", ("x",)),
    "MLP": NodeSchema(
        "mlp",
        ("x", "w1", "w2"),
        ("b1", "b2", "residual", *_PAIRS_AND_SCALES),
        attributes={**_TWO_LAYERS, "output_activation": "none", **_PRODUCT},
    ),
    "Gemm": NodeSchema(
        "gemm",
        ("a", "b"),
        ("c", "bias", "b_scale"),
        attributes={
            "alpha": 1.0,
            "beta": 1.0,
            "activation": "none",
            "out_dtype": "none",
            "transpose_b": 0,
            **_PRODUCT,
        },
    ),
    "RMSNorm": NodeSchema("rms_norm", ("x",), ("weight",), attributes=_NORM),
    "AddRMSNorm": NodeSchema("add_rms_norm", ("x", "residual"), ("weight",), ("out", "sum"), _NORM),
}

# The general node runs any registered op. ONNX Runtime cannot list a node's attributes, so the options
# are one JSON object. `scalars` has all of the op's, in order, and the last two have an entry per output.
_GENERAL_ATTRIBUTES = ("op", "options", "scalars", "output_types", "output_ranks")


@dataclass(frozen=True)
class NodeCall:
    """What one node asks of the registry, with the defaults filled in."""

    op: Op
    inputs: Mapping[str, str]  # Operand names to the graph's value names, for the inputs that are present.
    outputs: Mapping[str, str]
    options: Mapping[str, Any]  # As the op's Options take them.
    scalars: Mapping[str, float]
    views: frozenset[str]  # Those of transpose_w1, transpose_w2, transpose_b and interleaved that are set.
    signature: str  # The op and its options, as the native library spells them to look up plans.


def describe_node(node: onnx.NodeProto) -> str:
    return f"{node.op_type} node {node.name or (node.output[0] if node.output else '')!r}"


def read_node(node: onnx.NodeProto) -> NodeCall:
    """Checks a node of our domain; errors name it."""
    try:
        return _read_node(node)
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"{describe_node(node)}: {error}") from None


def _read_node(node: onnx.NodeProto) -> NodeCall:
    given = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
    given = {name: value.decode() if isinstance(value, bytes) else value for name, value in given.items()}
    inputs = node.input[:PLANS_INPUT]
    while inputs and not inputs[-1]:
        inputs.pop()
    if node.op_type == GENERAL_NODE:
        _refuse_unknown(given, _GENERAL_ATTRIBUTES)
        op = find_op(given.get("op", ""))
        options_text = given.get("options", "{}")
        options = parse_options(options_text)
        values = given.get("scalars", [])
        if len(values) != len(op.scalars):
            raise ValueError(f"scalars has {len(values)} values; {op.name} needs {list(op.scalars)}")
        scalars, views = dict(zip(op.scalars, values, strict=True)), frozenset[str]()
    elif node.op_type in SCHEMAS:
        op = find_op(SCHEMAS[node.op_type].op_name)
        options = _with_defaults(given, SCHEMAS[node.op_type].attributes)
        scalars = {name: options.pop(name) for name in op.scalars}
        views = frozenset(name for name in _VIEW_ATTRIBUTES if options.pop(name, False))
        options_text = json.dumps(options)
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
    outputs = {operand.name: name for operand, name in zip(op.outputs, node.output, strict=True)}
    return NodeCall(op, present, outputs, options, scalars, views, f"{op.name} {options_text}")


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


def _with_defaults(given: Mapping[str, Any], defaults: Mapping[str, Default]) -> dict[str, Any]:
    _refuse_unknown(given, list(defaults))
    values = {}
    for name, default in defaults.items():
        kind = default if isinstance(default, type) else type(default)
        value = given.get(name, default)
        if value is kind:
            raise ValueError(f"attribute {name} is absent; it is required")
        if type(value) is not kind:
            raise TypeError(f"attribute {name} is {value!r:.80}; it must be of type {kind.__name__}")
        values[name] = bool(value) if name in _BOOLEANS else None if value == "none" else value
    return values


def write_node(
    op: Op, options: Mapping[str, Any], scalars: Mapping[str, float], outputs: Sequence[tuple[str, int]]
) -> tuple[str, dict[str, Any]]:
    """The type and attributes of the node for a call. `outputs` has each output's type name and rank."""
    for op_type, schema in SCHEMAS.items():
        if schema.op_name == op.name:
            attributes: dict[str, Any] = {name: float(value) for name, value in scalars.items()}
            for name, value in options.items():
                attributes[name] = "none" if value is None else int(value) if name in _BOOLEANS else value
            return op_type, attributes
    attributes = {
        "op": op.name,
        "options": json.dumps(dict(options)),
        "output_types": [int(ONNX_TYPES[dtype]) for dtype, _ in outputs],
        "output_ranks": [rank for _, rank in outputs],
    }
    if op.scalars:
        attributes["scalars"] = [float(scalars.get(name, default)) for name, default in op.scalars.items()]
    return GENERAL_NODE, attributes


def operand_views(call: NodeCall, inputs: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """The op's operands, as views of the node's inputs.

    A transposed weight has its last two dimensions swapped, and so has its scale if of the same rank.
    Then `interleaved` takes the even rows of w1, b1 and an fp8_channel scale as gate and the odd as up.
    """
    views = dict(inputs)
    for attribute in call.views & TRANSPOSES.keys():
        for name in views.keys() & TRANSPOSES[attribute]:
            if views[name].ndim < 2:
                raise ValueError(f"{name} has fewer than two dimensions; {attribute} needs two")
            for each in (name, f"{name}_scale"):
                if each in views and views[each].ndim == views[name].ndim:
                    views[each] = views[each].mT
    if "interleaved" not in call.views:
        return views
    weight_format = call.options["weight_format"]
    if not call.options["gated"] or weight_format == "fp8_block" or any("_up" in name for name in views):
        raise ValueError("interleaved is 1; it needs gated=1, no separate up inputs and no fp8_block weights")
    axis = views["w1"].ndim - 2
    for name in views.keys() & ("w1", "b1", "w1_scale"):
        whole = gate = up = views[name]
        if name != "w1_scale" or weight_format == "fp8_channel":
            if not 0 <= axis < whole.ndim or whole.shape[axis] % 2:
                raise ValueError(f"{name} has no even number of rows; interleaved needs one")
            gate, up = whole.unflatten(axis, (whole.shape[axis] // 2, 2)).unbind(axis + 1)
        views[name], views[f"{name[:2]}_up{name[2:]}"] = gate, up
    return views
