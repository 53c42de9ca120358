"""Linear layers of compressed-tensors checkpoints, which that package would decompress at the first call."""

import importlib
from collections.abc import Mapping
from typing import Any

import torch
from torch import nn

from kernelpack._numerics.formats import FORMATS
from kernelpack._numerics.repacking import unpack_words
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._fp8 import block_format
from kernelpack.transformers._linear import QuantizedLinear, wrapped
from kernelpack.transformers._replacement import Unsupported, require_tensors

_TENSORS = ("bias", "weight", "weight_packed", "weight_shape", "weight_scale", "weight_zero_point")
_UNUSED = ("input_scale", "input_zero_point", "input_global_scale")  # Activations are not rounded with these.


class CompressedLinear(QuantizedLinear):
    displaces = "compressed_tensors.quantization.lifecycle.forward"
    needs_16_bits = True
    _format: str

    @classmethod
    def is_wrapped(cls, module: nn.Module) -> bool:
        return is_compressed(module) and super().is_wrapped(module)  # Else `examine` knows the cause.

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        if not is_compressed(module):
            raise Unsupported("its weight is not packed; patch the model before its first call")
        format = _format_of(module.quantization_scheme.weights)
        if type(module) is not nn.Linear or type(module._parameters) is not dict:
            raise Unsupported(f"it is a {type(module).__name__} that is offloaded or not supported")
        if "weight_g_idx" in module._parameters:
            raise Unsupported("its weight_g_idx scatters the groups along the inputs, which is not supported")
        require_tensors(module, (*_TENSORS, "weight_global_scale", *_UNUSED))
        if _weight(module, format, _derived(module)).shape != (module.out_features, module.in_features):
            raise Unsupported(f"its {module.in_features} inputs do not fill its packed rows")
        return {"_format": format}

    @classmethod
    def install(cls, module: Any, attributes: Mapping[str, Any]) -> Any:
        del module.quantization_scheme  # Which is how the package finds what to decompress.
        return super().install(module, attributes)._derive()

    def quantized_weight(self) -> QuantizedWeight:
        return _weight(self, self._format, self._buffers)

    def _derive(self) -> nn.Module:
        for name, tensor in _derived(self).items():
            self.register_buffer(name, tensor, persistent=False)
        return self

    def _load_from_state_dict(self, *arguments: Any, **named: Any) -> None:
        super()._load_from_state_dict(*arguments, **named)
        self._derive()

    def __getattr__(self, name: str) -> Any:
        if name == "weight" and "weight_packed" in self._parameters:  # Some models' code reads it.
            weight = self.quantized_weight()
            # The type that the package would give it.
            return weight.dequantize(weight.scale.dtype if weight.scale.itemsize > 1 else torch.bfloat16)
        return super().__getattr__(name)


def is_compressed(module: nn.Module) -> bool:
    return (
        hasattr(module, "quantization_scheme") and getattr(module, "quantization_status", "") == "compressed"
    )


def decompress_the_rest(model: Any) -> None:
    """Does the job of the package's hook, which would also wrap every module, and relabel the config."""
    if not hasattr(model, "ct_decompress_hook"):
        return
    if not any(isinstance(each, CompressedLinear) for each in model.modules()):
        return
    decompress = importlib.import_module("compressed_tensors.compressors.base").decompress_module
    for module in filter(is_compressed, model.modules()):
        decompress(module)
    model.ct_decompress_hook.remove()
    del model.ct_decompress_hook


def _format_of(weights: Any) -> str:
    if weights is None:
        raise Unsupported("only its activations are quantized")
    kind, strategy = (getattr(each, "value", each) for each in (weights.type, weights.strategy))
    match kind, weights.num_bits, strategy, weights.group_size:
        case "int", 4, "group", size if f"int4_g{size}" in FORMATS:
            return f"int4_g{size}"
        case "int", 4, "channel", _:
            return "int4_channel"
        case "float", 4, "group", 32:
            return "mxfp4"
        case "float", 4, "tensor_group", 16:
            return "nvfp4"
        case "float", 8, "channel" | "tensor", _:
            return f"fp8_{strategy}"
        case "float", 8, "block", _:
            return block_format(weights.block_structure)
    size = f" of {weights.group_size}" if "group" in strategy else ""
    raise Unsupported(
        f"{kind}{weights.num_bits} weights with a scale for each {strategy}{size} are not supported"
    )


@torch.no_grad()
def _derived(layer: Any) -> dict[str, torch.Tensor | None]:
    """The small parts that the checkpoint holds in another form."""
    zero, divisor = (layer._parameters.get(name) for name in ("weight_zero_point", "weight_global_scale"))
    if zero is not None and zero.dtype != torch.int32:
        raise Unsupported("its zero points are not packed into int32")
    return {
        "_zero": None if zero is None else unpack_words(zero.T).T[: layer.out_features].contiguous(),
        "_global_scale": None if divisor is None else 1 / divisor,
    }


def _weight(layer: Any, format: str, derived: Mapping[str, Any]) -> QuantizedWeight:
    tensors = layer._parameters
    data = tensors["weight_packed" if "weight_packed" in tensors else "weight"]
    parts = {"zero": derived["_zero"], "global_scale": derived["_global_scale"]}
    return wrapped(data, tensors["weight_scale"], format, **parts)
