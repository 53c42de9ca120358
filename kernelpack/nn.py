"""Modules for inference that hold their weights in the layouts that kernelpack's functions take."""

from typing import Any, Self

import torch
from torch import nn

from kernelpack._api import add_rms_norm, gemm, mlp, moe, rms_norm, route
from kernelpack._core.numbers import checked_int, plain
from kernelpack._core.registry import find_op
from kernelpack._quantized import QuantizedWeight, quantize
from kernelpack._weight_module import Conversion, WeightModule, keeping_types

__all__ = ["MLP", "MoE", "RMSNorm"]


class RMSNorm(nn.Module):
    """`rms_norm` with a `weight` of shape [hidden_size]. Gemma's norm has a `weight_offset` of 1."""

    def __init__(
        self,
        hidden_size: int,
        eps: float = 1e-6,
        *,
        weight_offset: float = 0.0,
        device: Any = None,
        dtype: torch.dtype | None = None,
    ) -> None:
        super().__init__()
        hidden_size = checked_int("hidden_size", hidden_size, 1)
        self.eps, self.weight_offset = plain((eps, weight_offset))
        weight = torch.full((hidden_size,), 1.0 - weight_offset, device=device, dtype=dtype)
        self.weight = nn.Parameter(weight, requires_grad=False)

    def forward(self, x: torch.Tensor, residual: torch.Tensor | None = None) -> Any:
        """The norm of x; or with a residual, the norm of their sum and the sum."""
        if residual is None:
            return rms_norm(x, self.weight, self.eps, weight_offset=self.weight_offset)
        return add_rms_norm(x, residual, self.weight, self.eps, weight_offset=self.weight_offset)

    def extra_repr(self) -> str:
        return f"{len(self.weight)}, eps={self.eps}, weight_offset={self.weight_offset}"


class _FeedForward(nn.Module):
    """The weights of one MLP, or those of a MoE's experts."""

    w1: Any  # A parameter, or a WeightModule.
    w2: Any
    # Stored pickles may have none of their own.
    limit: float | None = None
    allow_fp8: bool | None = None

    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        *,
        activation: str | None = "silu",
        gated: bool = True,
        limit: float | None = None,
        bias: bool = False,
        weight_format: str | None = None,
        allow_fp8: bool | None = None,
        device: Any = None,
        dtype: torch.dtype | None = None,
    ) -> None:
        super().__init__()
        leading = (self.num_experts,) if isinstance(self, MoE) else ()
        factory: dict[str, Any] = {"device": device, "dtype": dtype}
        self.hidden_size = hidden_size = checked_int("hidden_size", hidden_size, 1)
        self.intermediate_size = width = checked_int("intermediate_size", intermediate_size, 1)
        options = {"activation": activation, "gated": gated, "limit": limit, "allow_fp8": allow_fp8}
        op = find_op("moe" if leading else "mlp")
        parsed = op.parse_options(options | {"weight_format": weight_format}).model_dump()
        self.activation, self.gated, self.limit = parsed["activation"], parsed["gated"], parsed["limit"]
        self.allow_fp8 = plain(allow_fp8)
        weight_format, inner = parsed["weight_format"], (1 + self.gated) * width
        for name, shape in (("w1", (inner, hidden_size)), ("w2", (hidden_size, width))):
            weight = _random_weight((*leading, *shape), **factory)
            setattr(self, name, quantize(weight, weight_format) if weight_format else weight)
        self.b1, self.b2 = (
            nn.Parameter(torch.zeros(*leading, size, **factory), requires_grad=False) if bias else None
            for size in (inner, hidden_size)
        )

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("w1", "w2") and isinstance(value, QuantizedWeight):
            value = WeightModule(value)
            self._parameters.pop(name, None)
        super().__setattr__(name, value)

    def _arguments(self) -> dict[str, Any]:
        w1, w2 = (each.weight if isinstance(each, WeightModule) else each for each in (self.w1, self.w2))
        options = {"activation": self.activation, "gated": self.gated, "limit": self.limit}
        return {"w1": w1, "w2": w2, "b1": self.b1, "b2": self.b2, "allow_fp8": self.allow_fp8, **options}

    def extra_repr(self) -> str:
        sizes = f"{self.hidden_size}, {self.intermediate_size}"
        given = {"limit": self.limit, "allow_fp8": self.allow_fp8}
        rest = "".join(f", {name}={value}" for name, value in given.items() if value is not None)
        return (
            f"{sizes}, activation={self.activation!r}, gated={self.gated}{rest}, bias={self.b1 is not None}"
        )


