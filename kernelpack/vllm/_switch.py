"""Reads KERNELPACK_VLLM."""

from typing import NamedTuple

PARTS = ("moe", "norm", "linear", "route")
_ON, _OFF = {"1", "true", "on", "yes", "all"}, {"0", "false", "off", "no"}


class Switch(NamedTuple):
    parts: tuple[str, ...]
    force: bool = False  # Also take what is not known to be faster.


def read_switch(text: str) -> Switch:
    words = set(text.lower().replace(",", " ").split())
    if words <= _OFF:
        return Switch(())
    if not words <= {*_ON, *PARTS, "force"}:
        raise ValueError(
            f"KERNELPACK_VLLM is {text!r}; it must be 0, 1, or a list of {', '.join(PARTS)} and force"
        )
    named = () if words & _ON else tuple(part for part in PARTS if part in words)
    return Switch(named or PARTS, "force" in words)
