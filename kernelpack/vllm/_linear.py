"""Linear layers. torch.compile traces these calls, so they reach it as `torch.ops.kernelpack.gemm`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from vllm import envs
from vllm.model_executor.layers.linear import LinearMethodBase

from kernelpack._api import gemm
from kernelpack._numerics.formats import FP8_TENSOR
from kernelpack.vllm._offers import Offer, decline_if
from kernelpack.vllm._weights import Storage, class_name, on_meta, storage_of


def offer_linear(layer: Any, model: Any, vllm_config: Any, storage: Storage | None = None) -> Offer:
    backend, storage = vllm_config.kernel_config.linear_backend, storage or storage_of(layer)
    decline_if(backend != "auto", f"the linear backend is set to {backend}")
    decline_if(is_specialized(model), "the model has its own code around them")
    decline_if(storage.format is FP8_TENSOR, "FP8 weights with a scale for each projection")
    # These have kernels of their own, except in the batch-invariant mode, where they widen our result.
    has_wide_logits = getattr(layer, "out_dtype", None) == torch.float32
    decline_if(has_wide_logits and not envs.VLLM_BATCH_INVARIANT, "routers with float32 logits")
    parts = storage.rehearsed(layer)
    decline_if(parts[0].ndim != 2, "their weights are not matrices")
    weight = storage.weight(*parts).T
    bias = on_meta(added_bias(layer))

    def rehearse(tokens: int) -> None:
        x = torch.empty(tokens, weight.shape[0], dtype=layer.params_dtype, device="meta")
        _product(x, weight, bias, storage.allow_fp8)

    def bind() -> Callable[..., Any]:
        return partial(
            _product, weight=storage.weight(*storage.converted(layer)).T, allow_fp8=storage.allow_fp8
        )

    def accept() -> None:
        if not storage.format:  # The method stays, since models tell by its class that weights are plain.
            layer.quant_method._gemm_impl = _plain_product
            # In these two cases, vLLM's `apply` would pass that by.
            if envs.VLLM_BATCH_INVARIANT or class_name(layer.quant_method) == "UnquantizedEmbeddingMethod":
                layer.quant_method.apply = _plain_apply
        else:
            layer.quant_method = KernelpackLinearMethod(storage)
            layer.requires_unquantized_input = True
            vars(layer).pop("scheme", None)  # vLLM would warm up and report the kernel that it names.

    kind = (storage, weight.shape, layer.params_dtype, bias is None)
    return Offer(layer, weight.shape[0], storage, parts[0].dtype, kind, rehearse, bind, accept)


def added_bias(layer: Any) -> Any:
    """The bias that the layer passes to its method."""
    is_added_by_rank_0 = hasattr(layer, "input_is_parallel") and layer.tp_rank > 0
    bias = (
        None if getattr(layer, "skip_bias_add", False) or is_added_by_rank_0 else getattr(layer, "bias", None)
    )
    return None if bias is None else bias.data


def rounds_to_fp8(layer: Any) -> bool:
    """Whether vLLM's own method for the layer quantizes its input to FP8."""
    name = type(getattr(layer, "scheme", None) or getattr(layer, "quant_method", None)).__name__
    has_fp8_weight = getattr(getattr(layer, "weight", None), "dtype", None) == torch.float8_e4m3fn
    return (has_fp8_weight or "fp8" in name.lower()) and name != "CompressedTensorsW8A16Fp8"


def is_specialized(model: Any) -> bool:
    """These models hand their layers' weights to kernels of their own, in the layouts of vLLM's methods."""
    return any(kind.__module__.startswith("vllm.models.") for kind in type(model).__mro__)


def _product(x: torch.Tensor, weight: Any, bias: torch.Tensor | None, allow_fp8: bool | None = None) -> Any:
    if x.ndim == 2:
        return gemm(x, weight, bias=bias, allow_fp8=allow_fp8)
    # Other views of rows would need kernels that were not compiled while the model loaded.
    return _product(x.reshape(-1, x.shape[-1]), weight, bias, allow_fp8).view(*x.shape[:-1], weight.shape[-1])


def _plain_product(
    layer: Any, x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None = None
) -> Any:
    return _product(x, weight.t(), bias)


def _plain_apply(layer: Any, x: torch.Tensor, bias: torch.Tensor | None = None) -> Any:
    return _plain_product(layer, x, layer.weight, bias)


class KernelpackLinearMethod(LinearMethodBase):  # type: ignore[misc]
    """Replaces the method that created and loaded a layer's quantized weight."""

    has_vllms_layout = False

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._weight: Any = None

    def create_weights(self, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError("kernelpack takes layers whose weights are loaded")

    def process_weights_after_loading(self, layer: Any) -> None:
        parts = self.storage.adopted(layer)
        if self._weight is None:  # vLLM copies weights that it loads later to where the first ones lie.
            self._weight = self.storage.weight(*parts).T

    def apply(self, layer: Any, x: torch.Tensor, bias: torch.Tensor | None = None) -> Any:
        return _product(x, self._weight, bias, self.storage.allow_fp8)
