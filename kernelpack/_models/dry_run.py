"""Runs a model that has no weights.

Small tensors are real, so that a model's code can branch on its masks, positions and expert ids. Large ones
are on the meta device, and whatever is computed from one is zeros. Layouts are those of a real run.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import nn
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

_MAX_REAL_ELEMENTS = 2**18
# Their results' shapes depend on the values of a mask, which may be real while the rest is not.
_INDEXING = (torch.ops.aten.index.Tensor, torch.ops.aten.index_put.default)


def fill_small_tensors(model: nn.Module) -> None:
    """For a model on the meta device. Ones are safe as divisors and as indices."""
    for module in model.modules():
        tables: tuple[Any, ...] = (module._parameters, module._buffers)
        for table in tables:
            for name, tensor in table.items():
                if tensor is not None and tensor.is_meta and tensor.numel() <= _MAX_REAL_ELEMENTS:
                    ones = _like(tensor, "cpu").fill_(1)
                    table[name] = nn.Parameter(ones, False) if table is module._parameters else ones


def memory_of(tensor: torch.Tensor) -> int:
    """The same for a tensor and its views, on the meta device too."""
    return int(tensor.untyped_storage()._cdata)


class DryRun(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.used: set[int] = set()  # The memory of every tensor that an op was given.

    def __torch_dispatch__(
        self, func: Any, types: object, args: Sequence[Any] = (), kwargs: Mapping[str, Any] | None = None
    ) -> Any:
        kwargs = dict(kwargs or {})
        tensors = [each for each in tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor)]
        self.used.update(map(memory_of, tensors))
        if func.is_view:
            return func(*args, **kwargs)
        lacks_data = func.namespace == "kernelpack" or any(each.is_meta for each in tensors)
        if kwargs.get("device") is not None:
            kwargs["device"] = torch.device("meta" if lacks_data else "cpu")
        if func._schema.is_mutable:
            return args[0] if lacks_data else func(*args, **kwargs)
        if lacks_data and func in _INDEXING:
            args = (_on_meta(args[0]), args[1], *map(_on_meta, args[2:]))
        elif lacks_data:
            args, kwargs = _on_meta((args, kwargs))
        return tree_map_only(torch.Tensor, _placed, func(*args, **kwargs))


def _on_meta(tree: Any) -> Any:
    return tree_map_only(torch.Tensor, lambda each: each if each.is_meta else _like(each, "meta"), tree)


def _placed(result: torch.Tensor) -> torch.Tensor:
    if result.numel() > _MAX_REAL_ELEMENTS:
        return result if result.is_meta else _like(result, "meta")
    return _like(result, "cpu").zero_() if result.is_meta else result


def _like(tensor: torch.Tensor, device: str) -> torch.Tensor:
    return torch.empty_strided(tensor.shape, tensor.stride(), dtype=tensor.dtype, device=device)
