"""FP8 checkpoints: transformers' tensors seen as QuantizedWeight, with no copy."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import nn

from kernelpack._api import gemm
from kernelpack._numerics.formats import SCALE_BLOCK
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._replacement import (
    FLOAT_TYPES,
    Replacement,
    Unsupported,
    require_float,
    require_tensors,
)

_SCALE_NAMES = {
    "CompressedTensorsFP8Linear": "weight_scale",
    "FP8Linear": "weight_scale_inv",
    "FbgemmFp8Linear": "weight_scale",
}
_ACTIVATION_SCALES = ("activation_scale", "input_scale_ub")  # Unused: kernelpack finds them on the fly.


def block_format(block_size: Sequence[int] | None) -> str:
    if block_size is None:
        return "fp8_tensor"
    if tuple(block_size) != (SCALE_BLOCK, SCALE_BLOCK):
        raise Unsupported(
            f"FP8 with blocks of {list(block_size)} is not supported; they must be {[SCALE_BLOCK] * 2}"
        )
    return "fp8_block"


def wrapped(data: torch.Tensor, scale: torch.Tensor, format: str) -> QuantizedWeight:
    try:
        return QuantizedWeight(data, scale, format)
    except (TypeError, ValueError) as error:
        raise Unsupported(f"its quantized format is not supported: {error}") from None


class Fp8Linear(Replacement):
    ops = "gemm"
    weight: torch.Tensor
    bias: torch.Tensor | None
    _scale_name: str
    _format: str

    @classmethod
    def resembles(cls, module: nn.Module) -> bool:
        """Other quantized linear layers count, so that the report names them."""
        is_quantized = type(module) is not nn.Linear or module.weight.element_size() == 1
        return (
            is_quantized and "Linear" in type(module).__name__ and bool(module._parameters or module._buffers)
        )

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        # The originals run on GPU kernels alone, so these classes are known by name and not probed.
        name = type(module).__name__
        if name not in _SCALE_NAMES or not type(module).__module__.startswith("transformers."):
            raise Unsupported(f"the weight format of this {name} is not supported")
        require_tensors(module, ("weight", "bias", _SCALE_NAMES[name], *_ACTIVATION_SCALES))
        if module.bias is not None:
            require_float("bias", module.bias)
        format = block_format(module.block_size) if name == "FP8Linear" else "fp8_channel"
        _linear_weight(module, _SCALE_NAMES[name], format)
        return {"_scale_name": _SCALE_NAMES[name], "_format": format}

    def quantized_weight(self) -> QuantizedWeight:
        return _linear_weight(self, self._scale_name, self._format)

    def forward(self, input: torch.Tensor) -> Any:
        if self.weight.dtype in FLOAT_TYPES:
            return super().forward(input)
        bias = self.bias
        return gemm(input, self.quantized_weight().T, bias=None if bias is None else bias.to(input.dtype))


def _linear_weight(module: Any, scale_name: str, format: str) -> QuantizedWeight:
    scale = getattr(module, scale_name)
    return wrapped(module.weight, scale.squeeze() if format == "fp8_channel" else scale, format)
