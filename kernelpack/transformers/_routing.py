"""Finds the options with which `route` chooses as a router does, and checks what its block does with that."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import torch
from torch import nn

from kernelpack._api import route
from kernelpack.transformers._probe import best_match, hookless_copy, run_original
from kernelpack.transformers._replacement import Unsupported


def find_routing(
    router: Any, logits: torch.Tensor, bias: torch.Tensor | None, weights: torch.Tensor, ids: torch.Tensor
) -> dict[str, Any]:
    """The options, with `bias` among them, that turn the logits into these weights and ids."""

    def spread(weights: torch.Tensor, ids: torch.Tensor) -> torch.Tensor:
        """Each expert's weight, which does not depend on the order of the ids."""
        return torch.zeros_like(logits).scatter(-1, ids.long(), weights)

    def run(options: dict[str, Any]) -> torch.Tensor:
        return spread(*route(logits, router.top_k, **options))

    return best_match(_candidates(router, logits, bias), run, spread(weights, ids))


def _candidates(router: Any, logits: torch.Tensor, bias: torch.Tensor | None) -> Iterator[dict[str, Any]]:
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
        for scoring, renormalize, scale, choice_bias in product(
            ("softmax", "sigmoid"),
            (True, False),
            dict.fromkeys((1.0, *scales, 1 / router.top_k)),
            (None,) if bias is None else (bias, None),
        ):
            options = {"scoring": scoring, "renormalize": renormalize, "scale": float(scale)}
            yield options | grouping | {"bias": choice_bias}


def require_handed_to_experts(
    block: nn.Module, router: nn.Module, logits: torch.Tensor, hidden: int, ids_first: bool
) -> None:
    """Runs a block's twin on a router whose weights and ids are no tensors, so that any other use fails."""
    twin, weights, ids = hookless_copy(block), object(), object()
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
