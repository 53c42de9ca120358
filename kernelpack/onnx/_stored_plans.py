"""The bytes that hold a compiled model's plans. ops/ort/stored_plans.cpp reads them.

After the magic bytes and the version come two lists of pairs: cubins by key, and plans by signature. Each
list follows its count and each member its length, in 8 bytes, little-endian. Plans hold the checksums.
"""

from collections.abc import Collection, Sequence

from kernelpack._runtime.plan_format import blob, counted, encode, integers
from kernelpack._runtime.planner import CompiledPlan

MAGIC = b"KPONNX\r\n"
VERSION = 1


def encode_plans(plans: Sequence[tuple[str, CompiledPlan]]) -> bytes:
    """`plans` pairs each with its nodes' signature."""
    cubins = {binary.key: binary.cubin for _, plan in plans for binary in plan.binaries}
    encoded = [(signature, encode(plan, embed_cubins=False)) for signature, plan in plans]
    return MAGIC + integers(VERSION) + _pairs(cubins.items()) + _pairs(encoded)


def _pairs(pairs: Collection[tuple[str, bytes]]) -> bytes:
    return counted(blob(key.encode()) + blob(value) for key, value in pairs)
