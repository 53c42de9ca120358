"""Which replacement, if any, is tried on each module of a model.

Names only bring a module into the report. Whether it changes is up to the replacement's `examine`.
"""

import re

import torch
from torch import nn

from kernelpack.transformers._compressed_tensors import CompressedLinear
from kernelpack.transformers._experts import Experts
from kernelpack.transformers._flat_experts import FlatExperts
from kernelpack.transformers._fp8 import Fp8Linear
from kernelpack.transformers._gptq import GptqLinear
from kernelpack.transformers._linear import QuantizedLinear, is_linear
from kernelpack.transformers._mlp import Mlp, wirings
from kernelpack.transformers._mxfp4 import Mxfp4Block, Mxfp4Experts, is_mxfp4
from kernelpack.transformers._norm import Norm, eps_names
from kernelpack.transformers._replacement import FLOAT_TYPES, Replacement
from kernelpack.transformers._router import Router
from kernelpack.transformers._scaled_inputs import ScaledInputBlock

# In the order of patching: an MLP depends on what became of its linear layers, and a router on its experts.
KINDS: tuple[type[Replacement], ...] = (
    QuantizedLinear,
    Mlp,
    Experts,
    ScaledInputBlock,
    Mxfp4Block,
    Router,
    Norm,
)
_PLAIN_TYPES = FLOAT_TYPES | {torch.float64}


def kind_of(module: nn.Module, name: str, parent: nn.Module | None) -> type[Replacement] | None:
    """`name` is the module's within its parent."""
    if isinstance(module, Replacement):
        return module._bases[0]
    if parent is not None and name in ScaledInputBlock.inlined and ScaledInputBlock.fits(parent):
        return None
    if ScaledInputBlock.fits(module):
        return ScaledInputBlock
    if is_mxfp4(module._modules.get("experts")):
        return Mxfp4Block
    class_name = type(module).__name__
    if is_linear(module) and not _is_router(module, name, parent):
        return _linear_kind(module)
    if isinstance(module, nn.Sequential):  # Its slices would be of the replacement's class.
        return None
    if not module._parameters and any(wirings(module)):
        return Mlp
    if name == "experts" or class_name.endswith("Experts") or hasattr(module, "has_gate"):
        return Mxfp4Experts if is_mxfp4(module) else FlatExperts if FlatExperts.fits(module) else Experts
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
    if hasattr(module, "quantization_scheme"):
        return CompressedLinear
    if hasattr(module, "qweight"):
        return GptqLinear
    tensors = [*module.parameters(recurse=False), *module.buffers(recurse=False)]
    is_plain = all(
        type(each) in (nn.Parameter, torch.Tensor) and each.dtype in _PLAIN_TYPES for each in tensors
    )
    return None if is_plain else Fp8Linear
