"""Routed experts. vLLM keeps the shared experts and the traffic between ranks."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from vllm.model_executor.layers.fused_moe import modular_kernel
from vllm.model_executor.layers.fused_moe.config import FUSED_MOE_UNQUANTIZED_CONFIG
from vllm.model_executor.layers.fused_moe.fused_moe_method_base import FusedMoEMethodBase
from vllm.model_executor.layers.fused_moe.oracle.base import make_moe_kernel
from vllm.model_executor.layers.fused_moe.oracle.unquantized import UnquantizedMoeBackend
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
from vllm.model_executor.layers.fused_moe.topk_weight_and_reduce import TopKWeightAndReduceNoOP

from kernelpack._api import moe
from kernelpack._numerics.formats import FP8_BLOCK, FP8_TENSOR, MXFP4, NVFP4, SCALE_BLOCK
from kernelpack.vllm._lora import will_get_adapters
from kernelpack.vllm._offers import Declined, Offer, decline_if
from kernelpack.vllm._weights import Storage, class_name, is_fp8_key, on_meta, storage_of

_UNCLAMPED = {
    "gelu": "gelu",
    "gelu_tanh": "gelu_tanh",
    "silu_no_mul": "silu",
    "gelu_no_mul": "gelu",
    "gelu_tanh_no_mul": "gelu_tanh",
    "relu2_no_mul": "relu2",
}
_OAI_ALPHA, _OAI_BETA, _OAI_LIMIT = 1.702, 1.0, 7.0


def offer_experts(
    name: str, runner: Any, model: Any, vllm_config: Any, storage: Storage | None = None
) -> Offer:
    layer = runner.routed_experts
    _require_plain_call(runner, vllm_config)
    decline_if(
        will_get_adapters(name, runner, model, vllm_config),
        "vLLM gives them LoRA adapters unless --lora-target-modules leaves them out",
    )
    storage, config = storage or storage_of(layer), layer.moe_config
    trained_for = config.qat_activation_key
    is_followed = trained_for is None or (is_fp8_key(trained_for) and storage.allow_fp8)
    decline_if(not is_followed, "the model prescribes how activations are rounded")
    is_padded = (config.hidden_dim, config.intermediate_size_per_partition) != (
        config.hidden_dim_unpadded,
        config.intermediate_size_per_partition_unpadded,
    )
    decline_if(is_padded and storage.format is not MXFP4, "vLLM has padded the weights")  # MXFP4's is zeros.
    rehearsed = _bound_moe(layer, storage, storage.rehearsed)

    def rehearse(tokens: int) -> None:
        empty = partial(torch.empty, tokens, device="meta")
        x, top_k = empty(config.hidden_dim, dtype=config.in_dtype), config.experts_per_token
        rehearsed(
            x,
            topk_weights=empty(top_k, dtype=torch.float32),
            topk_ids=empty(top_k, dtype=torch.int32),
            expert_map=on_meta(layer.expert_map),
            out=torch.empty_like(x),
        )

    def accept() -> None:
        is_modelopt = class_name(layer.quant_method) == "ModelOptNvFp4FusedMoE"
        method = (KernelpackModelOptMethod if is_modelopt else KernelpackMoEMethod)(
            layer.quant_method, storage
        )
        del layer.quant_method  # It may be a submodule, which only a module can replace.
        layer.quant_method = method

    tensors = [*layer.named_parameters(recurse=False), *layer.named_buffers(recurse=False)]
    shapes = tuple((name, tensor.shape, tensor.dtype) for name, tensor in tensors)
    options = (config.activation, config.experts_per_token, *_activation_options(config).values())
    dtype = storage.rehearsed(layer, "w13_")[0].dtype
    bind = partial(_bound_moe, layer, storage, storage.converted)
    return Offer(layer, config.hidden_dim, storage, dtype, (storage, shapes, options), rehearse, bind, accept)


def _require_plain_call(runner: Any, vllm_config: Any) -> None:
    layer, config = runner.routed_experts, runner.moe_config
    parallel = config.moe_parallel_config
    decline_if(config.activation_format.is_batched, "a batched-expert layout")
    decline_if(config.moe_backend != "auto", f"the MoE backend is set to {config.moe_backend}")
    decline_if(
        parallel.use_all2all_kernels and not parallel.use_ag_rs_all2all_kernels,
        f"the all-to-all backend {parallel.all2all_backend}",
    )
    decline_if(vllm_config.parallel_config.enable_elastic_ep, "elastic expert parallelism")
    decline_if(
        class_name(runner) != "MoERunner"
        or type(layer).forward_modular is not RoutedExperts.forward_modular
        or config.use_deferred_moe_finalize
        or "decode_backend" in vllm_config.additional_config,
        "the model has its own code around them",
    )


def _activation_options(config: Any) -> dict[str, Any]:
    """vLLM's name alone does not tell: a clamped SiLU is still called silu."""
    name, limit = config.activation.value, config.swiglu_limit
    alpha, beta = config.swiglu_alpha, config.swiglu_beta
    is_plain = alpha in (None, 1) and beta in (None, 0)
    is_oai = alpha in (None, _OAI_ALPHA) and beta in (None, _OAI_BETA)
    if name in ("silu", "swigluoai_uninterleave") and is_plain:
        return {"activation": "silu", "limit": limit}
    if name in _UNCLAMPED and is_plain and limit is None:
        return {"activation": _UNCLAMPED[name], "gated": config.activation.is_gated}
    if name == "swigluoai" and is_oai and limit in (None, _OAI_LIMIT):
        return {"activation": "swiglu_oai"}
    if name == "swigluoai_uninterleave" and (alpha, beta) == (_OAI_ALPHA, _OAI_BETA) and limit is not None:
        return {"activation": "swiglu_oai", "limit": limit}
    given = {"alpha": alpha, "beta": beta, "limit": limit}
    details = "".join(f", {key} {value}" for key, value in given.items() if value is not None)
    raise Declined(f"the activation {name}{details}")


