"""MLPs of two or three linear layers: plain, gated, or with gate and up joined in one layer."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, NamedTuple

import torch
from torch import nn

from kernelpack._api import mlp
from kernelpack._quantized import QuantizedWeight
from kernelpack.transformers._activation import activation_options, find_activation
from kernelpack.transformers._linear import is_linear, require_weight, shape_of, weight_of
from kernelpack.transformers._probe import INTERMEDIATE, probing, require_type_kept, run_original
from kernelpack.transformers._replacement import (
    FLOAT_TYPES,
    Replacement,
    Unsupported,
    input_count,
    is_intercepted,
    require_tensors,
)
from kernelpack.transformers._settings import settings_of


class Wiring(NamedTuple):
    layers: tuple[str, ...]  # Gate, up and down; or the first and down.
    gated: bool


class Mlp(Replacement):
    ops = "mlp"
    _layers: tuple[str, ...] = ("gate_proj", "up_proj", "down_proj")
    _gated: bool = True

    @classmethod
    def examine(cls, module: Any, parent: nn.Module | None) -> dict[str, Any]:
        layers = _children_with_tensors(module)
        weights = [require_weight(name, layer) for name, layer in layers.items() if is_linear(layer)]
        if len(set(map(_type_of, weights))) > 1:
            raise Unsupported("its layers differ in type or format, and so run one by one")
        require_tensors(module, ())
        refusals = []
        for wiring in wirings(module):
            try:
                found = _probe(module, wiring)
            except Unsupported as refusal:
                refusals.append(refusal)
                continue
            if _has_half_a_bias([layers[name] for name in wiring.layers]):
                raise Unsupported("only one of its gate and up layers has a bias")
            settings = settings_of(module, skipped=wiring.layers)
            return found | {"_layers": wiring.layers, "_gated": wiring.gated, "_settings": settings}
        if refusals:
            raise refusals[0]
        raise Unsupported("it is not two or three linear layers around an activation, with one input")

    def forward(self, x: Any = None, **named: torch.Tensor) -> Any:
        if named:  # Families name the one argument differently.
            (x,) = named.values()
        children: Any = self._modules
        layers = [children[name] for name in self._layers]
        weights = [weight_of(layer) for layer in layers]
        is_usable = _can_multiply(x, weights) and not _has_half_a_bias(layers) and not self.is_stale()
        if not is_usable or any(is_intercepted(each) for each in self.children()):
            return super().forward(x)
        return _run(self, x, layers, weights, self._gated)


def wirings(module: nn.Module) -> Iterator[Wiring]:
    """The ways in which the sizes of a module's layers let them be an MLP."""
    layers = _children_with_tensors(module)
    if len(layers) not in (2, 3) or not all(map(is_linear, layers.values())) or input_count(module) != 1:
        return
    for names in permutations(layers):
        *firsts, (_, inner) = (shape_of(layers[name]) for name in names)
        if len(set(firsts)) == 1 and firsts[0][0] == inner:
            yield Wiring(names, gated=len(firsts) == 2)
        elif len(firsts) == 1 and firsts[0][0] == 2 * inner:
            yield Wiring(names, gated=True)


def _children_with_tensors(module: nn.Module) -> dict[str, Any]:
    return {name: child for name, child in module.named_children() if [*child.parameters(), *child.buffers()]}


def _probe(module: nn.Module, wiring: Wiring) -> dict[str, Any]:
    with probing() as probe:
        twin = probe.twin(module, {})
        originals = [module.get_submodule(name) for name in wiring.layers]
        (width, hidden), (outputs, inner) = shape_of(originals[0]), shape_of(originals[-1])
        shapes = [(width // inner * INTERMEDIATE, hidden)] * (len(originals) - 1) + [(outputs, INTERMEDIATE)]
        layers = []
        for name, original, shape in zip(wiring.layers, originals, shapes, strict=True):
            plain = nn.Linear(1, 1, bias=original.bias is not None, device="meta")
            layers.append(probe.twin(plain, {"weight": shape, "bias": shape[:1]}))
            twin._modules[name] = layers[-1]
        x, weights = probe.rows(hidden)[None], [layer.weight for layer in layers]
        theirs = run_original(twin.forward, x)
        found = find_activation(
            twin, wiring.gated, lambda: _run(twin, x, layers, weights, wiring.gated), theirs
        )
        require_type_kept(twin, x)
    return found


def _has_half_a_bias(layers: Sequence[Any]) -> bool:
    return len(layers) == 3 and (layers[0].bias is None) != (layers[1].bias is None)


def _type_of(weight: Any) -> object:
    return weight.format if isinstance(weight, QuantizedWeight) else weight.dtype


def _can_multiply(x: torch.Tensor, weights: Sequence[Any]) -> bool:
    if x.dtype not in FLOAT_TYPES or any(weight is None for weight in weights):
        return False
    wanted = weights[0].format if isinstance(weights[0], QuantizedWeight) else x.dtype
    return all(_type_of(weight) == wanted for weight in weights)


def _run(module: Any, x: torch.Tensor, layers: Sequence[Any], weights: Sequence[Any], gated: bool) -> Any:
    biases = [None if layer.bias is None else layer.bias.to(x.dtype) for layer in layers]
    w1, b1 = weights[0], biases[0]
    if len(layers) == 3:
        w1, b1 = (w1, weights[1]), None if b1 is None else (b1, biases[1])
    stated = [layer.__dict__.get("allow_fp8") for layer in layers]
    allow_fp8 = False if False in stated else True if all(stated) else None  # The strictest layer decides.
    options: dict[str, Any] = activation_options(module) | {"allow_fp8": allow_fp8}
    return mlp(x, w1, weights[-1], gated=gated, b1=b1, b2=biases[-1], **options)