class MLP(_FeedForward):
    """`mlp` with `w1` [2I, H], gate rows first ([I, H] if not gated), `w2` [H, I], and biases `b1`, `b2`.

    `w1` and `w2` are quantized with `weight_format`, or by assigning a QuantizedWeight to each.
    """

    def forward(self, x: torch.Tensor, residual: torch.Tensor | None = None) -> Any:
        return mlp(x, residual=residual, **self._arguments())


class MoE(_FeedForward):
    """A router, its experts, and with `shared_intermediate_size` an MLP that every token goes through.

    The weights are `router_weight` [E, H], `w1` [E, 2I, H], `w2` [E, H, I] and those of `shared_expert`.
    `routing_bias=True` adds the float32 buffer of that name, which moves the choice as in `route`.
    It stays in float32 when the module is cast.
    """

    routing_bias: torch.Tensor | None

    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        num_experts: int,
        top_k: int,
        *,
        activation: str | None = "silu",
        gated: bool = True,
        limit: float | None = None,
        bias: bool = False,
        weight_format: str | None = None,
        allow_fp8: bool | None = None,
        shared_intermediate_size: int | None = None,
        scoring: str = "softmax",
        renormalize: bool = True,
        routing_bias: bool = False,
        groups: int = 1,
        top_groups: int = 1,
        scale: float = 1.0,
        device: Any = None,
        dtype: torch.dtype | None = None,
    ) -> None:
        self.num_experts = num_experts = checked_int("num_experts", num_experts, 1)
        self.top_k = top_k = checked_int("top_k", top_k, 1)
        factory: dict[str, Any] = {"device": device, "dtype": dtype}
        options: dict[str, Any] = {"activation": activation, "gated": gated, "limit": limit, "bias": bias}
        options |= {"weight_format": weight_format, "allow_fp8": allow_fp8, **factory}
        super().__init__(hidden_size, intermediate_size, **options)
        routing = {"scoring": scoring, "renormalize": renormalize, "groups": groups, "top_groups": top_groups}
        self._routing: dict[str, Any] = plain(routing | {"scale": scale})
        route(torch.empty(0, num_experts, device="cpu"), top_k, **self._routing)  # Refuses bad settings now.
        self.router_weight = _random_weight((num_experts, self.hidden_size), **factory)
        zeros = torch.zeros(num_experts, device=device, dtype=torch.float32) if routing_bias else None
        self.register_buffer("routing_bias", zeros)
        self.shared_expert = None
        if shared_intermediate_size is not None:
            width = checked_int("shared_intermediate_size", shared_intermediate_size, 1)
            self.shared_expert = MLP(hidden_size, width, **options)

    def forward(self, x: torch.Tensor) -> Any:
        logits = gemm(x, self.router_weight.T, out_dtype=torch.float32)
        weights, ids = route(logits, self.top_k, bias=self.routing_bias, **self._routing)
        out = moe(x, topk_weights=weights, topk_ids=ids, **self._arguments())
        return out if self.shared_expert is None else self.shared_expert(x, residual=out)

    def _apply(self, fn: Conversion, recurse: bool = True) -> Self:
        super()._apply(keeping_types(fn, [self.routing_bias]), recurse)
        return self

    def extra_repr(self) -> str:
        return f"{super().extra_repr()}, num_experts={self.num_experts}, top_k={self.top_k}"


def _random_weight(shape: tuple[int, ...], **factory: Any) -> nn.Parameter:
    """Initialized as torch's Linear is."""
    bound = shape[-1] ** -0.5
    return nn.Parameter(torch.empty(shape, **factory).uniform_(-bound, bound), requires_grad=False)
