"""What a layer computes, in plain PyTorch, from its parameters as vLLM loaded them.

The start-up check relies on this being a second opinion. So it uses neither kernelpack's formats nor
`Storage`. It goes by the parameters' names, types and shapes, and unpacks them with vLLM's functions.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from vllm.model_executor.layers.layernorm import GemmaRMSNorm
from vllm.model_executor.layers.quantization.utils.mxfp4_utils import dequantize_mxfp4_e8m0
from vllm.model_executor.layers.quantization.utils.nvfp4_emulation_utils import break_fp4_bytes
from vllm.model_executor.layers.quantization.utils.quant_utils import unpack_quantized_values_into_int32
from vllm.scalar_type import scalar_types

_PARTS = (
    *("weight", "weight_packed", "weight_scale", "weight_scale_inv", "weight_zero_point"),
    *("qweight", "scales", "qzeros"),
    *("weight_scale_2", "weight_global_scale"),
)
_WEIGHTS_AT_ONCE = 1 << 23  # Bounds the memory of the decoded rows.
_PER_WORD = 8  # 4-bit codes in an int32.
_AWQ_PLACES = [0, 4, 1, 5, 2, 6, 3, 7]  # Where in a word each of eight outputs lies.
_MIDDLE_CODE = 8


def product(layer: Any, x: Tensor, prefix: str = "", expert: int | None = None) -> Tensor:
    """`x @ weight.T` in float32."""
    found = {name: getattr(layer, prefix + name, None) for name in _PARTS}
    index = ... if expert is None else expert
    parts = {name: each.data[index] for name, each in found.items() if each is not None}
    outputs = parts["scales"].shape[1] if "qweight" in parts else len(_data(parts))
    step = _PER_WORD * max(_WEIGHTS_AT_ONCE // x.shape[1] // _PER_WORD, 1)
    runs = (slice(start, min(start + step, outputs)) for start in range(0, outputs, step))
    return torch.cat([x.float() @ _decoded(layer, parts, rows).T for rows in runs], 1)


def experts(layer: Any, x: Tensor, routing_weights: Tensor, ids: Tensor) -> Tensor:
    """This rank's part of the result."""
    total = torch.zeros_like(x, dtype=torch.float32)
    for chosen in set(ids.flatten().tolist()):
        if (expert := local_expert(layer, chosen)) >= 0:
            hidden = _activated(layer.moe_config, _biased_product(layer, x, "w13_", expert)).to(x.dtype)
            weight = (routing_weights * (ids == chosen)).sum(1, keepdim=True)
            total += weight * _biased_product(layer, hidden, "w2_", expert)
    return total


def local_expert(layer: Any, expert: int) -> int:
    """-1 if another rank has it."""
    return expert if layer.expert_map is None else int(layer.expert_map[expert])


def routing(router: Any, logits: Tensor) -> tuple[Tensor, Tensor]:
    """Each token's weight for every expert, and the smallest difference that decided its choice."""
    logits = logits.double()
    # In its batch-invariant mode, vLLM replaces torch's softmax with a kernel that lacks float64.
    scores = (
        (logits - logits.logsumexp(1, True)).exp() if router.scoring_func == "softmax" else logits.sigmoid()
    )
    bias = getattr(router, "e_score_correction_bias", None)
    merits = scores if bias is None else scores + bias.data
    groups = merits.unflatten(1, (getattr(router, "num_expert_group", 1), -1))
    of_groups = groups.sort(descending=True).values[..., : 1 if bias is None else 2].sum(2)
    is_kept, group_lead = _best(of_groups, getattr(router, "topk_group", 1))
    is_chosen, lead = _best(groups.where(is_kept[..., None], -torch.inf).flatten(1), router.top_k)
    weights = scores * is_chosen
    if router.renormalize:
        weights = weights / weights.sum(1, keepdim=True)
    # float32 keeps so many digits of a merit, whatever its size.
    margin = lead.minimum(group_lead) / merits.abs().amax(1)
    return weights.float() * getattr(router, "routed_scaling_factor", 1.0), margin


def norm_weight(layer: Any) -> Tensor | None:
    """As vLLM passes it to its norm ops."""
    if isinstance(layer, GemmaRMSNorm):
        return layer.weight.data.float() + 1  # type: ignore[no-any-return]
    return layer.weight.data if layer.has_weight else None


def norm(layer: Any, x: Tensor) -> Tensor:
    x, weight = x.float(), norm_weight(layer)
    normed: Tensor = x / (x.square().sum(1, keepdim=True) / x.shape[1] + layer.variance_epsilon).sqrt()
    return normed if weight is None else normed * weight


