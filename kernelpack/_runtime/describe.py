"""From a call's arrays to its Problem. The executor's own code does the work, so the two cannot disagree."""

import numbers
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from kernelpack import _native
from kernelpack._core.problem import Layout, Problem
from kernelpack._core.registry import Op
from kernelpack._runtime.arrays import RawArray, raw_array

_ROLES = ("rows", "broadcast", "fixed")  # As the executor numbers them.
_META_START, _META_SPACING = 2**60, 2**50  # Beyond real addresses and sizes.


def describe(op: Op, tensors: Mapping[str, Any], options: Mapping[str, Any]) -> tuple[Problem, int]:
    """The problem and its token count. Each tensor is an array or `(dtype, shape, strides, address)`."""
    require_known(op, "operand", tensors, [operand.name for operand in op.operands])
    raw = {
        name: RawArray(*each) if isinstance(each, tuple) else raw_array(name, each)
        for name, each in tensors.items()
        if each is not None
    }
    raw |= _placed_apart(
        {name: each for name, each in tensors.items() if getattr(each, "is_meta", False)}, raw
    )
    layouts, tokens = _native.describe(operand_specs(op), tuple(raw.get(each.name) for each in op.operands))
    return problem_from(op, layouts, options), tokens


def _placed_apart(meta_tensors: Mapping[str, Any], raw: Mapping[str, RawArray]) -> dict[str, RawArray]:
    """Gives each storage that has no memory addresses of its own, so that only its views can overlap."""
    storages = {name: tensor.untyped_storage()._cdata for name, tensor in meta_tensors.items()}
    starts = {storage: _META_START + at * _META_SPACING for at, storage in enumerate(storages.values())}
    return {
        name: raw[name]._replace(address=starts[storages[name]] + tensor.storage_offset() * tensor.itemsize)
        for name, tensor in meta_tensors.items()
    }


def problem_from(op: Op, layouts: Sequence[tuple[Any, ...] | None], options: Mapping[str, Any]) -> Problem:
    """`layouts` is what the executor reports: for each operand, the fields of its Layout or None."""
    present = {
        each.name: Layout(*fields) for each, fields in zip(op.operands, layouts, strict=True) if fields
    }
    return Problem(present, op.parse_options(options))


def operand_specs(op: Op) -> list[tuple[str, int, bool, int, int]]:
    """The fields of the executor's Operand, for each operand."""
    inputs = [operand.name for operand in op.inputs]
    for operand in op.operands:
        require_known(op, "input", filter(None, (operand.pairs_with, *operand.may_alias)), inputs)
    return [
        (
            operand.name,
            _ROLES.index(operand.role),
            index >= len(inputs),
            inputs.index(operand.pairs_with) if operand.pairs_with else -1,
            sum(1 << inputs.index(name) for name in set(operand.may_alias)),
        )
        for index, operand in enumerate(op.operands)
    ]


def checked_scalars(op: Op, scalars: Sequence[Any]) -> dict[str, float]:
    floats = {}
    for name, value in zip(op.scalars, scalars, strict=True):
        # A tensor is refused because reading it would wait for the GPU.
        if not isinstance(value, numbers.Real):
            raise TypeError(f"{name} has type {type(value).__name__}; it must be a number")
        try:
            floats[name] = float(value)
        except OverflowError:
            raise ValueError(f"{name} is too large; it must fit in a float") from None
    return floats


def require_known(op: Op, kind: str, names: Iterable[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            raise TypeError(f"{op.name} has no {kind} named {name!r}; it has {', '.join(known) or 'none'}")
