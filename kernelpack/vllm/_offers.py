"""What kernelpack offers to do for one layer, or why it does not."""

from collections.abc import Callable, Hashable
from typing import NamedTuple


class Declined(Exception):
    """vLLM's own kernel serves the layer. The message says why."""


class Offer(NamedTuple):
    format: str  # Of the weights: `Storage.label`, or a type's name.
    kind: Hashable  # Equal for layers whose calls are alike.
    rehearse: Callable[[int], object]  # Makes the layer's calls on meta tensors, for that many tokens.
    accept: Callable[[], None]  # Nothing about the layer changes before this is called.


def decline_if(condition: object, reason: str) -> None:
    if condition:
        raise Declined(reason)
