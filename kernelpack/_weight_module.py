"""A quantized weight as part of a module, and casts that leave such tensors as they are."""

from collections.abc import Callable, Iterable
from typing import Any, Self

import torch
from torch import nn

from kernelpack._quantized import QuantizedWeight
from kernelpack._runtime.arrays import is_tracing

_PARTS = ("data", "scale", "zero", "global_scale")

Conversion = Callable[[torch.Tensor], torch.Tensor]


def keeping_types(convert: Conversion, tensors: Iterable[torch.Tensor | None]) -> Conversion:
    """For `Module._apply`: these tensors move with the module, but `.half()` and its kin pass them over."""
    kept = {id(each): each for each in tensors}  # Held, so that no other tensor gets one of the ids.

    def convert_others(tensor: torch.Tensor) -> torch.Tensor:
        if id(tensor) in kept and (target := convert(tensor.new_empty(0))).dtype != tensor.dtype:
            return tensor.to(target.device)
        return convert(tensor)

    return convert_others


class WeightModule(nn.Module):
    """Its buffers are the weight's tensors. They follow the module's device, and keep their own types."""

    def __init__(self, weight: QuantizedWeight) -> None:
        super().__init__()
        self.format = weight.format
        self._checked: QuantizedWeight | None = None  # Checking takes longer than a call does.
        for part in _PARTS:
            self.register_buffer(part, getattr(weight, part))

    @property
    def weight(self) -> QuantizedWeight:
        if is_tracing():
            return self._of({part: getattr(self, part) for part in _PARTS})
        if self._checked is None or any(
            getattr(self._checked, part) is not self._buffers[part] for part in _PARTS
        ):
            self._checked = self._of(self._buffers)
        return self._checked

    def extra_repr(self) -> str:
        return f"{self.format}, {list(self.weight.shape)}"

    def _of(self, parts: dict[str, Any]) -> QuantizedWeight:
        return QuantizedWeight(format=self.format, **parts)

    def _apply(self, fn: Conversion, recurse: bool = True) -> Self:
        self._checked = None
        super()._apply(keeping_types(fn, self._buffers.values()), recurse)
        return self

    def _load_from_state_dict(self, state: Any, prefix: str, *others: Any) -> None:
        """The state decides the scale's type and whether there are zero points, so nothing is converted."""
        if given := {part: state[prefix + part] for part in _PARTS if prefix + part in state}:
            try:
                weight = self._of(dict.fromkeys(_PARTS) | given)
                self._make_room_for(weight)
            except (TypeError, ValueError) as error:
                errors = others[-1]
                errors.append(
                    f"{prefix.removesuffix('.')} is not this module's {self.format} weight: {error}"
                )
                return
            state.update({prefix + part: getattr(weight, part) for part in given})
        super()._load_from_state_dict(state, prefix, *others)

    def _make_room_for(self, weight: QuantizedWeight) -> None:
        present, self._checked = self._of(self._buffers), None
        if weight.shape != present.shape:
            raise ValueError(f"its shape is {list(weight.shape)}; it must be {list(present.shape)}")
        for part in _PARTS:
            new, old = getattr(weight, part), getattr(present, part)
            if new is None or old is None or (new.dtype, new.shape) != (old.dtype, old.shape):
                self._buffers[part] = (
                    None if new is None else new.new_empty(new.shape, device=present.data.device)
                )
