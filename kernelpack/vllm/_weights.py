"""How each of vLLM's quantization methods holds a weight that it has loaded and not yet repacked."""

import logging
from dataclasses import dataclass, replace
from typing import Any, Literal

import torch
from vllm.model_executor.layers.quantization.utils.quant_utils import kNvfp4Static
from vllm.model_executor.utils import replace_parameter

from kernelpack._numerics.codes import INT4_ZERO
from kernelpack._numerics.formats import MXFP4, NVFP4, WeightFormat
from kernelpack._numerics.repacking import unpack_words
from kernelpack._numerics.schemes import Scheme, compressed_tensors_format, format_of
from kernelpack._quantized import QuantizedWeight
from kernelpack.vllm._offers import Declined, decline_if

_EXPERTS_REPACKED_AT_ONCE = 16  # Repacking takes several times their memory.
_LOGGER = logging.getLogger("vllm.kernelpack.weights")


@dataclass(frozen=True, kw_only=True)
class Storage(Scheme):
    """A scheme, and the names of a layer's parameters. Experts have one set after `w13_`, one after `w2_`."""

    data: str = "weight"
    scale: str = "weight_scale"
    zero: str = "weight_zero_point"
    packing: Literal["plain", "gptq", "awq"] = "plain"

    @property
    def is_repacked(self) -> bool:
        return self.packing != "plain" or self.has_zero

    def rehearsed(self, layer: Any, prefix: str = "") -> list[Any]:
        """What `adopted` will give, as meta tensors."""
        return self._converted(*map(on_meta, self._tensors(layer, prefix)))

    def converted(self, layer: Any, prefix: str = "") -> list[Any]:
        """What `adopted` will give, with the layer unchanged. Those that need repacking are copies."""
        return self._converted(*self._tensors(layer, prefix))

    def adopted(self, layer: Any, prefix: str = "") -> list[Any]:
        """Data, scale and zero, which lie in the layer's parameters. Those that need it are repacked."""
        loaded = self._tensors(layer, prefix)
        names = (self.data, self.scale, self.zero)
        for name, before, after in zip(names, loaded, self._converted(*loaded), strict=True):
            if after is not before:
                replace_parameter(layer, f"{prefix}{name}", after)
        return self._tensors(layer, prefix)

    def weight(self, data: Any, scale: Any, zero: Any, global_scale: Any = None) -> Any:
        if not self.format:
            return data
        return QuantizedWeight(data, scale, self.format.name, zero=zero, global_scale=global_scale)

    def _tensors(self, layer: Any, prefix: str) -> list[Any]:
        names = (self.data, self.format and self.scale, self.has_zero and self.zero)
        return [getattr(layer, prefix + name).data if name else None for name in names]

    def _converted(self, data: Any, scale: Any, zero: Any) -> list[Any]:
        if self.packing == "plain":
            return [data, scale, None if zero is None else unpack_words(zero.mT).mT.contiguous()]
        if data.ndim == 3 and len(data) > _EXPERTS_REPACKED_AT_ONCE and not data.is_meta:
            starts = range(0, len(data), _EXPERTS_REPACKED_AT_ONCE)
            runs = [slice(start, start + _EXPERTS_REPACKED_AT_ONCE) for start in starts]
            done = [
                self._converted(data[run], scale[run], None if zero is None else zero[run]) for run in runs
            ]
            return [None if parts[0] is None else torch.cat(parts) for parts in zip(*done, strict=True)]
        repack = QuantizedWeight.from_gptq if self.packing == "gptq" else QuantizedWeight.from_awq
        weight = repack(data, scale, zero)
        if zero is not None and weight.zero is None:  # Weights that are loaded later may need them.
            weight = replace(weight, zero=torch.full_like(weight.scale, INT4_ZERO, dtype=torch.uint8))
        return [weight.data, weight.scale, weight.zero]


@dataclass(frozen=True, kw_only=True)
class Nvfp4Storage(Storage):
    """Has a fourth part, the global scales: one for each projection in a linear layer or an expert."""

    format: WeightFormat = NVFP4
    global_scale: str = "weight_scale_2"
    has_divisors: bool = False

    @property
    def is_repacked(self) -> bool:
        return self.has_divisors

    def rehearsed(self, layer: Any, prefix: str = "") -> list[Any]:
        return [*super().rehearsed(layer, prefix), on_meta(getattr(layer, prefix + self.global_scale))]

    def converted(self, layer: Any, prefix: str = "") -> list[Any]:
        scales = getattr(layer, prefix + self.global_scale).data
        if not prefix:  # One product takes one global scale, and vLLM's kernels take the largest.
            scales = scales.amax().repeat(len(scales))
        return [*super().converted(layer, prefix), 1 / scales if self.has_divisors else scales]

    def adopted(self, layer: Any, prefix: str = "") -> list[Any]:
        scales = getattr(layer, prefix + self.global_scale).data
        if not prefix and len(scales.unique()) > 1:
            _LOGGER.warning(
                "The projections of %s have different global scales in NVFP4. Like vLLM, kernelpack uses "
                "the largest for all, which costs accuracy. Use a checkpoint in which they share one",
                layer.prefix,
            )
        *parts, converted = self.converted(layer, prefix)
        return [*parts, scales.copy_(converted)]

    def weight(self, data: Any, scale: Any, zero: Any, global_scale: Any = None) -> Any:
        return super().weight(data, scale, zero, global_scale[:1] if data.ndim == 2 else global_scale)


