"""Quantized weights, held as checkpoints store them."""

from __future__ import annotations

from dataclasses import InitVar, dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

import torch

from kernelpack._core.dtypes import FLOATS, dtype_name
from kernelpack._numerics.formats import FORMATS, WeightFormat, find_format
from kernelpack._numerics.repacking import repack_awq, repack_gptq
from kernelpack._numerics.rounding import round_weight

# The other types in which checkpoints hold the bytes of 4-bit codes.
_PACKED_TYPES = ("int8", "int32", "float4_e2m1fn_x2")

_CHECKED_VIEWS: WeakKeyDictionary[torch.UntypedStorage, set[object]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class QuantizedWeight:
    """A weight [..., outputs, inputs]: the codes in `data`, less `zero`, times `scale` and `global_scale`.

    The tensors are used where they lie. docs/quantized.md gives each format's types and shapes.
    """

    data: torch.Tensor
    scale: torch.Tensor
    format: str
    zero: torch.Tensor | None = field(default=None, kw_only=True)
    global_scale: torch.Tensor | None = field(default=None, kw_only=True)
    _transposed: bool = field(default=False, kw_only=True, repr=False)
    _is_checked: InitVar[bool] = field(default=False, kw_only=True)  # The zero points are another weight's.

    def __post_init__(self, _is_checked: bool) -> None:
        format = find_format(self.format)
        for name in ("data", "scale", "zero", "global_scale"):
            tensor = getattr(self, name)
            if tensor is None and name in ("zero", "global_scale"):
                continue
            if not isinstance(tensor, torch.Tensor):
                raise TypeError(f"{name} is a {type(tensor).__name__}; it must be a torch tensor")
            if tensor.device != self.data.device:
                raise ValueError(f"{name} is on {tensor.device}; it must be on {self.data.device}, like data")
        if self.data.ndim < 2:
            raise ValueError(f"data has shape {list(self.data.shape)}; it must be [..., outputs, inputs]")
        if dtype_name(self.data.dtype) != format.code.storage:
            object.__setattr__(self, "data", _as_bytes(self.data, format))
        if self.scale.dtype == torch.float8_e8m0fnu and "uint8" in format.scale_types:
            object.__setattr__(self, "scale", self.scale.view(torch.uint8))
        parts = {"scale": self.scale, "zero": self.zero, "global_scale": self.global_scale}
        present = {
            name: (dtype_name(each.dtype), each.shape) for name, each in parts.items() if each is not None
        }
        format.check_parts(self.shape, present, self._transposed)
        if self.zero is not None and not _is_checked:
            _check_zero_points(self.zero)

    @classmethod
    def from_gptq(
        cls,
        qweight: torch.Tensor,
        scales: torch.Tensor,
        qzeros: torch.Tensor | None,
        g_idx: torch.Tensor | None = None,
        *,
        version: int = 1,
    ) -> QuantizedWeight:
        """Repacks a 4-bit GPTQ layer, or a stack of them. `version` is 2 for checkpoint_format gptq_v2."""
        *parts, zero = repack_gptq(qweight, scales, qzeros, g_idx, version)
        return cls(*parts, zero=zero)  # type: ignore[arg-type]

    @classmethod
    def from_awq(
        cls, qweight: torch.Tensor, scales: torch.Tensor, qzeros: torch.Tensor | None
    ) -> QuantizedWeight:
        """Repacks a 4-bit AWQ layer in the GEMM layout, or a stack of them."""
        *parts, zero = repack_awq(qweight, scales, qzeros)
        return cls(*parts, zero=zero)  # type: ignore[arg-type]

    @property
    def shape(self) -> torch.Size:
        """That of the weight which the codes stand for."""
        return torch.Size(FORMATS[self.format].logical_shape(self.data.shape, self._transposed))

    @property
    def T(self) -> QuantizedWeight:
        """A view with the last two dimensions swapped, as `gemm` takes it."""

        def swapped(grouped: Any) -> Any:
            return grouped.mT if grouped is not None and grouped.ndim == self.data.ndim else grouped

        return QuantizedWeight(
            self.data.mT,
            swapped(self.scale),
            self.format,
            zero=swapped(self.zero),
            global_scale=self.global_scale,
            _transposed=not self._transposed,
            _is_checked=True,
        )

    def dequantize(self, dtype: torch.dtype = torch.float32) -> torch.Tensor:
        parts = (self.data, self.scale, self.zero, self.global_scale)
        wide = torch.promote_types(dtype, torch.float32)
        return FORMATS[self.format].dequantize(wide, *parts, transposed=self._transposed).to(dtype)


def _as_bytes(data: torch.Tensor, format: WeightFormat) -> torch.Tensor:
    found, others = dtype_name(data.dtype), _PACKED_TYPES if format.code.bits == 4 else ()
    if found not in others:
        raise TypeError(
            f"data has type {found}; {format.name} needs {' or '.join((format.code.storage, *others))}"
        )
    if data.itemsize > 1 and data.stride(-1) != 1:
        raise ValueError(
            f"data is {found} with strides {list(data.stride())}; its rows must be contiguous. "
            "For GPTQ's layout, use QuantizedWeight.from_gptq"
        )
    if not data.is_floating_point() and torch.compiler.is_exporting() and torch.onnx.is_in_onnx_export():
        from kernelpack.onnx._export import export_bytes

        return export_bytes(data)
    return data.view(torch.uint8)


def _check_zero_points(zero: torch.Tensor) -> None:
    """Reading them waits for their GPU, so each tensor is read once, however many weights are made of it."""
    is_traced = torch.compiler.is_compiling() or torch._C._len_torch_dispatch_stack()
    if is_traced or zero.is_meta or type(zero) not in (torch.Tensor, torch.nn.Parameter):
        return
    view = (zero.storage_offset(), zero.shape, zero.stride(), 0 if zero.is_inference() else zero._version)
    checked = _CHECKED_VIEWS.setdefault(zero.untyped_storage(), set()) if zero.is_cuda else set()
    if view in checked or (zero.is_cuda and torch.cuda.is_current_stream_capturing()):
        return
    if (zero > 15).any():
        raise ValueError(f"zero holds {int(zero.max())}; it must be unpacked, and 0 to 15")
    checked.add(view)


def quantize(weight: torch.Tensor, format: str) -> QuantizedWeight:
    """Rounds a weight of shape [..., outputs, inputs], so that each group's largest value is the format's."""
    found_format = find_format(format)
    if not isinstance(weight, torch.Tensor) or dtype_name(weight.dtype) not in (*FLOATS, "float64"):
        found = dtype_name(weight.dtype) if isinstance(weight, torch.Tensor) else type(weight).__name__
        raise TypeError(
            f"weight has type {found}; it must be a floating-point torch tensor of 16 bits or more"
        )
    if found_format.source_type and weight.dtype == torch.float16:
        raise TypeError(
            f"weight has type float16, whose fraction {format} cannot hold; "
            f"it must be {found_format.source_type} or float32"
        )
    if weight.ndim < 2 or weight.numel() == 0:
        raise ValueError(
            f"weight has shape {list(weight.shape)}; it must be [..., outputs, inputs], not empty"
        )
    data, (scale, global_scale) = round_weight(weight.detach(), found_format)
    return QuantizedWeight(data, scale, format, global_scale=global_scale)


def unwrap_weights(*weights: Any, transposed: bool = False) -> tuple[Any, Any, str | None]:
    """Splits an op's weights, some of which may be None, into their data, other parts and common format.

    The other parts are all the scales, then the zero points, then the global scales.
    """
    for weight in weights:
        if isinstance(weight, QuantizedWeight):
            break
    else:
        return weights, (None,) * (3 * len(weights)), None
    outputs, inputs = FORMATS[weight.format].group
    columns: list[tuple[Any, ...]] = []
    for other in weights:
        if other is None:
            columns.append((None, None, None, None))
            continue
        if not isinstance(other, QuantizedWeight) or other.format != weight.format:
            found = other.format if isinstance(other, QuantizedWeight) else "not quantized"
            raise TypeError(f"one weight is {weight.format} and another is {found}; all must have one format")
        if outputs != inputs and other._transposed != transposed:
            raise ValueError(
                f"an {weight.format} weight has its scales along the inputs; they must be along the outputs: "
                "quantize it as [outputs, inputs], and pass its .T to gemm only"
            )
        columns.append((other.data, other.scale, other.zero, other.global_scale))
    data, scales, zeros, global_scales = zip(*columns, strict=True)
    return data, (*scales, *zeros, *global_scales), weight.format
