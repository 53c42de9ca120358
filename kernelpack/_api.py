"""The public functions. Each arranges its arguments for the registry's op of the same name."""

from typing import Any, TypeAlias

from kernelpack._core.dtypes import dtype_name
from kernelpack._core.switches import is_batch_invariant
from kernelpack._dispatch import run
from kernelpack._quantized import QuantizedWeight, unwrap_weights
from kernelpack._runtime.direct import allows_tf32

Array: TypeAlias = Any  # A torch tensor, or a CuPy or NumPy array.
Weight: TypeAlias = Array | QuantizedWeight
Pair: TypeAlias = tuple[Any, Any]  # (gate, up)


def moe(
    x: Array,
    w1: Weight | Pair,
    w2: Weight,
    topk_weights: Array,
    topk_ids: Array,
    *,
    activation: str | None = "silu",
    gated: bool = True,
    limit: float | None = None,
    b1: Array | Pair | None = None,
    b2: Array | None = None,
    expert_map: Array | None = None,
    allow_fp8: bool | None = None,
    out: Array | None = None,
    config: object = None,
) -> Array:
    """A mixture of experts: `out[t] = sum_j topk_weights[t, j] * expert[topk_ids[t, j]](x[t])`.

    x is [..., H]; w1 is [E, 2I, H] with the gate rows first, a pair (gate, up), or [E, I, H] if not gated;
    w2 is [E, H, I]. An id out of range, or one that `expert_map` maps to -1, adds nothing.
    `limit` caps gate, and clamps up on both sides, before the activation.
    `allow_fp8` says whether activations may be rounded to FP8; by default, only with FP8 weights.
    """
    w1, w1_up = _split_pair("w1", w1)
    b1, b1_up = _split_pair("b1", b1)
    (w1, w1_up, w2), parts, weight_format = unwrap_weights(w1, w1_up, w2)
    tensors = (x, w1, w2, topk_weights, topk_ids, b1, b2, expert_map, w1_up, b1_up, *parts, out)
    options = (activation, gated, weight_format, allows_tf32(), limit, allow_fp8, is_batch_invariant())
    return run("moe", tensors, (), options, config)


def route(
    logits: Array,
    top_k: int,
    *,
    scoring: str = "softmax",
    renormalize: bool = True,
    bias: Array | None = None,
    groups: int = 1,
    top_groups: int = 1,
    scale: float = 1.0,
    padding: Array | None = None,
) -> Any:
    """Picks each token's `top_k` experts, best first: `(float32 weights, int32 ids)`.

    `bias` moves the choice but not the weights. Ties go to the lower id.
    `padding` is uint8 [..., 1]. A token for which it is not 0 gets ids of -1 and weights of 0.
    """
    options = (top_k, scoring, renormalize, groups, top_groups)
    return run("route", (logits, bias, padding, None, None), (scale,), options, None)


def moe_align(topk_ids: Array, tile_m: int, num_experts: int) -> Any:
    """Sorts slots by expert and pads each to `tile_m`: `(sorted_slots, tile_experts, padded_count)`."""
    return run("moe_align", (topk_ids, None, None, None), (), (tile_m, num_experts), None)


def silu_and_mul(x: Array, *, out: Array | None = None) -> Array:
    """`silu(x[..., :I]) * x[..., I:]` for x of shape [..., 2I]."""
    return run("silu_and_mul", (x, out), (), (), None)


def mlp(
    x: Array,
    w1: Weight | Pair,
    w2: Weight,
    *,
    activation: str | None = "silu",
    gated: bool = True,
    limit: float | None = None,
    b1: Array | Pair | None = None,
    b2: Array | None = None,
    residual: Array | None = None,
    output_activation: str | None = None,
    allow_fp8: bool | None = None,
    out: Array | None = None,
    config: object = None,
) -> Array:
    """`output_activation(activation(x @ w1.T + b1) @ w2.T + b2 + residual)`.

    w1 is [2I, H] with the gate rows first, a pair (gate, up), or [I, H] if not gated; w2 is [N, I].
    `limit` caps gate, and clamps up on both sides, before the activation.
    `allow_fp8` says whether activations may be rounded to FP8; by default, only with FP8 weights.
    """
    w1, w1_up = _split_pair("w1", w1)
    b1, b1_up = _split_pair("b1", b1)
    (w1, w1_up, w2), parts, weight_format = unwrap_weights(w1, w1_up, w2)
    tensors = (x, w1, w2, b1, b2, residual, w1_up, b1_up, *parts, out)
    options = (activation, gated, output_activation, weight_format, allows_tf32(), limit, allow_fp8)
    return run("mlp", tensors, (), (*options, is_batch_invariant()), config)


def gemm(
    a: Array,
    b: Weight,
    c: Array | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    bias: Array | None = None,
    activation: str | None = None,
    out_dtype: object = None,
    allow_fp8: bool | None = None,
    out: Array | None = None,
    config: object = None,
) -> Array:
    """`activation(alpha * a @ b + beta * c + bias)` for a [..., K] and b [K, N]; c broadcasts.

    `allow_fp8` says whether `a` may be rounded to FP8; by default, only with FP8 weights.
    """
    (b,), parts, weight_format = unwrap_weights(b, transposed=True)
    out_type = None if out_dtype is None else dtype_name(out_dtype)
    options = (activation, out_type, weight_format, allows_tf32(), allow_fp8, is_batch_invariant())
    return run("gemm", (a, b, c, bias, *parts, out), (alpha, beta), options, config)


def rms_norm(
    x: Array,
    weight: Array | None = None,
    eps: float = 1e-6,
    *,
    weight_offset: float = 0.0,
    out: Array | None = None,
    config: object = None,
) -> Array:
    """`x / sqrt(mean(x**2) + eps) * (weight + weight_offset)` over the last dimension, rounded once."""
    return run("rms_norm", (x, weight, out), (eps, weight_offset), (is_batch_invariant(),), config)


def add_rms_norm(
    x: Array,
    residual: Array,
    weight: Array | None = None,
    eps: float = 1e-6,
    *,
    weight_offset: float = 0.0,
    inplace: bool = False,
    config: object = None,
) -> Any:
    """`(rms_norm(s), s)` for the rounded sum `s = x + residual`; `inplace` writes them to x and residual."""
    outputs = (x, residual) if inplace else (None, None)
    return run(
        "add_rms_norm", (x, residual, weight, *outputs), (eps, weight_offset), (is_batch_invariant(),), config
    )


def _split_pair(name: str, value: Any) -> Pair:
    if not isinstance(value, tuple | list):
        return value, None
    if len(value) != 2 or value[0] is None or value[1] is None:
        raise ValueError(f"{name} is a sequence that is no pair of arrays; it must be an array or (gate, up)")
    return value[0], value[1]
