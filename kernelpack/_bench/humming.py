"""Humming's products for 4-bit and FP8 weights, and the two ways in which vLLM makes experts of them."""

import functools
from typing import Any

import torch
from torch import Tensor

from kernelpack import QuantizedWeight
from kernelpack._bench.case import Contender, peer_module
from kernelpack._bench.vllm_experts import FUSED_MOE, silu
from kernelpack._numerics.codes import E2M1, E4M3, INT4, Code
from kernelpack._numerics.formats import FORMATS, SCALE_BLOCK

_WEIGHT_SCHEMAS: dict[Code, dict[str, object]] = {
    INT4: {"b_dtype": "uint4"},
    E2M1: {"b_dtype": "float4e2m1", "bs_dtype": "float8e8m0"},
    E4M3: {"b_dtype": "float8e4m3"},
}
_LOCK_COUNT = 2048


class Product:
    """A repacked matrix, or one for each expert, with the kernel that Humming picks for each row count."""

    def __init__(self, weight: QuantizedWeight, kind: str, rounds_to_fp8: bool) -> None:
        schemas, format = peer_module("humming.schema"), FORMATS[weight.format]
        *experts, n, k = weight.shape
        scale = weight.scale.view(torch.float8_e8m0fnu) if weight.scale.dtype == torch.uint8 else weight.scale
        group_rows, group_columns = format.group
        groups = {"weight_scale_group_size": group_columns or 0}
        if group_columns is None:
            scale = scale.unsqueeze(-1).bfloat16()
        if group_rows != 1:
            groups["weight_scale_group_size_n"] = group_rows or 0
        activations = None
        if rounds_to_fp8:
            # 0 is one scale for each token, which is its fastest form with 4-bit weights.
            activations = schemas.HummingInputSchema(
                a_dtype="float8e4m3",
                input_scale_group_size=SCALE_BLOCK if format.is_fp8 else 0,
                input_scale_dtype="float32",
            )
        self._layer, tensors = peer_module("humming.transform").prepare_and_transform_humming_tensors(
            {"weight": weight.data.view(torch.int32), "weight_scale": scale},
            shape_n=n,
            shape_k=k,
            weight_schema=schemas.HummingWeightSchema(**groups, **_WEIGHT_SCHEMAS[format.code]),
            input_schema=activations,
            num_experts=experts[0] if experts else 0,
            pad_n_to_multiple=256,
            pad_k_to_multiple=128,
            torch_dtype=torch.bfloat16,
            device=scale.device,
        )
        self._kind = kind
        self._parts = {name: tensors.get(name) for name in ("weight", "weight_scale", "weight_scale_2")}
        self._locks = scale.new_zeros(_LOCK_COUNT, dtype=torch.int32)

    def choice(self, rows: int) -> Any:
        return peer_module("humming.tune").get_heuristics_config(self._layer, rows, gemm_type=self._kind)

    def multiply(self, x: Tensor, rows: int, before: dict[str, Any], **routing: Any) -> Any:
        """`before` is for the kernel that activates, scatters and quantizes x, if any of that is needed."""
        forward = peer_module("humming.forward")
        x, group_scales, token_scales = forward.may_process_input(self._layer, x, **before)
        return forward.humming_forward(
            self._layer,
            x,
            input_scale=token_scales if group_scales is None else group_scales,
            locks=self._locks,
            compute_config={"gemm_type": self._kind},
            tuning_config=self.choice(rows),
            **self._parts,
            **routing,
        )


def linear(weight: QuantizedWeight) -> Contender:
    """With 16-bit activations."""
    product = Product(weight, "dense", rounds_to_fp8=False)
    return lambda x: product.multiply(x, len(x), {})


def indexed_experts(w1: QuantizedWeight, w2: QuantizedWeight, rounds_to_fp8: bool) -> Contender:
    """The products read their rows through a list that is sorted by expert."""
    first, second = (Product(each, "indexed", rounds_to_fp8) for each in (w1, w2))
    activation = _gated_silu()
    align = peer_module(f"{FUSED_MOE}.moe_align_block_size").moe_align_block_size
    weighted_sum = peer_module(f"{FUSED_MOE}.moe_fused_mul_sum").moe_fused_mul_sum

    def call(x: Tensor, topk_weights: Tensor, ids: Tensor) -> Any:
        rows, routings = ids.numel(), {}
        heights = [product.choice(rows)["block_shape"][0] for product in (first, second)]
        for height in set(heights):
            slots, owners, count = align(ids, height, w1.shape[0], ignore_invalid_experts=True)
            routings[height] = dict(
                sorted_ids=slots, expert_ids=owners, num_tokens_padded=count, valid_shape_m=rows
            )
        hidden = first.multiply(x, rows, {}, top_k=ids.shape[1], **routings[heights[0]])
        results = second.multiply(hidden, rows, activation, top_k=1, **routings[heights[1]])
        return weighted_sum(results.view(*ids.shape, -1), topk_weights, topk_ids=ids)

    return call


def grouped_experts(w1: QuantizedWeight, w2: QuantizedWeight, rounds_to_fp8: bool) -> Contender:
    """The rows are first copied into the order of their experts."""
    first, second = (Product(each, "grouped_contiguous", rounds_to_fp8) for each in (w1, w2))
    permuting, activation = peer_module(f"{FUSED_MOE}.moe_permute_unpermute"), _gated_silu()

    @functools.cache
    def scratch(rows: int) -> Any:
        buffers = permuting.MoEPermuteScratch(w1.shape[0], w1.shape[0], w1.data.device)
        buffers.reserve(rows)
        return buffers

    def call(x: Tensor, topk_weights: Tensor, ids: Tensor) -> Tensor:
        rows, out = ids.numel(), torch.empty_like(x)
        starts, places = permuting.moe_prepare_scatter(ids, None, scratch(rows))
        used, groups = {"num_valid_tokens": starts[-1:]}, {"expert_layout": starts, "valid_shape_m": rows}
        hidden = first.multiply(x, rows, used | {"layout": "scatter", "scatter_idx": places}, **groups)
        results = second.multiply(hidden, rows, used | activation, **groups)
        permuting.moe_unpermute(out, results.view(*ids.shape, -1), topk_weights, places.flatten(), starts)
        return out

    return call


def _gated_silu() -> dict[str, Any]:
    activations = peer_module("vllm.model_executor.layers.quantization.utils.humming.activation")
    return dict(activations.get_humming_activation(silu()))
