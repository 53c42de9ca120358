"""The norms, activations, routing and sorting in standard nodes. Each mirrors its op's reference."""

import math
from collections.abc import Mapping
from typing import Any, TypeAlias

import onnx_ir as ir

from kernelpack._core.sizes import TOKENS, evaluate
from kernelpack._numerics.activations import Activation, effective_limit
from kernelpack._steps.sort import most_tiles
from kernelpack.onnx._calls import NodeCall
from kernelpack.onnx._lower.builder import Builder

Inputs: TypeAlias = Mapping[str, ir.Value]

_SIZE_NODES = {"add": "Add", "multiply": "Mul", "divide": "Div", "minimum": "Min", "maximum": "Max"}


def activate(op: Builder, name: str | None, x: ir.Value) -> Any:
    match name:
        case None:
            return x
        case "silu":
            return op.Mul(x, op.Sigmoid(x))
        case "relu":
            return op.Relu(x)
        case "relu2":
            return op.Mul(positive := op.Relu(x), positive)
        case "gelu":
            curve = op.Erf(op.Mul(x, math.sqrt(0.5)))
        case "gelu_tanh":
            cubic = op.Add(x, op.Mul(op.Pow(x, 3.0), 0.044715))
            curve = op.Tanh(op.Mul(cubic, math.sqrt(2 / math.pi)))
        case _:
            raise ValueError(f"activation is {name!r}, which needs gated=1")
    return op.Mul(op.Mul(x, 0.5), op.Add(curve, 1.0))


def activate_gated(op: Builder, name: Activation, gate: ir.Value, up: ir.Value, limit: float | None) -> Any:
    if (limit := effective_limit(name, limit)) is not None:
        gate, up = op.Clip(gate, -math.inf, limit), op.Clip(up, -limit, limit)
    if name == "swiglu_oai":
        return op.Mul(op.Mul(gate, op.Sigmoid(op.Mul(gate, 1.702))), op.Add(up, 1.0))
    return op.Mul(activate(op, name, gate), up)


def silu_and_mul(op: Builder, call: NodeCall, inputs: Inputs) -> list[ir.Value]:
    gate, up = op.halves(op.widen(inputs["x"]))
    return [op.round_like(op.Mul(activate(op, "silu", gate), up), inputs["x"])]


def rms_norm(op: Builder, call: NodeCall, inputs: Inputs) -> list[ir.Value]:
    x = total = inputs["x"]
    if "residual" in inputs:
        total = op.round_like(op.Add(op.widen(x), op.widen(inputs["residual"])), x)
    wide = op.widen(total)
    square = op.Mul(wide, wide)
    mean = op.ReduceMean(square, [-1]) if op.opset >= 18 else op.ReduceMean(square, axes=[-1])
    result = op.Mul(wide, op.Reciprocal(op.Sqrt(op.Add(mean, call.scalars["eps"]))))
    if "weight" in inputs:
        weight, offset = op.widen(inputs["weight"]), call.scalars["weight_offset"]
        result = op.Mul(result, op.Add(weight, offset) if offset else weight)
    return [op.round_like(result, x), total][: len(call.op.outputs)]


