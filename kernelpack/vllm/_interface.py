"""The names and signatures in vLLM that the plugin relies on, to check on a release that was not tested.

What only an offer reads is not listed: if that has changed, the layer is left to vLLM.
"""

import importlib
import inspect
from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

_LOADER, _LAYERS = "vllm.model_executor.model_loader", "vllm.model_executor.layers"
_KERNEL = f"{_LAYERS}.fused_moe.modular_kernel"
_MOE_METHOD = f"{_LAYERS}.fused_moe.fused_moe_method_base:FusedMoEMethodBase"
_QUANTIZATION = f"{_LAYERS}.quantization.base_config"
_ROUTER = f"{_LAYERS}.fused_moe.router.base_router"
_ROUTING = "topk_weights topk_ids activation global_num_experts expert_map"

# We stand in for these, and would fail on any other argument.
_REPLACED = {
    f"{_LOADER}.base_loader:process_weights_after_loading": "model model_config target_device",
    f"{_LOADER}.reload.direct:_module_refusal": "model",
    f"{_LAYERS}.linear:LinearMethodBase.apply": "self layer x bias",
    f"{_LAYERS}.linear:UnquantizedLinearMethod.apply": "self layer x bias",
    f"{_LAYERS}.utils:cuda_unquantized_gemm": "layer x weight bias",
    f"{_LAYERS}.vocab_parallel_embedding:UnquantizedEmbeddingMethod.apply": "self layer x bias",
    f"{_LAYERS}.layernorm:RMSNorm.forward_cuda": "self x residual",
    f"{_QUANTIZATION}:QuantizeMethodBase.process_weights_after_loading": "self layer",
    f"{_QUANTIZATION}:QuantizationConfig.get_quant_method": "self layer prefix",
    f"{_MOE_METHOD}.apply": "self layer x topk_weights topk_ids shared_experts shared_experts_input",
    f"{_ROUTER}:BaseRouter._compute_routing": "self hidden_states router_logits indices_type input_ids",
    f"{_KERNEL}:FusedMoEExpertsModular.apply": f"self output hidden_states w1 w2 {_ROUTING} a1q_scale "
    "a2_scale workspace13 workspace2 expert_tokens_meta apply_router_weight_on_input",
}
# We call or wrap these, so they may gain arguments that have defaults.
_CALLED = {
    f"{_LOADER}.base_loader:initialize_model": "vllm_config prefix model_class model_config",
    f"{_LOADER}:ShardedStateLoader.save_model": "model path",
    f"{_LOADER}:TensorizerLoader.save_model": "model tensorizer_config model_config",
    f"{_LOADER}.reload.inplace:reload_weights_from_iterator": "vllm_config model weights_iterator "
    "is_checkpoint_format",
    f"{_LOADER}.reload.layerwise:get_layerwise_info": "layer",
    f"{_LOADER}.reload.layerwise:initialize_online_processing": "layer",
    f"{_LOADER}.reload.meta:materialize_layer": "layer info",
    f"{_LOADER}.reload.meta:to_meta_tensor": "tensor",
    "vllm.model_executor.utils:replace_parameter": "layer param_name new_tensor",
    f"{_QUANTIZATION}:QuantizationConfig.override_quantization_method": "hf_quant_cfg user_quant hf_config",
    f"{_MOE_METHOD}.__init__": "self moe",
    f"{_LAYERS}.fused_moe.oracle.base:make_moe_kernel": "moe_quant_config moe_config experts_cls "
    "routing_tables prepare_finalize_kwargs experts_kwargs",
    f"{_LAYERS}.fused_moe.routed_experts:RoutedExperts._expert_routing_tables": "self",
    f"{_KERNEL}:FusedMoEKernel.apply": f"self hidden_states w1 w2 {_ROUTING} apply_router_weight_on_input "
    "shared_experts shared_experts_input",
    f"{_ROUTER}:get_moe_padding_mask": "num_tokens",
    f"{_KERNEL}:FusedMoEExperts.__init__": "self moe_config quant_config",
    f"{_KERNEL}:FusedMoEExpertsModular.workspace_shapes": "self M N K topk global_num_experts "
    "local_num_experts expert_tokens_meta activation",
}
# Our hooks run, and our methods find what they read, only while these functions use these names.
_USED_NAMES = {
    f"{_LOADER}.base_loader:BaseModelLoader.create_model": "initialize_model",
    f"{_LOADER}.base_loader:BaseModelLoader.load_model": "process_weights_after_loading",
    f"{_LAYERS}.linear:UnquantizedLinearMethod.apply": "_gemm_impl",
    f"{_LAYERS}.layernorm:RMSNorm.__init__": "pass_weight pass_weight_add variance_epsilon",
    f"{_LAYERS}.fused_moe.routed_experts:RoutedExperts.__init__": "apply_router_weight_on_input",
    f"{_ROUTER}:BaseRouter._select_experts": "_compute_routing _convert_indices_dtype",
    f"{_LAYERS}.fused_moe.runner.moe_runner:MoERunner._apply_quant_method": "select_experts is_monolithic",
    "vllm.model_executor.custom_op:CustomOp.forward": "_forward_method",
}
# Importing these finds every other name that we import, and has vLLM check our norms' signatures.
_OUR_MODULES = ("_model", "_fp12")
_OUR_SUBCLASSES = (
    "_experts:KernelpackExperts",
    "_experts:KernelpackMoEMethod",
    "_fp12_config:Fp12Config",
    "_linear:KernelpackLinearMethod",
)


def find_changes() -> list[str]:
    """A short phrase for each difference."""
    checks: list[Callable[[], str | None]] = [
        *(partial(_changed_parameters, *each, may_grow=False) for each in _REPLACED.items()),
        *(partial(_changed_parameters, *each, may_grow=True) for each in _CALLED.items()),
        *(partial(_unused_names, *each) for each in _USED_NAMES.items()),
        *(partial(_import, each) for each in _OUR_MODULES),
        *(partial(_missing_methods, each) for each in _OUR_SUBCLASSES),
    ]
    changes = []
    for check in checks:
        try:
            changes.append(check())
        except Exception as error:  # An import may raise anything.
            changes.append(str(error).partition("\n")[0] or type(error).__name__)
    return list(dict.fromkeys(filter(None, changes)))


def _changed_parameters(path: str, known: str, *, may_grow: bool) -> str | None:
    found, expected = list(inspect.signature(resolve_name(path)).parameters.values()), known.split()
    names, added = [each.name for each in found], found[len(expected) :]
    is_required = any(each.default is each.empty and each.kind is not each.VAR_KEYWORD for each in added)
    if names[: len(expected)] == expected and (not added or (may_grow and not is_required)):
        return None
    return f"{_short(path)} takes ({', '.join(names)}) instead of ({', '.join(expected)})"


def _unused_names(path: str, names: str) -> str | None:
    used = inspect.unwrap(resolve_name(path)).__code__.co_names
    unused = [name for name in names.split() if name not in used]
    return f"{_short(path)} no longer uses {', '.join(unused)}" if unused else None


def _import(module: str) -> None:
    importlib.import_module(f"{__package__}.{module}")


def _missing_methods(path: str) -> str | None:
    missing = sorted(getattr(resolve_name(f"{__package__}.{path}"), "__abstractmethods__", ()))
    return f"{_short(path)} would need {', '.join(missing)}" if missing else None


def _short(path: str) -> str:
    return path.partition(":")[2]
