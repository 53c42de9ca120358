"""Token buckets: the ranges of token counts that share one plan."""

from typing import NamedTuple

DEFAULT_BOUNDS = tuple(2**power for power in range(15))


class Bucket(NamedTuple):
    """Both ends are inclusive; `last` is None for the open bucket."""

    first: int
    last: int | None

    def __contains__(self, tokens: object) -> bool:
        return isinstance(tokens, int) and self.first <= tokens and (self.last is None or tokens <= self.last)

    def __str__(self) -> str:
        return f"{self.first} or more tokens" if self.last is None else f"{self.first} to {self.last} tokens"

    @property
    def typical_tokens(self) -> int:
        """The count that heuristics and the tuner aim at."""
        return max(self.first, DEFAULT_BOUNDS[-1]) if self.last is None else self.last


EVERY_COUNT = Bucket(0, None)

# The last bound stands for every larger count too.
DEFAULT_BUCKETS = tuple(
    Bucket(below + 1, None if bound == DEFAULT_BOUNDS[-1] else bound)
    for below, bound in zip((-1, *DEFAULT_BOUNDS), DEFAULT_BOUNDS, strict=False)
)


def default_bucket(tokens: int) -> Bucket:
    return next(bucket for bucket in DEFAULT_BUCKETS if tokens in bucket)