def route(op: Builder, call: NodeCall, inputs: Inputs) -> list[ir.Value]:
    options, leading = call.options, op.Shape(inputs["logits"], end=-1)
    # A spare row, since TopK on none ends the process in ONNX Runtime 1.30.
    logits = op.Pad(op.Flatten(op.widen(inputs["logits"]), axis=-1), [0, 0, 1, 0])
    if options["scoring"] == "softmax":
        scores = op.Softmax(logits, axis=-1)
    else:
        # ONNX Runtime's Sigmoid loses the small scores, which renormalizing can make large.
        scores = op.Reciprocal(op.Add(op.Exp(op.Neg(logits)), 1.0))
    merits = _nan_last(op, op.Add(scores, op.widen(inputs["bias"])) if "bias" in inputs else logits)
    if options["top_groups"] == options["groups"]:
        _, ids = op.TopK(merits, [options["top_k"]], outputs=2)
    else:
        candidates = _ids_of_best_groups(op, merits, options, summed=2 if "bias" in inputs else 1)
        _, places = op.TopK(op.GatherElements(merits, candidates, axis=-1), [options["top_k"]], outputs=2)
        ids = op.GatherElements(candidates, places, axis=-1)
    weights = op.GatherElements(scores, ids, axis=-1)
    if options["renormalize"]:
        weights = op.Div(weights, op.Add(op.ReduceSum(weights, [-1]), 1e-20))
    results = op.Mul(weights, call.scalars["scale"]), op.Cast(ids, to=ir.DataType.INT32)
    weights, ids = (
        op.reshape(op.Slice(each, [0], [-1], [0]), leading, [options["top_k"]]) for each in results
    )
    if "padding" in inputs:
        is_padding = op.Cast(inputs["padding"], to=ir.DataType.BOOL)
        weights = op.Where(is_padding, 0.0, weights)
        ids = op.Where(is_padding, op.Cast(-1, to=ir.DataType.INT32), ids)
    return [weights, ids]


def _nan_last(op: Builder, merits: ir.Value) -> Any:
    return op.Where(op.IsNaN(merits), -math.inf, merits)


def _ids_of_best_groups(op: Builder, merits: ir.Value, options: Mapping[str, Any], summed: int) -> Any:
    """In ascending order, so that ties among them still go to the lower id."""
    leading, top_groups = op.Shape(merits, end=-1), [options["top_groups"]]
    group_size = op.Div(op.size(merits, -1), options["groups"])
    by_group = op.reshape(merits, leading, [options["groups"]], group_size)
    best, _ = op.TopK(by_group, op.Min(group_size, summed), outputs=2)
    _, groups = op.TopK(_nan_last(op, op.ReduceSum(best, [-1], keepdims=0)), top_groups, outputs=2)
    groups, _ = op.TopK(groups, top_groups, largest=0, outputs=2)
    ids = op.Add(op.Mul(op.Unsqueeze(groups, [-1]), group_size), op.count_to(group_size))
    return op.reshape(ids, leading, op.Mul(group_size, top_groups))


def moe_align(op: Builder, call: NodeCall, inputs: Inputs) -> list[ir.Value]:
    tile_m, expert_count = call.options["tile_m"], call.options["num_experts"]
    ids = op.Reshape(op.as_int64(inputs["topk_ids"]), [-1, 1])
    slot_count = op.size(ids, 0)
    chosen = op.as_int64(op.Equal(ids, op.count_to([expert_count])))  # [slots, experts]
    expert_tiles = op.Div(op.Add(op.ReduceSum(chosen, [0], keepdims=0), tile_m - 1), tile_m)
    first_rows = op.Mul(op.CumSum(expert_tiles, 0, exclusive=1), tile_m)
    pairs = op.NonZero(chosen)
    rows = op.GatherND(op.Add(op.CumSum(chosen, 0, exclusive=1), first_rows), op.Transpose(pairs))

    operations = {name: getattr(op, op_type) for name, op_type in _SIZE_NODES.items()}
    tile_count = evaluate(most_tiles(TOKENS, expert_count, tile_m), operations, tokens=slot_count)
    padding = op.Expand(slot_count, op.Mul(tile_count, tile_m))
    sorted_slots = op.ScatterElements(padding, rows, op.Gather(pairs, 0))
    is_past = op.GreaterOrEqual(op.Unsqueeze(op.count_to(tile_count), [1]), op.CumSum(expert_tiles, 0))
    owners = op.ReduceSum(op.as_int64(is_past), [1], keepdims=0)
    tile_experts = op.Where(op.Less(owners, expert_count), owners, -1)
    padded_count = op.Mul(op.ReduceSum(expert_tiles), tile_m)
    return [op.Cast(each, to=ir.DataType.INT32) for each in (sorted_slots, tile_experts, padded_count)]
