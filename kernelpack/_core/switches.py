"""Settings that hold for the whole process."""

import os

BATCH_INVARIANT = "batch_invariant"  # The option of an op, and the key of a table, that the switch sets.

_ON, _OFF = ("1", "true", "on", "yes"), ("", "0", "false", "off", "no")


def is_enabled(variable: str) -> bool:
    text = os.environ.get(variable, "")
    if (word := text.strip().lower()) not in (*_ON, *_OFF):
        raise ValueError(f"{variable} is {text!r}; it must be 0 or 1")
    return word in _ON


_batch_invariant = is_enabled("KERNELPACK_BATCH_INVARIANT")


def set_batch_invariant(enabled: bool) -> None:
    """While this is on, a row's result on the GPU has the same bits whatever else is in the batch.

    It applies to every later call, in all threads. `KERNELPACK_BATCH_INVARIANT=1` turns it on from the start.
    """
    global _batch_invariant
    if not isinstance(enabled, bool):
        raise TypeError(f"enabled is {enabled!r}; it must be True or False")
    _batch_invariant = enabled


def is_batch_invariant() -> bool:
    """Whether `set_batch_invariant` or `KERNELPACK_BATCH_INVARIANT` has turned batch invariance on."""
    return _batch_invariant