def _best(merits: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Which are the best of each row, and their lead over the others."""
    ranked = F.pad(merits.sort(descending=True).values, (0, 1), value=-torch.inf)
    return merits >= ranked[:, count - 1, None], ranked[:, count - 1] - ranked[:, count]


def _biased_product(layer: Any, x: Tensor, prefix: str, expert: int) -> Tensor:
    name, result = f"{prefix}bias", product(layer, x, prefix, expert)
    bias = getattr(layer, name, None)
    is_dropped = hasattr(layer, f"{prefix}qweight") and name not in layer._loaded_expert_biases
    return result if bias is None or is_dropped else result + bias.data[expert]


def _activated(config: Any, hidden: Tensor) -> Tensor:
    name, limit = config.activation.value, config.swiglu_limit
    alpha, beta = config.swiglu_alpha or 1.0, config.swiglu_beta or 0.0
    if name == "swigluoai":
        gate, up, limit, alpha, beta = hidden[:, 0::2], hidden[:, 1::2], 7.0, 1.702, 1.0
    elif name.endswith("_no_mul"):
        gate, up = hidden, torch.ones_like(hidden)
    else:
        gate, up = hidden.chunk(2, 1)
    match name.removesuffix("_no_mul"):
        case "gelu":
            return F.gelu(gate) * up
        case "gelu_tanh":
            return F.gelu(gate, approximate="tanh") * up
        case "relu2":
            return gate.relu().square() * up
        case "silu" | "swigluoai" | "swigluoai_uninterleave":
            if limit is not None:
                gate, up = gate.clamp(max=limit), up.clamp(-limit, limit)
            gated: Tensor = gate * torch.sigmoid(alpha * gate) * (up + beta)
            return gated
    raise ValueError(f"no reference for the activation {name}")


def _data(parts: dict[str, Tensor]) -> Tensor:
    return parts["weight_packed" if "weight_packed" in parts else "weight"]


def _decoded(layer: Any, parts: dict[str, Tensor], rows: slice) -> Tensor:
    """Some rows of the weight, which start at a multiple of 8."""
    if "qweight" in parts:
        return _gptq_or_awq(parts, rows)
    data, scale = _data(parts), parts.get("weight_scale_inv", parts.get("weight_scale"))
    if scale is None:
        return data[rows].float()
    if data.dtype == torch.int32:
        zeros = parts.get("weight_zero_point")
        zeros = None if zeros is None else _unpacked(zeros[_words(rows)], 0)[: rows.stop - rows.start]
        return _int4(_unpacked(data[rows], 1), zeros, scale[rows])
    if data.dtype == torch.uint8 and scale.dtype == torch.float8_e4m3fn:
        groups = break_fp4_bytes(data[rows], torch.float32).unflatten(1, (scale.shape[1], -1))
        values: Tensor = (groups * scale[rows].float()[..., None]).flatten(1)
        return values * _global_scales(layer, parts)[rows, None]
    if data.dtype == torch.uint8:
        return dequantize_mxfp4_e8m0(data[rows], scale[rows], torch.float32)  # type: ignore[no-any-return]
    scale = (scale.view(torch.float8_e8m0fnu) if scale.dtype == torch.uint8 else scale).float()
    scale = scale if scale.ndim == 2 else scale.reshape(-1, 1)
    block = getattr(layer, "weight_block_size", None) or (len(data) // len(scale), data.shape[1])
    of_rows = scale[torch.arange(rows.start, rows.stop, device=scale.device) // block[0]]
    return data[rows].float() * of_rows.repeat_interleave(block[1], 1)[:, : data.shape[1]]


def _global_scales(layer: Any, parts: dict[str, Tensor]) -> Tensor:
    """NVFP4's, for each row. ModelOpt stores factors, and compressed-tensors divisors."""
    is_factor = "weight_scale_2" in parts
    stored = parts["weight_scale_2" if is_factor else "weight_global_scale"].flatten()
    if not hasattr(layer, "moe_config"):  # All of a linear layer's projections get the largest.
        stored = stored.amax(0, keepdim=True)
    return (stored if is_factor else 1 / stored).repeat_interleave(len(_data(parts)) // len(stored))


def _gptq_or_awq(parts: dict[str, Tensor], rows: slice) -> Tensor:
    """Both hold [inputs, outputs]. GPTQ packs the inputs, and AWQ the outputs."""
    words, scales = parts["qweight"], parts["scales"]
    if words.shape[1] == scales.shape[1]:
        return _int4(_unpacked(words[:, rows], 0).T, None, scales[:, rows].T)
    codes, zeros = (
        _unpacked(each[:, _words(rows)], 1).unflatten(1, (-1, _PER_WORD))[..., _AWQ_PLACES].flatten(1).T
        for each in (words, parts["qzeros"])
    )
    return _int4(codes, zeros, scales[:, rows].T)


def _int4(codes: Tensor, zeros: Tensor | None, scales: Tensor) -> Tensor:
    groups = codes.reshape(*scales.shape, -1) - (_MIDDLE_CODE if zeros is None else zeros[..., None])
    return (groups * scales.float()[..., None]).flatten(1)


def _unpacked(words: Tensor, axis: int) -> Tensor:
    return unpack_quantized_values_into_int32(words, scalar_types.uint4, axis)  # type: ignore[no-any-return]


def _words(rows: slice) -> slice:
    return slice(rows.start // _PER_WORD, -(-rows.stop // _PER_WORD))
