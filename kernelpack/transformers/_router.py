"""Routers: one product and one `route` in place of a chain of small ops."""

from typing import Any

import torch
from torch import nn

from kernelpack._api import gemm, route
from kernelpack.transformers._experts import Experts
from kernelpack.transformers._linear import is_linear, require_weight, weight_of
from kernelpack.transformers._probe import probing, require_close, run_in_bfloat16, run_original
from kernelpack.transformers._replacement import (
    FLOAT_TYPES,
    Replacement,
    Unsupported,
    input_count,
    require_float,
    require_tensors,
)
from kernelpack.transformers._routing import find_routing, require_handed_to_experts
from kernelpack.transformers._settings import settings_of

_CHOICES = 64  # Tokens to route in the probe. Two ways of choosing may agree on most.
_ARGUMENT = "<argument>"  # In place of a bias's path: the block passes it.


class Router(Replacement):
    """It returns int32 ids and float32 weights, so its block must hand both straight to the experts."""

    ops = "gemm and route"
    top_k: int
    _routing: dict[str, Any]
    _ids_first: bool
    _float32_logits: bool  # Whether it returns them so, whatever its input.
    _layer: str = ""  # The child that has the weight, unless it has it itself.
    _choice_bias: str | None  # The path of the bias that moves the choice.
    _float32_product: bool  # Whether its logits are never rounded to 16 bits.

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        if parent is None or not isinstance(getattr(parent, "experts", None), Experts):
            raise Unsupported("its experts were left as they are")
        layer, choice_bias = _find_tensors(module)
        experts, hidden = module.get_submodule(layer).weight.shape
        with probing() as probe:
            shapes = {name: each.shape for name, each in _tensors(module).items()}
            twin, x = probe.twin(module, shapes), probe.normal(_CHOICES, hidden)
            others = [probe.normal(experts) * experts**-0.5] if choice_bias == _ARGUMENT else []
            x = x if _takes_rows(twin, x, *others) else x[None]
            theirs = run_original(twin.forward, x, *others)
            ids_first = _returns_ids_first(theirs, vars(module).get("top_k"))
            logits, weights, ids = _in_order(theirs, ids_first)

            wide = probe.rows(hidden).view(*x.shape[:-2], -1, hidden)  # Large logits show a soft cap.
            wide_logits = _in_order(run_original(twin.forward, wide, *others), ids_first)[0]
            owner = twin.get_submodule(layer)
            require_close(_logits(wide.view(-1, hidden), owner, float32_product=False), wide_logits)

            bias = _choice_bias(twin, choice_bias, *others)
            routing = find_routing(twin, logits, bias, weights, ids)
            is_biased = routing.pop("bias") is not None
            narrow_logits = _in_order(run_in_bfloat16(twin, x, *others), ids_first)[0]
            require_handed_to_experts(parent, module, logits, hidden, ids_first)
        return {
            "_routing": routing,
            "_ids_first": ids_first,
            "_float32_logits": narrow_logits.dtype == torch.float32,
            "_layer": layer,
            "_choice_bias": choice_bias if is_biased else None,
            "_float32_product": bool((narrow_logits != narrow_logits.bfloat16()).any()),
            "_settings": settings_of(module, skipped=[layer]),
        }

    def forward(self, hidden_states: torch.Tensor, *others: Any, **named: Any) -> Any:
        x = hidden_states if hidden_states.ndim == 2 else hidden_states.reshape(-1, hidden_states.shape[-1])
        owner: Any = self._modules[self._layer] if self._layer else self
        is_usable = not self._layer or isinstance(weight_of(owner), torch.Tensor)
        if not is_usable or owner.weight.dtype not in FLOAT_TYPES or self.is_stale():
            return super().forward(hidden_states, *others, **named)
        logits = _logits(x, owner, self._float32_product)
        bias = _choice_bias(self, self._choice_bias, *others, *named.values())
        weights, ids = route(logits, self.top_k, bias=bias, **self._routing)
        return _in_order((logits.float() if self._float32_logits else logits, weights, ids), self._ids_first)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle without these two is of DeepSeek-V3's router, or of one with no such bias.
        name = "e_score_correction_bias"
        is_biased = name in state["_buffers"]
        defaults = {"_choice_bias": name if is_biased else None, "_float32_product": is_biased}
        super().__setstate__(defaults | state)


def _logits(x: torch.Tensor, owner: Any, float32_product: bool) -> Any:
    """They are rounded exactly where the original rounds them, so that the same experts win."""
    weight, bias = owner.weight, getattr(owner, "bias", None)
    if x.dtype != weight.dtype:
        x, weight = x.float(), weight.float()
    bias = bias.to(x.dtype) if isinstance(bias, torch.Tensor) else None
    return gemm(x, weight.T, bias=bias, out_dtype=torch.float32 if float32_product else None)


def _choice_bias(router: Any, path: str | None, argument: torch.Tensor | None = None) -> torch.Tensor | None:
    if path is None or path == _ARGUMENT:
        return None if path is None else argument
    for name in path.split("."):
        router = getattr(router, name)
    return router if router.ndim == 1 else router.flatten()  # type: ignore[no-any-return]


def _in_order(outputs: tuple[Any, ...], ids_first: bool) -> tuple[Any, ...]:
    return outputs[::-1] if ids_first else outputs


def _tensors(module: nn.Module) -> dict[str, torch.Tensor]:
    return dict(module.named_parameters()) | dict(module.named_buffers())


def _find_tensors(module: nn.Module) -> tuple[str, str | None]:
    """The child with the weight, and the path of the one other tensor, which may move the choice."""
    layer = next((name for name, child in module.named_children() if is_linear(child)), "")
    owner = module.get_submodule(layer)
    weight = require_weight(layer, owner) if layer else module._parameters.get("weight")
    if not isinstance(weight, torch.Tensor) or weight.ndim != 2:
        raise Unsupported("it has no weight of two dimensions in floating point")
    require_float("weight", weight)
    require_tensors(module, [*module._parameters, *module._buffers])
    own = {f"{layer}.{name}".lstrip(".") for name in ("weight", "bias")}
    others = {path: each for path, each in _tensors(module).items() if path not in own}
    for path, tensor in others.items():
        if len(others) > 1 or tensor.numel() != len(weight) or tensor.dtype not in FLOAT_TYPES:
            raise Unsupported(f"{type(module).__name__} has a tensor {path}, which is not supported")
    if input_count(module) + len(others) > 2:
        raise Unsupported("its forward takes more than the tokens and a bias")
    return layer, _ARGUMENT if input_count(module) == 2 else next(iter(others), None)


def _returns_ids_first(outputs: Any, top_k: object) -> bool:
    """As Granite's does in older releases. Raises Unsupported if the outputs are no router's."""
    if not isinstance(outputs, tuple) or len(outputs) != 3 or not all(map(torch.is_tensor, outputs)):
        raise Unsupported("its forward does not return logits, weights and ids")
    ids_first = not outputs[0].is_floating_point()
    _, weights, ids = _in_order(outputs, ids_first)
    if ids.is_floating_point() or not ids.shape == weights.shape == (_CHOICES, top_k):
        raise Unsupported("its forward does not return the weights and ids of top_k experts")
    return ids_first


def _takes_rows(twin: nn.Module, *inputs: torch.Tensor) -> bool:
    """Some routers insist on a batch dimension."""
    try:
        run_original(twin.forward, *inputs)
    except Unsupported:
        return False
    return True
