"""The codes that stand for weights before any scale, and how a row of them is stored."""

import itertools
from abc import ABC, abstractmethod
from typing import ClassVar

import torch
import torch.nn.functional as F

FLOAT8 = "float8_e4m3fn"
INT4_ZERO = 8  # The zero point of weights that have none of their own.


class Code(ABC):
    name: ClassVar[str]  # As kp::Code spells it.
    bits: ClassVar[int] = 4
    storage: ClassVar[str] = "uint8"
    block: ClassVar[int] = 1  # The weights whose bits are mixed. A shorter last block has another layout.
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


class _E4m7(Code):
    """A sign, 4 bits of exponent and 7 of fraction. docs/fp12.md gives the order of the bits.

    A value is the float16 that has the same fields, with zeros above the exponent and below the fraction.
    """

    name, bits, block, largest, spread = "e4m7", 12, 32, 2.0, 0.44
    _STEP = 2.0**-21  # Of the subnormal values.
    _SIGNS, _MAGNITUDES, _SPARE = 0x80008000 - 2**32, 0x07FF07FF, 0x78007800  # In the int32 of a pair.

    def decode(self, data: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        blocks = self.inputs_of(data.shape[-1]) // self.block
        whole, rest = data.tensor_split([self.stored_size(blocks * self.block)], -1)
        words = _words(whole, 4).unflatten(-1, (blocks, 3, 4))
        first, second, third = (words & self._SPARE).unbind(-2)
        fourth = first >> 4 | second >> 8 | third >> 12 | third << 20
        pairs = torch.cat([words, fourth[..., None, :]], -2).flatten(-3)
        if rest.shape[-1]:
            bits = _words(F.pad(rest, (0, -rest.shape[-1] % 3)), 3)
            last = bits & 0x7FF | (bits & 0x7FF800) << 4 | (bits & 0x800000) << 8
            pairs = torch.cat([pairs, last], -1)
        halves = (pairs & self._SIGNS | (pairs & self._MAGNITUDES) << 3).view(torch.float16)
        return halves[..., : self.inputs_of(data.shape[-1])].to(dtype)

    def encode(self, values: torch.Tensor) -> torch.Tensor:
        """Of values that have at most 8 significant bits, so that only subnormal ones are rounded."""
        inputs = values.shape[-1]
        rounded = values.nan_to_num_(0, 0, 0).div_(self._STEP).round_().mul_(self._STEP)
        halves = (F.pad(rounded, (0, 1)) if inputs % 2 else rounded).half().contiguous().view(torch.int32)
        pairs = halves & self._SIGNS | halves >> 3 & self._MAGNITUDES
        whole = inputs // self.block * self.block // 2
        blocks, rest = pairs[..., :whole].unflatten(-1, (whole // 16, 4, 4)), pairs[..., whole:]
        fourth = blocks[..., 3, :]
        spare = torch.stack([fourth << 4, fourth << 8, fourth << 12 | fourth >> 20 & 0x800], -2)
        data: torch.Tensor = (blocks[..., :3, :] | spare & self._SPARE).view(torch.uint8).flatten(-3)
        if rest.shape[-1]:
            bits = rest & 0x7FF | rest >> 4 & 0x7FF800 | rest >> 8 & 0x800000
            last = torch.stack([bits, bits >> 8, bits >> 16], -1).flatten(-2).to(torch.uint8)
            data = torch.cat([data, last], -1)[..., : self.stored_size(inputs)]
        return data


E4M3, INT4, E2M1, E4M7 = _E4m3(), _Int4(), _E2m1(), _E4m7()


def _words(data: torch.Tensor, size: int) -> torch.Tensor:
    """Each run of `size` bytes as a little-endian int32."""
    runs = torch.unflatten(data, -1, (data.shape[-1] // size, size))
    return F.pad(runs, (0, 4 - size)).clone(memory_format=torch.contiguous_format).view(torch.int32)[..., 0]


def unpack_nibbles(data: torch.Tensor) -> torch.Tensor:
    return torch.stack((data & 15, data >> 4), -1).flatten(-2)


def pack_nibbles(codes: torch.Tensor) -> torch.Tensor:
    codes = codes.to(torch.uint8)
    return (codes[..., 0::2] | codes[..., 1::2] << 4).contiguous()
