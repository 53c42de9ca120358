"""Goes through a loaded model, takes the layers that kernelpack serves better, and compiles for them."""

import hashlib
import logging
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any

import torch
from vllm import envs
from vllm.config import get_current_vllm_config
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.layernorm import GemmaRMSNorm, RMSNorm
from vllm.model_executor.layers.linear import LinearBase
from vllm.model_executor.models.utils import PPMissingLayer
from vllm.platforms import current_platform

from kernelpack import __version__, _torch_ops
from kernelpack._core.gpu import find_gpu
from kernelpack._runtime.describe import describe
from kernelpack._warmup import warmup
from kernelpack.vllm import _speed
from kernelpack.vllm._experts import offer_experts
from kernelpack.vllm._guards import guard_loading, install_guards
from kernelpack.vllm._linear import offer_linear
from kernelpack.vllm._norms import offer_norm
from kernelpack.vllm._offers import Declined, Offer, decline_if
from kernelpack.vllm._switch import Switch

_LOGGER = logging.getLogger("vllm.kernelpack")  # Below vLLM's, whose handlers it so shares.


def take_layers(model: Any, model_config: Any, device: torch.device, switch: Switch) -> None:
    start, vllm_config = time.perf_counter(), get_current_vllm_config()
    choices, fp12 = Choices(switch, vllm_config), vars(model).pop("kernelpack_fp12", None)
    converted = fp12.taken if fp12 else {}
    for name, layer, part, make_offer in find_layers(model, model_config, vllm_config):
        if name not in converted:
            choices.consider(name, part, partial(_offer_if_resident, layer, device, make_offer))
    for _, offer in converted.values():
        choices.rehearsals.add(offer)

    taken = converted | choices.taken
    summary = f"took {_listed(Counter((part, offer.format) for part, offer in taken.values()))}"
    summary += f"; left {_listed(choices.left)}"
    if fp12:
        summary += f"; kept in 16 bits {_listed(fp12.left)}"
    if taken:
        example = torch.empty(2, dtype=torch.int64, device="meta")
        warmed = warmup(
            choices.rehearsals, _most_tokens(model, vllm_config), example_inputs=[example], progress=False
        )
        for _, offer in choices.taken.values():
            offer.accept()
        install_guards()
        if converted:
            guard_loading(model)
        _separate_compile_cache(
            model, vllm_config, [(name, offer.format) for name, (_, offer) in taken.items()]
        )
        summary += f"; {warmed.kernels} kernels ready in {time.perf_counter() - start:.1f} s"
    _LOGGER.info("kernelpack %s", summary)


class Choices:
    """The layers that kernelpack takes, by name, and how many it leaves for each reason."""

    def __init__(self, switch: Switch, vllm_config: Any) -> None:
        self._switch, self._vllm_config = switch, vllm_config
        self.taken: dict[str, tuple[str, Offer]] = {}
        self.left: Counter[tuple[str, str]] = Counter()
        self.rehearsals = _Rehearsals(switch.force)

    def consider(self, name: str, part: str, make_offer: Callable[[], Offer]) -> bool:
        try:
            decline_if(
                ("linear" if part == "head" else part) not in self._switch.parts, "not in KERNELPACK_VLLM"
            )
            _require_plain_engine(self._vllm_config)
            offer = make_offer()
            if not self._switch.force:
                _speed.require_faster_setting(part, offer.format, find_gpu(), self._vllm_config)
            self.rehearsals.add(offer)
        except (Declined, TypeError, ValueError) as reason:  # The last two are kernelpack's own refusals.
            self.left[part, str(reason)] += 1
        except Exception as error:  # The layer is unlike those that we know, and nothing in it has changed.
            self.left[part, f"{type(error).__name__}: {error}"] += 1
        else:
            self.taken[name] = part, offer
        return name in self.taken


def find_layers(
    model: Any, model_config: Any, vllm_config: Any
) -> Iterator[tuple[str, Any, str, Callable[..., Offer]]]:
    """The name, the module with the weights, the part of the plugin, and how to get its offer."""
    for name, layer in model.named_modules():
        if isinstance(layer, MoERunner):
            yield name, layer.routed_experts, "moe", partial(offer_experts, layer, vllm_config)
        elif isinstance(layer, LinearBase) and not isinstance(layer, PPMissingLayer):
            yield name, layer, "linear", partial(offer_linear, layer, model, vllm_config)
        elif isinstance(layer, RMSNorm | GemmaRMSNorm):
            yield name, layer, "norm", partial(offer_norm, layer, model_config)


def _require_plain_engine(vllm_config: Any) -> None:
    decline_if(not current_platform.is_cuda(), "the device is not an NVIDIA GPU")
    decline_if(vllm_config.lora_config is not None, "LoRA is on")
    decline_if(envs.VLLM_BATCH_INVARIANT, "VLLM_BATCH_INVARIANT is on")
    decline_if(not isinstance(vllm_config.additional_config, dict), "additional_config is not a dict")


def _offer_if_resident(layer: Any, device: torch.device, make_offer: Callable[[], Offer]) -> Offer:
    for weight in layer.parameters(recurse=False):
        is_offloaded = weight.device.type != device.type or getattr(weight, "_vllm_is_uva_offloaded", False)
        decline_if(is_offloaded, "their weights are not in GPU memory")
    return make_offer()


class _Rehearsals(torch.nn.Module):
    """The calls of one layer of each kind, as a module for `warmup`."""

    def __init__(self, force: bool) -> None:
        super().__init__()
        self._force = force
        self._offers: dict[Hashable, Offer] = {}

    def add(self, offer: Offer) -> None:
        """Raises if kernelpack refuses the layer's calls, or has no fast kernels for them."""
        if offer.kind in self._offers:
            return
        with torch.no_grad(), _torch_ops.recording() as calls:
            offer.rehearse(2)
        for op, tensors, options, _ in [] if self._force else calls:
            operands = dict(zip((operand.name for operand in op.operands), tensors, strict=True))
            problem, _ = describe(op, operands, dict(zip(op.Options.model_fields, options, strict=True)))
            _speed.require_faster_kernels(op, problem, find_gpu())
        self._offers[offer.kind] = offer

    def forward(self, ids: torch.Tensor) -> None:
        for offer in self._offers.values():
            offer.rehearse(len(ids))
            offer.rehearse(1)  # A single row has no stride, so it may be aligned where several are not.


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