def _bound_moe(layer: Any, storage: Storage, read: Callable[[Any, str], list[Any]]) -> Callable[..., Any]:
    """`moe` with the layer's weights and activation."""
    options = _activation_options(layer.moe_config)
    first, second = read(layer, "w13_"), read(layer, "w2_")
    b1, b2 = (_bias(layer, name, storage) for name in ("w13_bias", "w2_bias"))
    if first[0].is_meta:
        b1, b2 = on_meta(b1), on_meta(b2)

    if layer.activation.value == "swigluoai":  # Gate and up rows alternate.
        decline_if(storage.format in (FP8_BLOCK, FP8_TENSOR, NVFP4), "alternating rows that have one scale")
        w1 = tuple(storage.weight(*(_alternate(part, start) for part in first)) for start in (0, 1))
        b1 = None if b1 is None else (_alternate(b1, 0), _alternate(b1, 1))
    elif storage.format is FP8_TENSOR and layer.activation.is_gated:  # Each half has its own scale.
        halves = zip(first[0].chunk(2, 1), first[1].unbind(1), strict=True)
        w1 = tuple(storage.weight(data, scale, None) for data, scale in halves)
    elif storage.format is NVFP4 and layer.activation.is_gated:  # Each half has its own global scale.
        data, scale, _, global_scale = first
        parts = zip(data.chunk(2, 1), scale.chunk(2, 1), global_scale.unbind(1), strict=True)
        w1 = tuple(storage.weight(data, scale, None, factor) for data, scale, factor in parts)
    else:
        # vLLM starts a new block of scales at the first row of up.
        is_ragged = layer.activation.is_gated and layer.intermediate_size_per_partition % SCALE_BLOCK
        decline_if(storage.format is FP8_BLOCK and is_ragged, "gate and up end inside a block of FP8 weights")
        w1 = storage.weight(*first)
    w2 = storage.weight(*second)
    return partial(moe, w1=w1, w2=w2, b1=b1, b2=b2, allow_fp8=storage.allow_fp8, **options)


def _alternate(rows: Any, start: int) -> Any:
    return None if rows is None else rows[:, start::2]


def _bias(layer: Any, name: str, storage: Storage) -> Any:
    # For GPTQ and AWQ vLLM makes room for biases whether the checkpoint has them or not.
    is_absent = storage.packing != "plain" and name not in layer._loaded_expert_biases
    bias = None if is_absent else getattr(layer, name, None)
    return None if bias is None else bias.data


