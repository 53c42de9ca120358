"""Which cases to run, and what running one gives."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

OURS = "kernelpack"
OURS_IN_16_BITS = "kernelpack-bfloat16"  # Timed beside a smaller format. It is no peer.

# A contender is named after its peer, with a suffix for a variant. Any one of the packages provides the peer.
PEER_PACKAGES = {
    "torch": ("torch",),
    "compile": ("triton",),
    "vllm": ("vllm",),
    "flashinfer": ("flashinfer",),
    "quack": ("quack",),
    "deepgemm": ("deep_gemm", "vllm"),
    "humming": ("humming",),
    "marlin": ("vllm",),
    "machete": ("vllm",),
}


@dataclass(frozen=True)
class Selection:
    match: str = ""  # Text that a case's name must hold.
    tokens: tuple[int, ...] = ()  # Empty means all, as for peers.
    peers: tuple[str, ...] = ()
    tune_peers: bool = False  # QuACK and torch.compile run their autotuners too, as FlashInfer always does.

    def wants(self, case: str, tokens: int) -> bool:
        return self.match.lower() in case and (not self.tokens or tokens in self.tokens)

    def wanted_tokens(self, case: str, token_counts: Iterable[int]) -> list[int]:
        return [tokens for tokens in token_counts if self.wants(case, tokens)]

    def wants_contender(self, name: str) -> bool:
        """A peer's variants, such as `torch-inplace`, go with it. A suite's only baseline always runs."""
        peer = name.partition("-")[0]
        return peer not in PEER_PACKAGES or not self.peers or peer in self.peers


@dataclass(frozen=True)
class Result:
    suite: Annotated[str, Field(pattern=r"^\w{1,64}$")]  # It names a file.
    case: str
    tokens: int
    times_us: Mapping[str, Annotated[float, Field(gt=0, allow_inf_nan=False)]]  # By contender.
    left_out: Mapping[str, str] = field(default_factory=dict)  # The contenders that failed, and why.
    floor_us: float | None = None
    flops: float | None = None
    peak_bytes: Mapping[str, int] = field(default_factory=dict)  # Allocated in one call, its output included.

    @property
    def best_peer(self) -> str | None:
        peers = [name for name in self.times_us if name not in (OURS, OURS_IN_16_BITS)]
        return min(peers, key=self.times_us.__getitem__, default=None)

    @property
    def speedup(self) -> float | None:
        """Over the best peer."""
        if self.best_peer is None or OURS not in self.times_us:
            return None
        return self.times_us[self.best_peer] / self.times_us[OURS]
