"""RMSNorm: its core is found first, and then takes in its weight, casts and residual."""

import math
from functools import partial
from typing import Any

import onnx_ir as ir
from onnxscript.rewriter.pattern import OrValue

from kernelpack.onnx._fuse.report import Unfusable
from kernelpack.onnx._fuse.rules import Draft, Fusion, Match, any_node, either_order, read_draft
from kernelpack.onnx._fuse.values import (
    HALF_TYPES,
    attribute,
    before_copying,
    before_widening,
    constant,
    inputs_of,
    is_last_axis,
    is_used,
    optional_input,
    producer,
    scalar,
    split_scalar,
)
from kernelpack.onnx._schema import DOMAIN
from kernelpack.onnx._shapes import MICROSOFT, same_shape


def _variance(op: Any, base: Any, power: Any, eps: Any) -> Any:
    square = OrValue([op.Pow(base, power, _outputs=["square"]), op.Mul(base, base, _outputs=["square"])])
    mean = op.ReduceMean(square, _allow_other_inputs=True, _outputs=["mean"])
    sums = [op.Add(*operands, _outputs=["variance"]) for operands in ((mean, eps), (eps, mean))]
    return OrValue([*sums, mean])


def _factor(op: Any, variance: Any, one: Any, exponent: Any) -> Any:
    deviation = op.Sqrt(variance, _outputs=["deviation"])
    spellings = [
        op.Reciprocal(deviation, _outputs=["factor"]),
        op.Div(one, deviation, _outputs=["factor"]),
        op.Pow(variance, exponent, _outputs=["factor"]),
    ]
    return OrValue(spellings)


def _divided(op: Any, x: Any, base: Any, power: Any, eps: Any) -> Any:
    return op.Div(x, op.Sqrt(_variance(op, base, power, eps), _outputs=["deviation"]), _outputs=["root"])


def _times_factor(op: Any, x: Any, base: Any, power: Any, eps: Any, one: Any, exponent: Any) -> Any:
    return op.Mul(x, _factor(op, _variance(op, base, power, eps), one, exponent), _outputs=["root"])


def _factor_times(op: Any, x: Any, base: Any, power: Any, eps: Any, one: Any, exponent: Any) -> Any:
    return op.Mul(_factor(op, _variance(op, base, power, eps), one, exponent), x, _outputs=["root"])


def _fuse_spelled(match: Match, x: ir.Value, base: ir.Value, mean: ir.Value, **found: Any) -> Any:
    x, base = before_copying(x), before_copying(base)
    # Some exporters cast the input once for the mean and once more for the product.
    if x.dtype != base.dtype or before_widening(x) is not before_widening(base):
        return None
    rank = 1 if x.shape is None else len(x.shape)
    for name, wanted in (("power", 2), ("one", 1), ("exponent", -0.5)):
        if found.get(name) is not None and scalar(found[name], rank) != wanted:
            return None
    if any(producer(each, "ReduceMean") for each in inputs_of(before_widening(x), "Sub")):
        return None  # A LayerNorm, which ONNX Runtime fuses whole.
    match.absorb([mean, *map(found.get, ("square", "variance", "deviation", "factor"))])
    reduction = producer(mean, "ReduceMean")
    assert reduction is not None
    axes = attribute(reduction, "axes", constant(optional_input(reduction, 1)))
    if axes is None or len(axes) != 1 or not is_last_axis(int(axes[0]), x):
        raise Unfusable("its mean is not over the last dimension alone")
    if not attribute(reduction, "keepdims", 1):
        raise Unfusable("its mean drops the last dimension, and so broadcasts along another")
    eps = 0.0 if found["eps"] is None else scalar(found["eps"], rank)
    return match.emit(Draft("RMSNorm", {"x": x}, {"eps": _checked_eps(eps)}))


def _checked_eps(eps: float | None) -> float:
    if eps is None or not 0 <= eps < math.inf:
        raise Unfusable("its epsilon is not one constant of at least 0")
    return eps


