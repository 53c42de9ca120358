"""RMSNorm, as one more implementation of vLLM's two norm ops. vLLM asks it call by call."""

from types import MethodType
from typing import Any

import torch
from torch import Tensor
from vllm import envs, ir
from vllm.model_executor.layers.layernorm import RMSNorm

from kernelpack._api import add_rms_norm, rms_norm
from kernelpack._core.switches import is_batch_invariant
from kernelpack._numerics.schemes import PLAIN
from kernelpack.vllm._offers import Offer, decline_if
from kernelpack.vllm._weights import class_name

_PROVIDER = "kernelpack"

# The width, the type of x and the type of the weight, of each kind of norm that was compiled for.
_taken: list[tuple[int, torch.dtype, torch.dtype | None]] = []


def offer_norm(layer: Any, model_config: Any) -> Offer:
    decline_if(getattr(layer, "variance_size_override", None), "the variance is of a part of each row")
    (width,), dtype = layer.weight.shape, model_config.dtype
    weight_type = torch.float32 if class_name(layer) == "GemmaRMSNorm" else layer.weight.dtype
    weight = (
        torch.empty(width, dtype=weight_type, device="meta") if getattr(layer, "has_weight", True) else None
    )
    kind = _kind(width, dtype, weight)
    # In the batch-invariant mode, this method calls a Triton kernel instead of the two ops.
    skips_ops = envs.VLLM_BATCH_INVARIANT and layer._forward_method == MethodType(RMSNorm.forward_cuda, layer)

    def rehearse(tokens: int) -> None:
        x = torch.empty(tokens, width, dtype=dtype, device="meta")
        rms_norm(x, weight)
        if width == model_config.get_hidden_size():
            add_rms_norm(x, torch.empty_like(x), weight)
        else:  # It may run on each head, of queries that lie beside their keys or alone.
            heads = model_config.model_arch_config.total_num_attention_heads + 1
            rms_norm(x.new_empty(tokens, heads + 1, width)[:, :heads], weight)
            rms_norm(x.new_empty(tokens, heads, width), weight)

    def accept() -> None:
        if kind not in _taken:
            _taken.append(kind)
        if skips_ops:
            layer._forward_method = MethodType(_invariant_forward, layer)
            return
        for op in (ir.ops.rms_norm, ir.ops.fused_add_rms_norm):
            if _PROVIDER not in op.get_priority():
                op.set_default([_PROVIDER, *(op.get_priority() or ["native"])])

    # Inductor merges a head's norm with rotary embedding, Gemma's with adding 1 to its weight, and those of
    # the Transformers backend with the residual sum, which that backend writes apart.
    stands_alone = (
        width == model_config.get_hidden_size()
        and isinstance(layer, RMSNorm)
        and not model_config.using_transformers_backend()
    )
    return Offer(
        layer, width, PLAIN, dtype, kind, rehearse, lambda: _norm, accept, not skips_ops, stands_alone
    )


def _kind(
    width: int, dtype: torch.dtype, weight: Tensor | None
) -> tuple[int, torch.dtype, torch.dtype | None]:
    return width, dtype, None if weight is None else weight.dtype


def _takes(x: Tensor, weight: Tensor | None, epsilon: float, variance_size: int | None = None) -> bool:
    is_plain = variance_size is None and x.stride(-1) == 1 and (weight is None or weight.ndim == 1)
    # A view may be contiguous for one token alone, which would then get another kernel than a batch does.
    has_plain_rows = x.ndim <= 3 or (x.is_contiguous() and not is_batch_invariant())
    return is_plain and has_plain_rows and _kind(x.shape[-1], x.dtype, weight) in _taken


def _takes_sum(
    x: Tensor, x_residual: Tensor, weight: Tensor | None, epsilon: float, variance_size: int | None = None
) -> bool:
    is_alike = x_residual.dtype == x.dtype and x_residual.shape == x.shape
    return is_alike and _takes(x, weight, epsilon, variance_size)


def _norm(x: Tensor, weight: Tensor | None, epsilon: float, variance_size: int | None = None) -> Tensor:
    return rms_norm(x, weight, epsilon)  # type: ignore[no-any-return]


def _sum_and_norm(
    x: Tensor, x_residual: Tensor, weight: Tensor | None, epsilon: float, variance_size: int | None = None
) -> tuple[Tensor, Tensor]:
    return add_rms_norm(x, x_residual, weight, epsilon)  # type: ignore[no-any-return]


def _invariant_forward(layer: Any, x: Tensor, residual: Tensor | None = None) -> Any:
    has_weight = layer.pass_weight if residual is None else layer.pass_weight_add
    weight, epsilon = layer.weight.data if has_weight else None, layer.variance_epsilon
    if residual is None and _takes(x, weight, epsilon):
        return _norm(x, weight, epsilon)
    if residual is not None and _takes_sum(x, residual, weight, epsilon):
        return _sum_and_norm(x, residual, weight, epsilon)
    return layer.forward_cuda(x, residual)


ir.ops.rms_norm.register_impl(_PROVIDER, supports_args=_takes)(_norm)
ir.ops.fused_add_rms_norm.register_impl(_PROVIDER, supports_args=_takes_sum)(_sum_and_norm)
