"""A transformers model with no weights, which shows the calls that the real one will make."""

import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
import transformers
from torch import nn
from transformers import Cache
from transformers.conversion_mapping import get_model_conversion_mapping
from transformers.core_model_loading import WeightConverter, WeightRenaming, rename_source_key
from transformers.models.auto import modeling_auto

from kernelpack._core.dtypes import DTYPES
from kernelpack._models.checkpoint import one_line, refuse_misspelled
from kernelpack._models.dry_run import DryRun, fill_small_tensors
from kernelpack._models.parts import Names
from kernelpack._torch_ops import RecordedCall, recording

# The first that knows a config builds it. A wrapper comes before the language model inside it.
_AUTO_CLASSES: dict[str, Any] = {
    "AutoModelForImageTextToText": modeling_auto.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING_NAMES,
    "AutoModelForCausalLM": modeling_auto.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES,
    "AutoModelForMultimodalLM": modeling_auto.MODEL_FOR_MULTIMODAL_LM_MAPPING_NAMES,
    "AutoModel": modeling_auto.MODEL_MAPPING_NAMES,
}
# These families, and these settings, can make transformers fetch kernels and run them.
_FETCHING_FAMILIES = ("mra", "rwkv", "sam3_video", "yoso")
_FETCHING_KEYS = re.compile(r"_?(attn|experts)_implementation.*|(quantization|compression)_config")


def build(fields: dict[str, Any], dtype: str) -> Any:
    """The model of a config.json, not quantized, ready for `dry_run`."""
    family = fields.get("model_type")
    if not isinstance(family, str) or family not in transformers.CONFIG_MAPPING:
        # Kimi-K2, for one, has a model_type of its own but names DeepSeek-V3's class.
        known = modeling_auto.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES
        family = next((each for each, name in known.items() if fields.get("architectures") == [name]), None)
    if family is None:
        raise ValueError(
            f"transformers {transformers.__version__} has no model_type {fields.get('model_type')!r}, "
            "and a checkpoint's own code is never run"
        )
    auto_class = next((name for name, families in _AUTO_CLASSES.items() if family in families), None)
    if auto_class is None or family in _FETCHING_FAMILIES:
        raise ValueError(f"transformers has no {family} model that stands alone and fetches no code")
    with _failing_as(f"transformers cannot build a {family} model from it"), torch.device("meta"):
        config = transformers.AutoConfig.for_model(**_settings(fields) | {"model_type": family})
        _refuse_misspelled(fields, config)
        options = {"dtype": DTYPES[dtype].torch_dtype, "trust_remote_code": False}
        model = getattr(transformers, auto_class).from_config(config, **options).eval()
    fill_small_tensors(model)
    return model


def _settings(value: Any) -> Any:
    if isinstance(value, list):
        return [_settings(each) for each in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"__float__"}:  # As transformers writes infinities.
        return float(value["__float__"])
    return {key: _settings(each) for key, each in value.items() if not _FETCHING_KEYS.fullmatch(key)}


def _refuse_misspelled(fields: dict[str, Any], config: Any) -> None:
    refuse_misspelled(fields, {*type(config).attribute_map, *dir(type(config))})
    for key, value in fields.items():
        if isinstance(value, dict) and key in config.sub_configs and getattr(config, key, None):
            _refuse_misspelled(value, getattr(config, key))


def dry_run(
    model: Any, batch: int, length: int, *, decodes: bool = False
) -> tuple[list[RecordedCall], set[int]]:
    """The calls on that many tokens, or of the step that follows them, and the memory of the tensors used."""
    language_model = getattr(model, "thinker", model)  # An omni model has no forward of its own.

    def step(length: int, **options: Any) -> Any:
        ids = torch.ones(batch, length, dtype=torch.int64, device="cpu")
        targets = {"decoder_input_ids": ids} if model.config.is_encoder_decoder else {}
        return language_model(input_ids=ids, **targets, **options)

    with watching(model) as (calls, used):
        output = step(length, use_cache=decodes)
        if decodes:
            calls.clear()
            step(1, use_cache=True, **{key: each for key, each in output.items() if isinstance(each, Cache)})
    return calls, used


@contextmanager
def watching(module: nn.Module) -> Iterator[tuple[list[RecordedCall], set[int]]]:
    failure = f"{type(module).__name__} does not run without weights"
    with _failing_as(failure), torch.no_grad(), DryRun() as mode, recording() as calls:
        yield calls, mode.used


@contextmanager
def _failing_as(cause: str) -> Iterator[None]:
    """Also keeps back transformers' advice on speed and generation, which is no matter for a skeleton."""
    logger = logging.getLogger("transformers")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:  # Any model's code, and transformers' own kinds of error.
        raise ValueError(f"{cause}: {one_line(error)}") from error
    finally:
        logger.setLevel(level)


class CheckpointNames:
    """A checkpoint may name a layer otherwise than transformers does."""

    def __init__(self, model: Any) -> None:
        saving = [each.reverse_transform() for each in get_model_conversion_mapping(model, add_legacy=False)]
        self._saving: list[Any] = [
            [each for each in saving[::-1] if isinstance(each, kind)]
            for kind in (WeightRenaming, WeightConverter)
        ]

    def of(self, module: str) -> Names:
        return self._of_tensor(f"{module}.weight")

    def of_experts(self, tensor: str) -> Names:
        """Quantizers see each expert's matrices as layers, whether or not transformers saves them so."""
        module, _, leaf = tensor.rpartition(".")
        return (*self._of_tensor(tensor), f"{module}.0.{leaf.replace('gate_up', 'gate')}")

    def _of_tensor(self, name: str) -> Names:
        saved, _ = rename_source_key(name, self._saving[0], self._saving[1], reverse=True)
        return tuple(dict.fromkeys(each.removesuffix(".weight") for each in (name, saved.replace("*", "0"))))


def widen_as_loading_does(model: Any, dtype: str) -> None:
    parts = [*(model._keep_in_fp32_modules_strict or ())]
    if dtype == "float16":
        parts += model._keep_in_fp32_modules or ()
    for name, tensor in model.state_dict(keep_vars=True).items():
        if tensor.dtype == DTYPES[dtype].torch_dtype and any(
            re.search(part.replace("*", ".*"), name) for part in parts
        ):
            tensor.data = tensor.data.float()
