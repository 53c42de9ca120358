"""Gives a skeleton the quantized modules that loading its checkpoint would."""

from typing import Any

import torch
from torch import nn
from transformers import FineGrainedFP8Config
from transformers.integrations.mxfp4 import Mxfp4GptOssExperts
from transformers.quantizers.quantizer_finegrained_fp8 import FineGrainedFP8HfQuantizer

from kernelpack._core.dtypes import FLOATS
from kernelpack._models.calls import empty
from kernelpack._models.needs import Needs
from kernelpack._models.quantization import stated_quantization
from kernelpack._models.skeleton import CheckpointNames
from kernelpack._numerics.formats import FP8_BLOCK, FP8_TENSOR, MXFP4, WeightFormat
from kernelpack._numerics.schemes import Scheme
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._kinds import kind_of
from kernelpack.transformers._linear import QuantizedLinear


class _PatchedLinear(QuantizedLinear):
    """What `patch` makes of a layer that only another library can build."""

    _weight: QuantizedWeight
    _scheme: str  # A setting, so that layers of different formats are not taken for repeats.

    def quantized_weight(self) -> QuantizedWeight:
        return self._weight


def quantize_skeleton(model: Any, needs: Needs) -> dict[str, nn.Module]:
    """Returns the modules that gave way, by name."""
    before, quantization = dict(model.named_modules()), needs.quantization
    given = None if quantization.method else quantization.scheme(("",)).format
    if quantization.method == "fp8" or given in (FP8_BLOCK, FP8_TENSOR):
        _load_as_fp8(model, needs, given)
    elif quantization.rules:
        _stand_in(model, needs)
    return {name: before[name] for name, each in model.named_modules() if before.get(name, each) is not each}


def _load_as_fp8(model: Any, needs: Needs, given: WeightFormat | None) -> None:
    stated, _ = stated_quantization(needs.checkpoint)
    if given:
        kept = ["lm_head", *(stated.get("modules_to_not_convert") or ())]
        stated = {
            "modules_to_not_convert": kept,
            "weight_block_size": given.group if given is FP8_BLOCK else None,
        }
    quantizer = FineGrainedFP8HfQuantizer(FineGrainedFP8Config(**stated), pre_quantized=True)
    quantizer._process_model_before_weight_loading(model)


def _stand_in(model: Any, needs: Needs) -> None:
    names, scheme_of = CheckpointNames(model), needs.quantization.scheme
    for name, module in list(model.named_modules()):
        parent_name, _, leaf = name.rpartition(".")
        if type(module).__name__ == "GptOssExperts":
            if scheme_of(names.of_experts(f"{name}.down_proj")).format is MXFP4:
                with torch.device("meta"):
                    model.set_submodule(name, Mxfp4GptOssExperts(model.config))
        elif type(module) is nn.Linear and module is not model.get_output_embeddings():
            is_router = kind_of(module, leaf, model.get_submodule(parent_name)) is not None
            if not is_router and (scheme := scheme_of(names.of(name))).format:
                weight = _empty_weight(module.weight.shape, scheme.format, scheme, needs)
                attributes = {"_weight": weight, "_scheme": repr(scheme), "allow_fp8": scheme.allow_fp8}
                _PatchedLinear.install(module, attributes)


def _empty_weight(shape: torch.Size, format: WeightFormat, scheme: Scheme, needs: Needs) -> QuantizedWeight:
    # Loading converts floating-point scales to the model's type.
    scale_type = needs.dtype if scheme.scale_type in FLOATS else format.usual_scale_type(needs.dtype)
    shapes, is_compressed = format.scale_shapes(shape), needs.quantization.method == "compressed-tensors"
    # compressed-tensors keeps an axis where there is a single scale along it.
    scale = empty(scale_type, *shapes[min(is_compressed, len(shapes) - 1)])
    return QuantizedWeight(
        empty(format.code.storage, *format.stored_shape(shape)),
        scale,
        format.name,
        zero=empty("uint8", *scale.shape) if scheme.has_zero else None,
        global_scale=empty("float32", 1) if format.needs_global_scale else None,
    )
