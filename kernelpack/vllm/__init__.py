"""The vLLM plugin: `KERNELPACK_VLLM=1 vllm serve MODEL`. See docs/vllm.md.

vLLM imports this module in all its processes, whether the plugin is on or not, and may fork afterwards.
So the rest of the plugin is imported only when a worker loads a model.
"""

import logging
import os
import sys
from collections.abc import Callable
from typing import Any

from kernelpack._core.switches import set_batch_invariant
from kernelpack.vllm._hooks import run_around, run_before
from kernelpack.vllm._releases import is_tested, why_unusable
from kernelpack.vllm._switch import read_switch

__all__ = ["register"]

_LOGGER = logging.getLogger("vllm.kernelpack.release")


def register() -> None:
    """The entry point in `vllm.general_plugins`. While KERNELPACK_VLLM is off, it only names fp12."""
    switch = read_switch(os.environ.get("KERNELPACK_VLLM", ""))
    if not switch.parts and "vllm" not in sys.modules:
        return
    import vllm

    if not is_tested(vllm.__version__) and not (switch.parts and _is_usable(vllm.__version__)):
        return
    from vllm.model_executor.layers.quantization import register_quantization_config

    from kernelpack._numerics.formats import FP12
    from kernelpack.vllm._fp12_config import Fp12Config

    register_quantization_config(FP12.name)(Fp12Config)  # With the plugin off, it says how to turn it on.
    if not switch.parts:
        return
    from vllm import envs
    from vllm.model_executor.model_loader import base_loader

    def follow_mode() -> None:
        if envs.VLLM_BATCH_INVARIANT:
            set_batch_invariant(True)

    def make(
        initialize: Callable[[], Any], vllm_config: Any, *, model_config: Any = None, **_: object
    ) -> Any:
        follow_mode()
        model_config = model_config or vllm_config.model_config
        if model_config.quantization != FP12.name:
            return initialize()
        from kernelpack.vllm._fp12 import make_model

        return make_model(initialize, model_config, vllm_config, switch)

    def take(model: Any, model_config: Any, target_device: Any) -> None:
        from kernelpack.vllm._model import take_layers

        follow_mode()
        take_layers(model, model_config, target_device, switch)

    run_around(base_loader, "initialize_model", make)
    # vLLM has no hook that is common to all weight formats. Here it has read the checkpoint and not yet
    # repacked it for its own kernels, so every layer is still as it was stored.
    run_before(base_loader, "process_weights_after_loading", take)


def _is_usable(version: str) -> bool:
    if reason := why_unusable(version):
        _LOGGER.warning(
            "KERNELPACK_VLLM is on, but this is vLLM %s, and %s. vLLM's own kernels will serve every layer.",
            version,
            reason,
        )
    else:
        _LOGGER.info(
            "kernelpack was not tested with vLLM %s, but the hooks that it uses are unchanged", version
        )
    return not reason
