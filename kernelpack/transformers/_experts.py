"""Experts modules that follow transformers' `use_experts_implementation` protocol."""

import inspect
from typing import Any

import torch
from torch import nn
from transformers.integrations.finegrained_fp8 import ALL_FP8_EXPERTS_FUNCTIONS, FP8Experts
from transformers.integrations.moe import ALL_EXPERTS_FUNCTIONS, _default_apply_gate

from kernelpack._api import moe
from kernelpack._numerics.formats import FP8_BLOCK, FP8_TENSOR, MXFP4, SCALE_BLOCK
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._activation import activation_name, activation_options, find_activation
from kernelpack.transformers._fp8 import block_format
from kernelpack.transformers._linear import refusing_format
from kernelpack.transformers._probe import INTERMEDIATE, probing, run_original
from kernelpack.transformers._replacement import (
    FLOAT_TYPES,
    Replacement,
    Unsupported,
    require_float,
    require_tensors,
)
from kernelpack.transformers._settings import NO_SETTINGS, settings_of, still_holds

_FLAGS = ("has_gate", "has_bias", "is_transposed", "is_concatenated")
SWIGLU_OAI = (1.702, 7.0)  # alpha, limit


def register() -> None:
    """Makes `experts_implementation="kernelpack"` a choice in `from_pretrained` and its siblings."""
    for interface in (ALL_EXPERTS_FUNCTIONS, ALL_FP8_EXPERTS_FUNCTIONS):
        interface.register("kernelpack", _registered_forward)


def _registered_forward(
    module: Any, hidden_states: torch.Tensor, top_k_index: torch.Tensor, top_k_weights: torch.Tensor
) -> Any:
    try:
        is_examined = "_activation" in module.__dict__
        if is_examined and still_holds(module.__dict__.get("_settings", NO_SETTINGS), module):
            activation = activation_options(module)
        elif torch.compiler.is_compiling() or type(hidden_states) is not torch.Tensor:
            _require_understood(module)
            activation = {"activation": _declared_activation(module)}  # The probe needs real tensors.
        else:
            vars(module).update(Experts.examine(module, None))
            activation = activation_options(module)
    except Unsupported as error:
        raise ValueError(
            f'experts_implementation="kernelpack" cannot run {type(module).__name__}: {error}'
        ) from None
    return _run(module, hidden_states, top_k_index, top_k_weights, activation)


class Experts(Replacement):
    ops = "moe"

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        _require_understood(module)
        hidden = module.down_proj.shape[2 if module.is_transposed else 1]
        inner = (1 + module.has_gate) * INTERMEDIATE
        shapes: dict[str, tuple[int, ...]] = {}
        for name, outputs, inputs in (
            (_first_name(module), inner, hidden),
            ("down_proj", hidden, INTERMEDIATE),
        ):
            shapes[name] = (2, inputs, outputs) if module.is_transposed else (2, outputs, inputs)
            shapes[f"{name}_bias"] = (2, outputs)
        with probing() as probe:
            twin = probe.twin(module, shapes)
            twin.num_experts = 2
            arguments = (probe.rows(hidden), *probe.routing())
            theirs = run_original(inspect.unwrap(type(twin).forward), twin, *arguments)
            found = find_activation(twin, twin.has_gate, lambda: _run(twin, *arguments), theirs)
        return found | {"_settings": settings_of(module)}

    def forward(
        self, hidden_states: torch.Tensor, top_k_index: torch.Tensor, top_k_weights: torch.Tensor
    ) -> Any:
        if hidden_states.dtype not in FLOAT_TYPES or self.is_stale():
            return super().forward(hidden_states, top_k_index.long(), top_k_weights)
        return _run(self, hidden_states, top_k_index, top_k_weights)


def _first_name(module: Any) -> str:
    return "gate_up_proj" if module.has_gate else "up_proj"


