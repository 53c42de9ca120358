"""Stops vLLM from saving or overwriting weights in a layout that the other side would misread."""

from collections.abc import Iterator
from typing import Any

from vllm.model_executor.model_loader import ShardedStateLoader, TensorizerLoader
from vllm.model_executor.model_loader.reload import inplace

from kernelpack.vllm._experts import KernelpackMoEMethod
from kernelpack.vllm._hooks import run_before
from kernelpack.vllm._linear import KernelpackLinearMethod


def install_guards() -> None:
    run_before(ShardedStateLoader, "save_model", _check_save)
    run_before(TensorizerLoader, "save_model", _check_save)
    run_before(inplace, "reload_weights_from_iterator", _check_update)


def _check_save(model: Any, *_: object, **__: object) -> None:
    """These loaders save parameters as they lie, and load them into a model in the checkpoint's layout."""
    for name, method in _replaced_methods(model):
        if (format := method.storage.format) and method.storage.is_repacked:
            raise ValueError(
                f"kernelpack has repacked the {format.name} weights of {name}, so a saved state "
                "would not load. Nothing was written. Load the original checkpoint instead"
            )


def _check_update(vllm_config: Any, model: Any, weights_iterator: Any, is_checkpoint_format: bool) -> None:
    """The sender has arranged such weights for vLLM's kernel, and often their shapes do not show it."""
    for name, method in () if is_checkpoint_format else _replaced_methods(model):
        if not method.has_vllms_layout:
            raise ValueError(
                f"is_checkpoint_format is False, but kernelpack serves {name}, and cannot read weights "
                "that are laid out for vLLM's kernel. No weight was changed. Send them in the checkpoint's "
                "format, or start vLLM without KERNELPACK_VLLM"
            )


def _replaced_methods(model: Any) -> Iterator[tuple[str, KernelpackLinearMethod | KernelpackMoEMethod]]:
    for name, layer in model.named_modules():
        if isinstance(
            method := getattr(layer, "quant_method", None), KernelpackLinearMethod | KernelpackMoEMethod
        ):
            yield name, method
