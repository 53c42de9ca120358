"""One rank's shard of a model's parts, with projections joined as servers run them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kernelpack._core.dtypes import DTYPES
from kernelpack._models.parts import JOINED, Experts, FeedForward, Mlp, Part, Projection
from kernelpack._shards import expert_shard, shard_span, shard_unit


def rank_parts(parts: Iterable[Part], tp: int, ep: int, dtype: str = "bfloat16") -> list[Part]:
    """Experts are dealt to `ep` ranks, and divided only among the `tp / ep` that hold the same ones."""
    if tp > ep and tp % ep:
        raise ValueError(f"ep is {ep}; it must divide tp, {tp}, or be larger")
    return _joined([shard for part in parts for shard in _shards(part, tp, ep, dtype)])


def _shards(part: Part, tp: int, ep: int, dtype: str) -> Iterator[Part]:
    if isinstance(part, Experts):
        if part.experts < ep:
            raise ValueError(f"ep is {ep}; it must be at most the model's number of experts, {part.experts}")
        for width in _widths(part, max(tp // ep, 1), dtype, "tp / ep" if ep > 1 else "tp"):
            for rank in {0, ep - 1}:  # The first ranks may have one more than the last.
                yield replace(
                    part,
                    intermediate=width,
                    is_divided=tp > ep,
                    experts=len(expert_shard(part.experts, rank, ep)),
                    global_experts=part.experts if ep > 1 else None,
                )
    elif isinstance(part, Mlp):
        yield from (replace(part, intermediate=each, is_divided=tp > 1) for each in _widths(part, tp, dtype))
    elif isinstance(part, Projection):
        yield _projection_shard(part, tp)
    else:
        yield part


def _widths(part: FeedForward, ranks: int, dtype: str, option: str = "tp") -> list[int]:
    """Those that `shard_intermediate` deals out, and the equal one of servers if it keeps scales whole."""
    width, stored = part.intermediate, part.scheme.format or DTYPES[dtype].size_bytes
    unit, least = shard_unit(width, ranks, stored), shard_unit(0, ranks, stored)
    if not shard_span(width, ranks - 1, ranks, unit):
        kind = "expert" if isinstance(part, Experts) else "MLP"
        raise ValueError(
            f"{option} is {ranks}, but the model's {kind} width, {width}, has only {-(-width // unit)} "
            f"parts of {unit}; each rank needs one"
        )
    widths = {len(shard_span(width, rank, ranks, unit)) for rank in range(ranks)}
    return sorted(widths | ({width // ranks} if width % (ranks * least) == 0 else set()), reverse=True)


def _projection_shard(layer: Projection, tp: int) -> Projection:
    if layer.split == "inputs":
        return replace(layer, k=_divided(f"inputs of {layer.names[0]}", layer.k, tp))
    if layer.split not in ("outputs", "key heads"):
        return layer
    if layer.heads and layer.split == "key heads":
        heads = _divided("key heads", max(layer.heads, tp), tp)  # Too few are replicated.
        return replace(layer, n=layer.n // layer.heads * heads)
    _divided("attention heads", layer.heads or tp, tp)
    return replace(layer, n=_divided(f"outputs of {layer.names[0]}", layer.n, tp))


def _divided(name: str, size: int, ranks: int) -> int:
    if size % ranks:
        raise ValueError(f"tp is {ranks}; it must divide the model's {name}, {size}")
    return size // ranks


def _joined(parts: list[Part]) -> list[Part]:
    joined: dict[object, Part] = {}
    for index, part in enumerate(parts):
        key: object = index
        if isinstance(part, Projection):
            parent, _, leaf = part.names[0].rpartition(".")
            if group := JOINED.get(leaf):
                key = (parent, group, part.k, part.scheme)
            if isinstance(first := joined.get(key), Projection):
                part = replace(first, n=first.n + part.n, has_bias=first.has_bias or part.has_bias)
        joined[key] = part
    return list(joined.values())
