"""Which of the layers that kernelpack can run are worth taking. `force` skips these rules."""

from typing import Any

from kernelpack._core.gpu import Gpu
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Op
from kernelpack._numerics.codes import INT4
from kernelpack._numerics.formats import FP8_BLOCK, FP12, NVFP4
from kernelpack.vllm._offers import Offer, decline_if

_TYPICAL_BATCH = 256


def require_faster_setting(part: str, offer: Offer, gpu: Gpu, vllm_config: Any) -> None:
    decline_if(not gpu.is_hopper, f"{gpu.name} is not a Hopper GPU")
    if part == "norm":
        is_fused = _is_inductors(offer, vllm_config) and not offer.stands_alone
        decline_if(is_fused, "Inductor fuses them with their neighbours")
        return
    format = offer.scheme.format
    if part == "route" or (part == "moe" and format):
        return
    if format is None:  # The output head too.
        is_faster = offer.dtype.itemsize == 2
    else:
        is_faster = (
            format in (FP12, FP8_BLOCK, NVFP4) or format.code is INT4 or offer.scheme.allow_fp8 is False
        )
    decline_if(not is_faster, f"not known to be faster in {offer.label}")


def require_faster_before_fp8(norm: Offer, vllm_config: Any) -> None:
    """For a model with linear layers whose inputs vLLM quantizes."""
    decline_if(_is_inductors(norm, vllm_config), "Inductor fuses them with vLLM's FP8 quantization")


def require_faster_kernels(op: Op, problem: Problem, gpu: Gpu) -> None:
    choices = dict(op.heuristic(problem, _TYPICAL_BATCH, gpu)).values()
    is_general = any(getattr(choice, "kernel", None) == "general" for choice in choices)
    decline_if(is_general, "their sizes or groups do not fit the Hopper kernels")


def _is_inductors(offer: Offer, vllm_config: Any) -> bool:
    compilation = vllm_config.compilation_config
    return bool(offer.is_fusable and compilation.mode and compilation.backend == "inductor")
