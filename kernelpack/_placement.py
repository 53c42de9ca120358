"""Where the tensors of a traced call will lie, once their module is on a GPU."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeAlias

import torch

from kernelpack._core.dtypes import dtype_name

Described: TypeAlias = tuple[str, tuple[int, ...], tuple[int, ...], int]  # Type, shape, strides and address.
_SPACING = 2**48  # Between the addresses of allocations, so that none seem to overlap.


class Placement:
    """A GPU's allocations are aligned, and moving a module gives each of its tensors one of its own.

    On the CPU they may be anywhere, such as at odd offsets in a checkpoint's mapped file.
    """

    def __init__(self, moved: Iterable[torch.Tensor] = ()) -> None:
        self._moved: dict[int, list[torch.Tensor]] = defaultdict(list)  # By their storage.
        for tensor in moved:
            self._moved[tensor.untyped_storage()._cdata].append(tensor)

    def describer(self) -> Callable[[torch.Tensor], Described]:
        """For the tensors of one call."""
        starts: dict[tuple[int, int], int] = {}

        def describe(tensor: torch.Tensor) -> Described:
            storage, strides, start = tensor.untyped_storage()._cdata, tensor.stride(), 0
            if (owner := self._owner(tensor)) is not None:
                start = _first_byte(owner)
                if _bytes_spanned(owner) > owner.nbytes == tensor.nbytes:  # The move also closes its gaps.
                    strides = torch.empty_like(tensor, device="meta").stride()
            address = starts.setdefault((storage, start), (len(starts) + 1) * _SPACING)
            return (
                dtype_name(tensor.dtype),
                tuple(tensor.shape),
                strides,
                address + _first_byte(tensor) - start,
            )

        return describe

    def _owner(self, view: torch.Tensor) -> torch.Tensor | None:
        """The moved tensor that it is a part of: the last that starts at or before it."""
        first = _first_byte(view)
        owners = [
            each
            for each in self._moved.get(view.untyped_storage()._cdata, ())
            if 0 <= first - _first_byte(each) < _bytes_spanned(each)
        ]
        return max(owners, key=_first_byte, default=None)


def _first_byte(tensor: torch.Tensor) -> int:
    return int(tensor.storage_offset()) * tensor.element_size()


def _bytes_spanned(tensor: torch.Tensor) -> int:
    last = sum((size - 1) * stride for size, stride in zip(tensor.shape, tensor.stride(), strict=True))
    return (last + 1) * tensor.element_size()
