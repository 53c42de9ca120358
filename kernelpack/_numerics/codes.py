"""The codes that stand for weights before any scale, and how a row of them is stored."""

import itertools
from abc import ABC, abstractmethod
from typing import ClassVar

import torch

FLOAT8 = "float8_e4m3fn"
INT4_ZERO = 8  # The zero point of weights that have none of their own.


class Code(ABC):
    name: ClassVar[str]  # As kp::Code spells it.
    bits: ClassVar[int] = 4
    storage: ClassVar[str] = "uint8"
    largest: ClassVar[float]  # What `quantize` maps a group's largest magnitude to, at most.
    spread: ClassVar[float]  # The standard deviation of the values that `sample` gives.

    def stored_size(self, inputs: int) -> int:
        """The bytes of a row of that many weights."""
        return -(-inputs * self.bits // 8)

    def inputs_of(self, stored_size: int) -> int:
        return stored_size * 8 // self.bits

    @abstractmethod
    def decode(self, data: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        """The values of stored rows, before any zero point is taken away."""

    @abstractmethod
    def encode(self, values: torch.Tensor) -> torch.Tensor:
        """The stored rows nearest to values that have been divided by their scales. It overwrites those."""

    def sample(self, shape: tuple[int, ...], device: torch.device) -> torch.Tensor:
        """Random stored rows."""
        return torch.randint(
            256, (*shape[:-1], self.stored_size(shape[-1])), dtype=torch.uint8, device=device
        )


class _E4m3(Code):
    name, bits, storage, largest, spread = "e4m3", 8, FLOAT8, 448.0, 64.0

    def decode(self, data: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        return data.to(dtype)

    def encode(self, values: torch.Tensor) -> torch.Tensor:
        return values.clamp_(-self.largest, self.largest).to(torch.float8_e4m3fn)

    def sample(self, shape: tuple[int, ...], device: torch.device) -> torch.Tensor:
        return self.encode(torch.randn(shape, dtype=torch.bfloat16, device=device).mul_(self.spread))


class _Int4(Code):
    name, largest, spread = "int4", 7.5, 4.6  # Half a step beyond the last code uses all 16 of them.

    def decode(self, data: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        return unpack_nibbles(data).to(dtype)

    def encode(self, values: torch.Tensor) -> torch.Tensor:
        return pack_nibbles(values.nan_to_num_().round_().add_(INT4_ZERO).clamp_(0, 15))


class _E2m1(Code):
    name, largest, spread = "e2m1", 6.0, 2.9
    _MAGNITUDES = (0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0)  # By a code's low bits; its fourth is the sign.

    def decode(self, data: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        magnitudes = torch.tensor(self._MAGNITUDES, dtype=dtype, device=data.device)
        return torch.cat([magnitudes, -magnitudes])[unpack_nibbles(data).int()]

    def encode(self, values: torch.Tensor) -> torch.Tensor:
        codes, sizes = (values < 0).to(torch.uint8) * 8, values.abs_()
        for lower, (below, above) in enumerate(itertools.pairwise(self._MAGNITUDES)):
            midpoint = (below + above) / 2
            codes += sizes >= midpoint if lower % 2 else sizes > midpoint  # Ties go to the even code.
        return pack_nibbles(codes)


E4M3, INT4, E2M1 = _E4m3(), _Int4(), _E2m1()


def unpack_nibbles(data: torch.Tensor) -> torch.Tensor:
    return torch.stack((data & 15, data >> 4), -1).flatten(-2)


def pack_nibbles(codes: torch.Tensor) -> torch.Tensor:
    codes = codes.to(torch.uint8)
    return (codes[..., 0::2] | codes[..., 1::2] << 4).contiguous()
