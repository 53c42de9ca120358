"""Decides, layer by layer, what kernelpack takes from a model."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any

import torch
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.layernorm import GemmaRMSNorm, RMSNorm
from vllm.model_executor.layers.linear import LinearBase
from vllm.model_executor.models.utils import PPMissingLayer
from vllm.platforms import current_platform

from kernelpack._core.gpu import find_gpu
from kernelpack._demands import Demand, recorded_demand
from kernelpack._torch_ops import recording
from kernelpack.vllm import _speed
from kernelpack.vllm._experts import offer_experts
from kernelpack.vllm._heads import find_heads, offer_head
from kernelpack.vllm._linear import offer_linear
from kernelpack.vllm._norms import offer_norm
from kernelpack.vllm._offers import Declined, Offer, decline_if
from kernelpack.vllm._switch import Switch


class Choices:
    """The layers that kernelpack takes, by name, and how many it leaves for each reason."""

    def __init__(self, switch: Switch, vllm_config: Any) -> None:
        self._switch, self._vllm_config = switch, vllm_config
        self.taken: dict[str, tuple[str, Offer]] = {}
        self.left: Counter[tuple[str, str]] = Counter()
        self.demands: dict[Hashable, list[Demand]] = {}  # By the kind of layer.

    def consider(self, name: str, part: str, make_offer: Callable[[], Offer]) -> bool:
        switch = self._switch
        try:
            decline_if(("linear" if part == "head" else part) not in switch.parts, "not in KERNELPACK_VLLM")
            _require_plain_engine(self._vllm_config)
            offer = make_offer()
            if not switch.force:
                _speed.require_faster_setting(part, offer, find_gpu(), self._vllm_config)
            if offer.kind not in self.demands:
                self.demands[offer.kind] = _rehearse(offer, switch.force)
        except (Declined, TypeError, ValueError) as reason:  # The last two are kernelpack's own refusals.
            self.left[part, str(reason)] += 1
        except Exception as error:  # The layer is unlike those that we know, and nothing in it has changed.
            self.left[part, f"{type(error).__name__}: {error}"] += 1
        else:
            self.taken[name] = part, offer
        return name in self.taken

    def withdraw(self, kind: Hashable, reason: str) -> None:
        """Leaves every layer of this kind after all."""
        for name, (part, offer) in list(self.taken.items()):
            if offer.kind == kind:
                self.left[part, reason] += 1
                del self.taken[name]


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
    for name, layer in find_heads(model, model_config):
        yield name, layer, "head", partial(offer_head, layer, model, model_config, vllm_config)


def _require_plain_engine(vllm_config: Any) -> None:
    decline_if(not current_platform.is_cuda(), "the device is not an NVIDIA GPU")
    decline_if(vllm_config.lora_config is not None, "LoRA is on")
    decline_if(not isinstance(vllm_config.additional_config, dict), "additional_config is not a dict")


def _rehearse(offer: Offer, force: bool) -> list[Demand]:
    """The layer's calls. Raises if kernelpack refuses them, or has no fast kernels for them."""
    with torch.no_grad(), recording() as calls:
        offer.rehearse(2)
        for op, problem, *_ in [] if force else (recorded_demand(call, 2) for call in calls):
            _speed.require_faster_kernels(op, problem, find_gpu())
        offer.rehearse(1)  # A single row has no stride, so it may be aligned where several are not.
    return [recorded_demand(call, 2) for call in calls]
