"""Look-ups for bit masks, and a type check."""

from functools import cache

WORD_BITS = [1 << shift for shift in range(64)]


def require(value: object, kind: type) -> None:
    """Cython lets None pass for any class, and would then read its memory as that class's."""
    if not isinstance(value, kind):
        raise TypeError(f"the kernel needs a {kind.__name__}")


@cache
def bit_counts(width: int) -> bytes:
    """How many bits each mask has."""
    return bytes(mask.bit_count() for mask in range(1 << width))


@cache
def lowest_bits(width: int) -> bytes:
    """The index of each mask's lowest bit."""
    return bytes(max(0, (mask & -mask).bit_length() - 1) for mask in range(1 << width))
