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
from kernelpack.vllm._switch import read_switch

__all__ = ["register"]

_VLLM_RELEASE = "0.35"  # tests/vllm/requirements.txt pins the package that the plugin is tested against.


def register() -> None:
    """The entry point in `vllm.general_plugins`. While KERNELPACK_VLLM is off, it only names fp12."""
    switch = read_switch(os.environ.get("KERNELPACK_VLLM", ""))
    if not switch.parts and "vllm" not in sys.modules:
        return
    import vllm

    if not vllm.__version__.startswith(f"{_VLLM_RELEASE}."):
        if switch.parts:
            logging.getLogger("vllm.kernelpack").warning(
                "KERNELPACK_VLLM is on, but this is vLLM %s and kernelpack knows the hooks of %s only. "
                "vLLM's own kernels will serve every layer.",
                vllm.__version__,
                _VLLM_RELEASE,
            )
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

    def make(initialize: Callable[[], Any], *, vllm_config: Any, model_config: Any, **_: object) -> Any:
        follow_mode()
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
