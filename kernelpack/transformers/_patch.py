"""Replaces the modules of a model that kernelpack can run, and reports on the rest."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import torch
from torch import nn

from kernelpack.transformers._compressed_tensors import decompress_the_rest
from kernelpack.transformers._gptq import declare_zero_points
from kernelpack.transformers._kinds import KINDS, kind_of
from kernelpack.transformers._replacement import Replacement, Unsupported


@dataclass(frozen=True)
class Report:
    """What `patch` did to each norm, MLP, router, experts module and quantized linear layer, by name."""

    changed: dict[str, str] = field(default_factory=dict)  # The ops that it now runs.
    left: dict[str, str] = field(default_factory=dict)  # Why it stays as it is.

    def __str__(self) -> str:
        lines = []
        for verb, outcomes in (("changed", self.changed), ("left", self.left)):
            counts = Counter((re.sub(r"\b\d+\b", "*", name), text) for name, text in outcomes.items())
            lines += [f"{verb} {count} x {name}: {text}" for (name, text), count in counts.items()]
        return "\n".join(lines) or "found no module to replace"


def patch(model: nn.Module) -> Report:
    """Makes a model's experts, routers, MLPs, norms and quantized linear layers run on kernelpack, in place.

    A module changes only if its replacement computes the same on a test input, or, if it is quantized, has a
    known layout. The patched model is for inference.
    """
    if not isinstance(model, nn.Module):
        raise TypeError(f"model is a {type(model).__name__}; it must be a torch.nn.Module")
    return patch_kinds(model, KINDS)


def patch_kinds(model: nn.Module, kinds: Sequence[type[Replacement]]) -> Report:
    report, modules = Report(), dict(model.named_modules())
    parents = {name: modules[name.rpartition(".")[0]] if name else None for name in modules}
    found = {name: kind_of(each, name.rpartition(".")[2], parents[name]) for name, each in modules.items()}
    is_float32 = getattr(model, "dtype", None) == torch.float32
    for base in kinds:
        for name, kind in found.items():
            if kind is None or not issubclass(kind, base):
                continue
            inlined = {f"{name}.{child}".lstrip("."): ops for child, ops in kind.inlined.items()}
            outcomes = inlined or {name: kind.ops}
            try:
                _replace(model, name, kind, parents[name], is_float32)
                report.changed.update(outcomes)
            except Unsupported as reason:
                report.left.update(dict.fromkeys(outcomes, str(reason)))
    for module in modules.values():
        decompress_the_rest(module)
        declare_zero_points(module)
    return report


def _replace(
    model: nn.Module, name: str, kind: type[Replacement], parent: nn.Module | None, is_float32: bool
) -> None:
    module = model.get_submodule(name)
    if isinstance(module, kind):
        if module.is_stale():  # If this fails, the module goes on running its original code.
            vars(module).update(kind.examine(module, parent))
        return
    if kind.is_wrapped(module):
        raise Unsupported("another library has replaced or wrapped its forward")
    if kind.needs_16_bits and is_float32:
        raise Unsupported("the model is in float32; quantized weights need bfloat16 or float16")
    kind.install(module, kind.examine(module, parent) | kind.consult_checkpoint(model, name))
