"""DBRX's experts, whose gate, up and down weights are each one [E * I, H] matrix of a child."""

from typing import Any

import torch
from torch import nn

from kernelpack._api import moe
from kernelpack.transformers._activation import activation_options, find_activation
from kernelpack.transformers._experts import Experts
from kernelpack.transformers._probe import INTERMEDIATE, probing, run_original
from kernelpack.transformers._replacement import FLOAT_TYPES, is_intercepted, require_float, require_tensors
from kernelpack.transformers._settings import settings_of

_WEIGHTS = ("w1", "v1", "w2")


class FlatExperts(Experts):
    mlp: Any

    @classmethod
    def fits(cls, module: Any) -> bool:
        return set(module._modules) == {"mlp"} and set(module.mlp._parameters) == set(_WEIGHTS)

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        require_tensors(module, ())
        require_tensors(module.mlp, _WEIGHTS)
        for name in _WEIGHTS:
            require_float(name, getattr(module.mlp, name))
        hidden = module.mlp.w1.shape[-1]
        with probing() as probe:
            twin = probe.twin(module, {f"mlp.{name}": (2 * INTERMEDIATE, hidden) for name in _WEIGHTS})
            twin.num_experts, twin.ffn_hidden_size = 2, INTERMEDIATE
            arguments = (probe.rows(hidden)[None], *probe.routing())
            theirs = run_original(twin.forward, *arguments)
            found = find_activation(twin, True, lambda: _run(twin, *arguments), theirs, part="mlp")
        return found | {"_settings": settings_of(module)}

    def forward(
        self, hidden_states: torch.Tensor, top_k_index: torch.Tensor, top_k_weights: torch.Tensor
    ) -> Any:
        dtype = hidden_states.dtype
        is_usable = dtype in FLOAT_TYPES and dtype == self.mlp.w1.dtype
        if not is_usable or is_intercepted(self.mlp) or self.is_stale():
            return super(Experts, self).forward(hidden_states, top_k_index.long(), top_k_weights)
        return _run(self, hidden_states, top_k_index, top_k_weights)


def _run(module: Any, x: torch.Tensor, ids: torch.Tensor, weights: torch.Tensor) -> Any:
    gate, up, down = (getattr(module.mlp, name).unflatten(0, (module.num_experts, -1)) for name in _WEIGHTS)
    result = moe(x.reshape(-1, x.shape[-1]), (gate, up), down.mT, weights, ids, **activation_options(module))
    return result.view(len(x), -1, x.shape[-1])
