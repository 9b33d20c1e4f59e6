"""Lengths as text, for the formats that are written as text."""

from functools import lru_cache


@lru_cache(16_384)
def number(value: float) -> str:
    return f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")
