"""The start-up check: runs some tokens through our kernels for a layer, and compares with the reference.

It makes only calls that were compiled for, changes nothing in the layer, and talks to no other rank.
"""

import math
from collections.abc import Callable
from itertools import product

import torch
from torch import Tensor

from kernelpack._core.dtypes import dtype_name
from kernelpack._numerics.codes import E4M3
from kernelpack._numerics.error import TOLERANCES
from kernelpack.vllm import _reference
from kernelpack.vllm._linear import added_bias
from kernelpack.vllm._offers import Offer, decline_if
from kernelpack.vllm._routing import logit_types

_FEW_TOKENS, _MANY_TOKENS = 2, 128  # Each has a family of kernels of its own.
# Near zero, silu(gate) * up hardly changes if the two are swapped. This also reaches the usual clamps.
_GATE_SIZE = 4.0
_LARGEST_INPUT_EXPONENT = 8
_NEGLIGIBLE = 1e-10  # Smaller results may have underflowed on the way.
_NEAR_TIE = 1e-5  # Experts whose merits are relatively closer may be chosen either way in float32.
_ROUTING_TOLERANCE = 1e-4  # Routing weights are computed in float32.

# Our result for the first so many tokens, and the reference's for all.
_Trial = tuple[Callable[[int], Tensor], Tensor]


@torch.no_grad()
def check_offer(part: str, offer: Offer, dtype: torch.dtype, device: torch.device, max_tokens: int) -> None:
    """Raises Declined if the results differ by more than rounding does."""
    tokens = min(_MANY_TOKENS, max_tokens)
    if part == "route":
        _check_routing(offer, _Inputs(tokens, dtype, device), logit_types(dtype))
        return
    make_trial = {"moe": _experts_trial, "norm": _norm_trial}.get(part, _linear_trial)
    run, expected = make_trial(offer, _Inputs(tokens, dtype, device))
    tolerance = TOLERANCES[E4M3.storage if offer.scheme.may_round_activations else dtype_name(torch.bfloat16)]
    for count in sorted({min(_FEW_TOKENS, tokens), tokens}):
        error = _relative_error(run(count), expected)
        decline_if(not error <= tolerance, f"the start-up check found a relative error of {error:.2g}")


class _Inputs:
    """Random ones, which leave torch's own generators alone."""

    def __init__(self, tokens: int, dtype: torch.dtype, device: torch.device) -> None:
        self.tokens, self._dtype, self._device = tokens, dtype, device
        self._generator = torch.Generator("cpu").manual_seed(0)

    def uniform(self, width: int) -> Tensor:
        shape = (self.tokens, width)
        return torch.rand(shape, generator=self._generator, dtype=torch.float32, device="cpu").to(
            self._device
        )

    def signs(self, width: int) -> Tensor:
        """FP8 holds these exactly."""
        return (self.uniform(width) < 0.5).to(self._dtype) * 2 - 1


def _linear_trial(offer: Offer, inputs: _Inputs) -> _Trial:
    ours, x, bias = offer.bind(), inputs.signs(offer.width), added_bias(offer.layer)
    expected = _reference.product(offer.layer, x)
    return lambda count: ours(x[:count], bias=bias), expected if bias is None else expected + bias


def _experts_trial(offer: Offer, inputs: _Inputs) -> _Trial:
    layer, ours, x = offer.layer, offer.bind(), inputs.signs(offer.width)
    gain = _size(_reference.product(layer, x, "w13_", 0))
    if 0 < gain < math.inf:
        exponent = round(math.log2(_GATE_SIZE / gain))
        x *= 2.0 ** max(min(exponent, _LARGEST_INPUT_EXPONENT), -_LARGEST_INPUT_EXPONENT)

    # The reference decodes each expert that is chosen, so all tokens choose among a few.
    top_k, count = layer.moe_config.experts_per_token, layer.global_num_experts
    shuffled = inputs.uniform(count)[0].argsort().tolist()
    ours_first = next(each for each in shuffled if _reference.local_expert(layer, each) >= 0)
    few = torch.tensor(list(dict.fromkeys([ours_first, *shuffled]))[: top_k + 1], device=x.device)
    ids = few[inputs.uniform(len(few)).argsort(1)[:, :top_k]].int().contiguous()
    weights = (inputs.uniform(top_k) + 0.5) / top_k

    def run(count: int) -> Tensor:
        out = torch.empty_like(x[:count])
        ours(
            x[:count],
            topk_weights=weights[:count],
            topk_ids=ids[:count],
            expert_map=layer.expert_map,
            out=out,
        )
        return out

    return run, _reference.experts(layer, x, weights, ids)


def _norm_trial(offer: Offer, inputs: _Inputs) -> _Trial:
    layer, ours, signs = offer.layer, offer.bind(), inputs.signs(offer.width)
    x, weight = (signs * 8 * inputs.uniform(offer.width)).to(signs.dtype), _reference.norm_weight(layer)
    return lambda count: ours(x[:count], weight, layer.variance_epsilon), _reference.norm(layer, x)


def _check_routing(offer: Offer, inputs: _Inputs, dtypes: tuple[torch.dtype, ...]) -> None:
    ours, drawn = offer.bind(), 6 * inputs.uniform(offer.width) - 3
    mask = torch.arange(inputs.tokens, device=drawn.device) % 4 == 1
    for logits, is_padding in product(map(drawn.to, dtypes), (None, mask)):
        expected, margin = _reference.routing(offer.layer, logits)
        weights, ids = ours(logits, is_padding)
        skipped = torch.zeros_like(mask) if is_padding is None else is_padding
        is_right = torch.where(skipped[:, None], ids == -1, (ids >= 0) & (ids < offer.width))
        decline_if(not is_right.all(), "the start-up check found ids that are out of place")
        found = torch.zeros_like(expected).scatter_add_(1, ids.clamp(min=0).long(), weights)
        is_clear = (margin > _NEAR_TIE)[:, None]
        error = _relative_error(found.where(is_clear, 0), expected.where(is_clear & ~skipped[:, None], 0))
        decline_if(
            not error <= _ROUTING_TOLERANCE, f"the start-up check found a relative error of {error:.2g}"
        )


def _relative_error(found: Tensor, expected: Tensor) -> float:
    """Against the size of these rows, or of all rows if these happen to be small."""
    limits = torch.finfo(found.dtype)
    fits = expected.abs() < limits.max / 2  # Dummy weights may overflow, and uninitialized ones hold NaN.
    expected, count = expected.where(fits, 0), len(found)
    error = _size(found.float().where(fits[:count], 0) - expected[:count])
    return error / max(_size(expected), _size(expected[:count]), limits.smallest_normal, _NEGLIGIBLE)


def _size(values: Tensor) -> float:
    """The root mean square."""
    return float(torch.linalg.vector_norm(values, dtype=torch.float64)) / math.sqrt(values.numel())
