"""What planning needs to know about a GPU, which need not be present."""

import functools
from dataclasses import dataclass

import torch


@dataclass(frozen=True)
class Gpu:
    name: str
    capability: int  # 90 for compute capability 9.0
    sm_count: int  # Guides heuristics only: grids read the real count at run time.
    shared_bytes: int  # The most that one block may have.

    @property
    def architecture(self) -> str:
        return "sm_90a" if self.is_hopper else f"sm_{self.capability}"

    @property
    def is_hopper(self) -> bool:
        return self.capability == 90


KNOWN_GPUS = {
    "a100": Gpu("NVIDIA A100-SXM4-80GB", 80, 108, 163 * 1024),
    "a10": Gpu("NVIDIA A10", 86, 72, 99 * 1024),
    "l40s": Gpu("NVIDIA L40S", 89, 142, 99 * 1024),
    "h100": Gpu("NVIDIA H100 80GB HBM3", 90, 132, 227 * 1024),
    "h200": Gpu("NVIDIA H200", 90, 132, 227 * 1024),
    "b200": Gpu("NVIDIA B200", 100, 148, 227 * 1024),
    "rtx5090": Gpu("NVIDIA GeForce RTX 5090", 120, 170, 99 * 1024),
}


@functools.cache
def installed_gpu(device_index: int) -> Gpu:
    found = torch.cuda.get_device_properties(device_index)
    capability = found.major * 10 + found.minor
    if capability < 80:
        raise ValueError(
            f"{found.name} has compute capability {found.major}.{found.minor}; kernelpack needs 8.0 or later"
        )
    shared_bytes = found.shared_memory_per_block_optin  # type: ignore[attr-defined, unused-ignore]
    return Gpu(found.name, capability, found.multi_processor_count, shared_bytes)


def find_gpu(name: str | None = None) -> Gpu:
    """The known GPU of that name, or without a name the current device."""
    choices = ", ".join(KNOWN_GPUS)
    if name is None:
        if not torch.cuda.is_available():
            raise ValueError(f"no CUDA GPU was found; name the one to build for: {choices}")
        return installed_gpu(torch.cuda.current_device())
    if name.lower() not in KNOWN_GPUS:
        raise ValueError(f"gpu is {name!r}; it must be one of {choices}")
    return KNOWN_GPUS[name.lower()]
