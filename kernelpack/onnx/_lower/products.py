"""Gemm, MLP and MoE in standard nodes."""

from typing import Any

import onnx_ir as ir

from kernelpack._numerics.formats import FORMATS
from kernelpack.onnx._calls import NodeCall, check_interleaving
from kernelpack.onnx._lower.builder import Builder
from kernelpack.onnx._lower.rows import Inputs, activate, activate_gated
from kernelpack.onnx._lower.weights import dequantize
from kernelpack.onnx._schema import INTERLEAVED, ONNX_TYPES

_NOT_PER_EXPERT = ("x", "topk_weights", "topk_ids", "expert_map")
_END = 2**63 - 1


def gemm(op: Builder, call: NodeCall, inputs: Inputs) -> list[ir.Value]:
    alpha, beta = call.scalars["alpha"], call.scalars["beta"]
    result = _product(op, call, op.widen(inputs["a"]), inputs, "b", outputs_first=False)
    if alpha != 1:
        result = op.Mul(result, alpha)
    if "c" in inputs and beta != 0:
        c = op.widen(inputs["c"])
        result = op.Add(result, c if beta == 1 else op.Mul(c, beta))
    result = activate(op, call.options["activation"], _plus(op, result, inputs, "bias"))
    if out_dtype := call.options["out_dtype"]:
        return [op.Cast(result, to=ONNX_TYPES[out_dtype])]
    return [op.round_like(result, inputs["a"])]


def mlp(op: Builder, call: NodeCall, inputs: Inputs) -> list[ir.Value]:
    result = _plus(op, _two_layers(op, call, op.widen(inputs["x"]), inputs), inputs, "residual")
    return [op.round_like(activate(op, call.options["output_activation"], result), inputs["x"])]


def moe(op: Builder, call: NodeCall, inputs: Inputs) -> list[ir.Value]:
    """A Loop over the experts that were chosen, so that work and memory do not grow with the others."""
    x, top_k = inputs["x"], op.size(inputs["topk_ids"], -1)
    rows, width = op.Flatten(op.widen(x), axis=-1), op.size(x, -1)
    factors = op.Reshape(op.widen(inputs["topk_weights"]), [-1, 1])
    ids = op.Reshape(op.as_int64(inputs["topk_ids"]), [-1])
    if "expert_map" in inputs:
        # Ids beyond the map read the -1 that is appended to it.
        table, size = op.as_int64(inputs["expert_map"]), op.size(inputs["expert_map"], 0)
        ids = op.Gather(op.Concat(table, [-1], axis=0), op.Where(_is_below(op, ids, size), ids, size))
    experts = op.Unique(op.Compress(ids, _is_below(op, ids, op.size(inputs["w2"], 0))))
    stacks = {name: _gatherable(op, call, inputs, name) for name in inputs if name not in _NOT_PER_EXPERT}

    body = op.subgraph()
    step = body.value("step", ir.DataType.INT64, ir.Shape([]))
    goes_on = body.value("goes_on", ir.DataType.BOOL, ir.Shape([]))
    before = body.value("slot_results", ir.DataType.FLOAT, ir.Shape([None, None]))
    expert = body.Gather(experts, step)
    slots = body.Reshape(body.NonZero(body.Equal(ids, expert)), [-1])
    own = {name: body.Gather(value, expert) for name, value in stacks.items()}
    for name, value in own.items():
        value.type = stacks[name].type
    results = _two_layers(body, call, body.Gather(rows, body.Div(slots, top_k)), own)
    after = body.ScatterND(before, body.Unsqueeze(slots, [1]), body.Mul(results, body.Gather(factors, slots)))
    still_goes_on = body.Identity(goes_on)
    after.type, still_goes_on.type = before.type, goes_on.type
    graph = ir.Graph([step, goes_on, before], [still_goes_on, after], nodes=body.nodes, name=after.name)

    zeros = op.Expand(0.0, op.Concat(op.Shape(ids), width, axis=0))
    slot_results = op.Loop(op.Size(experts), None, zeros, body=graph)
    total = op.ReduceSum(op.reshape(slot_results, op.size(rows, 0), top_k, width), [1], keepdims=0)
    return [op.round_like(op.reshape(total, op.Shape(x)), x)]


def _gatherable(op: Builder, call: NodeCall, inputs: Inputs, name: str) -> Any:
    """Gather does not take FP8, whose every value float16 holds."""
    format = FORMATS.get(call.options["weight_format"])
    is_fp8_weight = format is not None and format.is_fp8 and f"{name}_scale" in inputs
    if is_fp8_weight or inputs[name].dtype == ir.DataType.FLOAT8E4M3FN:
        return op.Cast(inputs[name], to=ir.DataType.FLOAT16)
    return inputs[name]


def _is_below(op: Builder, ids: ir.Value, size: ir.Value) -> Any:
    return op.And(op.GreaterOrEqual(ids, 0), op.Less(ids, size))


def _two_layers(op: Builder, call: NodeCall, x: ir.Value, inputs: Inputs) -> Any:
    def layer(value: ir.Value, name: str) -> Any:
        return _product(op, call, value, inputs, name, outputs_first=True)

    def split(value: ir.Value) -> Any:
        if INTERLEAVED in call.views:
            return [op.Slice(value, [start], [_END], [-1], [2]) for start in (0, 1)]
        return op.halves(value)

    if INTERLEAVED in call.views:
        check_interleaving(call)
    if not call.options["gated"]:
        hidden = activate(op, call.options["activation"], _plus(op, layer(x, "w1"), inputs, "b1"))
    else:
        parts = [layer(x, "w1"), layer(x, "w1_up")] if "w1_up" in inputs else split(layer(x, "w1"))
        if "b1" in inputs:
            bias = op.widen(inputs["b1"])
            biases = [bias, op.widen(inputs["b1_up"])] if "b1_up" in inputs else split(bias)
            parts = [op.Add(*pair) for pair in zip(parts, biases, strict=True)]
        hidden = activate_gated(op, call.options["activation"], parts[0], parts[1], call.options["limit"])
    return _plus(op, layer(hidden, "w2"), inputs, "b2")


def _product(op: Builder, call: NodeCall, x: ir.Value, inputs: Inputs, name: str, outputs_first: bool) -> Any:
    """x times the weight `name`, which the op takes as [outputs, inputs] or else as [inputs, outputs]."""
    outputs_first ^= any(each.weight == name for each in call.transpositions)
    format = FORMATS.get(call.options["weight_format"])
    if format is None:
        for part in inputs.keys() & (f"{name}_{each}" for each in ("scale", "zero", "global_scale")):
            raise ValueError(f"{part} is present, though weight_format is none")
        weight = op.widen(inputs[name])
    else:
        weight, outputs_first = dequantize(op, format, inputs, name, outputs_first), True
    return op.MatMul(x, op.Transpose(weight, perm=[1, 0]) if outputs_first else weight)


def _plus(op: Builder, value: ir.Value, inputs: Inputs, name: str) -> Any:
    return op.Add(value, op.widen(inputs[name])) if name in inputs else value
