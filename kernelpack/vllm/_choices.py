"""Decides, layer by layer, what kernelpack takes from a model."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import torch
from vllm import envs
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.layernorm import GemmaRMSNorm, RMSNorm
from vllm.model_executor.layers.linear import LinearBase
from vllm.model_executor.models.utils import PPMissingLayer
from vllm.platforms import current_platform

from kernelpack._core.gpu import find_gpu
from kernelpack._demands import Demand, recorded_demand
from kernelpack._numerics.codes import E2M1
from kernelpack._torch_ops import recording
from kernelpack.vllm import _speed
from kernelpack.vllm._compiling import compile_kinds, most_tokens
from kernelpack.vllm._experts import offer_experts
from kernelpack.vllm._heads import find_heads, offer_head
from kernelpack.vllm._linear import offer_linear, rounds_to_fp8
from kernelpack.vllm._norms import offer_norm
from kernelpack.vllm._offers import Declined, Offer, decline_if
from kernelpack.vllm._ranks import left_by_any_rank
from kernelpack.vllm._routing import offer_routing
from kernelpack.vllm._self_check import check_offer
from kernelpack.vllm._switch import Switch


class Choices:
    """The layers that kernelpack takes and those that it leaves, by name."""

    def __init__(self, switch: Switch, model_config: Any, vllm_config: Any) -> None:
        self._switch, self._model_config, self._vllm_config = switch, model_config, vllm_config
        self._demands: dict[Hashable, list[Demand]] = {}  # By the kind of layer.
        self.taken: dict[str, tuple[str, Offer]] = {}  # Each with its part of the plugin.
        self.left: dict[str, tuple[str, str]] = {}  # Each with its part, and the reason.
        self.kernels: set[str] = set()
        self.has_withdrawn = False  # Something went wrong for a layer that we would have taken.
        self.compiling_s = self.checking_s = 0.0

    def consider(self, name: str, part: str, make_offer: Callable[[], Offer]) -> None:
        switch = self._switch
        try:
            decline_if(("linear" if part == "head" else part) not in switch.parts, "not in KERNELPACK_VLLM")
            _require_plain_engine(self._vllm_config)
            offer = make_offer()
            _require_free_rounding(offer)
            if not switch.force:
                _speed.require_faster_setting(part, offer, find_gpu(), self._vllm_config)
            if offer.kind not in self._demands:
                self._demands[offer.kind] = _rehearse(offer, switch.force)
        except (Declined, TypeError, ValueError) as reason:  # The last two are kernelpack's own refusals.
            self.left[name] = part, str(reason)
        except Exception as error:  # The layer is unlike those that we know, and nothing in it has changed.
            self.left[name] = part, _described(error)
        else:
            self.taken[name] = part, offer

    def settle(
        self,
        model: Any,
        device: torch.device,
        with_weights: Callable[[Any], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """Keeps only the layers that compile, pass the start-up check, and are taken on every rank."""
        start, max_tokens = time.perf_counter(), most_tokens(model, self._vllm_config)
        self.kernels, failures = compile_kinds(self._demands, max_tokens)
        compiled = time.perf_counter()
        firsts = {offer.kind: (part, offer) for part, offer in reversed(self.taken.values())}
        for kind in [kind for kind in firsts if kind not in failures]:
            part, offer = firsts[kind]
            try:
                with with_weights(offer.layer):
                    check_offer(part, offer, self._model_config.dtype, device, max_tokens)
            except Declined as reason:
                failures[kind] = str(reason)
            except Exception as error:
                failures[kind] = f"the start-up check met {_described(error)}"
        self.compiling_s, self.checking_s = compiled - start, time.perf_counter() - compiled

        self._withdraw(
            {name: failures[each.kind] for name, (_, each) in self.taken.items() if each.kind in failures}
        )
        reasons = {name: reason for name, (_, reason) in self.left.items()}
        self._withdraw(left_by_any_rank(reasons, self.taken, self._vllm_config))

    def leave_dependents(self, model: Any) -> None:
        """Some layers are not worth taking once others are left. After `settle`, all ranks agree on those."""
        left = {
            name: model.get_submodule(name)
            for name, (part, _) in self.left.items()
            if part in ("linear", "moe")
        }
        feeds_fp8 = any(self.left[name][0] == "linear" and rounds_to_fp8(each) for name, each in left.items())
        for name, (part, offer) in list(self.taken.items()):
            try:
                if part == "route" and (runner := left.get(name.removesuffix(".router"))) is not None:
                    decline_if(runner.is_monolithic, "vLLM's kernel for the experts chooses them itself")
                elif part == "norm" and feeds_fp8 and not self._switch.force:
                    _speed.require_faster_before_fp8(offer, self._vllm_config)
            except Declined as reason:
                self.left[name] = self.taken.pop(name)[0], str(reason)

    def _withdraw(self, reasons: dict[str, str]) -> None:
        for name, reason in reasons.items():
            self.left[name] = self.taken.pop(name)[0], reason
            self.has_withdrawn = True


def find_layers(
    model: Any, model_config: Any, vllm_config: Any
) -> Iterator[tuple[str, Any, str, Callable[..., Offer]]]:
    """The name, the module with the weights, the part of the plugin, and how to get its offer."""
    for name, layer in model.named_modules():
        if isinstance(layer, MoERunner):
            yield name, layer.routed_experts, "moe", partial(offer_experts, name, layer, model, vllm_config)
            yield f"{name}.router", layer.router, "route", partial(offer_routing, layer, vllm_config)
        elif isinstance(layer, LinearBase) and not isinstance(layer, PPMissingLayer):
            yield name, layer, "linear", partial(offer_linear, layer, model, vllm_config)
        elif isinstance(layer, RMSNorm | GemmaRMSNorm):
            yield name, layer, "norm", partial(offer_norm, layer, model_config)
    for name, layer in find_heads(model, model_config):
        yield name, layer, "head", partial(offer_head, layer, model, model_config, vllm_config)


def _require_plain_engine(vllm_config: Any) -> None:
    decline_if(not current_platform.is_cuda(), "the device is not an NVIDIA GPU")
    decline_if(not isinstance(vllm_config.additional_config, dict), "additional_config is not a dict")


def _require_free_rounding(offer: Offer) -> None:
    """Checkpoints in these formats may say how to round activations, and our kernels have their own rules."""
    format = offer.scheme.format
    may_prescribe = offer.scheme.may_round_activations or (format and format.code is E2M1)
    decline_if(may_prescribe and envs.VLLM_STRICT_QUANT_SCHEME, "VLLM_STRICT_QUANT_SCHEME is set")


def _rehearse(offer: Offer, force: bool) -> list[Demand]:
    """The layer's calls. Raises if kernelpack refuses them, or has no fast kernels for them."""
    with torch.no_grad(), recording() as calls:
        offer.rehearse(2)
        for op, problem, *_ in [] if force else (recorded_demand(call, 2) for call in calls):
            _speed.require_faster_kernels(op, problem, find_gpu())
        offer.rehearse(1)  # A single row has no stride, so it may be aligned where several are not.
    return [recorded_demand(call, 2) for call in calls]


def _described(error: Exception) -> str:
    return f"{type(error).__name__}: {error}".partition("\n")[0]
