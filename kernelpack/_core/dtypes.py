"""Element types, known everywhere by their torch names."""

from typing import NamedTuple

import torch


class DType(NamedTuple):
    size_bytes: int
    cuda_name: str
    torch_dtype: torch.dtype


DTYPES = {
    "bfloat16": DType(2, "kp::bfloat16", torch.bfloat16),
    "float16": DType(2, "kp::float16", torch.float16),
    "float32": DType(4, "float", torch.float32),
    "float8_e4m3fn": DType(1, "kp::float8", torch.float8_e4m3fn),
    "int32": DType(4, "int", torch.int32),
    "int64": DType(8, "kp::int64", torch.int64),
    "uint8": DType(1, "kp::uint8", torch.uint8),
}
FLOATS = ("bfloat16", "float16", "float32")
INTEGERS = ("int32", "int64")


def dtype_name(dtype: object) -> str:
    """The name of a torch or NumPy dtype, or of a NumPy scalar type."""
    return dtype.__name__ if isinstance(dtype, type) else str(dtype).removeprefix("torch.")
