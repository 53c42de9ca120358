"""FP8 checkpoints: transformers' tensors seen as QuantizedWeight, with no copy."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import nn

from kernelpack._numerics.formats import FORMATS, FP8_CHANNEL, WeightFormat
from kernelpack._numerics.schemes import format_of
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._linear import QuantizedLinear, refusing_format
from kernelpack.transformers._replacement import FLOAT_TYPES, Unsupported, require_float, require_tensors

_SCALE_NAMES = {
    "CompressedTensorsFP8Linear": "weight_scale",
    "FP8Linear": "weight_scale_inv",
    "FbgemmFp8Linear": "weight_scale",
}
_ACTIVATION_SCALES = ("activation_scale", "input_scale_ub")  # Unused: kernelpack finds them on the fly.


def block_format(block_size: Sequence[int] | None) -> WeightFormat:
    return format_of("float", 8, block_size or "tensor")


def quantization_of(model: nn.Module) -> Any:
    """The compressed-tensors package's own config, if the model has one."""
    stated = getattr(getattr(model, "config", None), "quantization_config", None)
    return getattr(stated, "quantization_config", None)


def allows_fp8(schemes: Iterable[Any]) -> bool | None:
    """False if one of these compressed-tensors schemes has FP8 weights and leaves activations alone."""
    for scheme in schemes:
        weights = scheme.weights
        if weights and (weights.type, weights.num_bits) == ("float", 8) and not scheme.input_activations:
            return False
    return None


class Fp8Linear(QuantizedLinear):
    weight: torch.Tensor
    _scale_name: str
    _format: str

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        name = type(module).__name__
        if name not in _SCALE_NAMES or not type(module).__module__.startswith("transformers."):
            raise Unsupported(f"the weight format of this {name} is not supported")
        require_tensors(module, ("weight", "bias", _SCALE_NAMES[name], *_ACTIVATION_SCALES))
        if module.bias is not None:
            require_float("bias", module.bias)
        with refusing_format():
            format = block_format(module.block_size) if name == "FP8Linear" else FP8_CHANNEL
            _linear_weight(module, _SCALE_NAMES[name], format)
        return {"_scale_name": _SCALE_NAMES[name], "_format": format.name}

    @classmethod
    def consult_checkpoint(cls, model: nn.Module, name: str) -> dict[str, Any]:
        """Only compressed-tensors has weight-only FP8, and transformers' layer for it drops the scheme."""
        if type(model.get_submodule(name)).__name__ != "CompressedTensorsFP8Linear":
            return {}
        quantization = next(filter(None, map(quantization_of, model.modules())), None)
        return {"allow_fp8": allows_fp8(quantization.config_groups.values()) if quantization else False}

    def quantized_weight(self) -> QuantizedWeight | None:
        if self.weight.dtype in FLOAT_TYPES:
            return None
        return _linear_weight(self, self._scale_name, FORMATS[self._format])


def _linear_weight(module: Any, scale_name: str, format: WeightFormat) -> QuantizedWeight:
    scale = getattr(module, scale_name)
    return QuantizedWeight(module.weight, scale.squeeze() if format is FP8_CHANNEL else scale, format.name)