def _require_understood(module: Any) -> None:
    if not all(hasattr(module, flag) for flag in _FLAGS):
        raise Unsupported(f"the layout and weight format of {type(module).__name__} are not supported")
    if getattr(module, "has_post_expert_norm", False):
        raise Unsupported("it has a norm after each expert")
    names = (_first_name(module), "down_proj")
    suffixes = ["", "_bias"] if module.has_bias else [""]
    if isinstance(module, FP8Experts):
        suffixes += ["_scale_inv", "_activation_scale"]
    require_tensors(module, [name + suffix for name in names for suffix in suffixes])
    for name in names:
        weight = module._parameters.get(name)
        if weight is None or weight.ndim != 3:
            raise Unsupported(f"it has no {name} of three dimensions")
        if not isinstance(module, FP8Experts):
            require_float(name, weight)
    if isinstance(module, FP8Experts) and module.down_proj.dtype not in FLOAT_TYPES:
        with refusing_format():
            _quantized_weights(module)


def _declared_activation(module: Any) -> str:
    """For a module that cannot be probed, and whose attributes leave no doubt."""
    alpha = getattr(module, "alpha", getattr(module, "swiglu_alpha", None))
    limit, softcap = getattr(module, "limit", None), getattr(module, "gate_softcap", None)
    if isinstance(module, FP8Experts):
        has_own_gate = module.has_gate and (alpha, limit, softcap) != (None, None, None)
    else:
        has_own_gate = module.has_gate and type(module)._apply_gate is not _default_apply_gate
    if has_own_gate and (alpha, limit) == SWIGLU_OAI:
        return "swiglu_oai"
    if has_own_gate:
        raise Unsupported("it has a gate function of its own; call the model once before tracing it")
    return activation_name(getattr(module, "act_fn", None))


def _quantized_weights(module: Any) -> tuple[Any, Any]:
    is_fp4 = module.down_proj.dtype == torch.int8  # DeepSeek-V4's, in the same class.
    format, name = MXFP4 if is_fp4 else block_format(module.block_size), _first_name(module)
    w2 = QuantizedWeight(module.down_proj, module.down_proj_scale_inv, format.name)
    data, scale = getattr(module, name), getattr(module, f"{name}_scale_inv")
    if module.has_gate and format is FP8_TENSOR and scale.shape[1:] == (2, 1):
        halves = zip(data.chunk(2, 1), scale.unbind(1), strict=True)
        return tuple(QuantizedWeight(half, half_scale, format.name) for half, half_scale in halves), w2
    if module.has_gate and format is FP8_BLOCK and w2.shape[2] % SCALE_BLOCK:
        # Whether the up half's blocks start at its own first row depends on who wrote the checkpoint.
        raise ValueError(f"its FP8 experts are {w2.shape[2]} wide; they must be a multiple of {SCALE_BLOCK}")
    return QuantizedWeight(data, scale, format.name), w2


def _run(
    module: Any, x: torch.Tensor, ids: torch.Tensor, weights: torch.Tensor, activation: Any = None
) -> Any:
    name = _first_name(module)
    w1, w2 = getattr(module, name), module.down_proj
    options = (activation or activation_options(module)) | {"gated": module.has_gate}
    if w2.dtype not in FLOAT_TYPES and isinstance(module, FP8Experts):
        # The original multiplies MXFP4 weights with FP8 activations too.
        allow_fp8 = True if w2.dtype == torch.int8 and module.activation_scheme != "none" else None
        return moe(x, *_quantized_weights(module), weights, ids, allow_fp8=allow_fp8, **options)
    if x.dtype != w2.dtype:  # Under autocast.
        return _run(module, x.to(w2.dtype), ids, weights.float(), activation).to(x.dtype)
    if weights.dtype != x.dtype and weights.dtype != torch.float32:
        weights = weights.float()
    b1, b2 = (getattr(module, f"{name}_bias"), module.down_proj_bias) if module.has_bias else (None, None)
    if module.is_transposed:
        w1, w2 = w1.mT, w2.mT
    if module.has_gate and not module.is_concatenated:
        w1, b1 = (w1[:, 0::2], w1[:, 1::2]), None if b1 is None else (b1[:, 0::2], b1[:, 1::2])
    return moe(x, w1, w2, weights, ids, b1=b1, b2=b2, **options)
