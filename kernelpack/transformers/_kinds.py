"""Which replacement, if any, is tried on each module of a model.

Names only bring a module into the report. Whether it changes is up to the replacement's `examine`.
"""

import re

from torch import nn

from kernelpack.transformers._experts import Experts
from kernelpack.transformers._fp8 import Fp8Linear
from kernelpack.transformers._linear import is_linear
from kernelpack.transformers._mlp import Mlp, wirings
from kernelpack.transformers._norm import Norm, eps_names
from kernelpack.transformers._replacement import Replacement
from kernelpack.transformers._router import Router
from kernelpack.transformers._scaled_inputs import ScaledInputBlock

# In the order of patching: an MLP depends on what became of its linear layers, and a router on its experts.
KINDS: tuple[type[Replacement], ...] = (Fp8Linear, Mlp, Experts, ScaledInputBlock, Router, Norm)


def kind_of(module: nn.Module, name: str, parent: nn.Module | None) -> type[Replacement] | None:
    """`name` is the module's within its parent."""
    if isinstance(module, Replacement):
        return module._bases[0]
    if parent is not None and name in ScaledInputBlock.inlined and ScaledInputBlock.fits(parent):
        return None
    if ScaledInputBlock.fits(module):
        return ScaledInputBlock
    class_name = type(module).__name__
    if is_linear(module) and not _is_router(module, name, parent):
        return _linear_kind(module)
    if isinstance(module, nn.Sequential):  # Its slices would be of the replacement's class.
        return None
    if any(wirings(module)):
        return Mlp
    if name == "experts" or class_name.endswith("Experts") or hasattr(module, "has_gate"):
        return Experts
    if _is_router(module, name, parent):
        return Router
    if re.search(r"Norm(?![a-z])", class_name) or _is_shaped_like_a_norm(module):
        return Norm
    if re.search(r"MLP|Mlp|FeedForward$|FFN$", class_name) and not _holds_experts(module):
        return Mlp
    return None


def _is_router(module: nn.Module, name: str, parent: nn.Module | None) -> bool:
    is_beside_experts = parent is not None and _holds_experts(parent) and name in ("gate", "router")
    return is_beside_experts or type(module).__name__.endswith(("Router", "TopKGating"))


def _holds_experts(module: nn.Module) -> bool:
    return "experts" in module._modules


def _is_shaped_like_a_norm(module: nn.Module) -> bool:
    weight = module._parameters.get("weight")
    return weight is not None and weight.ndim == 1 and not module._modules and bool(eps_names(module))


def _linear_kind(module: nn.Module) -> type[Replacement] | None:
    """Quantized layers of every library count, so that the report names them."""
    if type(module) is nn.Linear:
        weight = module._parameters.get("weight")
        return Fp8Linear if weight is None or weight.element_size() == 1 else None
    return (
        Fp8Linear if "Linear" in type(module).__name__ and (module._parameters or module._buffers) else None
    )
