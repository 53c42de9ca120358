"""Runs our code ahead of a function of vLLM's that has no hook."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


def run_before(owner: Any, name: str, ours: Callable[..., None]) -> None:
    """`ours` gets the same arguments. Asking again for the same function changes nothing."""
    if not isinstance(theirs := getattr(owner, name), _Preceded):
        setattr(owner, name, _Preceded(ours, theirs))


@dataclass(frozen=True)
class _Preceded:
    ours: Callable[..., None]
    theirs: Callable[..., Any]

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        self.ours(*args, **kwargs)
        return self.theirs(*args, **kwargs)
