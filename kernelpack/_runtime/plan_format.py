"""Encodes a compiled plan for the executor. ops/runtime/plan_reader.cpp reads it in the same order.

After the magic bytes come the version and the CRC-32 of all that follows. Integers take 8 bytes and floats 4,
little-endian; text and cubins follow their length.
"""

import struct
import zlib
from collections.abc import Iterable

from kernelpack._core.compiler import Binary, Field
from kernelpack._core.plan import Address, FieldValue, Launch, Plan, Scalar, TensorMap
from kernelpack._core.problem import Layout
from kernelpack._core.sizes import TOKENS, Size, SizeLike
from kernelpack._runtime.describe import operand_specs
from kernelpack._runtime.planner import CompiledPlan

MAGIC = b"KPPLAN\r\n"
VERSION = 1

_INT64_MAX = 2**63 - 1
# Each is in the order of an enum of the executor.
_DTYPES = ("bfloat16", "float16", "float32", "float8_e4m3fn", "int32", "int64", "uint8")
_VARIABLES = ("constant", "tokens", "sm_count", "level_size", "level_stride")
_OPERATIONS = (*_VARIABLES, "add", "multiply", "divide", "minimum", "maximum")
_FIELD_KINDS = ("int32", "int64", "constant_float", "scalar", "pointer", "tensor_map")


def encode(compiled: CompiledPlan, *, embed_cubins: bool = True) -> bytes:
    """Without `embed_cubins`, the reader must be given each cubin by its `Binary.key`."""
    plan, bucket = compiled.plan, compiled.choice.bucket
    encoder = _Encoder(plan, embed_cubins)
    # These gather the sizes, which are stored ahead of them.
    work = encoder.outputs() + integers(encoder.size(plan.workspace_bytes))
    work += counted(encoder.launch(*pair) for pair in zip(plan.launches, compiled.binaries, strict=True))
    body = b"".join(
        [
            _text(plan.op.name),
            _text(plan.gpu.architecture),
            integers(plan.gpu.capability, bucket.first, _INT64_MAX if bucket.last is None else bucket.last),
            encoder.operands(),
            counted(_text(name) + _float(default) for name, default in plan.op.scalars.items()),
            counted(integers(*step) for step in encoder.steps),
            work,
        ]
    )
    return MAGIC + integers(VERSION, zlib.crc32(body)) + body


class _Encoder:
    def __init__(self, plan: Plan, embed_cubins: bool) -> None:
        self.plan = plan
        self.embed_cubins = embed_cubins
        self.names = [operand.name for operand in plan.op.operands]
        self.steps: dict[tuple[int, int, int], int] = {}  # Each distinct step of a size, to its index.

    def operands(self) -> bytes:
        encoded = integers(len(self.plan.op.inputs), len(self.plan.op.outputs))
        for name, role, _, pairs_with, alias_mask in operand_specs(self.plan.op):
            encoded += _text(name) + integers(role, pairs_with, alias_mask)
            encoded += _layout(self.plan.problem.layouts.get(name))
        return encoded

    def outputs(self) -> bytes:
        return b"".join(
            integers(_DTYPES.index(output.dtype), len(output.shape), *map(self.size, output.shape))
            for output in self.plan.outputs.values()
        )

    def size(self, size: SizeLike) -> int:
        if isinstance(size, Size) and size.operation in ("level_size", "level_stride"):
            size = self._checked_level(size)
        if isinstance(size, int):
            step = (_OPERATIONS.index("constant"), size, 0)
        elif not isinstance(size, Size):
            raise TypeError(
                f"the plan of {self.plan.op.name} has the size {size!r}; it must be an int or Size"
            )
        elif size.operation in _VARIABLES:
            assert isinstance(size.left, int) and isinstance(size.right, int)
            step = (_OPERATIONS.index(size.operation), size.left, size.right)
        else:
            step = (_OPERATIONS.index(size.operation), self.size(size.left), self.size(size.right))
        return self.steps.setdefault(step, len(self.steps))

    def _checked_level(self, size: Size) -> SizeLike:
        """An output that the executor allocates is contiguous, so its one level is known here."""
        assert isinstance(size.left, int) and isinstance(size.right, int)
        name = self._available(self.names[size.left])
        layout = self.plan.layout(name)
        if not 0 <= size.right < layout.levels:
            raise ValueError(f"the plan uses level {size.right} of {name}, which has {layout.levels} levels")
        if name in self.plan.problem:
            return size
        return TOKENS if size.operation == "level_size" else max(layout.width, 1)

    def _available(self, name: str) -> str:
        if name not in self.plan.problem and name not in self.plan.outputs:
            raise ValueError(f"the plan of {self.plan.op.name} uses {name}, which this call does not have")
        return name

    def launch(self, launch: Launch, binary: Binary) -> bytes:
        fields = (
            self._field(launch, path, binary.fields[path], value) for path, value in launch.fields.items()
        )
        return b"".join(
            [
                _text(binary.key),
                _text(launch.kernel.name),
                integers(binary.threads, binary.shared_bytes, binary.args_bytes, zlib.crc32(binary.cubin)),
                blob(binary.cubin if self.embed_cubins else b""),
                integers(*map(self.size, launch.grid), launch.cluster),
                counted(fields),
            ]
        )

    def _field(self, launch: Launch, path: str, field: Field, value: FieldValue) -> bytes:
        kind = field.kind
        match kind, value:
            case "int32" | "int64", int() | Size() as size:
                content = integers(self.size(size))
            case "float", int() | float() as constant:
                kind, content = "constant_float", _float(constant)
            case "float", Scalar(name) if name in self.plan.op.scalars:
                kind, content = "scalar", integers(list(self.plan.op.scalars).index(name))
            case "pointer", Address() as address:
                content = self._address(address)
            case "tensor_map", TensorMap() as tensor_map:
                content = self._tensor_map(tensor_map)
            case _:
                raise TypeError(
                    f"{path} of {launch.kernel.name} is given {value!r}; the field's kind is {kind}"
                )
        return _text(path) + integers(_FIELD_KINDS.index(kind)) + content + integers(field.offset_bytes)

    def _address(self, address: Address) -> bytes:
        operand = -1 if address.operand is None else self.names.index(self._available(address.operand))
        return integers(operand, self.size(address.offset_bytes))

    def _tensor_map(self, tensor_map: TensorMap) -> bytes:
        shape, strides, box = tensor_map.shape, tensor_map.strides_bytes, tensor_map.box
        if not len(shape) == len(box) == len(strides) + 1:
            raise ValueError(f"{tensor_map} must have a box size for each size, and one stride fewer")
        return self._address(tensor_map.address) + integers(
            tensor_map.element_bytes,
            tensor_map.swizzle_bytes,
            tensor_map.promotion_bytes,
            len(shape),
            *map(self.size, (*shape, *strides)),
            *box,
        )


def _layout(layout: Layout | None) -> bytes:
    if layout is None:
        return integers(False)
    traits = (_DTYPES.index(layout.dtype), layout.levels, layout.aligned, layout.interleaved)
    return integers(True, *traits, len(layout.shape), *layout.shape, *layout.strides)


def integers(*values: int) -> bytes:
    try:
        return struct.pack(f"<{len(values)}q", *values)
    except struct.error:
        raise ValueError(f"a plan holds the numbers {values}; each must be a 64-bit integer") from None


def _float(value: float) -> bytes:
    return struct.pack("<f", value)


def blob(content: bytes) -> bytes:
    return integers(len(content)) + content


def _text(text: str) -> bytes:
    return blob(text.encode("ascii", "backslashreplace"))


def counted(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return integers(len(listed)) + b"".join(listed)
