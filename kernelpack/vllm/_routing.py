"""The choice of experts: `route` in place of the top-k kernels of vLLM's routers."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

import torch
from torch import Tensor
from vllm.model_executor.layers.fused_moe.router.base_router import get_moe_padding_mask

from kernelpack._api import route
from kernelpack._numerics.schemes import PLAIN
from kernelpack.vllm._offers import Declined, Offer, decline_if
from kernelpack.vllm._weights import class_name, on_meta


def offer_routing(runner: Any, vllm_config: Any) -> Offer:
    router = runner.router
    options = _options(router)
    decline_if(router.eplb_state is not None, "vLLM balances the experts' load")
    decline_if(vllm_config.aux_output_config.enable_return_routed_experts, "vLLM records the chosen experts")
    decline_if(getattr(router, "num_fused_shared_experts", 0), "shared experts are routed too")
    decline_if(router.bias_vl is not None, "image tokens have a bias of their own")
    experts, bias = router.global_num_experts, on_meta(_bias(router))
    dtypes = logit_types(runner.moe_config.in_dtype)

    def rehearse(tokens: int) -> None:
        mask = torch.empty(tokens, dtype=torch.bool, device="meta")
        for dtype, is_padding in product(dtypes, (None, mask)):  # Only some of vLLM's runners mark padding.
            _route(torch.empty(tokens, experts, dtype=dtype, device="meta"), is_padding, bias, options)

    def bind() -> Callable[..., Any]:
        return partial(_route, bias=_bias(router), options=options)

    def accept() -> None:
        router._compute_routing = partial(_compute_routing, router, options, dtypes)

    kind = (experts, dtypes, None if bias is None else (bias.dtype, bias.shape), *options.items())
    return Offer(router, experts, PLAIN, torch.float32, kind, rehearse, bind, accept)


def logit_types(dtype: torch.dtype) -> tuple[torch.dtype, ...]:
    """A model may compute its logits anywhere, so nothing says beforehand which of these they have."""
    return tuple(dict.fromkeys((dtype, torch.float32)))


def _options(router: Any) -> dict[str, Any]:
    """Goes by exact classes, since a subclass may choose in another way."""
    match class_name(router):
        case "FusedTopKRouter":
            own = {}
        case "FusedTopKBiasRouter":
            decline_if(router._hash_indices_table is not None, "a table gives each token's experts")
            own = {"scale": router.routed_scaling_factor}
        case "GroupedTopKRouter":
            experts, groups = router.global_num_experts, router.num_expert_group
            decline_if(experts <= groups or experts % groups, "vLLM ignores their groups")
            own = {"scale": router.routed_scaling_factor, "groups": groups, "top_groups": router.topk_group}
        case _:
            raise Declined(f"the router is a {type(router).__name__}")
    decline_if(router.scoring_func not in ("softmax", "sigmoid"), f"the scores are {router.scoring_func}")
    return own | {
        "top_k": router.top_k,
        "scoring": router.scoring_func,
        "renormalize": bool(router.renormalize),
    }


def _bias(router: Any) -> Any:
    bias = getattr(router, "e_score_correction_bias", None)
    return None if bias is None else bias.data


def _route(logits: Tensor, is_padding: Tensor | None, bias: Tensor | None, options: dict[str, Any]) -> Any:
    padding = None if is_padding is None else is_padding.view(torch.uint8).unsqueeze(1)
    return route(logits, bias=bias, padding=padding, **options)


def _compute_routing(
    router: Any,
    options: dict[str, Any],
    dtypes: tuple[torch.dtype, ...],
    hidden_states: Tensor,
    router_logits: Tensor,
    indices_type: torch.dtype | None,
    *,
    input_ids: Tensor | None = None,
) -> Any:
    """vLLM casts the ids afterwards, if its experts want another type than int32."""
    has_plain_rows = router_logits.shape[1:] == (router.global_num_experts,) and router_logits.stride(1) == 1
    if has_plain_rows and router_logits.dtype in dtypes:
        return _route(router_logits, get_moe_padding_mask(router_logits.shape[0]), _bias(router), options)
    # No kernel was compiled for these.
    return type(router)._compute_routing(
        router, hidden_states, router_logits, indices_type, input_ids=input_ids
    )
