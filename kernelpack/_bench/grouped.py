"""Experts made of a peer's grouped GEMM, with the sort before it and the sum after it in PyTorch."""

from functools import cache, partial
from typing import Any

import torch
from torch import Tensor

from kernelpack._bench.case import Contender, peer_module
from kernelpack._bench.dense import gated_silu, quack_gated_silu
from kernelpack._bench.results import Selection


def _sorted_slots(ids: Tensor, experts: int) -> tuple[Tensor, Tensor]:
    """The slots in order of expert, and where each expert's slots start, with the total last."""
    sorted_ids, slots = ids.view(-1).sort()
    starts = torch.searchsorted(sorted_ids, torch.arange(experts + 1, device=ids.device, dtype=ids.dtype))
    return slots, starts.int()


def _weighted_sum(sorted_results: Tensor, slots: Tensor, topk_weights: Tensor) -> Tensor:
    places = torch.empty_like(slots)
    places[slots] = torch.arange(slots.numel(), device=slots.device)
    weighted = sorted_results[places.view(topk_weights.shape)] * topk_weights.unsqueeze(-1)
    return weighted.sum(1).to(sorted_results.dtype)


@cache
def _fused(function: Contender) -> Contender:
    """The steps between a peer's products, which would be slow as separate PyTorch calls.

    They are compiled for each shape: a kernel that was tuned at one token is ten times too slow in prefill.
    """
    return torch.compile(function, dynamic=False)


def torch_experts(w1: Tensor, w2: Tensor, x: Tensor, topk_weights: Tensor, ids: Tensor) -> Any:
    slots, starts = _sorted_slots(ids, len(w1))
    grouped_product = partial(torch._grouped_mm, offs=starts[1:])
    activated = _fused(gated_silu)(grouped_product(x[slots // ids.shape[1]], w1.mT))
    return _fused(_weighted_sum)(grouped_product(activated, w2.mT), slots, topk_weights)


def quack_experts(
    w1: Tensor, w2: Tensor, selection: Selection, x: Tensor, topk_weights: Tensor, ids: Tensor
) -> Any:
    gemm = peer_module("quack.gemm_interface").gemm
    slots, starts = _sorted_slots(ids, len(w1))
    sources = slots.int() // ids.shape[1]
    activated = quack_gated_silu(selection, x, w1, cu_seqlens_m=starts, A_idx=sources)
    results = gemm(activated, w2.mT, cu_seqlens_m=starts, tuned=selection.tune_peers)
    return _fused(_weighted_sum)(results, slots, topk_weights)
