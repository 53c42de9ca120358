"""Compiles the kernels of the layers that kernelpack would take, so that no request waits for one."""

import sys
from collections.abc import Hashable
from contextlib import suppress
from itertools import chain
from typing import Any

from kernelpack._core.errors import CompileError
from kernelpack._core.gpu import find_gpu
from kernelpack._demands import Demand, compile_demands


def compile_kinds(
    demands: dict[Hashable, list[Demand]], max_tokens: int
) -> tuple[set[str], dict[Hashable, str]]:
    """The keys of the kernels that are ready, and for each kind of layer that lacks one, why."""
    keys: set[str] = set()
    failures: dict[Hashable, str] = {}
    if demands:
        with suppress(CompileError):  # All at once keeps every core busy.
            return compile_demands(chain(*demands.values()), max_tokens, find_gpu())[1], failures
    for kind, calls in demands.items():
        try:
            keys |= compile_demands(calls, max_tokens, find_gpu())[1]
        except CompileError as error:
            failures[kind] = str(error).partition("\n")[0]
    return keys, failures


def most_tokens(model: Any, vllm_config: Any) -> int:
    """The most rows that a layer may be called with."""
    # The batch does not bound an image encoder's rows, nor the cached context that latent attention projects.
    has_latent_attention = any(hasattr(module, "kv_b_proj") for module in model.modules())
    if has_latent_attention or vllm_config.model_config.is_multimodal_model:
        return sys.maxsize
    parallel = vllm_config.parallel_config  # Experts see the tokens of all ranks.
    ranks = parallel.data_parallel_size * parallel.prefill_context_parallel_size
    return int(vllm_config.scheduler_config.max_num_batched_tokens * ranks)
