"""Which of the layers that kernelpack can run are worth taking. `force` skips these rules."""

import re
from typing import Any

from kernelpack._core.gpu import Gpu
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Op
from kernelpack.vllm._offers import decline_if

_FASTER_FORMATS = {
    "moe": r"b?float16|fp12|fp8_\w+|int4_\w+|mxfp4",
    "linear": r"b?float16|fp12|fp8_block|int4_\w+",
    "head": r"fp12",
    "norm": r"\w+",
}
_TYPICAL_BATCH = 256


def require_faster_setting(part: str, format: str, gpu: Gpu, vllm_config: Any) -> None:
    compilation = vllm_config.compilation_config
    decline_if(not gpu.is_hopper, f"{gpu.name} is not a Hopper GPU")
    decline_if(not re.fullmatch(_FASTER_FORMATS[part], format), f"not known to be faster in {format}")
    if part == "norm":
        decline_if(
            compilation.mode and compilation.backend == "inductor",
            "Inductor fuses them with their neighbours",
        )


def require_faster_kernels(op: Op, problem: Problem, gpu: Gpu) -> None:
    choices = dict(op.heuristic(problem, _TYPICAL_BATCH, gpu)).values()
    is_general = any(getattr(choice, "kernel", None) == "general" for choice in choices)
    decline_if(is_general, "their sizes or groups do not fit the Hopper kernels")
