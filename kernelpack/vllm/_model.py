"""Goes through a loaded model, takes the layers that kernelpack serves better, and says which."""

import hashlib
import logging
import os
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import torch
from vllm.config import get_current_vllm_config

from kernelpack import __version__
from kernelpack._core.switches import is_batch_invariant
from kernelpack.vllm._choices import Choices, find_layers
from kernelpack.vllm._guards import guard_loading, install_guards
from kernelpack.vllm._offers import Offer, decline_if
from kernelpack.vllm._switch import Switch

_LOGGER = logging.getLogger("vllm.kernelpack")


def take_layers(model: Any, model_config: Any, device: torch.device, switch: Switch) -> None:
    vllm_config = get_current_vllm_config()
    choices = Choices(switch, model_config, vllm_config)
    fp12 = vars(model).pop("kernelpack_fp12", None) or Choices(switch, model_config, vllm_config)
    for name, layer, part, make_offer in find_layers(model, model_config, vllm_config):
        if name not in fp12.taken:
            choices.consider(name, part, partial(_offer_if_resident, layer, device, make_offer))
    choices.settle(model, device)
    choices.leave_dependents(model)

    for _, offer in choices.taken.values():
        offer.accept()
    if fp12.taken:
        guard_loading(model)
    if taken := fp12.taken | choices.taken:
        install_guards()
        _separate_compile_cache(model, vllm_config, [(name, each.label) for name, (_, each) in taken.items()])
    level = logging.WARNING if choices.has_withdrawn or fp12.has_withdrawn else logging.INFO
    _LOGGER.log(level, "kernelpack %s", _summary(choices, fp12))


def _summary(choices: Choices, fp12: Choices) -> str:
    taken = [(part, offer.label) for part, offer in (fp12.taken | choices.taken).values()]
    summary = f"took {_listed(taken)}; left {_listed(choices.left.values())}"
    if fp12.taken or fp12.left:
        summary += f"; kept in 16 bits {_listed(fp12.left.values())}"
    if taken:
        kernels = f"{len(choices.kernels | fp12.kernels)}{' batch-invariant' * is_batch_invariant()} kernels"
        summary += f"; {kernels} ready in {choices.compiling_s + fp12.compiling_s:.1f} s"
        summary += f", checked in {choices.checking_s + fp12.checking_s:.1f} s"
    return summary


def _offer_if_resident(layer: Any, device: torch.device, make_offer: Callable[[], Offer]) -> Offer:
    for weight in layer.parameters(recurse=False):
        is_offloaded = weight.device.type != device.type or getattr(weight, "_vllm_is_uva_offloaded", False)
        decline_if(is_offloaded, "their weights are not in GPU memory")
    return make_offer()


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


def _listed(layers: Iterable[tuple[str, str]]) -> str:
    counts = Counter(layers)
    return (
        ", ".join(f"{count} {part} ({detail})" for (part, detail), count in sorted(counts.items()))
        or "nothing"
    )
