"""The parts of a model that kernelpack can run."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from kernelpack._core.registry import Shape
from kernelpack._numerics.schemes import PLAIN, Scheme

# A module's name in transformers, then any others that checkpoints give it.
Names: TypeAlias = tuple[str, ...]
Split: TypeAlias = Literal["outputs", "key heads", "inputs", "nothing"]  # What tensor parallelism divides.

# Servers run the siblings that read the same input as one product, which vLLM names so.
JOINED = {
    **dict.fromkeys(("q_proj", "k_proj", "v_proj"), "qkv_proj"),
    **dict.fromkeys(("q_a_proj", "kv_a_proj_with_mqa"), "fused_qkv_a_proj"),
    **dict.fromkeys(("gate_proj", "up_proj"), "gate_up_proj"),
}


@dataclass(frozen=True)
class Projection:
    """A linear layer with `n` outputs and `k` inputs."""

    names: Names = field(compare=False)
    n: int
    k: int
    has_bias: bool = False
    scheme: Scheme = PLAIN
    is_router: bool = False
    split: Split | None = field(default=None, compare=False)  # None if it is not known.
    heads: int | None = field(default=None, compare=False)  # Those among its outputs.

    def shape(self, dtype: str) -> tuple[str, Shape]:
        return "gemm", {"n": self.n, "k": self.k, **_type_keys(self.scheme, dtype)}


@dataclass(frozen=True, kw_only=True)
class FeedForward:
    hidden: int
    intermediate: int
    gated: bool = True
    activation: str | None = "silu"
    limit: float | None = None
    biases: tuple[str, ...] = ()  # Of b1 and b2.
    scheme: Scheme = PLAIN
    is_divided: bool = False  # `intermediate` is one rank's shard.

    def _sizes(self, dtype: str, **more: int) -> Shape:
        sizes = {"hidden": self.hidden, "intermediate": self.intermediate, **more}
        return sizes | {"gated": self.gated, **_type_keys(self.scheme, dtype)}


@dataclass(frozen=True, kw_only=True)
class Mlp(FeedForward):
    layers: tuple[Projection, ...] = field(compare=False)
    outputs: int
    is_shared: bool = False  # It runs beside routed experts.

    def shape(self, dtype: str) -> tuple[str, Shape]:
        return "mlp", self._sizes(dtype, outputs=self.outputs)


@dataclass(frozen=True, kw_only=True)
class Experts(FeedForward):
    matrices: tuple[Names, ...] = field(compare=False)  # The first product's and the second's.
    experts: int
    top_k: int
    global_experts: int | None = None  # Where `experts` is one rank's shard.

    def shape(self, dtype: str) -> tuple[str, Shape]:
        mapped = {"global_experts": self.global_experts} if self.global_experts else {}
        return "moe", self._sizes(dtype, experts=self.experts, top_k=self.top_k, **mapped)


@dataclass(frozen=True)
class RouteCall:
    """How a router chooses among its experts."""

    experts: int
    options: Mapping[str, Any]  # Those of `route`.
    has_bias: bool


@dataclass(frozen=True)
class Norm:
    width: int
    rows_per_token: int = 1  # More for a norm over each attention head.
    has_weight: bool = True

    def shape(self, dtype: str) -> tuple[str, Shape]:
        return "rms_norm", {"width": self.width, "dtype": dtype}


Part: TypeAlias = Experts | Mlp | Projection | RouteCall | Norm


@dataclass(frozen=True)
class Reading:
    """What a reader found in a whole model."""

    hidden: int
    parts: list[Part]
    notes: list[str] = field(default_factory=list)  # On modules that are no work for kernelpack.
    gaps: list[str] = field(default_factory=list)  # Experts that no part stands for.
    other_names: list[str] | None = None  # Of the modules that are no part, where they are known.


def _type_keys(scheme: Scheme, dtype: str) -> Shape:
    keys = {"dtype": dtype, "weight_format": scheme.format.name if scheme.format else "none"}
    return keys if scheme.allow_fp8 is None else keys | {"allow_fp8": scheme.allow_fp8}


def grouped(reasons: Iterable[tuple[str, str]]) -> list[str]:
    """A line for each module name and reason, with the layers that agree counted."""
    counts = Counter((re.sub(r"\b\d+\b", "*", name), reason) for name, reason in reasons)
    return [f"{count} x {name}: {reason}" for (name, reason), count in counts.items()]
