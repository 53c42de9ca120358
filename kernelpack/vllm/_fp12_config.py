"""What `--quantization fp12` names. All of vLLM's processes import this, so it imports little."""

import os
from typing import Any

import torch
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig

from kernelpack._numerics.formats import FP12
from kernelpack.vllm._switch import read_switch


class Fp12Config(QuantizationConfig):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        if not {"moe", "linear"} & set(read_switch(os.environ.get("KERNELPACK_VLLM", "")).parts):
            raise ValueError("--quantization fp12 runs on kernelpack's kernels; set KERNELPACK_VLLM=1")

    @classmethod
    def override_quantization_method(cls, checkpoint: Any, requested: str | None, **_: object) -> None:
        """vLLM asks this about every quantized checkpoint."""
        if requested == FP12.name:
            cls.from_config(checkpoint)

    @classmethod
    def from_config(cls, checkpoint: Any) -> Any:
        raise ValueError(
            "--quantization fp12 needs a bfloat16 checkpoint, and this one is already quantized "
            f"({checkpoint.get('quant_method')}); leave the flag out"
        )

    def get_name(self) -> str:
        return FP12.name

    def get_supported_act_dtypes(self) -> list[torch.dtype]:
        return [torch.bfloat16]

    @classmethod
    def get_min_capability(cls) -> int:
        return 80

    @staticmethod
    def get_config_filenames() -> list[str]:
        return []

    def get_quant_method(self, layer: Any, prefix: str) -> Any:
        from kernelpack.vllm._fp12 import loading_method

        return loading_method(layer, prefix)
