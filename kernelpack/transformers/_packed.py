"""Quantized layers that kernelpack holds in another form than their own library does.

Such a layer never stands in for a tensor that it lacks. Code that asks for one gets the layer back as its
library would have it, so that it reads real values, and what it writes is kept.
"""

import warnings
from typing import Any, ClassVar

from torch import nn

from kernelpack.transformers._linear import QuantizedLinear

_HIDDEN = "_stored_"


class PackedLinear(QuantizedLinear):
    needs_16_bits = True
    # The checkpoint's tensors that must not be used as attributes. The state dict has them by these names.
    hidden: ClassVar[tuple[str, ...]]
    unpacks_for: ClassVar[tuple[str, ...]]  # The attributes whose use gives the layer back.
    _format: str

    def pack(self) -> None:
        """Derives what the kernels read from the checkpoint's tensors."""
        raise NotImplementedError

    def unpack(self) -> None:
        """Turns the layer into one that is not kernelpack's."""
        raise NotImplementedError

    def stored(self, name: str) -> Any:
        """One of the hidden tensors, or None."""
        return self._parameters.get(_HIDDEN + name, self._buffers.get(_HIDDEN + name))

    def hide(self) -> None:
        self._rename({name: _HIDDEN + name for name in self.hidden})

    def reveal(self) -> None:
        self._rename({_HIDDEN + name: name for name in self.hidden})

    def _rename(self, names: dict[str, str]) -> None:
        table: Any
        for table in (self._parameters, self._buffers):
            renamed = {names.get(name, name): tensor for name, tensor in table.items()}
            table.clear()
            table.update(renamed)

    def _save_to_state_dict(self, destination: Any, prefix: str, keep_vars: bool) -> None:
        own: dict[str, Any] = {}
        super()._save_to_state_dict(own, "", keep_vars)
        destination.update({prefix + name.removeprefix(_HIDDEN): each for name, each in own.items()})

    def _load_from_state_dict(self, *arguments: Any, **named: Any) -> None:
        self.reveal()
        try:
            super()._load_from_state_dict(*arguments, **named)
            self.pack()
        finally:
            self.hide()

    def __getattr__(self, name: str) -> Any:
        if name not in self.unpacks_for or name in self._parameters or name in self._buffers:
            return super().__getattr__(name)
        warnings.warn(
            f"The {name} of a quantized layer was used directly, so that layer stops running on kernelpack "
            "and may take more memory.",
            stacklevel=2,
        )
        self.unpack()
        return getattr(self, name)

    def __setstate__(self, state: dict[str, Any]) -> None:
        nn.Module.__setstate__(self, state)
        self.hide()  # A stored pickle may have them under the checkpoint's names.
