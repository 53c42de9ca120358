"""vLLM's experts for 16-bit and FP8 weights: its Triton kernel, and its way of running DeepGEMM."""

import importlib.util
import json
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelpack import QuantizedWeight
from kernelpack._bench.case import Contender, peer_module
from kernelpack._numerics.formats import SCALE_BLOCK

FUSED_MOE = "vllm.model_executor.layers.fused_moe"
FP8_UTILITIES = "vllm.model_executor.layers.quantization.utils.fp8_utils"


def triton_moe(w1: Any, w2: Any, x: Tensor, topk_weights: Tensor, ids: Tensor) -> Any:
    fused_experts = peer_module(f"{FUSED_MOE}.fused_moe").fused_experts
    if not isinstance(w1, QuantizedWeight):
        return fused_experts(x, w1, w2, topk_weights, ids)
    scales = _block_scales(w1.scale, w2.scale)
    return fused_experts(x, w1.data, w2.data, topk_weights, ids, quant_config=scales)


def triton_with_h200_table(w1: Any, w2: Any, tokens: int) -> dict[str, Contender]:
    """vLLM looks tables up by the GPU's exact name, so an H100 misses those tuned for the same chip."""
    vllm = importlib.util.find_spec("vllm")
    assert vllm and vllm.origin
    experts, _, intermediate = w2.shape
    name = f"E={experts},N={intermediate},device_name=NVIDIA_H200"
    name += ",dtype=fp8_w8a8,block_shape=[128,128]" if isinstance(w1, QuantizedWeight) else ""
    path = Path(vllm.origin).parent / f"model_executor/layers/fused_moe/configs/{name}.json"
    if not path.is_file():
        return {}
    table = json.loads(path.read_bytes())
    nearest = min(filter(str.isdigit, table), key=lambda batch: abs(int(batch) - tokens))

    def call(*inputs: Tensor) -> Any:
        with peer_module(FUSED_MOE).override_config(table[nearest]):
            return triton_moe(w1, w2, *inputs)

    return {"vllm-h200-table": call}


def deep_gemm_experts(w1: QuantizedWeight, w2: QuantizedWeight, top_k: int) -> Contender:
    experts, hidden, intermediate = w2.shape
    fp8, configs, activation = peer_module(FP8_UTILITIES), peer_module(f"{FUSED_MOE}.config"), silu()
    # Copies, since vLLM may round them in place, and the other contenders read them too.
    parts = (each.clone() for each in (w1.data, w2.data, w1.scale, w2.scale))
    data1, data2, *scales = fp8.prepare_fp8_moe_layer_for_deepgemm(*parts, (SCALE_BLOCK, SCALE_BLOCK))
    layer = configs.FusedMoEConfig(
        hidden_dim=hidden,
        intermediate_size=intermediate,
        num_experts=experts,
        num_local_experts=experts,
        num_logical_experts=experts,
        experts_per_token=top_k,
        activation=activation,
        routing_method=configs.RoutingMethodType.Renormalize,
        moe_parallel_config=configs.FusedMoEParallelConfig.make_no_parallel(),
        in_dtype=torch.bfloat16,
        device="cuda",
    )
    kernels = peer_module(f"{FUSED_MOE}.experts.deep_gemm_moe").DeepGemmExperts(layer, _block_scales(*scales))

    def call(x: Tensor, topk_weights: Tensor, ids: Tensor) -> Tensor:
        sizes = (len(x), 2 * intermediate, hidden, top_k, experts, experts)
        *workspaces, out = map(x.new_empty, kernels.workspace_shapes(*sizes, None, activation))
        codes, x_scale = fp8.per_token_group_quant_fp8(x, SCALE_BLOCK)
        kernels.apply(
            output=out,
            hidden_states=codes,
            a1q_scale=x_scale,
            a2_scale=None,
            w1=data1,
            w2=data2,
            topk_weights=topk_weights,
            topk_ids=ids,
            activation=activation,
            global_num_experts=experts,
            expert_map=None,
            workspace13=workspaces[0],
            workspace2=workspaces[1],
            expert_tokens_meta=None,
            apply_router_weight_on_input=False,
        )
        return out

    return call


def silu() -> Any:
    return peer_module(f"{FUSED_MOE}.activation").MoEActivation.SILU


def _block_scales(first: Tensor, second: Tensor) -> Any:
    describe = peer_module(f"{FUSED_MOE}.config").fp8_w8a8_moe_quant_config
    return describe(first, second, block_shape=[SCALE_BLOCK] * 2)
