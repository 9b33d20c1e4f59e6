"""Sets of small numbers as the bits of one number."""

from collections.abc import Iterator
from functools import cache


def members(mask: int) -> Iterator[int]:
    """From the lowest, where bit 0 stands for 0."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


@cache
def digits_of(mask: int) -> tuple[int, ...]:
    """Of up to 16 candidates, where bit 0 stands for the digit 1."""
    return tuple(bit + 1 for bit in members(mask))
