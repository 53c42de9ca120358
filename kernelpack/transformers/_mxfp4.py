"""gpt-oss's MXFP4 experts, which transformers loads into the tensors of a Triton library."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

import torch
from torch import nn

from kernelpack._api import moe
from kernelpack._numerics.formats import MXFP4
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._experts import SWIGLU_OAI, Experts
from kernelpack.transformers._linear import refusing_format
from kernelpack.transformers._replacement import Replacement, Unsupported, require_tensors

_PROJECTIONS = ("gate_up_proj", "down_proj")
_GROUP: Any = MXFP4.group[1]


def is_mxfp4(module: object) -> bool:
    return isinstance(module, Mxfp4Experts) or hasattr(module, "gate_up_proj_precision_config")


class Mxfp4Experts(Experts):
    """It holds the checkpoint's `*_blocks` and `*_scales` as buffers, in place of the Triton tensors."""

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        # The original needs a GPU, so it is not probed.
        if parent is None or "router" not in parent._modules or Mxfp4Block.is_wrapped(parent):
            raise Unsupported("its block must be patched with it, and not be wrapped by another library")
        _require_alpha(module)
        require_tensors(module, [name + suffix for name in _PROJECTIONS for suffix in ("", "_bias")])
        experts, hidden, inner = module.num_experts, module.hidden_size, module.intermediate_size
        tensors = {}
        for name, shape in zip(
            _PROJECTIONS, [(experts, 2 * inner, hidden), (experts, hidden, inner)], strict=True
        ):
            weight = _as_stored(module, name, shape)
            tensors[f"{name}_blocks"] = weight.data.unflatten(-1, (-1, _GROUP // 2))
            tensors[f"{name}_scales"] = weight.scale
        return tensors

    @classmethod
    def install(cls, module: Any, attributes: Mapping[str, Any]) -> Any:
        for name in _PROJECTIONS:
            delattr(module, name)
            delattr(module, f"{name}_precision_config")
        module._buffers.update(attributes)
        return super().install(module, {})

    def forward(
        self, hidden_states: torch.Tensor, top_k_index: torch.Tensor, top_k_weights: torch.Tensor
    ) -> Any:
        _require_alpha(self)  # The original cannot take over, so settings are read in each call.
        tensors: Any = self._buffers | self._parameters
        data, scale = tensors["gate_up_proj_blocks"].flatten(2), tensors["gate_up_proj_scales"]
        halves = (slice(0, None, 2), slice(1, None, 2))
        return moe(
            hidden_states,
            tuple(QuantizedWeight(data[:, rows], scale[:, rows], MXFP4.name) for rows in halves),
            QuantizedWeight(tensors["down_proj_blocks"].flatten(2), tensors["down_proj_scales"], MXFP4.name),
            top_k_weights,
            top_k_index,
            activation="swiglu_oai",
            limit=None if self.limit == SWIGLU_OAI[1] else self.limit,
            b1=tuple(tensors["gate_up_proj_bias"][:, rows] for rows in halves),
            b2=tensors["down_proj_bias"],
        )

    def __getattr__(self, name: str) -> Any:
        """What `save_pretrained` reads of the Triton tensors."""
        projection = name.removesuffix("_precision_config")
        if projection not in _PROJECTIONS:
            return super().__getattr__(name)
        if name == projection:
            return _as_triton(self.get_buffer(f"{name}_blocks").flatten(2))
        return SimpleNamespace(weight_scale=_as_triton(self.get_buffer(f"{projection}_scales")))


class Mxfp4Block(Replacement):
    """The original routes in Triton, past its router's `forward` and its experts'."""

    ops = "its router and its experts"
    displaces = "transformers.integrations.mxfp4"
    router: Any
    experts: Any

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        if not isinstance(module.experts, Mxfp4Experts):
            raise Unsupported("its experts were left as they are")
        return {}

    def forward(self, hidden_states: torch.Tensor) -> Any:
        x = hidden_states.reshape(-1, hidden_states.shape[-1])
        logits, weights, ids = self.router(x)
        return self.experts(x, ids, weights).view(hidden_states.shape), logits


def _require_alpha(experts: Any) -> None:
    if experts.alpha != SWIGLU_OAI[0]:
        raise Unsupported(f"the experts' alpha is {experts.alpha}; it must be {SWIGLU_OAI[0]}")


def _as_stored(module: Any, name: str, shape: tuple[int, int, int]) -> QuantizedWeight:
    codes, precision = getattr(module, name), getattr(module, f"{name}_precision_config")
    if precision is not None:
        data, scale = (
            each.storage.layout.unswizzle_data(each.storage.data).mT.contiguous()
            for each in (codes, precision.weight_scale)
        )
    elif codes.is_meta:
        data, scale = (codes.new_empty(*shape[:2], shape[2] // each) for each in (2, _GROUP))
    else:
        raise Unsupported("no MXFP4 checkpoint has been loaded into it")
    with refusing_format():
        weight = QuantizedWeight(data, scale, MXFP4.name)
    if weight.shape != shape:
        raise Unsupported(f"its {name} has shape {list(weight.shape)}; it must be {list(shape)}")
    return weight


def _as_triton(stored: torch.Tensor) -> SimpleNamespace:
    layout = SimpleNamespace(unswizzle_data=lambda data: data)
    return SimpleNamespace(storage=SimpleNamespace(data=stored.mT, layout=layout))