class KernelpackMoEMethod(FusedMoEMethodBase):  # type: ignore[misc]
    """Replaces the method that created and loaded a layer's weights."""

    supports_eplb = True
    moe_kernel: Any

    def __init__(self, loaded_by: Any, storage: Storage) -> None:
        super().__init__(loaded_by.moe)
        self.storage = storage
        # Triton's 16-bit kernel reads weights as they were loaded. Others swap, transpose or repack them.
        self.has_vllms_layout = not storage.is_repacked and (
            getattr(loaded_by, "unquantized_backend", None) is UnquantizedMoeBackend.TRITON
        )
        self.moe_quant_config = FUSED_MOE_UNQUANTIZED_CONFIG  # Tokens reach the experts in 16 bits.
        self.weight_dtype = getattr(loaded_by, "weight_dtype", "")  # gpt-oss reads it to load weights again.

    def create_weights(self, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError("kernelpack takes layers whose weights are loaded")

    def get_fused_moe_quant_config(self, layer: Any) -> Any:
        return self.moe_quant_config

    def process_weights_after_loading(self, layer: Any) -> None:
        bound = _bound_moe(layer, self.storage, self.storage.adopted)
        if self.moe_kernel is None:  # vLLM copies weights that it loads later to where the first ones lie.
            self.moe_kernel = make_moe_kernel(
                self.moe_quant_config,
                self.moe,
                KernelpackExperts,
                layer._expert_routing_tables(),
                experts_kwargs={"bound_moe": bound},
            )

    def apply(
        self,
        layer: Any,
        x: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        shared_experts: Any,
        shared_experts_input: torch.Tensor | None,
    ) -> Any:
        return self.moe_kernel.apply(
            hidden_states=x,
            w1=getattr(layer, f"w13_{self.storage.data}"),
            w2=getattr(layer, f"w2_{self.storage.data}"),
            topk_weights=topk_weights,
            topk_ids=topk_ids,
            activation=layer.activation,
            global_num_experts=layer.global_num_experts,
            expert_map=layer.expert_map,
            apply_router_weight_on_input=layer.apply_router_weight_on_input,
            shared_experts=shared_experts,
            shared_experts_input=shared_experts_input,
        )


class KernelpackModelOptMethod(KernelpackMoEMethod):
    """When vLLM loads weights again, it knows ModelOpt's scales by "ModelOpt" in the name of this class."""

    def __init__(self, loaded_by: Any, storage: Storage) -> None:
        super().__init__(loaded_by, storage)
        self.use_global_sf = loaded_by.use_global_sf

    def uses_weight_scale_2_pattern(self) -> bool:
        return True


class KernelpackExperts(modular_kernel.FusedMoEExpertsModular):  # type: ignore[misc]
    expects_unquantized_inputs = True

    def __init__(self, moe_config: Any, quant_config: Any, bound_moe: Callable[..., Any]) -> None:
        super().__init__(moe_config, quant_config)
        self._moe = bound_moe

    @staticmethod
    def activation_format() -> Any:
        return modular_kernel.FusedMoEActivationFormat.PaddedStandard  # An id of -1 adds nothing.

    @staticmethod
    def _is_never_a_candidate(*_: object) -> bool:
        """vLLM asks these when it picks among its own kernels. `offer_experts` decides for this one."""
        return False

    _supports_current_device = _supports_no_act_and_mul = _supports_quant_scheme = _is_never_a_candidate
    _supports_activation = _supports_parallel_config = _is_never_a_candidate

    def finalize_weight_and_reduce_impl(self) -> Any:
        return TopKWeightAndReduceNoOP()

    def workspace_shapes(
        self, tokens: int, rows: int, hidden: int, *_: object
    ) -> tuple[tuple[int, ...], ...]:
        return (0,), (0,), (tokens, hidden)  # `moe` allocates its own workspace.

    def apply(
        self,
        *,
        output: torch.Tensor,
        hidden_states: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        expert_map: torch.Tensor | None,
        apply_router_weight_on_input: bool,
        **_: object,
    ) -> None:
        if apply_router_weight_on_input:  # vLLM has already scaled the tokens.
            topk_weights = torch.ones_like(topk_weights)
        # Most routers give the types and layouts that were compiled for, and then nothing is copied.
        self._moe(
            hidden_states.contiguous(),
            topk_weights=topk_weights.float().contiguous(),
            topk_ids=topk_ids.int().contiguous(),
            expert_map=expert_map,
            out=output,
        )
