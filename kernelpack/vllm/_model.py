"""Goes through a loaded model, takes the layers that kernelpack serves better, and compiles for them."""

import hashlib
import logging
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

import torch
from vllm import envs
from vllm.config import get_current_vllm_config
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.layernorm import GemmaRMSNorm, RMSNorm
from vllm.model_executor.layers.linear import LinearBase
from vllm.model_executor.models.utils import PPMissingLayer
from vllm.platforms import current_platform

from kernelpack import __version__
from kernelpack._core.errors import CompileError
from kernelpack._core.gpu import find_gpu
from kernelpack._demands import Demand, compile_demands, recorded_demand
from kernelpack._torch_ops import recording
from kernelpack.vllm import _speed
from kernelpack.vllm._experts import offer_experts
from kernelpack.vllm._guards import install_guards
from kernelpack.vllm._linear import offer_linear
from kernelpack.vllm._norms import offer_norm
from kernelpack.vllm._offers import Declined, Offer, decline_if
from kernelpack.vllm._switch import Switch

_LOGGER = logging.getLogger("vllm.kernelpack")  # Below vLLM's, so that it has the same handlers.


def take_layers(model: Any, model_config: Any, device: torch.device, switch: Switch) -> None:
    start, vllm_config = time.perf_counter(), get_current_vllm_config()
    taken: dict[str, tuple[str, Offer]] = {}
    left: Counter[tuple[str, str]] = Counter()
    demands: dict[Hashable, list[Demand]] = {}  # By the kind of layer.
    for name, layer, part, make_offer in _layers(model, model_config, vllm_config):
        try:
            decline_if(part not in switch.parts, "not in KERNELPACK_VLLM")
            _require_plain_engine(layer, device, vllm_config)
            offer = make_offer()
            if not switch.force:
                _speed.require_faster_setting(part, offer, find_gpu(), vllm_config)
            if offer.kind not in demands:
                demands[offer.kind] = _rehearse(offer, switch.force)
        except (Declined, TypeError, ValueError) as reason:  # The last two are kernelpack's own refusals.
            left[part, str(reason)] += 1
        except Exception as error:  # The layer is unlike those that we know, and nothing in it has changed.
            left[part, f"{type(error).__name__}: {error}"] += 1
        else:
            taken[name] = part, offer

    kernels, failures = _compile(demands, _most_tokens(model, vllm_config))
    for name, (part, offer) in list(taken.items()):
        if offer.kind in failures:
            left[part, failures[offer.kind]] += 1
            del taken[name]
        else:
            offer.accept()
    summary = f"took {_listed(Counter((part, offer.label) for part, offer in taken.values()))}"
    summary += f"; left {_listed(left)}"
    if taken:
        install_guards()
        _separate_compile_cache(model, vllm_config, [(name, each.label) for name, (_, each) in taken.items()])
        summary += f"; {kernels} kernels ready in {time.perf_counter() - start:.1f} s"
    _LOGGER.log(logging.WARNING if failures else logging.INFO, "kernelpack %s", summary)


def _layers(
    model: Any, model_config: Any, vllm_config: Any
) -> Iterator[tuple[str, Any, str, Callable[[], Offer]]]:
    """The name, the module with the weights, the part of the plugin, and how to get its offer."""
    for name, layer in model.named_modules():
        if isinstance(layer, MoERunner):
            yield name, layer.routed_experts, "moe", partial(offer_experts, layer, vllm_config)
        elif isinstance(layer, LinearBase) and not isinstance(layer, PPMissingLayer):
            yield name, layer, "linear", partial(offer_linear, layer, model, vllm_config)
        elif isinstance(layer, RMSNorm | GemmaRMSNorm):
            yield name, layer, "norm", partial(offer_norm, layer, model_config)


def _require_plain_engine(layer: Any, device: torch.device, vllm_config: Any) -> None:
    decline_if(not current_platform.is_cuda(), "the device is not an NVIDIA GPU")
    decline_if(vllm_config.lora_config is not None, "LoRA is on")
    decline_if(envs.VLLM_BATCH_INVARIANT, "VLLM_BATCH_INVARIANT is on")
    decline_if(not isinstance(vllm_config.additional_config, dict), "additional_config is not a dict")
    for weight in layer.parameters(recurse=False):
        is_offloaded = weight.device.type != device.type or getattr(weight, "_vllm_is_uva_offloaded", False)
        decline_if(is_offloaded, "their weights are not in GPU memory")


def _rehearse(offer: Offer, force: bool) -> list[Demand]:
    """The layer's calls. Raises if kernelpack refuses them, or has no fast kernels for them."""
    with torch.no_grad(), recording() as calls:
        offer.rehearse(2)
        for op, problem, *_ in [] if force else (recorded_demand(call, 2) for call in calls):
            _speed.require_faster_kernels(op, problem, find_gpu())
        offer.rehearse(1)  # A single row has no stride, so it may be aligned where several are not.
    return [recorded_demand(call, 2) for call in calls]


def _compile(demands: dict[Hashable, list[Demand]], max_tokens: int) -> tuple[int, dict[Hashable, str]]:
    """How many kernels are ready, and for each kind of layer that lacks one, why."""
    keys: set[str] = set()
    failures: dict[Hashable, str] = {}
    if demands:
        with suppress(CompileError):  # All at once keeps every core busy.
            return len(compile_demands(chain(*demands.values()), max_tokens, find_gpu())[1]), failures
    for kind, calls in demands.items():
        try:
            keys |= compile_demands(calls, max_tokens, find_gpu())[1]
        except CompileError as error:
            failures[kind] = str(error).partition("\n")[0]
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
    digest = hashlib.sha256(repr((__version__, taken)).encode()).hexdigest()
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
