"""Finds the options with which `route` chooses as a router does, and checks what its block does with that."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import torch
from torch import nn

from kernelpack._api import route
from kernelpack.transformers._probe import Probe, best_match, run_original
from kernelpack.transformers._replacement import Unsupported


class Routing(NamedTuple):
    options: dict[str, Any]
    is_biased: bool


def find_routing(
    router: Any, logits: torch.Tensor, bias: torch.Tensor | None, weights: torch.Tensor, ids: torch.Tensor
) -> Routing:
    """The one that turns the logits into these weights and ids."""

    def spread(weights: torch.Tensor, ids: torch.Tensor) -> torch.Tensor:
        """Each expert's weight, which does not depend on the order of the ids."""
        return torch.zeros_like(logits).scatter(-1, ids.long(), weights)

    def run(each: Routing) -> torch.Tensor:
        return spread(*route(logits, router.top_k, bias=bias if each.is_biased else None, **each.options))

    return best_match(_candidates(router, logits, bias is not None), run, spread(weights, ids))


def _candidates(router: Any, logits: torch.Tensor, has_bias: bool) -> Iterator[Routing]:
    """Those that a router's attributes suggest."""
    attributes = vars(router)
    scales = [value for name, value in attributes.items() if "scal" in name and type(value) in (int, float)]
    groupings: list[dict[str, Any]] = [{}]
    if (attributes.get("num_group") or 1) > 1:
        groupings += [{"groups": router.num_group, "top_groups": attributes.get("topk_group")}]
    for grouping in groupings:
        try:
            route(logits, router.top_k, **grouping)
        except (TypeError, ValueError) as error:
            if grouping:  # The router may not use them.
                continue
            raise Unsupported(f"its routing is not supported: {error}") from None
        for scoring, renormalize, scale, is_biased in product(
            ("softmax", "sigmoid"),
            (True, False),
            dict.fromkeys((1.0, *scales, 1 / router.top_k)),
            (True, False) if has_bias else (False,),
        ):
            options = {"scoring": scoring, "renormalize": renormalize, "scale": float(scale)}
            yield Routing(options | grouping, is_biased)


def require_handed_to_experts(
    probe: Probe, block: nn.Module, router: nn.Module, logits: torch.Tensor, hidden: int, ids_first: bool
) -> None:
    """Runs a block's twin on a router whose weights and ids are no tensors, so that any other use fails."""
    twin, weights, ids = probe.twin(block, {}), object(), object()
    choice = (ids, weights, logits) if ids_first else (logits, weights, ids)
    received: list[object] = []

    def experts(x: torch.Tensor, *routing: object, **named: object) -> torch.Tensor:
        received.extend((*routing, *named.values()))
        return x

    for name, child in block._modules.items():
        if child is router:
            twin._modules[name] = lambda *_, **__: choice
        elif child is not None:
            twin._modules[name] = experts if name == "experts" else lambda x, *_, **__: x
    try:
        run_original(twin.forward, logits.new_zeros(1, len(logits), hidden))
    except Unsupported:
        received.clear()
    if set(received) != {ids, weights}:
        raise Unsupported("its block does more with its choice than hand it to the experts")
