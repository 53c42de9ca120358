"""A transformers model with no weights, which shows warm-up the calls that the real one will make."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import CONFIG_MAPPING, AutoConfig, AutoModelForCausalLM, FineGrainedFP8Config
from transformers.integrations.finegrained_fp8 import replace_with_fp8_linear

from kernelpack._core.dtypes import DTYPES
from kernelpack._models.config import config_path
from kernelpack._numerics.formats import SCALE_BLOCK
from kernelpack.transformers._patch import KINDS, patch_kinds
from kernelpack.transformers._router import Router


def patched_skeletons(model: str | Path, dtype: str, weight_format: str) -> Iterator[Callable[..., object]]:
    """Functions of token ids: the model with its own routers, as `register` leaves them, then with ours."""
    skeleton = _build(json.loads(config_path(model).read_bytes()), DTYPES[dtype].torch_dtype, weight_format)

    def forward(ids: torch.Tensor) -> object:
        # A mask that is ready made spares transformers a look at the data.
        mask = ids.new_empty(len(ids), 1, ids.shape[1], ids.shape[1], dtype=torch.bool)
        try:
            return skeleton(ids, attention_mask=mask, use_cache=False)
        except Exception as error:  # Any model's code, which may depend on data.
            raise ValueError(f"{type(skeleton).__name__} does not run without weights: {error}") from error

    patch_kinds(skeleton, [kind for kind in KINDS if kind is not Router])
    yield forward
    if patch_kinds(skeleton, [Router]).changed:
        yield forward


def _build(fields: dict[str, Any], dtype: torch.dtype, weight_format: str) -> Any:
    model_type = fields.pop("model_type", None)
    if not isinstance(model_type, str) or model_type not in CONFIG_MAPPING:
        raise ValueError(f"transformers has no model_type {model_type!r}")
    if weight_format == "fp8_channel":
        raise ValueError("fp8_channel checkpoints need a library of their own; warm up the loaded model")
    quantization = fields.pop("quantization_config", None) or {}
    try:
        with torch.device("meta"):
            config = AutoConfig.for_model(model_type, **fields)
            model = AutoModelForCausalLM.from_config(config, dtype=dtype, trust_remote_code=False).eval()
    except Exception as error:  # transformers validates configs with errors of its own.
        raise ValueError(f"transformers cannot build a causal language model from it: {error}") from error

    if weight_format != "none":
        block: Any = (SCALE_BLOCK, SCALE_BLOCK) if weight_format == "fp8_block" else None
        kept = ["lm_head", *(quantization.get("modules_to_not_convert") or ())]
        replace_with_fp8_linear(model, kept, FineGrainedFP8Config(weight_block_size=block))
    _widen_as_loading_does(model, dtype)
    _drop_repeated_layers(model)
    return model


def _widen_as_loading_does(model: Any, dtype: torch.dtype) -> None:
    parts = [*(model._keep_in_fp32_modules_strict or ())]
    if dtype == torch.float16:
        parts += model._keep_in_fp32_modules or ()
    for name, tensor in model.state_dict(keep_vars=True).items():
        if tensor.dtype == dtype and any(part in name for part in parts):
            tensor.data = tensor.data.float()


def _drop_repeated_layers(model: nn.Module) -> None:
    for parent in list(model.modules()):
        if isinstance(layers := parent._modules.get("layers"), nn.ModuleList):
            parent.layers = nn.ModuleList({_signature(layer): layer for layer in layers}.values())


def _signature(layer: nn.Module) -> tuple[object, ...]:
    return tuple((name, tensor.shape, tensor.dtype) for name, tensor in layer.named_parameters())
