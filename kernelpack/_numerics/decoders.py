"""The operand types that tensor cores can get each code in. ops/tile/decode.cuh has the decoders' code."""

from dataclasses import dataclass

from kernelpack._core.dtypes import DTYPES
from kernelpack._numerics.codes import E2M1, E4M3, E4M7, FLOAT8, INT4
from kernelpack._numerics.formats import MXFP4, SCALE_BLOCK, WeightFormat


@dataclass(frozen=True)
class Decoder:
    operand: str  # The type that the tensor cores multiply.
    cycles: int = 0  # That a Hopper SM takes to decode the weights of one wgmma instruction.
    scales_sums: bool = False  # Scaled weights would not fit the operand type, so their sums are scaled.

    @property
    def is_direct(self) -> bool:
        """Whether tensor cores read the weights as they are stored."""
        return self.cycles == 0

    @property
    def is_fp8(self) -> bool:
        return self.operand == FLOAT8

    @property
    def scales_blocks(self) -> bool:
        """Whether the activations are in FP8, with a scale for every 128 columns of a token."""
        return self.is_fp8 and self.is_direct

    @property
    def scales_whole_tokens(self) -> bool:
        """Whether the activations are in FP8, with one scale for each token."""
        return self.is_fp8 and not self.is_direct

    @property
    def operand_bytes(self) -> int:
        return DTYPES[self.operand].size_bytes


def find_decoder(format: WeightFormat | None, operand: str) -> Decoder | None:
    if format is None:
        return None if operand == FLOAT8 else Decoder(operand)
    decoders = {
        E4M3: [Decoder(FLOAT8, 0, True), Decoder("bfloat16", 33, True), Decoder("float16", 20, True)],
        INT4: [Decoder(FLOAT8, 22, True), Decoder("bfloat16", 27), Decoder("float16", 27)],
        E2M1: [Decoder("bfloat16", 31), Decoder("float16", 31)],
        E4M7: [Decoder("bfloat16", 27)],
    }
    if format.code is INT4 and (format.group[1] or SCALE_BLOCK) < SCALE_BLOCK:
        del decoders[INT4][0]  # One scale must serve a whole piece of 128 weights.
    if format is MXFP4:  # Its scales are beyond float16's range, and are powers of two.
        decoders[E2M1] = [Decoder(FLOAT8, 26, True), Decoder("bfloat16", 31), Decoder("float16", 31, True)]
    return next((each for each in decoders[format.code] if each.operand == operand), None)


def unusual_allow_fp8(format: WeightFormat | None) -> bool | None:
    """The value of `allow_fp8` that gives a format other kernels than its default does, if there is one."""
    return not format.is_fp8 if format and find_decoder(format, FLOAT8) else None
