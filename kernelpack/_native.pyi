"""The compiled module; ops/python/ has the source and the descriptions."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

_OperandSpec: TypeAlias = tuple[str, int, bool, int, int]
_RawArrays: TypeAlias = tuple[tuple[str, Sequence[int], Sequence[int], int] | None, ...]
_Layouts: TypeAlias = list[tuple[str, tuple[int, ...], tuple[int, ...], int, bool, bool] | None]

def describe(operands: Sequence[_OperandSpec], arrays: _RawArrays, /) -> tuple[_Layouts, int]: ...

class Plan:
    op_name: str
    architecture: str
    first_tokens: int
    last_tokens: int
    @staticmethod
    def read(encoded: bytes, cubins: dict[str, bytes], /) -> Plan: ...

class Driver:
    def __init__(self, addresses: dict[str, int], /) -> None: ...

class TorchApi:
    def __init__(self, hooks: object, /) -> None: ...

class Dispatcher:
    def __init__(
        self,
        operands: Sequence[_OperandSpec],
        planner: Callable[[_Layouts, int, Any, object, int], bytes],
        max_signatures: int,
        driver: Driver | None,
    ) -> None: ...
    def run_torch(
        self,
        torch: TorchApi,
        arrays: tuple[Any, ...],
        scalars: tuple[Any, ...],
        options: object,
        config: object,
    ) -> Any: ...
    def run_raw(
        self,
        arrays: _RawArrays,
        scalars: tuple[float, ...],
        options: object,
        config: object,
        ordinal: int,
        stream: int,
        allocate: Callable[[tuple[int, ...], str], tuple[Any, int]],
        keeps_for_graphs: bool = False,
    ) -> tuple[Any, ...]: ...
