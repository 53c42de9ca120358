"""Llama-4's block, whose router scales each expert's input, and which runs every expert on every token.

Its experts module is not told which tokens it may skip, so the whole block is replaced.
"""

from typing import Any

import torch
from torch import nn

from kernelpack._api import gemm, moe, route
from kernelpack.transformers._activation import activation_options, find_activation
from kernelpack.transformers._probe import INTERMEDIATE, probing, require_close, run_original
from kernelpack.transformers._replacement import (
    FLOAT_TYPES,
    Replacement,
    Unsupported,
    input_count,
    is_intercepted,
    require_float,
    require_tensors,
)
from kernelpack.transformers._settings import settings_of

_TENSORS = {"experts": ("gate_up_proj", "down_proj"), "router": ("weight",)}


class ScaledInputBlock(Replacement):
    ops = "moe"
    inlined = {"experts": "moe", "router": "gemm and route"}  # noqa: RUF012
    experts: Any
    router: Any

    @classmethod
    def fits(cls, module: Any) -> bool:
        """Whether it has a router, and stacked experts that take the tokens alone."""
        has_parts = module._modules.keys() == {*_TENSORS, "shared_expert"}
        return has_parts and "down_proj" in module.experts._parameters and input_count(module.experts) == 1

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        require_tensors(module, ())
        for child_name, names in _TENSORS.items():
            child = module.get_submodule(child_name)
            require_tensors(child, names)
            if is_intercepted(child) or not all(name in child._parameters for name in names):
                raise Unsupported(f"{child_name} is a {type(child).__name__} that is hooked or not supported")
            for name in names:
                require_float(name, child._parameters[name])
        experts, hidden = module.router.weight.shape
        shapes = {
            "router.weight": (experts, hidden),
            "experts.gate_up_proj": (experts, hidden, 2 * INTERMEDIATE),
            "experts.down_proj": (experts, INTERMEDIATE, hidden),
        }
        with probing() as probe:
            twin, x = probe.twin(module, shapes), probe.rows(hidden)[None]
            twin._modules["shared_expert"] = torch.zeros_like
            theirs = run_original(twin.forward, x)
            if not isinstance(theirs, tuple) or len(theirs) != 2 or not hasattr(twin.router, "top_k"):
                raise Unsupported("its forward does not return the result and the logits of top_k experts")
            found = find_activation(twin, True, lambda: _run(twin, x)[0], theirs[0], part="experts")
            twin._modules["shared_expert"] = torch.neg
            for pair in zip(_run(twin, x), run_original(twin.forward, x), strict=True):
                require_close(*pair)
        return found | {"_settings": settings_of(module, skipped=["shared_expert"])}

    def forward(self, hidden_states: torch.Tensor) -> Any:
        experts, router, dtype = self.experts, self.router, hidden_states.dtype
        is_usable = dtype in FLOAT_TYPES and dtype == experts.down_proj.dtype == router.weight.dtype
        if not is_usable or is_intercepted(experts) or is_intercepted(router) or self.is_stale():
            return super().forward(hidden_states)
        return _run(self, hidden_states)


def _run(block: Any, hidden_states: torch.Tensor) -> tuple[Any, Any]:
    x, top_k = hidden_states.reshape(-1, hidden_states.shape[-1]), block.router.top_k
    logits = gemm(x, block.router.weight.T)
    weights, ids = route(logits, top_k, scoring="sigmoid", renormalize=False)
    # Each choice becomes a token of its own, with one expert whose routing weight is 1.
    inputs = x[:, None] * weights[..., None].to(x.dtype)
    w1, w2 = block.experts.gate_up_proj.mT, block.experts.down_proj.mT
    ones = torch.ones_like(weights)[..., None]
    routed = moe(inputs, w1, w2, ones, ids[..., None], **activation_options(block))
    return block.shared_expert(x) + (routed[:, 0] if top_k == 1 else routed.sum(1)), logits
