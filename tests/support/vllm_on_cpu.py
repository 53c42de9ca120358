"""Lets vLLM's CUDA build make and load models on the CPU, choosing what it would on an H100.

Import this before any other part of vLLM.
"""

import sys
import traceback
import types

import torch
import vllm.platforms
from vllm.platforms.interface import DeviceCapability

CUDA_STARTS = []  # Where something would have initialized CUDA.


def _start_cuda():
    CUDA_STARTS.append("".join(traceback.format_stack(limit=6)))
    raise RuntimeError("There is no CUDA here")


torch.cuda._lazy_init = _start_cuda
# These need CUDA's libraries.
for library in ("_C_stable_libtorch", "_moe_C_stable_libtorch", "vllm_flash_attn._vllm_fa2_C"):
    sys.modules[f"vllm.{library}"] = types.ModuleType(library)

from vllm.platforms.cuda import NonNvmlCudaPlatform  # noqa: E402


class HopperOnCpu(NonNvmlCudaPlatform):
    device_type, dispatch_key, dist_backend = "cpu", "CPU", "gloo"

    @classmethod
    def get_device_capability(cls, device_id=0):
        return DeviceCapability(9, 0)

    @classmethod
    def get_device_name(cls, device_id=0):
        return "NVIDIA H100 80GB HBM3"

    @classmethod
    def get_device_total_memory(cls, device_id=0):
        return 80 << 30

    @classmethod
    def num_compute_units(cls, device_id=0):
        return 132

    @classmethod
    def get_device_communicator_cls(cls):
        return "tests.support.vllm_ranks.GlooCommunicator"

    @classmethod
    def is_pin_memory_available(cls):
        return False

    @classmethod
    def get_punica_wrapper(cls):
        return "vllm.lora.punica_wrapper.punica_cpu.PunicaWrapperCPU"

    @classmethod
    def use_custom_op_collectives(cls):
        return False


vllm.platforms.current_platform = HopperOnCpu()
for query in ("scaled_mm_supports_fp8", "scaled_mm_supports_block_fp8", "group_gemm_supported"):
    setattr(torch.ops._C, f"cutlass_{query}", lambda capability: True)
torch.ops._C.cutlass_scaled_mm_supports_fp4 = lambda capability: False
for activation in ("gelu_tanh_and_mul", "silu_and_mul"):  # Dense MLPs look these up as they are made.
    setattr(torch.ops._C, activation, None)
torch.accelerator.empty_cache = lambda: None
torch.accelerator.max_memory_allocated = torch.accelerator.memory_allocated = lambda *_: 0
