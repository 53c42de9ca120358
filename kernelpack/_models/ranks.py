"""One rank's share of a model's parts, with projections joined as servers run them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kernelpack._models.parts import Experts, Mlp, Part, Projection
from kernelpack._shards import expert_share

# Siblings of these names read the same input, and run as one product.
_JOINED = (
    ("q_proj", "k_proj", "v_proj"),
    ("q_a_proj", "kv_a_proj_with_mqa"),
    ("gate_proj", "up_proj"),
)


def rank_parts(parts: Iterable[Part], tp: int, ep: int) -> list[Part]:
    """Experts are dealt to `ep` ranks, and divided only among the `tp / ep` that hold the same ones."""
    if tp > ep and tp % ep:
        raise ValueError(f"ep is {ep}; it must divide tp, {tp}, or be larger")
    return _joined([share for part in parts for share in _shares(part, tp, ep)])


def _shares(part: Part, tp: int, ep: int) -> Iterator[Part]:
    if isinstance(part, Experts):
        if part.experts < ep:
            raise ValueError(f"ep is {ep}; it must be at most the model's number of experts, {part.experts}")
        width = _divided("expert width", part.intermediate, max(tp // ep, 1), "tp / ep" if ep > 1 else "tp")
        for rank in {0, ep - 1}:  # The first ranks may have one more than the last.
            count = len(expert_share(part.experts, rank, ep))
            yield replace(
                part,
                intermediate=width,
                is_divided=tp > ep,
                experts=count,
                global_experts=part.experts if ep > 1 else None,
            )
    elif isinstance(part, Mlp):
        yield replace(part, intermediate=_divided("MLP width", part.intermediate, tp), is_divided=tp > 1)
    elif isinstance(part, Projection):
        yield _projection_share(part, tp)
    else:
        yield part


def _projection_share(layer: Projection, tp: int) -> Projection:
    if layer.split == "inputs":
        return replace(layer, k=_divided(f"inputs of {layer.names[0]}", layer.k, tp))
    if layer.split not in ("outputs", "key heads"):
        return layer
    if layer.heads and layer.split == "key heads":
        share = _divided("key heads", max(layer.heads, tp), tp)  # Too few are replicated.
        return replace(layer, n=layer.n // layer.heads * share)
    _divided("attention heads", layer.heads or tp, tp)
    return replace(layer, n=_divided(f"outputs of {layer.names[0]}", layer.n, tp))


def _divided(name: str, size: int, ranks: int, option: str = "tp") -> int:
    if size % ranks:
        raise ValueError(f"{option} is {ranks}; it must divide the model's {name}, {size}")
    return size // ranks


def _joined(parts: list[Part]) -> list[Part]:
    joined: dict[object, Part] = {}
    for index, part in enumerate(parts):
        key: object = index
        if isinstance(part, Projection):
            parent, _, leaf = part.names[0].rpartition(".")
            if group := next((each for each in _JOINED if leaf in each), None):
                key = (parent, group, part.k, part.storage)
            if isinstance(first := joined.get(key), Projection):
                part = replace(first, n=first.n + part.n, has_bias=first.has_bias or part.has_bias)
        joined[key] = part
    return list(joined.values())
