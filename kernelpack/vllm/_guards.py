"""Stops vLLM from saving or overwriting weights in a layout that the other side would misread."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from vllm.model_executor.model_loader import ShardedStateLoader, TensorizerLoader
from vllm.model_executor.model_loader.reload import direct, inplace
from vllm.model_executor.model_loader.reload.layerwise import get_layerwise_info

from kernelpack._numerics.formats import FP12
from kernelpack.vllm._experts import KernelpackMoEMethod
from kernelpack.vllm._hooks import run_around, run_before
from kernelpack.vllm._linear import KernelpackLinearMethod


def install_guards() -> None:
    run_before(ShardedStateLoader, "save_model", _check_save)
    run_before(TensorizerLoader, "save_model", _check_save)
    run_before(inplace, "reload_weights_from_iterator", _check_update)
    run_around(direct, "_module_refusal", _direct_reload_refusal)


def guard_loading(model: Any) -> None:
    """Some training loops call `load_weights` themselves, and fp12 layers have no weight for it to fill."""
    run_before(model, "load_weights", partial(_check_load, model))


def _check_save(model: Any, *_: object, **__: object) -> None:
    """These loaders save parameters as they lie, and load them into a model in the checkpoint's layout."""
    for name, method in _replaced_methods(model):
        if (format := method.storage.format) and method.storage.is_repacked:
            raise ValueError(
                f"kernelpack has repacked the {format.name} weights of {name}, so a saved state "
                "would not load. Nothing was written. Load the original checkpoint instead"
            )


def _check_update(
    vllm_config: Any, model: Any, weights_iterator: Any, is_checkpoint_format: bool, **_: object
) -> None:
    """The sender has arranged such weights for vLLM's kernel, and often their shapes do not show it."""
    for name, method in () if is_checkpoint_format else _replaced_methods(model):
        if not method.has_vllms_layout:
            raise ValueError(
                f"is_checkpoint_format is False, but kernelpack serves {name}, and cannot read weights "
                "that are laid out for vLLM's kernel. No weight was changed. Send them in the checkpoint's "
                "format, or start vLLM without KERNELPACK_VLLM"
            )


def _check_load(model: Any, *_: object, **__: object) -> None:
    if not any(get_layerwise_info(module).can_load() for module in model.modules()):
        raise ValueError(
            "load_weights cannot write to layers that are in fp12. No weight was changed. "
            "Use vLLM's reload_weights or its weight transfer, which convert them again"
        )


def _direct_reload_refusal(vllms_refusal: Callable[[], Any], model: Any) -> Any:
    """A direct reload writes 16-bit tensors where the weights lie. Given a reason, vLLM goes by layers."""
    has_fp12 = any(method.storage.format is FP12 for _, method in _replaced_methods(model))
    return FP12.name if has_fp12 else vllms_refusal()


def _replaced_methods(model: Any) -> Iterator[tuple[str, KernelpackLinearMethod | KernelpackMoEMethod]]:
    for name, layer in model.named_modules():
        if isinstance(
            method := getattr(layer, "quant_method", None), KernelpackLinearMethod | KernelpackMoEMethod
        ):
            yield name, method
