"""Runs our code with a function of vLLM's that has no hook. Asking twice for a function changes nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any


def run_around(owner: Any, name: str, ours: Callable[..., Any]) -> None:
    """`ours` gets vLLM's call, which it may make, and then that call's arguments."""
    if not isinstance(theirs := getattr(owner, name), _Wrapped):
        setattr(owner, name, _Wrapped(ours, theirs))


def run_before(owner: Any, name: str, ours: Callable[..., None]) -> None:
    """`ours` gets the same arguments."""
    run_around(owner, name, partial(_in_turn, ours))


def _in_turn(ours: Callable[..., None], theirs: Callable[[], Any], /, *args: Any, **kwargs: Any) -> Any:
    ours(*args, **kwargs)
    return theirs()


@dataclass(frozen=True)
class _Wrapped:
    ours: Callable[..., Any]
    theirs: Callable[..., Any]

    @property
    def __wrapped__(self) -> Callable[..., Any]:  # For `inspect.signature`.
        return self.theirs

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.ours(partial(self.theirs, *args, **kwargs), *args, **kwargs)
