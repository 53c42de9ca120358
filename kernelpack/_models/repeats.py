"""Takes the layers that repeat an earlier one out of a skeleton, so that few are patched and run."""

import re
from typing import Any

from torch import nn

_KEPT_OF_A_KIND = 2  # The first may have inputs of its own kind, such as the embedding's type.
_INDEX_SETTING = re.compile(r"layer_(idx|id|index|number)")


class _Repeat(nn.Module):
    """Returns what an earlier layer just did, and has its attributes. In a dry run no value matters."""

    def __init__(self, earlier: nn.Module) -> None:
        super().__init__()
        vars(self)["_earlier"] = earlier  # Not a child.
        earlier.register_forward_hook(lambda module, inputs, result: vars(self).update(_result=result))

    def forward(self, *arguments: Any, **named: Any) -> Any:
        return vars(self)["_result"]

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self)["_earlier"], name)


def drop_repeats(model: nn.Module) -> dict[str, list[int]]:
    """For each layer that stands for others, by name, their indices."""
    repeats: dict[str, list[int]] = {}
    for name, layers in list(model.named_modules()):
        if name.rpartition(".")[2] != "layers" or not isinstance(layers, nn.ModuleList):
            continue
        kept: dict[object, list[int]] = {}
        for index, layer in enumerate(layers):
            alike = kept.setdefault(signature(layer), [])
            if len(alike) < _KEPT_OF_A_KIND:
                alike.append(index)
            else:
                layers[index] = _Repeat(layers[alike[-1]])
                repeats.setdefault(f"{name}.{alike[-1]}", []).append(index)
    return repeats


def signature(layer: nn.Module) -> tuple[object, ...]:
    """The classes, settings and tensors of all that is in it."""
    settings = [
        (name, type(module), key, value)
        for name, module in layer.named_modules()
        for key, value in vars(module).items()
        if isinstance(value, int | float | str) and not _INDEX_SETTING.search(key)
    ]
    return (*settings, *((name, each.shape, each.dtype) for name, each in layer.state_dict().items()))
