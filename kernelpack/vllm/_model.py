"""Goes through a loaded model, takes the layers that kernelpack serves better, and compiles for them."""

import hashlib
import logging
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

import torch
from vllm import envs
from vllm.config import get_current_vllm_config

from kernelpack import __version__
from kernelpack._core.errors import CompileError
from kernelpack._core.gpu import find_gpu
from kernelpack._core.switches import is_batch_invariant
from kernelpack._demands import Demand, compile_demands
from kernelpack.vllm._choices import Choices, find_layers
from kernelpack.vllm._guards import guard_loading, install_guards
from kernelpack.vllm._offers import Offer, decline_if
from kernelpack.vllm._switch import Switch

_LOGGER = logging.getLogger("vllm.kernelpack")


def take_layers(model: Any, model_config: Any, device: torch.device, switch: Switch) -> None:
    start, vllm_config = time.perf_counter(), get_current_vllm_config()
    choices = Choices(switch, vllm_config)
    fp12 = vars(model).pop("kernelpack_fp12", None) or Choices(switch, vllm_config)
    for name, layer, part, make_offer in find_layers(model, model_config, vllm_config):
        # Outside its batch-invariant mode, vLLM runs a 16-bit head on cuBLAS, and keeps it.
        if name not in fp12.taken and (part != "head" or envs.VLLM_BATCH_INVARIANT):
            choices.consider(name, part, partial(_offer_if_resident, layer, device, make_offer))

    kernels, failures = _compile(choices.demands | fp12.demands, _most_tokens(model, vllm_config))
    for kind, error in failures.items():
        if kind in fp12.demands:  # The 16-bit weights are gone, so vLLM cannot serve these layers either.
            raise error
        choices.withdraw(kind, str(error).partition("\n")[0])
    for _, offer in choices.taken.values():
        offer.accept()
    if fp12.taken:
        guard_loading(model)

    taken = fp12.taken | choices.taken
    summary = f"took {_listed(Counter((part, offer.label) for part, offer in taken.values()))}"
    summary += f"; left {_listed(choices.left)}"
    if fp12.taken or fp12.left:
        summary += f"; kept in 16 bits {_listed(fp12.left)}"
    if taken:
        install_guards()
        _separate_compile_cache(model, vllm_config, [(name, each.label) for name, (_, each) in taken.items()])
        mode = "batch-invariant " if is_batch_invariant() else ""
        summary += f"; {kernels} {mode}kernels ready in {time.perf_counter() - start:.1f} s"
    _LOGGER.log(logging.WARNING if failures else logging.INFO, "kernelpack %s", summary)


def _offer_if_resident(layer: Any, device: torch.device, make_offer: Callable[[], Offer]) -> Offer:
    for weight in layer.parameters(recurse=False):
        is_offloaded = weight.device.type != device.type or getattr(weight, "_vllm_is_uva_offloaded", False)
        decline_if(is_offloaded, "their weights are not in GPU memory")
    return make_offer()


def _compile(
    demands: dict[Hashable, list[Demand]], max_tokens: int
) -> tuple[int, dict[Hashable, CompileError]]:
    """How many kernels are ready, and for each kind of layer that lacks one, why."""
    keys: set[str] = set()
    failures: dict[Hashable, CompileError] = {}
    if demands:
        with suppress(CompileError):  # All at once keeps every core busy.
            return len(compile_demands(chain(*demands.values()), max_tokens, find_gpu())[1]), failures
    for kind, calls in demands.items():
        try:
            keys |= compile_demands(calls, max_tokens, find_gpu())[1]
        except CompileError as error:
            failures[kind] = error
    return len(keys), failures


def _most_tokens(model: Any, vllm_config: Any) -> int:
    """The most rows that a layer may be called with."""
    # The batch does not bound an image encoder's rows, nor the cached context that latent attention projects.
    has_latent_attention = any(hasattr(module, "kv_b_proj") for module in model.modules())
    if has_latent_attention or vllm_config.model_config.is_multimodal_model:
        return sys.maxsize
    parallel = vllm_config.parallel_config  # Experts see the tokens of all ranks.
    ranks = parallel.data_parallel_size * parallel.prefill_context_parallel_size
    return int(vllm_config.scheduler_config.max_num_batched_tokens * ranks)


def _separate_compile_cache(model: Any, vllm_config: Any, taken: list[tuple[str, str]]) -> None:
    """vLLM finds compiled graphs by its config, and one made for other kernels would misread the weights."""
    digest = hashlib.sha256(repr((__version__, is_batch_invariant(), taken)).encode()).hexdigest()
    # A submodule may compile under its own copy of the config, as a multimodal model's language part does.
    configs = [vllm_config, *filter(None, (vars(module).get("vllm_config") for module in model.modules()))]
    for additional in _distinct(config.additional_config for config in configs):
        additional["kernelpack"] = [*additional.get("kernelpack", ()), digest]  # A draft model adds its own.
    for compilation in _distinct(config.compilation_config for config in configs):
        if compilation.cache_dir:  # vLLM takes any graph that it finds in a folder that the user has named.
            compilation.cache_dir = os.path.join(compilation.cache_dir, f"kernelpack-{digest[:16]}")


def _distinct(objects: Iterable[Any]) -> Iterable[Any]:
    return {id(each): each for each in objects}.values()


def _listed(counts: Counter[tuple[str, str]]) -> str:
    return (
        ", ".join(f"{count} {part} ({detail})" for (part, detail), count in sorted(counts.items()))
        or "nothing"
    )
