"""vLLM's own kernels for 4-bit weights: Marlin, and for a dense product also Machete."""

from types import SimpleNamespace
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from kernelpack import QuantizedWeight
from kernelpack._bench.case import Contender, peer_module
from kernelpack._numerics.codes import E2M1, INT4
from kernelpack._numerics.formats import FORMATS, MXFP4

_OPS = "vllm._custom_ops"
_UTILITIES = "vllm.model_executor.layers.quantization.utils.marlin_utils"
_HIDDEN_MULTIPLE, _INTERMEDIATE_MULTIPLE = 256, 128  # To which vLLM pads MXFP4 experts.


def linear(weight: QuantizedWeight) -> Contender:
    apply, code = peer_module(_UTILITIES).apply_gptq_marlin_linear, _code_type(weight)
    (data, scale), locks, (n, k) = _repacked_int4(weight), _locks(weight), weight.shape
    return lambda x: apply(x, data, scale, None, locks, code, n, k)


def machete_linear(weight: QuantizedWeight) -> Contender:
    ops, code, scale = peer_module(_OPS), _code_type(weight), weight.scale.T.contiguous()
    data = ops.machete_prepack_B(weight.data.view(torch.int32).T, scale.dtype, code, scale.dtype)
    return lambda x: ops.machete_mm(x, data, code, b_group_scales=scale, b_group_size=_group(weight))


def experts(w1: QuantizedWeight, w2: QuantizedWeight) -> Contender:
    _, hidden, _ = w2.shape
    if FORMATS[w1.format] is MXFP4:
        w1, w2 = padded_experts(w1, w2)
        prepare = peer_module(f"{_UTILITIES}_fp4").prepare_moe_mxfp4_layer_for_marlin
        layer = SimpleNamespace(params_dtype=torch.bfloat16)
        data1, data2, scale1, scale2, *_ = prepare(layer, w1.data, w2.data, w1.scale, w2.scale, None, None)
    else:
        (data1, scale1), (data2, scale2) = _repacked_int4(w1), _repacked_int4(w2)
    run = peer_module("vllm.model_executor.layers.fused_moe.experts.marlin_moe").fused_marlin_moe
    weights = (data1, data2, None, None, scale1, scale2)  # With no biases.
    code, locks, padding = _code_type(w1).id, _locks(w1), w2.shape[1] - hidden

    def call(x: Tensor, topk_weights: Tensor, ids: Tensor) -> Tensor:
        x = F.pad(x, (0, padding)) if padding else x
        out = torch.empty_like(x)
        run(x, *weights, topk_weights, ids, code, workspace=locks, output=out, moe_sum=_sum_slots)
        return out[:, :hidden]

    return call


def padded_experts(w1: QuantizedWeight, w2: QuantizedWeight) -> tuple[QuantizedWeight, QuantizedWeight]:
    """The same function in the sizes that Marlin has kernels for."""
    _, hidden, intermediate = w2.shape
    more_hidden, more_intermediate = -hidden % _HIDDEN_MULTIPLE, -intermediate % _INTERMEDIATE_MULTIPLE

    def padded(weight: QuantizedWeight, stacked: int, outputs: int, inputs: int) -> QuantizedWeight:
        data, scale = (
            F.pad(part.unflatten(1, (stacked, -1)), (0, inputs // step, 0, outputs)).flatten(1, 2)
            for part, step in ((weight.data, 2), (weight.scale, _group(weight)))
        )
        return QuantizedWeight(data, scale, weight.format)

    return padded(w1, 2, more_intermediate, more_hidden), padded(w2, 1, more_hidden, more_intermediate)


def _repacked_int4(weight: QuantizedWeight) -> tuple[Tensor, Tensor]:
    """Marlin repacks from GPTQ's layout, in which the inputs come first."""
    *experts, n, k = weight.shape
    data, scale = weight.data.view(torch.int32).mT.contiguous(), weight.scale.mT.contiguous()
    ops, utilities = peer_module(_OPS), peer_module(_UTILITIES)
    repack = ops.gptq_marlin_moe_repack if experts else ops.gptq_marlin_repack
    permute = utilities.marlin_moe_permute_scales if experts else utilities.marlin_permute_scales
    return repack(data, k, n, 4), permute(scale, k, n, _group(weight))


def _sum_slots(results: Tensor, out: Tensor, *_: object) -> None:
    """With the kernel that vLLM serves with, in place of this function's slower default."""
    peer_module(_OPS).moe_sum(results, out)


def _code_type(weight: QuantizedWeight) -> Any:
    types = peer_module("vllm.scalar_type").scalar_types
    return {INT4: types.uint4b8, E2M1: types.float4_e2m1f}[FORMATS[weight.format].code]


def _group(weight: QuantizedWeight) -> int:
    return FORMATS[weight.format].group[1] or weight.shape[-1]


def _locks(weight: QuantizedWeight) -> Any:
    utilities = peer_module(_UTILITIES)
    return utilities.marlin_make_workspace_new(weight.data.device, utilities.MARLIN_MAX_BLOCKS_PER_SM)
