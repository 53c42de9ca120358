"""Modules for inference that hold their weights in the layouts that kernelpack's functions take."""

from typing import Any

import torch
from torch import nn

from kernelpack._api import add_rms_norm, gemm, mlp, moe, rms_norm, route
from kernelpack._core.registry import find_op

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
        _require_sizes(hidden_size=hidden_size)
        self.eps, self.weight_offset = eps, weight_offset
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
    """The weights of one MLP, or with a leading size those of many."""

    def __init__(
        self,
        leading: tuple[int, ...],
        hidden_size: int,
        intermediate_size: int,
        activation: str | None,
        gated: bool,
        bias: bool,
        **factory: Any,
    ) -> None:
        super().__init__()
        _require_sizes(hidden_size=hidden_size, intermediate_size=intermediate_size)
        _require_options("moe" if leading else "mlp", activation=activation, gated=gated)
        self.hidden_size, self.intermediate_size = hidden_size, intermediate_size
        self.activation, self.gated = activation, gated
        inner = (1 + gated) * intermediate_size
        self.w1 = _random_weight((*leading, inner, hidden_size), **factory)
        self.w2 = _random_weight((*leading, hidden_size, intermediate_size), **factory)
        self.b1 = nn.Parameter(self.w1.new_zeros(*leading, inner), requires_grad=False) if bias else None
        self.b2 = (
            nn.Parameter(self.w2.new_zeros(*leading, hidden_size), requires_grad=False) if bias else None
        )

    def extra_repr(self) -> str:
        sizes = f"{self.hidden_size}, {self.intermediate_size}"
        return f"{sizes}, activation={self.activation!r}, gated={self.gated}, bias={self.b1 is not None}"


class MLP(_FeedForward):
    """`mlp` with `w1` [2I, H], gate rows first ([I, H] if not gated), `w2` [H, I], and biases `b1`, `b2`."""

    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        *,
        activation: str | None = "silu",
        gated: bool = True,
        bias: bool = False,
        device: Any = None,
        dtype: torch.dtype | None = None,
    ) -> None:
        super().__init__(
            (), hidden_size, intermediate_size, activation, gated, bias, device=device, dtype=dtype
        )

    def forward(self, x: torch.Tensor, residual: torch.Tensor | None = None) -> Any:
        w1, w2, b1, b2 = self.w1, self.w2, self.b1, self.b2
        return mlp(x, w1, w2, activation=self.activation, gated=self.gated, b1=b1, b2=b2, residual=residual)


class MoE(_FeedForward):
    """A router, its experts, and with `shared_intermediate_size` an MLP that every token goes through.

    The weights are `router_weight` [E, H], `w1` [E, 2I, H], `w2` [E, H, I] and those of `shared_expert`.
    `routing_bias=True` adds the float32 buffer of that name, which moves the choice as in `route`.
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
        bias: bool = False,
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
        _require_sizes(num_experts=num_experts, top_k=top_k)
        factory: dict[str, Any] = {"device": device, "dtype": dtype}
        super().__init__((num_experts,), hidden_size, intermediate_size, activation, gated, bias, **factory)
        self.num_experts, self.top_k = num_experts, top_k
        self._routing: dict[str, Any] = {
            "scoring": scoring,
            "renormalize": renormalize,
            "groups": groups,
            "top_groups": top_groups,
            "scale": scale,
        }
        route(torch.empty(0, num_experts, device="cpu"), top_k, **self._routing)  # Refuses bad settings now.
        self.router_weight = _random_weight((num_experts, hidden_size), **factory)
        zeros = torch.zeros(num_experts, device=device, dtype=torch.float32) if routing_bias else None
        self.register_buffer("routing_bias", zeros)
        self.shared_expert = None
        if shared_intermediate_size is not None:
            _require_sizes(shared_intermediate_size=shared_intermediate_size)
            self.shared_expert = MLP(
                hidden_size,
                shared_intermediate_size,
                activation=activation,
                gated=gated,
                bias=bias,
                **factory,
            )

    def forward(self, x: torch.Tensor) -> Any:
        logits = gemm(x, self.router_weight.T, out_dtype=torch.float32)
        weights, ids = route(logits, self.top_k, bias=self.routing_bias, **self._routing)
        w1, w2, b1, b2 = self.w1, self.w2, self.b1, self.b2
        out = moe(x, w1, w2, weights, ids, activation=self.activation, gated=self.gated, b1=b1, b2=b2)
        return out if self.shared_expert is None else self.shared_expert(x, residual=out)

    def extra_repr(self) -> str:
        return f"{super().extra_repr()}, num_experts={self.num_experts}, top_k={self.top_k}"


def _random_weight(shape: tuple[int, ...], **factory: Any) -> nn.Parameter:
    """Initialized as torch's Linear is."""
    bound = shape[-1] ** -0.5
    return nn.Parameter(torch.empty(shape, **factory).uniform_(-bound, bound), requires_grad=False)


def _require_sizes(**sizes: object) -> None:
    for name, size in sizes.items():
        if isinstance(size, bool) or not isinstance(size, int):
            raise TypeError(f"{name} is {size!r}; it must be an int")
        if size < 1:
            raise ValueError(f"{name} is {size}; it must be at least 1")


def _require_options(op_name: str, **options: object) -> None:
    find_op(op_name).parse_options(options)
