"""Every call that a checkpoint's transformers model will make, with `register()` or after `patch`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import torch
from torch import nn
from torch.utils._pytree import tree_leaves

from kernelpack._models.needs import Needs
from kernelpack._torch_ops import RecordedCall
from kernelpack.transformers._dry_run import memory_of
from kernelpack.transformers._kinds import KINDS
from kernelpack.transformers._patch import patch_kinds
from kernelpack.transformers._replacement import Replacement
from kernelpack.transformers._router import Router
from kernelpack.transformers._skeleton import build, dry_run, watching, widen_as_loading_does
from kernelpack.transformers._stand_ins import quantize_skeleton

# Views, such as a norm's of transposed heads, merge differently where a size is 1.
_STEPS = [(batch, length, False) for batch in (1, 2) for length in (1, 2)] + [(1, 2, True), (2, 2, True)]
_ROWS = 2


def traced_calls(needs: Needs) -> Iterator[tuple[RecordedCall, int]]:
    """Each with the number of tokens that it stands for."""
    model = build(needs.checkpoint.fields, needs.dtype)
    widen_as_loading_does(model, needs.dtype)
    unquantized = quantize_skeleton(model, needs)
    results: dict[object, Any] = {}
    used = _run_repeated_layers_once(model, results)

    # First with the model's own routers, as `register` leaves them.
    for kinds in ([kind for kind in KINDS if kind is not Router], [Router]):
        if not (changed := patch_kinds(model, kinds).changed):
            continue
        for name, original in unquantized.items():
            if not isinstance(module := model.get_submodule(name), Replacement):
                module.forward = original.forward  # Its own would fetch kernels.
        for batch, length, decodes in _STEPS:
            results.clear()
            calls, touched = dry_run(model, batch, length, decodes=decodes)
            used |= touched
            yield from ((call, batch * (1 if decodes else length)) for call in calls)
        results.clear()
        yield from ((call, _ROWS) for call in _calls_beyond_text(model, changed, used))


def _run_repeated_layers_once(model: nn.Module, results: dict[object, Any]) -> set[int]:
    """A layer that is built and called like an earlier one makes the same calls, and returns its result.

    The returned set gains the memory of the layers that are skipped.
    """
    skipped: set[int] = set()

    def remembering(layer: nn.Module) -> Callable[..., Any]:
        forward, signature = layer.forward, _signature(layer)

        def run(*args: Any, **kwargs: Any) -> Any:
            tensors = (each for each in tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor))
            key = (signature, *((each.shape, each.stride(), each.dtype) for each in tensors))
            if key in results:
                skipped.update(map(memory_of, layer.parameters()))
            else:
                results[key] = forward(*args, **kwargs)
            return results[key]

        return run

    for name, layers in model.named_modules():
        if name.rpartition(".")[2] == "layers" and isinstance(layers, nn.ModuleList):
            for layer in layers:
                layer.forward = remembering(layer)
    return skipped


def _signature(layer: nn.Module) -> tuple[object, ...]:
    """All but the integers among its settings, since those hold its index."""
    settings = [
        (
            name,
            type(module),
            *(each for each in vars(module).items() if isinstance(each[1], bool | str | float)),
        )
        for name, module in layer.named_modules()
    ]
    return (*settings, *((name, each.shape, each.dtype) for name, each in layer.state_dict().items()))


def _calls_beyond_text(model: nn.Module, changed: dict[str, str], used: set[int]) -> Iterator[RecordedCall]:
    """Those of a vision or audio tower, whose modules are run one by one on contiguous rows."""
    seen = set()
    for name, ops in changed.items():
        # Experts and routers need each other, so their block is run.
        module = model.get_submodule(name.rpartition(".")[0] if "moe" in ops or "route" in ops else name)
        tensors = list(module.parameters())
        if (signature := _signature(module)) in seen or any(memory_of(each) in used for each in tensors):
            continue
        seen.add(signature)
        for width in dict.fromkeys(size for each in tensors for size in each.shape[::-1]):
            with suppress(ValueError):  # It takes rows of another width.
                with watching(module) as (calls, _):
                    module(torch.zeros(1, _ROWS, width, dtype=getattr(model, "dtype", None), device="cpu"))
                yield from calls
                break
