"""What planning needs to know about a GPU, which need not be present."""

import functools
import re
from dataclasses import dataclass, replace

import torch


@dataclass(frozen=True)
class Gpu:
    name: str
    capability: int  # 90 for compute capability 9.0
    sm_count: int  # Guides heuristics only: grids read the real count at run time.
    shared_bytes: int  # The most that one block may have.
    memory_bytes_per_cycle: int  # Peak memory bandwidth over the SMs' boost clock; it guides heuristics.

    @property
    def architecture(self) -> str:
        return "sm_90a" if self.is_hopper else f"sm_{self.capability}"

    @property
    def is_hopper(self) -> bool:
        return self.capability == 90


KNOWN_GPUS = {
    "a100": Gpu("NVIDIA A100-SXM4-80GB", 80, 108, 163 * 1024, 1446),
    "a10": Gpu("NVIDIA A10", 86, 72, 99 * 1024, 354),
    "l40s": Gpu("NVIDIA L40S", 89, 142, 99 * 1024, 343),
    "h100": Gpu("NVIDIA H100 80GB HBM3", 90, 132, 227 * 1024, 1693),
    "h200": Gpu("NVIDIA H200", 90, 132, 227 * 1024, 2431),
    "b200": Gpu("NVIDIA B200", 100, 148, 227 * 1024, 3900),
    "rtx5090": Gpu("NVIDIA GeForce RTX 5090", 120, 170, 99 * 1024, 744),
}
# More of the architectures above, and one of each other. The tests compile for those above alone.
_OTHER_GPUS = {
    "a30": Gpu("NVIDIA A30", 80, 56, 163 * 1024, 648),
    "a800": Gpu("NVIDIA A800-SXM4-80GB", 80, 108, 163 * 1024, 1446),
    "a10g": Gpu("NVIDIA A10G", 86, 80, 99 * 1024, 351),
    "a40": Gpu("NVIDIA A40", 86, 84, 99 * 1024, 400),
    "rtx3090": Gpu("NVIDIA GeForce RTX 3090", 86, 82, 99 * 1024, 552),
    "orin": Gpu("NVIDIA Jetson AGX Orin", 87, 16, 163 * 1024, 158),
    "l4": Gpu("NVIDIA L4", 89, 58, 99 * 1024, 147),
    "l20": Gpu("NVIDIA L20", 89, 92, 99 * 1024, 343),
    "l40": Gpu("NVIDIA L40", 89, 142, 99 * 1024, 347),
    "rtx4090": Gpu("NVIDIA GeForce RTX 4090", 89, 128, 99 * 1024, 400),
    "h20": Gpu("NVIDIA H20", 90, 78, 227 * 1024, 2020),
    "h100-pcie": Gpu("NVIDIA H100 PCIe", 90, 114, 227 * 1024, 1162),
    "h100-nvl": Gpu("NVIDIA H100 NVL", 90, 132, 227 * 1024, 2200),
    "h800": Gpu("NVIDIA H800", 90, 132, 227 * 1024, 1693),
    "gh200": Gpu("NVIDIA GH200 480GB", 90, 132, 227 * 1024, 2020),
    "b300": Gpu("NVIDIA B300", 103, 148, 227 * 1024, 3900),
    "thor": Gpu("NVIDIA Jetson AGX Thor", 110, 20, 227 * 1024, 173),
    "gb10": Gpu("NVIDIA GB10", 121, 48, 99 * 1024, 110),
}
_NAMED_GPUS = KNOWN_GPUS | _OTHER_GPUS
_LEAST_CAPABILITY = 80


@functools.cache
def installed_gpu(device_index: int) -> Gpu:
    found = torch.cuda.get_device_properties(device_index)
    capability = found.major * 10 + found.minor
    if capability < _LEAST_CAPABILITY:
        raise ValueError(
            f"{found.name} has compute capability {found.major}.{found.minor}; kernelpack needs 8.0 or later"
        )
    shared_bytes = found.shared_memory_per_block_optin  # type: ignore[attr-defined, unused-ignore]
    return listed_gpu(found.name, capability, found.multi_processor_count, shared_bytes)


def find_gpu(name: str | None = None) -> Gpu:
    """The known GPU of that name, one of an architecture such as `sm_103`, or else the current device."""
    choices = (
        f"{', '.join(sorted(_NAMED_GPUS))}, or an architecture from sm_{_LEAST_CAPABILITY} on, such as sm_103"
    )
    if name is None:
        if not torch.cuda.is_available():
            raise ValueError(f"no CUDA GPU was found; name the one to build for: {choices}")
        return installed_gpu(torch.cuda.current_device())
    if not isinstance(name, str):
        raise TypeError(f"gpu is {name!r}; it must be a name: {choices}")
    spelling = name.strip().lower()
    for short, gpu in _NAMED_GPUS.items():
        if _letters(spelling) in (_letters(short), _letters(gpu.name)):
            return gpu
    if (found := re.fullmatch(r"sm_?([0-9]{2,3})[af]?", spelling)) and int(found[1]) >= _LEAST_CAPABILITY:
        return typical_gpu(int(found[1]))
    raise ValueError(f"gpu is {name!r}; it must be one of {choices}")


def _letters(name: str) -> str:
    """So that `RTX 4090`, and a name as nvidia-smi prints it, are understood."""
    return re.sub(r"nvidia|geforce|[\s_-]", "", name.lower())


def listed_gpu(name: str, capability: int, sm_count: int | None, shared_bytes: int | None) -> Gpu:
    """Other figures are those listed under that name, so that a warm-up elsewhere chooses the same kernels.

    For a name that is not listed, they are those of the architecture's first GPU.
    """
    named = (gpu for gpu in _NAMED_GPUS.values() if (gpu.name, gpu.capability) == (name, capability))
    similar = next(named, None) or typical_gpu(capability)
    sizes = (sm_count or similar.sm_count, shared_bytes or similar.shared_bytes)
    return Gpu(name, capability, *sizes, similar.memory_bytes_per_cycle)


def typical_gpu(capability: int) -> Gpu:
    """For an architecture that is not listed, it has the least shared memory that any has."""
    listed = _NAMED_GPUS.values()
    nearest = min(listed, key=lambda gpu: abs(gpu.capability - capability))
    if nearest.capability == capability:
        return nearest
    least_bytes = min(gpu.shared_bytes for gpu in listed)
    return replace(nearest, name=f"sm_{capability}", capability=capability, shared_bytes=least_bytes)
