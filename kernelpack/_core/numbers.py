"""NumPy's scalars count as the Python values that they hold."""

from collections.abc import Mapping
from typing import Any

import numpy as np


def plain(value: Any, levels: int = 4) -> Any:
    """Also inside that many levels of mappings, tuples and lists, one of which may hold itself."""
    if levels and isinstance(value, Mapping):
        return {key: plain(member, levels - 1) for key, member in value.items()}
    if levels and type(value) in (tuple, list):
        return type(value)(plain(member, levels - 1) for member in value)
    return value.item() if isinstance(value, np.generic) else value


def checked_int(name: str, value: object, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} is {value!r}; it must be an int")
    if value < least:
        raise ValueError(f"{name} is {value}; it must be at least {least}")
    return int(value)
