"""Replaces the modules of a model that kernelpack can run, and reports on the rest."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from torch import nn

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

    Parameters and the state dict stay as they are. A module changes only if its replacement computes the
    same on a test input. The patched model is for inference.
    """
    if not isinstance(model, nn.Module):
        raise TypeError(f"model is a {type(model).__name__}; it must be a torch.nn.Module")
    return patch_kinds(model, KINDS)


def patch_kinds(model: nn.Module, kinds: Sequence[type[Replacement]]) -> Report:
    report, modules = Report(), dict(model.named_modules())
    parents = {name: modules[name.rpartition(".")[0]] if name else None for name in modules}
    found = {name: kind_of(each, name.rpartition(".")[2], parents[name]) for name, each in modules.items()}
    for kind in kinds:
        for name in (name for name in modules if found[name] is kind):
            inlined = {f"{name}.{child}".lstrip("."): ops for child, ops in kind.inlined.items()}
            outcomes = inlined or {name: kind.ops}
            try:
                _replace(modules[name], kind, parents[name])
                report.changed.update(outcomes)
            except Unsupported as reason:
                report.left.update(dict.fromkeys(outcomes, str(reason)))
    return report


def _replace(module: nn.Module, kind: type[Replacement], parent: nn.Module | None) -> None:
    if isinstance(module, kind):
        return
    if "forward" in vars(module):
        raise Unsupported("another library has replaced or wrapped its forward")
    kind.install(module, kind.examine(module, parent))
