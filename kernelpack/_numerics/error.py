"""The one measure of a result's error, and how much of it each type may have."""

from collections.abc import Mapping

import torch

# Of a row's relative error, by the coarsest type that is multiplied: several times its rounding error.
TOLERANCES: Mapping[str, float] = {"float8_e4m3fn": 0.12, "bfloat16": 2e-2, "float16": 4e-3, "float32": 1e-4}
TF32_TOLERANCE = TOLERANCES["float16"]  # They have as many bits of fraction.


def row_errors(found: torch.Tensor, expected: torch.Tensor, least_norm: float = 0.0) -> torch.Tensor:
    """The norm of each row's error, over that of the expected row or `least_norm` if that is larger."""
    expected = expected.to(torch.promote_types(expected.dtype, torch.float32))
    norms = expected.norm(dim=-1).clamp(min=max(least_norm, torch.finfo().tiny))
    return torch.flatten((found.to(expected) - expected).norm(dim=-1) / norms)


def check_rows(found: torch.Tensor, expected: torch.Tensor, tolerance: float) -> None:
    """Raises ValueError if the relative error of any row is above `tolerance`."""
    if found.shape != expected.shape:
        raise ValueError(f"the result has shape {list(found.shape)}; it must be {list(expected.shape)}")
    worst, row = row_errors(found, expected).nan_to_num(torch.inf, torch.inf).max(0)
    if worst > tolerance:
        raise ValueError(f"row {int(row)} has relative error {float(worst):.3g}; {tolerance} is allowed")
