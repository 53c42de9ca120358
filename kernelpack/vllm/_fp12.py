"""Converts a bfloat16 model to fp12 as it loads.

The layers that may be converted are made with vLLM's own 16-bit methods, but on the meta device. Once the
model stands, each is either taken, or given its memory and left as it would be without fp12. vLLM's layerwise
loading gives a taken layer memory only when its last tensor has arrived, and has it converted at once.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import Any

import torch
from vllm.config import get_current_vllm_config
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
from vllm.model_executor.layers.fused_moe.unquantized_fused_moe_method import UnquantizedFusedMoEMethod
from vllm.model_executor.layers.linear import LinearBase, UnquantizedLinearMethod
from vllm.model_executor.model_loader.reload.layerwise import get_layerwise_info, initialize_online_processing
from vllm.model_executor.model_loader.reload.meta import materialize_layer, to_meta_tensor

from kernelpack._numerics.formats import FP12, WeightFormat
from kernelpack._quantized import quantize
from kernelpack.vllm._choices import Choices, find_layers
from kernelpack.vllm._heads import is_tied
from kernelpack.vllm._linear import is_specialized
from kernelpack.vllm._offers import Offer, decline_if
from kernelpack.vllm._switch import Switch
from kernelpack.vllm._weights import Storage, class_name

# vLLM only calls these. It reads the weights of some others itself, such as kv_b_proj's and the routers'.
_PROJECTIONS = {
    f"{each}_proj" for each in ("qkv", "q", "q_b", "k", "v", "o", "gate_up", "gate", "up", "down")
}
_PLAIN_LINEARS = {f"{each}ParallelLinear" for each in ("Column", "MergedColumn", "QKV", "Row")}
_LOADERS_OF_STATES = ("ipc_cache", "modelexpress", "runai_streamer_sharded", "sharded_state", "tensorizer")

_on_meta: ContextVar[set[Any] | None] = ContextVar("layers whose weights have no memory yet", default=None)


def loading_method(layer: Any, prefix: str) -> Any:
    if (load_format := get_current_vllm_config().load_config.load_format) in _LOADERS_OF_STATES:
        raise ValueError(f"--quantization fp12 cannot convert what --load-format {load_format} loads")
    if isinstance(layer, RoutedExperts):
        method, may_convert = UnquantizedFusedMoEMethod(layer.moe_config), True
    elif isinstance(layer, LinearBase):
        method = UnquantizedLinearMethod()
        may_convert = class_name(layer) in _PLAIN_LINEARS and prefix.rpartition(".")[2] in _PROJECTIONS
    else:
        return None
    if may_convert and (on_meta := _on_meta.get()) is not None:

        def create_weights(*args: Any, **kwargs: Any) -> None:
            del method.create_weights
            with torch.device("meta"):
                method.create_weights(*args, **kwargs)
            on_meta.add(layer)

        method.create_weights = create_weights
    return method


def make_model(initialize: Callable[[], Any], model_config: Any, vllm_config: Any, switch: Switch) -> Any:
    offload = vllm_config.offload_config
    # The offloaders move weights as each layer is made, and drafts read their own layers' weights.
    is_offloaded = offload.uva.cpu_offload_gb > 0 or offload.prefetch.offload_group_size > 0
    is_draft = model_config.runner_type == "draft"
    on_meta: set[Any] = set()
    token = _on_meta.set(None if is_offloaded or is_draft else on_meta)
    try:
        model = initialize()
    finally:
        _on_meta.reset(token)
    storage = _Fp12Storage(is_random=vllm_config.load_config.load_format == "dummy")

    def offer(layer: Any, part: str, make_offer: Callable[..., Offer]) -> Offer:
        decline_if(is_offloaded, "weights are offloaded")
        decline_if(is_draft, "a draft model")
        decline_if(is_specialized(model), "the model has its own code around them")
        if part == "head":
            _require_plain_head(layer, model, model_config, vllm_config)
        else:
            decline_if(layer not in on_meta, "routers, and others whose weights vLLM may read itself")
        is_gpt_oss = model_config.hf_text_config.model_type == "gpt_oss"
        decline_if(part == "moe" and is_gpt_oss, "the model loads them with its own code")
        return make_offer(storage)

    choices = Choices(switch, model_config, vllm_config)
    for name, layer, part, make_offer in find_layers(model, model_config, vllm_config):
        if part not in ("norm", "route"):
            choices.consider(name, part, partial(offer, layer, part, make_offer))
    device = torch.get_default_device()  # vLLM has set it to the one that it loads to.
    choices.settle(model, device, partial(_with_random_weights, device))
    torch.accelerator.empty_cache()
    for part, taken in choices.taken.values():
        taken.accept()
        if part == "head":  # It was made with memory, since a model may tie it either way round.
            taken.layer.weight = to_meta_tensor(taken.layer.weight)
        taken.layer.quant_method.uses_meta_device = True
        initialize_online_processing(taken.layer)
        on_meta.discard(taken.layer)
    for layer in on_meta.intersection(model.modules()):
        materialize_layer(layer, get_layerwise_info(layer))
    model.kernelpack_fp12 = choices  # `take_layers` goes on from these.
    return model


@contextmanager
def _with_random_weights(device: torch.device, layer: Any) -> Iterator[None]:
    """The real ones are converted as they arrive, which is too late to keep a layer in 16 bits."""
    own, generator = dict(layer._parameters), torch.Generator(device).manual_seed(0)
    try:
        for name, weight in list(layer.named_parameters(recurse=False)):
            bound = weight.shape[-1] ** -0.5
            random = torch.empty_like(weight.data, device=device).uniform_(-bound, bound, generator=generator)
            layer._parameters[name] = torch.nn.Parameter(random, requires_grad=False)
        yield
    finally:
        layer._parameters.update(own)


def _require_plain_head(layer: Any, model: Any, model_config: Any, vllm_config: Any) -> None:
    owners = Counter(id(weight) for _, weight in model.named_parameters(remove_duplicate=False))
    decline_if(
        owners[id(layer.weight)] > 1
        or is_tied(model_config)
        or model_config.word_embeddings_untied_by_checkpoint,
        "tied to the embeddings",
    )
    decline_if(vllm_config.lora_config is not None, "LoRA reads its weight")
    decline_if(vllm_config.speculative_config is not None, "a draft may share it")
    decline_if(
        model_config.runner_type != "generate"
        or class_name(layer) != "ParallelLMHead"
        or class_name(layer.quant_method) != "UnquantizedEmbeddingMethod"
        or layer.quant_config is None,
        "vLLM may read its weight itself",
    )


@dataclass(frozen=True, kw_only=True)
class _Fp12Storage(Storage):
    """A converted layer has no tensor called `weight`, so nothing can mistake the codes for one."""

    format: WeightFormat = FP12
    data: str = "weight_packed"
    scale: str = "weight_scale"
    is_random: bool = False  # The dummy loader fills weights without their loaders.

    @property
    def is_repacked(self) -> bool:
        return True

    def rehearsed(self, layer: Any, prefix: str = "") -> list[Any]:
        weight = getattr(layer, f"{prefix}weight")
        decline_if(weight.dtype != torch.bfloat16, f"the model keeps them in {weight.dtype}")
        shapes = FP12.stored_shape(weight.shape), FP12.scale_shapes(weight.shape)[0]
        return [*(torch.empty(shape, dtype=torch.uint8, device="meta") for shape in shapes), None]

    def converted(self, layer: Any, prefix: str = "") -> list[Any]:
        converted = quantize(getattr(layer, f"{prefix}weight").data, FP12.name)
        return [converted.data, converted.scale, None]

    def adopted(self, layer: Any, prefix: str = "") -> list[Any]:
        if not hasattr(layer, prefix + self.data):  # vLLM also asks when all layers are done.
            self._convert(layer, prefix)
        return self._tensors(layer, prefix)

    def _convert(self, layer: Any, prefix: str) -> None:
        name, info = f"{prefix}weight", get_layerwise_info(layer)
        is_first_load = info.kernel_tensors is None
        if is_first_load and not self.is_random and name not in dict(info.loaded_weights):
            raise ValueError(
                f"the {name} of {layer.layer_name if prefix else layer.prefix} was not loaded, so fp12 "
                "cannot convert it. Either the checkpoint lacks it, or the model loads it with its own code"
            )
        weight = getattr(layer, name)
        data, scale, *_ = self.converted(layer, prefix)
        delattr(layer, name)
        for part, tensor in ((self.data, data), (self.scale, scale)):
            layer.register_parameter(prefix + part, torch.nn.Parameter(tensor, requires_grad=False))
        if prefix:  # The experts of other ranks may still arrive.
            setattr(layer, name, SimpleNamespace(weight_loader=partial(_load_late_expert, layer)))
        weight.data = weight.new_empty(0)  # The loader still holds the parameter.
        if is_first_load:  # Or the next layer's codes would settle in a cached block that is too large.
            torch.accelerator.empty_cache()


def _load_late_expert(layer: Any, *_: object, expert_id: int, **__: object) -> bool:
    if layer._map_global_expert_id_to_local_expert_id(expert_id) != -1:
        raise ValueError(f"expert {expert_id} of {layer.layer_name} arrived after its conversion to fp12")
    return False
