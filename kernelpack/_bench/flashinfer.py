"""FlashInfer's 16-bit experts for Hopper, which vLLM uses by default."""

from typing import Any

from torch import Tensor

from kernelpack._bench.case import Contender, peer_module

_KERNELS = "flashinfer.fused_moe.cute_dsl"


def experts(w1: Tensor, w2: Tensor, sums_atomically: bool) -> Contender:
    """vLLM has it sum in a fixed order. FlashInfer's own default is atomic, so its bits vary between runs."""
    interleaved = peer_module(
        f"{_KERNELS}.sm90_contiguous_gather_grouped_gemm_act_fusion"
    ).interleave_up_gate_sm90(w1)
    run, autotune = (
        peer_module(f"{_KERNELS}.sm90_fused_moe").cute_dsl_fused_moe_bf16,
        peer_module("flashinfer.autotuner").autotune,
    )
    tuned_counts: set[int] = set()

    def call(x: Tensor, topk_weights: Tensor, ids: Tensor) -> Any:
        # vLLM tunes it at start-up too. Without that, it has one kernel for all sizes.
        with autotune(len(x) not in tuned_counts, tuning_buckets=(len(x),)):
            result = run(
                x,
                ids,
                topk_weights,
                interleaved,
                w2,
                len(w2),
                ids.shape[1],
                use_fused_finalize=sums_atomically,
            )
        tuned_counts.add(len(x))
        return result

    return call