def _fuse_node(match: Match) -> Any:
    node = match.node
    x, weight = optional_input(node, 0), optional_input(node, 1)
    if x is None or weight is None:
        return None
    if not is_last_axis(attribute(node, "axis", -1), x):
        raise Unfusable("it is not over the last dimension alone")
    if attribute(node, "stash_type", ir.DataType.FLOAT) != ir.DataType.FLOAT:
        raise Unfusable("its stash_type is not float32")
    if any(map(is_used, node.outputs[1:])):
        raise Unfusable("its statistics are used")
    if x.dtype and weight.dtype and x.dtype != weight.dtype:
        raise Unfusable("its result has the type of its scale, which is not that of its input")
    norm = Draft("RMSNorm", {"x": x}, {"eps": _checked_eps(attribute(node, "epsilon", 1e-5))})
    return match.emit(_with_weight(norm, weight))


def _with_weight(norm: Draft, weight: ir.Value) -> Draft:
    weight, offset = split_scalar(weight, "Add") or (weight, 0.0)
    return norm.updated(weight=before_copying(weight), weight_offset=offset)


def _skip_with_sum(op: Any) -> Any:
    outputs = op.SkipSimplifiedLayerNormalization(
        _domain=MICROSOFT, _allow_other_inputs=True, _outputs=["root", "mean", "deviation", "total"]
    )
    return outputs[0], outputs[3]


def _fuse_skip(match: Match, *, gives_sum: bool, **outputs: ir.Value) -> Any:
    node = match.node
    x, skip, weight, bias = (optional_input(node, position) for position in range(4))
    if x is None or skip is None or any(map(is_used, node.outputs[3:])) != gives_sum:
        return None
    if any(map(is_used, node.outputs[1:3])):
        raise Unfusable("its statistics are used")
    if not same_shape(x, skip):
        raise Unfusable("its two inputs are not sure to have the same shape")
    if bias is not None:
        x = match.add("Add", x, bias, like=x)
    eps = _checked_eps(attribute(node, "epsilon", 1e-12))
    results = match.emit(Draft("AddRMSNorm", {"x": x, "residual": skip, "weight": weight}, {"eps": eps}))
    return results if gives_sum else results[0]


def _fuse_weight(match: Match, value: ir.Value, other: ir.Value) -> Any:
    norm = read_draft(value, "RMSNorm")
    if norm is None or norm["weight"] is not None or norm["weight_offset"] or other is value:
        return None
    match.absorb([value])
    return match.emit(_with_weight(norm, weight=other))


def _fuse_casts(match: Match, normed: ir.Value) -> Any:
    """A 16-bit norm that is computed in float32, as our kernel does anyway."""
    norm = read_draft(normed, "RMSNorm")
    if norm is None or (x := before_widening(norm["x"])).dtype != match.root.dtype:
        return None
    match.absorb([normed])
    weight = norm["weight"]
    if weight is not None and x.dtype in HALF_TYPES and before_widening(weight).dtype == x.dtype:
        weight = before_widening(weight)
    return match.emit(norm.updated(x=x, weight=weight))


def _norm_of_sum(op: Any, x: Any, residual: Any) -> Any:
    total = op.Add(x, residual, _outputs=["total"])
    return op.RMSNorm(total, _domain=DOMAIN, _allow_other_inputs=True, _outputs=["root"]), total


def _fuse_residual(match: Match, x: ir.Value, residual: ir.Value, total: ir.Value) -> Any:
    norm = read_draft(match.root, "RMSNorm")
    if norm is None or not same_shape(x, residual):
        return None
    # A computed weight might depend on the sum, which the new node would make only afterwards.
    weight = norm["weight"] and before_widening(norm["weight"])
    if weight is not None and weight.producer() is not None and not producer(weight, "Constant"):
        return None
    inputs = {"x": x, "residual": residual, "weight": norm["weight"]}
    return match.emit(Draft("AddRMSNorm", inputs, norm.attributes))


NORMS = (
    Fusion("RMSNorm", [_divided, _times_factor, _factor_times], _fuse_spelled),
    Fusion("RMSNorm", [any_node("RMSNormalization"), any_node("SimplifiedLayerNormalization")], _fuse_node),
    Fusion("AddRMSNorm", [_skip_with_sum], partial(_fuse_skip, gives_sum=True)),
    Fusion(
        "AddRMSNorm",
        [any_node("SkipSimplifiedLayerNormalization", MICROSOFT)],
        partial(_fuse_skip, gives_sum=False),
    ),
    Fusion("Mul after a norm", either_order("Mul"), _fuse_weight),
    Fusion("Cast after a norm", [lambda op, normed: op.Cast(normed, _outputs=["root"])], _fuse_casts),
)
RESIDUAL = Fusion("AddRMSNorm", [_norm_of_sum], _fuse_residual)
