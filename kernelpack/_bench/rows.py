"""The rms_norm, add_rms_norm and route suites."""

from functools import partial
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

import kernelpack
from kernelpack._bench.case import Case, Inputs, Shapes, cold_sets, compiled, normal, peer_module
from kernelpack._bench.results import OURS, Selection

_EPS = 1e-6

NORMS: Shapes = {
    "h4096": (torch.bfloat16, (4096,), (1, 64, 4096)),
    "h128": (torch.bfloat16, (128,), (262144,)),
    "h7168": (torch.bfloat16, (7168,), (32768,)),
    "h1024-float16": (torch.float16, (1024,), (262144,)),
    "h4096-float32": (torch.float32, (4096,), (4096,)),
}
ADD_NORMS: Shapes = {
    "h4096": (torch.bfloat16, (4096,), (1, 4096)),
    "h7168": (torch.bfloat16, (7168,), (16384,)),
}


class Router(NamedTuple):
    experts: int
    top_k: int
    groups: int = 1  # Grouped routers also use sigmoid scores and a bias.
    top_groups: int = 1


ROUTERS: Shapes = {
    "qwen3-30b": (torch.float32, [Router(128, 8)], (1, 4096)),
    "deepseek-v3": (torch.float32, [Router(256, 8, 8, 4)], (1, 4096)),
}


def norm_case(name: str, tokens: int, width: int, like: Tensor, selection: Selection) -> Case:
    row_bytes = tokens * width * like.itemsize
    return Case(
        name,
        tokens,
        cold_sets(lambda: (normal(tokens, width, like=like), normal(width, like=like)), 2 * row_bytes),
        reference=lambda x, weight: _torch_norm(x.float(), weight.float()),
        contenders={
            OURS: kernelpack.rms_norm,
            "torch": _torch_norm,
            "compile": compiled(_torch_norm, selection),
            "vllm": _vllm_norm,
            "quack": lambda x, weight: _quack_norm(x, None, weight)[0],
        },
        read_bytes=row_bytes,
        written_bytes=row_bytes,
        arithmetic="float32" if like.dtype == torch.float32 else "16-bit",
    )


def add_norm_case(name: str, tokens: int, width: int, like: Tensor, selection: Selection) -> Case:
    def make_inputs() -> Inputs:
        rows = normal(2, tokens, width, like=like)
        return *rows, normal(width, like=like), rows.clone()

    row_bytes = 2 * tokens * width * like.itemsize
    compiled_norm = compiled(_torch_add_norm, selection)
    return Case(
        name,
        tokens,
        cold_sets(make_inputs, 2 * row_bytes),
        reference=lambda *inputs: _torch_add_norm(*(each.float() for each in inputs[:3])),
        contenders={
            OURS: lambda *inputs: kernelpack.add_rms_norm(*inputs[:3]),
            "torch": lambda *inputs: _torch_add_norm(*inputs[:3]),
            "compile": lambda *inputs: compiled_norm(*inputs[:3]),
            "vllm-inplace": _vllm_add_norm,
            "quack": lambda *inputs: _quack_norm(*inputs[:3]),
        },
        read_bytes=row_bytes,
        written_bytes=row_bytes,
        as_rows=torch.cat,
    )


def route_case(name: str, tokens: int, router: Router, like: Tensor, selection: Selection) -> Case:
    reference = partial(_torch_route, router)

    def as_rows(routing: tuple[Tensor, Tensor]) -> Tensor:
        weights, ids = routing
        return like.new_zeros(tokens, router.experts).scatter_(1, ids.long(), weights)

    def make_inputs() -> Inputs:
        logits, bias = normal(tokens, router.experts, like=like), normal(router.experts, like=like) / 10
        # Where two experts all but tie, either choice is right, so such rows are drawn again.
        while True:
            nudge = torch.randn_like(logits) * 1e-3
            above, below = (as_rows(reference(logits + step, bias)) > 0 for step in (nudge, -nudge))
            ties = (above != below).any(-1, keepdim=True)
            if not ties.any():
                return logits, bias
            logits = torch.where(ties, torch.randn_like(logits), logits)

    return Case(
        name,
        tokens,
        [make_inputs()],  # Logits come straight from a product, so they are in the cache.
        reference,
        contenders={
            OURS: partial(_our_route, router),
            "torch": reference,
            "compile": partial(compiled(_torch_route, selection), router),
            "vllm": partial(_vllm_route, router),
        },
        read_bytes=4 * tokens * router.experts,
        written_bytes=8 * tokens * router.top_k,
        arithmetic="float32",
        as_rows=as_rows,
    )


def _torch_norm(x: Tensor, weight: Tensor) -> Tensor:
    return F.rms_norm(x, x.shape[-1:], weight, _EPS)


def _torch_add_norm(x: Tensor, residual: Tensor, weight: Tensor) -> tuple[Tensor, Tensor]:
    total = x + residual
    return _torch_norm(total, weight), total


def _vllm_norm(x: Tensor, weight: Tensor) -> Tensor:
    result = torch.empty_like(x)
    peer_module("vllm._custom_ops").rms_norm(result, x, weight, _EPS)
    return result


def _vllm_add_norm(_x: Tensor, _residual: Tensor, weight: Tensor, copies: Tensor) -> tuple[Tensor, Tensor]:
    x, residual = copies
    peer_module("vllm._custom_ops").fused_add_rms_norm(x, residual, weight, _EPS)
    return x, residual


def _quack_norm(x: Tensor, residual: Tensor | None, weight: Tensor) -> Any:
    return peer_module("quack.rmsnorm").rmsnorm_fwd(x, weight, residual=residual, eps=_EPS)[:2]


def _our_route(router: Router, logits: Tensor, bias: Tensor) -> Any:
    if router.groups == 1:
        return kernelpack.route(logits, router.top_k)
    return kernelpack.route(
        logits, router.top_k, scoring="sigmoid", bias=bias, groups=router.groups, top_groups=router.top_groups
    )


def _torch_route(router: Router, logits: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
    if router.groups == 1:
        best, ids = logits.topk(router.top_k)
        return best.softmax(-1), ids
    scores = logits.sigmoid()
    grouped = (scores + bias).unflatten(-1, (router.groups, -1))
    best_groups = grouped.topk(2).values.sum(-1).topk(router.top_groups).indices
    penalties = torch.full_like(grouped[..., 0], -torch.inf).scatter(1, best_groups, 0.0)
    ids = (grouped + penalties[..., None]).flatten(1).topk(router.top_k).indices
    weights = scores.gather(1, ids)
    return weights / weights.sum(-1, keepdim=True), ids


def _vllm_route(router: Router, logits: Tensor, bias: Tensor) -> Any:
    ops = peer_module("vllm._custom_ops")
    if router.groups > 1:
        sigmoid = 1
        return ops.grouped_topk(
            logits, router.groups, router.top_groups, router.top_k, True, 1.0, bias, sigmoid
        )
    weights = logits.new_empty(len(logits), router.top_k)
    ids, source_rows = (torch.empty_like(weights, dtype=torch.int32) for _ in range(2))
    ops.topk_softmax(weights, ids, source_rows, logits, renormalize=True)
    return weights, ids
