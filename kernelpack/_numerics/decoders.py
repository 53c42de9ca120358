"""The operand types that tensor cores can get each code in. ops/tile/decode.cuh has the decoders' code."""

from dataclasses import dataclass

from kernelpack._core.dtypes import DTYPES
from kernelpack._numerics.codes import E2M1, E4M3, E4M7, FLOAT8, INT4
from kernelpack._numerics.formats import E8M0, WeightFormat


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
    def operand_bytes(self) -> int:
        return DTYPES[self.operand].size_bytes


def find_decoder(format: WeightFormat | None, operand: str) -> Decoder | None:
    if format is None:
        return None if operand == FLOAT8 else Decoder(operand)
    decoders = {
        E4M3: (Decoder(FLOAT8, 0, True), Decoder("bfloat16", 33, True), Decoder("float16", 20, True)),
        INT4: (Decoder(FLOAT8, 40, True), Decoder("bfloat16", 27), Decoder("float16", 27)),
        E2M1: (Decoder("bfloat16", 31), Decoder("float16", 31, scales_sums=E8M0 in format.scale_types)),
        E4M7: (Decoder("bfloat16", 27),),
    }
    return next((each for each in decoders[format.code] if each.operand == operand), None)
