"""Every call that a checkpoint's transformers model will make, with `register()` or after `patch`."""

from collections.abc import Iterator
from contextlib import suppress

import torch
from torch import nn

from kernelpack._models.dry_run import memory_of
from kernelpack._models.needs import Needs
from kernelpack._models.repeats import drop_repeats, signature
from kernelpack._models.skeleton import build, dry_run, watching, widen_as_loading_does
from kernelpack._models.stand_ins import quantize_skeleton
from kernelpack._torch_ops import RecordedCall
from kernelpack.transformers._kinds import KINDS
from kernelpack.transformers._patch import patch_kinds
from kernelpack.transformers._replacement import Replacement
from kernelpack.transformers._router import Router

# Views, such as a norm's of transposed heads, merge differently where a size is 1.
_STEPS = [(batch, length, False) for batch in (1, 2) for length in (1, 2)] + [(1, 2, True), (2, 2, True)]
_ROWS = 2


def traced_calls(needs: Needs) -> Iterator[tuple[RecordedCall, int]]:
    """Each with the number of tokens that it stands for."""
    model = build(needs.checkpoint.fields, needs.dtype)
    widen_as_loading_does(model, needs.dtype)
    unquantized = quantize_skeleton(model, needs)
    drop_repeats(model)
    used: set[int] = set()
    # First with the model's own routers, as `register` leaves them.
    for kinds in ([kind for kind in KINDS if kind is not Router], [Router]):
        if not (changed := patch_kinds(model, kinds).changed):
            continue
        for name, module in model.named_modules():
            if name in unquantized and not isinstance(module, Replacement):
                module.forward = unquantized[name].forward  # Its own would fetch kernels.
        for batch, length, decodes in _STEPS:
            if decodes and model.config.is_encoder_decoder:  # Its encoder takes no cache.
                continue
            calls, touched = dry_run(model, batch, length, decodes=decodes)
            used |= touched
            yield from ((call, batch * (1 if decodes else length)) for call in calls)
        yield from ((call, _ROWS) for call in _calls_beyond_text(model, changed, used))


def _calls_beyond_text(model: nn.Module, changed: dict[str, str], used: set[int]) -> Iterator[RecordedCall]:
    """Those of a vision or audio tower, whose modules are run one by one on contiguous rows."""
    seen = set()
    for name, ops in changed.items():
        # Experts and routers need each other, so their block is run.
        module = model.get_submodule(name.rpartition(".")[0] if "moe" in ops or "route" in ops else name)
        tensors = list(module.parameters())
        if (kind := signature(module)) in seen or any(memory_of(each) in used for each in tensors):
            continue
        seen.add(kind)
        for width in dict.fromkeys(size for each in tensors for size in each.shape[::-1]):
            with suppress(ValueError):  # It takes rows of another width.
                with watching(module) as (calls, _):
                    module(torch.zeros(1, _ROWS, width, dtype=getattr(model, "dtype", None), device="cpu"))
                yield from calls
                break
