"""Checks of arguments that several functions share."""

import secrets
from typing import SupportsIndex


def checked_seed(seed: SupportsIndex | None) -> int:
    """Return the given seed, or a random seed for None."""
    if seed is None:
        return secrets.randbits(64)
    if not hasattr(seed, "__index__"):
        raise TypeError(f"seed must be an int, not {type(seed).__name__}")
    number = seed.__index__()
    if not 0 <= number < 2**64:
        raise ValueError(f"seed must be from 0 to 2**64 - 1, not {number}")
    return number
