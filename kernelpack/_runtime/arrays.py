"""What differs between torch, CuPy and NumPy arrays. CuPy is used only if the caller has imported it."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from kernelpack._core.dtypes import DTYPES, dtype_name

POISON_BYTE = 0xFF  # NaN in every float type, and -1 in every integer type.

# What torch.compile's own code allocates with, since it skips torch's argument parser and dispatcher.
_EMPTY_STRIDED_CUDA = getattr(torch._C._dynamo.guards, "_empty_strided_cuda", None)


class RawArray(NamedTuple):
    dtype: str
    shape: Sequence[int]
    strides: Sequence[int]  # In elements.
    address: int


def is_cupy(array: object) -> bool:
    return isinstance(array, getattr(sys.modules.get("cupy"), "ndarray", ()))


def raw_array(name: str, array: Any) -> RawArray:
    if isinstance(array, torch.Tensor):
        if array.layout != torch.strided or array.is_nested:
            found = "nested" if array.is_nested else array.layout
            raise TypeError(f"{name} is a {found} tensor; it must be dense")
        if array.is_neg():
            raise ValueError(f"{name} is negated lazily; it must be resolved with resolve_neg()")
        return RawArray(dtype_name(array.dtype), array.shape, array.stride(), _torch_address(name, array))
    if not isinstance(array, np.ndarray) and not is_cupy(array):
        raise TypeError(
            f"{name} has type {type(array).__name__}; it must be a torch tensor, or a CuPy or NumPy array"
        )
    element_bytes = max(array.itemsize, 1)
    if any(
        stride % element_bytes for size, stride in zip(array.shape, array.strides, strict=True) if size > 1
    ):
        raise ValueError(
            f"{name} has byte strides {list(array.strides)}; each must be a multiple of {element_bytes}"
        )
    strides = [stride // element_bytes for stride in array.strides]
    return RawArray(
        str(array.dtype), array.shape, strides, array.data.ptr if is_cupy(array) else array.ctypes.data
    )


def _torch_address(name: str, tensor: torch.Tensor) -> int:
    try:
        address = tensor.data_ptr()
    except RuntimeError:
        address = 0
    if not address and tensor.numel() and not tensor.is_meta:
        raise ValueError(f"{name} has no memory of its own, as under vmap; it must be an ordinary tensor")
    return address


def common_device(arrays: Mapping[str, Any]) -> torch.device:
    """The one device, a CPU or a CUDA GPU, that all the arrays are on."""
    (first_name, first), *others = ((name, _device(array)) for name, array in arrays.items())
    for name, device in others:
        if device != first:
            raise ValueError(f"{name} is on {device}; it must be on {first}, like {first_name}")
    if first.type not in ("cpu", "cuda"):
        raise ValueError(f"{first_name} is on {first}; it must be on a CUDA GPU or the CPU")
    return first


def _device(array: Any) -> torch.device:
    return torch.device("cuda", array.device.id) if is_cupy(array) else torch.device(array.device)


def current_stream(like: Any) -> int:
    """That of the array's own framework, on the array's device."""
    if is_cupy(like):
        return int(sys.modules["cupy"].cuda.get_current_stream(like.device.id).ptr)
    return int(torch.cuda.current_stream(like.device).cuda_stream)


def on_cupy_device(index: int) -> AbstractContextManager[Any]:
    """Selecting even the current device would put its primary context in the place of the caller's."""
    cuda = sys.modules["cupy"].cuda
    return nullcontext() if cuda.runtime.getDevice() == index else cuda.Device(index)


def allocate(like: Any, poison: bool, shape: tuple[int, ...], dtype: str) -> tuple[Any, int]:
    """A new array of the kind and on the GPU of `like`, and its address."""
    if not is_cupy(like):
        tensor = empty_tensor(shape, DTYPES[dtype].torch_dtype, like.device, poison=poison)
        return tensor, tensor.data_ptr()
    cupy = sys.modules["cupy"]
    with on_cupy_device(like.device.id):
        array = cupy.empty(shape, numpy_dtype(dtype))
        if poison and array.size:
            array.data.memset_async(POISON_BYTE, array.nbytes, cupy.cuda.get_current_stream())
    return array, array.data.ptr


def empty_tensor(
    shape: tuple[int, ...], dtype: torch.dtype, device: torch.device | int, *, poison: bool = False
) -> torch.Tensor:
    tensor = torch.empty(shape, dtype=dtype, device=device)
    if poison and tensor.numel():
        tensor.view(-1).view(torch.uint8).fill_(POISON_BYTE)
    return tensor


def numpy_dtype(name: str) -> np.dtype[Any]:
    try:
        return np.dtype(name)
    except TypeError:
        raise TypeError(
            f"the result has type {name}, which NumPy and CuPy lack; import ml_dtypes first, or use torch"
        ) from None


@dataclass(frozen=True)
class TorchHooks:
    """What the native warm path calls in torch; see ops/python/torch_api.h."""

    allocate: Callable[..., torch.Tensor] = empty_tensor
    allocate_on_current_device: Callable[..., torch.Tensor] | None = _EMPTY_STRIDED_CUDA
    dlpack_device_type: int = 2  # CUDA

    tensor_type = torch.Tensor
    parameter_type = torch.nn.Parameter
    dtypes = {name: dtype.torch_dtype for name, dtype in DTYPES.items()}  # noqa: RUF012
    is_grad_enabled = torch.is_grad_enabled
    is_tracing = torch._C._is_tracing
    dispatch_mode_count = torch._C._len_torch_dispatch_stack
    increment_version = staticmethod(torch._C._increment_version)


def is_tracing() -> bool:
    """Whether a tensor made now may be a stand-in, which no cache may keep."""
    return torch.compiler.is_compiling() or bool(TorchHooks.dispatch_mode_count() or TorchHooks.is_tracing())


def needs_torch_dispatch(arrays: Sequence[Any]) -> bool:
    """Whether autograd, a tracer or a tensor subclass must see a call on these arrays."""
    if not isinstance(arrays[0], torch.Tensor):
        return False
    return bool(TorchHooks.dispatch_mode_count() or TorchHooks.is_tracing()) or any(
        (array.requires_grad and torch.is_grad_enabled())
        or type(array).__torch_dispatch__ is not torch.Tensor.__torch_dispatch__
        or (array.is_meta and arrays[0].is_meta)
        or torch._is_functional_tensor(array)
        for array in arrays
        if isinstance(array, torch.Tensor)
    )