def on_meta(tensor: Any) -> Any:
    if tensor is None:
        return None
    return torch.empty_strided(tensor.shape, tensor.stride(), dtype=tensor.dtype, device="meta")


def storage_of(layer: Any) -> Storage:
    """Goes by exact classes, since a subclass may store or compute something else."""
    method = layer.quant_method
    if class_name(method) == "CompressedTensorsLinearMethod":
        method = layer.scheme
    match class_name(method):
        case "UnquantizedLinearMethod" | "UnquantizedEmbeddingMethod" | "UnquantizedFusedMoEMethod":
            return Storage()
        case "Fp8LinearMethod" | "Fp8MoEMethod":
            decline_if(getattr(method, "weight_scale_refine", None), "ranks share blocks of FP8 weights")
            if not method.block_quant:
                return Storage(format_of("float", 8, "tensor"))
            allow_fp8 = False if _modelopt_algorithm(layer) == "FP8_PB_WO" else None
            format = format_of("float", 8, method.weight_block_size)
            return Storage(format, allow_fp8=allow_fp8, scale="weight_scale_inv")
        case "CompressedTensorsW8A8Fp8" | "CompressedTensorsW8A8Fp8MoEMethod":
            return Storage(compressed_tensors_format(vars(method.weight_quant)))
        case "CompressedTensorsW8A16Fp8":
            return Storage(compressed_tensors_format(vars(method.weight_quant)), allow_fp8=False)
        case "CompressedTensorsWNA16" | "CompressedTensorsWNA16MoEMethod":
            format = format_of("int", method.num_bits, method.group_size)
            return Storage(format, has_zero=not method.symmetric, data="weight_packed")
        case "CompressedTensorsW4A8Fp8" | "CompressedTensorsW4A8Fp8MoEMethod":
            # Until vLLM repacks them, the codes are offset by 8 and the scales have 16 bits, as in W4A16.
            return Storage(format_of("int", 4, method.group_size), allow_fp8=True, data="weight_packed")
        case "AutoGPTQLinearMethod" | "AutoGPTQMoEMethod":
            config = method.quant_config
            decline_if(not config.is_sym, "GPTQ weights with zero points")
            format = format_of("int", config.weight_bits, config.group_size)
            return Storage(format, data="qweight", scale="scales", packing="gptq")
        case "AutoAWQLinearMethod" | "AutoAWQMarlinLinearMethod" | "AutoAWQMoEMethod":
            config = method.quant_config
            decline_if(not config.zero_point, "AWQ weights without zero points")
            format = format_of("int", config.weight_bits, config.group_size)
            return Storage(
                format, has_zero=True, data="qweight", scale="scales", zero="qzeros", packing="awq"
            )
        case "GptOssMxfp4MoEMethod":
            return Storage(MXFP4)
        case "Mxfp4MoEMethod":  # The checkpoint may name its activations, or else the model may.
            key = method.activation_key or layer.moe_config.qat_activation_key
            return Storage(MXFP4, allow_fp8=True if is_fp8_key(key) else None)
        case "CompressedTensorsW4A8Mxfp4MoEMethod":
            return Storage(MXFP4, allow_fp8=True, data="weight_packed")
        # Hopper has no 4-bit products, so these run with 16-bit activations, whatever the checkpoint says.
        case "CompressedTensorsW4A4Fp4" | "CompressedTensorsW4A4Nvfp4MoEMethod":
            return Nvfp4Storage(data="weight_packed", global_scale="weight_global_scale", has_divisors=True)
        case "ModelOptLinearMethod" if method.spec.weight == kNvfp4Static:
            is_plain = class_name(method.fmt) in ("FormatScheme", "_DropInputScale")
            decline_if(not is_plain, f"NVFP4 weights with {type(method.fmt).__name__}")
            # vLLM starts them as NaN, and stops with advice if they still are.
            decline_if(layer.weight_scale.float().isnan().any(), "the checkpoint lacks their scales")
            return _modelopt_nvfp4(method.ctx.group_size)
        case "ModelOptNvFp4FusedMoE":
            decline_if(method.csf_scales, "their scales are compressed")
            return _modelopt_nvfp4(method.quant_config.group_size)
    raise Declined(f"weights of {type(method).__name__}")


def is_fp8_key(key: Any) -> bool:
    """For one of vLLM's QuantKeys, or None."""
    return key is not None and key.dtype == torch.float8_e4m3fn


def class_name(instance: object) -> str | None:
    """None unless the class is one of vLLM's general ones, as opposed to a model's or a plugin's."""
    kind = type(instance)
    return kind.__name__ if kind.__module__.startswith("vllm.model_executor.layers.") else None


def _modelopt_nvfp4(group: int) -> Storage:
    decline_if(group != NVFP4.group[1], f"NVFP4 weights in groups of {group}")
    return Nvfp4Storage()


def _modelopt_algorithm(layer: Any) -> Any:
    """vLLM gives ModelOpt's weight-only experts the method of checkpoints that quantize activations."""
    is_mixed = class_name(layer.quant_config) == "ModelOptMixedPrecisionConfig"
    return layer.quant_config._resolve_quant_algo(layer.layer_name) if is_mixed else None
