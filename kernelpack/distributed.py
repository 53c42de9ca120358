"""MoE and MLP across the ranks of a torch.distributed group. Every rank must make the same calls."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import torch
import torch.distributed as dist

from kernelpack._api import Pair, Weight, mlp, moe
from kernelpack._core.registry import find_op
from kernelpack._numerics.activations import activate, widened
from kernelpack._runtime.arrays import is_tracing
from kernelpack._shards import expert_shard, shard_experts, shard_intermediate

__all__ = [
    "all_to_all_moe",
    "expert_parallel_moe",
    "shard_experts",
    "shard_intermediate",
    "tensor_parallel_mlp",
    "tensor_parallel_moe",
]

Group: TypeAlias = "dist.ProcessGroup | None"  # None is the default group.

# Never emptied, since captured graphs read them.
_EXPERT_MAPS: dict[tuple[int, int, int, torch.device], torch.Tensor] = {}


@torch.no_grad()
def expert_parallel_moe(
    x: torch.Tensor,
    w1: Weight | Pair,
    w2: Weight,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    *,
    num_experts: int,
    group: Group = None,
    **options: Any,
) -> torch.Tensor:
    """`moe` for ranks that all have the same tokens and each some experts, summed by an all-reduce.

    The weights are this rank's from `shard_experts`, the ids are global, and `options` go to `moe`.
    """
    _refuse("expert_parallel_moe", options, "expert_map")
    expert_map = _local_expert_map(x, w2, num_experts, group)
    return _all_reduce(moe(x, w1, w2, topk_weights, topk_ids, expert_map=expert_map, **options), group)


@torch.no_grad()
def all_to_all_moe(
    x: torch.Tensor,
    w1: Weight | Pair,
    w2: Weight,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    *,
    num_experts: int,
    group: Group = None,
    **options: Any,
) -> torch.Tensor:
    """`moe` for ranks that each have tokens of their own, or none, and some experts.

    A token travels once to each rank that has one of its experts. The host waits for the GPU, to size the
    messages. Otherwise like `expert_parallel_moe`.
    """
    _refuse("all_to_all_moe", options, "expert_map", "out")
    expert_map = _local_expert_map(x, w2, num_experts, group)
    for name, tensor in (("topk_weights", topk_weights), ("topk_ids", topk_ids)):
        _require_tensor(name, tensor)
        if tensor.shape[:-1] != x.shape[:-1]:
            raise ValueError(f"{name} has shape {list(tensor.shape)}; it must start as x's, {list(x.shape)}")
    rows, weights, ids = (each.reshape(-1, each.shape[-1]) for each in (x, topk_weights, topk_ids))

    world_size = dist.get_world_size(group)
    shards = [expert_shard(num_experts, rank, world_size) for rank in range(world_size)]
    is_sent = torch.stack([((ids >= each.start) & (ids < each.stop)).any(-1) for each in shards])
    sent_tokens = is_sent.nonzero()[:, 1]  # Ordered by rank.
    counts = is_sent.sum(-1)
    sent, received = counts.tolist(), _exchange(counts, [1] * world_size, [1] * world_size, group).tolist()

    rows_here, weights_here, ids_here = (
        _exchange(each[sent_tokens], sent, received, group) for each in (rows, weights, ids)
    )
    partial = moe(rows_here, w1, w2, weights_here, ids_here, expert_map=expert_map, **options)
    returned = _exchange(partial, received, sent, group)

    # A token occurs at most once per rank, so adding rank by rank gives the same bits every time.
    total = returned.new_zeros(len(rows), returned.shape[-1], dtype=torch.float32)
    for tokens, values in zip(sent_tokens.split(sent), returned.split(sent), strict=True):
        total.index_add_(0, tokens, values.float())
    return total.to(x.dtype).view(*x.shape[:-1], total.shape[-1])


@torch.no_grad()
def tensor_parallel_moe(
    x: torch.Tensor,
    w1: Weight | Pair,
    w2: Weight,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    *,
    b2: torch.Tensor | None = None,
    group: Group = None,
    **options: Any,
) -> torch.Tensor:
    """`moe` for ranks with the same tokens and each a part of every expert, from `shard_intermediate`."""
    _require_tensor("x", x)
    b2 = b2 if _rank(group) == 0 else None
    return _all_reduce(moe(x, w1, w2, topk_weights, topk_ids, b2=b2, **options), group)


@torch.no_grad()
def tensor_parallel_mlp(
    x: torch.Tensor,
    w1: Weight | Pair,
    w2: Weight,
    *,
    b2: torch.Tensor | None = None,
    residual: torch.Tensor | None = None,
    output_activation: Any = None,
    group: Group = None,
    **options: Any,
) -> torch.Tensor:
    """`mlp` for ranks with the same tokens and each a part of the weights, from `shard_intermediate`.

    `b2` and `residual` are the same on every rank, and are added once.
    """
    _require_tensor("x", x)
    find_op("mlp").parse_options({"output_activation": output_activation})
    added_once: dict[str, Any] = {"b2": b2, "residual": residual} if _rank(group) == 0 else {}
    out = _all_reduce(mlp(x, w1, w2, **added_once, **options), group)
    return out if output_activation is None else out.copy_(activate(output_activation, widened(out)))


def _rank(group: Group) -> int:
    rank = dist.get_rank(group)
    if rank < 0:
        raise ValueError("this process is not in group; only its members may call")
    return rank


def _require_tensor(name: str, value: object) -> None:
    if not isinstance(value, torch.Tensor):
        raise TypeError(f"{name} is a {type(value).__name__}; torch.distributed needs a torch tensor")


def _refuse(function: str, options: dict[str, Any], *names: str) -> None:
    for name in names:
        if name in options:
            raise TypeError(f"{function} takes no {name}=")


def _local_expert_map(x: torch.Tensor, w2: Weight, num_experts: int, group: Group) -> torch.Tensor:
    _require_tensor("x", x)
    mine = expert_shard(num_experts, _rank(group), dist.get_world_size(group))
    if w2.shape[0] != len(mine):
        raise ValueError(
            f"w2 has {w2.shape[0]} experts; this rank must have {len(mine)}: "
            f"numbers {mine.start} to {mine.stop - 1} of {num_experts}"
        )
    return _expert_map(num_experts, mine, x.device)


def _expert_map(num_experts: int, mine: range, device: torch.device) -> torch.Tensor:
    key = (num_experts, mine.start, mine.stop, device)
    if not is_tracing() and key in _EXPERT_MAPS:
        return _EXPERT_MAPS[key]
    rows = torch.arange(-mine.start, num_experts - mine.start, dtype=torch.int32, device=device)
    rows = rows.masked_fill((rows < 0) | (rows >= len(mine)), -1)
    # What a graph's capture makes has no values until the graph runs.
    if is_tracing() or (rows.is_cuda and torch.cuda.is_current_stream_capturing()):
        return rows
    if rows.is_cuda:
        torch.cuda.current_stream(device).synchronize()  # Later calls may be on other streams.
    return _EXPERT_MAPS.setdefault(key, rows)


def _all_reduce(partial: torch.Tensor, group: Group) -> torch.Tensor:
    total = partial.contiguous()  # The caller's `out` may have gaps, which collectives refuse.
    if total.numel():
        dist.all_reduce(total, group=group)
    return partial if total is partial else partial.copy_(total)


def _exchange(rows: torch.Tensor, sent: Sequence[int], received: Sequence[int], group: Group) -> torch.Tensor:
    arrived = rows.new_empty(sum(received), *rows.shape[1:])
    dist.all_to_all_single(arrived, rows.contiguous(), list(received), list(sent), group=group)
    return arrived
