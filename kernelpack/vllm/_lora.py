"""Which experts vLLM will wrap with LoRA adapters, after the plugin has chosen its layers.

Those adapters work between the experts' two products, which `moe` does not expose. The adapters of a linear
layer only add to its result, so they work with any kernel.
"""

from typing import Any


def will_get_adapters(name: str, runner: Any, model: Any, vllm_config: Any) -> bool:
    if (lora := vllm_config.lora_config) is None or not runner.moe_config.is_lora_enabled:
        return False
    if lora.target_modules is None:
        return True
    from vllm.lora.utils import is_in_target_modules, process_packed_modules_mapping

    packed = process_packed_modules_mapping(
        model,
        force_2d_moe=lora.enable_mixed_moe_lora_format,
        enable_moe_shared_loras=lora.enable_moe_shared_loras,
    )
    return any(is_in_target_modules(each, lora.target_modules, packed) for each in (name, runner.layer_name))
