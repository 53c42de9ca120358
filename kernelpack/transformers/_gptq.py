"""GPTQ and AWQ layers, as the gptqmodel package gives them to transformers.

Their codes are repacked once and held only so. The state dict still has the checkpoint's `qweight`.
"""

from collections.abc import Mapping
from typing import Any

import torch
from torch import nn

from kernelpack._numerics.repacking import awq_qweight, gptq_qweight
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._linear import refusing_format
from kernelpack.transformers._packed import PackedLinear
from kernelpack.transformers._replacement import Unsupported

# Other back ends reorder the codes while loading, and some keep the shape, so no tensor tells.
_GPTQ_LAYERS = (
    "TorchLinear",
    "TritonV2Linear",
    "TorchAtenLinear",
    "TorchCpuAvx512Linear",
    "TorchFusedLinear",
)
_AWQ_LAYERS = (
    "AwqTorchLinear",
    "AwqGEMMLinear",
    "AwqGEMMTritonLinear",
    "TorchAtenAwqLinear",
    "TorchCpuAvx512AwqLinear",
    "TorchFusedAwqLinear",
)
_HELD = ("_data", "_scale", "_zero")


class GptqLinear(PackedLinear):
    hidden = unpacks_for = ("qweight", "scales", "qzeros", "g_idx")

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        name = type(module).__name__
        if name not in _GPTQ_LAYERS + _AWQ_LAYERS or not type(module).__module__.startswith("gptqmodel."):
            raise Unsupported(
                f"the layout of this {name} is not supported; "
                'load with backend="torch" for GPTQ, or backend="torch_awq" for AWQ'
            )
        if module.bits != 4:
            raise Unsupported(f"its weights have {module.bits} bits; they must have 4")
        if any(getattr(module, each, None) for each in ("adapter", "online_full_had", "online_partial_had")):
            raise Unsupported("it has an adapter, or rotates its input")
        if getattr(module, "linear_mode", None) == "inference" or getattr(module, "_cpu_transformed", False):
            raise Unsupported("its back end has repacked it; patch the model before its first call")
        with refusing_format():
            return {"_repacked": _repacked(module)}

    @classmethod
    def install(cls, module: Any, attributes: Mapping[str, Any]) -> Any:
        super().install(module, {})._hold(attributes["_repacked"])
        module.hide()

    def quantized_weight(self) -> QuantizedWeight:
        parts: Any = self._buffers
        return QuantizedWeight(parts["_data"], parts["_scale"], self._format, zero=parts["_zero"])

    def pack(self) -> None:
        self._hold(_repacked(self))

    def unpack(self) -> None:
        self.reveal()
        for name in _HELD:
            del self._buffers[name]
        self.__class__ = self._bases[1]  # type: ignore[assignment]

    def reveal(self) -> None:
        super().reveal()
        with torch.inference_mode(False):  # The tensor outlives the caller's mode.
            self._buffers["qweight"] = self._qweight()

    def _hold(self, weight: QuantizedWeight) -> None:
        for name, tensor in zip(_HELD, (weight.data, weight.scale, weight.zero), strict=True):
            self.register_buffer(name, tensor, persistent=False)
        self._format, self._buffers["qweight"] = weight.format, None

    def _qweight(self) -> torch.Tensor:
        return (awq_qweight if _is_awq(self) else gptq_qweight)(self.quantized_weight().data)

    def _save_to_state_dict(self, destination: Any, prefix: str, keep_vars: bool) -> None:
        destination[f"{prefix}qweight"] = self._qweight()
        super()._save_to_state_dict(destination, prefix, keep_vars)


def declare_zero_points(model: Any) -> None:
    """Loading converts version 1 zero points to version 2, but leaves the config, which is saved, at 1."""
    stated: Any = getattr(getattr(model, "config", None), "quantization_config", None)
    is_version_1 = getattr(stated, "quant_method", None) == getattr(stated, "format", "") == "gptq"
    if is_version_1 and any(getattr(type(each), "REQUIRES_FORMAT_V2", False) for each in model.modules()):
        stated.format = "gptq_v2"


def _is_awq(layer: nn.Module) -> bool:
    return type(layer).__name__ in _AWQ_LAYERS


def _repacked(layer: Any) -> QuantizedWeight:
    tensors = (layer.qweight, layer.scales, layer.qzeros)
    if _is_awq(layer):
        return QuantizedWeight.from_awq(*tensors)
    # These layers compute with version 2's zero points, whatever their `qzero_format()` says.
    return QuantizedWeight.from_gptq(*tensors, layer.g_idx, version=2)
