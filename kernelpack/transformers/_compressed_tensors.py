"""Linear layers of compressed-tensors checkpoints, which that package would decompress at the first call."""

import importlib
from collections.abc import Mapping
from typing import Any, Self

import torch
from torch import nn

from kernelpack._numerics.codes import INT4
from kernelpack._numerics.repacking import unpack_words
from kernelpack._numerics.schemes import Scheme, are_fp8, compressed_tensors_format
from kernelpack._quantized import QuantizedWeight
from kernelpack._weight_module import Conversion
from kernelpack.transformers._fp8 import quantization_of
from kernelpack.transformers._linear import QuantizedLinear, refusing_format
from kernelpack.transformers._packed import PackedLinear
from kernelpack.transformers._replacement import Unsupported, require_tensors

_TENSORS = ("bias", "weight", "weight_packed", "weight_shape", "weight_scale", "weight_zero_point")
_UNUSED = ("input_scale", "input_zero_point", "input_global_scale")  # Activations are not rounded with these.


class CompressedLinear(PackedLinear):
    """Using its `weight` makes it a plain layer, which the model's config then lists as not quantized."""

    displaces = "compressed_tensors.quantization.lifecycle.forward"
    hidden = ("weight", "weight_zero_point", "weight_global_scale")
    unpacks_for = ("weight",)
    _name: str  # Within the model.
    _quantization: Any = None  # The package's part of that model's config.
    _weight_type: torch.dtype  # That of the plain weight. It follows casts.

    @classmethod
    def is_wrapped(cls, module: nn.Module) -> bool:
        return is_compressed(module) and super().is_wrapped(module)  # Else `examine` knows the cause.

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        if not is_compressed(module):
            raise Unsupported("its weight is not packed; patch the model before its first call")
        if (scheme := module.quantization_scheme).weights is None:
            raise Unsupported("only its activations are quantized")
        if type(module) is not nn.Linear or type(module._parameters) is not dict:
            raise Unsupported(f"it is a {type(module).__name__} that is offloaded or not supported")
        if "weight_g_idx" in module._parameters:
            raise Unsupported("its weight_g_idx scatters the groups along the inputs, which is not supported")
        require_tensors(module, (*_TENSORS, "weight_global_scale", *_UNUSED))
        with refusing_format():
            format = compressed_tensors_format(vars(scheme.weights))
            if format.code is INT4 and "weight_packed" not in module._parameters:
                raise Unsupported("its INT4 weights take a byte each; they must be pack-quantized")
            weight = _weight(module, format.name, module._parameters.get("weight"), _derived(module))
        if weight.shape != (module.out_features, module.in_features):
            raise Unsupported(f"its {module.in_features} inputs do not fill its packed rows")
        activations = scheme.input_activations and vars(scheme.input_activations)
        stated = Scheme.of(format, is_weight_only=not activations, has_fp8_activations=are_fp8(activations))
        return {"_format": format.name, "allow_fp8": stated.allow_fp8}

    @classmethod
    def consult_checkpoint(cls, model: nn.Module, name: str) -> dict[str, Any]:
        path = name.split(".")
        for depth in range(len(path)):
            root: Any = model.get_submodule(".".join(path[:depth]))
            if hasattr(root, "ct_decompress_hook") and (quantization := quantization_of(root)):
                own_name = ".".join(path[depth:])
                return {"_name": own_name, "_quantization": quantization, "_weight_type": root.dtype}
        raise Unsupported("its model will decompress it; patch the whole model that from_pretrained returned")

    @classmethod
    def install(cls, module: Any, attributes: Mapping[str, Any]) -> Any:
        del module.quantization_scheme  # Which is how the package finds what to decompress.
        super().install(module, attributes).pack()
        module.hide()

    def quantized_weight(self) -> QuantizedWeight:
        return _weight(self, self._format, self.stored("weight"), self._buffers)

    def pack(self) -> None:
        for name, tensor in _derived(self).items():
            self.register_buffer(name, tensor, persistent=False)

    def unpack(self) -> None:
        if self._quantization is None:
            raise RuntimeError(
                "this layer's pickle lacks what is needed to unpack its weight; load and patch the checkpoint"
            )
        with torch.inference_mode(False), torch.no_grad():  # The weight outlives the caller's mode.
            weight = nn.Parameter(self.quantized_weight().dequantize(self._weight_type), requires_grad=False)
        self._parameters = {"weight": weight, "bias": self._parameters["bias"]}
        self._buffers.clear()
        _list_as_plain(self._quantization, vars(self).pop("_name"))
        del self._quantization, self.quantization_status
        self.__class__ = nn.Linear  # type: ignore[assignment]

    def _apply(self, fn: Conversion, recurse: bool = True) -> Self:
        if self._quantization is not None:
            sample = self.get_parameter("weight_scale").new_empty(0, dtype=self._weight_type)
            self._weight_type = fn(sample).dtype
        return super()._apply(fn, recurse)


def is_compressed(module: nn.Module) -> bool:
    return (
        hasattr(module, "quantization_scheme") and getattr(module, "quantization_status", "") == "compressed"
    )


def decompress_the_rest(model: Any) -> None:
    """Does the job of the package's hook, which would also wrap every module, and relabel the config."""
    if not hasattr(model, "ct_decompress_hook"):
        return
    if not any(isinstance(each, QuantizedLinear) for each in model.modules()):
        return
    decompress = importlib.import_module("compressed_tensors.compressors.base").decompress_module
    for name, module in model.named_modules():
        if is_compressed(module) and module.quantization_scheme.weights is not None:
            is_wrapped = CompressedLinear.is_wrapped(module)
            decompress(module, leave_decompressed=False)
            if not is_wrapped:
                vars(module).pop("forward", None)
            _list_as_plain(quantization_of(model), name)
    model.ct_decompress_hook.remove()
    del model.ct_decompress_hook


def _list_as_plain(quantization: Any, name: str) -> None:
    """So that a saved model's config describes its tensors. PEFT moves a layer to `base_layer` for a time."""
    quantization.ignore = [*(quantization.ignore or ()), name.removesuffix(".base_layer")]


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


def _weight(layer: Any, format: str, fp8_codes: Any, derived: Mapping[str, Any]) -> QuantizedWeight:
    tensors = layer._parameters
    data = tensors.get("weight_packed", fp8_codes)
    parts = {"zero": derived["_zero"], "global_scale": derived["_global_scale"]}
    return QuantizedWeight(data, tensors["weight_scale"], format, **parts)
